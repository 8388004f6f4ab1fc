//! The solver, which answers only with proof.
//!
//! Several methods take turns, with more nodes each round, since none is best everywhere and
//! nobody knows beforehand which side is winning.

mod advice;
mod cache;
#[cfg(feature = "internals")]
pub mod checker;
pub mod checkpoint;
mod endgame;
mod graph;
mod heuristics;
mod progress;
mod proof;
mod proof_search;
mod proof_table;
mod simulation;
mod steps;
#[cfg(test)]
mod tests;
mod vcf;
mod zone;

use std::ops::RangeInclusive;
use std::sync::Arc;

use wuziqi_rules::Move;

use crate::board::Board;
use crate::budget::ThreadBudget;
use crate::cell::{Cell, CellSet};
use crate::network::Evaluator;
use crate::pattern::Threat;
use crate::score::DECISIVE;
use crate::search::{GuideSearch, SearchContext, SearchMemory};
use crate::{Mode, Verdict};
use cache::ResultCache;
pub use checkpoint::CheckpointError;
use endgame::EndgameSearch;
use graph::AttackMoves;
pub use progress::SolveProgress;
pub use proof::{Proof, stubbornness};
use proof_search::{Goal, ProofSearch};
pub use proof_table::ProofTable;
use steps::StepCache;
use vcf::VcfScope;

const FIRST_ROUND_NODES: u64 = 4_000;
const MAX_ROUND_NODES: u64 = 500_000;
/// Each method's nodes in a round, in sixteenths of the round's.
const MAIN_SHARE: u64 = 48;
const THREATS_SHARE: u64 = 16;
const FOURS_SHARE: u64 = 1;
const GUIDE_SHARE: u64 = 4;
const ENDGAME_SHARE: u64 = 256;
/// The guide search's nodes before the first round, and in all. Its iterations cannot pause, and
/// would come to hold up the other methods.
const GUIDE_NODES: RangeInclusive<u64> = 6_000..=20_000_000;
/// The score at which the solver turns to proving the other side's win.
const CLEAR_LEAD: i32 = 100;
/// Wins by fours are searched in order of length up to this many, so that a short win is found
/// first.
const SHORT_FOURS: u32 = 16;

/// The state that all of the solver's methods share.
pub struct Workspace<'a> {
    board: Board,
    budget: ThreadBudget<'a>,
    /// The alpha-beta search, used only for cost estimates and move ordering.
    context: SearchContext<'a>,
    search_memory: Option<SearchMemory>,
    evaluator: Option<Evaluator<'a>>,
    proofs: &'a ProofTable,
    steps: StepCache,
    /// Positions that have no win by fours.
    no_vcf: ResultCache,
    /// The node count at which the running method must pause.
    pause_at: u64,
}

impl Workspace<'_> {
    #[inline]
    fn must_pause(&mut self) -> bool {
        self.budget.check(self.board.nodes()) || self.board.nodes() >= self.pause_at
    }

    fn allow(&mut self, nodes: u64) -> &mut Self {
        self.pause_at = self.board.nodes().saturating_add(nodes);
        self
    }
}

pub type Reporter<'a> = &'a mut dyn FnMut(&SolveProgress);

/// What has been proven.
pub enum ProvenResult {
    Win(Arc<Proof>),
    /// The proofs against each move, and against any other.
    Loss(Vec<(Cell, Arc<Proof>)>, Option<Arc<Proof>>),
    Exact(Verdict, Vec<Move>),
}

impl ProvenResult {
    /// The verdict and the line that shows it.
    pub fn describe(&self, board: &mut Board) -> (Verdict, Vec<Move>) {
        match self {
            ProvenResult::Win(proof) => (Verdict::Win, proof.line(board)),
            ProvenResult::Loss(replies, otherwise) => {
                (Verdict::Loss, proof::longest_defence(board, replies, otherwise.as_deref()))
            }
            ProvenResult::Exact(verdict, line) => (*verdict, line.clone()),
        }
    }
}

/// One thread's solver.
pub struct Solver<'a> {
    work: Workspace<'a>,
    memory: usize,
    /// Whether the side to move may end the game in a draw by passing too.
    can_draw_by_pass: bool,
    /// Whether a complete search has found that the mode has no win for the side to move.
    pub is_exhausted: bool,
}

