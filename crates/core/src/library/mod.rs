//! A person's library of games: how a game is named, where it came from, and why it is not saved.

mod bests;
mod filter;
mod listed;
mod owner;
mod words;

use std::fmt;
use std::num::ParseIntError;
use std::path::PathBuf;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use bests::Bests;
pub use filter::{BadFilter, Column, Day, Filter, Order, ResultFilter, SearchText, fold};
pub use listed::Listed;
pub use owner::{Owner, digest};

/// The number of a game in the library. It is never given to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct GameId(#[ts(type = "number")] pub i64);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<GameId, ParseIntError> {
        text.parse().map(GameId)
    }
}

/// Why games are not being saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Unsaved {
    /// `--no-save`.
    TurnedOff,
    ReadOnly,
    DiskFull,
    /// Another program is holding the file.
    Locked,
    Damaged,
    /// The file is from a later wuziqi.
    Newer,
    /// A visitor has stored as much as the server allows.
    OverQuota,
    /// All visitors together have.
    ServerFull,
    /// The browser gives the offline app no storage.
    Refused,
    Failed,
}

impl Unsaved {
    /// Whether the cause is one of the server's limits, and no fault.
    pub fn is_limit(self) -> bool {
        matches!(self, Unsaved::OverQuota | Unsaved::ServerFull)
    }
}

/// How a game came into the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// At a table on this machine.
    Played,
    /// In a room.
    Online,
    Imported,
    /// From the analysis board.
    Study,
}

impl Origin {
    pub const ALL: [Origin; 4] = [Origin::Played, Origin::Online, Origin::Imported, Origin::Study];

    pub fn name(self) -> &'static str {
        match self {
            Origin::Played => "played",
            Origin::Online => "online",
            Origin::Imported => "imported",
            Origin::Study => "study",
        }
    }
}

/// What came of a damaged file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rescue {
    /// Where it is now, untouched.
    pub damaged: PathBuf,
    pub rescued: usize,
    /// The games that are known to have been there, and could not be read.
    pub lost: usize,
}
