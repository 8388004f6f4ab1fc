//! Playing levels.

use std::fmt;
use std::str::FromStr;

/// A playing strength, in tenths from 0 to 10. Level 0 moves at random, and level 10 is the whole
/// engine with 2 seconds a move.
///
/// ```
/// use wuziqi_engine::Level;
///
/// let between: Level = "4.5".parse()?;
/// assert!(Level::new(4)? < between && between < Level::new(5)?);
/// # Ok::<(), wuziqi_engine::LevelError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// Level 0.
    pub const MIN: Level = Level(0);
    /// Level 10.
    pub const MAX: Level = Level(100);

    /// The level with this number.
    pub fn new(number: u8) -> Result<Level, LevelError> {
        Level::from_tenths(number.saturating_mul(10))
            .map_err(|_| LevelError { text: number.to_string() })
    }

    /// A level between the numbered ones: 45 is level 4.5.
    pub fn from_tenths(tenths: u8) -> Result<Level, LevelError> {
        let level = Level(tenths);
        if level <= Level::MAX { Ok(level) } else { Err(LevelError { text: level.to_string() }) }
    }

    /// The number, from 0 to 10, without its tenths.
    pub const fn number(self) -> u8 {
        self.0 / 10
    }

    /// From 0 to 100.
    pub const fn tenths(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 % 10 {
            0 => self.number().fmt(f),
            tenths => f.pad(&format!("{}.{tenths}", self.number())),
        }
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Level, LevelError> {
        let read = || {
            let (number, tenth) = text.split_once('.').unwrap_or((text, "0"));
            let tenth = tenth.parse::<u8>().ok().filter(|_| tenth.len() == 1)?;
            Level::from_tenths(Level::new(number.parse().ok()?).ok()?.0 + tenth).ok()
        };
        read().ok_or_else(|| LevelError { text: text.to_owned() })
    }
}

/// A level that does not exist.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a level: choose a number from 0 to 10")]
pub struct LevelError {
    text: String,
}
