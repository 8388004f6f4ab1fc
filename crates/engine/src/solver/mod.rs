//! The solver, which answers only with proof.
//!
//! Several methods take turns, with more nodes each round, since none is best everywhere and
//! nobody knows beforehand which side is winning.

mod attempt;
#[cfg(feature = "internals")]
pub mod checker;
mod exact;
mod fours;
mod graph;
mod guess;
mod memo;
mod proof;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use wuziqi_rules::Move;

use crate::board::Board;
use crate::budget::Meter;
use crate::cell::{Cell, CellSet};
use crate::pattern::Threat;
use crate::score::DECISIVE;
use crate::search::{Advisor, Job};
use crate::table::Table;
use crate::{Mode, Verdict};
use attempt::{Attempt, Goal};
use exact::Exact;
use fours::Breadth;
use graph::Repertoire;
use memo::Memo;
use proof::Proof;

const FIRST_ROUND_NODES: u64 = 4_000;
/// The ordinary search's nodes in all rounds so far, and the exact search's in one, as multiples
/// of the round's.
const ADVISOR_SHARE: u64 = 3;
const EXACT_SHARE: u64 = 8;
/// The score at which the solver turns to proving the other side's win.
const CLEAR_LEAD: i32 = 100;
/// The longest run of fours that is looked for by length, to find a short win before a long one.
const SHORT_FOURS: u32 = 16;

/// What every method works with.
pub struct Workspace<'a> {
    board: Board,
    meter: Meter<'a>,
    /// The ordinary search's table, for advice.
    table: &'a Table,
    /// Positions that have no win by fours.
    no_fours: Memo,
    /// The node count at which the method now running must give way.
    turn_ends: u64,
}

impl Workspace<'_> {
    #[inline]
    fn must_pause(&mut self) -> bool {
        self.meter.check(self.board.placed()) || self.board.placed() >= self.turn_ends
    }

    fn allow(&mut self, nodes: u64) -> &mut Self {
        self.turn_ends = self.board.placed().saturating_add(nodes);
        self
    }
}

/// What has been proven.
pub enum Finding {
    Win(Rc<Proof>),
    /// The proofs against each move, and against any other.
    Loss(Vec<(Cell, Rc<Proof>)>, Option<Rc<Proof>>),
    Exact(Verdict, Vec<Move>),
}

pub struct Solver<'a> {
    work: Workspace<'a>,
    job: Job<'a>,
    memory: usize,
    /// Whether the side to move may end the game in a draw by passing too.
    can_draw_by_pass: bool,
    /// Whether a complete search has found that the mode has no win for the side to move.
    pub is_exhausted: bool,
}

