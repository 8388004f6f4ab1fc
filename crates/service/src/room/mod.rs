//! Runs rooms. A room is in memory while somebody is in it, and its id brings it back.

mod finished_game;
mod paired;
mod session;
mod task;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use futures_util::future::join_all;
use tokio::sync::{mpsc, oneshot, watch};
use wuziqi_core::club::{ClubRefusal, Ruling};
use wuziqi_core::library::{Owner, Unsaved};
use wuziqi_core::play::{PlainText, Refusal, Snapshot};
use wuziqi_core::room::{PairedGame, Room, RoomRequest, RoomState, RoomTimes};
use wuziqi_core::settings::Settings;

use crate::Service;
use crate::roster::{CLUB, LiveRoster};
use crate::runtime::now;
use crate::store::{self, Full, RoomLimits, Store};
pub use finished_game::FinishedGameSave;
pub use paired::PairedGames;
pub use session::RoomSession;
use task::Message;

/// What a server allows its rooms.
#[derive(Clone, Copy, Debug)]
pub struct RoomRules {
    pub times: RoomTimes,
    pub limits: RoomLimits,
    pub max_spectators: usize,
    /// How long an empty room stays in memory, with its clock running.
    pub linger: Duration,
}

/// Every room of a library.
#[derive(Clone)]
pub struct Rooms {
    service: Service,
    rules: RoomRules,
    loaded: Arc<Mutex<HashMap<String, Handle>>>,
    roster: LiveRoster,
    paired: watch::Sender<PairedGames>,
}

/// Unbounded, because a visit has at most one message waiting and must leave without waiting.
#[derive(Clone)]
struct Handle {
    messages: mpsc::UnboundedSender<Message>,
    states: watch::Receiver<RoomState>,
}

/// Why a person cannot come in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryRefusal {
    NoSuchRoom,
    Crowded,
    /// The server is stopping, or the library cannot be read.
    Unavailable,
}

impl Rooms {
    pub fn new(service: Service, rules: RoomRules, roster: LiveRoster) -> Rooms {
        Rooms { service, rules, loaded: Arc::default(), roster, paired: Default::default() }
    }

    /// Reads which paired games are not over.
    pub async fn find_paired(&self) -> store::Result<()> {
        for (id, stored) in self.service.library().read(CLUB, Store::paired_rooms).await? {
            let room = Room::restore(&stored, self.rules.times, 0, now());
            let loaded = self.lock();
            if !loaded.contains_key(&id) {
                self.note_paired(&id, room.and_then(|room| room.paired_game()), false);
            }
        }
        Ok(())
    }

    /// Makes the rooms of paired games, in one transaction with another write.
    pub async fn pair(
        &self,
        games: Vec<(String, PairedGame)>,
        with: impl FnOnce(&Store) -> store::Result<()> + Send + 'static,
    ) -> Ruling<()> {
        let stored = |(id, game): &(String, PairedGame)| {
            (id.clone(), Room::paired(game.clone(), self.rules.times, now()).stored(now()))
        };
        let (rooms, limit) = (Vec::from_iter(games.iter().map(stored)), self.rules.limits.in_all);
        let made = self.service.library().decide(move |store| {
            if !rooms.is_empty() && !store.make_way(limit)? {
                return Err(ClubRefusal::Unsaved(Unsaved::ServerFull));
            }
            rooms.iter().try_for_each(|(id, room)| store.save_room(id, room))?;
            Ok(with(store)?)
        });
        made.await?;
        games.into_iter().for_each(|(id, game)| self.note_paired(&id, Some(game), false));
        Ok(())
    }

    pub fn paired(&self) -> watch::Receiver<PairedGames> {
        self.paired.subscribe()
    }

    /// Tells of each change to an event, and of each result in its rooms.
    pub fn follow(&self, event: &str) -> watch::Receiver<()> {
        let mut news = watch::channel(()).1;
        self.paired.send_if_modified(|paired| {
            news = paired.follow(event);
            false
        });
        news
    }

    /// Removes a room in which nobody has moved, and says whether it is gone.
    pub async fn cancel(&self, id: &str) -> bool {
        let (reply, answer) = oneshot::channel();
        match self.tell(id, CLUB, Message::Cancel(reply)).await {
            Ok(_) => answer.await.unwrap_or(false),
            Err(refusal) => refusal == EntryRefusal::NoSuchRoom,
        }
    }

    /// Lets a room's game go on without a rating.
    pub async fn make_unrated(&self, id: &str) {
        let (reply, done) = oneshot::channel();
        if self.tell(id, CLUB, Message::MakeUnrated(reply)).await.is_ok() {
            let _ = done.await;
        }
    }

    /// A member plays one game from the lobby at a time.
    pub fn check_free(&self, person: Owner) -> Ruling<()> {
        self.roster.now().member(person)?;
        let is_busy = self.paired.borrow().of(person).any(|it| it.1.fixture.event.is_none());
        if is_busy { Err(ClubRefusal::InGame) } else { Ok(()) }
    }

    /// Follows the library, which has given one person's seats to another.
    pub async fn replace_person(&self, old: Owner, new: Owner) -> store::Result<()> {
        self.lock().values().for_each(|room| drop(room.messages.send(Message::Replace(old, new))));
        self.find_paired().await
    }

