//! The one thread that writes to the library. It opens the file, and opens it again for as long as
//! that fails, or when the file is removed, replaced or found to be damaged.

use std::path::Path;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{io, iter};

use tokio::sync::{mpsc, oneshot};
use web_time::Instant;
use wuziqi_core::library::Unsaved;

use super::{Shared, leftovers, stopped};
use crate::runtime::spawn;
use crate::store::{FileId, Quota, Result, Store, StoreError};

/// Writes that are waiting share one transaction, and so one wait for the disk.
const WRITES_A_BATCH: usize = 512;
/// How long a write waits for another process: long at first, and then so as not to hold up play.
const BUSY_TIMEOUT: Duration = Duration::from_secs(2);
const BUSY_TIMEOUT_ONCE_LOCKED: Duration = Duration::from_millis(20);
/// After a failure to open the file, play has the thread for this many times as long.
const REST: u32 = 2;

type Queue = mpsc::UnboundedReceiver<Request>;
type Reading = Box<dyn FnOnce(Result<&Store>) + Send>;

pub enum Request {
    Write(Write),
    /// For a library whose file is not open to other readers.
    Read(Reading),
    /// A reader has met damage in this file.
    Damaged(FileId, StoreError),
    Quota(Quota),
}

/// Does the work, and returns what tells its caller once the batch has been stored or has failed.
type Write = Box<dyn FnOnce(Result<&Store>) -> Tell + Send>;
type Tell = Box<dyn FnOnce(Result<()>)>;

impl Request {
    pub fn write<T: Send + 'static>(
        work: impl FnOnce(&Store) -> Result<T> + Send + 'static,
        reply: oneshot::Sender<Result<T>>,
    ) -> Request {
        Request::Write(Box::new(move |store| {
            let done = store.and_then(|store| store.atomically(work));
            Box::new(move |stored| drop(reply.send(done.and_then(|done| stored.map(|()| done)))))
        }))
    }

    pub fn read<T: Send + 'static>(
        work: impl FnOnce(&Store) -> Result<T> + Send + 'static,
        reply: oneshot::Sender<Result<T>>,
    ) -> Request {
        Request::Read(Box::new(move |store| drop(reply.send(store.and_then(work)))))
    }
}

pub struct Writer {
    shared: Arc<Shared>,
    store: Result<Store>,
    /// What reads see while the file is not open.
    copy: Option<Store>,
    is_damaged: bool,
    next_try: Instant,
    timeout: Duration,
    quota: Option<Quota>,
}

impl Writer {
    pub fn of_file(path: &Path) -> Writer {
        let shared = Shared { path: Some(path.to_owned()), ..Shared::default() };
        let mut writer = Writer::new(shared, Err(stopped()));
        writer.keep_open();
        writer
    }

    /// For a store in memory.
    pub fn over(store: Store, trouble: Option<StoreError>) -> Writer {
        let shared = Shared::default();
        shared.lock().trouble = trouble;
        Writer::new(shared, Ok(store))
    }

    fn new(shared: Shared, store: Result<Store>) -> Writer {
        let (shared, next_try, timeout) = (Arc::new(shared), Instant::now(), BUSY_TIMEOUT);
        Writer { shared, store, copy: None, is_damaged: false, next_try, timeout, quota: None }
    }

    pub fn shared(&self) -> Arc<Shared> {
        Arc::clone(&self.shared)
    }

    /// Serves the queue until it closes: on a thread, or in a browser as a task.
    pub fn start(mut self, mut queue: Queue) -> io::Result<Option<JoinHandle<()>>> {
        if cfg!(target_family = "wasm") {
            spawn(async move {
                while let Some(request) = queue.recv().await {
                    self.serve(request, &mut queue);
                }
            });
            return Ok(None);
        }
        let run = move || {
            while let Some(request) = queue.blocking_recv() {
                self.serve(request, &mut queue);
            }
            // Only the connection that closes last tidies up.
            self.shared.lock().idle_readers.clear();
        };
        thread::Builder::new().name("library".into()).spawn(run).map(Some)
    }

