//! Proofs replayed against every legal defence, with nothing but the rules as referee.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use wuziqi_rules::{Board as Stones, Color, Game, Move, Position, RuleSet};

use super::graph::{AttackMoves, BYTES_PER_NODE};
use super::proof::Proof;
use super::proof_search::{Goal, ProofSearch};
use super::simulation::Simulator;
use super::vcf::VcfScope;
use super::{ProofTable, ProvenResult, Solver};
use crate::budget::Budget;
use crate::cell::Cell;
use crate::search::{SearchContext, Tuning};
use crate::test_games::{play_randomly, rule_set};
use crate::transposition::TranspositionTable;
use crate::{Engine, Level, Limits, Mode, Native, Verdict};

fn with_solver<T>(
    engine: &mut Engine,
    game: &Game,
    nodes: u64,
    run: impl FnOnce(&mut Solver) -> T,
) -> T {
    let (limits, table, tuning) =
        (Limits::new().nodes(nodes), TranspositionTable::new(1 << 18), Tuning::CLASSICAL);
    let budget = Budget::new(&Native, &limits, Duration::ZERO);
    let context = SearchContext::new(&table, &tuning, &budget);
    let proofs = ProofTable::new(0, 1 << 20);
    run(&mut Solver::new(context, &proofs, engine.board(game).unwrap(), 1 << 20, false))
}

pub(super) fn find(
    engine: &mut Engine,
    game: &Game,
    mode: Mode,
    nodes: u64,
) -> Option<ProvenResult> {
    with_solver(engine, game, nodes, |solver| solver.solve(mode, &mut |_| ()))
}

fn legal_moves(game: &Game) -> Vec<Move> {
    let moves = game.board().vacant_points().map(Move::from).chain([Move::Pass]);
    moves.filter(|&candidate| game.check(candidate).is_ok()).collect()
}

fn winner_after(game: &mut Game, played: Move) -> Option<Color> {
    game.play(played).ok()?;
    let winner = game.outcome().and_then(|outcome| outcome.winner());
    game.undo();
    winner
}

fn replay(game: &mut Game, proof: &Proof) {
    let attacker = game.turn();
    game.play(proof.attack.point().into())
        .unwrap_or_else(|error| panic!("{error}: {proof:?} in {game:?}"));
    match game.outcome() {
        Some(outcome) => assert_eq!(outcome.winner(), Some(attacker), "{game:?}"),
        None => replay_defences(game, &proof.replies, proof.otherwise.as_deref()),
    }
    game.undo();
}

fn replay_defences(game: &mut Game, replies: &[(Cell, Arc<Proof>)], otherwise: Option<&Proof>) {
    let (attacker, mut last_five) = (!game.turn(), Move::Pass);
    for defence in legal_moves(game) {
        game.play(defence).unwrap();
        let planned = replies.iter().find(|reply| Some(reply.0.point()) == defence.point());
        if let Some(outcome) = game.outcome() {
            assert_eq!(outcome.winner(), Some(attacker), "{game:?}");
        } else if let Some(proof) = planned.map(|reply| &*reply.1).or(otherwise) {
            replay(game, proof);
        } else if winner_after(game, last_five) != Some(attacker) {
            let five = legal_moves(game)
                .into_iter()
                .find(|&five| winner_after(game, five) == Some(attacker));
            last_five = five.unwrap_or_else(|| panic!("no five in {game:?}"));
        }
        game.undo();
    }
}

/// How many defences a replay tries, given about this many at each turn.
fn effort(replies: &[(Cell, Arc<Proof>)], otherwise: Option<&Proof>, defences: f64) -> f64 {
    let of = |proof: &Proof| effort(&proof.replies, proof.otherwise.as_deref(), defences);
    replies.iter().map(|reply| of(&reply.1)).sum::<f64>()
        + defences * (1.0 + otherwise.map_or(0.0, of))
}

/// 0 for a win by fours, 1 by threats, 2 with a quiet move, and more with quieter ones.
fn order(replies: &[(Cell, Arc<Proof>)], otherwise: Option<&Proof>) -> usize {
    let of = |proof: &Proof| order(&proof.replies, proof.otherwise.as_deref());
    replies
        .iter()
        .map(|reply| of(&reply.1))
        .chain(otherwise.map(|proof| of(proof) + 1))
        .max()
        .unwrap_or(0)
}

/// Replays a result if that takes at most `most_effort`, and returns its order.
pub(super) fn check(game: &Game, result: &ProvenResult, most_effort: f64) -> Option<usize> {
    let (replies, otherwise) = match result {
        ProvenResult::Win(proof) => (&proof.replies[..], proof.otherwise.as_deref()),
        ProvenResult::Loss(replies, otherwise) => (&replies[..], otherwise.as_deref()),
        ProvenResult::Exact(..) => return None,
    };
    if effort(replies, otherwise, game.board().vacant_points().count() as f64) > most_effort {
        return None;
    }
    match result {
        ProvenResult::Win(proof) => replay(&mut game.clone(), proof),
        _ => replay_defences(&mut game.clone(), replies, otherwise),
    }
    Some(order(replies, otherwise))
}

