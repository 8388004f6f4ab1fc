//! Watching a search's limits.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use crate::{Limits, Platform};

/// Nodes between looks at the clock: with the network, about a fifth of a millisecond.
const NODES_PER_CHECK: u64 = 128;
/// A clock is shared out as if this many moves were always still to come.
const MOVES_TO_COME: u32 = 20;
/// A hard move may take this many times its share of the clock.
const STRETCH: u32 = 4;

/// The limits of one search, shared by its threads.
pub struct Budget<'a> {
    platform: &'a dyn Platform,
    limits: &'a Limits,
    started: Duration,
    /// The search is cut off here.
    deadline: Option<Duration>,
    /// With a clock: what an ordinary move should take.
    share: Option<Duration>,
    nodes: AtomicU64,
    finished: AtomicBool,
}

impl<'a> Budget<'a> {
    pub fn new(platform: &'a dyn Platform, limits: &'a Limits, started: Duration) -> Budget<'a> {
        let share = limits
            .clock
            .map(|clock| (clock.remaining / MOVES_TO_COME).saturating_add(clock.increment / 4 * 3));
        let longest = limits
            .clock
            .zip(share)
            .map(|(clock, share)| share.saturating_mul(STRETCH).min(clock.remaining / 3));
        let deadline = [limits.time, longest].into_iter().flatten().min().map(less_margin);
        let (nodes, finished) = Default::default();
        Budget { platform, limits, started, deadline, share, nodes, finished }
    }

    /// For one part of a larger task, which has kept a margin for them all.
    pub fn exact(platform: &'a dyn Platform, limits: &'a Limits, started: Duration) -> Budget<'a> {
        Budget { deadline: limits.time, ..Budget::new(platform, limits, started) }
    }

    /// The time that an ordinary move may take.
    pub fn allowance(&self) -> Option<Duration> {
        self.deadline.into_iter().chain(self.share).min()
    }

    pub fn limits(&self) -> &Limits {
        self.limits
    }

    pub fn platform(&self) -> &dyn Platform {
        self.platform
    }

    pub fn elapsed(&self) -> Duration {
        self.platform.now().saturating_sub(self.started)
    }

    /// The nodes that all threads have reported.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Whether a move that deserves `effort` times the usual has had its share of the clock.
    pub fn has_had_share(&self, effort: f32) -> bool {
        self.share.is_some_and(|share| self.elapsed().as_secs_f32() >= share.as_secs_f32() * effort)
    }

    /// Ends the search on every thread.
    pub fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    fn is_spent(&self) -> bool {
        self.finished.load(Relaxed)
            || self.limits.stop.is_stopped()
            || self.limits.nodes.is_some_and(|limit| self.nodes() >= limit)
            || self.deadline.is_some_and(|deadline| self.elapsed() >= deadline)
    }
}

/// Leaves time to unwind the search and deliver the answer.
fn less_margin(time: Duration) -> Duration {
    time.saturating_sub((time / 50).clamp(Duration::from_millis(1), Duration::from_millis(30)))
}

/// One thread's view of the budget, cheap enough to ask at every node.
pub struct Meter<'a> {
    pub budget: &'a Budget<'a>,
    reported: u64,
    next_check: u64,
    spent: bool,
}

impl<'a> Meter<'a> {
    /// `nodes` is the thread's count so far, none of which is charged.
    pub fn new(budget: &'a Budget<'a>, nodes: u64) -> Meter<'a> {
        Meter { budget, reported: nodes, next_check: nodes, spent: false }
    }

    /// Whether the search must end, given this thread's node count.
    #[inline]
    pub fn check(&mut self, nodes: u64) -> bool {
        if nodes >= self.next_check {
            self.report(nodes);
        }
        self.spent
    }

    /// The last answer of [`check`](Meter::check).
    #[inline]
    pub fn is_spent(&self) -> bool {
        self.spent
    }

    #[cold]
    pub fn report(&mut self, nodes: u64) {
        self.budget.nodes.fetch_add(nodes - self.reported, Relaxed);
        self.reported = nodes;
        self.spent = self.budget.is_spent();
        let left = self
            .budget
            .limits
            .nodes
            .map_or(u64::MAX, |limit| limit.saturating_sub(self.budget.nodes()));
        self.next_check = nodes + left.clamp(1, NODES_PER_CHECK);
    }
}
