//! How long an engine may think, and the `INFO` lines that say so.

use std::time::Duration;

/// The protocol's figure for no limit, in milliseconds.
const UNLIMITED: u128 = i32::MAX as u128;

/// The limits of one answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    pub per_move: Duration,
    pub clock: Option<Clock>,
}

/// One player's time for a whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub initial: Duration,
    pub increment: Duration,
    pub left: Duration,
}

impl Allowance {
    pub fn longest(self) -> Duration {
        self.clock.map_or(self.per_move, |clock| clock.left.min(self.per_move))
    }

    /// Takes an answer's time off the clock, and adds the increment.
    pub fn charge(&mut self, took: Duration) {
        if let Some(clock) = &mut self.clock {
            clock.left = clock.left.saturating_sub(took) + clock.increment;
        }
    }

    /// The lines that need to be sent only when they change.
    pub(crate) fn limit_lines(self) -> String {
        let turn = format!("INFO timeout_turn {}\n", self.per_move.as_millis());
        let Some(Clock { initial, increment, .. }) = self.clock else { return turn };
        let (initial, increment) = (initial.as_millis(), increment.as_millis());
        format!("{turn}INFO timeout_match {initial}\nINFO time_increment {increment}\n")
    }

    pub(crate) fn time_left_line(self) -> String {
        format!("INFO time_left {}\n", self.clock.map_or(UNLIMITED, |it| it.left.as_millis()))
    }
}

impl From<Duration> for Allowance {
    fn from(per_move: Duration) -> Allowance {
        Allowance { per_move, clock: None }
    }
}
