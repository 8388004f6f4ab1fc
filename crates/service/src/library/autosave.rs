//! Owns a change until it is on the disk. Games, rooms, studies, reviews and puzzles are all saved
//! through this: one write at a time, always of the newest state, and again after a failure, even
//! when whoever made the change has gone.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, join_all};
use tokio::sync::{Semaphore, watch};
use wuziqi_core::library::{GameId, Owner, Unsaved};

use super::Library;
use crate::runtime::{blocking, now, spawn, timeout};
use crate::store::{IncomingGame, Result, Store};

const RETRY: Duration = Duration::from_secs(1);
/// A change that is slow to prepare is followed by a rest this many times as long, so that typing
/// a comment in a tree of millions of moves does not occupy the server.
const REST: u32 = 3;
/// What a quota refuses may never fit. Once its page has gone, only so many such changes are held
/// in memory, and for so long.
const MOST_REFUSED: usize = 100;
const REFUSED_TIME: Duration = Duration::from_hours(1);

/// The whole of a new state. `S` is what the last write left behind, such as a game's number.
pub trait Change<S>: Send + Sync + 'static {
    fn write(&self, store: &Store, last: &S) -> Result<S>;

    /// The game that this would store, and the one that it would replace.
    fn game(&self, _last: &S) -> Option<(IncomingGame, Option<GameId>)> {
        None
    }
}

impl<S, F: Fn(&Store, &S) -> Result<S> + Send + Sync + 'static> Change<S> for F {
    fn write(&self, store: &Store, last: &S) -> Result<S> {
        self(store, last)
    }
}

/// A game as a screen shows it, which the library does not have yet.
pub struct UnsavedGame {
    /// The number of its [`Autosave`].
    pub key: u64,
    pub replaces: Option<GameId>,
    pub game: IncomingGame,
    pub cause: Option<Unsaved>,
}

/// Keeps one thing in the library. Dropping it gives nothing up.
pub struct Autosave<S> {
    library: Library,
    slot: Arc<Slot<S>>,
    is_held: Arc<()>,
}

/// Tells of the end of each write, other than a failure that repeats the last.
pub type SaveEvents = watch::Receiver<()>;

struct Slot<S> {
    key: u64,
    owner: Owner,
    state: watch::Sender<State<S>>,
    events: watch::Sender<()>,
}

struct State<S> {
    saved: S,
    /// A change that has yet to be prepared. It is newer than `unsaved`.
    next: Option<Prepare<S>>,
    unsaved: Option<Arc<dyn Change<S>>>,
    failure: Option<Unsaved>,
    /// How many tries have been asked for, and how many of those are over.
    asked: u64,
    tried: u64,
    is_running: bool,
    is_urgent: bool,
}

type Prepare<S> = Box<dyn FnOnce() -> Arc<dyn Change<S>> + Send + Sync>;

/// The autosaves that have something to write.
pub(super) struct Registry {
    running: Mutex<BTreeMap<u64, Arc<dyn Pending>>>,
    made: AtomicU64,
    refused: Arc<Semaphore>,
}

trait Pending: Send + Sync {
    fn owner(&self) -> Owner;
    fn try_now(&self) -> BoxFuture<'_, ()>;
    fn game(&self) -> Option<UnsavedGame>;
}

impl<S: Clone + Send + Sync + 'static> Autosave<S> {
    pub fn new(library: &Library, owner: Owner, saved: S) -> Autosave<S> {
        let state = watch::Sender::new(State {
            saved,
            next: None,
            unsaved: None,
            failure: None,
            asked: 0,
            tried: 0,
            is_running: false,
            is_urgent: false,
        });
        let key = library.0.autosaves.made.fetch_add(1, Relaxed);
        let slot = Slot { key, owner, state, events: watch::Sender::new(()) };
        Autosave { library: library.clone(), slot: Arc::new(slot), is_held: Arc::default() }
    }

    /// Takes a change in place of any that has not been written.
    pub fn put(&self, change: impl Change<S>) {
        let change: Arc<dyn Change<S>> = Arc::new(change);
        self.begin(|state| (state.next, state.unsaved) = (None, Some(change)));
    }

    /// The same for one that is made on a thread that may block, just before it is written.
    pub fn put_slow<C: Change<S>>(&self, prepare: impl FnOnce() -> C + Send + Sync + 'static) {
        self.begin(|state| state.next = Some(Box::new(|| Arc::new(prepare()))));
    }

    /// Returns when the newest change has been written, or has failed once.
    pub async fn tried(&self) {
        self.slot.tried().await;
    }

    /// What the last write that succeeded has left.
    pub fn saved(&self) -> S {
        self.slot.state.borrow().saved.clone()
    }

    /// Takes note of what somebody else has written.
    pub fn set_saved(&self, saved: S) {
        self.slot.state.send_modify(|state| state.saved = saved);
    }

    /// Whether there is a change that is not in the library yet.
    pub fn is_behind(&self) -> bool {
        self.slot.state.borrow().is_running
    }

    /// Why the last write failed, if it did.
    pub fn failure(&self) -> Option<Unsaved> {
        self.slot.state.borrow().failure
    }

    /// Why changes would not outlast the program, if they would not.
    pub fn trouble(&self) -> Option<Unsaved> {
        self.failure().or_else(|| Some(self.library.trouble()?.kind))
    }

    pub fn events(&self) -> SaveEvents {
        self.slot.events.subscribe()
    }

    pub fn key(&self) -> u64 {
        self.slot.key
    }

    fn begin(&self, change: impl FnOnce(&mut State<S>)) {
        self.slot.state.send_modify(|state| {
            change(state);
            state.asked += 1;
            if !std::mem::replace(&mut state.is_running, true) {
                self.library.0.autosaves.lock().insert(self.slot.key, self.slot.clone());
                let (slot, holder) = (Arc::clone(&self.slot), Arc::downgrade(&self.is_held));
                spawn(slot.run(self.library.clone(), holder));
            }
        });
    }
}

