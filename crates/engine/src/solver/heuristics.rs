//! Cost estimates and move ordering for the proof search. They affect its speed, not its
//! correctness.

use super::Workspace;
use super::graph::AttackMoves;
use crate::board::Board;
use crate::cell::{CELLS, Cell, CellSet};
use crate::classical::{PRIORITY_SCALE, Pressure};
use crate::network::priorities_of;
use crate::pattern::Threat;
use crate::score::{DECISIVE, SCORE_SCALE};
use crate::transposition::Bound;

/// A quiet move costs this many times the win by threats that it prepares.
pub const QUIET_MOVE_COST: f32 = 12.0;
/// The same for one that only prepares a win with another quiet move, so that every reply counts.
pub const VERY_QUIET_MOVE_COST: f32 = 200.0;
/// The cost of a position that the alpha-beta search scores as won. An even position costs 1.
const SEARCHED_WIN_COST: f32 = 0.02;
/// The cost after a counter-four, which as a rule only delays the end.
const COUNTER_FOUR_COST: f32 = 0.07;
/// With the network, the factor for each four that the defender has in hand. It seldom changes the
/// result, but has to be answered at every turn.
const FOUR_IN_HAND_FACTOR: f32 = 1.4;
/// How steeply the cost falls with the evaluation's log-odds, and the range in which it does.
const EVALUATION_SLOPE: f32 = 0.5;
const TRUSTED_ODDS: (f32, f32) = (-8.0, 5.0);
/// The best move's cost factor, which makes deep lines cost more: when only threats are allowed,
/// and when quiet moves are too.
const MIN_THREAT_FACTOR: f32 = 2.2;
const MIN_QUIET_FACTOR: f32 = 1.3;
/// How steeply the factor rises as a move's log-odds fall.
const PRIORITY_SLOPE: f32 = 0.8;
const MAX_POLICY_GAP: f32 = 30.0;
/// Added to the priority of the alpha-beta search's winning move, of a model's move, and of each
/// kind of killer move.
const HASH_MOVE_BONUS: i32 = 600;
const COPIED_MOVE_BONUS: i32 = 200;
const KILLER_BONUSES: [i32; 2] = [200, 150];
/// Subtracted from the priority of a weak attack: when only threats are allowed, and when quiet
/// moves are too.
const WEAK_THREAT_PENALTY: i32 = 400;
const WEAK_QUIET_PENALTY: i32 = 100;
/// Once the alpha-beta search has advised a move, the factor on the cost of every other.
pub const UNADVISED_FACTOR: f32 = 15.0;
/// An advised move costs more if its log-odds are below the first number, down to the second.
const ADVISED_ODDS: (f32, f32) = (3.0, -3.0);

pub struct Heuristics {
    /// The attack that last won: by the defender's last move, and by the attacker's.
    killers: Box<[[Cell; CELLS]; 2]>,
}

impl Heuristics {
    pub fn new() -> Heuristics {
        Heuristics { killers: Box::new([[Cell::NONE; CELLS]; 2]) }
    }

    pub fn record_killer(&mut self, board: &Board, attack: Cell) {
        for (killers, last) in self.killers.iter_mut().zip(board.last_moves()) {
            killers[last.index()] = attack;
        }
    }

    /// The work that a position with no quick win will take to prove.
    pub fn cost(&self, work: &mut Workspace) -> f32 {
        let board = &work.board;
        if searched_win(work).is_some() {
            return SEARCHED_WIN_COST;
        }
        if board.has(!board.turn(), Threat::Five) {
            return COUNTER_FOUR_COST;
        }
        let cost = |score: i32| {
            let odds = score as f32 / SCORE_SCALE as f32;
            (-EVALUATION_SLOPE * odds.clamp(TRUSTED_ODDS.0, TRUSTED_ODDS.1)).exp()
        };
        let Some(evaluator) = &mut work.evaluator else { return cost(board.evaluate()) };
        let fours = board.forcing(!board.turn()).iter().count() as f32;
        cost(evaluator.value(board).score) * (fours * FOUR_IN_HAND_FACTOR.ln()).exp()
    }

    /// The `wanted` most promising legal moves that are not yet `listed`, each with its cost
    /// factor. `copied` is the attack that wins a similar position.
    pub fn attacks(
        &self,
        work: &mut Workspace,
        attack_moves: AttackMoves,
        listed: &CellSet,
        wanted: usize,
        copied: Option<Cell>,
    ) -> Vec<(Cell, f32)> {
        let (hash_move, board) = (searched_win(work), &mut work.board);
        let attacker = board.turn();
        let cells: Vec<_> = match board.pressure() {
            _ if board.has(!attacker, Threat::Five) => board.blocks().to_vec(),
            Pressure::OpenThree => board.defences().iter().collect(),
            _ => board.vacant().iter().collect(),
        };
        let mut priorities = vec![0; cells.len()];
        if cells.len() > 1 {
            priorities_of(work.evaluator.as_mut(), board, &cells, &mut priorities);
        }
        let killers = [0, 1].map(|kind| self.killers[kind][board.last_moves()[kind].index()]);
        let (penalty, min_factor) = match attack_moves {
            AttackMoves::Threats => (WEAK_THREAT_PENALTY, MIN_THREAT_FACTOR),
            AttackMoves::QuietMoves => (WEAK_QUIET_PENALTY, MIN_QUIET_FACTOR),
        };
        let bonus = |cell: Cell| {
            HASH_MOVE_BONUS * i32::from(Some(cell) == hash_move)
                + COPIED_MOVE_BONUS * i32::from(Some(cell) == copied)
                + KILLER_BONUSES[0] * i32::from(cell == killers[0])
                + KILLER_BONUSES[1] * i32::from(cell == killers[1])
                - penalty * i32::from(board.threat(attacker, cell) < Threat::ClosedThreePlus)
        };
        let rank = |(cell, priority): (Cell, i32)| (-priority - bonus(cell), cell);
        let mut ranked: Vec<_> = cells.into_iter().zip(priorities).map(rank).collect();
        let top = ranked.iter().map(|ranked| ranked.0).min().unwrap_or(0);
        ranked.retain(|&(_, cell)| !listed.contains(cell) && board.allows(cell));
        if ranked.len() > wanted {
            ranked.select_nth_unstable(wanted);
            ranked.truncate(wanted);
        }
        ranked.sort_unstable();
        let gap = |rank: i32| ((rank - top) as f32 / PRIORITY_SCALE as f32).min(MAX_POLICY_GAP);
        let cost_factor = |rank: i32| min_factor * (PRIORITY_SLOPE * gap(rank)).exp();
        ranked.into_iter().map(|(rank, cell)| (cell, cost_factor(rank))).collect()
    }
}

/// The cost factor of the move that the alpha-beta search advises with this score.
pub fn advised_factor(score: i32) -> f32 {
    let odds = (score as f32 / SCORE_SCALE as f32).clamp(ADVISED_ODDS.1, ADVISED_ODDS.0);
    MIN_QUIET_FACTOR * (EVALUATION_SLOPE * (ADVISED_ODDS.0 - odds)).exp()
}

/// The winning move that the alpha-beta search has stored for this position, if any.
fn searched_win(work: &Workspace) -> Option<Cell> {
    let entry = work.context.table.probe(work.board.hash())?;
    (entry.score > DECISIVE && entry.bound != Bound::Upper).then_some(entry.best)
}
