//! Runs a pool's jobs in a browser's workers.

use std::sync::Arc;

use wuziqi_core::evaluation::Evaluation;
use wuziqi_core::job::{Answer, Job};
use wuziqi_engine::Stop;

use super::Pool;
use crate::runtime::now;

impl Pool {
    /// `run` sends a job to a worker, at most `count` at once. It passes on the stop and the
    /// advice, and answers `None` if the worker fails.
    pub fn with_workers(
        count: usize,
        run: impl AsyncFn(Job, Stop, Box<dyn FnMut(Evaluation) + Send>) -> Option<Answer>
        + Clone
        + 'static,
    ) -> Pool {
        let pool = Pool::for_engines(count);
        for _ in 0..count {
            let (jobs, run) = (Arc::clone(&pool.shared.queue), run.clone());
            wasm_bindgen_futures::spawn_local(async move {
                while let Some((person, queued)) = jobs.next().await {
                    let began = now();
                    drop(queued.waiting);
                    if queued.begun.send(began).is_ok()
                        && let Some(answer) = run(queued.job, queued.stop, queued.report).await
                    {
                        let _ = queued.answer.send(answer);
                    }
                    jobs.charge(person, now() - began);
                }
            });
        }
        pool
    }
}
