//! The two players' clocks.

use std::time::Duration;

use web_time::Instant;

use super::SeatId;
use crate::settings::TimeControl;

/// One clock for each seat, of which at most one runs.
#[derive(Clone, Copy, Debug)]
pub struct Clocks {
    control: Option<TimeControl>,
    readings: Readings,
    running: Option<(SeatId, Instant)>,
}

/// What both clocks show while neither runs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Readings {
    used: [Duration; 2],
    earned: [Duration; 2],
}

impl Readings {
    pub fn used(self, seat: SeatId) -> Duration {
        self.used[seat.index()]
    }
}

impl Clocks {
    pub fn new(control: Option<TimeControl>) -> Clocks {
        Clocks { control, readings: Readings::default(), running: None }
    }

    /// Stops the running clock, and starts that of `seat` if there is one.
    pub fn switch_to(&mut self, seat: Option<SeatId>, now: Instant) {
        if let Some((running, _)) = self.running {
            self.readings.used[running.index()] = self.used(running, now);
        }
        self.running = seat.map(|seat| (seat, now));
    }

    /// Counts time that a seat used before this table was opened.
    pub fn charge(&mut self, seat: SeatId, time: Duration) {
        self.readings.used[seat.index()] += time;
    }

    /// Takes time off what a stopped clock has used.
    pub fn refund(&mut self, seat: SeatId, time: Duration) {
        self.readings.used[seat.index()] -= time;
    }

    /// Gives a seat the increment for a move.
    pub fn credit(&mut self, seat: SeatId) {
        if let Some(control) = self.control {
            self.readings.earned[seat.index()] += control.increment;
        }
    }

    /// The readings when the clocks were last switched.
    pub fn readings(&self) -> Readings {
        self.readings
    }

    /// Stops both clocks and sets them.
    pub fn restore(&mut self, readings: Readings) {
        self.readings = readings;
        self.running = None;
    }

    pub fn is_running(&self, seat: SeatId) -> bool {
        self.running.is_some_and(|(running, _)| running == seat)
    }

    /// A seat's total thinking time.
    pub fn used(&self, seat: SeatId, now: Instant) -> Duration {
        let since = self.running.filter(|&(running, _)| running == seat).map_or(now, |run| run.1);
        self.readings.used[seat.index()] + now.saturating_duration_since(since)
    }

    /// A seat's remaining time, under a time control.
    pub fn left(&self, seat: SeatId, now: Instant) -> Option<Duration> {
        let allowed = self.control?.initial + self.readings.earned[seat.index()];
        Some(allowed.saturating_sub(self.used(seat, now)))
    }

    /// When the running clock will run out.
    pub fn deadline(&self) -> Option<Instant> {
        let (seat, since) = self.running?;
        Some(since + self.left(seat, since)?)
    }
}
