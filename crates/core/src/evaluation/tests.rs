use std::collections::HashMap;
use std::convert::Infallible;

use wuziqi_engine::{Engine, Limits, Mode, Native};
use wuziqi_rules::RuleSet;

use super::*;
use crate::position_key::Hashes;
use crate::settings::Preset;
use crate::text::{Language, Text};

/// Black wins by two threes at j8.
const TWO_TWOS: &str = "h8a1i8a15j9o1j10o15";

fn game(position: &str) -> Game {
    Game::from_position(RuleSet::default(), &position.parse().unwrap()).unwrap()
}

fn run(game: &Game, work: Work, nodes: u64) -> Evaluation {
    let task = EvaluationTask { nodes: Some(nodes), ..EvaluationTask::new(game.clone(), work) };
    task.run(&mut Engine::new(Native), Limits::new(), &mut drop)
}

#[test]
fn no_win_and_no_time_are_different_answers() {
    let verdict = |game: &Game, is_threats_only, nodes| {
        run(game, Work::Solve { is_threats_only }, nodes).verdict()
    };
    assert_eq!(verdict(&game("h8h9i9g7i7i8g9j6j10k11f10e11"), true, 1), WinVerdict::Unknown);
    assert_eq!(verdict(&game("h8h9"), true, 100_000), WinVerdict::NoThreats);
    assert_eq!(verdict(&game("h8a1i8a3j8a5"), true, 100_000), WinVerdict::Win);
    assert_eq!(verdict(&game("h8a1i8a3j8a5k8"), true, 100_000), WinVerdict::Loss);
    assert_eq!(verdict(&Game::new(Preset::TicTacToe.rules()), false, 1_000_000), WinVerdict::Draw);
}

#[test]
fn a_shallower_search_never_replaces_a_deeper_and_only_adds_other_moves() {
    let advise = |lines, nodes| run(&game("h8i9j8"), Work::Advise { lines, threads: 1 }, nodes);
    let (mut known, shallow) = (advise(1, 100_000), advise(3, 3_000));
    let deep = known.advice.clone().unwrap().lines;
    assert!(known.merge(shallow.clone()) && !known.merge(shallow));
    let lines = known.advice.unwrap().lines;
    assert!(lines[0] == deep[0] && lines.len() >= 3);
}

#[test]
fn a_stored_proof_answers_any_defence_in_any_orientation_and_shows_on_the_line() {
    let (solved, size) = (game(TWO_TWOS), RuleSet::default().size());
    let (found, hashes) =
        (run(&solved, Work::Solve { is_threats_only: true }, 1_000_000), Hashes::of(&solved));
    let attack = found.proof.as_ref().unwrap().line[0];
    let notes = serde_json::to_string(&found.turned(hashes.to_canonical(), size)).unwrap();
    let stored =
        HashMap::from([(hashes.key(), serde_json::from_str::<Evaluation>(&notes).unwrap())]);
    let lookup = |board: &Hashes| {
        let known = stored.get(&board.key()).cloned().unwrap_or_default();
        Ok::<_, Infallible>(known.turned(board.to_canonical().inverse(), size))
    };
    for (symmetry, defence) in
        Symmetry::all_for(solved.rules()).zip(["g8", "j11", "c3", "k8"].repeat(2))
    {
        let line =
            symmetry.position(size, &format!("{TWO_TWOS}{attack}{defence}").parse().unwrap());
        let Ok(mut end) = Game::from_position(solved.rules(), &line) else { continue };
        let recalled =
            Recall { rules: solved.rules(), line, depth: 10, next: vec![] }.run(lookup).unwrap();
        assert_eq!(recalled.line[6..], [None, Some(false), Some(true), Some(false)]);
        recalled.here.proof.unwrap().line.into_iter().for_each(|played| end.play(played).unwrap());
        assert_eq!(end.outcome().unwrap().winner(), Some(solved.turn()));
    }
}

#[test]
fn a_position_is_lost_only_if_every_move_loses() {
    let value = |position| {
        run(&game(position), Work::Defend { known: Evaluation::default(), line: vec![] }, 300_000)
            .value()
    };
    assert_eq!(
        (value(&format!("{TWO_TWOS}j8")[..]), value("h8a1i8a15j8")),
        (Some(Value::Loss), None)
    );
}

#[test]
fn a_proof_tree_has_the_proofs_line_first_and_ends_every_line_in_the_win() {
    let game = game(TWO_TWOS);
    let solution = Engine::new(Native).solve(&game, Mode::Threats, &Limits::new()).unwrap();
    let (record, is_whole) = proof_tree(&game, &solution, Text::new(Language::English));
    assert!(is_whole && record.main_line().moves().ends_with(solution.line()));
    let leaves: Vec<_> =
        record.tree().nodes().filter(|&it| record.tree().children(it).count() == 0).collect();
    assert!(leaves.len() >= 4);
    for leaf in leaves {
        let end = Game::from_history(game.rules(), &record.position(leaf)).unwrap();
        assert_eq!(end.outcome().unwrap().winner(), Some(game.turn()));
    }
}
