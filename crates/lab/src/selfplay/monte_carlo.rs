//! A game by Monte Carlo tree search. A few dozen simulations a move give far more games in a second
//! than alpha-beta does, and an opinion of several moves rather than of the best alone.

use fastrand::Rng;
use wuziqi_engine::internals::network::{Cell, Encoder, Evaluator, Network};
use wuziqi_engine::internals::{SCORE_SCALE, TacticalBoard, Tactics, scatter};
use wuziqi_rules::{Color, Game};

use super::tree::{Edge, State, Tree};
use super::{gumbel, is_adjudicated_draw};
use crate::logits::logistic;
use crate::record::{Record, Step};
use crate::votes;

/// A lopsided opening is still played this often, since people's openings are lopsided.
const LOPSIDED_OPENINGS: f32 = 0.02;
/// How often a move is drawn from the flattened policy, since a search mostly visits positions after
/// poor moves. A side that is well ahead errs more, which keeps games even.
const MISTAKES: f32 = 0.04;
const MISTAKES_WHEN_AHEAD: f32 = 0.2;
const WELL_AHEAD: f32 = 0.88;
const MISTAKE_TEMPERATURE: f32 = 2.5;
/// With less chance than this, the move that lasts longest teaches little.
const HOPELESS: f32 = 0.02;
const MAX_SCORE: f32 = 2_000.0;

/// Plays from a random opening until fours decide the game.
pub fn play(encoder: &Encoder, network: &Network, simulations: u16, seed: u64) -> Record {
    let (mut random, mut evaluator) = (Rng::with_seed(seed), encoder.evaluator(network));
    let (opening, mut board) = draw_opening(encoder, &mut evaluator, &mut random);
    let (mut tree, mut steps, mut all_votes) = (Tree::default(), Vec::<Step>::new(), Vec::new());
    let points = loop {
        let (played, best, score, votes) = match board.tactics() {
            Tactics::Won => break 1.0,
            Tactics::Lost => break 0.0,
            Tactics::Drawn => break 0.5,
            _ if is_adjudicated_draw(opening.moves().len() + steps.len(), &steps) => break 0.5,
            Tactics::Forced(block) => {
                (block, block, steps.last().map_or(0, |last| -last.score), Vec::new())
            }
            Tactics::Quiet | Tactics::TwoBlocks => {
                let evaluate = |board: &mut TacticalBoard| board.evaluate(&mut evaluator);
                let Some(best) =
                    gumbel::search(&mut tree, &mut board, simulations, &mut random, evaluate)
                else {
                    break 0.0;
                };
                let edges = tree.root_edges();
                let votes = if best.chance < HOPELESS {
                    Vec::new()
                } else {
                    let cells = edges.iter().map(|edge| edge.cell);
                    votes::share(&Vec::from_iter(cells.zip(gumbel::improved(edges))), &mut random)
                };
                let played = mistake(edges, best.chance, &mut random).unwrap_or(best.cell);
                let score = (best.chance / (1.0 - best.chance)).ln() * SCORE_SCALE as f32;
                (played, best.cell, score.clamp(-MAX_SCORE, MAX_SCORE) as i32, votes)
            }
        };
        board.play(played);
        steps.push(Step { played: played.point().into(), best: best.point().into(), score });
        all_votes.push(votes::write(&votes));
    };
    let result = if board.turn() == Color::Black { points } else { 1.0 - points };
    Record { votes: all_votes, ..Record::new(&opening, seed, &steps, result) }
}

/// The more even the network finds an opening, the likelier it is to be played.
fn draw_opening(
    encoder: &Encoder,
    evaluator: &mut Evaluator,
    random: &mut Rng,
) -> (Game, TacticalBoard) {
    loop {
        let opening = scatter(encoder.rules(), random);
        let mut board = encoder.tactical_board(&opening);
        if board.tactics() == Tactics::Quiet {
            let chance = logistic(board.evaluate(evaluator).log_odds);
            if random.f32() < (4.0 * chance * (1.0 - chance)).powi(2) + LOPSIDED_OPENINGS {
                return (opening, board);
            }
        }
    }
}

fn mistake(edges: &[Edge], chance: f32, random: &mut Rng) -> Option<Cell> {
    if random.f32() >= if chance > WELL_AHEAD { MISTAKES_WHEN_AHEAD } else { MISTAKES } {
        return None;
    }
    let open = edges.iter().filter(|edge| edge.state != State::Lost);
    let drawn = open.map(|edge| (edge.logit / MISTAKE_TEMPERATURE + gumbel::noise(random), edge));
    drawn.max_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1.cell)
}
