//! The search that a table is waiting for.

use std::future;
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::{Instant, sleep_until};
use wuziqi_core::play::{Search, SearchId, SearchResult};

use super::Pool;
use super::pool::{Length, Running};

/// A shorter wait for a thread is not worth showing.
const NOTICED_WAIT: Duration = Duration::from_millis(100);

/// Dropping it stops the search.
pub struct Searching {
    id: SearchId,
    work: Running<Option<SearchResult>>,
    /// Until a thread has taken it.
    queued: Option<Queued>,
}

struct Queued {
    /// Since when the wait has not been reported.
    since: Option<Instant>,
    begun: oneshot::Receiver<Instant>,
}

/// What has become of a search.
pub enum Progress {
    /// It has waited this long for a thread, and goes on waiting.
    Waiting(Duration),
    /// It has a thread, after this much more waiting.
    Begun(Duration),
    Answered(SearchId, Option<SearchResult>),
}

/// Keeps the running search if it is the one that is wanted, or else starts that.
pub fn follow(search: Search, pool: &Pool, running: Option<Searching>) -> Searching {
    let (id, hurried) = (search.id, search.hurried);
    let running = running.filter(|old| old.id == id).unwrap_or_else(|| {
        let (since, (begin, begun)) = (Some(Instant::now()), oneshot::channel());
        let length = if search.is_quick() { Length::Quick } else { Length::Any };
        let work = pool.start_as(length, move |engine, stop| {
            let _ = begin.send(Instant::now());
            search.run(engine, stop)
        });
        Searching { id, work, queued: Some(Queued { since, begun }) }
    });
    if hurried {
        running.work.hurry();
    }
    running
}

/// Safe to cancel in `select!`.
pub async fn progress(running: &mut Option<Searching>) -> Progress {
    let Some(running) = running else { return future::pending().await };
    let Some(Queued { since, begun }) = &mut running.queued else {
        return Progress::Answered(running.id, running.work.answer().await.flatten());
    };
    let noticed = since.map(|since| since + NOTICED_WAIT);
    tokio::select! {
        biased;
        begun = begun => {
            let waited = begun.ok().zip(*since).map(|(begun, since)| begun - since);
            running.queued = None;
            Progress::Begun(waited.unwrap_or_default())
        }
        () = sleep_until(noticed.unwrap_or_else(Instant::now)), if noticed.is_some() => {
            Progress::Waiting(since.take().map(|since| since.elapsed()).unwrap_or_default())
        }
    }
}
