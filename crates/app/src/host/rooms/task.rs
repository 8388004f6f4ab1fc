//! The task that owns one room. Nobody is told of a change before the library has it.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use tokio::sync::{mpsc, oneshot, watch};

use super::{Handle, Rooms, Visit};
use crate::api::{Refusal, RoomRequest, Unsaved};
use crate::host::searching::{self, follow};
use crate::host::{now, today, wait_until};
use crate::room::{Room, Scene};
use crate::store::{self, Entry, Owner, StoredRoom};

/// The most thinking time that a crash can give back under a time control.
const CLOCK_SAVE_INTERVAL: Duration = Duration::from_secs(3);

pub enum Message {
    /// Keeps an empty room in memory a little longer.
    Stay,
    /// Answered with no visit if there are too many spectators.
    Enter(Owner, oneshot::Sender<Option<Visit>>),
    Leave(Owner),
    Request {
        person: Owner,
        request: RoomRequest,
        lag: Duration,
        reply: oneshot::Sender<Result<(), Refusal>>,
    },
    Close(Owner, oneshot::Sender<()>),
    Stop,
}

struct Task {
    rooms: Rooms,
    id: String,
    room: Room,
    handle: Handle,
    publisher: watch::Sender<Scene>,
    /// What the library has, and since when.
    stored: StoredRoom,
    stored_at: Instant,
    failure: Option<Unsaved>,
}

pub fn start(rooms: Rooms, id: String, room: Room) -> Handle {
    let (messages, inbox) = mpsc::unbounded_channel();
    let unsaved = rooms.host.library().trouble().map(|trouble| trouble.kind);
    let (publisher, scenes) = watch::channel(room.scene(unsaved, now()));
    let (handle, stored, stored_at) = (Handle { messages, scenes }, room.stored(now()), now());
    let task = Task {
        rooms,
        id,
        room,
        handle: handle.clone(),
        publisher,
        stored,
        stored_at,
        failure: None,
    };
    tokio::spawn(task.run(inbox));
    handle
}

impl Task {
    async fn run(mut self, mut inbox: mpsc::UnboundedReceiver<Message>) {
        if self.room.unfiled().is_some() {
            self.save_changes().await;
            self.publish();
        }
        let (mut last_message, mut running) = (now(), None);
        loop {
            let pool = || self.rooms.host.pool().of(self.stored.maker);
            running = self.room.search(now()).map(|search| follow(search, &pool(), running));
            let (room, linger) = (&self.room, self.rooms.rules.linger);
            let change = room.deadline().into_iter().chain(room.next_claim(now())).min();
            let clock_save = room.deadline().map(|_| self.stored_at + CLOCK_SAVE_INTERVAL);
            tokio::select! {
                biased;
                Some(message) = inbox.recv() => {
                    last_message = now();
                    if self.take(message).await.is_break() {
                        return;
                    }
                }
                () = wait_until(change) => {
                    self.room.tick(now());
                    self.save_changes().await;
                    self.publish();
                }
                (id, found) = searching::answer(&mut running) => {
                    self.room.answer(id, found, now());
                    self.save_changes().await;
                    self.publish();
                }
                () = wait_until(clock_save) => self.save().await,
                () = wait_until(room.is_empty().then(|| last_message + linger)) => {
                    self.save_clock().await;
                    let mut loaded = self.rooms.lock();
                    if inbox.is_empty() && self.failure.is_none() {
                        loaded.remove(&self.id);
                        return;
                    }
                    last_message = now();
                }
            }
        }
    }

    async fn take(&mut self, message: Message) -> ControlFlow<()> {
        match message {
            Message::Stay => {}
            Message::Enter(person, reply) => {
                let fits = self.room.has_room_for(person, self.rooms.rules.max_spectators);
                if fits {
                    self.room.enter(person, now());
                    self.publish();
                }
                // A visit that nobody is waiting for is dropped here, and so leaves again.
                let _ = reply.send(fits.then(|| Visit {
                    handle: self.handle.clone(),
                    person,
                    heard: 0,
                }));
            }
            Message::Leave(person) => {
                self.room.leave(person, now());
                self.publish();
            }
            Message::Request { person, request, lag, reply } => {
                let revision = self.room.revision();
                let verdict = self.room.obey(person, request, lag, now());
                if self.room.revision() != revision {
                    self.save_changes().await;
                    self.publish();
                }
                let _ = reply.send(verdict);
            }
            Message::Close(person, _reply) if self.room.may_close(person) => {
                let id = self.id.clone();
                if self
                    .rooms
                    .host
                    .library()
                    .write(move |store| store.remove_room(&id))
                    .await
                    .is_ok()
                {
                    self.rooms.lock().remove(&self.id);
                    return ControlFlow::Break(());
                }
            }
            Message::Close(..) => {}
            Message::Stop => {
                self.save_clock().await;
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }

    fn publish(&self) {
        let unsaved =
            self.rooms.host.library().trouble().map(|trouble| trouble.kind).or(self.failure);
        self.publisher.send_replace(self.room.scene(unsaved, now()));
    }

    /// Saves the room, and gives a game that has just ended to both players' libraries.
    async fn save_changes(&mut self) {
        self.room.date_game(today);
        if let Some((record, players)) = self.room.unfiled() {
            // First the room, so that a crash between the two leaves the game to be filed later.
            self.save().await;
            let entry = Entry::of(&record);
            let filing = self.rooms.host.library().write(move |store| {
                let [maker, guest] = players.map(|player| store.file_online_game(player, &entry));
                Ok([maker?, guest?])
            });
            self.room.set_filed(filing.await.ok());
        }
        self.save().await;
    }

    /// A room that has only been looked at is not written, so that it still grows old.
    async fn save_clock(&mut self) {
        if self.room.stored(now()) != self.stored {
            self.save().await;
        }
    }

    async fn save(&mut self) {
        let (id, stored) = (self.id.clone(), self.room.stored(now()));
        self.stored_at = now();
        let saving = self
            .rooms
            .host
            .library()
            .write(move |store| store.save_room(&id, &stored).map(|()| stored));
        let saved: store::Result<StoredRoom> = saving.await;
        self.failure = saved.as_ref().err().map(|error| error.kind);
        if let Ok(stored) = saved {
            self.stored = stored;
        }
    }
}