impl<S: Clone + Send + Sync + 'static> Slot<S> {
    async fn run(self: Arc<Self>, library: Library, holder: Weak<()>) {
        let (registry, mut refused) = (&library.0.autosaves, None);
        loop {
            let (asked, rest, written) = self.try_once(&library).await;
            let failure = written.as_ref().err().copied();
            let is_given_up =
                failure.is_some_and(Unsaved::is_limit) && holder.strong_count() == 0 && {
                    let place = || (now(), Arc::clone(&registry.refused).try_acquire_owned());
                    let (since, place) = refused.get_or_insert_with(place);
                    place.is_err() || now() - *since > REFUSED_TIME
                };
            let (mut is_done, mut is_news) = (false, false);
            self.state.send_modify(|state| {
                is_news = failure.is_none() || failure != state.failure;
                is_done = state.asked == asked && (failure.is_none() || is_given_up);
                (state.tried, state.failure, state.is_running) = (asked, failure, !is_done);
                written.into_iter().for_each(|saved| state.saved = saved);
                if is_done {
                    state.unsaved = None;
                    registry.lock().remove(&self.key);
                }
            });
            if is_news {
                self.events.send_replace(());
            }
            if is_done {
                return;
            }
            self.rest(rest, failure.is_some()).await;
        }
    }

    /// Which try this was, how long to rest after it, and what came of it.
    async fn try_once(
        &self,
        library: &Library,
    ) -> (u64, Duration, std::result::Result<S, Unsaved>) {
        let (mut asked, mut next, began) = (0, None, now());
        self.state.send_modify(|state| {
            (asked, next, state.is_urgent) = (state.asked, state.next.take(), false);
        });
        if let Some(prepare) = next {
            let Some(change) = blocking(prepare).await else {
                return (asked, Duration::ZERO, Err(Unsaved::Failed));
            };
            self.state.send_modify(|state| state.unsaved = Some(change));
        }
        let rest = REST * (now() - began);
        let (change, last, failure) = {
            let state = self.state.borrow();
            (state.unsaved.clone(), state.saved.clone(), state.failure)
        };
        let Some(change) = change else { return (asked, rest, Err(Unsaved::Failed)) };
        let written = library.write(move |store| change.write(store, &last)).await;
        if let Some(error) = written.as_ref().err().filter(|error| Some(error.kind) != failure) {
            tracing::warn!(%error, "cannot save");
        }
        (asked, rest, written.map_err(|error| error.kind))
    }

    /// A flush ends the rest. After a failure, so does a new change once the rest is over.
    async fn rest(&self, rest: Duration, has_failed: bool) {
        let mut state = self.state.subscribe();
        if rest >= Duration::from_millis(1) {
            let _ = timeout(rest, state.wait_for(|state| state.is_urgent)).await;
        }
        if has_failed {
            let _ = timeout(RETRY, state.wait_for(|state| state.asked > state.tried)).await;
        }
    }

    async fn tried(&self) {
        let (mut state, asked) = (self.state.subscribe(), self.state.borrow().asked);
        let _ = state.wait_for(|state| state.tried >= asked).await;
    }
}

impl<S: Clone + Send + Sync + 'static> Pending for Slot<S> {
    fn owner(&self) -> Owner {
        self.owner
    }

    fn try_now(&self) -> BoxFuture<'_, ()> {
        self.state.send_modify(|state| {
            state.is_urgent = true;
            state.asked += u64::from(state.is_running && state.asked == state.tried);
        });
        self.tried().boxed()
    }

    fn game(&self) -> Option<UnsavedGame> {
        let state = self.state.borrow();
        let (game, replaces) = state.unsaved.as_ref()?.game(&state.saved)?;
        Some(UnsavedGame { key: self.key, replaces, game, cause: state.failure })
    }
}

impl Library {
    /// Tries at once every change of a person's, or of everybody's, and returns when each has been
    /// written or has failed.
    pub async fn flush(&self, whose: Option<Owner>) {
        join_all(self.0.autosaves.of(whose).iter().map(|pending| pending.try_now())).await;
    }

    /// The games among those changes that are not in the library yet, the oldest first.
    pub fn unsaved(&self, whose: Option<Owner>) -> Vec<UnsavedGame> {
        self.0.autosaves.of(whose).iter().filter_map(|pending| pending.game()).collect()
    }
}

impl Registry {
    fn of(&self, whose: Option<Owner>) -> Vec<Arc<dyn Pending>> {
        let is_wanted = |pending: &&Arc<dyn Pending>| whose.is_none_or(|it| it == pending.owner());
        self.lock().values().filter(is_wanted).cloned().collect()
    }

    fn lock(&self) -> MutexGuard<'_, BTreeMap<u64, Arc<dyn Pending>>> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Default for Registry {
    fn default() -> Registry {
        let refused = Arc::new(Semaphore::new(MOST_REFUSED));
        Registry { running: Mutex::default(), made: AtomicU64::new(0), refused }
    }
}
