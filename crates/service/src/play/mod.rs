//! Runs games. Each table is a task that sleeps until a command, an answer or a flag fall wakes it,
//! and that saves its game before any view hears of a change.

#[cfg(test)]
mod aid_tests;
mod autosave;
#[cfg(test)]
mod autosave_tests;
#[cfg(test)]
mod rated_tests;
mod session;
mod tables;
mod task;
#[cfg(test)]
mod tests;

use std::time::Duration;

use tokio::sync::{mpsc, oneshot, watch};
use web_time::Instant;
use wuziqi_core::library::{GameId, Owner};
use wuziqi_core::play::{LiveGame, Refusal, Snapshot};
use wuziqi_core::rank::Pairing;
use wuziqi_core::room::RoomCommand;
use wuziqi_core::settings::Settings;
use wuziqi_record::Record;
use wuziqi_rules::Game;

use crate::Service;
use crate::runtime::{now, spawn};
use crate::store::{self, Resumable};
use autosave::GameAutosave;
pub use session::{GameSession, table_closed};
pub use tables::{MAX_SOCKETS_A_TABLE, MAX_TABLES_EACH, MAX_VISITORS_TABLES, Tables};
pub use task::{Message, Published};

/// Senders wait when this many commands are queued at one table.
const QUEUED_COMMANDS: usize = 16;

/// Whom a table is for.
#[derive(Clone, Debug)]
pub struct TableOptions {
    pub owner: Owner,
    /// The name of the table's page, by which its game is found again.
    pub address: Option<String>,
    /// Without one, the computer varies freely.
    pub seed: Option<u64>,
    pub sides: Sides,
}

/// Who has which colour.
#[derive(Clone, Copy, Debug, Default)]
pub enum Sides {
    /// As the settings say.
    #[default]
    Fixed,
    /// The same at first, and then by lot for each further game.
    Drawn,
    /// The game is rated, and so is each further one.
    Paired(Pairing),
}

impl TableOptions {
    /// For the person at this machine.
    pub fn local(seed: Option<u64>) -> TableOptions {
        TableOptions { owner: Owner::Host, address: None, seed, sides: Sides::Fixed }
    }

    fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| fastrand::u64(..))
    }
}

impl Service {
    /// Starts a game on the current tokio runtime.
    pub fn open(&self, settings: Settings, options: TableOptions) -> TableHandle {
        self.open_at(settings, Game::new(settings.rules), options)
    }

    /// The same, from a position.
    pub fn open_at(&self, settings: Settings, start: Game, options: TableOptions) -> TableHandle {
        let mut table = LiveGame::at(settings, start, options.seed(), now());
        match options.sides {
            Sides::Fixed => {}
            Sides::Drawn => table.draw_lots_for_each_game(),
            Sides::Paired(pairing) => table.pair(pairing, now()),
        }
        self.run(table, GameAutosave::new(self.library.clone(), options.owner, options.address))
    }

    /// Starts a game for the person at this machine: at their rank if they ask and it can be rated.
    pub async fn open_local(
        &self,
        settings: Settings,
        is_rated: bool,
        seed: Option<u64>,
    ) -> TableHandle {
        let pairing = if is_rated { self.pairing(Owner::Host, settings).await } else { None };
        let sides = pairing.map_or(Sides::Fixed, Sides::Paired);
        self.open(settings, TableOptions { sides, ..TableOptions::local(seed) })
    }

    /// Goes on with a game from the library.
    pub fn resume(&self, game: Resumable, options: TableOptions) -> Option<TableHandle> {
        let table = task::table_of(&game, options.seed())?;
        let mut autosave = GameAutosave::new(self.library.clone(), options.owner, options.address);
        autosave.adopt(&table, game, now());
        Some(self.run(table, autosave))
    }

    /// What the library has of the table with an address.
    pub async fn left_at(&self, owner: Owner, address: String) -> Option<LeftTable> {
        let reading =
            self.library.read(owner, move |store| match store.new_table(owner, &address)? {
                Some((record, turn_time)) => Ok(Some(LeftTable::New(Box::new(record), turn_time))),
                None => {
                    Ok(store.last_played_at(owner, &address)?.map(Box::new).map(LeftTable::Played))
                }
            });
        reading.await.ok()?
    }

