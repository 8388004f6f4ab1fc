//! Runs a pool's jobs on threads.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::time::Instant;
use std::{io, thread};

use wuziqi_core::evaluation::EngineSettings;
use wuziqi_engine::{Engine, Native};

use super::cores::Cores;
use super::queue::{FairQueue, Length};
use super::{Pool, Queued};
use crate::runtime::now;

/// Enough for the deepest search in an unoptimised build.
const STACK_BYTES: usize = 16 << 20;

impl Pool {
    /// New threads, for the person at this machine.
    pub fn new(threads: usize) -> io::Result<Pool> {
        Pool::with_threads(threads, || {})
    }

    /// The same, with threads that each begin by calling a function.
    pub fn with_threads(threads: usize, on_start: fn()) -> io::Result<Pool> {
        let pool = Pool::for_engines(threads);
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let cores = Arc::new(Cores::new(threads.min(cores)));
        for longest in std::iter::repeat_n(Length::Any, threads.max(1)).chain([Length::Quick]) {
            let (jobs, cores) = (Arc::clone(&pool.shared.queue), Arc::clone(&cores));
            let builder = thread::Builder::new().name("engine".into()).stack_size(STACK_BYTES);
            builder.spawn(move || {
                on_start();
                work(&jobs, &cores, longest);
            })?;
        }
        Ok(pool)
    }
}

impl Queued {
    fn run(mut self, engine: &mut Engine, cores: &Cores) {
        drop(self.waiting);
        if self.begun.send(now()).is_ok() {
            // If the system refuses that much, the engine keeps what it has.
            let _ = engine
                .try_set_memory(self.job.memory().unwrap_or(EngineSettings::USUAL_HASH << 20));
            let threads = cores.claim(self.job.wants_free_cores());
            let answer = self.job.run(engine, threads.count, &self.stop, &mut self.report);
            // Before the answer, which may lead straight to the next search.
            drop(threads);
            let _ = self.answer.send(answer);
        }
    }
}

fn work(jobs: &FairQueue<Queued>, cores: &Cores, longest: Length) {
    let mut engine = Engine::new(Native);
    while let Some((person, job)) = jobs.pop(longest) {
        let began = Instant::now();
        // A fault in one search must not take a thread away from everybody else.
        if panic::catch_unwind(AssertUnwindSafe(|| job.run(&mut engine, cores))).is_err() {
            engine = Engine::new(Native);
        }
        jobs.charge(person, began.elapsed());
    }
}
