//! The history and countermove heuristics: moves that have caused cut-offs are tried sooner.

use super::{ONE_PLY, Tuning};
use crate::board::Board;
use crate::cell::{CELLS, Cell};
use crate::classical::Pressure;

const MAX_HISTORY: i32 = 4096;

/// A running vote, from `-MAX_HISTORY` to `MAX_HISTORY`, in which recent changes count most.
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub struct Tally(i16);

impl Tally {
    #[inline]
    pub fn add(&mut self, change: i32) {
        let change = change.clamp(-MAX_HISTORY / 4, MAX_HISTORY / 4);
        self.0 += (change - i32::from(self.0) * change.abs() / MAX_HISTORY) as i16;
    }

    /// From `-most` to `most`.
    #[inline]
    pub fn scaled_to(self, most: i32) -> i32 {
        (i32::from(self.0) * most) >> MAX_HISTORY.ilog2()
    }
}

pub struct History {
    /// By colour, by whether an open three had to be answered, and by cell.
    scores: Box<[[[Tally; CELLS]; 2]; 2]>,
    /// By colour and by the opponent's last move.
    countermoves: Box<[[Cell; CELLS]; 2]>,
}

impl History {
    pub fn new() -> History {
        History { scores: bytemuck::zeroed_box(), countermoves: Box::new([[Cell::NONE; CELLS]; 2]) }
    }

    /// Rewards the move that refuted the last one, at the cost of those tried before it.
    pub fn update(&mut self, board: &Board, cutoff_move: Cell, failures: &[Cell], depth: i32) {
        let color = board.turn() as usize;
        let scores = &mut self.scores[color][usize::from(board.pressure() == Pressure::OpenThree)];
        let bonus = depth * depth / ONE_PLY + 2 * depth;
        failures.iter().for_each(|cell| scores[cell.index()].add(-bonus));
        scores[cutoff_move.index()].add(bonus);
        self.countermoves[color][board.last_moves()[0].index()] = cutoff_move;
    }

    /// What to add to the priority of each move in this position.
    #[inline]
    pub fn bonuses(&self, board: &Board, tuning: &Tuning) -> impl Fn(Cell) -> i32 {
        let color = board.turn() as usize;
        let scores = &self.scores[color][usize::from(board.pressure() == Pressure::OpenThree)];
        let countermove = self.countermoves[color][board.last_moves()[0].index()];
        move |cell| {
            scores[cell.index()].scaled_to(tuning.history_weight)
                + i32::from(cell == countermove) * tuning.counter_bonus
        }
    }
}
