//! Sends the pool's jobs to the engine's workers, which `workers/engines.js` keeps.

use std::pin::pin;
use std::time::Duration;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use wuziqi_service::engine::Pool;
use wuziqi_service::runtime::timeout;

/// How often a running job is asked whether it is still wanted.
const POLL_INTERVAL: Duration = Duration::from_millis(10);

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Engines;
    #[wasm_bindgen(method, getter)]
    fn count(this: &Engines) -> usize;
    #[wasm_bindgen(method)]
    fn run(this: &Engines, job: &str, report: &Closure<dyn FnMut(String)>) -> Running;

    type Running;
    #[wasm_bindgen(method, getter)]
    fn answer(this: &Running) -> Promise;
    #[wasm_bindgen(method)]
    fn stop(this: &Running);
}

pub fn pool_of(engines: Engines) -> Pool {
    Pool::with_workers(engines.count(), async move |job, stop, mut report| {
        let report = Closure::new(move |advice: String| {
            serde_json::from_str(&advice).into_iter().for_each(&mut report);
        });
        let running = engines.run(&serde_json::to_string(&job).ok()?, &report);
        let mut answer = pin!(JsFuture::from(running.answer()));
        loop {
            match timeout(POLL_INTERVAL, &mut answer).await {
                Some(answer) => return serde_json::from_str(&answer.ok()?.as_string()?).ok(),
                None if stop.is_stopped() => running.stop(),
                None => {}
            }
        }
    })
}
