//! Cost estimates and move ordering for the proof search. They affect its speed, not its
//! correctness.

use super::Workspace;
use super::graph::AttackMoves;
use crate::board::Board;
use crate::cell::{CELLS, Cell, CellSet};
use crate::classical::{PRIORITY_SCALE, Pressure};
use crate::pattern::Threat;
use crate::score::{DECISIVE, SCORE_SCALE};
use crate::transposition::Bound;

/// A quiet move costs this many times the win by threats that it prepares.
pub const QUIET_MOVE_COST: f32 = 8.0;
/// The cost of a position that the alpha-beta search scores as won. An even position costs 1.
const SEARCHED_WIN_COST: f32 = 0.02;
/// The cost after a counter-four, which as a rule only delays the end.
const COUNTER_FOUR_COST: f32 = 0.15;
/// How steeply the cost falls with the evaluation's log-odds, and the range in which it does.
const EVALUATION_SLOPE: f32 = 0.25;
const TRUSTED_ODDS: (f32, f32) = (-8.0, 5.0);
/// The best move's cost factor, which makes deep lines cost more, and how steeply the factor rises
/// as a move's log-odds fall.
const MIN_COST_FACTOR: f32 = 1.15;
const PRIORITY_SLOPE: f32 = 1.1;
const MAX_POLICY_GAP: f32 = 30.0;
/// Added to the priority of the alpha-beta search's winning move, and of the killer move.
const HASH_MOVE_BONUS: i32 = 600;
const KILLER_BONUS: i32 = 400;
/// Subtracted from the priority of a weak attack: when only threats are allowed, and when quiet
/// moves are too.
const WEAK_THREAT_PENALTY: i32 = 400;
const WEAK_QUIET_PENALTY: i32 = 100;

pub struct Heuristics {
    /// By the defender's last move, the attack that last beat it.
    killers: Box<[Cell; CELLS]>,
}

impl Heuristics {
    pub fn new() -> Heuristics {
        Heuristics { killers: Box::new([Cell::NONE; CELLS]) }
    }

    pub fn record_killer(&mut self, board: &Board, attack: Cell) {
        self.killers[board.last_moves()[0].index()] = attack;
    }

    /// The work that a position with no quick win will take to prove.
    pub fn cost(&self, work: &Workspace) -> f32 {
        let board = &work.board;
        if searched_win(work).is_some() {
            return SEARCHED_WIN_COST;
        }
        if board.has(!board.turn(), Threat::Five) {
            return COUNTER_FOUR_COST;
        }
        let odds = board.evaluate() as f32 / SCORE_SCALE as f32;
        (-EVALUATION_SLOPE * odds.clamp(TRUSTED_ODDS.0, TRUSTED_ODDS.1)).exp()
    }

    /// The `wanted` most promising legal moves that are not yet `listed`, each with its cost
    /// factor.
    pub fn attacks(
        &self,
        work: &mut Workspace,
        attack_moves: AttackMoves,
        listed: &CellSet,
        wanted: usize,
    ) -> Vec<(Cell, f32)> {
        let (hash_move, board) = (searched_win(work), &mut work.board);
        let (attacker, pressure) = (board.turn(), board.pressure());
        let cells = match pressure {
            _ if board.has(!attacker, Threat::Five) => board.blocks().into_iter().collect(),
            Pressure::OpenThree => board.defences(),
            _ => *board.vacant(),
        };
        let killer = self.killers[board.last_moves()[0].index()];
        let penalty = if attack_moves == AttackMoves::Threats {
            WEAK_THREAT_PENALTY
        } else {
            WEAK_QUIET_PENALTY
        };
        let bonus = |cell: Cell| {
            HASH_MOVE_BONUS * i32::from(Some(cell) == hash_move)
                + KILLER_BONUS * i32::from(cell == killer)
                - penalty * i32::from(board.threat(attacker, cell) < Threat::ClosedThreePlus)
        };
        let mut ranked: Vec<_> = cells
            .iter()
            .map(|cell| (-board.priority(pressure, cell) - bonus(cell), cell))
            .collect();
        let top = ranked.iter().map(|ranked| ranked.0).min().unwrap_or(0);
        ranked.retain(|&(_, cell)| !listed.contains(cell) && board.allows(cell));
        if ranked.len() > wanted {
            ranked.select_nth_unstable(wanted);
            ranked.truncate(wanted);
        }
        ranked.sort_unstable();
        let gap = |rank: i32| ((rank - top) as f32 / PRIORITY_SCALE as f32).min(MAX_POLICY_GAP);
        let cost_factor = |rank: i32| MIN_COST_FACTOR * (PRIORITY_SLOPE * gap(rank)).exp();
        ranked.into_iter().map(|(rank, cell)| (cell, cost_factor(rank))).collect()
    }
}

/// The winning move that the alpha-beta search has stored for this position, if any.
fn searched_win(work: &Workspace) -> Option<Cell> {
    let entry = work.table.probe(work.board.hash())?;
    (entry.score > DECISIVE && entry.bound != Bound::Upper).then_some(entry.best)
}
