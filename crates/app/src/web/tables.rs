//! The tables that browsers have open: whose each one is, and how many there may be.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::Token;
use super::visitor::Identity;
use crate::api::{Settings, Snapshot};
use crate::host::{Host, TableHandle};

pub const MAX_TABLES_EACH: usize = 50;
/// For all visitors together. The owner's tables are not counted, so visitors cannot lock them out.
pub const MAX_VISITORS_TABLES: usize = 200;
pub const MAX_SOCKETS_A_TABLE: usize = 16;

/// Every open table, oldest first.
pub struct Tables {
    host: Host,
    open: Mutex<Vec<OpenTable>>,
}

/// A table and the person who may use it.
#[derive(Clone)]
pub struct OpenTable {
    pub id: Token,
    pub handle: TableHandle,
    keeper: Identity,
    sockets: Arc<Semaphore>,
}

/// Which limit leaves no room for another table.
#[derive(Debug, PartialEq, Eq)]
pub enum Full {
    Yours,
    Server,
}

impl Tables {
    pub fn new(host: Host) -> Tables {
        Tables { host, open: Mutex::default() }
    }

    /// Opens a table. At a limit it takes the place of the oldest one that nobody would miss.
    pub fn open(&self, keeper: Identity, settings: Settings) -> Result<Token, Full> {
        let mut open = self.lock();
        if !make_room(&mut open, MAX_TABLES_EACH, |other| other == keeper) {
            return Err(Full::Yours);
        }
        let is_visitor = |identity| identity != Identity::Owner;
        if is_visitor(keeper) && !make_room(&mut open, MAX_VISITORS_TABLES, is_visitor) {
            return Err(Full::Server);
        }
        let id = Token::random();
        let sockets = Arc::new(Semaphore::new(MAX_SOCKETS_A_TABLE));
        open.push(OpenTable { id, handle: self.host.open(settings, None), keeper, sockets });
        Ok(id)
    }

    /// One of this person's tables. Somebody else's looks the same as none.
    pub fn find(&self, keeper: Identity, id: &str) -> Option<OpenTable> {
        let id = Token::parse(id)?;
        self.lock().iter().find(|table| table.id == id && table.keeper == keeper).cloned()
    }

    /// This person's unfinished games, newest first.
    pub fn under_way(&self, keeper: Identity) -> Vec<(Token, Snapshot)> {
        let open = self.lock();
        let theirs = open.iter().rev().filter(|table| table.keeper == keeper);
        let games = theirs.map(|table| (table.id, table.handle.snapshot()));
        games.filter(|(_, snapshot)| is_under_way(snapshot)).collect()
    }

    pub async fn close(&self, table: &OpenTable) {
        self.lock().retain(|other| other.id != table.id);
        table.handle.close().await;
    }

    fn lock(&self) -> MutexGuard<'_, Vec<OpenTable>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl OpenTable {
    /// Room for one more socket, held until the permit is dropped.
    pub fn admit(&self) -> Option<OwnedSemaphorePermit> {
        Arc::clone(&self.sockets).try_acquire_owned().ok()
    }

    fn is_spare(&self) -> bool {
        self.sockets.available_permits() == MAX_SOCKETS_A_TABLE
            && !is_under_way(&self.handle.snapshot())
    }
}

/// Whether a person has moved, and the game is not over.
fn is_under_way(snapshot: &Snapshot) -> bool {
    let mut movers = snapshot.moves.iter().map(|played| snapshot.seat(played.color).player);
    snapshot.result.is_none() && movers.any(|player| player.is_human())
}

/// Whether a group of keepers can have another table, once a spare one has gone if need be.
fn make_room(open: &mut Vec<OpenTable>, limit: usize, in_group: impl Fn(Identity) -> bool) -> bool {
    if open.iter().filter(|table| in_group(table.keeper)).count() < limit {
        return true;
    }
    let spare = open.iter().position(|table| in_group(table.keeper) && table.is_spare());
    spare.map(|index| open.remove(index)).is_some()
}
