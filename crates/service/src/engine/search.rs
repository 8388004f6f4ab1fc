//! The search that a table is waiting for.

use std::future;
use std::time::Duration;

use web_time::Instant;
use wuziqi_core::job::{Answer, Job};
use wuziqi_core::play::{Search, SearchId, SearchResult};

use super::{Pool, Running};
use crate::runtime::{now, sleep_until};

/// A shorter wait for a thread is not worth showing.
const NOTICED_WAIT: Duration = Duration::from_millis(100);

/// Dropping it stops the search.
pub struct RunningSearch {
    id: SearchId,
    work: Running,
    has_begun: bool,
    /// Since when its wait for a thread has not been reported.
    waiting_since: Option<Instant>,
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
pub fn follow(search: Search, pool: &Pool, running: Option<RunningSearch>) -> RunningSearch {
    let (id, hurried) = (search.id, search.hurried);
    let running = running.filter(|old| old.id == id).unwrap_or_else(|| {
        let work = pool.start(Job::Search(search));
        RunningSearch { id, work, has_begun: false, waiting_since: Some(now()) }
    });
    if hurried {
        running.work.hurry();
    }
    running
}

/// Safe to cancel in `select!`.
pub async fn progress(running: &mut Option<RunningSearch>) -> Progress {
    let Some(running) = running else { return future::pending().await };
    if running.has_begun {
        let Some(Answer::Search(found)) = running.work.answer().await else {
            return Progress::Answered(running.id, None);
        };
        return Progress::Answered(running.id, found);
    }
    let since = &mut running.waiting_since;
    tokio::select! {
        biased;
        begun = running.work.begun() => {
            running.has_begun = true;
            Progress::Begun(begun.zip(*since).map(|(begun, since)| begun - since).unwrap_or_default())
        }
        () = sleep_until(since.map(|since| since + NOTICED_WAIT)) => {
            Progress::Waiting(since.take().map(|since| now() - since).unwrap_or_default())
        }
    }
}
