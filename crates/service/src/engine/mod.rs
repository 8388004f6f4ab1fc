//! Queues [`Job`]s for the engine's threads, and shares their time fairly.

#[cfg(not(target_family = "wasm"))]
mod cores;
#[cfg(not(target_family = "wasm"))]
mod other_process;
mod others;
mod queue;
pub mod search;
#[cfg(test)]
mod tests;
#[cfg(not(target_family = "wasm"))]
mod threads;
#[cfg(target_family = "wasm")]
mod workers;

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};
use web_time::Instant;
use wuziqi_core::evaluation::Evaluation;
use wuziqi_core::job::{Answer, Job};
use wuziqi_core::library::Owner;
use wuziqi_engine::Stop;

use crate::owner_locks::OwnerLocks;
use crate::runtime::timeout;
pub use others::{OtherEngine, OtherEngines};
use queue::{FairQueue, Length};
pub use search::{Progress, RunningSearch, Searchers, progress};

/// How often work that can wait looks whether it should give way.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// One person's handle on the queue of engine work. People share its time equally, and a job holds
/// others up for four seconds at most: longer work is cut into slices. Quick jobs have one more
/// thread, so they wait for no long one. The threads end when the last clone is dropped.
#[derive(Clone)]
pub struct Pool {
    shared: Arc<Shared>,
    person: Owner,
}

struct Shared {
    queue: Arc<FairQueue<Queued>>,
    /// One fewer than the threads, if there are several.
    spare_turns: Arc<Semaphore>,
    /// Lets a person stand in line for a spare turn only once at a time.
    in_line: OwnerLocks,
    waiting: Arc<AtomicUsize>,
}

/// Counts a job as waiting, until this is dropped.
struct Waiting(Arc<AtomicUsize>);

/// A queued job, with the channels back to its caller.
struct Queued {
    job: Job,
    stop: Stop,
    report: Box<dyn FnMut(Evaluation) + Send>,
    begun: oneshot::Sender<Instant>,
    answer: oneshot::Sender<Answer>,
    waiting: Option<Waiting>,
    /// Held until the job has ended.
    _spare_turn: Option<OwnedSemaphorePermit>,
}

/// A job that is queued or running. Dropping it stops the job.
pub struct Running {
    stop: Stop,
    /// Tells when a thread took it.
    begun: oneshot::Receiver<Instant>,
    answer: oneshot::Receiver<Answer>,
}

impl Pool {
    /// A pool for so many engines, which the caller has yet to start.
    fn for_engines(engines: usize) -> Pool {
        let shared = Arc::new(Shared {
            queue: Arc::new(FairQueue::new()),
            spare_turns: Arc::new(Semaphore::new(engines.max(2) - 1)),
            in_line: OwnerLocks::default(),
            waiting: Arc::default(),
        });
        Pool { shared, person: Owner::Host }
    }

    /// A handle on the same engines for another person.
    pub fn of(&self, person: Owner) -> Pool {
        Pool { shared: Arc::clone(&self.shared), person }
    }

    pub fn start(&self, job: Job) -> Running {
        self.push(job, Box::new(drop), None)
    }

    /// Does a job that can wait. All such jobs together leave a thread to games, and each is told to
    /// stop once it has had its slice and any other is waiting. `None` if the job failed.
    pub async fn when_spare(
        &self,
        slice: Duration,
        job: Job,
        report: impl FnMut(Evaluation) + Send + 'static,
    ) -> Option<Answer> {
        let turn = self.spare_turn().await;
        let mut running = self.push(job, Box::new(report), Some(turn));
        running.begun().await?;
        let mut time = slice;
        loop {
            match timeout(time, running.answer()).await {
                Some(answer) => return answer,
                None if self.shared.waiting.load(Relaxed) > 0 => running.hurry(),
                None => {}
            }
            time = POLL_INTERVAL;
        }
    }

    fn push(
        &self,
        job: Job,
        report: Box<dyn FnMut(Evaluation) + Send>,
        spare_turn: Option<OwnedSemaphorePermit>,
    ) -> Running {
        let ((begin, begun), (reply, answer)) = (oneshot::channel(), oneshot::channel());
        let running = Running { stop: Stop::new(), begun, answer };
        let length = if job.is_quick() { Length::Quick } else { Length::Any };
        let queued = Queued {
            job,
            stop: running.stop.clone(),
            report,
            begun: begin,
            answer: reply,
            waiting: (length == Length::Any).then(|| self.wait()),
            _spare_turn: spare_turn,
        };
        self.shared.queue.push(self.person, length, queued);
        running
    }

    /// The right to have one job that can wait in the pool.
    pub async fn spare_turn(&self) -> OwnedSemaphorePermit {
        let _waiting = self.wait();
        let _in_line = self.shared.in_line.take(self.person).await;
        let turn = Arc::clone(&self.shared.spare_turns).acquire_owned().await;
        turn.expect("nothing closes the semaphore")
    }

    fn wait(&self) -> Waiting {
        self.shared.waiting.fetch_add(1, Relaxed);
        Waiting(Arc::clone(&self.shared.waiting))
    }
}

impl Drop for Waiting {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        self.queue.close();
    }
}

impl Running {
    /// Makes the work answer with the best that it has so far.
    pub fn hurry(&self) {
        self.stop.stop();
    }

    /// When a thread took the job. It answers once, and is safe to cancel in `select!`.
    pub async fn begun(&mut self) -> Option<Instant> {
        (&mut self.begun).await.ok()
    }

    /// The answer, or `None` if the work failed. Safe to cancel in `select!`.
    pub async fn answer(&mut self) -> Option<Answer> {
        (&mut self.answer).await.ok()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.stop.stop();
    }
}
