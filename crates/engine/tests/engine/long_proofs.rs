//! Proofs that outgrow their memory, use several threads, or are stopped and resumed.

use wuziqi_engine::{CheckpointError, Engine, Limits, Mode, Native, Solution, Stop, Verdict};
use wuziqi_rules::Game;

use crate::{after, on_15};

/// White wins, and the proof takes over 60,000 nodes.
const HARD_WIN: &str = "k6g8g6j11h8h11h6h9i10i6i11i12g10";

fn win(engine: &mut Engine, game: &Game, limits: Limits) -> Solution {
    let solution = engine.solve(game, Mode::Any, &limits.nodes(5_000_000)).unwrap();
    assert_eq!(solution.verdict(), Verdict::Win);
    let end = after(game, solution.line());
    assert_eq!(end.outcome().and_then(|outcome| outcome.winner()), Some(game.turn()));
    solution
}

#[test]
fn another_engine_goes_on_from_a_checkpoint() {
    // Most of the work here is in many small proofs, which is what a checkpoint keeps.
    let game = on_15("freestyle", "h8h9i9h12");
    let whole = win(&mut Engine::new(Native), &game, Limits::new()).nodes();
    let (mut first, mut reports) = (Engine::new(Native), Vec::new());
    let limits = Limits::new().nodes(whole * 9 / 10);
    let stopped = first.solve_with_progress(&game, Mode::Any, &limits, |progress| {
        reports.push((progress.nodes(), progress.proven_positions()));
    });
    assert_eq!(stopped.unwrap().verdict(), Verdict::Unknown);
    assert!(reports.is_sorted() && reports.last().unwrap().1 > 0, "{reports:?}");

    let (bytes, mut second) = (first.checkpoint().unwrap(), Engine::new(Native));
    second.resume(&game, &bytes).unwrap();
    assert!(second.checkpoint().unwrap() == bytes);
    let rest = win(&mut second, &game, Limits::new()).nodes();
    assert!(rest < whole * 2 / 3, "{rest} of {whole}");
}

#[test]
fn a_checkpoint_of_a_finished_proof_gives_its_answer_with_no_search() {
    for (moves, verdict) in [(HARD_WIN, Verdict::Win), ("h10h7f5h11g5h5f6h4h6f4g4", Verdict::Loss)]
    {
        let (game, mut first) = (on_15("freestyle", moves), Engine::new(Native));
        let proven = first.solve(&game, Mode::Any, &Limits::new().nodes(5_000_000)).unwrap();
        let mut second = Engine::new(Native);
        second.resume(&game, &first.checkpoint().unwrap()).unwrap();
        let again = second.solve(&game, Mode::Any, &Limits::new().nodes(1)).unwrap();
        assert_eq!((again.verdict(), again.line(), again.nodes()), (verdict, proven.line(), 0));
        // The kept proof may have quiet moves, so a narrower mode has to search for its own.
        for mode in [Mode::Threats, Mode::Fours] {
            let narrower = second.solve(&game, mode, &Limits::new().nodes(1_000)).unwrap();
            assert_eq!(narrower.verdict(), Verdict::Unknown);
        }
    }
}

#[test]
fn a_checkpoint_that_is_changed_or_of_another_game_is_refused() {
    let (game, mut engine) = (on_15("freestyle", HARD_WIN), Engine::new(Native));
    win(&mut engine, &game, Limits::new());
    let mut bytes = engine.checkpoint().unwrap();
    let other = on_15("standard", HARD_WIN);
    assert_eq!(engine.resume(&other, &bytes), Err(CheckpointError::OtherPosition));
    for end in [0, 20, bytes.len() - 1] {
        assert_eq!(engine.resume(&game, &bytes[..end]), Err(CheckpointError::Unreadable));
    }
    bytes[40] ^= 1;
    assert_eq!(engine.resume(&game, &bytes), Err(CheckpointError::Unreadable));
}

#[test]
fn several_threads_prove_the_same_result() {
    win(&mut Engine::new(Native), &on_15("freestyle", HARD_WIN), Limits::new().threads(3));
}

#[test]
fn a_solve_with_no_limit_ends_when_its_memory_is_full() {
    let mut engine = Engine::new(Native);
    engine.set_memory(1 << 16);
    let solution = engine.solve(&on_15("freestyle", HARD_WIN), Mode::Threats, &Limits::new());
    assert_eq!(solution.map(|it| (it.verdict(), it.is_exhausted())), Ok((Verdict::Unknown, false)));
}

/// After 花月 Black threatens no win by threats, but does win with quiet moves if White passes.
#[test]
fn against_a_very_quiet_move_every_defence_has_to_be_refuted() {
    let (game, stop, mut defences) = (on_15("freestyle", "h8h9i9"), Stop::new(), None);
    let (mut engine, limits) =
        (Engine::new(Native), Limits::new().nodes(8_000_000).stop(stop.clone()));
    let solved = engine.solve_with_progress(&game, Mode::Any, &limits, |progress| {
        defences = progress.refuted_defences().inspect(|_| stop.stop());
    });
    assert_eq!(
        (solved.unwrap().verdict(), defences.map(|(_, all)| all)),
        (Verdict::Unknown, Some(222))
    );
}
