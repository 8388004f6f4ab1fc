//! The tables that browsers have open: whose each one is, and how many there may be.
//!
//! A saved game needs no table while nobody looks at it. It is put away, which stops its clocks,
//! and its address brings it back, also after a restart.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::timeout;
use wuziqi_rules::Game;

use super::Token;
use super::visitor::Identity;
use crate::api::{GameId, Settings, Snapshot};
use crate::host::{Booking, Host, TableHandle};
use crate::store::Full;

pub const MAX_TABLES_EACH: usize = 50;
/// For all visitors together. The owner's tables are not counted, so visitors cannot lock them out.
pub const MAX_VISITORS_TABLES: usize = 200;
pub const MAX_SOCKETS_A_TABLE: usize = 16;
/// Long enough for a reload.
const UNWATCHED_TIME: Duration = Duration::from_secs(3);

/// Every open table, oldest first.
#[derive(Clone)]
pub struct Tables {
    host: Host,
    open: Arc<Mutex<Vec<OpenTable>>>,
}

/// A table and the person who may use it.
#[derive(Clone)]
pub struct OpenTable {
    pub id: Token,
    pub handle: TableHandle,
    keeper: Identity,
    windows: watch::Sender<usize>,
}

/// A socket's place at a table, until this is dropped.
pub struct Window(watch::Sender<usize>);

impl Tables {
    pub fn new(host: Host) -> Tables {
        Tables { host, open: Arc::default() }
    }

    pub fn open(&self, keeper: Identity, settings: Settings, start: Game) -> Result<Token, Full> {
        let id = Token::random();
        self.add(keeper, id, |booking| {
            Some(self.host.of(keeper.owner()).open_at(settings, start, booking))
        })?;
        Ok(id)
    }

    /// One of this person's tables. Somebody else's looks the same as none.
    pub async fn find(&self, keeper: Identity, id: &str) -> Option<OpenTable> {
        let id = Token::parse(id)?;
        if let Some(table) = self.find_open(|table| table.id == id && table.keeper == keeper) {
            if table.handle.refresh().await {
                return Some(table);
            }
            self.forget(&table);
        }
        let (owner, address) = (keeper.owner(), id.to_string());
        let game = self.host.library().read(move |store| store.last_played_at(owner, &address));
        let game = game.await.ok()??;
        self.add(keeper, id, |booking| self.host.of(keeper.owner()).resume(game, booking)).ok()?
    }

    /// The table of a game from this person's library, if they played it at one.
    pub async fn resume(&self, keeper: Identity, id: GameId) -> Result<Option<OpenTable>, Full> {
        if let Some(table) = self.of_game(keeper, id) {
            return Ok(Some(table));
        }
        let owner = keeper.owner();
        let Ok(Some(game)) =
            self.host.library().read(move |store| store.resumable(owner, id)).await
        else {
            return Ok(None);
        };
        // A window that is still open on its old address goes on working.
        let address = game.sitting.address.as_deref().and_then(Token::parse);
        let address = address.filter(|&id| self.find_open(|table| table.id == id).is_none());
        self.add(keeper, address.unwrap_or_else(Token::random), |booking| {
            self.host.of(keeper.owner()).resume(game, booking)
        })
    }

    pub fn of_game(&self, keeper: Identity, id: GameId) -> Option<OpenTable> {
        self.find_open(|table| table.keeper == keeper && table.handle.snapshot().game == Some(id))
    }

    /// This person's unfinished games that the library has failed to take, newest first.
    pub fn unsaved(&self, keeper: Identity) -> Vec<(Token, Snapshot)> {
        let open = self.lock();
        let theirs = open.iter().rev().filter(|table| table.keeper == keeper);
        let games = theirs.map(|table| (table.id, table.handle.snapshot()));
        games.filter(|(_, snapshot)| would_be_missed(snapshot)).collect()
    }

    pub async fn close(&self, table: &OpenTable) {
        table.handle.close().await;
        self.forget(table);
    }

