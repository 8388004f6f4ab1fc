//! Keeps a study in the library as it changes: one save at a time, and always the newest state.

use std::future;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::{self, JoinHandle};
use tokio::time::{self, Instant};
use wuziqi_record::Record;

use super::Library;
use crate::api::{GameId, Unsaved};
use crate::store::{Entry, Origin, Owner, Version};

const RETRY: Duration = Duration::from_secs(3);
/// A save is followed by a rest this many times as long. That is nothing for a game, and keeps a
/// tree of millions of moves from occupying the library while a comment is typed.
const REST: u32 = 3;

type Saved = Result<Version, Unsaved>;

/// A study's place in the library.
pub struct Shelf {
    library: Library,
    owner: Owner,
    /// None until the first save, which so makes a new study.
    version: Option<Version>,
    saving: Option<JoinHandle<Saved>>,
    /// Whether there are changes that no save has taken.
    is_stale: bool,
    /// Why the last save failed.
    failure: Option<Unsaved>,
    /// When the save in progress began, or else when the next may.
    start: Instant,
}

impl Shelf {
    pub fn new(library: Library, owner: Owner, version: Option<Version>) -> Shelf {
        Shelf {
            library,
            owner,
            version,
            saving: None,
            is_stale: false,
            failure: None,
            start: Instant::now(),
        }
    }

    pub fn id(&self) -> Option<GameId> {
        self.version.map(|version| version.id)
    }

    /// Whether there are changes that are not in the library yet.
    pub fn is_behind(&self) -> bool {
        self.is_stale || self.saving.is_some()
    }

    /// Why changes would not outlast the program, if they would not.
    pub fn trouble(&self) -> Option<Unsaved> {
        self.failure.or(self.library.trouble().map(|error| error.kind))
    }

    /// Takes note of a change, which [`save`](Shelf::save) will store.
    pub fn touch(&mut self) {
        self.is_stale = true;
    }

    /// Returns when a save has ended, well or badly; with nothing to save, never. Safe to cancel.
    pub async fn save(&mut self, record: &Arc<Record>) {
        if self.saving.is_none() && self.is_stale {
            time::sleep_until(self.start).await;
            (self.is_stale, self.start) = (false, Instant::now());
            let (library, record) = (self.library.clone(), Arc::clone(record));
            self.saving = Some(tokio::spawn(store(library, self.owner, self.version, record)));
        }
        let Some(saving) = &mut self.saving else { return future::pending().await };
        let saved = saving.await.unwrap_or(Err(Unsaved::Failed));
        (self.saving, self.failure) = (None, saved.err());
        self.version = saved.ok().or(self.version);
        self.is_stale |= saved.is_err();
        self.start = Instant::now() + saved.map_or(RETRY, |_| REST * self.start.elapsed());
    }

    /// Saves what is left after the page has gone: the save in progress, and one more.
    pub fn finish(&mut self, record: &Arc<Record>) {
        let empty = Shelf::new(self.library.clone(), self.owner, None);
        let (mut shelf, record) = (std::mem::replace(self, empty), Arc::clone(record));
        if let (true, Ok(runtime)) = (shelf.is_behind(), tokio::runtime::Handle::try_current()) {
            runtime.spawn(async move {
                for _ in 0..2 {
                    if shelf.is_behind() {
                        shelf.start = Instant::now();
                        shelf.save(&record).await;
                    }
                }
            });
        }
    }
}

async fn store(
    library: Library,
    owner: Owner,
    seen: Option<Version>,
    record: Arc<Record>,
) -> Saved {
    // Writing out a tree of millions of moves takes seconds.
    let entry = task::spawn_blocking(move || Entry::of(&record)).await.or(Err(Unsaved::Failed))?;
    let saving = library.write(move |store| store.save_game(owner, Origin::Study, seen, &entry));
    saving.await.map_err(|error| error.kind)
}
