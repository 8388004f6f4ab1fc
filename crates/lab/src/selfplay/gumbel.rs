//! The root of a Monte Carlo search: Gumbel sampling with sequential halving, which improves on the
//! policy even with a few simulations (Danihelka and others, 2022).

use fastrand::Rng;
use wuziqi_engine::internals::{Evaluation, TacticalBoard};

use super::tree::{Edge, State, Tree};

/// How many moves each third of the simulations is shared among.
const CONSIDERED: [usize; 3] = [8, 4, 2];
/// A move whose score is this far below the top one gets no simulations.
const MAX_GAP: f32 = 6.0;
/// What a move's log-odds of winning count for beside its logit.
const ODDS_WEIGHT: f32 = 5.0;
/// Added to both sides of the odds, which would otherwise be all noise in a decided game.
const ODDS_SOFTENING: f32 = 0.04;
/// An unvisited move is taken to be this much worse than the visited ones.
const UNVISITED_PENALTY: f32 = 0.03;
/// Flattens the logits of visited moves, so that moves of equal worth come to be equally likely.
const TEMPERATURE: f32 = 1.25;
/// The share of the noise that is left in the choice of the move, which should be a strong one.
const NOISE_IN_PLAY: f32 = 0.5;

/// The move to play, or `None` if no legal move is worth trying. The tree is left with the others.
pub fn search(
    tree: &mut Tree,
    board: &mut TacticalBoard,
    simulations: u16,
    random: &mut Rng,
    mut evaluate: impl FnMut(&mut TacticalBoard) -> Evaluation,
) -> Option<Edge> {
    let mut expand = |tree: &mut Tree, board: &mut TacticalBoard| {
        let evaluation = evaluate(board);
        tree.expand(board, evaluation);
    };
    tree.reset(board);
    expand(tree, board);
    let noise: Vec<_> = tree.root_edges().iter().map(|_| noise(random)).collect();
    while tree.root_visits() < simulations {
        let progress = f32::from(tree.root_visits()) / f32::from(simulations);
        let Some(edge) = next(tree.root_edges(), &noise, progress) else { break };
        if tree.descend(board, edge) {
            expand(tree, board);
        }
    }
    tree.root_edges().get(choose(tree.root_edges(), &noise).unwrap_or(0)).copied()
}

pub fn noise(random: &mut Rng) -> f32 {
    -(-random.f32().max(f32::MIN_POSITIVE).ln()).ln()
}

/// The logits of the improved policy, which is the network's tilted towards the moves that did well.
pub fn improved(edges: &[Edge]) -> Vec<f32> {
    let visited = || edges.iter().filter(|edge| edge.visits > 0 && edge.state != State::Lost);
    let mean = visited().map(|edge| edge.prior * edge.chance).sum::<f32>()
        / visited().map(|edge| edge.prior).sum::<f32>().max(f32::MIN_POSITIVE);
    let bonus = |chance: f32| {
        ODDS_WEIGHT * ((chance + ODDS_SOFTENING) / (1.0 - chance + ODDS_SOFTENING)).ln()
    };
    let unvisited = bonus((mean - UNVISITED_PENALTY).max(0.0));
    let logit = |edge: &Edge| match edge.state {
        State::Lost => f32::NEG_INFINITY,
        State::Unvisited => edge.logit + unvisited,
        _ => edge.logit / TEMPERATURE + bonus(edge.chance),
    };
    edges.iter().map(logit).collect()
}

/// The edge for the next simulation, when `progress` of them, from 0 to 1, are done. It is `None`
/// if a move wins or all lose.
fn next(edges: &[Edge], noise: &[f32], progress: f32) -> Option<usize> {
    if edges.iter().any(|edge| edge.state == State::Won) {
        return None;
    }
    let ranked = ranked(edges, noise);
    let top = ranked.first().filter(|top| top.1.is_finite())?.1;
    let considered = CONSIDERED[(progress * CONSIDERED.len() as f32) as usize];
    let near = ranked.iter().take(considered).filter(|it| it.1 > top - MAX_GAP);
    near.map(|it| it.0).min_by_key(|&at| edges[at].visits)
}

/// The edge to play: a win, or else the top one of those that were searched most.
fn choose(edges: &[Edge], noise: &[f32]) -> Option<usize> {
    let open = edges.iter().filter(|edge| edge.state != State::Lost);
    let most = open.map(|edge| edge.visits).max()?;
    let noise: Vec<_> = noise.iter().map(|noise| noise * NOISE_IN_PLAY).collect();
    let is_searched = |&at: &usize| 2 * edges[at].visits >= most;
    (edges.iter().position(|edge| edge.state == State::Won))
        .or_else(|| ranked(edges, &noise).iter().map(|it| it.0).find(is_searched))
}

fn ranked(edges: &[Edge], noise: &[f32]) -> Vec<(usize, f32)> {
    let scores = improved(edges).into_iter().zip(noise).map(|(logit, noise)| logit + noise);
    let mut ranked: Vec<_> = scores.enumerate().collect();
    ranked.sort_unstable_by(|a, b| b.1.total_cmp(&a.1));
    ranked
}
