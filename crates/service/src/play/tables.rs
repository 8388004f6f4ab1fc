//! The tables that browsers have open: whose each one is, and how many there may be.
//!
//! A saved game needs no table while nobody looks at it. It is put away, which stops its clocks,
//! and its address brings it back, also after a restart.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::watch;
use web_time::Instant;
use wuziqi_core::library::{GameId, Owner, Unsaved};
use wuziqi_core::play::Snapshot;
use wuziqi_core::settings::Settings;
use wuziqi_rules::Game;

use super::{Sides, TableHandle, TableOptions};
use crate::Service;
use crate::runtime::{sleep, spawn};
use crate::store::Full;
use crate::token::Token;

pub const MAX_TABLES_EACH: usize = 50;
/// For all visitors together. The owner's tables are not counted, so visitors cannot lock them out.
pub const MAX_VISITORS_TABLES: usize = 200;
pub const MAX_SOCKETS_A_TABLE: usize = 16;
/// Long enough for a reload.
const UNWATCHED_TIME: Duration = Duration::from_secs(3);

/// Every open table, oldest first.
#[derive(Clone)]
pub struct Tables {
    service: Service,
    open: Arc<Mutex<Vec<OpenTable>>>,
}

/// A table and the person who may use it.
#[derive(Clone)]
pub struct OpenTable {
    pub id: Token,
    pub handle: TableHandle,
    person: Owner,
    windows: watch::Sender<Windows>,
}

/// A socket's place at a table, until this is dropped.
pub struct Window {
    windows: watch::Sender<Windows>,
    is_silent: bool,
}

/// The sockets at a table.
#[derive(Clone, Copy, Default)]
struct Windows {
    open: usize,
    /// How many of them have stopped answering.
    silent: usize,
    /// Since when none has been heard, if the last went silent and did not just close.
    absent_since: Option<Instant>,
}

impl Tables {
    pub fn new(service: Service) -> Tables {
        Tables { service, open: Arc::default() }
    }

    pub fn open(
        &self,
        person: Owner,
        settings: Settings,
        start: Game,
        sides: Sides,
    ) -> Result<Token, Full> {
        let id = Token::random();
        self.add(person, id, |options| {
            Some(self.service.of(person).open_at(
                settings,
                start,
                TableOptions { sides, ..options },
            ))
        })?;
        Ok(id)
    }

    /// One of this person's tables. Somebody else's looks the same as none.
    pub async fn find(&self, person: Owner, id: &str) -> Option<OpenTable> {
        let id = Token::parse(id)?;
        if let Some(table) = self.find_open(|table| table.id == id && table.person == person) {
            if table.handle.refresh().await {
                return Some(table);
            }
            self.forget(&table);
        }
        let left = self.service.left_at(person, id.to_string()).await?;
        self.add(person, id, |options| self.service.of(person).reopen(left, options)).ok()?
    }

    /// The table of a game from this person's library, if they played it at one.
    pub async fn resume(&self, person: Owner, id: GameId) -> Result<Option<OpenTable>, Full> {
        if let Some(table) = self.of_game(person, id) {
            return Ok(Some(table));
        }
        let owner = person;
        let Ok(Some(game)) =
            self.service.library().read(owner, move |store| store.resumable(owner, id)).await
        else {
            return Ok(None);
        };
        // A window that is still open on its old address goes on working.
        let address = game.resume.address.as_deref().and_then(Token::parse);
        let address = address.filter(|&id| self.find_open(|table| table.id == id).is_none());
        self.add(person, address.unwrap_or_else(Token::random), |options| {
            self.service.of(person).resume(game, options)
        })
    }

    pub fn of_game(&self, person: Owner, id: GameId) -> Option<OpenTable> {
        self.find_open(|table| table.person == person && table.handle.game() == Some(id))
    }

    /// This person's unfinished games that the library has never taken, newest first.
    pub fn unsaved(&self, person: Owner) -> Vec<(Token, Snapshot)> {
        let open = self.lock();
        let is_theirs =
            |table: &&OpenTable| table.person == person && table.handle.game().is_none();
        let theirs = open.iter().rev().filter(is_theirs);
        let games = theirs.map(|table| (table.id, table.handle.snapshot()));
        games.filter(|(_, snapshot)| would_be_missed(snapshot)).collect()
    }

