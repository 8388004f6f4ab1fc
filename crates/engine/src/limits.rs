//! When a search ends.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// How much a search may do. It ends at the first limit that it reaches; with none, it runs until
/// it is stopped or has nothing left to find.
///
/// ```
/// use std::time::Duration;
/// use wuziqi_engine::Limits;
///
/// let limits = Limits::new().time(Duration::from_secs(1));
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Limits {
    pub(crate) time: Option<Duration>,
    pub(crate) clock: Option<Clock>,
    pub(crate) stop: Stop,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    pub(crate) remaining: Duration,
    pub(crate) increment: Duration,
}

impl Limits {
    /// No limits, one thread and one line.
    pub fn new() -> Limits {
        Limits::default()
    }

    /// Answers within this time.
    pub fn time(self, time: Duration) -> Limits {
        Limits { time: Some(time), ..self }
    }

    /// Spends a fair share of the player's clock: what remains, and what each move adds.
    pub fn clock(self, remaining: Duration, increment: Duration) -> Limits {
        Limits { clock: Some(Clock { remaining, increment }), ..self }
    }

    /// Ends the search when this handle is used.
    pub fn stop(self, stop: Stop) -> Limits {
        Limits { stop, ..self }
    }
}

/// Ends a search from another thread. The search then returns the best that it has found.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// A handle that has not been used. Its clones share its state.
    pub fn new() -> Stop {
        Stop::default()
    }

    /// Stops every search that has this handle, now or later.
    pub fn stop(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`stop`](Stop::stop) has been called.
    pub fn is_stopped(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
