//! Tests that the checker accepts true proofs, and only those that a full replay confirms.

use wuziqi_rules::{Game, Move, Position};

use super::check;
use crate::solver::ProvenResult;
use crate::solver::proof::Proof;
use crate::solver::tests::{self, find, weak_game};
use crate::test_games::{play_randomly, rule_set};
use crate::{Engine, Limits, Mode, Native, Verdict, internals};

#[test]
fn true_proofs_pass_and_a_disturbed_one_only_if_it_still_holds_against_every_defence() {
    let mut engine = Engine::new(Native);
    for rule in ["freestyle", "standard", "renju", "caro", "caro-overline", "omok"] {
        let (rules, mut verdicts) = (rule_set("9", rule, "5"), [0; 2]);
        let games: Vec<_> = (0..4).flat_map(|seed| weak_game(&mut engine, rules, seed)).collect();
        for (game, stride) in games.iter().zip((3..8).cycle()) {
            let Some(ProvenResult::Win(proof)) = find(&mut engine, game, Mode::Threats, 4_000)
            else {
                continue;
            };
            let line = proof.line(&mut engine.board(game).unwrap());
            assert!(check(game, &ProvenResult::Win(proof.clone()), &line), "{game:?}");
            // One more stone for the defender spoils some proofs, and leaves others whole.
            for extra in game.board().vacant_points().step_by(stride).filter(|_| line.len() > 3) {
                let stones = game.board().stones().chain([(extra, !game.turn())]).collect();
                let position = Position::new(stones, game.turn(), Vec::new());
                let disturbed = Game::from_position(rules, &position).unwrap();
                let result = ProvenResult::Win(proof.clone());
                let passes = disturbed.outcome().is_none() && check(&disturbed, &result, &line);
                if passes {
                    tests::check(&disturbed, &result, 3_000.0);
                }
                verdicts[usize::from(passes)] += 1;
            }
        }
        assert!(verdicts.iter().all(|&count| count >= 5), "{rule}: {verdicts:?}");
    }
}

#[test]
fn results_hold_on_omok_boards_that_are_crowded_with_fouls() {
    let mut engine = Engine::new(Native);
    engine.set_memory(1 << 18);
    internals::begin_audit(&mut engine);
    for seed in 0..40 {
        play_randomly(rule_set("11", "omok", "5"), seed, |game| {
            if !game.forbidden_points().is_empty() {
                let mode = [Mode::Fours, Mode::Threats, Mode::Any][game.moves().len() % 3];
                engine.solve(game, mode, &Limits::new().nodes(5_000)).unwrap();
            }
        });
    }
    let audits = internals::end_audit(&mut engine);
    assert!(audits.len() >= 100, "only {} results were checked", audits.len());
    assert!(audits.iter().all(|audit| audit.holds));
}

#[test]
fn a_proof_that_leaves_out_a_defence_fails_however_far_away_that_is() {
    // Black's two threes win, unless White has a double four to make in the far corner.
    let game = |white: &str| {
        let position = format!("black:f8g8h6h7a15/white:{white}/turn:black").parse().unwrap();
        Game::from_position(rule_set("15", "freestyle", "5"), &position).unwrap()
    };
    let mut engine = Engine::new(Native);
    let Some(ProvenResult::Win(proof)) = find(&mut engine, &game("o1"), Mode::Threats, 50_000)
    else {
        panic!("no win");
    };
    let line = proof.line(&mut engine.board(&game("o1")).unwrap());
    let passes = |white, proof| check(&game(white), &ProvenResult::Win(proof), &line);
    assert!(passes("o1", proof.clone()));
    assert!(!passes("b15c15d15e14e13e12", proof.clone()));
    let no_replies = Proof::new(proof.attack, Vec::new(), proof.otherwise.clone(), false);
    assert!(!passes("o1", no_replies.into()));
}

#[test]
fn exact_values_are_checked_by_minimax() {
    let game = |moves: &str| {
        Game::from_position(rule_set("3", "freestyle", "3"), &moves.parse().unwrap()).unwrap()
    };
    let draws_by = |moves, holding: &str| {
        let line: Vec<Move> = vec![holding.parse().unwrap()];
        check(&game(moves), &ProvenResult::Exact(Verdict::Draw, line.clone()), &line)
    };
    assert!(draws_by("b2", "a1"));
    assert!(!draws_by("b2", "a2") && !draws_by("b2a2", "a1"));

    let mut engine = Engine::new(Native);
    internals::begin_audit(&mut engine);
    engine.solve(&game(""), Mode::Any, &Limits::new()).unwrap();
    assert!(matches!(&internals::end_audit(&mut engine)[..], [audit] if audit.holds));
}
