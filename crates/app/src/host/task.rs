//! The task that owns one table.

use std::time::Duration;

use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::Instant;

use super::keeper::Keeper;
use super::pool::Pool;
use super::searching::{Searching, answer, follow};
use super::{now, wait_until};
use crate::api::{Refusal, RoomCommand, RoomRefusal, Snapshot};
use crate::store::Resumable;
use crate::table::Table;

/// The most thinking time that a crash can give back under a time control.
const CLOCK_SAVE_INTERVAL: Duration = Duration::from_secs(5);

/// What a handle sends to its table.
pub enum Message {
    Command(RoomCommand, oneshot::Sender<Result<(), Refusal>>),
    Refresh(oneshot::Sender<()>),
    Close { sets_aside: bool },
}

/// A snapshot, and when it was taken.
pub struct Published {
    snapshot: Snapshot,
    taken: Instant,
}

impl Published {
    pub fn new(snapshot: Snapshot) -> Published {
        Published { snapshot, taken: Instant::now() }
    }

    pub(super) fn of(table: &Table, keeper: &Keeper) -> Published {
        let mut snapshot = table.snapshot(now());
        keeper.describe(&mut snapshot);
        Published::new(snapshot)
    }

    /// The snapshot with its running clock brought up to date.
    pub fn current(&self) -> Snapshot {
        let mut snapshot = self.snapshot.clone();
        snapshot.advance(self.taken.elapsed());
        snapshot
    }
}

/// A change is published only after the library has it, so no move that was shown can be lost.
pub async fn run(
    mut table: Table,
    mut keeper: Keeper,
    pool: Pool,
    mut inbox: mpsc::Receiver<Message>,
    publisher: watch::Sender<Published>,
) {
    keeper.keep_sitting(&table, now()).await;
    let mut running = None;
    let sets_aside = loop {
        running = follow_request(&table, &pool, running);
        let deadline = table.deadline();
        let mut verdict = None;
        tokio::select! {
            () = wait_until(deadline) => table.tick(now()),
            () = wait_until(deadline.map(|_| now() + CLOCK_SAVE_INTERVAL)) => {
                keeper.keep_sitting(&table, now()).await;
                continue;
            }
            message = inbox.recv() => match message {
                Some(Message::Command(RoomCommand::Play(command), reply)) => {
                    verdict = Some((table.apply(command, now()), reply));
                }
                Some(Message::Command(_, reply)) => {
                    verdict = Some((Err(RoomRefusal::NoOpponent.into()), reply));
                }
                Some(Message::Refresh(reply)) => {
                    if refresh(&mut table, &mut keeper).await {
                        running = None;
                        publisher.send_replace(Published::of(&table, &keeper));
                    }
                    let _ = reply.send(());
                    continue;
                }
                Some(Message::Close { sets_aside }) => break sets_aside,
                None => break false,
            },
            (id, found) = answer(&mut running) => table.answer(id, found, now()),
        }
        if !matches!(verdict, Some((Err(_), _))) || table.deadline() != deadline {
            // The computer thinks while the disk works.
            running = follow_request(&table, &pool, running);
            keeper.keep(&table, now()).await;
            publisher.send_replace(Published::of(&table, &keeper));
        }
        if let Some((verdict, reply)) = verdict {
            let _ = reply.send(verdict);
        }
    };
    drop(running);
    keeper.keep(&table, now()).await;
    keeper.keep_sitting(&table, now()).await;
    keeper.let_go(sets_aside).await;
}

pub fn table_of(Resumable { game, sitting }: &Resumable, seed: u64) -> Option<Table> {
    Table::resume(&game.record, sitting.turn_time, seed, now())
}

/// Whether another program had played on, and the table now shows that.
async fn refresh(table: &mut Table, keeper: &mut Keeper) -> bool {
    let Some(game) = keeper.newer().await else { return false };
    let Some(newer) = table_of(&game, fastrand::u64(..)) else { return false };
    *table = newer;
    keeper.adopt(table, game);
    true
}

/// Keeps the search that the table still wants, starts a new one, or lets it drop and so stop.
fn follow_request(table: &Table, pool: &Pool, running: Option<Searching>) -> Option<Searching> {
    Some(follow(table.search(now())?, pool, running))
}