    fn note_paired(&self, id: &str, game: Option<PairedGame>, is_loaded: bool) {
        self.paired.send_modify(|paired| paired.set(id, game.map(|game| (game, is_loaded))));
    }

    /// Makes a room, or says which limit forbids it. The maker comes with a name, and whether they
    /// move first.
    pub async fn create(
        &self,
        id: String,
        settings: Settings,
        maker: (Owner, PlainText, bool),
    ) -> store::Result<Option<Full>> {
        let room = Room::new(settings, maker, self.rules.times, now()).stored(now());
        let limits = self.rules.limits;
        self.service.library().write(move |store| store.add_room(&id, &room, limits)).await
    }

    /// The room as a person would see it, without their coming in.
    pub async fn look(&self, id: &str, person: Owner) -> Result<Snapshot, EntryRefusal> {
        let handle = self.tell(id, person, Message::Stay).await?;
        Ok(handle.states.borrow().view(person, 0, now()))
    }

    /// Comes in, until the visit is dropped.
    pub async fn visit(&self, id: &str, person: Owner) -> Result<Visit, EntryRefusal> {
        let (reply, entered) = oneshot::channel();
        self.tell(id, person, Message::Enter(person, reply)).await?;
        entered.await.map_err(|_| EntryRefusal::Unavailable)?.ok_or(EntryRefusal::Crowded)
    }

    /// Takes a room off a player's list, and removes it if nothing has happened in it.
    pub async fn close(&self, id: &str, person: Owner) {
        let (reply, done) = oneshot::channel();
        if self.tell(id, person, Message::Close(person, reply)).await.is_ok() {
            let _ = done.await;
        }
    }

    /// The unfinished rooms in which a person has a seat, the latest first.
    pub async fn of(&self, person: Owner, limit: u32) -> store::Result<Vec<(String, Snapshot)>> {
        let stored =
            self.service.library().read(person, move |store| store.rooms_of(person, limit)).await?;
        let described = stored.into_iter().filter_map(|(id, stored)| {
            let room = Room::restore(&stored, self.rules.times, 0, now())?;
            Some((id, room.state(None, now()).view(person, u32::MAX, now())))
        });
        Ok(described.collect())
    }

    pub fn in_memory(&self) -> usize {
        self.lock().len()
    }

    /// Saves every clock, before the server stops.
    pub async fn put_all_away(&self) {
        let handles: Vec<Handle> = self.lock().values().cloned().collect();
        let stopping = handles.iter().filter(|handle| handle.messages.send(Message::Stop).is_ok());
        join_all(stopping.map(|handle| handle.messages.closed())).await;
    }

    /// Sends a message under the lock, so that the room cannot leave memory before it has read it.
    async fn tell(
        &self,
        id: &str,
        person: Owner,
        message: Message,
    ) -> Result<Handle, EntryRefusal> {
        let send = |handle: &Handle, message| {
            handle
                .messages
                .send(message)
                .map(|()| handle.clone())
                .or(Err(EntryRefusal::Unavailable))
        };
        if let Some(handle) = self.lock().get(id) {
            return send(handle, message);
        }
        let key = id.to_owned();
        let stored = self.service.library().read(person, move |store| store.room(&key)).await;
        let stored = stored.or(Err(EntryRefusal::Unavailable))?.ok_or(EntryRefusal::NoSuchRoom)?;
        let room = Room::restore(&stored, self.rules.times, fastrand::u64(..), now())
            .ok_or(EntryRefusal::NoSuchRoom)?;
        let start = || task::start(self.clone(), id.to_owned(), room);
        send(self.lock().entry(id.to_owned()).or_insert_with(start), message)
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, Handle>> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One socket's presence in a room.
pub struct Visit {
    handle: Handle,
    person: Owner,
    roster: LiveRoster,
    /// The number of the last chat line that has been passed on.
    heard: u32,
}

impl Visit {
    /// The room as it is now. [`changed`](Self::changed) will not repeat it.
    pub fn catch_up(&mut self) -> Snapshot {
        let snapshot = self.handle.states.borrow_and_update().view(self.person, self.heard, now());
        let last = snapshot.room.as_ref().and_then(|room| room.chat.last());
        self.heard = last.map_or(self.heard, |line| line.number);
        snapshot
    }

    pub fn has_changed(&self) -> bool {
        self.handle.states.has_changed().unwrap_or(false)
    }

    /// Waits for a change, or `None` once the room has closed. Safe to cancel in `select!`.
    pub async fn changed(&mut self) -> Option<Snapshot> {
        self.handle.states.changed().await.ok()?;
        Some(self.catch_up())
    }

    /// Carries out a command. When this returns, its effect is on the disk.
    pub async fn send(&self, request: RoomRequest, lag: Duration) -> Result<(), Refusal> {
        let (reply, verdict) = oneshot::channel();
        let _ = self.handle.messages.send(Message::Request {
            person: self.person,
            request,
            lag,
            reply,
        });
        verdict.await.unwrap_or(Err(Refusal::TableClosed))
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        let _ = self.handle.messages.send(Message::Leave(self.person));
    }
}