    /// Opens such a table again.
    pub fn reopen(&self, left: LeftTable, options: TableOptions) -> Option<TableHandle> {
        match left {
            LeftTable::Played(game) => self.resume(*game, options),
            LeftTable::New(record, turn_time) => {
                let table = LiveGame::resume(&record, turn_time, options.seed(), now())?;
                Some(self.run(
                    table,
                    GameAutosave::new(self.library.clone(), options.owner, options.address),
                ))
            }
        }
    }

    /// The games that this person is offered to continue, the latest first.
    pub async fn unfinished(&self, owner: Owner, limit: u32) -> store::Result<Vec<Unfinished>> {
        let games = self.library.read(owner, move |store| store.unfinished(owner, limit)).await?;
        let described = games.into_iter().filter_map(|game| {
            Some(Unfinished { snapshot: task::table_of(&game, 0)?.snapshot(now()), game })
        });
        Ok(described.collect())
    }

    fn run(&self, table: LiveGame, autosave: GameAutosave) -> TableHandle {
        let (handle, inbox, publisher) = TableHandle::with_ends(Published::of(&table, &autosave));
        spawn(task::run(table, autosave, self.clone(), inbox, publisher));
        handle
    }
}

/// A table that has been put away.
pub enum LeftTable {
    /// Nobody had moved. It has a record all the same, and the time used.
    New(Box<Record>, Duration),
    Played(Box<Resumable>),
}

/// A game to go back to, and how it stands.
#[derive(Clone, Debug)]
pub struct Unfinished {
    pub game: Resumable,
    pub snapshot: Snapshot,
}

impl Unfinished {
    pub fn id(&self) -> GameId {
        self.game.game.version.id
    }
}

/// A view's way to a table; clone it for each view. The table is put away, and its search stops,
/// when the last handle is dropped.
#[derive(Clone)]
pub struct TableHandle {
    messages: mpsc::Sender<Message>,
    snapshots: watch::Receiver<Published>,
}

impl TableHandle {
    /// A handle, and the ends for the task that is behind it.
    pub fn with_ends(
        first: Published,
    ) -> (Self, mpsc::Receiver<Message>, watch::Sender<Published>) {
        let (messages, inbox) = mpsc::channel(QUEUED_COMMANDS);
        let (publisher, snapshots) = watch::channel(first);
        (TableHandle { messages, snapshots }, inbox, publisher)
    }

    /// Carries out a command. When this returns, it has been saved and the snapshot shows it.
    pub async fn send(&self, command: impl Into<RoomCommand>) -> Result<(), Refusal> {
        let (reply, verdict) = oneshot::channel();
        let message = Message::Command(command.into(), reply);
        self.messages.send(message).await.map_err(|_| Refusal::TableClosed)?;
        verdict.await.unwrap_or(Err(Refusal::TableClosed))
    }

    /// The table as it is now, clocks included.
    pub fn snapshot(&self) -> Snapshot {
        self.snapshots.borrow().current()
    }

    /// The game's number in the library, even while its latest moves are not saved.
    pub fn game(&self) -> Option<GameId> {
        self.snapshots.borrow().game
    }

    /// The table as it is, for a view that is starting: [`changed`](Self::changed) will not repeat it.
    pub fn catch_up(&mut self) -> Snapshot {
        self.snapshots.borrow_and_update().current()
    }

    /// Waits for a snapshot that this call has not yet returned, or `None` once the table has
    /// closed. A slow view skips to the newest. Safe to cancel in `select!`.
    pub async fn changed(&mut self) -> Option<Snapshot> {
        self.snapshots.changed().await.ok()?;
        Some(self.snapshots.borrow_and_update().current())
    }

    /// Takes up what another program has played in this game. False if the table has closed.
    pub async fn refresh(&self) -> bool {
        let (reply, done) = oneshot::channel();
        self.messages.send(Message::Refresh(reply)).await.is_ok() && done.await.is_ok()
    }

    /// Stops the clocks as of the moment since which the player's network has been silent. With
    /// none, they run again.
    pub async fn set_absent(&self, since: Option<Instant>) {
        let _ = self.messages.send(Message::Absent(since)).await;
    }

    /// Closes the table for every view, and saves its clocks so that the game can be continued.
    pub async fn put_away(&self) {
        self.end(false).await;
    }

    /// The same, but the menus no longer offer the game.
    pub async fn close(&self) {
        self.end(true).await;
    }

    async fn end(&self, sets_aside: bool) {
        let _ = self.messages.send(Message::Close { sets_aside }).await;
        self.messages.closed().await;
    }
}
