//! Proving wins by continuous fours (VCF).

use std::rc::Rc;

use super::Workspace;
use super::proof::Proof;
use crate::cell::Cell;
use crate::pattern::Threat;
use crate::weights::Pressure;

/// A quick search tries this many fours in a row, enough for nearly all that arise in play.
const QUICK_FOURS: u32 = 10;

/// Which fours are tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breadth {
    /// Only promising ones that build on the one before, and at most this many in a row.
    Linked(u32),
    /// All of them: failure means that there is no such win.
    Complete,
}

impl Breadth {
    pub const QUICK: Breadth = Breadth::Linked(QUICK_FOURS);
}

impl Workspace<'_> {
    /// A win by fours for the side to move. `None` means nothing once the budget is spent.
    pub fn win_by_fours(&mut self, breadth: Breadth) -> Option<Rc<Proof>> {
        self.fours_after(Cell::NONE, breadth)
    }

    /// The complete search, after a quick one whose wins are shorter and so have smaller zones.
    pub fn any_win_by_fours(&mut self) -> Option<Rc<Proof>> {
        self.win_by_fours(Breadth::QUICK).or_else(|| self.win_by_fours(Breadth::Complete))
    }

    fn fours_after(&mut self, previous: Cell, breadth: Breadth) -> Option<Rc<Proof>> {
        let attacker = self.board.turn();
        if let Some(five) = self.board.find(attacker, Threat::Five) {
            return Some(Proof::outright(five));
        }
        if self.board.has(!attacker, Threat::Five) {
            let mut answers = self.board.blocks();
            answers.retain(|cell| self.board.blend(attacker, *cell).is_forcing());
            return answers.into_iter().find_map(|four| self.prove_four(four, breadth));
        }
        if let Some(open_four) = self.board.find(attacker, Threat::OpenFour) {
            return Some(Proof::outright(open_four));
        }
        match breadth {
            Breadth::Linked(0) => None,
            Breadth::Linked(left) => {
                let fours = self.board.linked_fours(previous);
                fours.into_iter().find_map(|four| self.prove_four(four, Breadth::Linked(left - 1)))
            }
            Breadth::Complete => self.try_every_four(previous),
        }
    }

    fn try_every_four(&mut self, previous: Cell) -> Option<Rc<Proof>> {
        let board = &self.board;
        if board.forcing(board.turn()).is_empty() || self.no_fours.get(board.hash()).is_some() {
            return None;
        }
        let mut fours: Vec<Cell> = board.forcing(board.turn()).iter().collect();
        fours.sort_by_cached_key(|&cell| {
            (!cell.is_in_line_with(previous, board.reach()), -board.priority(Pressure::Free, cell))
        });
        let proof = fours.into_iter().find_map(|four| self.prove_four(four, Breadth::Complete));
        if proof.is_none() && !self.must_pause() {
            self.no_fours.put(self.board.hash(), false);
        }
        proof
    }

    fn prove_four(&mut self, four: Cell, breadth: Breadth) -> Option<Rc<Proof>> {
        // A quick search is short, and its callers count on its answer.
        if !self.board.allows(four)
            || self.meter.check(self.board.placed())
            || (breadth == Breadth::Complete && self.must_pause())
        {
            return None;
        }
        self.board.place(four);
        let (blocks, relies_on_foul) = (self.board.blocks(), self.board.block_is_foul());
        let answer = |block| {
            self.board.place(block);
            let proof = self.fours_after(four, breadth);
            self.board.undo();
            Some((block, proof?))
        };
        let replies: Option<Vec<_>> = blocks.into_iter().map(answer).collect();
        self.board.undo();
        Some(Proof::new(four, replies?, None, relies_on_foul))
    }
}
