//! How a game stands with the library.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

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
    Failed,
}

impl Unsaved {
    /// Whether the cause is one of the server's limits, and no fault.
    pub fn is_limit(self) -> bool {
        matches!(self, Unsaved::OverQuota | Unsaved::ServerFull)
    }
}
