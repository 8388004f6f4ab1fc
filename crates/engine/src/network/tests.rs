//! Compares SIMD code with scalar code, and the incremental accumulator with a fresh one.

use std::sync::Arc;

use fastrand::Rng;
use fearless_simd::Level;
use wuziqi_rules::{Game, Move, Position};

use super::{Estimate, Evaluator, Network};
use crate::board::Board;
use crate::cell::Cell;
use crate::lookup_tables::LookupTables;
use crate::test_games::{board_after, play_randomly, rule_set};

const GAMES: [(&str, &str); 6] = [
    ("15", "freestyle"),
    ("26", "freestyle"),
    ("13x20", "standard"),
    ("15", "renju"),
    ("19", "caro"),
    ("13", "caro-overline"),
];

fn built_in() -> Arc<Network> {
    Network::built_in(Default::default()).unwrap()
}

/// Weights large enough to reach every clip, and to saturate the sums.
fn noise() -> Arc<Network> {
    let mut random = Rng::with_seed(1);
    let numbers = (0..size_of::<Network>() / 2).map(|_| random.i16(-400..=400));
    Network::from_bytes(&numbers.flat_map(i16::to_le_bytes).collect::<Vec<_>>()).unwrap()
}

fn levels() -> Vec<Level> {
    let best = Level::new();
    let lesser = cfg_select! {
        any(target_arch = "x86", target_arch = "x86_64") => {
            [
                best.as_sse2().map(Level::Sse2),
                best.as_sse4_2().map(Level::Sse4_2),
                best.as_avx2().map(Level::Avx2),
            ]
        }
        _ => { [None] }
    };
    lesser.into_iter().flatten().chain([best]).collect()
}

fn evaluate(evaluator: &mut Evaluator, board: &Board) -> (Estimate, Vec<i32>) {
    let cells: Vec<_> = board.vacant().iter().collect();
    let mut priorities = vec![0; cells.len()];
    evaluator.policy(board, &cells, &mut priorities);
    (evaluator.value(board), priorities)
}

#[test]
fn every_level_of_vector_code_gives_the_scalar_result() {
    for (network, (size, rule)) in
        [built_in(), noise()].iter().flat_map(|at| GAMES.map(|game| (at, game)))
    {
        let rules = rule_set(size, rule, "5");
        let mut board = Board::new(Arc::new(LookupTables::new(rules)), &Game::new(rules));
        let mut scalar = Evaluator::new(network, Level::fallback(), rules.size());
        let mut vectors: Vec<_> = levels()
            .into_iter()
            .map(|level| (level, Evaluator::new(network, level, rules.size())))
            .collect();
        play_randomly(rules, 7, |game| {
            if let Some(&Move::Place(point)) = game.moves().last() {
                board.place(point.into());
            }
            let expected = evaluate(&mut scalar, &board);
            for (level, evaluator) in &mut vectors {
                assert_eq!(evaluate(evaluator, &board), expected, "{level:?} {}", game.position());
            }
        });
    }
}

#[test]
fn moves_passes_and_takebacks_leave_the_sums_of_a_fresh_start() {
    let (network, mut random) = (noise(), Rng::with_seed(2));
    for (size, rule) in GAMES {
        let rules = rule_set(size, rule, "5");
        let mut board = Board::new(Arc::new(LookupTables::new(rules)), &Game::new(rules));
        let mut kept = Evaluator::new(&network, Level::new(), rules.size());
        for _ in 0..1_500 {
            let near: Vec<Cell> = board.neighborhood().iter().collect();
            match (random.u8(0..20), random.choice(near)) {
                (0, _) => board.pass(),
                (1..=10, Some(cell)) if board.ply() < 60 => board.place(cell),
                _ if board.ply() > 0 => board.undo(),
                _ => (),
            }
            // Like a search, it skips most positions, and seldom wants its priorities.
            let mut fresh = Evaluator::new(&network, Level::new(), rules.size());
            match random.u8(0..6) {
                0 => {
                    assert_eq!(evaluate(&mut kept, &board), evaluate(&mut fresh, &board));
                    let (kept, fresh) = (&kept.accumulator, &fresh.accumulator);
                    assert!(kept.tiles() == fresh.tiles() && kept.lines() == fresh.lines());
                    let mut cells = rules.size().points().map(Cell::from);
                    assert!(cells.all(|cell| kept.cell(cell) == fresh.cell(cell)));
                }
                1 | 2 => assert_eq!(kept.value(&board), fresh.value(&board)),
                _ => (),
            }
        }
    }
}

#[test]
fn swapping_rows_with_columns_changes_nothing() {
    let (network, rules) = (built_in(), rule_set("15", "freestyle", "5"));
    let evaluated = |moves: &str, cell: &str| {
        let game = Game::from_position(rules, &moves.parse::<Position>().unwrap()).unwrap();
        let board = Board::new(Arc::new(LookupTables::new(rules)), &game);
        let (mut evaluator, mut priority) =
            (Evaluator::new(&network, Level::new(), rules.size()), [0]);
        let cell = Cell::from(cell.parse::<wuziqi_rules::Point>().unwrap());
        evaluator.policy(&board, &[cell], &mut priority);
        (evaluator.value(&board), priority)
    };
    assert_eq!(evaluated("h8i9g9i7f7", "i8"), evaluated("h8i9i7g9g6", "h9"));
    assert_ne!(evaluated("h8i9g9i7f7", "i8"), evaluated("h8i9g9i7f6", "i8"));
}

#[test]
fn a_fight_has_more_risk_than_stones_in_the_corners() {
    let network = built_in();
    let risk = |moves| {
        let board = board_after(moves);
        let estimate = Evaluator::new(&network, Level::new(), board.rules().size()).value(&board);
        assert!(estimate.downside > 0 && estimate.upside > 0, "{estimate:?}");
        estimate.downside + estimate.upside
    };
    assert!(risk("h8i9g9i7i8g8j9f7h10h7g7j6") > risk("a1o15o1a15b3n13n3b13"));
}

#[test]
fn the_network_serves_five_in_a_row_on_large_boards() {
    let serves = |size, connect| Network::built_in(rule_set(size, "freestyle", connect)).is_some();
    assert!(serves("13", "5") && serves("26", "5"));
    assert!(!serves("12x20", "5") && !serves("15", "6") && !serves("15", "5,5,4,5"));
    assert!(size_of::<Network>() <= 8_000_000);
}
