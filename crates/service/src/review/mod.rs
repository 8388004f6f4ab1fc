//! Works on a review with the pool's threads, a slice at a time, so that games go on meanwhile.

mod session;

use std::time::Duration;

use futures_util::StreamExt;
use futures_util::future::BoxFuture;
use futures_util::stream::FuturesUnordered;
use web_time::Instant;
use wuziqi_core::job::{Answer, Job};
use wuziqi_core::library::{GameId, Owner};
use wuziqi_core::review::{Plan, learner};
use wuziqi_rules::Color;

use crate::Service;
use crate::engine::Pool;
use crate::library::Autosave;
use crate::runtime::now;
use crate::store::{Reviewed, Store};
pub use session::ReviewSession;

/// The slices that a review has in the pool at once. Each may hold 100 MB while it proves.
pub const REVIEW_THREADS: usize = 2;
const LONGEST_SLICE: Duration = Duration::from_secs(2);

/// A review in progress. Dropping it stops the work.
pub struct Reviewer {
    plan: Plan,
    pool: Pool,
    running: FuturesUnordered<BoxFuture<'static, Option<Answer>>>,
    /// How long deepening may take. With `None` the clock limits nothing, not even a slice.
    deepening: Option<Duration>,
    /// Whether it takes only the time that games leave.
    is_spare: bool,
    /// When deepening ends, once it has begun.
    deadline: Option<Instant>,
    /// Where the review is stored, if it is of a game in the library.
    autosave: Option<(Autosave<()>, Owner, GameId)>,
}

/// A search ended in a fault.
#[derive(Debug, thiserror::Error)]
#[error("the engine failed, and the review is unfinished")]
pub struct EngineFailed;

impl Service {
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
        Reviewer { plan, pool, running, deepening, is_spare: false, deadline: None, autosave: None }
    }

    pub fn in_spare_time(self, is_spare: bool) -> Reviewer {
        Reviewer { is_spare, ..self }
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// Waits until the review has grown or is final. Safe to cancel in `select!`.
    pub async fn advance(&mut self) -> Result<(), EngineFailed> {
        self.hand_out();
        if let Some(answer) = self.running.next().await {
            let Some(Answer::Review(result)) = answer else { return Err(EngineFailed) };
            self.plan.take(result);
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
        let now = now();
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
            let left = deadline.map_or(Duration::MAX, |deadline| deadline - now);
            let time = self.deepening.map(|_| left.min(LONGEST_SLICE));
            let (job, pool) = (Job::Review(task, time), self.pool.clone());
            self.running.push(if self.is_spare {
                Box::pin(async move { pool.when_spare(LONGEST_SLICE, job, drop).await })
            } else {
                let mut running = pool.start(job);
                Box::pin(async move { running.answer().await })
            });
        }
    }
}
