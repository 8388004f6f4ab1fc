//! The Monte Carlo search, with values that the tests make up, and its games.

use fastrand::Rng;
use wuziqi_engine::internals::network::{self, Cell, Encoder};
use wuziqi_engine::internals::{TacticalBoard, Tactics};
use wuziqi_engine::{Engine, Native};
use wuziqi_rules::{Color, Game, Point, Rule, RuleSet};

use super::tree::{Edge, State, Tree};
use super::{gumbel, monte_carlo};
use crate::votes;

fn cell(point: &str) -> Cell {
    point.parse::<Point>().unwrap().into()
}

/// The chosen edge and the tree, after a search in which `liked` are the likeliest moves anywhere.
/// Whoever has a stone on `valued` has the better chance.
fn search(moves: &str, liked: [&str; 2], valued: &str) -> (Edge, Tree) {
    let rules = RuleSet::default();
    let (encoder, game) =
        (Encoder::new(rules), Game::from_position(rules, &moves.parse().unwrap()).unwrap());
    let network = network::network(&mut Engine::new(Native), rules).unwrap();
    let (mut board, mut tree) = (encoder.tactical_board(&game), Tree::default());
    let mut evaluator = encoder.evaluator(&network);
    let evaluate = |board: &mut TacticalBoard| {
        let mut evaluation = board.evaluate(&mut evaluator);
        for (at, logit) in &mut evaluation.moves {
            *logit = if liked.map(cell).contains(at) { 8.0 } else { 0.0 };
        }
        let sign = |owner| if owner == board.turn() { 1.0 } else { -1.0 };
        evaluation.log_odds = board.stone(cell(valued)).map_or(0.0, sign);
        evaluation
    };
    let best = gumbel::search(&mut tree, &mut board, 48, &mut Rng::with_seed(1), evaluate);
    assert_eq!(board.ply(), 0);
    (best.unwrap(), tree)
}

#[test]
fn a_double_three_is_proven_whatever_the_network_thinks() {
    let (best, _) = search("h8a1i8a15j9o1j10o15", ["j8", "g7"], "g7");
    assert!(best.cell == cell("j8") && best.state == State::Won && best.chance == 1.0);
}

#[test]
fn a_move_that_loses_to_fours_gets_no_share_of_the_policy() {
    // Black threatens a four-three on k8.
    let (best, tree) = search("h8g8i8a1j8a15k9o1k10", ["k8", "j6"], "j6");
    let lost = tree.root_edges().iter().position(|edge| edge.cell == cell("j6")).unwrap();
    assert_eq!(gumbel::improved(tree.root_edges())[lost], f32::NEG_INFINITY);
    assert_eq!(best.cell, cell("k8"));
}

#[test]
fn the_search_prefers_the_move_that_the_network_values() {
    for valued in ["g9", "i7"] {
        let (best, _) = search("h8i9", ["g9", "i7"], valued);
        assert!(best.cell == cell(valued) && (best.chance - 0.731).abs() < 0.001);
    }
}

#[test]
fn a_game_is_legal_depends_on_its_seed_alone_and_ends_as_fours_decide() {
    for rule in [Rule::Renju, Rule::Caro] {
        let rules = RuleSet::new(Default::default(), rule, Default::default()).unwrap();
        let network = network::network(&mut Engine::new(Native), rules).unwrap();
        let (encoder, mut results) = (Encoder::new(rules), Vec::new());
        for seed in 0..20 {
            let [record, again] = [(); 2].map(|()| monte_carlo::play(&encoder, &network, 8, seed));
            assert_eq!((&record.played, &record.votes), (&again.played, &again.votes));
            let mut game = Game::from_position(rules, &record.opening.parse().unwrap()).unwrap();
            for (step, text) in record.steps().unwrap().iter().zip(&record.votes) {
                for (voted, _) in votes::read(text).unwrap() {
                    game.clone().play(voted.point().into()).unwrap();
                }
                game.play(step.played).unwrap();
            }
            let expected = match encoder.tactical_board(&game).tactics() {
                Tactics::Won => 1.0,
                Tactics::Lost => 0.0,
                _ => 0.5,
            };
            assert_eq!(record.points_for(game.turn()), expected, "{}", game.position());
            results.push(record.points_for(Color::Black));
        }
        assert!(results.contains(&0.0) && results.contains(&1.0));
    }
}

#[test]
fn a_four_with_two_blocks_is_worth_the_better_of_them() {
    let rules = RuleSet::new(Default::default(), Rule::Caro, Default::default()).unwrap();
    let game = Game::from_position(rules, &"h8g8i8h9j8i10k8".parse().unwrap()).unwrap();
    let (encoder, network) =
        (Encoder::new(rules), network::network(&mut Engine::new(Native), rules).unwrap());
    let (mut board, mut evaluator) = (encoder.tactical_board(&game), encoder.evaluator(&network));
    let [near, far] = ["l8", "m8"].map(|block| {
        board.play(cell(block));
        let log_odds = -board.evaluate(&mut evaluator).log_odds;
        board.undo_to(0);
        log_odds
    });
    assert_eq!(board.tactics(), Tactics::TwoBlocks);
    assert_eq!(board.evaluate(&mut evaluator).log_odds, near.max(far));
}
