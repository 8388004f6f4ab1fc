//! The task that owns one room. Nobody is told of a change before the library has it.

use std::ops::ControlFlow;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::select_all;
use tokio::sync::{mpsc, oneshot, watch};
use web_time::Instant;
use wuziqi_core::library::Owner;
use wuziqi_core::play::{Command, Refusal, RoomRefusal};
use wuziqi_core::room::{ClubGame, Room, RoomCommand, RoomRequest, RoomState, StoredRoom};

use super::{FinishedGameSave, Handle, Rooms, Visit};
use crate::engine::{Searchers, search};
use crate::library::{Autosave, SaveEvents};
use crate::runtime::{now, sleep_until, spawn, today};
use crate::store::Store;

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
    /// Answered with whether the room has been removed.
    Cancel(oneshot::Sender<bool>),
    Replace(Owner, Owner),
    MakeUnrated(oneshot::Sender<()>),
    Stop,
}

struct Task {
    rooms: Rooms,
    id: String,
    room: Room,
    handle: Handle,
    publisher: watch::Sender<RoomState>,
    autosave: Autosave<()>,
    /// What the autosave was last given, and when.
    stored: StoredRoom,
    stored_at: Instant,
    /// The game that has just ended, on its way to the maker's library and to the guest's.
    game_saves: Option<[FinishedGameSave; 2]>,
    /// Events from the room's autosave and from `game_saves`.
    saves: Vec<SaveEvents>,
    /// The results that go with every save of the room, until one succeeds.
    results: Vec<ClubGame>,
    /// Whether the club has been told that a paired game is going on here.
    is_listed: bool,
}

pub fn start(rooms: Rooms, id: String, room: Room) -> Handle {
    let (messages, inbox) = mpsc::unbounded_channel();
    let (stored, stored_at) = (room.stored(now()), now());
    let autosave = Autosave::new(rooms.service.library(), stored.maker, ());
    let (publisher, states) = watch::channel(room.state(autosave.trouble(), now()));
    let (handle, saves) = (Handle { messages, states }, vec![autosave.events()]);
    let task = Task {
        rooms,
        id,
        room,
        handle: handle.clone(),
        publisher,
        autosave,
        stored,
        stored_at,
        game_saves: None,
        saves,
        results: Vec::new(),
        is_listed: false,
    };
    spawn(task.run(inbox));
    handle
}

