use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use wuziqi_engine::{Analysis, Engine, Level, Limits, Native, Platform, Score, Stop};
use wuziqi_rules::{Game, Move, RuleSet};

use crate::{after, game, is_playable, on_15, rules};

fn analyze(game: &Game, limits: Limits) -> Analysis {
    Engine::new(Native).analyze(game, &limits, |_| ()).unwrap()
}

/// A clock that moves on a millisecond whenever it is read, and no threads.
#[derive(Clone, Default)]
struct Ticking(Arc<AtomicU64>);

impl Platform for Ticking {
    fn now(&self) -> Duration {
        Duration::from_millis(self.0.fetch_add(1, Ordering::Relaxed))
    }

    fn run(&self, main: &mut dyn FnMut(), _helpers: Vec<Box<dyn FnOnce() + Send + '_>>) {
        main();
    }
}

#[test]
fn a_forbidden_block_is_never_played() {
    let game = on_15("renju", "h8g6f6g5f7g4h7g3g2a1");
    let analysis = analyze(&game, Limits::new());
    assert!(is_playable(&game, analysis.best()));
    assert_eq!(analysis.lines()[0].score(), Score::LossIn(2));
}

#[test]
fn a_four_left_standing_is_completed() {
    let game = on_15("freestyle", "h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10");
    assert_eq!(analyze(&game, Limits::new().nodes(20_000)).best().to_string(), "e7");
}

#[test]
fn no_win_is_longer_than_the_board_has_room_for() {
    let moves =
        "h8h9h6i10i6i9g9g8j11i7h7h5i11h10j8j9h11g11g6f6k8g10f10k10j10l11j6k6i8l8l9f5f7h3m10j7";
    let (mut game, mut engine, mut decided) = (on_15("renju", moves), Engine::new(Native), 0);
    // Weak play from here soon gives positions full of wins and losses, with the table still warm.
    while game.outcome().is_none() && decided < 300 {
        let room = game.board().vacant_points().count() as u32;
        let check = |analysis: &Analysis| {
            for line in analysis.lines() {
                after(&game, line.moves());
                if let Score::WinIn(moves) | Score::LossIn(moves) = line.score() {
                    assert!((1..=room).contains(&moves), "{line:?}");
                    decided += 1;
                }
            }
        };
        engine.analyze(&game, &Limits::new().lines(10).nodes(200_000), check).unwrap();
        game.play(engine.choose(&game, Level::new(1).unwrap(), 0, &Limits::new()).unwrap())
            .unwrap();
    }
    assert!(decided > 0);
}

#[test]
fn several_lines_are_different_moves_in_order_however_early_the_search_ends() {
    let game = on_15("freestyle", "h8i9j10g9h9h10");
    for nodes in [1, 10, 100, 700, 3_000, 20_000] {
        let analysis = analyze(&game, Limits::new().lines(5).nodes(nodes));
        let mut firsts: Vec<_> =
            analysis.lines().iter().map(|line| line.moves()[0].point()).collect();
        firsts.sort();
        firsts.dedup();
        assert_eq!(firsts.len(), 5);
        assert!(
            analysis.lines().is_sorted_by(|a, b| a.score().chance() >= b.score().chance()),
            "{analysis:?}"
        );
    }
}

#[test]
fn a_search_stopped_before_it_starts_still_wins_or_blocks() {
    let stop = Stop::new();
    stop.stop();
    for (position, expected) in [("h8g8i8a1j8a2k8a3", "l8"), ("h8g8i8a1j8a2k8", "l8")] {
        assert_eq!(
            analyze(&on_15("freestyle", position), Limits::new().stop(stop.clone()))
                .best()
                .to_string(),
            expected
        );
    }
}

#[test]
fn time_limits_and_clocks_are_kept() {
    let far_corner = game(rules("25", "freestyle", "5"), "a1");
    let ms = Duration::from_millis;
    for (limits, least, most) in [
        (Limits::new().time(ms(100)), 90, 101),
        (Limits::new().clock(ms(900), ms(0)), 10, 300),
        (Limits::new().clock(ms(30), ms(60_000)), 0, 20),
        (Limits::new(), 1_900, 2_000),
    ] {
        let clock = Ticking::default();
        Engine::new(clock.clone()).choose(&far_corner, Level::MAX, 0, &limits.threads(4)).unwrap();
        let used = clock.0.load(Ordering::Relaxed) - 1;
        assert!((least..=most).contains(&used), "{used} ms, not {least} to {most}");
    }
}

#[test]
fn a_position_with_only_useless_points_needs_no_search() {
    let dead =
        game(rules("5", "freestyle", "5"), "black:a1b3c5d2e4c3/white:a3b5c2d4e1b2/turn:black");
    let analysis = analyze(&dead, Limits::new());
    assert_eq!(analysis.lines()[0].score(), Score::Estimate(0));
    assert!(analysis.nodes() < 100, "{analysis:?}");
}

#[test]
fn black_passes_when_every_point_is_forbidden() {
    let game = game(
        rules("6x3", "renju", "5"),
        "black:a1b1c1e1f1a2c2e2b3d3/white:b2d2f2a3c3e3f3/turn:black",
    );
    assert_eq!(analyze(&game, Limits::new()).best(), Move::Pass);
    for level in [0, 1, 10] {
        assert_eq!(
            Engine::new(Native).choose(&game, Level::new(level).unwrap(), 0, &Limits::new()),
            Ok(Move::Pass)
        );
    }
}

#[test]
fn threads_share_the_work_and_agree_on_a_win() {
    let game = on_15("freestyle", "h8a1i8a3i9a5h9o1");
    let analysis = analyze(&game, Limits::new().threads(3).nodes(2_000_000));
    assert!(matches!(analysis.lines()[0].score(), Score::WinIn(_)), "{analysis:?}");
    after(&game, analysis.lines()[0].moves());
}

#[test]
fn a_finished_game_is_refused() {
    let over = on_15("freestyle", "h8h9i8i9j8j9k8k9l8");
    assert!(Engine::new(Native).analyze(&over, &Limits::new(), |_| ()).is_err());
}

#[test]
fn a_search_that_is_cut_off_gives_a_whole_line() {
    let game = Game::from_position(RuleSet::default(), &"h8i9j10h9i8".parse().unwrap()).unwrap();
    for nodes in (20_000..60_000).step_by(1_000) {
        let (mut engine, mut finished) = (Engine::new(Native), 0);
        let note = |analysis: &Analysis| finished = analysis.lines()[0].moves().len();
        let analysis = engine.analyze(&game, &Limits::new().nodes(nodes), note).unwrap();
        let length = analysis.lines()[0].moves().len();
        assert!(
            length >= finished.min(4) && length > 1,
            "{nodes} nodes: {length} after {finished}"
        );
    }
}