/// The positions of a game between weak players, who leave many wins on the board.
pub(super) fn weak_game(engine: &mut Engine, rules: RuleSet, seed: u64) -> Vec<Game> {
    let (mut game, mut positions) = (Game::new(rules), Vec::new());
    while game.outcome().is_none() && game.moves().len() < 36 {
        positions.push(game.clone());
        let level = if game.moves().len() % 5 == seed as usize % 5 { 0 } else { 3 };
        game.play(engine.choose(&game, Level::new(level).unwrap(), seed, &Limits::new()).unwrap())
            .unwrap();
    }
    positions
}

fn check_proofs(rules: RuleSet, games: u64) -> [u32; 3] {
    let (mut engine, mut checked) = (Engine::new(Native), [0; 3]);
    for seed in 0..games {
        let mut positions = weak_game(&mut engine, rules, seed);
        play_randomly(rules, seed, |game| {
            positions.extend((game.moves().len() % 4 == 0).then(|| game.clone()))
        });
        for (game, mode) in positions
            .iter()
            .zip([Mode::Any, Mode::Threats, Mode::Any, Mode::Fours, Mode::Any].iter().cycle())
        {
            if let Some(order) = find(&mut engine, game, *mode, 6_000)
                .and_then(|result| check(game, &result, 100_000.0))
            {
                checked[order.min(2)] += 1;
            }
        }
    }
    checked
}

#[test]
fn proofs_hold_against_every_defence_under_every_rule() {
    for rule in ["freestyle", "standard", "renju", "caro", "caro-overline", "omok"] {
        let [by_fours, by_threats, _] = check_proofs(rule_set("10", rule, "5"), 8);
        assert!(
            by_fours >= 20 && by_threats >= 3,
            "{rule}: only {by_fours} and {by_threats} proofs were replayed"
        );
    }
}

/// A few random stones, more of them Black's, with Black to move.
fn scattered(rules: RuleSet, seed: u64) -> Option<Game> {
    let mut points: Vec<_> = rules.size().points().collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut points);
    let colors = [Color::Black, Color::White, Color::Black].into_iter().cycle();
    let stones = points.into_iter().zip(colors).take(3 + seed as usize % 6).collect();
    let game = Game::from_position(rules, &Position::new(stones, Color::Black, Vec::new()));
    game.ok().filter(|game| game.outcome().is_none())
}

#[test]
fn proofs_with_quiet_moves_hold_against_every_defence() {
    let mut engine = Engine::new(Native);
    for (size, rule) in
        [("6x5", "freestyle"), ("6", "standard"), ("6", "caro"), ("6", "caro-overline")]
    {
        let mut quiet = 0;
        for game in (0..3_000).filter_map(|seed| scattered(rule_set(size, rule, "4"), seed)) {
            // The graph alone, since on so small a board the exact search would answer first.
            let result = with_solver(&mut engine, &game, 3_000, |solver| {
                ProofSearch::new(solver, Goal::Win, AttackMoves::QuietMoves, VcfScope::QUICK)
                    .resume(&mut solver.work)
            });
            let is_quiet = |result: &ProvenResult| matches!(result, ProvenResult::Win(proof) if order(&proof.replies, proof.otherwise.as_deref()) == 2);
            quiet += u32::from(
                result
                    .filter(is_quiet)
                    .and_then(|result| check(&game, &result, 1_000_000.0))
                    .is_some(),
            );
            if quiet == 6 {
                break;
            }
        }
        assert_eq!(quiet, 6, "{rule}: too few proofs had a quiet move");
    }
}

