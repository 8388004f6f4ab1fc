//! Tasks and time: tokio's in the program, and the event loop's in a browser.

use std::future;
use std::time::Duration;

use jiff::tz::TimeZone;
use web_time::Instant;
use wuziqi_core::today::Day;

/// Runs a task to its end. Natively it must be called on a tokio runtime.
pub fn spawn(task: impl Future<Output = ()> + Send + 'static) {
    cfg_select! {
        target_family = "wasm" => wasm_bindgen_futures::spawn_local(task),
        _ => drop(tokio::spawn(task)),
    }
}

/// Does work that goes on if its caller stops waiting. The answer is `None` if it panics.
pub async fn to_the_end<T: Send + 'static>(
    work: impl Future<Output = T> + Send + 'static,
) -> Option<T> {
    let (reply, answer) = tokio::sync::oneshot::channel();
    spawn(async move { drop(reply.send(work.await)) });
    answer.await.ok()
}

/// Whether [`spawn`] works here. It does not for what is dropped as the program ends.
pub fn can_spawn() -> bool {
    cfg_select! {
        target_family = "wasm" => true,
        _ => tokio::runtime::Handle::try_current().is_ok(),
    }
}

/// Starts work that may block, where it holds up no task. The answer is `None` if it panics. A
/// browser's worker has one thread, and reads its messages before it does the work.
pub fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> impl Future<Output = Option<T>> + Send {
    cfg_select! {
        target_family = "wasm" => {
            let (reply, answer) = tokio::sync::oneshot::channel();
            spawn(async move {
                sleep(Duration::ZERO).await;
                let _ = reply.send(work());
            });
            futures_util::FutureExt::map(answer, Result::ok)
        }
        _ => futures_util::FutureExt::map(tokio::task::spawn_blocking(work), Result::ok),
    }
}

/// Natively it is tokio's clock, which tests can pause.
pub fn now() -> Instant {
    cfg_select! {
        target_family = "wasm" => Instant::now(),
        _ => tokio::time::Instant::now().into_std(),
    }
}

/// The present moment, on the calendar here.
pub fn day() -> Day {
    let zone = cfg_select! {
        // The browser knows the offset, which spares the download a table of time zones.
        target_family = "wasm" => {{
            let seconds = -60 * js_sys::Date::new_0().get_timezone_offset() as i32;
            jiff::tz::Offset::from_seconds(seconds).map_or(TimeZone::UTC, TimeZone::fixed)
        }}
        _ => TimeZone::system(),
    };
    let now = jiff::Timestamp::now().to_zoned_datetime(zone);
    let began = now.start_of_day().map_or(now.timestamp(), |start| start.timestamp());
    Day { date: now.date(), began, now: now.timestamp() }
}

/// The date here, as records write it.
pub fn today() -> String {
    day().date.to_string()
}

#[cfg(not(target_family = "wasm"))]
pub async fn sleep(time: Duration) {
    tokio::time::sleep(time).await;
}

/// A browser's timer is not `Send`, so a task of its own holds it.
#[cfg(target_family = "wasm")]
pub async fn sleep(time: Duration) {
    // A longer timer would fire at once.
    const LONGEST: Duration = Duration::from_millis(i32::MAX as u64);
    let (mut wake, woken) = tokio::sync::oneshot::channel::<()>();
    wasm_bindgen_futures::spawn_local(async move {
        let time = (time + Duration::from_micros(999)).min(LONGEST);
        tokio::select! {
            () = gloo_timers::future::sleep(time) => {}
            () = wake.closed() => {}
        }
    });
    let _ = woken.await;
}

/// With no deadline it never returns.
pub async fn sleep_until(deadline: Option<Instant>) {
    match deadline {
        Some(deadline) => sleep(deadline.saturating_duration_since(now())).await,
        None => future::pending().await,
    }
}

/// The answer, or `None` if it takes longer than this.
pub async fn timeout<T>(time: Duration, work: impl Future<Output = T>) -> Option<T> {
    tokio::select! {
        biased;
        answer = work => Some(answer),
        () = sleep(time) => None,
    }
}
