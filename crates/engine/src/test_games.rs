//! Positions and seeded random games for the tests.

use std::sync::Arc;

use fastrand::Rng;
use wuziqi_rules::{Game, Point, RuleSet};

use crate::board::Board;
use crate::lookup_tables::LookupTables;

pub fn rule_set(size: &str, rule: &str, connect: &str) -> RuleSet {
    RuleSet::new(size.parse().unwrap(), rule.parse().unwrap(), connect.parse().unwrap()).unwrap()
}

/// Every rule, every length, and the extreme sizes.
pub fn rule_sets() -> Vec<RuleSet> {
    [
        ("15", "freestyle", "5"),
        ("3", "freestyle", "3"),
        ("26x4", "freestyle", "4,3,4,4"),
        ("5x26", "standard", "5,6,4,3"),
        ("9", "freestyle", "6"),
        ("9", "standard", "5"),
        ("15", "renju", "5"),
        ("9", "renju", "5"),
        ("8x10", "renju", "5"),
        ("9", "caro", "5"),
        ("7", "caro", "4"),
        ("6", "caro", "3"),
        ("10x8", "caro", "6"),
        ("9", "caro-overline", "5"),
        ("7", "caro-overline", "4,5,3,4"),
        ("15", "omok", "5"),
        ("9", "omok", "5"),
    ]
    .map(|(size, rule, connect)| rule_set(size, rule, connect))
    .to_vec()
}

/// Shows `visit` each position of a game in which both sides crowd their own stones and avoid
/// ending it, which makes for many threats, overlines and fouls.
pub fn play_randomly(rules: RuleSet, seed: u64, mut visit: impl FnMut(&Game)) {
    let (mut game, mut random) = (Game::new(rules), Rng::with_seed(seed));
    for _ in 0..70 {
        visit(&game);
        let mut points: Vec<Point> = game.board().vacant_points().collect();
        random.shuffle(&mut points);
        let own = game.board().stones().filter(|stone| stone.1 == game.turn()).map(|stone| stone.0);
        if let Some(anchor) = random.choice(own.collect::<Vec<_>>()) {
            points.sort_by_key(|point| {
                point.column().abs_diff(anchor.column()).max(point.row().abs_diff(anchor.row())) > 2
            });
        }
        let goes_on = |point: Point| {
            game.play(point.into()).is_ok() && (game.outcome().is_none() || game.undo().is_none())
        };
        if !points.into_iter().any(goes_on) {
            return;
        }
    }
}

/// The search's board after some moves of freestyle on 15×15.
pub fn board_after(moves: &str) -> Board {
    let game = Game::from_position(RuleSet::default(), &moves.parse().unwrap()).unwrap();
    Board::new(Arc::new(LookupTables::new(game.rules())), &game)
}
