//! Proving wins by continuous fours (VCF).

use std::sync::Arc;

use super::Workspace;
use super::proof::Proof;
use crate::cell::Cell;
use crate::classical::Pressure;
use crate::pattern::Threat;

/// A quick search tries this many fours in a row, enough for nearly all that arise in play.
const QUICK_FOURS: u32 = 10;

/// Which fours are tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum VcfScope {
    /// Only promising ones that build on the one before, and at most this many in a row.
    Linked(u32),
    /// All of them: failure means that there is no such win.
    Complete,
}

impl VcfScope {
    pub const QUICK: VcfScope = VcfScope::Linked(QUICK_FOURS);
}

impl Workspace<'_> {
    /// A win by fours for the side to move. Once the budget is spent, `None` does not rule one out.
    pub fn win_by_fours(&mut self, scope: VcfScope) -> Option<Arc<Proof>> {
        self.fours_after(Cell::NONE, scope)
    }

    /// The complete search, after a quick one whose wins are shorter and so have smaller zones.
    pub fn any_win_by_fours(&mut self) -> Option<Arc<Proof>> {
        self.win_by_fours(VcfScope::QUICK).or_else(|| self.win_by_fours(VcfScope::Complete))
    }

    fn fours_after(&mut self, previous: Cell, scope: VcfScope) -> Option<Arc<Proof>> {
        let attacker = self.board.turn();
        if let Some(five) = self.board.find(attacker, Threat::Five) {
            return Some(self.steps.immediate(five));
        }
        if self.board.has(!attacker, Threat::Five) {
            let mut answers = self.board.blocks();
            answers.retain(|cell| self.board.combo(attacker, *cell).is_forcing());
            return answers.into_iter().find_map(|four| self.prove_four(four, scope));
        }
        if let Some(open_four) = self.board.find(attacker, Threat::OpenFour) {
            return Some(self.steps.immediate(open_four));
        }
        match scope {
            VcfScope::Linked(0) => None,
            VcfScope::Linked(left) => {
                let fours = self.board.linked_fours(previous);
                fours.into_iter().find_map(|four| self.prove_four(four, VcfScope::Linked(left - 1)))
            }
            VcfScope::Complete => self.try_every_four(previous),
        }
    }

    fn try_every_four(&mut self, previous: Cell) -> Option<Arc<Proof>> {
        let board = &self.board;
        if board.forcing(board.turn()).is_empty() || self.no_vcf.get(board.hash()).is_some() {
            return None;
        }
        let mut fours: Vec<Cell> = board.forcing(board.turn()).iter().collect();
        fours.sort_by_cached_key(|&cell| {
            (!cell.is_in_line_with(previous, board.reach()), -board.priority(Pressure::Free, cell))
        });
        let proof = fours.into_iter().find_map(|four| self.prove_four(four, VcfScope::Complete));
        if proof.is_none() && !self.must_pause() {
            self.no_vcf.put(self.board.hash(), false);
        }
        proof
    }

    fn prove_four(&mut self, four: Cell, scope: VcfScope) -> Option<Arc<Proof>> {
        // A quick search never pauses, because it is short and its callers need its answer.
        if !self.board.allows(four)
            || self.budget.check(self.board.nodes())
            || (scope == VcfScope::Complete && self.must_pause())
        {
            return None;
        }
        self.board.place(four);
        let (blocks, relies_on_foul) = (self.board.blocks(), self.board.block_is_foul());
        let answer = |block| {
            self.board.place(block);
            let proof = self.fours_after(four, scope);
            self.board.undo();
            Some((block, proof?))
        };
        let replies: Option<Vec<_>> = blocks.into_iter().map(answer).collect();
        self.board.undo();
        Some(self.steps.step(four, replies?, None, relies_on_foul))
    }
}
