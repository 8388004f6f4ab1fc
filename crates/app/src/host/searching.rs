//! The search that a table is waiting for.

use std::future;

use super::pool::{Pool, Running};
use crate::table::{Found, Search, SearchId};

/// Dropping it stops the search.
pub struct Searching {
    id: SearchId,
    work: Running<Option<Found>>,
}

/// Keeps the running search if it is the one that is wanted, or else starts that.
pub fn follow(search: Search, pool: &Pool, running: Option<Searching>) -> Searching {
    let (id, hurried) = (search.id, search.hurried);
    let start = || Searching { id, work: pool.start(move |engine, stop| search.run(engine, stop)) };
    let running = running.filter(|old| old.id == id).unwrap_or_else(start);
    if hurried {
        running.work.hurry();
    }
    running
}

/// Safe to cancel in `select!`.
pub async fn answer(running: &mut Option<Searching>) -> (SearchId, Option<Found>) {
    match running {
        Some(running) => (running.id, running.work.answer().await.flatten()),
        None => future::pending().await,
    }
}
