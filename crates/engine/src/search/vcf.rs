//! The quiescence search: every leaf looks for a victory by continuous fours (VCF).
//!
//! It follows only fours that build on the one before, so it misses some wins; those that it
//! finds are real.

use super::Tuning;
use crate::board::Board;
use crate::budget::ThreadBudget;
use crate::cell::Cell;
use crate::pattern::Threat;
use crate::score::win_at;

pub struct VcfSearch<'a, 'shared> {
    board: &'a mut Board,
    budget: &'a mut ThreadBudget<'shared>,
    tuning: &'a Tuning,
}

impl<'a, 'shared> VcfSearch<'a, 'shared> {
    #[inline]
    pub fn new(
        board: &'a mut Board,
        budget: &'a mut ThreadBudget<'shared>,
        tuning: &'a Tuning,
    ) -> Self {
        VcfSearch { board, budget, tuning }
    }

    /// The score and first move of a win by fours. Neither side may have a four on the board.
    #[inline]
    pub fn win(&mut self) -> Option<(i32, Cell)> {
        self.attack(Cell::NONE, self.tuning.leaf_fours)
    }

    fn attack(&mut self, previous: Cell, fours_left: i32) -> Option<(i32, Cell)> {
        let (board, attacker) = (&self.board, self.board.turn());
        if let Some(cell) = board.find(attacker, Threat::OpenFour) {
            return Some((win_at(board.stone_count() + 3), cell));
        }
        if fours_left <= 0 {
            return None;
        }
        let mut fours = board.linked_fours(previous);
        if self.tuning.skips_dead_ends {
            fours.retain(|&mut four| board.four_leads_on(four));
        }
        fours.into_iter().find_map(|cell| Some((self.try_four(cell, fours_left)?, cell)))
    }

    /// The score of the win that a four starts, against its best answer.
    fn try_four(&mut self, four: Cell, fours_left: i32) -> Option<i32> {
        if !self.board.allows(four) || self.budget.check(self.board.nodes()) {
            return None;
        }
        self.board.place(four);
        let unanswered = win_at(self.board.stone_count() + 2);
        let score = self.board.blocks().into_iter().try_fold(unanswered, |worst, block| {
            self.board.place(block);
            let score = self.continue_after_block(four, fours_left - 1);
            self.board.undo();
            Some(worst.min(score?))
        });
        self.board.undo();
        score
    }

    fn continue_after_block(&mut self, four: Cell, fours_left: i32) -> Option<i32> {
        let attacker = self.board.turn();
        if !self.board.has(!attacker, Threat::Five) {
            return self.attack(four, fours_left).map(|(score, _)| score);
        }
        // The block made a four of its own, so the attack goes on only if the answer is a four too.
        let answer = self
            .board
            .blocks()
            .into_iter()
            .find(|&cell| self.board.combo(attacker, cell).is_forcing())?;
        self.try_four(answer, fours_left)
    }
}
