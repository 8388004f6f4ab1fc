//! The engine's work on a position of the analysis board, as data.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use ts_rs::TS;
use wuziqi_engine::{Defence, DefenceMap, Engine, Limits, Mode, Solution, Verdict};
use wuziqi_rules::{Game, Move, Point, Rule};

use super::{Advice, BestLine, Evaluation, RuledOut};
use crate::board::GameText;
use crate::review::{Proof, Value};

/// The first iterations follow each other too fast to be read.
const FIRST_REPORT: Duration = Duration::from_millis(60);
/// A map is drawn afresh after so many points, or once few are left.
const POINTS_A_REPORT: usize = 16;
/// With this few points left the solver finds exact values, and a map uses them.
const EXACT_POINTS: usize = 16;
/// The work on one position of a book, about a third of a second: a proof, and else the best move.
const SURVEY_PROOF_NODES: u64 = 150_000;
const SURVEY_NODES: u64 = 150_000;
/// A larger proof is found again as it is walked.
const MOST_STRATEGY_BYTES: usize = 1 << 20;

/// How the engine works on an analysis board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct EngineSettings {
    pub lines: usize,
    pub threads: usize,
    /// In megabytes.
    pub hash: usize,
    /// For one position; null for no limit.
    pub seconds: Option<u32>,
    /// The name of another engine, or nothing.
    pub engine: String,
}

impl EngineSettings {
    pub const MOST_LINES: usize = 10;
    pub const USUAL_HASH: usize = 16;

    /// The nearest settings that ask for no more threads and memory than these.
    pub fn within(self, threads: usize, hash: usize) -> EngineSettings {
        EngineSettings {
            lines: self.lines.clamp(1, EngineSettings::MOST_LINES),
            threads: self.threads.clamp(1, threads),
            hash: self.hash.clamp(EngineSettings::USUAL_HASH, hash),
            ..self
        }
    }

    pub fn time(&self) -> Option<Duration> {
        self.seconds.map(|seconds| Duration::from_secs(seconds.max(1).into()))
    }
}

impl Default for EngineSettings {
    fn default() -> EngineSettings {
        let hash = EngineSettings::USUAL_HASH;
        EngineSettings { lines: 3, threads: 1, hash, seconds: Some(60), engine: String::new() }
    }
}

/// Work on a game that is not over.
#[derive(Clone, Serialize, Deserialize)]
pub struct EvaluationTask {
    #[serde(with = "As::<GameText>")]
    pub game: Game,
    pub work: Work,
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
    /// In megabytes.
    pub hash: usize,
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    pub excluded: Vec<Point>,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Work {
    Advise {
        lines: usize,
        threads: usize,
    },
    Solve {
        is_threats_only: bool,
    },
    /// Fills in the defence map. If every move loses, that is a proof. `line` is a losing move
    /// and its refutation, if one is at hand.
    Defend {
        known: Evaluation,
        #[serde(with = "As::<Vec<DisplayFromStr>>")]
        line: Vec<Move>,
    },
    /// The most even move or two, as advice.
    Balance {
        is_pair: bool,
    },
    /// One position of a book.
    Survey,
}

impl EvaluationTask {
    /// With no limit, the usual memory and every move allowed.
    pub fn new(game: Game, work: Work) -> EvaluationTask {
        let hash = EngineSettings::USUAL_HASH;
        EvaluationTask { game, work, time: None, nodes: None, hash, excluded: Vec::new() }
    }

