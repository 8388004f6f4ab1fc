//! When a search ends.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use wuziqi_rules::Point;

/// How much a search may do. It ends at the first limit that it reaches; with none, it runs until
/// it is stopped or has nothing left to find.
///
/// ```
/// use std::time::Duration;
/// use wuziqi_engine::Limits;
///
/// let limits = Limits::new().time(Duration::from_secs(1)).lines(3);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Limits {
    pub(crate) time: Option<Duration>,
    pub(crate) clock: Option<Clock>,
    pub(crate) nodes: Option<u64>,
    pub(crate) depth: Option<u32>,
    pub(crate) threads: usize,
    pub(crate) lines: usize,
    pub(crate) excluded: Vec<Point>,
    pub(crate) is_quick_when_forced: bool,
    pub(crate) stop: Stop,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    pub(crate) remaining: Duration,
    pub(crate) increment: Duration,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits::new()
    }
}

impl Limits {
    /// The most threads that a search uses.
    pub const MAX_THREADS: usize = 256;

    /// No limits, one thread and one line.
    pub fn new() -> Limits {
        let (time, clock, nodes, depth) = Default::default();
        Limits {
            time,
            clock,
            nodes,
            depth,
            threads: 1,
            lines: 1,
            excluded: Vec::new(),
            is_quick_when_forced: false,
            stop: Stop::new(),
        }
    }

    /// Answers within this time.
    pub fn time(self, time: Duration) -> Limits {
        Limits { time: Some(time), ..self }
    }

    /// Spends a fair share of the player's clock: what remains, and what each move adds.
    pub fn clock(self, remaining: Duration, increment: Duration) -> Limits {
        Limits { clock: Some(Clock { remaining, increment }), ..self }
    }

    /// Places about this many stones in search. On one thread, a fresh engine then gives the same
    /// answer on every machine.
    pub fn nodes(self, nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..self }
    }

    /// Searches this many iterations, each about one ply deeper than the last. The solver ignores it.
    pub fn depth(self, depth: u32) -> Limits {
        Limits { depth: Some(depth.max(1)), ..self }
    }

    /// Searches on this many threads, from 1 to [`MAX_THREADS`](Limits::MAX_THREADS). The levels
    /// below 10 always use one, and so does the solver for wins by fours.
    pub fn threads(self, threads: usize) -> Limits {
        Limits { threads: threads.clamp(1, Limits::MAX_THREADS), ..self }
    }

    /// Finds this many best moves, each with its own score and line.
    pub fn lines(self, lines: usize) -> Limits {
        Limits { lines: lines.max(1), ..self }
    }

    /// Keeps [`analyze`](crate::Engine::analyze) and [`balance`](crate::Engine::balance) from
    /// choosing these points. Later moves of a line may still use them.
    pub fn exclude(self, points: impl IntoIterator<Item = Point>) -> Limits {
        Limits { excluded: points.into_iter().collect(), ..self }
    }

    /// Answers at once when there is only one sensible move, instead of working out its score.
    pub fn quick_when_forced(self) -> Limits {
        Limits { is_quick_when_forced: true, ..self }
    }

    /// Ends the search when this handle is used.
    pub fn stop(self, stop: Stop) -> Limits {
        Limits { stop, ..self }
    }

    pub(crate) fn cap_time(&self, most: Duration) -> Limits {
        self.clone().time(self.time.map_or(most, |time| time.min(most)))
    }

    /// At most this much work, on one thread, so that the answer is the same on every machine.
    pub(crate) fn cap_work(&self, nodes: u64, depth: u32) -> Limits {
        let nodes = self.nodes.map_or(nodes, |own| own.min(nodes));
        let depth = self.depth.map_or(depth, |own| own.min(depth));
        self.clone().nodes(nodes).depth(depth).threads(1)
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
