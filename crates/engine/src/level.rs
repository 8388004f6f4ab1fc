//! Playing strengths.

use std::fmt;
use std::str::FromStr;

/// A playing strength. Level 0 moves at random, and level 10 is the whole engine with 2 seconds
/// a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// Level 0.
    pub const MIN: Level = Level(0);
    /// Level 10.
    pub const MAX: Level = Level(10);

    /// The level with this number.
    pub fn new(number: u8) -> Result<Level, LevelError> {
        if number <= Level::MAX.0 {
            Ok(Level(number))
        } else {
            Err(LevelError { text: number.to_string() })
        }
    }

    /// The number, from 0 to 10.
    pub const fn number(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Level, LevelError> {
        let level = text.parse().ok().and_then(|number| Level::new(number).ok());
        level.ok_or_else(|| LevelError { text: text.to_owned() })
    }
}

/// A level that does not exist.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a level: choose a number from 0 to 10")]
pub struct LevelError {
    text: String,
}
