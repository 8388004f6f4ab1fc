//! What a view and a drill say to each other. A drill is one position to work on against the
//! engine, which judges each move: a puzzle, "Try again" or "Why not here?".

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use ts_rs::TS;
use wuziqi_rules::{Color, Point};

use super::DrillReport;
use crate::board::{Forbidden, GameResult, Grid, NearWin, Stone};
use crate::play::Refusal;
use crate::review::Goal;
use crate::text::Text;

/// Something that a learner does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum DrillCommand {
    Place {
        #[serde(with = "As::<DisplayFromStr>")]
        #[ts(type = "string")]
        point: Point,
    },
    /// Takes back your last move and the answer to it.
    Undo,
    /// A nudge at first, and the point when asked again.
    Hint,
    /// Goes back to where nothing was spoilt yet, and shows the answer.
    Solution,
    /// Goes back to the start.
    Retry,
}

/// What is known about the learner's last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    /// There has been none.
    Untried,
    /// It wins against every defence.
    Proven,
    /// It loses against every defence.
    Refuted,
    /// Neither side can force a win after it.
    Drawn,
    /// It leaves the opponent no win by threats.
    Holds,
    /// Nothing was proven, so it is not wrong.
    Unproven,
}

/// A drill at one moment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct DrillSnapshot {
    pub goal: Goal,
    #[serde(with = "As::<DisplayFromStr>")]
    #[ts(type = "'black' | 'white'")]
    pub learner: Color,
    pub grid: Grid,
    /// Only those placed in the drill have numbers.
    pub stones: Vec<Stone>,
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    #[ts(type = "string | null")]
    pub last: Option<Point>,
    pub forbidden: Vec<Forbidden>,
    pub near_win: Option<NearWin>,
    pub result: Option<GameResult>,
    pub standing: Standing,
    pub solved: bool,
    pub thinking: bool,
    /// Play that is shown and not made, numbered from 1: a refutation, a threat or the solution.
    pub line: Vec<Stone>,
    /// The points that a hint or the solution names.
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    #[ts(type = "string[]")]
    pub hints: Vec<Point>,
    /// The stones of each line that the words speak of.
    #[serde(with = "As::<Vec<Vec<DisplayFromStr>>>")]
    #[ts(type = "string[][]")]
    pub lit: Vec<Vec<Point>>,
    pub actions: DrillActions,
}

/// The commands that make sense now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct DrillActions {
    pub place: bool,
    pub undo: bool,
    pub hint: bool,
    pub solution: bool,
    pub retry: bool,
}

/// A message from a drill's socket.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum DrillMessage {
    /// Sent on connecting and after each change.
    Drill {
        snapshot: Box<DrillSnapshot>,
        headline: String,
        remark: String,
        /// Only for a puzzle.
        score: Option<PuzzleScore>,
    },
    /// A command changed nothing.
    Refused { refusal: Refusal, reason: String },
}

impl DrillMessage {
    pub fn of(report: DrillReport, score: Option<PuzzleScore>, text: Text) -> DrillMessage {
        let (headline, remark) = (text.drill_headline(&report), text.drill_remark(&report));
        DrillMessage::Drill { snapshot: Box::new(report.snapshot), headline, remark, score }
    }

    pub fn refused(refusal: Refusal, text: Text) -> DrillMessage {
        DrillMessage::Refused { reason: text.refusal(&refusal), refusal }
    }
}

/// The learner's progress, in their language.
#[derive(Serialize, TS)]
pub struct PuzzleScore {
    pub grade: String,
    /// The way to the next grade, from 0 to 4.
    pub steps: u8,
    pub rating: String,
    pub tally: String,
    /// The puzzle's themes and rating, once the attempt is settled.
    pub about: String,
    /// That this puzzle comes back, or that progress is not being saved.
    pub note: String,
}