impl<'a> Solver<'a> {
    pub fn new(job: Job<'a>, board: Board, memory: usize, can_draw_by_pass: bool) -> Solver<'a> {
        let meter = Meter::new(job.budget, board.placed());
        let work = Workspace {
            board,
            meter,
            table: job.table,
            no_fours: Memo::new(memory / 2),
            turn_ends: u64::MAX,
        };
        Solver { work, job, memory, can_draw_by_pass, is_exhausted: false }
    }

    pub fn solve(&mut self, mode: Mode) -> Option<Finding> {
        let short_win =
            (1..=SHORT_FOURS).find_map(|fours| self.work.win_by_fours(Breadth::Linked(fours)));
        let finding = short_win.map(Finding::Win).or_else(|| match mode {
            Mode::Fours => self.solve_by_fours(),
            Mode::Threats => self.solve_by_threats(),
            Mode::Any => self.solve_by_any_means(),
        });
        self.work.meter.report(self.work.board.placed());
        finding
    }

    /// The verdict and the line that shows it.
    pub fn describe(&mut self, finding: &Finding) -> (Verdict, Vec<Move>) {
        let board = &mut self.work.board;
        match finding {
            Finding::Win(proof) => (Verdict::Win, proof.line(board)),
            Finding::Loss(replies, otherwise) => {
                (Verdict::Loss, proof::stubborn_line(board, replies, otherwise.as_deref()))
            }
            Finding::Exact(verdict, line) => (*verdict, line.clone()),
        }
    }

    fn solve_by_fours(&mut self) -> Option<Finding> {
        let work = &mut self.work;
        if let Some(proof) = work.win_by_fours(Breadth::Complete) {
            return Some(Finding::Win(proof));
        }
        self.is_exhausted = !work.meter.is_spent();
        if self.can_draw_by_pass {
            return None;
        }
        let (mut replies, mut otherwise) = (Vec::new(), None);
        let cells: CellSet = if work.board.has(!work.board.turn(), Threat::Five) {
            work.board.blocks().into_iter().collect()
        } else {
            work.board.pass();
            otherwise = work.any_win_by_fours();
            let zone = otherwise.as_ref().map(|proof| proof.zone(&mut work.board));
            work.board.undo();
            zone?
        };
        for cell in cells.iter() {
            if work.board.allows(cell) {
                work.board.place(cell);
                let proof = work.any_win_by_fours();
                work.board.undo();
                replies.push((cell, proof?));
            }
        }
        Some(Finding::Loss(replies, otherwise))
    }

    fn solve_by_threats(&mut self) -> Option<Finding> {
        let mut win = Attempt::new(self, Goal::Win, Repertoire::Threats, Breadth::QUICK);
        let mut loss = Attempt::new(self, Goal::Loss, Repertoire::Threats, Breadth::QUICK);
        let mut is_thorough = false;
        for nodes in rounds() {
            if let Some(finding) =
                win.go_on(self.work.allow(2 * nodes)).or_else(|| loss.go_on(self.work.allow(nodes)))
            {
                return Some(finding);
            }
            // Only a search that misses no threat can show that there is no win.
            if win.is_refuted && !std::mem::replace(&mut is_thorough, true) {
                win = Attempt::new(self, Goal::Win, Repertoire::Threats, Breadth::Complete);
            }
            self.is_exhausted = win.is_refuted;
            if self.work.meter.is_spent() || (win.is_over() && loss.is_over()) {
                break;
            }
        }
        None
    }

    fn solve_by_any_means(&mut self) -> Option<Finding> {
        let attempt = |solver: &Solver, goal, repertoire| {
            Attempt::new(solver, goal, repertoire, Breadth::QUICK)
        };
        let mut by_threats = attempt(self, Goal::Win, Repertoire::Threats);
        let mut main = attempt(self, Goal::Win, Repertoire::QuietMoves);
        let mut exact = Exact::new(&self.work.board, self.memory);
        let (mut advisor, mut was_decided) = (Advisor::new(self.job, &self.work.board), false);
        for nodes in rounds() {
            if !was_decided {
                let score = advisor.think(ADVISOR_SHARE * nodes);
                let goal = if score < 0 && !self.can_draw_by_pass { Goal::Loss } else { Goal::Win };
                was_decided = score.abs() > DECISIVE;
                // Once the search sees the end, its advice is worth more than the work done so far.
                if was_decided || (goal != main.goal && score.abs() > CLEAR_LEAD) {
                    main = attempt(self, goal, Repertoire::QuietMoves);
                }
            }
            let threat_nodes = if main.goal == Goal::Win { nodes / 2 } else { nodes / 16 };
            let main_nodes = if was_decided { 3 * nodes } else { nodes / 4 };
            let finding = by_threats
                .go_on(self.work.allow(threat_nodes))
                .or_else(|| main.go_on(self.work.allow(main_nodes)))
                .or_else(|| {
                    self.work.allow(nodes / 8).win_by_fours(Breadth::Complete).map(Finding::Win)
                })
                .or_else(|| self.solve_exactly(exact.as_mut()?, EXACT_SHARE * nodes));
            let is_stuck = exact.is_none() && was_decided && main.is_over() && by_threats.is_over();
            if finding.is_some() || self.work.meter.is_spent() || is_stuck {
                return finding;
            }
        }
        None
    }

    fn solve_exactly(&mut self, exact: &mut Exact, nodes: u64) -> Option<Finding> {
        let mover = self.work.board.turn();
        let work = self.work.allow(nodes);
        if exact.can_force(work, mover)? {
            return Some(Finding::Exact(
                Verdict::Win,
                exact.winning_line(work.allow(u64::MAX), mover)?,
            ));
        }
        self.is_exhausted = true;
        let saving_move =
            if self.can_draw_by_pass { Some(Move::Pass) } else { exact.find_move(work, !mover)? };
        Some(match saving_move {
            Some(saving_move) => Finding::Exact(Verdict::Draw, vec![saving_move]),
            None => {
                Finding::Exact(Verdict::Loss, exact.winning_line(work.allow(u64::MAX), !mover)?)
            }
        })
    }
}

/// The nodes of each round.
fn rounds() -> impl Iterator<Item = u64> {
    std::iter::successors(Some(FIRST_ROUND_NODES), |nodes| nodes.checked_add(nodes / 2))
        .take_while(|nodes| *nodes < 1 << 56)
}
