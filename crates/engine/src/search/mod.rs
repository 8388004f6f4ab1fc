//! Alpha-beta search: the threads, and what each of them keeps.

mod advisor;
mod fours;
mod judgement;
mod node;
mod ordering;
mod root;
mod selectivity;
mod tuning;

pub use advisor::Advisor;
pub use fours::FourSearch;
pub use judgement::Judgement;
pub use root::{Report, RootMove, root_moves};
pub use tuning::Tuning;

use crate::board::Board;
use crate::budget::{Budget, Meter};
use crate::cell::{CELLS, Cell};
use crate::network::{Evaluator, Network};
use crate::score::DECISIVE;
use crate::table::Table;
use ordering::{Candidate, History};

/// Depth is counted in fractions of a ply, so that forced moves can cost less than free ones.
pub const PLY: i32 = 16;
const MAX_DEPTH: u32 = 60;
const MAX_HEIGHT: usize = 160;
/// With this few points left, nothing is pruned and the search is exact.
const EXACT_VACANCIES: usize = 12;

/// What all threads of a search share.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub table: &'a Table,
    pub tuning: &'a Tuning,
    pub budget: &'a Budget<'a>,
    /// With none, the fitted tables judge alone.
    pub network: Option<(&'a Network, fearless_simd::Level)>,
}

impl<'a> Job<'a> {
    /// A search by the fitted tables.
    pub fn new(table: &'a Table, tuning: &'a Tuning, budget: &'a Budget<'a>) -> Job<'a> {
        Job { table, tuning, budget, network: None }
    }
}

/// One thread's search.
struct Searcher<'a> {
    board: Board,
    table: &'a Table,
    tuning: &'a Tuning,
    meter: Meter<'a>,
    evaluator: Option<Evaluator<'a>>,
    history: History,
    /// The moves of every node on the current path, end to end.
    candidates: Vec<Candidate>,
    /// Room for one node's cells and their priorities, on their way to being candidates.
    cells: Vec<Cell>,
    priorities: Vec<i32>,
    /// For each height above the root, the best line found from there.
    lines: Vec<Vec<Cell>>,
    is_exact: bool,
}

impl<'a> Searcher<'a> {
    fn new(job: Job<'a>, board: &Board) -> Searcher<'a> {
        Searcher {
            board: board.clone(),
            table: job.table,
            tuning: job.tuning,
            meter: Meter::new(job.budget, board.placed()),
            evaluator: job
                .network
                .map(|(network, vectors)| Evaluator::new(network, vectors, board.rules().size())),
            history: History::new(),
            candidates: Vec::new(),
            cells: Vec::new(),
            priorities: vec![0; CELLS],
            lines: vec![Vec::new(); MAX_HEIGHT + 2],
            is_exact: board.vacant_count() <= EXACT_VACANCIES,
        }
    }

    #[inline]
    fn evaluate(&mut self) -> i32 {
        match &mut self.evaluator {
            Some(evaluator) => evaluator.score(&self.board),
            None => self.board.evaluate(),
        }
    }
}

/// Searches `moves`, and reports after each iteration.
///
/// Extra threads search the same tree and help only through the table ("lazy SMP").
pub fn search(
    job: Job,
    board: &Board,
    moves: Vec<RootMove>,
    progress: &mut dyn FnMut(&Report),
) -> Report {
    if moves.is_empty() {
        return Report { moves, depth: 0 };
    }
    let limits = job.budget.limits();
    let mut helper_reports = vec![None; limits.threads - 1];
    let helpers = helper_reports.iter_mut().zip(1..).map(|(slot, number)| {
        let moves = moves.clone();
        Box::new(move || *slot = Some(Searcher::new(job, board).deepen(moves, number, &mut |_| ())))
            as Box<dyn FnOnce() + Send>
    });
    let mut report = Report { moves: moves.clone(), depth: 0 };
    let mut main = || {
        report = Searcher::new(job, board).deepen(moves.clone(), 0, progress);
        job.budget.finish();
    };
    job.budget.platform().run(&mut main, helpers.collect());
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
