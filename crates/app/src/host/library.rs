//! The store on threads of its own, so that no table or page waits on another's disk work.

use std::path::Path;
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;
use std::time::Duration;
use std::{io, iter, thread};

use tokio::sync::oneshot;

use crate::api::Unsaved;
use crate::store::{Result, Store, StoreError};

/// Writes that are waiting share one transaction, and so one wait for the disk.
const WRITES_A_BATCH: usize = 512;
/// How long a write waits for another process: long at first, and then so as not to hold up play.
const PATIENCE: Duration = Duration::from_secs(3);
const PATIENCE_ONCE_LOCKED: Duration = Duration::from_millis(20);

/// The way to the store from async code. The threads end when the last clone is dropped.
#[derive(Clone)]
pub struct Library {
    writes: mpsc::Sender<Write>,
    /// None for a store in memory, which has only the one connection.
    reads: Option<mpsc::Sender<Read>>,
    trouble: Option<StoreError>,
    /// After the senders, whose dropping is what ends the threads.
    _writer: Arc<Writer>,
}

/// Waits for the file to be closed, which folds its journal into it: a copy of it alone is then whole.
struct Writer(Option<JoinHandle<()>>);

impl Drop for Writer {
    fn drop(&mut self) {
        let _ = self.0.take().map(JoinHandle::join);
    }
}

type Read = Box<dyn FnOnce(&Store) + Send>;
/// Does the work, and returns what tells its caller once the batch has been stored or has failed.
type Write = Box<dyn FnOnce(Result<&Store>) -> Tell + Send>;
type Tell = Box<dyn FnOnce(Result<()>)>;

impl Library {
    /// The library in a file. If that cannot be used, one in memory stands in for it, and
    /// [`trouble`](Library::trouble) says why.
    pub fn open(path: &Path) -> io::Result<Library> {
        match Store::open(path).and_then(|store| Ok((store, Store::open_to_read(path)?))) {
            Ok((writer, reader)) => {
                let (reads, queue) = mpsc::channel::<Read>();
                let read_all = move || queue.into_iter().for_each(|read| read(&reader));
                let reader =
                    thread::Builder::new().name("library reader".into()).spawn(read_all)?;
                Library::start(writer, Some((reads, reader)), None)
            }
            Err(trouble) => match Store::copy_of(path) {
                Ok(copy) => Library::over(copy, Some(trouble)),
                Err(_) => Library::in_memory(trouble),
            },
        }
    }

    /// A library that keeps nothing past the end of the program.
    pub fn turned_off() -> io::Result<Library> {
        Library::in_memory(StoreError::new(Unsaved::TurnedOff, "saving is turned off"))
    }

    pub fn in_memory(reason: StoreError) -> io::Result<Library> {
        Library::over(Store::in_memory().map_err(io::Error::other)?, Some(reason))
    }

    pub(super) fn over(store: Store, trouble: Option<StoreError>) -> io::Result<Library> {
        Library::start(store, None, trouble)
    }

    fn start(
        store: Store,
        reader: Option<(mpsc::Sender<Read>, JoinHandle<()>)>,
        trouble: Option<StoreError>,
    ) -> io::Result<Library> {
        let ((writes, queue), (reads, reader)) = (mpsc::channel(), reader.unzip());
        let writer = thread::Builder::new().name("library".into()).spawn(move || {
            write_all(&store, &queue);
            // Only the connection that closes last tidies up.
            let _ = reader.map(JoinHandle::join);
        })?;
        Ok(Library { writes, reads, trouble, _writer: Arc::new(Writer(Some(writer))) })
    }

    /// Why this library is only in memory, if it is.
    pub fn trouble(&self) -> Option<&StoreError> {
        self.trouble.as_ref()
    }

    /// Why a write would not outlast the program just now, if it would not.
    pub async fn condition(&self) -> Option<Unsaved> {
        let failure = self.write(Store::touch).await.err();
        self.trouble().or(failure.as_ref()).map(|error| error.kind)
    }

    /// Reads what has been stored so far.
    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let Some(reads) = &self.reads else { return self.write(work).await };
        let (reply, answer) = oneshot::channel();
        let _ = reads.send(Box::new(move |store| drop(reply.send(work(store)))));
        answer.await.unwrap_or_else(|_| Err(stopped()))
    }

    /// Does all of the work or none, and returns once it is on the disk. Every move waits behind
    /// it, so anything slow, such as making an [`Entry`](crate::store::Entry), is done before.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let _ = self.writes.send(Box::new(move |store| {
            let done = store.and_then(|store| store.atomically(work));
            Box::new(move |stored| drop(reply.send(done.and_then(|done| stored.map(|()| done)))))
        }));
        let written = answer.await.unwrap_or_else(|_| Err(stopped()));
        written.inspect_err(|error| tracing::warn!(%error, "cannot save"))
    }
}

fn write_all(store: &Store, queue: &mpsc::Receiver<Write>) {
    let mut patience = PATIENCE;
    while let Ok(first) = queue.recv() {
        let mut batch = iter::once(first).chain(queue.try_iter()).take(WRITES_A_BATCH);
        let mut tells = Vec::new();
        let stored = store.set_patience(patience).and_then(|()| {
            store.atomically(|store| {
                batch.try_for_each(|write| {
                    tells.push(write(Ok(store)));
                    store.is_in_transaction().then_some(()).ok_or_else(stopped)
                })
            })
        });
        if let (Err(error), true) = (&stored, tells.is_empty()) {
            tells.extend(batch.map(|write| write(Err(error.clone()))));
        }
        let is_locked = stored.as_ref().is_err_and(|error| error.kind == Unsaved::Locked);
        patience = if is_locked { PATIENCE_ONCE_LOCKED } else { PATIENCE };
        tells.into_iter().for_each(|tell| tell(stored.clone()));
    }
}

fn stopped() -> StoreError {
    StoreError::new(Unsaved::Failed, "the write was given up")
}