#[test]
fn a_simulated_proof_holds_and_a_model_that_does_not_fit_gives_none() {
    let (mut engine, mut outcomes) = (Engine::new(Native), [0; 2]);
    for rule in ["freestyle", "standard", "renju", "caro", "omok"] {
        let rules = rule_set("10", rule, "5");
        let games: Vec<_> = (0..6).flat_map(|seed| weak_game(&mut engine, rules, seed)).collect();
        for game in &games {
            let model = match find(&mut engine, game, Mode::Threats, 4_000) {
                Some(ProvenResult::Win(proof)) if proof.otherwise.is_some() => proof,
                _ => continue,
            };
            for extra in game.board().vacant_points().step_by(7) {
                let stones = game.board().stones().chain([(extra, !game.turn())]).collect();
                let position = Position::new(stones, game.turn(), Vec::new());
                let similar = Game::from_position(rules, &position).unwrap();
                if similar.outcome().is_some() {
                    continue;
                }
                let proof = with_solver(&mut engine, &similar, 50_000, |solver| {
                    Simulator::new(1 << 20).simulate(&mut solver.work, &model, AttackMoves::Threats)
                });
                match proof.map(|proof| check(&similar, &ProvenResult::Win(proof), 15_000.0)) {
                    Some(order) => outcomes[0] += u32::from(order == Some(1)),
                    None => outcomes[1] += 1,
                }
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count >= 10), "{outcomes:?}");
}

#[test]
fn a_graph_that_is_too_small_is_cleared_out_and_its_proof_still_holds() {
    let (mut engine, mut cleared) = (Engine::new(Native), 0);
    for game in (0..12).flat_map(|seed| {
        weak_game(&mut Engine::new(Native), rule_set("10", "freestyle", "5"), seed)
    }) {
        let result = with_solver(&mut engine, &game, 20_000, |solver| {
            solver.memory = 40 * BYTES_PER_NODE;
            let mut search =
                ProofSearch::new(solver, Goal::Win, AttackMoves::Threats, VcfScope::QUICK);
            // With no pause, a search returns undecided only when its graph is full.
            search
                .resume(&mut solver.work)
                .is_none()
                .then(|| (0..20).find_map(|_| search.resume(&mut solver.work)))?
        });
        cleared += u32::from(result.and_then(|it| check(&game, &it, 300_000.0)).is_some());
    }
    assert!(cleared >= 2, "only {cleared} proofs outlived a garbage collection");
}

/// The value for the side to move, by trying every move.
fn minimax(game: &mut Game, known: &mut HashMap<(Stones, Color, bool), i8>) -> i8 {
    if let Some(outcome) = game.outcome() {
        return outcome.winner().map_or(0, |winner| if winner == game.turn() { 1 } else { -1 });
    }
    let key = (game.board().clone(), game.turn(), game.moves().last() == Some(&Move::Pass));
    if let Some(&value) = known.get(&key) {
        return value;
    }
    let mut best = -1;
    for candidate in legal_moves(game) {
        game.play(candidate).unwrap();
        best = best.max(-minimax(game, known));
        game.undo();
    }
    known.insert(key, best);
    best
}

#[test]
fn endgames_have_the_value_of_plain_minimax() {
    let (mut engine, mut seen) = (Engine::new(Native), [0; 3]);
    engine.set_memory(1 << 16);
    for (size, rule, connect) in [
        ("4x3", "freestyle", "3"),
        ("4", "freestyle", "4,3,4,4"),
        ("5x3", "standard", "3"),
        ("5x4", "caro", "3"),
        ("5x4", "caro-overline", "3,4,4,4"),
        ("6x5", "renju", "5"),
        ("9x3", "renju", "5"),
        ("7", "omok", "5"),
    ] {
        for seed in 0..12 {
            let mut known = HashMap::new();
            play_randomly(rule_set(size, rule, connect), seed, |game| {
                if game.board().vacant_points().count() > 8 {
                    return;
                }
                let value = minimax(&mut game.clone(), &mut known);
                let solution = engine.solve(game, Mode::Any, &Limits::new()).unwrap();
                assert_eq!(
                    solution.verdict(),
                    [Verdict::Loss, Verdict::Draw, Verdict::Win][(value + 1) as usize],
                    "{game:?}"
                );
                let mut end = game.clone();
                solution.line().iter().for_each(|&played| end.play(played).unwrap());
                let sign = if end.turn() == game.turn() { 1 } else { -1 };
                assert!(value == 0 || end.outcome().is_some(), "{solution:?} in {game:?}");
                assert_eq!(sign * minimax(&mut end, &mut known), value, "{solution:?} in {game:?}");
                seen[(value + 1) as usize] += 1;
            });
        }
    }
    assert!(seen.iter().all(|&count| count >= 20), "{seen:?}");
}

#[test]
#[ignore = "needs the reference data in WUZIQI_SHARED"]
fn proofs_of_the_reference_wins_hold_and_match_their_labels() {
    let folder = std::env::var("WUZIQI_SHARED").expect("WUZIQI_SHARED names the folder");
    let cases = std::fs::read_to_string(format!("{folder}/cases/forced-wins.jsonl")).unwrap();
    let (mut engine, mut replayed) = (Engine::new(Native), 0);
    for line in cases.lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let rules = rule_set("15", case["rule"].as_str().unwrap(), "5");
        let game =
            Game::from_position(rules, &case["moves"].as_str().unwrap().parse().unwrap()).unwrap();
        if let Some(result) = find(&mut engine, &game, Mode::Any, 50_000) {
            assert_eq!(matches!(result, ProvenResult::Win(_)), case["result"] == "win", "{line}");
            replayed += u32::from(check(&game, &result, 400_000.0).is_some());
        }
    }
    assert!(replayed >= 50, "only {replayed} proofs were replayed");
}
