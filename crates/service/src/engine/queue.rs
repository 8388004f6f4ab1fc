//! A queue that serves whoever has had the least of the engine's time.

use std::collections::{HashMap, VecDeque};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use wuziqi_core::library::Owner;

pub struct FairQueue<T> {
    state: Mutex<State<T>>,
    arrivals: Condvar,
    /// Wakes async waiters, as `arrivals` wakes threads.
    #[cfg(target_family = "wasm")]
    news: tokio::sync::Notify,
}

/// How long an item takes, as far as that is known beforehand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Length {
    /// Some milliseconds.
    Quick,
    Any,
}

struct State<T> {
    waiting: VecDeque<(Owner, Length, T)>,
    /// The time that each person has had, for those who are ahead of `floor`.
    used: HashMap<Owner, Duration>,
    /// What the person last served had had. Anybody who has had less starts from here, so that
    /// nobody saves up time by staying away.
    floor: Duration,
    is_closed: bool,
}

impl<T> FairQueue<T> {
    pub fn new() -> FairQueue<T> {
        let (waiting, used, floor) = Default::default();
        let state = Mutex::new(State { waiting, used, floor, is_closed: false });
        FairQueue {
            state,
            arrivals: Condvar::new(),
            #[cfg(target_family = "wasm")]
            news: Default::default(),
        }
    }

    pub fn push(&self, person: Owner, length: Length, item: T) {
        self.lock().waiting.push_back((person, length, item));
        self.wake();
    }

    /// Waits for the next item of at most this length, or `None` once the queue is closed.
    pub fn pop(&self, longest: Length) -> Option<(Owner, T)> {
        let waited = self.arrivals.wait_while(self.lock(), |state| state.is_idle(longest));
        let mut state = waited.unwrap_or_else(PoisonError::into_inner);
        let (person, _, item) = state.next(longest).and_then(|next| state.waiting.remove(next))?;
        if longest == Length::Any {
            let floor = state.used_by(person);
            state.used.retain(|_, used| *used > floor);
            state.floor = floor;
        }
        Some((person, item))
    }

    /// The same without blocking, for items of any length.
    #[cfg(target_family = "wasm")]
    pub async fn next(&self) -> Option<(Owner, T)> {
        loop {
            let news = self.news.notified();
            if !self.lock().is_idle(Length::Any) {
                return self.pop(Length::Any);
            }
            news.await;
        }
    }

    /// Counts the time that a person's item has taken.
    pub fn charge(&self, person: Owner, time: Duration) {
        let mut state = self.lock();
        let used = state.used_by(person) + time;
        state.used.insert(person, used);
    }

    pub fn close(&self) {
        self.lock().is_closed = true;
        self.wake();
    }

    fn wake(&self) {
        self.arrivals.notify_all();
        #[cfg(target_family = "wasm")]
        self.news.notify_waiters();
    }

    fn lock(&self) -> MutexGuard<'_, State<T>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T> State<T> {
    fn is_idle(&self, longest: Length) -> bool {
        self.next(longest).is_none() && !self.is_closed
    }

    fn used_by(&self, person: Owner) -> Duration {
        self.used.get(&person).copied().unwrap_or(self.floor)
    }

    fn next(&self, longest: Length) -> Option<usize> {
        let fitting =
            (0..).zip(&self.waiting).filter(|(_, it)| longest == Length::Any || it.1 == longest);
        Some(fitting.min_by_key(|(_, it)| self.used_by(it.0))?.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The order in which letters are served, if a capital takes 2 seconds and any other 0.5.
    fn order(items: &[(u128, &str)], longest: Length) -> String {
        let queue = FairQueue::new();
        for &(person, letters) in items {
            let length = |it: char| if it.is_uppercase() { Length::Any } else { Length::Quick };
            letters.chars().for_each(|it| queue.push(Owner::Visitor(person), length(it), it));
        }
        queue.close();
        let served = std::iter::from_fn(|| queue.pop(longest)).map(|(person, item)| {
            queue.charge(
                person,
                Duration::from_millis(if item.is_uppercase() { 2000 } else { 500 }),
            );
            item
        });
        served.collect()
    }

    #[test]
    fn people_get_equal_time_and_not_equal_turns() {
        assert_eq!(order(&[(1, "ABC"), (2, "XY"), (3, "Z")], Length::Any), "AXZBYC");
        assert_eq!(order(&[(1, "ABC"), (2, "uvwxyz")], Length::Any), "AuvwxByzC");
    }

    #[test]
    fn the_thread_for_quick_work_takes_no_other() {
        assert_eq!(order(&[(1, "AbC"), (2, "xY")], Length::Quick), "bx");
    }
}
