//! One thread's network evaluator, which uses the best SIMD instructions that the machine has.

use fearless_simd::{Level, Simd, dispatch};
use wuziqi_rules::Size;

use super::Network;
use super::accumulator::Accumulator;
use super::heads::{self, Estimate, Hidden, LineWeights, PolicyHead};
use crate::board::Board;
use crate::cell::Cell;

pub struct Evaluator<'a> {
    network: &'a Network,
    line_weights: Box<LineWeights>,
    simd_level: Level,
    pub(super) accumulator: Accumulator,
    /// The first layer's output for the last position, cached because the policy head often needs
    /// it next.
    first: Option<(u64, Hidden)>,
}

impl<'a> Evaluator<'a> {
    /// An evaluator follows one board as moves are made and undone.
    pub fn new(network: &'a Network, simd_level: Level, size: Size) -> Evaluator<'a> {
        let accumulator = Accumulator::new(size);
        let line_weights = heads::line_weights(network);
        Evaluator { network, line_weights, simd_level, accumulator, first: None }
    }

    #[inline]
    pub fn value(&mut self, board: &Board) -> Estimate {
        dispatch!(self.simd_level, simd => self.compute_value(simd, board))
    }

    /// Gives the priority of a move on each of these vacant cells.
    #[inline]
    pub fn policy(&mut self, board: &Board, cells: &[Cell], priorities: &mut [i32]) {
        dispatch!(self.simd_level, simd => self.compute_policy(simd, board, cells, priorities));
    }

    #[inline(always)]
    fn compute_value<S: Simd>(&mut self, simd: S, board: &Board) -> Estimate {
        let first = self.first_layer(simd, board);
        heads::value_head(simd, self.network, &first, board)
    }

    #[inline(always)]
    fn compute_policy<S: Simd>(
        &mut self,
        simd: S,
        board: &Board,
        cells: &[Cell],
        priorities: &mut [i32],
    ) {
        let first = self.first_layer(simd, board);
        self.accumulator.update_lines(simd);
        let weights = (self.network, &*self.line_weights);
        let head = PolicyHead::new(simd, weights, &self.accumulator, &first, board);
        for (priority, &cell) in priorities.iter_mut().zip(cells) {
            *priority = head.priority(cell);
        }
    }

    #[inline(always)]
    fn first_layer<S: Simd>(&mut self, simd: S, board: &Board) -> Hidden {
        if let Some((hash, first)) = self.first
            && hash == board.hash()
        {
            return first;
        }
        self.accumulator.update(simd, self.network, board);
        let first = heads::first_layer(simd, self.network, &self.accumulator, board);
        self.first = Some((board.hash(), first));
        first
    }
}

/// The priorities of moves on these vacant cells: the network's, or with none the classical ones.
#[inline]
pub fn priorities_of(
    evaluator: Option<&mut Evaluator>,
    board: &Board,
    cells: &[Cell],
    priorities: &mut [i32],
) {
    if let Some(evaluator) = evaluator {
        return evaluator.policy(board, cells, priorities);
    }
    let pressure = board.pressure();
    for (priority, &cell) in priorities.iter_mut().zip(cells) {
        *priority = board.priority(pressure, cell);
    }
}
