//! The engine's opinion of the position on an analysis board, and its words.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use wuziqi_engine::{Analysis, Engine, Limits, Line, Mode, Score};
use wuziqi_rules::{Game, Move};

use super::StudyMessage;
use super::messages::{AdvisedLine, WinVerdict, alternate};
use crate::board::{BoardStyle, GameText};
use crate::review::{Proof, Value};
use crate::text::Text;
use crate::{key, tr};

const BEST_MOVES: usize = 3;
/// The first iterations follow each other too fast to be read.
const FIRST_REPORT: Duration = Duration::from_millis(60);
const SOLVER_TIME: Duration = Duration::from_secs(4);

/// A search for the best moves of a game that is not over.
#[derive(Serialize, Deserialize)]
pub struct AdviceTask {
    #[serde(with = "As::<GameText>")]
    pub game: Game,
    pub time: Duration,
}

/// A search for a forced win in a game that is not over.
#[derive(Serialize, Deserialize)]
pub struct WinTask {
    #[serde(with = "As::<GameText>")]
    pub game: Game,
    pub is_threats_only: bool,
    /// A limit in place of the usual time.
    pub nodes: Option<u64>,
}

/// The best moves so far.
#[derive(Clone, Serialize, Deserialize)]
pub struct Advice {
    lines: Vec<BestLine>,
    depth: u32,
    /// Whether the search sees the end of every line.
    is_decided: bool,
    /// Whether the search has ended.
    pub is_final: bool,
}

#[derive(Clone, Serialize, Deserialize)]
struct BestLine {
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    moves: Vec<Move>,
    chance: f64,
    /// Whether the side to move wins, and after how many moves of both.
    end: Option<(bool, u32)>,
}

/// The answer to "is there a forced win?", for the side to move.
#[derive(Clone, Serialize, Deserialize)]
pub enum WinSearch {
    /// A win, a loss or a draw.
    Proven(Proof),
    /// There is no forced win of any kind.
    NoWin,
    /// There is none by continuous threats. One with a quiet move was not ruled out.
    NoThreats,
    /// The budget ran out first.
    Unknown,
}

impl AdviceTask {
    /// Returns the time that is left.
    pub fn run(
        self,
        engine: &mut Engine,
        limits: Limits,
        report: &mut dyn FnMut(Advice),
    ) -> Option<Duration> {
        let last =
            engine.analyze(&self.game, &limits.time(self.time).lines(BEST_MOVES), |analysis| {
                if analysis.elapsed() >= FIRST_REPORT {
                    report(Advice::of(analysis));
                }
            });
        let last = last.ok()?;
        report(Advice::of(&last));
        self.time.checked_sub(last.elapsed())
    }
}

impl WinTask {
    pub fn run(self, engine: &mut Engine, limits: Limits) -> WinSearch {
        let (mode, if_exhausted) = match self.is_threats_only {
            true => (Mode::Threats, WinSearch::NoThreats),
            false => (Mode::Any, WinSearch::NoWin),
        };
        let limits = match self.nodes {
            Some(nodes) => limits.nodes(nodes),
            None => limits.time(SOLVER_TIME),
        };
        match engine.solve(&self.game, mode, &limits) {
            Ok(solution) if let Some(proof) = Proof::of(&solution) => WinSearch::Proven(proof),
            Ok(solution) if solution.is_exhausted() => if_exhausted,
            _ => WinSearch::Unknown,
        }
    }
}

impl Advice {
    fn of(analysis: &Analysis) -> Advice {
        let best = |line: &Line| BestLine {
            moves: line.moves().to_vec(),
            chance: line.score().chance(),
            end: match line.score() {
                Score::WinIn(moves) => Some((true, moves)),
                Score::LossIn(moves) => Some((false, moves)),
                _ => None,
            },
        };
        Advice {
            lines: analysis.lines().iter().map(best).collect(),
            depth: analysis.depth(),
            is_decided: analysis.lines().iter().all(|it| !matches!(it.score(), Score::Estimate(_))),
            is_final: false,
        }
    }

    /// With the transposition table's help, a later slice may see the end at a lower depth.
    pub fn is_deeper_than(&self, other: &Advice) -> bool {
        (self.is_decided, self.depth) > (other.is_decided, other.depth)
    }
}

pub fn advice_message(
    &Advice { ref lines, depth, is_final, .. }: &Advice,
    game: &Game,
    text: Text,
) -> StudyMessage {
    let outlook = |(wins, moves): (bool, u32)| match wins {
        true => tr!(text, "study-wins-in", moves = moves.div_ceil(2)),
        false => tr!(text, "study-loses-in", moves = moves.div_ceil(2)),
    };
    let describe = |line: &BestLine| AdvisedLine {
        moves: alternate(game.turn(), line.moves.iter().copied()),
        chance: line.chance,
        outlook: line.end.map(outlook),
    };
    let color = text.color(game.turn(), BoardStyle::of(game.rules()));
    StudyMessage::Advice {
        lines: lines.iter().map(describe).collect(),
        depth,
        is_final,
        summary: tr!(text, "study-chances", color = color, depth = depth),
    }
}

pub fn finding_message(finding: &WinSearch, game: &Game, text: Text) -> StudyMessage {
    let (verdict, key, line): (_, _, &[Move]) = match finding {
        WinSearch::Proven(proof) => match proof.value {
            Value::Win => (WinVerdict::Win, key!("study-found-win"), &proof.line),
            Value::Loss => (WinVerdict::Loss, key!("study-found-loss"), &proof.line),
            Value::Draw => (WinVerdict::Draw, key!("study-found-draw"), &proof.line),
        },
        WinSearch::NoWin => (WinVerdict::NoWin, key!("study-found-no-win"), &[]),
        WinSearch::NoThreats => (WinVerdict::NoThreats, key!("study-found-no-threats"), &[]),
        WinSearch::Unknown => (WinVerdict::Unknown, key!("study-found-nothing"), &[]),
    };
    let [color, other] = [game.turn(), !game.turn()]
        .map(|color| text.color(color, BoardStyle::of(game.rules())).into());
    let mut words = text.with(key, [("color", color), ("other", other)]);
    if line.contains(&Move::Pass) {
        words = format!(
            "{words} {}",
            tr!(text, "review-line", moves = text.line(game, line).join(" "))
        );
    }
    StudyMessage::Finding { verdict, line: alternate(game.turn(), line.iter().copied()), words }
}
