//! Works on a review with the pool's threads, a slice at a time, so that games go on meanwhile.

use std::time::{Duration, Instant};

use futures_util::StreamExt;
use futures_util::future::BoxFuture;
use futures_util::stream::FuturesUnordered;
use wuziqi_core::library::{GameId, Owner};
use wuziqi_core::review::{Plan, ReviewTask, TaskResult, learner};
use wuziqi_engine::Limits;
use wuziqi_rules::Color;

use super::library::Autosave;
use super::{Host, Pool};
use crate::store::{Reviewed, Store};

/// The slices that a review has in the pool at once. Each may hold 100 MB while it proves.
pub const REVIEW_THREADS: usize = 2;
const LONGEST_SLICE: Duration = Duration::from_secs(2);

/// A review in progress. Dropping it stops the work.
pub struct Reviewer {
    plan: Plan,
    pool: Pool,
    running: FuturesUnordered<BoxFuture<'static, Option<TaskResult>>>,
    /// How long deepening may take. With `None` the clock limits nothing, not even a slice.
    deepening: Option<Duration>,
    /// When deepening ends, once it has begun.
    deadline: Option<Instant>,
    /// Where the review is stored, if it is of a game in the library.
    autosave: Option<(Autosave<()>, Owner, GameId)>,
}

/// A search ended in a fault.
#[derive(Debug, thiserror::Error)]
#[error("the engine failed, and the review is unfinished")]
pub struct EngineFailed;

impl Host {
    /// The review of a game that the person at the terminal has played, and their colour in it.
    /// There is none unless the library has the game.
    pub async fn review_own(&self, id: Option<GameId>) -> Option<(Reviewer, Option<Color>)> {
        let id = id?;
        let found = self
            .library()
            .read(Owner::Host, move |store| store.reviewed(Owner::Host, id))
            .await
            .ok()??;
        let learner = learner(&found.record);
        Some((self.review(Owner::Host, found), learner))
    }

    /// Goes on with the review of a game in the library, and stores what it finds.
    pub fn review(&self, owner: Owner, Reviewed { id, review, .. }: Reviewed) -> Reviewer {
        let reviewer =
            Reviewer::new(self.pool(), Plan::new(review, Plan::UNIT), Some(Reviewer::DEEPENING));
        Reviewer {
            autosave: Some((Autosave::new(self.library(), owner, ()), owner, id)),
            ..reviewer
        }
    }
}

impl Reviewer {
    /// How long the critical moments may deepen, unless the player says otherwise.
    pub const DEEPENING: Duration = Duration::from_secs(20);

    pub fn new(pool: &Pool, plan: Plan, deepening: Option<Duration>) -> Reviewer {
        let (pool, running) = (pool.clone(), FuturesUnordered::new());
        Reviewer { plan, pool, running, deepening, deadline: None, autosave: None }
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// Waits until the review has grown or is final. Safe to cancel in `select!`.
    pub async fn advance(&mut self) -> Result<(), EngineFailed> {
        self.hand_out();
        if let Some(answer) = self.running.next().await {
            self.plan.take(answer.ok_or(EngineFailed)?);
        }
        self.store();
        Ok(())
    }

    fn store(&self) {
        let review = self.plan.review();
        if let Some((ref autosave, owner, id)) = self.autosave
            && let Ok(notes) = serde_json::to_string(review.notes())
        {
            autosave.put(move |store: &Store, (): &()| store.save_review(owner, id, &notes));
        }
    }

    fn hand_out(&mut self) {
        let now = Instant::now();
        if self.plan.review().is_complete() && self.deadline.is_none() {
            self.deadline = self.deepening.and_then(|time| now.checked_add(time));
        }
        let deadline = self.deadline;
        if deadline.is_some_and(|deadline| deadline <= now) {
            self.plan.cut_short();
        }
        while self.running.len() < REVIEW_THREADS
            && let Some(task) = self.plan.next_task()
        {
            let longest = self.deepening.map_or(Duration::MAX, |_| LONGEST_SLICE);
            self.running.push(Box::pin(slice(self.pool.clone(), task, longest, deadline)));
        }
    }
}

async fn slice(
    pool: Pool,
    task: ReviewTask,
    longest: Duration,
    deadline: Option<Instant>,
) -> Option<TaskResult> {
    let mut running = pool.start(move |engine, stop| {
        let end = [Instant::now().checked_add(longest), deadline].into_iter().flatten().min();
        task.run(engine, &|| {
            let limits = Limits::new().stop(stop.clone());
            match end {
                Some(end) => limits.time(end.saturating_duration_since(Instant::now())),
                None => limits,
            }
        })
    });
    running.answer().await
}
