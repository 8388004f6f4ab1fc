//! The guesses that steer the proof search. A bad one costs time, never correctness.

use super::Workspace;
use super::graph::Repertoire;
use crate::board::Board;
use crate::cell::{CELLS, Cell, CellSet};
use crate::evaluation::PRIORITY_SCALE;
use crate::pattern::Threat;
use crate::score::{DECISIVE, SCORE_SCALE};
use crate::table::Bound;
use crate::weights::Pressure;

/// A quiet move costs this many times the win by threats that it prepares.
pub const QUIET_MOVE_COST: f32 = 8.0;
/// The cost of a position that the ordinary search has won, where an even one costs 1.
const SEARCHED_WIN_COST: f32 = 0.02;
/// The cost after a counter-four, which as a rule only delays the end.
const COUNTER_FOUR_COST: f32 = 0.15;
/// How steeply the cost falls with the evaluation's log-odds, and the range in which it does.
const EVALUATION_SLOPE: f32 = 0.25;
const TRUSTED_ODDS: (f32, f32) = (-8.0, 5.0);
/// The handicap of the best move, which makes deep lines dearer, and how steeply it rises as a
/// move's log-odds fall.
const LEAST_HANDICAP: f32 = 1.15;
const PRIORITY_SLOPE: f32 = 1.1;
const WIDEST_GAP: f32 = 30.0;
/// Added to the priority of the ordinary search's winning move, and of the killer.
const ADVICE_BONUS: i32 = 600;
const KILLER_BONUS: i32 = 400;
/// Taken from that of a move that makes little, where it must threaten fours and where it need not.
const IDLE_THREAT_PENALTY: i32 = 400;
const IDLE_QUIET_PENALTY: i32 = 100;

pub struct Guesser {
    /// By the defender's last move, the attack that last beat it.
    killers: Box<[Cell; CELLS]>,
}

impl Guesser {
    pub fn new() -> Guesser {
        Guesser { killers: Box::new([Cell::NONE; CELLS]) }
    }

    pub fn note_win(&mut self, board: &Board, attack: Cell) {
        self.killers[board.recent()[0].index()] = attack;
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

    /// The `wanted` most promising legal moves that are not yet `listed`, each with its handicap.
    pub fn attacks(
        &self,
        work: &mut Workspace,
        repertoire: Repertoire,
        listed: &CellSet,
        wanted: usize,
    ) -> Vec<(Cell, f32)> {
        let (advised, board) = (searched_win(work), &mut work.board);
        let (attacker, pressure) = (board.turn(), board.pressure());
        let cells = match pressure {
            _ if board.has(!attacker, Threat::Five) => board.blocks().into_iter().collect(),
            Pressure::OpenThree => board.defences(),
            _ => *board.vacant(),
        };
        let killer = self.killers[board.recent()[0].index()];
        let penalty = if repertoire == Repertoire::Threats {
            IDLE_THREAT_PENALTY
        } else {
            IDLE_QUIET_PENALTY
        };
        let bonus = |cell: Cell| {
            ADVICE_BONUS * i32::from(Some(cell) == advised)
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
        let gap = |rank: i32| ((rank - top) as f32 / PRIORITY_SCALE as f32).min(WIDEST_GAP);
        let handicap = |rank: i32| LEAST_HANDICAP * (PRIORITY_SLOPE * gap(rank)).exp();
        ranked.into_iter().map(|(rank, cell)| (cell, handicap(rank))).collect()
    }
}

/// The move with which the ordinary search believes that it wins.
fn searched_win(work: &Workspace) -> Option<Cell> {
    let entry = work.table.get(work.board.hash())?;
    (entry.score > DECISIVE && entry.bound != Bound::AtMost).then_some(entry.best)
}
