//! A search that runs a little at a time, to fill the table for the solver.

use super::{Job, MAX_DEPTH, PLY, RootMove, Searcher, root_moves};
use crate::board::Board;
use crate::score::{DRAW, is_decisive};
use crate::table::{Bound, Entry};

pub struct Advisor<'a> {
    searcher: Searcher<'a>,
    moves: Vec<RootMove>,
    depth: i32,
}

impl<'a> Advisor<'a> {
    pub fn new(job: Job<'a>, board: &Board) -> Advisor<'a> {
        let mut searcher = Searcher::new(job, board);
        Advisor { moves: root_moves(&mut searcher.board, 1), searcher, depth: 0 }
    }

    /// Deepens the search until its nodes reach `total` or it sees the end; returns the score.
    pub fn think(&mut self, total: u64) -> i32 {
        let searcher = &mut self.searcher;
        while let Some(best) = self.moves.first() {
            let (score, cell) = (best.score, best.line[0]);
            if searcher.board.placed() >= total
                || is_decisive(score)
                || searcher.meter.is_spent()
                || self.depth >= MAX_DEPTH as i32 * PLY
            {
                searcher.meter.report(searcher.board.placed());
                searcher.table.put(
                    searcher.board.hash(),
                    Entry { best: cell, score, depth: 0, bound: Bound::Exact },
                );
                return score;
            }
            self.depth += PLY;
            searcher.search_line(&mut self.moves, self.depth);
        }
        DRAW
    }
}
