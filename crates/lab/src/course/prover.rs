//! Finds the answer of a position of the course, if the solver can settle it.

use wuziqi_core::learn::{Exercise, Task};
use wuziqi_core::puzzles::Kind;
use wuziqi_core::threats::{after_pass, made_by};
use wuziqi_engine::{Engine, Limits, Mode, Native, Score, Solution, Verdict};
use wuziqi_rules::{Game, Move};

const MEMORY: usize = 1 << 20;
const NODES: u64 = 40_000;
/// A win from five stones needs quiet moves.
const OPENING_NODES: u64 = 1_500_000;
const OPENING_MEMORY: usize = 32 << 20;
const FAIR_CHANCE: f64 = 0.3;
const MOST_DEFENCES: usize = 10;

pub struct Prover(Engine);

impl Prover {
    pub fn new() -> Prover {
        Prover(Engine::new(Native))
    }

    pub fn exercise(&mut self, game: Game, task: Task) -> Option<Exercise> {
        self.0.set_memory(MEMORY);
        let answer = match task {
            Task::Solve(Kind::Fours) => self.win(&game, Mode::Fours)?,
            Task::Solve(Kind::Threats) => self.win_by_threats(&game)?,
            Task::Solve(Kind::Defence) => self.defences(&game)?,
            Task::FindFouls => game.forbidden_points().into_iter().map(|it| it.0.into()).collect(),
            Task::ThirdStone => return None,
            Task::TakeColor(color) => {
                self.0.set_memory(OPENING_MEMORY);
                let solution =
                    self.0.solve(&game, Mode::Any, &Limits::new().nodes(OPENING_NODES)).ok()?;
                let wanted = if color == game.turn() { Verdict::Win } else { Verdict::Loss };
                (solution.verdict() == wanted).then(|| solution.line().to_vec())?
            }
        };
        Some(Exercise { game, task, answer })
    }

    /// Whether a win has to be taken now. If a pass kept it, any move would solve the exercise.
    pub fn is_sharp(&mut self, exercise: &Exercise) -> bool {
        let mut chance_after_pass = || {
            let limits = Limits::new().nodes(NODES / 10);
            let analysis = self.0.analyze(&after_pass(&exercise.game)?, &limits, |_| ()).ok()?;
            Some(analysis.lines()[0].score().chance())
        };
        !matches!(exercise.task, Task::Solve(Kind::Fours | Kind::Threats))
            || chance_after_pass() >= Some(FAIR_CHANCE)
    }

    /// The opponent's win by fours, if the side to move passed.
    pub fn threat(&mut self, game: &Game) -> Option<Vec<Move>> {
        self.win(&after_pass(game)?, Mode::Fours)
    }

    /// Only if fours alone do not win, and the search finds nothing shorter.
    fn win_by_threats(&mut self, game: &Game) -> Option<Vec<Move>> {
        self.solve(game, Mode::Fours).filter(Solution::is_exhausted)?;
        let line = self.win(game, Mode::Threats)?;
        let analysis = self.0.analyze(game, &Limits::new().nodes(NODES / 4), |_| ()).ok()?;
        let score = analysis.lines()[0].score();
        (!matches!(score, Score::WinIn(moves) if (moves as usize) < line.len())).then_some(line)
    }

    /// The moves that leave no win by threats, if all the others but fours are proven to lose.
    fn defences(&mut self, game: &Game) -> Option<Vec<Move>> {
        self.threat(game)?;
        self.solve(game, Mode::Threats).filter(|it| it.is_exhausted() && it.line().is_empty())?;
        let mut holds = Vec::new();
        for point in game.board().vacant_points().filter(|&point| game.foul(point).is_none()) {
            let mut next = game.clone();
            next.play(point.into()).ok()?;
            let is_four = || made_by(game, game.turn(), point).is_some_and(|it| it.kind.has_four());
            if self.win(&next, Mode::Fours).is_some() || is_four() {
                continue;
            }
            match self.solve(&next, Mode::Threats)? {
                solution if solution.verdict() == Verdict::Win => {}
                solution if solution.is_exhausted() && holds.len() < MOST_DEFENCES => {
                    holds.push(point.into())
                }
                _ => return None,
            }
        }
        (!holds.is_empty()).then_some(holds)
    }

    fn win(&mut self, game: &Game, mode: Mode) -> Option<Vec<Move>> {
        self.solve(game, mode)
            .filter(|it| it.verdict() == Verdict::Win)
            .map(|it| it.line().to_vec())
    }

    fn solve(&mut self, game: &Game, mode: Mode) -> Option<Solution> {
        self.0.solve(game, mode, &Limits::new().nodes(NODES)).ok()
    }
}