    /// Saves every clock, before the server stops.
    pub async fn put_all_away(&self) {
        let tables = std::mem::take(&mut *self.lock());
        futures_util::future::join_all(tables.iter().map(|table| table.handle.put_away())).await;
    }

    /// Opens a table, unless another request just has. At a limit it takes the place of the oldest
    /// one that nobody would miss.
    fn add(
        &self,
        keeper: Identity,
        id: Token,
        start: impl FnOnce(Booking) -> Option<TableHandle>,
    ) -> Result<Option<OpenTable>, Full> {
        let mut open = self.lock();
        if let Some(table) = open.iter().find(|table| table.id == id && table.keeper == keeper) {
            return Ok(Some(table.clone()));
        }
        if !make_room(&mut open, MAX_TABLES_EACH, |other| other == keeper) {
            return Err(Full::Yours);
        }
        let is_visitor = |identity| identity != Identity::Owner;
        if is_visitor(keeper) && !make_room(&mut open, MAX_VISITORS_TABLES, is_visitor) {
            return Err(Full::Server);
        }
        let booking = Booking { owner: keeper.owner(), address: Some(id.to_string()), seed: None };
        Ok(start(booking).map(|handle| {
            let table = OpenTable { id, handle, keeper, windows: watch::Sender::new(0) };
            tokio::spawn(self.clone().put_away_when_unwatched(table.windows.subscribe()));
            open.push(table.clone());
            table
        }))
    }

    /// Ends when the table has gone, whichever way.
    async fn put_away_when_unwatched(self, mut windows: watch::Receiver<usize>) {
        while windows.wait_for(|&count| count == 0).await.is_ok() {
            if timeout(UNWATCHED_TIME, windows.changed()).await.is_ok() {
                if windows.has_changed().is_err() {
                    return;
                }
                continue;
            }
            let is_ours = |table: &OpenTable| table.windows.subscribe().same_channel(&windows);
            if let Some(table) = self.find_open(|table| is_ours(table) && table.can_come_back()) {
                table.handle.put_away().await;
                return self.forget(&table);
            }
            if windows.changed().await.is_err() {
                return;
            }
        }
    }

    fn find_open(&self, is_wanted: impl Fn(&OpenTable) -> bool) -> Option<OpenTable> {
        self.lock().iter().find(|table| is_wanted(table)).cloned()
    }

    fn forget(&self, table: &OpenTable) {
        self.lock().retain(|other| !other.windows.same_channel(&table.windows));
    }

    fn lock(&self) -> MutexGuard<'_, Vec<OpenTable>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl OpenTable {
    /// Room for one more socket.
    pub fn admit(&self) -> Option<Window> {
        let has_room = self.windows.send_if_modified(|count| {
            let has_room = *count < MAX_SOCKETS_A_TABLE;
            *count += usize::from(has_room);
            has_room
        });
        has_room.then(|| Window(self.windows.clone()))
    }

    fn can_come_back(&self) -> bool {
        let snapshot = self.handle.snapshot();
        snapshot.game.is_some() && (snapshot.is_under_way() || snapshot.result.is_some())
    }

    fn is_spare(&self) -> bool {
        *self.windows.borrow() == 0 && !would_be_missed(&self.handle.snapshot())
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.0.send_modify(|count| *count -= 1);
    }
}

fn would_be_missed(snapshot: &Snapshot) -> bool {
    snapshot.game.is_none() && snapshot.is_under_way()
}

/// Whether a group of keepers can have another table, once a spare one has gone if need be.
fn make_room(open: &mut Vec<OpenTable>, limit: usize, in_group: impl Fn(Identity) -> bool) -> bool {
    if open.iter().filter(|table| in_group(table.keeper)).count() < limit {
        return true;
    }
    let spare = open.iter().position(|table| in_group(table.keeper) && table.is_spare());
    spare.map(|index| open.remove(index)).is_some()
}