    /// Serves one request, or all the writes that are waiting in a row.
    fn serve(&mut self, request: Request, queue: &mut Queue) {
        let mut held = Some(request);
        while let Some(request) = held.take() {
            self.keep_open();
            match request {
                Request::Write(first) => {
                    let more =
                        iter::from_fn(|| queue.try_recv().ok()).map_while(|next| match next {
                            Request::Write(write) => Some(write),
                            other => held.replace(other).and(None),
                        });
                    self.write(iter::once(first).chain(more).take(WRITES_A_BATCH).collect());
                }
                Request::Read(read) => read(self.readable()),
                Request::Damaged(file, error) if !file.has_moved() => self.close(error),
                Request::Damaged(..) => {}
                Request::Quota(quota) => self.quota = Some(quota),
            }
        }
    }

    fn write(&mut self, batch: Vec<Write>) {
        let (mut batch, mut tells) = (batch.into_iter(), Vec::new());
        let stored = self.store.as_ref().map_err(Clone::clone).and_then(|store| {
            self.quota.inspect(|&quota| store.set_quota(quota));
            store.set_busy_timeout(self.timeout)?;
            store.atomically(|store| {
                batch.try_for_each(|write| {
                    tells.push(write(Ok(store)));
                    // SQLite gives up a whole transaction when the disk has no room.
                    let rolled_back = || StoreError::new(Unsaved::DiskFull, "the disk is full");
                    store.is_in_transaction().then_some(()).ok_or_else(rolled_back)
                })
            })
        });
        if let Err(error) = &stored {
            tells.extend(batch.map(|write| write(Err(error.clone()))));
            if error.kind == Unsaved::Damaged && self.store.is_ok() {
                self.close(error.clone());
            }
        }
        self.note_lock(stored.as_ref().err().cloned());
        tells.into_iter().for_each(|tell| tell(stored.clone()));
    }

    fn readable(&mut self) -> Result<&Store> {
        match (&self.store, &mut self.copy, &self.shared.path) {
            (Ok(store), ..) => Ok(store),
            (Err(_), Some(copy), _) => Ok(copy),
            (Err(_), copy, Some(path)) => Ok(copy.insert(Store::copy_of(path)?)),
            (Err(error), ..) => Err(error.clone()),
        }
    }

    fn keep_open(&mut self) {
        if self.store.as_ref().is_ok_and(|store| store.file().is_some_and(FileId::has_moved)) {
            self.close(StoreError::new(Unsaved::Failed, "the file has been moved"));
        }
        let began = Instant::now();
        let is_due = self.store.is_err() && self.next_try <= began;
        let Some(path) = self.shared.path.clone().filter(|_| is_due) else { return };
        self.store = self.open(&path);
        let trouble = self.store.as_ref().err().cloned();
        match &trouble {
            Some(_) => self.next_try = Instant::now() + REST * began.elapsed(),
            None => self.copy = None,
        }
        self.note_lock(trouble.clone());
        self.shared.lock().trouble = trouble;
    }

    fn open(&mut self, path: &Path) -> Result<Store> {
        if !self.is_damaged {
            match Store::open_within(path, self.timeout) {
                Err(error) if error.kind == Unsaved::Damaged => self.is_damaged = true,
                opened => return opened.inspect(|store| leftovers::take_in(store, path)),
            }
        }
        let rescue = Store::replace_damaged(path)?;
        tracing::warn!(rescue.rescued, rescue.lost, "set a damaged library aside");
        (self.is_damaged, self.shared.lock().rescue) = (false, Some(rescue));
        Store::open_within(path, self.timeout)
    }

    fn close(&mut self, reason: StoreError) {
        if self.shared.path.is_some() {
            let mut state = self.shared.lock();
            state.idle_readers.clear();
            state.trouble = Some(reason.clone());
            (self.is_damaged, self.store) = (reason.kind == Unsaved::Damaged, Err(reason));
        }
    }

    fn note_lock(&mut self, failure: Option<StoreError>) {
        let is_locked = failure.is_some_and(|error| error.kind == Unsaved::Locked);
        self.timeout = if is_locked { BUSY_TIMEOUT_ONCE_LOCKED } else { BUSY_TIMEOUT };
    }
}
