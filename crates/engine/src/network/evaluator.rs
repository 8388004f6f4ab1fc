//! One thread's use of the network, with the best vector instructions that the machine has.

use fearless_simd::{Level, Simd, dispatch};
use wuziqi_rules::Size;

use super::Network;
use super::accumulator::Accumulator;
use super::heads::{self, Hidden, LineWeights, Policy};
use crate::board::Board;
use crate::cell::Cell;

/// Each iteration of a search meets most positions of the one before.
const REMEMBERED: usize = 1 << 15;

pub struct Evaluator<'a> {
    network: &'a Network,
    line_weights: Box<LineWeights>,
    vectors: Level,
    pub(super) accumulator: Accumulator,
    /// The first layer of the last position, which its policy is likely to want next.
    first: Option<(u64, Hidden)>,
    /// Scores, each with the high bits of its position's key.
    scores: Box<[(u16, i16); REMEMBERED]>,
}

impl<'a> Evaluator<'a> {
    /// It serves one board, as moves are made and taken back.
    pub fn new(network: &'a Network, vectors: Level, size: Size) -> Evaluator<'a> {
        let (accumulator, scores) = (Accumulator::new(size), bytemuck::zeroed_box());
        let line_weights = heads::line_weights(network);
        Evaluator { network, line_weights, vectors, accumulator, first: None, scores }
    }

    /// The position's score for the side to move.
    #[inline]
    pub fn score(&mut self, board: &Board) -> i32 {
        let (slot, check) = (board.hash() as usize % REMEMBERED, (board.hash() >> 48) as u16 | 1);
        if self.scores[slot].0 != check {
            let score = dispatch!(self.vectors, simd => self.compute_score(simd, board));
            self.scores[slot] = (check, score as i16);
        }
        self.scores[slot].1.into()
    }

    /// Gives the priority of a move on each of these vacant cells.
    #[inline]
    pub fn prioritize(&mut self, board: &Board, cells: &[Cell], priorities: &mut [i32]) {
        dispatch!(self.vectors, simd => self.compute_priorities(simd, board, cells, priorities));
    }

    #[inline(always)]
    fn compute_score<S: Simd>(&mut self, simd: S, board: &Board) -> i32 {
        let first = self.first_layer(simd, board);
        heads::score(simd, self.network, &first, board)
    }

    #[inline(always)]
    fn compute_priorities<S: Simd>(
        &mut self,
        simd: S,
        board: &Board,
        cells: &[Cell],
        priorities: &mut [i32],
    ) {
        let first = self.first_layer(simd, board);
        self.accumulator.update_lines(simd);
        let weights = (self.network, &*self.line_weights);
        let policy = Policy::new(simd, weights, &self.accumulator, &first, board);
        for (priority, &cell) in priorities.iter_mut().zip(cells) {
            *priority = policy.priority(cell);
        }
    }

    #[inline(always)]
    fn first_layer<S: Simd>(&mut self, simd: S, board: &Board) -> Hidden {
        if let Some((hash, first)) = self.first
            && hash == board.hash()
        {
            return first;
        }
        self.accumulator.follow(simd, self.network, board);
        let first = heads::first_layer(simd, self.network, &self.accumulator, board);
        self.first = Some((board.hash(), first));
        first
    }
}
