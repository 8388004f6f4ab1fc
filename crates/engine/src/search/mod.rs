//! Alpha-beta search: the threads, and what each of them keeps.

mod cache;
mod correction;
mod guide;
mod history;
mod logarithm;
mod memory;
mod node;
mod ordering;
mod pruning;
mod root;
mod tuning;
mod vcf;

use std::sync::Arc;

pub use guide::GuideSearch;
pub use memory::SearchMemory;
pub use root::{Report, RootMove, root_moves, root_moves_except};
pub use tuning::Tuning;
pub use vcf::VcfSearch;

use crate::board::Board;
use crate::budget::{Budget, ThreadBudget};
use crate::cell::{CELLS, Cell};
use crate::network::{Estimate, Evaluator, Network};
use crate::score::{DECISIVE, MAX_ESTIMATE};
use crate::transposition::TranspositionTable;
use ordering::Candidate;

/// Depth is counted in fractions of a ply, so that forced moves can cost less than free ones.
pub const ONE_PLY: i32 = 16;
const MAX_DEPTH: u32 = 60;
const MAX_PLY: usize = 160;
/// With this few points left, nothing is pruned and the search is exact.
const EXACT_VACANCIES: usize = 12;
/// The downside or upside of an ordinary position, and of all with the classical evaluation.
const USUAL_RISK: i32 = 256;

/// The evaluation that a search uses, and the parameters tuned for it.
pub struct SearchConfig {
    pub tuning: Tuning,
    /// The network and its SIMD level, or `None` for the classical evaluation.
    pub network: Option<(Arc<Network>, fearless_simd::Level)>,
}

impl SearchConfig {
    pub fn classical(tuning: Tuning) -> SearchConfig {
        SearchConfig { tuning, network: None }
    }

    pub fn context<'a>(
        &'a self,
        table: &'a TranspositionTable,
        budget: &'a Budget<'a>,
    ) -> SearchContext<'a> {
        let network = self.network.as_ref().map(|(network, simd_level)| (&**network, *simd_level));
        SearchContext { network, ..SearchContext::new(table, &self.tuning, budget) }
    }
}

/// What all threads of a search share.
#[derive(Clone, Copy)]
pub struct SearchContext<'a> {
    pub table: &'a TranspositionTable,
    pub tuning: &'a Tuning,
    pub budget: &'a Budget<'a>,
    /// With `None`, only the classical evaluation is used.
    pub network: Option<(&'a Network, fearless_simd::Level)>,
}

impl<'a> SearchContext<'a> {
    /// A search that uses only the classical evaluation.
    pub fn new(
        table: &'a TranspositionTable,
        tuning: &'a Tuning,
        budget: &'a Budget<'a>,
    ) -> SearchContext<'a> {
        SearchContext { table, tuning, budget, network: None }
    }

    pub fn evaluator(&self, board: &Board) -> Option<Evaluator<'a>> {
        let size = board.rules().size();
        self.network.map(|(network, simd_level)| Evaluator::new(network, simd_level, size))
    }
}

/// One thread's search.
struct Searcher<'a> {
    board: Board,
    table: &'a TranspositionTable,
    tuning: &'a Tuning,
    budget: ThreadBudget<'a>,
    evaluator: Option<Evaluator<'a>>,
    memory: SearchMemory,
    /// The moves of every node on the current path, end to end.
    candidates: Vec<Candidate>,
    /// Scratch buffers for one node's move generation.
    cells: Vec<Cell>,
    priorities: Vec<i32>,
    /// The principal variation from each ply.
    pv_lines: Vec<Vec<Cell>>,
    is_exact: bool,
}

impl<'a> Searcher<'a> {
    fn new(context: SearchContext<'a>, board: &Board, kept: Option<SearchMemory>) -> Searcher<'a> {
        Searcher {
            board: board.clone(),
            table: context.table,
            tuning: context.tuning,
            budget: ThreadBudget::new(context.budget, board.nodes()),
            evaluator: context.evaluator(board),
            memory: SearchMemory::for_root(board, kept),
            candidates: Vec::new(),
            cells: Vec::new(),
            priorities: vec![0; CELLS],
            pv_lines: vec![Vec::new(); MAX_PLY + 2],
            is_exact: board.vacant_count() <= EXACT_VACANCIES,
        }
    }

    #[inline]
    fn evaluate(&mut self) -> Estimate {
        let (board, memory) = (&self.board, &mut self.memory);
        let Some(evaluator) = &mut self.evaluator else {
            return Estimate { score: board.evaluate(), downside: USUAL_RISK, upside: USUAL_RISK };
        };
        let estimate = memory.cache.estimate_or(board.hash(), || evaluator.value(board));
        let score = estimate.score + memory.corrections.get(board, self.tuning);
        Estimate { score: score.clamp(-MAX_ESTIMATE, MAX_ESTIMATE), ..estimate }
    }
}

/// Searches `moves`, and reports after each iteration. `memory` is the main thread's.
///
/// Extra threads search the same tree and help only through the table ("lazy SMP").
pub fn search(
    context: SearchContext,
    board: &Board,
    moves: Vec<RootMove>,
    memory: &mut Option<SearchMemory>,
    progress: &mut dyn FnMut(&Report),
) -> Report {
    if moves.is_empty() {
        return Report { moves, depth: 0 };
    }
    let limits = context.budget.limits();
    let mut helper_reports = vec![None; limits.threads - 1];
    let helpers = helper_reports.iter_mut().zip(1..).map(|(slot, number)| {
        let moves = moves.clone();
        Box::new(move || {
            *slot = Some(Searcher::new(context, board, None).iterative_deepening(
                moves,
                number,
                &mut |_| (),
            ))
        }) as Box<dyn FnOnce() + Send>
    });
    let mut report = Report { moves: moves.clone(), depth: 0 };
    let mut main = || {
        let mut searcher = Searcher::new(context, board, memory.take());
        report = searcher.iterative_deepening(moves.clone(), 0, progress);
        context.budget.finish();
        *memory = Some(searcher.memory);
    };
    context.budget.platform().run(&mut main, helpers.collect());
    if limits.lines > 1 {
        return report;
    }
    helper_reports.into_iter().flatten().fold(report, |best, other| {
        let (score, other_score) = (best.moves[0].score, other.moves[0].score);
        let is_better = if score.max(other_score) > DECISIVE {
            other_score > score
        } else {
            other.depth > best.depth
        };
        if is_better { other } else { best }
    })
}
