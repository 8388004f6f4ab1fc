//! The fixed set of threads on which every table's searches run.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, mpsc};
use std::{io, thread};

use tokio::sync::oneshot;
use wuziqi_engine::{Engine, Native, Stop};
use wuziqi_rules::Move;

use crate::table::{Search, SearchId};

/// Enough for the deepest search in an unoptimised build.
const STACK_BYTES: usize = 16 << 20;

/// A queue of searches. First come, first served is fair, because a table waits for one at most.
/// The threads end when the last clone is dropped.
#[derive(Clone)]
pub struct Pool {
    queue: mpsc::Sender<Job>,
}

struct Job {
    search: Search,
    stop: Stop,
    reply: oneshot::Sender<Move>,
}

/// A search that is queued or running. Dropping it stops the search.
pub struct Running {
    pub id: SearchId,
    stop: Stop,
    answer: oneshot::Receiver<Move>,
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
        Ok(Pool { queue })
    }

    pub fn start(&self, search: Search) -> Running {
        let (reply, answer) = oneshot::channel();
        let running = Running { id: search.id, stop: Stop::new(), answer };
        // A job that cannot be queued is dropped, which reads as a failed search.
        let _ = self.queue.send(Job { search, stop: running.stop.clone(), reply });
        running
    }
}

impl Running {
    /// Makes the search answer with the best move that it has so far.
    pub fn hurry(&self) {
        self.stop.stop();
    }

    /// The move that was found, or `None` if the search failed.
    pub async fn answer(&mut self) -> Option<Move> {
        (&mut self.answer).await.ok()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.stop.stop();
    }
}

fn work(jobs: &Mutex<mpsc::Receiver<Job>>) {
    let next_job = || jobs.lock().ok()?.recv().ok();
    let mut engine = Engine::new(Native);
    while let Some(Job { search, stop, reply }) = next_job() {
        if reply.is_closed() {
            continue;
        }
        let limits = search.limits.stop(stop);
        let choose = || engine.choose(&search.game, search.level, search.seed, &limits);
        // A fault in one search must not take a thread away from every other table.
        match panic::catch_unwind(AssertUnwindSafe(choose)) {
            Ok(Ok(found)) => drop(reply.send(found)),
            Ok(Err(_)) => {}
            Err(_) => engine = Engine::new(Native),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::*;
    use crate::api::tests::settings;
    use crate::table::Table;

    #[test]
    fn a_search_that_nobody_waits_for_is_stopped() {
        let now = Instant::now();
        let search = Table::new(settings("black=10"), 1, now).search(now).unwrap();
        let running = Pool::new(1).unwrap().start(search);
        let stop = running.stop.clone();
        assert!(!stop.is_stopped());
        drop(running);
        assert!(stop.is_stopped());
    }
}
