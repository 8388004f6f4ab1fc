//! The store on threads of its own, so that no table or page waits on another's disk work.

mod autosave;
mod export;
mod import;
mod leftovers;
#[cfg(test)]
mod tests;
mod writer;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;

use tokio::sync::{Semaphore, mpsc, oneshot};
use wuziqi_core::club::{ClubRefusal, Ruling};
use wuziqi_core::library::{Owner, Rescue, Unsaved};

use crate::owner_locks::OwnerLocks;
use crate::runtime::blocking;
use crate::store::{Quota, Result, Store, StoreError};
pub use autosave::{Autosave, Change, SaveEvents};
pub use export::{Export, ExportError, Selection};
pub use import::{ImportNews, Imports, Upload};
use writer::{Request, Writer};

/// Reads that run at once, each of another person's.
const READERS: usize = 8;

/// The way to the store from async code. The file is closed when the last clone is dropped.
#[derive(Clone)]
pub struct Library(Arc<Handle>);

struct Handle {
    requests: mpsc::UnboundedSender<Request>,
    shared: Arc<Shared>,
    turns: OwnerLocks,
    readers: Arc<Semaphore>,
    autosaves: autosave::Registry,
    /// After the sender, whose dropping is what ends the thread.
    _writer: Joined,
}

/// What the writer's thread shares with the readers.
#[derive(Default)]
struct Shared {
    path: Option<PathBuf>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// Why the file is not open, if it is not.
    trouble: Option<StoreError>,
    rescue: Option<Rescue>,
    idle_readers: Vec<Store>,
}

/// Waits for the file to be closed, which folds its journal into it: a copy of it alone is then whole.
struct Joined(Option<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        let _ = self.0.take().map(JoinHandle::join);
    }
}

impl Library {
    /// The library in a file. For as long as that cannot be opened, writes fail and each tries it
    /// again, and reads see what it holds.
    pub fn open(path: &Path) -> io::Result<Library> {
        Library::start(Writer::of_file(path))
    }

    /// A library that keeps nothing past the end of the program.
    pub fn turned_off() -> io::Result<Library> {
        Library::in_memory(StoreError::new(Unsaved::TurnedOff, "saving is turned off"))
    }

    pub fn in_memory(reason: StoreError) -> io::Result<Library> {
        Library::over(Store::in_memory().map_err(io::Error::other)?, Some(reason))
    }

    /// A library over an open store. With `trouble`, the store is temporary, and that is why.
    pub fn over(store: Store, trouble: Option<StoreError>) -> io::Result<Library> {
        Library::start(Writer::over(store, trouble))
    }

    fn start(writer: Writer) -> io::Result<Library> {
        let ((requests, queue), shared) = (mpsc::unbounded_channel(), writer.shared());
        let thread = writer.start(queue)?;
        Ok(Library(Arc::new(Handle {
            requests,
            shared,
            turns: OwnerLocks::default(),
            readers: Arc::new(Semaphore::new(READERS)),
            autosaves: autosave::Registry::default(),
            _writer: Joined(thread),
        })))
    }

    /// Why the library has no file open just now, if it has none.
    pub fn trouble(&self) -> Option<StoreError> {
        self.0.shared.lock().trouble.clone()
    }

    /// For a library in memory that its host copies elsewhere: why the last copy failed.
    #[cfg(target_family = "wasm")]
    pub fn set_trouble(&self, trouble: Option<StoreError>) {
        self.0.shared.lock().trouble = trouble;
    }

    /// The damaged file that has been replaced since the program started, if one has.
    pub fn rescue(&self) -> Option<Rescue> {
        self.0.shared.lock().rescue.clone()
    }

    /// Holds visitors' later writes to a quota.
    pub fn set_quota(&self, quota: Quota) {
        let _ = self.0.requests.send(Request::Quota(quota));
    }

    /// Why a visitor's write would not outlast the program just now, if it would not.
    pub async fn condition(&self) -> Option<Unsaved> {
        match self.write(|store| store.touch().and_then(|()| store.is_server_full())).await {
            Ok(true) => Some(Unsaved::ServerFull),
            written => written.err().or(self.trouble()).map(|error| error.kind),
        }
    }

    /// Reads what has been stored so far. However slow one person's reads are, they hold up only
    /// that person's.
    pub async fn read<T: Send + 'static>(
        &self,
        person: Owner,
        work: impl Fn(&Store) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let turn = self.0.turns.take(person).await;
        let (reply, answer) = oneshot::channel();
        let (shared, requests) = (Arc::clone(&self.0.shared), self.0.requests.clone());
        if shared.path.is_none() || self.trouble().is_some() {
            let _ = requests.send(Request::read(work, reply));
        } else {
            let place = Arc::clone(&self.0.readers).acquire_owned().await;
            // It runs even if nobody waits for it.
            drop(blocking(move || {
                let _held = (turn, place);
                shared.read(work, reply, &requests);
            }));
        }
        answer.await.unwrap_or_else(|_| Err(stopped()))
    }

    /// Does all of the work or none, and returns once it is on the disk. Every move waits behind
    /// it, so anything slow, such as making an [`Entry`](crate::store::Entry), is done before. What
    /// has already been shown to somebody goes through an [`Autosave`] instead.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let _ = self.0.requests.send(Request::write(work, reply));
        answer.await.unwrap_or_else(|_| Err(stopped()))
    }

    /// The same for work that may be refused, which it must be before it writes.
    pub async fn decide<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> Ruling<T> + Send + 'static,
    ) -> Ruling<T> {
        let decided = self.write(|store| match work(store) {
            Err(ClubRefusal::Unsaved(kind)) => Err(StoreError::new(kind, format!("{kind:?}"))),
            ruling => Ok(ruling),
        });
        decided.await?
    }
}

impl Shared {
    /// Reads on a connection of its own. If the file is gone or damaged, the writer sees to that and
    /// then does the read.
    fn read<T: Send + 'static>(
        &self,
        work: impl Fn(&Store) -> Result<T> + Send + 'static,
        reply: oneshot::Sender<Result<T>>,
        requests: &mpsc::UnboundedSender<Request>,
    ) {
        let is_current = |store: &Store| store.file().is_some_and(|file| !file.has_moved());
        let idle = self.lock().idle_readers.pop().filter(is_current);
        let Some(store) = idle.or_else(|| Store::open_to_read(self.path.as_ref()?).ok()) else {
            return drop(requests.send(Request::read(work, reply)));
        };
        match (work(&store), store.file().cloned()) {
            (Err(error), Some(file)) if error.kind == Unsaved::Damaged => {
                drop(store);
                let _ = requests.send(Request::Damaged(file, error));
                let _ = requests.send(Request::read(work, reply));
            }
            (answer, _) => {
                self.lock().idle_readers.push(store);
                let _ = reply.send(answer);
            }
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn stopped() -> StoreError {
    StoreError::new(Unsaved::Failed, "the write was given up")
}
