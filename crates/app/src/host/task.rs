//! The task that owns one table.

use std::future;

use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::{self, Instant};
use wuziqi_rules::Move;

use super::pool::{Pool, Running};
use crate::api::{Command, Refusal, Snapshot};
use crate::table::{Search, SearchId, Table};

/// What a handle sends to its table.
pub enum Message {
    Command(Command, oneshot::Sender<Result<(), Refusal>>),
    Close,
}

/// A snapshot, and when it was taken.
pub struct Published {
    snapshot: Snapshot,
    taken: Instant,
}

impl Published {
    pub fn of(table: &Table) -> Published {
        let taken = Instant::now();
        Published { snapshot: table.snapshot(taken.into_std()), taken }
    }

    /// The snapshot with its running clock brought up to date.
    pub fn current(&self) -> Snapshot {
        let mut snapshot = self.snapshot.clone();
        snapshot.advance(self.taken.elapsed());
        snapshot
    }
}

pub async fn run(
    mut table: Table,
    pool: Pool,
    mut inbox: mpsc::Receiver<Message>,
    publisher: watch::Sender<Published>,
) {
    let mut running = None;
    loop {
        running = follow_request(&table, &pool, running);
        tokio::select! {
            () = wait_until(table.deadline()) => table.tick(now()),
            message = inbox.recv() => {
                let Some(Message::Command(command, reply)) = message else { return };
                let deadline = table.deadline();
                let verdict = table.apply(command, now());
                if verdict.is_ok() || table.deadline() != deadline {
                    publisher.send_replace(Published::of(&table));
                }
                let _ = reply.send(verdict);
                continue;
            }
            (id, found) = answer(&mut running) => table.answer(id, found, now()),
        }
        publisher.send_replace(Published::of(&table));
    }
}

/// The search that a table is waiting for.
struct Searching {
    id: SearchId,
    work: Running<Option<Move>>,
}

impl Searching {
    fn start(pool: &Pool, Search { id, game, level, seed, limits, .. }: Search) -> Searching {
        let work = pool
            .start(move |engine, stop| engine.choose(&game, level, seed, &limits.stop(stop)).ok());
        Searching { id, work }
    }
}

/// Keeps the search that the table still wants, starts a new one, or lets it drop and so stop.
fn follow_request(table: &Table, pool: &Pool, running: Option<Searching>) -> Option<Searching> {
    let search = table.search(now())?;
    let hurried = search.hurried;
    let running = running.filter(|old| old.id == search.id);
    let running = running.unwrap_or_else(|| Searching::start(pool, search));
    if hurried {
        running.work.hurry();
    }
    Some(running)
}

async fn answer(running: &mut Option<Searching>) -> (SearchId, Option<Move>) {
    match running {
        Some(running) => (running.id, running.work.answer().await.flatten()),
        None => future::pending().await,
    }
}

async fn wait_until(deadline: Option<std::time::Instant>) {
    match deadline {
        Some(deadline) => time::sleep_until(deadline.into()).await,
        None => future::pending().await,
    }
}

/// Tokio's clock, which tests can pause.
fn now() -> std::time::Instant {
    Instant::now().into_std()
}
