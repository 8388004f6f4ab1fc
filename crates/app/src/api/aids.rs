//! What helps a learner in a game against the computer.

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use ts_rs::TS;
use wuziqi_engine::Level;
use wuziqi_rules::{Color, Point};

use crate::coach::shapes::Threat;

/// An open three or a four that stands on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct StandingThreat {
    #[serde(with = "As::<DisplayFromStr>")]
    #[ts(type = "'black' | 'white'")]
    pub color: Color,
    pub threat: Threat,
}

/// Why a hint is good. All that speaks of forced play has been proven by the solver.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum HintReason {
    /// It ends the game.
    Wins,
    /// It wins against every defence, and makes this threat if it is not a quiet move.
    ForcesWin {
        threat: Option<Threat>,
    },
    Blocks {
        threat: Threat,
    },
    /// The opponent wins by force, whatever is played.
    Lost,
    /// The opponent would win by fours, or by threats, from this point on, and after the hint cannot.
    Prevents {
        #[serde(with = "As::<DisplayFromStr>")]
        #[ts(type = "string")]
        point: Point,
    },
    Makes {
        threat: Threat,
    },
    /// Neither side can force a win, and the hint keeps it so.
    HoldsDraw,
    /// It takes the point on which the opponent could make this threat.
    Denies {
        threat: Threat,
    },
    /// After it, this threat can be made on a point.
    Prepares {
        #[serde(with = "As::<DisplayFromStr>")]
        #[ts(type = "string")]
        point: Point,
        threat: Threat,
    },
    /// The search likes it best, for no reason that has a name.
    Estimate,
}

/// Another level to try, after a run of wins or losses against one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Suggestion {
    #[serde(with = "As::<DisplayFromStr>")]
    #[ts(type = "string")]
    pub level: Level,
    /// Whether the run was of wins.
    pub is_harder: bool,
    /// How many games it had.
    pub run: u32,
}
