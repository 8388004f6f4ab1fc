//! Runs jobs that arrive as JSON.

use std::cell::RefCell;
use std::time::Duration;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_time::Instant;
use wuziqi_core::job::Job;
use wuziqi_engine::{Engine, Limits, Platform, Stop};
use wuziqi_rules::{Game, RuleSet};

/// Asking whether the job has been stopped takes about a millisecond.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// A worker's memory never shrinks. A move's search has no use for more than the first size.
const MEMORY_IN_PLAY: usize = 3 << 20;
const MEMORY: usize = 16 << 20;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(Worker(Instant::now())));
    static RUNNING: RefCell<Option<Running>> = const { RefCell::new(None) };
}

/// One thread, and the moment from which it counts time.
struct Worker(Instant);

struct Running {
    stop: Stop,
    is_stopped: Function,
    polled: Instant,
}

impl Platform for Worker {
    fn now(&self) -> Duration {
        self.0.elapsed()
    }

    fn poll(&self) {
        RUNNING.with_borrow_mut(|running| {
            let is_due = |it: &&mut Running| it.polled.elapsed() >= POLL_INTERVAL;
            if let Some(running) = running.as_mut().filter(is_due) {
                if running.is_stopped.call0(&JsValue::NULL).is_ok_and(|it| it.is_truthy()) {
                    running.stop.stop();
                }
                running.polled = Instant::now();
            }
        });
    }

    fn run(&self, main: &mut dyn FnMut(), _helpers: Vec<Box<dyn FnOnce() + Send + '_>>) {
        main();
    }
}

/// Returns the answer. Meanwhile it asks `is_stopped` now and then, and gives advice to `report`.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &str, is_stopped: Function, report: &Function) -> Result<String, JsError> {
    let (job, stop) = (serde_json::from_str::<Job>(job)?, Stop::new());
    RUNNING.set(Some(Running { stop: stop.clone(), is_stopped, polled: Instant::now() }));
    let mut report = |advice| {
        let advice = serde_json::to_string(&advice).unwrap_or_default();
        let _ = report.call1(&JsValue::NULL, &advice.into());
    };
    let answer = ENGINE.with_borrow_mut(|engine| {
        let usual = if matches!(job, Job::Search(_)) { MEMORY_IN_PLAY } else { MEMORY };
        engine.set_memory(job.memory().unwrap_or(usual));
        job.run(engine, 1, &stop, &mut report)
    });
    Ok(serde_json::to_string(&answer)?)
}

/// The nodes of a search to a depth, for the benchmark that compares it with `pbrain-wuziqi`.
#[wasm_bindgen(js_name = countNodes)]
pub fn count_nodes(position: &str, depth: u32) -> Result<f64, JsError> {
    let game = Game::from_position(RuleSet::default(), &position.parse()?)?;
    let mut engine = Engine::new(Worker(Instant::now()));
    Ok(engine.analyze(&game, &Limits::new().depth(depth), |_| ())?.nodes() as f64)
}