    /// `report` is told of what is found on the way.
    pub fn run(
        self,
        engine: &mut Engine,
        limits: Limits,
        report: &mut dyn FnMut(Evaluation),
    ) -> Evaluation {
        let limits = self.time.into_iter().fold(limits, Limits::time);
        let limits = self.nodes.into_iter().fold(limits, Limits::nodes).exclude(self.excluded);
        let game = &self.game;
        match self.work {
            Work::Advise { lines, threads } => {
                advise(engine, game, &limits.lines(lines).threads(threads), report)
            }
            Work::Solve { is_threats_only: true } => solve(engine, game, Mode::Threats, &limits),
            Work::Solve { .. } => solve(engine, game, Mode::Any, &limits),
            Work::Defend { known, line } => {
                let mut map = known.defence_map(game);
                let mut found = defend(engine, game, &mut map, &limits, report);
                found.proof = loss_by(engine, game, &map, line, &limits.nodes(SURVEY_PROOF_NODES));
                found
            }
            Work::Balance { is_pair } => {
                let even = engine.balance(game, is_pair, 0, &limits).ok().flatten();
                let lines = even.iter().map(|line| BestLine::of(line, 0, false)).collect();
                Evaluation::of_advice(Advice { lines })
            }
            Work::Survey => {
                let mut found =
                    solve(engine, game, Mode::Threats, &limits.clone().nodes(SURVEY_PROOF_NODES));
                if found.proof.is_none() {
                    found.merge(advise(engine, game, &limits.nodes(SURVEY_NODES), &mut drop));
                }
                Evaluation { is_surveyed: true, ..found }
            }
        }
    }
}

fn advise(
    engine: &mut Engine,
    game: &Game,
    limits: &Limits,
    report: &mut dyn FnMut(Evaluation),
) -> Evaluation {
    let last = engine.analyze(game, limits, |analysis| {
        if analysis.elapsed() >= FIRST_REPORT {
            report(Evaluation::of_advice(Advice::of(analysis)));
        }
    });
    last.map(|last| Evaluation::of_advice(Advice::of(&last))).unwrap_or_default()
}

fn solve(engine: &mut Engine, game: &Game, mode: Mode, limits: &Limits) -> Evaluation {
    let Ok(solution) = engine.solve(game, mode, limits) else { return Evaluation::default() };
    let ruled_out = match solution.is_exhausted() {
        true if mode == Mode::Any => RuledOut::Any,
        true => RuledOut::Threats,
        false => RuledOut::Nothing,
    };
    let strategy = solution.strategy().filter(|it| it.to_string().len() <= MOST_STRATEGY_BYTES);
    Evaluation {
        proof: Proof::of(&solution),
        strategy: strategy.cloned(),
        ruled_out,
        ..Evaluation::default()
    }
}

fn defend(
    engine: &mut Engine,
    game: &Game,
    map: &mut DefenceMap,
    limits: &Limits,
    report: &mut dyn FnMut(Evaluation),
) -> Evaluation {
    let mode = if map.points().len() <= EXACT_POINTS { Mode::Any } else { Mode::Threats };
    let mut reported = map.points().len();
    let _ = engine.defend(game, mode, map, limits, |map| {
        let left = map.points().iter().filter(|it| it.1 == Defence::Unknown).count();
        if left < 4 * POINTS_A_REPORT || left + POINTS_A_REPORT <= reported {
            reported = left;
            report(Evaluation::of_map(map));
        }
    });
    Evaluation::of_map(map)
}

/// The loss that a map shows if every point loses, and in renju a pass does too.
fn loss_by(
    engine: &mut Engine,
    game: &Game,
    map: &DefenceMap,
    line: Vec<Move>,
    limits: &Limits,
) -> Option<Proof> {
    let lengths = map.points().iter().map(|&(point, defence)| match defence {
        Defence::Loses(moves) => Some((moves, point)),
        _ => None,
    });
    let (longest, point) = lengths.collect::<Option<Vec<_>>>()?.into_iter().max()?;
    let mut refutation = |played: Move| {
        let mut after = game.clone();
        after.play(played).ok()?;
        let is_win = |it: &Solution| it.verdict() == Verdict::Win;
        let win = engine.solve(&after, Mode::Any, limits).ok().filter(is_win)?;
        Some([&[played], win.line()].concat())
    };
    if game.rules().rule() == Rule::Renju && game.check(Move::Pass).is_ok() {
        refutation(Move::Pass)?;
    }
    let longer = (line.len() < longest as usize).then(|| refutation(point.into())).flatten();
    Some(Proof { value: Value::Loss, line: longer.or(Some(line).filter(|it| !it.is_empty()))? })
}
