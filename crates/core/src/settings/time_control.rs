//! How much time the players have.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

/// The time for the game and what each move adds, written `5m+3s` or just `5m`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    pub initial: Duration,
    pub increment: Duration,
}

impl TimeControl {
    /// The choices that the menus offer.
    pub const COMMON: [TimeControl; 5] = [
        TimeControl::new(1, 2),
        TimeControl::new(3, 2),
        TimeControl::new(5, 3),
        TimeControl::new(10, 5),
        TimeControl::new(30, 30),
    ];
    const LONGEST: Duration = Duration::from_hours(24);

    const fn new(minutes: u64, seconds: u64) -> TimeControl {
        TimeControl {
            initial: Duration::from_mins(minutes),
            increment: Duration::from_secs(seconds),
        }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", humantime::format_duration(self.initial))?;
        if !self.increment.is_zero() {
            write!(f, "+{}", humantime::format_duration(self.increment))?;
        }
        Ok(())
    }
}

impl FromStr for TimeControl {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<TimeControl, TimeControlError> {
        let duration = |part: &str| {
            let parsed = humantime::parse_duration(&part.trim().to_lowercase());
            parsed.ok().filter(|&time| time <= TimeControl::LONGEST)
        };
        let (initial, increment) = text.split_once('+').unwrap_or((text, "0s"));
        match (duration(initial), duration(increment)) {
            (Some(initial), Some(increment)) if !initial.is_zero() => {
                Ok(TimeControl { initial, increment })
            }
            _ => Err(TimeControlError(text.to_owned())),
        }
    }
}

/// Text that is not a time control.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a time control: write 5m or 5m+3s, above zero and up to 24h")]
pub struct TimeControlError(String);
