//! The fixed set of threads on which all engine work runs.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, mpsc};
use std::{io, thread};

use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};
use wuziqi_engine::{Engine, Native, Stop};

/// Enough for the deepest search in an unoptimised build.
const STACK_BYTES: usize = 16 << 20;

/// A queue of engine work. First come, first served is fair, because a job takes two seconds at
/// most and a caller waits for few at a time: longer work is cut into slices. The threads end when
/// the last clone is dropped.
#[derive(Clone)]
pub struct Pool {
    queue: mpsc::Sender<Job>,
    /// One fewer than the threads, if there are several.
    spare_turns: Arc<Semaphore>,
}

type Job = Box<dyn FnOnce(&mut Engine) + Send>;

/// Work that is queued or running. Dropping it stops the work.
pub struct Running<T> {
    stop: Stop,
    answer: oneshot::Receiver<T>,
}

impl Pool {
    pub fn new(threads: usize) -> io::Result<Pool> {
        let (queue, jobs) = mpsc::channel();
        let jobs = Arc::new(Mutex::new(jobs));
        for _ in 0..threads.max(1) {
            let jobs = Arc::clone(&jobs);
            let builder = thread::Builder::new().name("engine".into()).stack_size(STACK_BYTES);
            builder.spawn(move || work(&jobs))?;
        }
        Ok(Pool { queue, spare_turns: Arc::new(Semaphore::new(threads.max(2) - 1)) })
    }

    /// Queues work, which must pass the stop handle on to its searches.
    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Engine, Stop) -> T + Send + 'static,
    ) -> Running<T> {
        let (reply, answer) = oneshot::channel();
        let running = Running { stop: Stop::new(), answer };
        let stop = running.stop.clone();
        // A job that cannot be queued is dropped, which reads as failed work.
        let _ = self.queue.send(Box::new(move |engine| {
            if !reply.is_closed() {
                let _ = reply.send(work(engine, stop));
            }
        }));
        running
    }

    /// Does work that can wait. However much of it there is, a game finds a thread free, or on a
    /// single thread one such job ahead of it. `None` if the work failed.
    pub async fn when_spare<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Engine, Stop) -> T + Send + 'static,
    ) -> Option<T> {
        let turn = self.spare_turn().await;
        let mut running = self.start(move |engine, stop| {
            let _turn = turn;
            work(engine, stop)
        });
        running.answer().await
    }

    /// The right to have one job that can wait in the pool. First come, first served.
    pub async fn spare_turn(&self) -> OwnedSemaphorePermit {
        let turn = Arc::clone(&self.spare_turns).acquire_owned().await;
        turn.expect("nothing closes the semaphore")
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

fn work(jobs: &Mutex<mpsc::Receiver<Job>>) {
    let next_job = || jobs.lock().ok()?.recv().ok();
    let mut engine = Engine::new(Native);
    while let Some(job) = next_job() {
        // A fault in one search must not take a thread away from everybody else.
        if panic::catch_unwind(AssertUnwindSafe(|| job(&mut engine))).is_err() {
            engine = Engine::new(Native);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn work_that_can_wait_leaves_a_thread_to_games() {
        let pool = Pool::new(2).unwrap();
        let endless = |_: &mut Engine, stop: Stop| {
            while !stop.is_stopped() {
                thread::sleep(std::time::Duration::from_millis(1));
            }
        };
        let mut spare = [(); 3].map(|()| Box::pin(pool.when_spare(endless)));
        assert!(spare.iter_mut().all(|work| futures_util::FutureExt::now_or_never(work).is_none()));
        let mut game = pool.start(|_, _| "a move");
        let answer = tokio::time::timeout(std::time::Duration::from_secs(60), game.answer());
        assert_eq!(answer.await, Ok(Some("a move")));
    }

    #[test]
    fn work_that_nobody_waits_for_is_stopped() {
        let running = Pool::new(1).unwrap().start(|_, _| ());
        let stop = running.stop.clone();
        assert!(!stop.is_stopped());
        drop(running);
        assert!(stop.is_stopped());
    }
}
