//! The task that owns one table.

use std::time::Duration;

use tokio::sync::{mpsc, oneshot, watch};
use web_time::Instant;
use wuziqi_core::library::{GameId, Owner};
use wuziqi_core::play::{Command, LiveGame, Refusal, RoomRefusal, Snapshot};
use wuziqi_core::room::RoomCommand;

use super::autosave::GameAutosave;
use crate::Service;
use crate::engine::{Progress, RunningSearch, Searchers, progress};
use crate::runtime::{now, sleep_until};
use crate::store::Resumable;

/// The most thinking time that a crash can give back under a time control.
const CLOCK_SAVE_INTERVAL: Duration = Duration::from_secs(5);

/// What a handle sends to its table.
pub enum Message {
    Command(RoomCommand, oneshot::Sender<Result<(), Refusal>>),
    Refresh(oneshot::Sender<()>),
    /// Stops the clocks as of the moment since which nobody has been heard, or starts them again.
    Absent(Option<Instant>),
    Close {
        sets_aside: bool,
    },
}

/// A snapshot, and when it was taken.
pub struct Published {
    snapshot: Snapshot,
    taken: Instant,
    /// The game's number, even while its latest moves are not saved.
    pub(super) game: Option<GameId>,
}

impl Published {
    pub fn new(snapshot: Snapshot) -> Published {
        Published { game: snapshot.game, snapshot, taken: now() }
    }

    pub(super) fn of(table: &LiveGame, autosave: &GameAutosave) -> Published {
        let mut snapshot = table.snapshot(now());
        autosave.describe(&mut snapshot);
        Published { game: autosave.id(), ..Published::new(snapshot) }
    }

    /// Whether a save has ended otherwise than this shows.
    fn is_outdated(&self, autosave: &GameAutosave) -> bool {
        let mut now = self.snapshot.clone();
        autosave.describe(&mut now);
        let saved = |it: &Snapshot| (it.game, it.unsaved, it.rated);
        saved(&now) != saved(&self.snapshot)
    }

    /// The snapshot with its running clock brought up to date.
    pub fn current(&self) -> Snapshot {
        let mut snapshot = self.snapshot.clone();
        snapshot.advance(now() - self.taken);
        snapshot
    }
}

/// A change is published only after the library has it, so no move that was shown can be lost.
pub async fn run(
    mut table: LiveGame,
    mut autosave: GameAutosave,
    service: Service,
    mut inbox: mpsc::Receiver<Message>,
    publisher: watch::Sender<Published>,
) {
    autosave.save_clock(&table, now());
    let searchers =
        &mut Searchers::new(service.pool().clone(), service.other_engines(autosave.owner));
    let (mut running, mut is_absent) = (None, false);
    let sets_aside = loop {
        let mut saves = autosave.events();
        if publisher.borrow().is_outdated(&autosave) {
            publisher.send_replace(Published::of(&table, &autosave));
        }
        running = follow_request(&table, searchers, running);
        let deadline = table.deadline();
        let mut verdict = None;
        tokio::select! {
            () = sleep_until(deadline) => table.tick(now()),
            () = sleep_until(deadline.map(|_| now() + CLOCK_SAVE_INTERVAL)) => {
                autosave.save_clock(&table, now());
                continue;
            }
            _ = saves.changed() => continue,
            message = inbox.recv() => match message {
                Some(Message::Command(RoomCommand::Play(command), reply)) => {
                    // A rated game may have been given up in another window.
                    if table.is_paired() && refresh(&mut table, &mut autosave).await {
                        running = None;
                        publisher.send_replace(Published::of(&table, &autosave));
                    }
                    verdict = Some((apply(&mut table, command, &service, autosave.owner).await, reply));
                }
                Some(Message::Command(_, reply)) => {
                    verdict = Some((Err(RoomRefusal::NoOpponent.into()), reply));
                }
                Some(Message::Refresh(reply)) => {
                    if refresh(&mut table, &mut autosave).await {
                        running = None;
                        publisher.send_replace(Published::of(&table, &autosave));
                    }
                    let _ = reply.send(());
                    continue;
                }
                Some(Message::Absent(since)) => {
                    if std::mem::replace(&mut is_absent, since.is_some()) == is_absent {
                        continue;
                    }
                    table.set_absent(since.map(|since| now() - since), now());
                }
                Some(Message::Close { sets_aside }) => break sets_aside,
                None => break false,
            },
            progress = progress(&mut running) => {
                if !take_progress(&mut table, progress) {
                    continue;
                }
            }
        }
        if !matches!(verdict, Some((Err(_), _))) || table.deadline() != deadline {
            // The computer thinks while the disk works.
            running = follow_request(&table, searchers, running);
            autosave.save(&table, now()).await;
            publisher.send_replace(Published::of(&table, &autosave));
            if table.is_over() {
                service.review_unasked(autosave.owner);
            }
        }
        if let Some((verdict, reply)) = verdict {
            let _ = reply.send(verdict);
        }
    };
    drop(running);
    autosave.save(&table, now()).await;
    autosave.save_clock(&table, now());
    if sets_aside { autosave.leave().await } else { autosave.tried().await }
}

/// The game after a rated one is paired afresh.
async fn apply(
    table: &mut LiveGame,
    command: Command,
    service: &Service,
    owner: Owner,
) -> Result<(), Refusal> {
    let is_rematch = command == Command::PlayAgain && table.is_paired();
    let pairing = if is_rematch { service.pairing(owner, table.settings()).await } else { None };
    table.apply(command, now())?;
    pairing.into_iter().for_each(|pairing| table.pair(pairing, now()));
    Ok(())
}

pub fn table_of(Resumable { game, resume }: &Resumable, seed: u64) -> Option<LiveGame> {
    LiveGame::resume(&game.record, resume.turn_time, seed, now())
}

/// Whether another program had played on, and the table now shows that.
async fn refresh(table: &mut LiveGame, autosave: &mut GameAutosave) -> bool {
    let Some(game) = autosave.newer().await else { return false };
    let Some(newer) = table_of(&game, fastrand::u64(..)) else { return false };
    *table = newer;
    autosave.adopt(table, game, now());
    autosave.save_clock(table, now());
    true
}

/// Whether there is something new to show.
fn take_progress(table: &mut LiveGame, progress: Progress) -> bool {
    match progress {
        Progress::Waiting(waited) => table.wait_for_engine(waited, true, now()),
        Progress::Begun(waited) => table.wait_for_engine(waited, false, now()),
        Progress::Answered(id, found) => {
            table.answer(id, found, now());
            true
        }
    }
}

/// Keeps the search that the table still wants, starts a new one, or lets it drop and so stop.
fn follow_request(
    table: &LiveGame,
    searchers: &mut Searchers,
    running: Option<RunningSearch>,
) -> Option<RunningSearch> {
    if table.is_over() {
        searchers.dismiss();
    }
    Some(searchers.follow(table.search(now())?, running))
}
