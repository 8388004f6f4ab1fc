//! A busy or virtual machine stops a program now and then, for tens of milliseconds. One such pause
//! at the deadline makes the move late, so the engine notes them and keeps as much time back.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use wuziqi_engine::{Native, Platform};

/// A longer pause is a machine that slept, which no margin covers.
const LONGEST_PAUSE: Duration = Duration::from_millis(200);
/// Each search takes this part off the longest pause, so a machine that has calmed down costs no time.
const FADING: u64 = 128;

/// The native platform, which also times the gaps between a search's polls.
#[derive(Clone, Default)]
pub struct Pauses {
    /// In microseconds, or zero before a search's first poll.
    last_poll: Arc<AtomicU64>,
    longest: Arc<AtomicU64>,
}

impl Pauses {
    pub fn longest(&self) -> Duration {
        Duration::from_micros(self.longest.load(Relaxed))
    }

    /// Waiting for the next command is no pause.
    pub fn end_search(&self) {
        if self.last_poll.swap(0, Relaxed) > 0 {
            self.longest.fetch_sub(self.longest.load(Relaxed) / FADING, Relaxed);
        }
    }

    fn note_poll(&self, now: Duration) {
        let now = now.as_micros() as u64;
        let last = self.last_poll.swap(now, Relaxed);
        let gap = now.saturating_sub(last);
        if last > 0 && Duration::from_micros(gap) <= LONGEST_PAUSE {
            self.longest.fetch_max(gap, Relaxed);
        }
    }
}

impl Platform for Pauses {
    fn now(&self) -> Duration {
        Native.now()
    }

    fn poll(&self) {
        self.note_poll(self.now());
    }

    fn run(&self, main: &mut dyn FnMut(), helpers: Vec<Box<dyn FnOnce() + Send + '_>>) {
        Native.run(main, helpers);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn search(pauses: &Pauses, polls: &[u64]) {
        polls.iter().for_each(|&millis| pauses.note_poll(Duration::from_millis(millis)));
        pauses.end_search();
    }

    #[test]
    fn only_gaps_within_a_search_are_pauses() {
        let pauses = Pauses::default();
        search(&pauses, &[100, 101, 131, 132]);
        search(&pauses, &[250, 251, 9_000, 9_010]);
        assert_eq!(pauses.longest().as_millis(), 29);
    }

    #[test]
    fn a_pause_fades_with_searches_and_not_with_other_commands() {
        let pauses = Pauses::default();
        search(&pauses, &[100, 140]);
        (0..400).for_each(|_| search(&pauses, &[]));
        assert_eq!(pauses.longest().as_millis(), 39);
        (0..400).for_each(|_| search(&pauses, &[200]));
        assert_eq!(pauses.longest().as_millis(), 1);
    }
}