impl Task {
    async fn run(mut self, mut inbox: mpsc::UnboundedReceiver<Message>) {
        if self.room.unfiled().is_some() {
            self.save_changes().await;
        }
        self.publish();
        let (mut last_message, mut running) = (now(), None);
        loop {
            let searchers = || {
                Searchers::new(self.rooms.service.pool().of(self.stored.maker), Default::default())
            };
            running = self.room.search(now()).map(|search| searchers().follow(search, running));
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
                () = sleep_until(change) => {
                    self.room.tick(now());
                    self.save_changes().await;
                    self.publish();
                }
                progress = search::progress(&mut running) => {
                    let search::Progress::Answered(id, found) = progress else { continue };
                    self.room.answer(id, found, now());
                    self.save_changes().await;
                    self.publish();
                }
                () = select_all(self.saves.iter_mut().map(|it| Box::pin(it.changed()))).map(drop) => {
                    self.follow_saves().await;
                }
                () = sleep_until(clock_save) => self.save(),
                () = sleep_until(room.is_empty().then(|| last_message + linger)) => {
                    self.save_clock().await;
                    let rooms = self.rooms.clone();
                    let mut loaded = rooms.lock();
                    if inbox.is_empty() && !self.autosave.is_behind() {
                        loaded.remove(&self.id);
                        self.list(false);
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
                    if self.room.enter(person, now()) {
                        self.save();
                    }
                    self.publish();
                }
                // A visit that nobody is waiting for is dropped here, and so leaves again.
                let _ = reply.send(fits.then(|| Visit {
                    handle: self.handle.clone(),
                    person,
                    roster: self.rooms.roster.clone(),
                    heard: 0,
                }));
            }
            Message::Leave(person) => {
                self.room.leave(person, now());
                self.publish();
            }
            Message::Request { request, reply, .. } if self.is_barred_rematch(&request) => {
                let _ = reply.send(Err(RoomRefusal::NotFree.into()));
            }
            Message::Request { person, request, lag, reply } => {
                let revision = self.room.revision();
                let verdict = self.room.handle(person, request, lag, now());
                if self.room.revision() != revision {
                    self.save_changes().await;
                    self.publish();
                }
                let _ = reply.send(verdict);
            }
            Message::Close(person, _reply) if self.room.may_close(person) => {
                return self.remove().await;
            }
            Message::Cancel(reply) if self.room.has_moves() => drop(reply.send(false)),
            Message::Cancel(reply) => {
                let end = self.remove().await;
                let _ = reply.send(true);
                return end;
            }
            Message::MakeUnrated(_reply) => {
                if self.room.make_unrated() {
                    self.save_changes().await;
                    self.list(true);
                    self.publish();
                }
            }
            Message::Replace(old, new) => {
                if self.room.replace_person(old, new) {
                    self.save();
                    self.list(true);
                    self.publish();
                }
            }
            Message::Close(person, _reply) => {
                self.room.unlist(person);
                self.save_clock().await;
            }
            Message::Stop => {
                self.save_clock().await;
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }

    fn is_barred_rematch(&self, request: &RoomRequest) -> bool {
        let is_busy = |person| self.rooms.check_free(person).is_err();
        matches!(request.command, RoomCommand::Play(Command::PlayAgain))
            && self.room.club_game().is_some_and(|game| game.players.into_iter().any(is_busy))
    }

    async fn remove(&mut self) -> ControlFlow<()> {
        let id = self.id.clone();
        self.autosave.put(move |store: &Store, (): &()| store.remove_room(&id));
        self.autosave.tried().await;
        self.rooms.lock().remove(&self.id);
        if self.is_listed {
            self.rooms.note_paired(&self.id, None, false);
        }
        ControlFlow::Break(())
    }

    /// Tells the club of a paired game that is going on, or has just ended.
    fn list(&mut self, is_loaded: bool) {
        let game = self.room.paired_game();
        if std::mem::replace(&mut self.is_listed, game.is_some()) || game.is_some() {
            self.rooms.note_paired(&self.id, game, is_loaded);
        }
    }

    fn publish(&mut self) {
        if self.is_listed != self.room.paired_game().is_some() {
            self.list(true);
        }
        if !self.results.is_empty()
            && self.autosave.failure().is_none()
            && !self.autosave.is_behind()
        {
            self.results.clear();
            self.rooms.paired.send_modify(|paired| {
                paired.version += 1;
                self.room.event().inspect(|event| paired.announce(&event.id));
            });
        }
        self.saves.iter_mut().for_each(|saves| saves.mark_unchanged());
        self.publisher.send_replace(self.room.state(self.autosave.trouble(), now()));
    }

    /// Saves the room, and gives a game that has just ended to both players' libraries.
    async fn save_changes(&mut self) {
        self.room.date_game(today);
        // First the room, so that a crash between the two leaves the game to be filed later.
        self.save();
        match (self.room.unfiled(), &self.game_saves) {
            (Some((game, players)), None) => {
                let library = self.rooms.service.library();
                let game_saves =
                    players.map(|player| FinishedGameSave::begin(library, player, &game));
                self.saves.extend(game_saves.iter().map(FinishedGameSave::events));
                self.game_saves = Some(game_saves);
            }
            (Some(_), Some(_)) => {}
            (None, _) => {
                self.saves.truncate(1);
                self.game_saves = None;
            }
        }
        self.note_game_saves().await;
        self.autosave.tried().await;
    }

    /// Shows the end of a save that nobody was waiting for, if that is news.
    async fn follow_saves(&mut self) {
        let was_unsaved = self.publisher.borrow().unsaved();
        let is_news = self.note_game_saves().await || !self.results.is_empty();
        if is_news || was_unsaved != self.autosave.trouble() {
            self.publish();
        }
    }

    /// Whether they stand otherwise than the room knew.
    async fn note_game_saves(&mut self) -> bool {
        let Some([maker, guest]) = &self.game_saves else { return false };
        let is_news = self.room.set_filed([maker.outcome().await, guest.outcome().await]);
        if is_news {
            self.save();
        }
        is_news
    }

    /// A room that has only been looked at is not written, so that it still grows old.
    async fn save_clock(&mut self) {
        if self.room.stored(now()) != self.stored {
            self.save();
        }
        self.autosave.tried().await;
    }

    fn save(&mut self) {
        let (id, stored) = (self.id.clone(), self.room.stored(now()));
        (self.stored, self.stored_at) = (stored.clone(), now());
        let ended = self.room.club_game().filter(|game| !self.results.contains(game));
        self.results.extend(ended);
        let results = self.results.clone();
        self.autosave.put(move |store: &Store, (): &()| {
            results.iter().try_for_each(|game| store.add_club_game(&id, game))?;
            store.save_room(&id, &stored)
        });
    }
}
