//! One slice of a review's engine work, short enough to share a thread with games in progress.

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use wuziqi_engine::{Engine, Limits, Mode, Score};
use wuziqi_rules::{Game, Move};

use super::notes::{Defences, Estimate, HOPELESS, PositionNotes};
use super::{Proof, Value};
use crate::board::GameText;

/// The solver searches this many nodes in the time that the network's search takes for one.
const SOLVER_PACE: u64 = 2;
/// The work of the search and of the solver in each look at a position, in units.
pub const LOOKS: [(u64, u64); 4] = [(1, 2), (4, 6), (12, 8), (0, 26)];
/// Where the search sees an even game, the solver gets only this share of its nodes.
const EVEN_GAME_SHARE: u64 = 8;
const EVEN_GAME: std::ops::Range<f64> = 0.25..0.75;
/// The solver can find exact values with this few points left, however even the game.
const EXACT_VACANCIES: usize = 25;

/// How many of the best defences are ranked. If they all hold, there was no "last defence".
const RANKED_DEFENCES: usize = 5;
/// The units for ranking defences, for refuting one, and for a slice of refutations.
const RANKING: u64 = 5;
const REFUTATION: u64 = 3;
const SWEEP: u64 = 10;
/// So many starts of the solver count as a unit, however few nodes they take.
const SOLVER_STARTS: u64 = 50;
const MOST_SLICES: usize = 6;

/// Work on one position.
#[derive(Serialize, Deserialize)]
pub struct ReviewTask {
    pub(super) ply: usize,
    pub(super) work: Work,
    #[serde(with = "As::<GameText>")]
    pub(super) game: Game,
    pub(super) finding: PositionNotes,
    /// The search's nodes in a unit of work.
    pub(super) unit: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Work {
    /// The next of the [`LOOKS`].
    Look,
    /// Seeks the defences, other than this move, which loses.
    Defend(#[serde(with = "As::<DisplayFromStr>")] Move),
}

/// A position's finding after a task.
#[derive(Serialize, Deserialize)]
pub struct TaskResult {
    pub(super) ply: usize,
    pub(super) finding: PositionNotes,
    pub(super) nodes: u64,
}

impl ReviewTask {
    /// Does the work. `limits` gives the caller's own for each search: its stop handle and its time.
    pub fn run(self, engine: &mut Engine, limits: &dyn Fn() -> Limits) -> TaskResult {
        let ReviewTask { ply, work, game, mut finding, unit } = self;
        let mut worker = Worker { engine, limits, game, unit, nodes: 0 };
        match work {
            Work::Look => worker.look(&mut finding),
            Work::Defend(played) => worker.defend(&mut finding, played),
        }
        TaskResult { ply, finding, nodes: worker.nodes }
    }
}

struct Worker<'a> {
    engine: &'a mut Engine,
    limits: &'a dyn Fn() -> Limits,
    game: Game,
    unit: u64,
    nodes: u64,
}

impl Worker<'_> {
    fn look(&mut self, finding: &mut PositionNotes) {
        let (search, solver) = LOOKS[finding.looks];
        finding.looks += 1;
        if search > 0 {
            let nodes_before = self.nodes;
            let found = self.search(search, 1).into_iter().next();
            // A search that was cut short knows less than the one before it.
            let is_deeper = 2 * (self.nodes - nodes_before) >= search * self.unit;
            if let Some((estimate, score)) = found
                && (is_deeper || finding.estimate.is_none() || !matches!(score, Score::Estimate(_)))
            {
                finding.estimate = Some(estimate);
            }
        }
        let is_even = finding.estimate.as_ref().is_some_and(|it| EVEN_GAME.contains(&it.chance))
            && self.game.board().vacant_points().count() > EXACT_VACANCIES;
        let share = if is_even { EVEN_GAME_SHARE } else { 1 };
        finding.proof = self.solve(solver * self.unit / share);
    }

    fn defend(&mut self, finding: &mut PositionNotes, played: Move) {
        let mut defences = match finding.defences.take() {
            Some(defences) => self.sweep(defences),
            None => self.rank(played),
        };
        defences.slices += 1;
        let is_futile = defences.holds.is_empty() || defences.holds.len() >= RANKED_DEFENCES;
        if defences.has_doubt || is_futile || defences.slices >= MOST_SLICES {
            defences.has_doubt |= !std::mem::take(&mut defences.untried).is_empty();
        }
        finding.defences = Some(defences);
    }

    /// Tries the moves that the search likes best.
    fn rank(&mut self, played: Move) -> Defences {
        let moves = self.game.board().vacant_points().map(Move::from).chain([Move::Pass]);
        let untried = moves.filter(|&other| other != played && self.game.check(other).is_ok());
        let mut defences = Defences { untried: untried.collect(), ..Defences::default() };
        for (estimate, score) in self.search(RANKING, RANKED_DEFENCES + 1) {
            let defence = estimate.line[0];
            if defence == played {
                continue;
            }
            defences.untried.retain(|&other| other != defence);
            match self.value_of(defence) {
                Some(Value::Loss) => {}
                None if matches!(score, Score::LossIn(_)) || estimate.chance <= HOPELESS => {
                    defences.has_doubt = true;
                }
                _ => defences.holds.push(estimate),
            }
        }
        defences
    }

    /// Refutes other moves, until one withstands that or the slice is over.
    fn sweep(&mut self, mut defences: Defences) -> Defences {
        while self.nodes < SWEEP * self.unit
            && !defences.has_doubt
            && let Some(defence) = defences.untried.pop()
        {
            defences.has_doubt = self.value_of(defence) != Some(Value::Loss);
        }
        defences
    }

    /// What is proven of a move, for its player.
    fn value_of(&mut self, tried: Move) -> Option<Value> {
        self.game.play(tried).ok()?;
        let proof =
            PositionNotes::new(&self.game).proof.or_else(|| self.solve(REFUTATION * self.unit));
        self.game.undo();
        Some(!proof?.value)
    }

    fn search(&mut self, units: u64, lines: usize) -> Vec<(Estimate, Score)> {
        let limits = (self.limits)().nodes(units * self.unit).lines(lines);
        let Ok(analysis) = self.engine.analyze(&self.game, &limits, |_| ()) else { return vec![] };
        self.nodes += analysis.nodes();
        analysis.lines().iter().map(|line| (Estimate::of(line), line.score())).collect()
    }

    fn solve(&mut self, nodes: u64) -> Option<Proof> {
        let limits = (self.limits)().nodes(SOLVER_PACE * nodes);
        let solution = self.engine.solve(&self.game, Mode::Any, &limits).ok()?;
        self.nodes += solution.nodes() / SOLVER_PACE + self.unit / SOLVER_STARTS;
        Proof::of(&solution)
    }
}