    pub async fn close(&self, table: &OpenTable) {
        table.handle.close().await;
        self.forget(table);
    }

    /// Saves every clock, before the server stops.
    /// Saves and closes a person's tables, or everybody's.
    pub async fn put_away(&self, whose: Option<Owner>) {
        let is_wanted = |table: &mut OpenTable| whose.is_none_or(|person| person == table.person);
        let tables: Vec<_> = self.lock().extract_if(.., is_wanted).collect();
        futures_util::future::join_all(tables.iter().map(|table| table.handle.put_away())).await;
    }

    /// Opens a table, unless another request just has. At a limit it takes the place of the oldest
    /// one that nobody would miss.
    fn add(
        &self,
        person: Owner,
        id: Token,
        start: impl FnOnce(TableOptions) -> Option<TableHandle>,
    ) -> Result<Option<OpenTable>, Full> {
        let mut open = self.lock();
        if let Some(table) = open.iter().find(|table| table.id == id && table.person == person) {
            return Ok(Some(table.clone()));
        }
        if !make_room(&mut open, MAX_TABLES_EACH, |other| other == person) {
            return Err(Full::Yours);
        }
        let is_visitor = |owner| owner != Owner::Host;
        if is_visitor(person) && !make_room(&mut open, MAX_VISITORS_TABLES, is_visitor) {
            return Err(Full::Server);
        }
        let options = TableOptions {
            owner: person,
            address: Some(id.to_string()),
            seed: None,
            sides: Sides::Fixed,
        };
        Ok(start(options).map(|handle| {
            let table = OpenTable { id, handle, person, windows: watch::Sender::default() };
            spawn(self.clone().follow_windows(table.windows.subscribe()));
            open.push(table.clone());
            table
        }))
    }

    /// Stops the clocks while no window answers, and puts the table away once none is open. Ends when
    /// the table has gone, whichever way.
    async fn follow_windows(self, mut windows: watch::Receiver<Windows>) {
        let mut is_unwatched = false;
        while let Some(table) = self.find_open(|it| it.windows.subscribe().same_channel(&windows)) {
            let Windows { open, absent_since, .. } = *windows.borrow_and_update();
            if is_unwatched && open == 0 && table.can_come_back() {
                table.handle.put_away().await;
                return self.forget(&table);
            }
            table.handle.set_absent(absent_since).await;
            drop(table);
            is_unwatched = tokio::select! {
                _ = windows.changed() => false,
                () = sleep(UNWATCHED_TIME), if open == 0 => true,
            };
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
        let has_room = self.windows.send_if_modified(|windows| {
            let has_room = windows.open < MAX_SOCKETS_A_TABLE;
            if has_room {
                (windows.open, windows.absent_since) = (windows.open + 1, None);
            }
            has_room
        });
        has_room.then(|| Window { windows: self.windows.clone(), is_silent: false })
    }

    fn can_come_back(&self) -> bool {
        matches!(self.handle.snapshot().unsaved, None | Some(Unsaved::TurnedOff))
    }

    fn is_spare(&self) -> bool {
        self.windows.borrow().open == 0 && !would_be_missed(&self.handle.snapshot())
    }
}

impl Window {
    /// Says since when the socket has not answered, or with nothing that it does again.
    pub fn set_silent(&mut self, since: Option<Instant>) {
        let was_silent = std::mem::replace(&mut self.is_silent, since.is_some());
        if !was_silent && !self.is_silent {
            return;
        }
        self.windows.send_modify(|windows| {
            windows.silent = windows.silent + usize::from(self.is_silent) - usize::from(was_silent);
            windows.absent_since = since.filter(|_| windows.silent == windows.open);
        });
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.windows.send_modify(|windows| {
            windows.open -= 1;
            windows.silent -= usize::from(self.is_silent);
        });
    }
}

fn would_be_missed(snapshot: &Snapshot) -> bool {
    snapshot.game.is_none() && snapshot.is_under_way()
}

/// Whether a group of people can have another table, once a spare one has gone if need be.
fn make_room(open: &mut Vec<OpenTable>, limit: usize, in_group: impl Fn(Owner) -> bool) -> bool {
    if open.iter().filter(|table| in_group(table.person)).count() < limit {
        return true;
    }
    let spare = open.iter().position(|table| in_group(table.person) && table.is_spare());
    spare.map(|index| open.remove(index)).is_some()
}
