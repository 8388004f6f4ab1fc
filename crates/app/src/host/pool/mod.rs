//! The fixed set of threads on which all engine work runs.

mod queue;
#[cfg(test)]
mod tests;

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};
use std::{io, thread};

use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};
use tokio::time;
use wuziqi_core::library::Owner;
use wuziqi_engine::{Engine, Native, Stop};

use super::turns::Turns;
use queue::FairQueue;
pub use queue::Length;

/// Enough for the deepest search in an unoptimised build.
const STACK_BYTES: usize = 16 << 20;
/// How often work that can wait looks whether it should give way.
const GLANCE: Duration = Duration::from_millis(50);

/// One person's way to the queue of engine work. People share its time equally, and a job holds
/// others up for four seconds at most: longer work is cut into slices. Quick jobs have one more
/// thread, so they wait for no long one. The threads end when the last clone is dropped.
#[derive(Clone)]
pub struct Pool {
    shared: Arc<Shared>,
    person: Owner,
}

struct Shared {
    queue: Arc<FairQueue<Job>>,
    /// One fewer than the threads, if there are several.
    spare_turns: Arc<Semaphore>,
    /// Lets a person stand in line for a spare turn only once at a time.
    in_line: Turns,
    waiting: Arc<AtomicUsize>,
}

/// Counts a job as waiting, until this is dropped.
struct Waiting(Arc<AtomicUsize>);

type Job = Box<dyn FnOnce(&mut Engine) + Send>;

/// Work that is queued or running. Dropping it stops the work.
pub struct Running<T> {
    stop: Stop,
    answer: oneshot::Receiver<T>,
}

impl Pool {
    /// The host's own way to new threads.
    pub fn new(threads: usize) -> io::Result<Pool> {
        Pool::with_threads(threads, || {})
    }

    /// The same, with threads that each begin by calling a function.
    pub(super) fn with_threads(threads: usize, on_start: fn()) -> io::Result<Pool> {
        let shared = Arc::new(Shared {
            queue: Arc::new(FairQueue::new()),
            spare_turns: Arc::new(Semaphore::new(threads.max(2) - 1)),
            in_line: Turns::default(),
            waiting: Arc::default(),
        });
        for longest in std::iter::repeat_n(Length::Any, threads.max(1)).chain([Length::Quick]) {
            let jobs = Arc::clone(&shared.queue);
            let builder = thread::Builder::new().name("engine".into()).stack_size(STACK_BYTES);
            builder.spawn(move || {
                on_start();
                work(&jobs, longest);
            })?;
        }
        Ok(Pool { shared, person: Owner::Host })
    }

    /// Another person's way to the same threads.
    pub fn of(&self, person: Owner) -> Pool {
        Pool { shared: Arc::clone(&self.shared), person }
    }

    /// Queues work, which must pass the stop handle on to its searches.
    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Engine, Stop) -> T + Send + 'static,
    ) -> Running<T> {
        self.start_as(Length::Any, work)
    }

    pub fn start_as<T: Send + 'static>(
        &self,
        length: Length,
        work: impl FnOnce(&mut Engine, Stop) -> T + Send + 'static,
    ) -> Running<T> {
        let (reply, answer) = oneshot::channel();
        let running = Running { stop: Stop::new(), answer };
        let (stop, waiting) = (running.stop.clone(), (length == Length::Any).then(|| self.wait()));
        self.shared.queue.push(
            self.person,
            length,
            Box::new(move |engine| {
                drop(waiting);
                if !reply.is_closed() {
                    let _ = reply.send(work(engine, stop));
                }
            }),
        );
        running
    }

    /// Does work that can wait. All such work together leaves a thread to games, and each job is
    /// told to stop once it has had its slice and any other is waiting. `None` if the work failed.
    pub async fn when_spare<T: Send + 'static>(
        &self,
        slice: Duration,
        work: impl FnOnce(&mut Engine, Stop) -> T + Send + 'static,
    ) -> Option<T> {
        let turn = self.spare_turn().await;
        let (begun, has_begun) = oneshot::channel();
        let mut running = self.start(move |engine, stop| {
            let (_turn, _) = (turn, begun.send(()));
            work(engine, stop)
        });
        has_begun.await.ok()?;
        let mut patience = slice;
        loop {
            match time::timeout(patience, running.answer()).await {
                Ok(answer) => return answer,
                Err(_) if self.shared.waiting.load(Relaxed) > 0 => running.hurry(),
                Err(_) => {}
            }
            patience = GLANCE;
        }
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

impl<T> Running<T> {
    /// Makes the work answer with the best that it has so far.
    pub fn hurry(&self) {
        self.stop.stop();
    }

    /// The answer, or `None` if the work failed. Safe to cancel in `select!`.
    pub async fn answer(&mut self) -> Option<T> {
        (&mut self.answer).await.ok()
    }
}

impl<T> Drop for Running<T> {
    fn drop(&mut self) {
        self.stop.stop();
    }
}

fn work(jobs: &FairQueue<Job>, longest: Length) {
    let mut engine = Engine::new(Native);
    while let Some((person, job)) = jobs.pop(longest) {
        let began = Instant::now();
        // A fault in one search must not take a thread away from everybody else.
        if panic::catch_unwind(AssertUnwindSafe(|| job(&mut engine))).is_err() {
            engine = Engine::new(Native);
        }
        jobs.charge(person, began.elapsed());
    }
}
