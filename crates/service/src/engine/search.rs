//! The search that a table is waiting for.

use std::future;
use std::time::Duration;

use tokio::sync::oneshot;
use web_time::Instant;
use wuziqi_core::job::{Answer, Job};
use wuziqi_core::play::{Search, SearchId, SearchResult};
use wuziqi_engine::Stop;
use wuziqi_rules::ByColor;

use super::{OtherEngine, OtherEngines, Pool, Running};
use crate::runtime::{now, sleep_until, spawn};

/// A shorter wait for a thread is not worth showing.
const NOTICED_WAIT: Duration = Duration::from_millis(100);

/// Another engine has as long for a move as level 10, or at most this share of its clock.
const OTHERS_TIME: Duration = Duration::from_secs(2);
const MOVES_TO_GO: u32 = 20;

/// Those who search for one table: the pool, and a process for each other engine's seat.
pub struct Searchers {
    pool: Pool,
    others: OtherEngines,
    seats: ByColor<Option<OtherEngine>>,
}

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

impl Searchers {
    pub fn new(pool: Pool, others: OtherEngines) -> Searchers {
        Searchers { pool, others, seats: ByColor::from_fn(|_| None) }
    }

    /// Keeps the running search if it is the one that is wanted, or else starts that.
    pub fn follow(&mut self, search: Search, running: Option<RunningSearch>) -> RunningSearch {
        let (id, hurried) = (search.id, search.hurried);
        let running = running.filter(|old| old.id == id).unwrap_or_else(|| RunningSearch {
            id,
            work: self.start(search),
            has_begun: false,
            waiting_since: Some(now()),
        });
        if hurried {
            running.work.hurry();
        }
        running
    }

    /// Ends the processes, which the next search starts again.
    pub fn dismiss(&mut self) {
        self.seats = ByColor::from_fn(|_| None);
    }

    fn start(&mut self, search: Search) -> Running {
        let Some(name) = search.engine else { return self.pool.start(Job::Search(search)) };
        let (game, stop) = (search.contest.game(), Stop::new());
        let seat = &mut self.seats[game.turn()];
        seat.take_if(|engine| engine.name != name);
        let share = |(left, increment): (Duration, Duration)| {
            (left / MOVES_TO_GO + increment / 2).min(left / 2)
        };
        let time = search.clock.map_or(OTHERS_TIME, share).min(OTHERS_TIME);
        let found = seat.get_or_insert_with(|| self.others.start(name)).ask(
            game.clone(),
            time,
            stop.clone(),
        );
        let ((begin, begun), (mut reply, answer)) = (oneshot::channel(), oneshot::channel());
        let _ = begin.send(now());
        spawn(async move {
            let result = tokio::select! {
                () = reply.closed() => return,
                found = found => match found {
                    Ok(line) => SearchResult::Actions(line.moves.into_iter().take(1).map(Into::into).collect()),
                    Err(fault) => SearchResult::Failed(fault),
                },
            };
            let _ = reply.send(Answer::Search(Some(result)));
        });
        Running { stop, begun, answer }
    }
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
