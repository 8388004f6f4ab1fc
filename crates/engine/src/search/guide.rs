//! A resumable alpha-beta search that guides the solver by filling the transposition table.

use super::{MAX_DEPTH, ONE_PLY, RootMove, SearchContext, Searcher, root_moves};
use crate::board::Board;
use crate::score::{DECISIVE, DRAW, is_decisive};
use crate::transposition::{Bound, Entry};

pub struct GuideSearch<'a> {
    searcher: Searcher<'a>,
    moves: Vec<RootMove>,
    depth: i32,
}

impl<'a> GuideSearch<'a> {
    pub fn new(context: SearchContext<'a>, board: &Board) -> GuideSearch<'a> {
        let mut searcher = Searcher::new(context, board, None);
        GuideSearch { moves: root_moves(&mut searcher.board, 1), searcher, depth: 0 }
    }

    pub fn is_over(&self) -> bool {
        self.moves.is_empty() || self.depth >= MAX_DEPTH as i32 * ONE_PLY
    }

    /// Deepens the search until its nodes reach `total` or it sees the end; returns the score.
    pub fn deepen_to(&mut self, total: u64) -> i32 {
        let searcher = &mut self.searcher;
        while let Some(best) = self.moves.first() {
            let (score, cell) = (best.score, best.line[0]);
            if searcher.board.nodes() >= total
                || is_decisive(score)
                || searcher.budget.is_spent()
                || self.depth >= MAX_DEPTH as i32 * ONE_PLY
            {
                searcher.budget.report(searcher.board.nodes());
                // Only a win guides the solver, and a mere estimate would replace a deeper one.
                if score > DECISIVE {
                    let entry = Entry { best: cell, score, depth: self.depth, bound: Bound::Lower };
                    searcher.table.store(searcher.board.hash(), entry);
                }
                return score;
            }
            self.depth += ONE_PLY;
            searcher.aspiration_search(&mut self.moves, self.depth);
        }
        DRAW
    }
}