impl<'a> Solver<'a> {
    pub fn new(
        context: SearchContext<'a>,
        proofs: &'a ProofTable,
        board: Board,
        memory: usize,
        can_draw_by_pass: bool,
    ) -> Solver<'a> {
        let budget = ThreadBudget::new(context.budget, board.nodes());
        let work = Workspace {
            evaluator: context.evaluator(&board),
            proofs,
            board,
            budget,
            context,
            search_memory: None,
            steps: StepCache::new(memory / 8),
            no_vcf: ResultCache::new(memory / 4),
            pause_at: u64::MAX,
        };
        Solver { work, memory, can_draw_by_pass, is_exhausted: false }
    }

    /// `progress` is called after each round.
    pub fn solve(&mut self, mode: Mode, progress: Reporter) -> Option<ProvenResult> {
        match self.work.proofs.result(mode) {
            // A position's key does not say whether the last move was a pass.
            Some(ProvenResult::Loss(..)) if self.can_draw_by_pass => {}
            Some(result) => return Some(result),
            None => {}
        }
        let short_win =
            (1..=SHORT_FOURS).find_map(|fours| self.work.win_by_fours(VcfScope::Linked(fours)));
        let result = short_win.map(ProvenResult::Win).or_else(|| match mode {
            Mode::Fours => self.solve_by_fours(),
            Mode::Threats => self.solve_by_threats(progress),
            Mode::Any => self.solve_by_any_means(progress),
        });
        self.work.budget.report(self.work.board.nodes());
        result
    }

    fn progress(&self, search: &ProofSearch) -> SolveProgress<'a> {
        let defences = search.refuted_defences(&self.work);
        SolveProgress { budget: self.work.context.budget, proofs: self.work.proofs, defences }
    }

    fn solve_by_fours(&mut self) -> Option<ProvenResult> {
        let work = &mut self.work;
        if let Some(proof) = work.win_by_fours(VcfScope::Complete) {
            return Some(ProvenResult::Win(proof));
        }
        self.is_exhausted = !work.budget.is_spent();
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
        Some(ProvenResult::Loss(replies, otherwise))
    }

    fn solve_by_threats(&mut self, progress: Reporter) -> Option<ProvenResult> {
        // Ruling a win out needs every node, so the graphs get more memory.
        self.memory += self.memory / 2;
        let mut win = ProofSearch::new(self, Goal::Win, AttackMoves::Threats, VcfScope::QUICK);
        let mut loss = ProofSearch::new(self, Goal::Loss, AttackMoves::Threats, VcfScope::QUICK);
        let mut is_thorough = false;
        for nodes in rounds() {
            if let Some(result) = win
                .resume(self.work.allow(2 * nodes))
                .or_else(|| loss.resume(self.work.allow(nodes)))
            {
                return Some(result);
            }
            // Only a search that misses no threat can show that there is no win.
            if win.is_refuted && !std::mem::replace(&mut is_thorough, true) {
                win = ProofSearch::new(self, Goal::Win, AttackMoves::Threats, VcfScope::Complete);
            }
            self.is_exhausted = win.is_refuted;
            progress(&self.progress(if win.is_refuted { &loss } else { &win }));
            if self.work.budget.is_spent() || (win.is_over() && loss.is_over()) {
                break;
            }
        }
        None
    }

    fn solve_by_any_means(&mut self, progress: Reporter) -> Option<ProvenResult> {
        let new_search = |solver: &Solver, goal, attack_moves| {
            ProofSearch::new(solver, goal, attack_moves, VcfScope::QUICK)
        };
        let mut by_threats = new_search(self, Goal::Win, AttackMoves::Threats);
        let mut main = new_search(self, Goal::Win, AttackMoves::QuietMoves);
        let mut endgame = EndgameSearch::new(&self.work.board, self.memory);
        let (mut guide, mut was_decided) =
            (GuideSearch::new(self.work.context, &self.work.board), false);
        let mut guide_nodes = *GUIDE_NODES.start();
        for nodes in rounds() {
            let share = |sixteenths| nodes * sixteenths / 16;
            let is_guided = !was_decided && !guide.is_over() && GUIDE_NODES.contains(&guide_nodes);
            if is_guided {
                guide_nodes += share(GUIDE_SHARE);
                let score = guide.deepen_to(guide_nodes);
                let goal = if score < 0 && !self.can_draw_by_pass { Goal::Loss } else { Goal::Win };
                was_decided = score.abs() > DECISIVE;
                // Restart once the guide search sees a win or loss: its moves save more than the
                // work that is lost.
                if was_decided || (goal != main.goal && score.abs() > CLEAR_LEAD) {
                    main = new_search(self, goal, AttackMoves::QuietMoves);
                }
            }
            // The classical evaluation is quicker, and misses other wins than the network does.
            let evaluator = self.work.evaluator.take();
            let result = by_threats.resume(self.work.allow(share(THREATS_SHARE)));
            self.work.evaluator = evaluator;
            let result = result
                .or_else(|| main.resume(self.work.allow(share(MAIN_SHARE))))
                .or_else(|| {
                    let work = self.work.allow(share(FOURS_SHARE));
                    work.win_by_fours(VcfScope::Complete).map(ProvenResult::Win)
                })
                .or_else(|| self.solve_endgame(endgame.as_mut()?, share(ENDGAME_SHARE)));
            let is_stuck =
                endgame.is_none() && !is_guided && main.is_over() && by_threats.is_over();
            if result.is_some() || self.work.budget.is_spent() || is_stuck {
                return result;
            }
            progress(&self.progress(&main));
        }
        None
    }

    fn solve_endgame(&mut self, endgame: &mut EndgameSearch, nodes: u64) -> Option<ProvenResult> {
        let mover = self.work.board.turn();
        let work = self.work.allow(nodes);
        if endgame.can_force(work, mover)? {
            return Some(ProvenResult::Exact(
                Verdict::Win,
                endgame.winning_line(work.allow(u64::MAX), mover)?,
            ));
        }
        self.is_exhausted = true;
        let saving_move = if self.can_draw_by_pass {
            Some(Move::Pass)
        } else {
            endgame.find_move(work, !mover)?
        };
        Some(match saving_move {
            Some(saving_move) => ProvenResult::Exact(Verdict::Draw, vec![saving_move]),
            None => ProvenResult::Exact(
                Verdict::Loss,
                endgame.winning_line(work.allow(u64::MAX), !mover)?,
            ),
        })
    }
}

/// The nodes of each round.
fn rounds() -> impl Iterator<Item = u64> {
    std::iter::successors(Some(FIRST_ROUND_NODES), |nodes| {
        Some(MAX_ROUND_NODES.min(nodes + nodes / 2))
    })
}
