//! Time management, and the checks of a search's limits.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use crate::{Limits, Platform};

/// Nodes between looks at the clock: with the network, about a fifth of a millisecond.
const NODES_PER_CHECK: u64 = 128;
/// The clock is divided as if this many moves were always left.
const MOVES_TO_GO: u32 = 20;
/// A difficult move may take this many times the soft limit.
const HARD_LIMIT_FACTOR: u32 = 4;

/// The limits of one search, shared by its threads.
pub struct Budget<'a> {
    platform: &'a dyn Platform,
    limits: &'a Limits,
    started: Duration,
    /// The hard limit, at which the search stops even in the middle of an iteration.
    deadline: Option<Duration>,
    /// With a clock, the time that an ordinary move should take. It is checked between iterations.
    soft_limit: Option<Duration>,
    nodes: AtomicU64,
    finished: AtomicBool,
}

impl<'a> Budget<'a> {
    pub fn new(platform: &'a dyn Platform, limits: &'a Limits, started: Duration) -> Budget<'a> {
        let soft_limit = limits
            .clock
            .map(|clock| (clock.remaining / MOVES_TO_GO).saturating_add(clock.increment / 4 * 3));
        let hard_limit = limits.clock.zip(soft_limit).map(|(clock, soft_limit)| {
            soft_limit.saturating_mul(HARD_LIMIT_FACTOR).min(clock.remaining / 3)
        });
        let deadline = [limits.time, hard_limit].into_iter().flatten().min().map(less_margin);
        let (nodes, finished) = Default::default();
        Budget { platform, limits, started, deadline, soft_limit, nodes, finished }
    }

    /// A budget with no safety margin, for one part of a task that has already subtracted one.
    pub fn exact(platform: &'a dyn Platform, limits: &'a Limits, started: Duration) -> Budget<'a> {
        Budget { deadline: limits.time, ..Budget::new(platform, limits, started) }
    }

    /// The time that an ordinary move may take.
    pub fn allowance(&self) -> Option<Duration> {
        self.deadline.into_iter().chain(self.soft_limit).min()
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

    /// Whether the time used has reached `factor` times the soft limit.
    pub fn is_past_soft_limit(&self, factor: f32) -> bool {
        self.soft_limit.is_some_and(|soft_limit| {
            self.elapsed().as_secs_f32() >= soft_limit.as_secs_f32() * factor
        })
    }

    /// Ends the search on every thread.
    pub fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    fn is_spent(&self) -> bool {
        self.platform.poll();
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

/// One thread's access to the shared budget, cheap enough to check at every node.
pub struct ThreadBudget<'a> {
    pub shared: &'a Budget<'a>,
    reported: u64,
    next_check: u64,
    spent: bool,
}

impl<'a> ThreadBudget<'a> {
    /// `nodes` is the thread's count so far, which does not count towards the limit.
    pub fn new(budget: &'a Budget<'a>, nodes: u64) -> ThreadBudget<'a> {
        ThreadBudget { shared: budget, reported: nodes, next_check: nodes, spent: false }
    }

    /// Whether the search must end, given this thread's node count.
    #[inline]
    pub fn check(&mut self, nodes: u64) -> bool {
        if nodes >= self.next_check {
            self.report(nodes);
        }
        self.spent
    }

    /// The last answer of [`check`](ThreadBudget::check).
    #[inline]
    pub fn is_spent(&self) -> bool {
        self.spent
    }

    #[cold]
    pub fn report(&mut self, nodes: u64) {
        self.shared.nodes.fetch_add(nodes - self.reported, Relaxed);
        self.reported = nodes;
        self.spent = self.shared.is_spent();
        let left = self
            .shared
            .limits
            .nodes
            .map_or(u64::MAX, |limit| limit.saturating_sub(self.shared.nodes()));
        self.next_check = nodes + left.clamp(1, NODES_PER_CHECK);
    }
}
