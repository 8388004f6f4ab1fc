//! The studies that are open. Each is in memory once, however many windows show it, and is saved
//! as it changes.

mod engine;
mod evaluations;
mod open;
mod parts;
mod session;
mod subject;
mod survey;
#[cfg(test)]
mod tests;
mod tools;
mod work;

use std::collections::{HashMap, VecDeque};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use tokio::sync::watch;
use web_time::Instant;
use wuziqi_core::analysis::Study;
use wuziqi_core::library::{GameId, Origin, Owner, Unsaved};
use wuziqi_record::Record;

use crate::library::{Autosave, Library};
use crate::owner_locks::OwnerLocks;
use crate::runtime::{can_spawn, now, sleep, spawn, to_the_end};
use crate::store::{Result, Store, StoreError, StoredGame};
pub use engine::engine_limits;
use open::{OpenStudy, Shared, Stored};
pub use session::AnalysisSession;
use survey::Surveys;

/// A study outlasts its last window by this long, so that a reload finds its undo and redo.
const LINGER: Duration = Duration::from_secs(60);
const LINGERING_EACH: usize = 4;
const LINGERING_IN_ALL: usize = 64;

#[derive(Clone)]
pub struct Studies(Arc<Registry>);

struct Registry {
    library: Library,
    surveys: Surveys,
    loading: OwnerLocks,
    open: Mutex<HashMap<Owner, Vec<Weak<Shared>>>>,
    /// With the time at which a window left each.
    lingering: Mutex<VecDeque<(Instant, Arc<Shared>)>>,
}

impl Studies {
    pub fn new(library: Library) -> Studies {
        let (surveys, loading, open, lingering) = Default::default();
        Studies(Arc::new(Registry { library, surveys, loading, open, lingering }))
    }

    /// A board that is not in the library until it has more than an address can hold.
    pub fn begin(&self, owner: Owner, record: Record) -> OpenStudy {
        self.add(owner, Study::new(record, false), String::new(), None)
    }

    /// One of this person's games or studies.
    pub async fn open(&self, owner: Owner, id: GameId) -> Result<Option<OpenStudy>> {
        let studies = self.clone();
        // A window that gives up must not leave the next to read a huge tree again.
        let loaded = to_the_end(async move { studies.load(owner, id).await }).await;
        loaded.unwrap_or_else(|| Err(StoreError::new(Unsaved::Failed, "the study was not read")))
    }

    async fn load(&self, owner: Owner, id: GameId) -> Result<Option<OpenStudy>> {
        let _turn = self.0.loading.take(owner).await;
        let open = self.find(owner, id);
        if open.as_ref().is_some_and(OpenStudy::is_behind) {
            return Ok(open);
        }
        // A table goes on playing a game whose notes are saved here.
        let stored = open.as_ref().and_then(|open| open.shared.autosave.saved());
        let known = stored.filter(|it| it.origin != Origin::Played).map(|it| it.version);
        let edits = open.as_ref().map(|open| open.study().edits());
        let read = move |store: &Store| match store.version(owner, id)? {
            latest if latest.is_some() && latest == known => Ok(None),
            _ => Ok(Some((store.head(owner, id)?, store.oldest_version(owner, id)?))),
        };
        let Some((game, oldest)) = self.0.library.read(owner, read).await? else { return Ok(open) };
        let Some(StoredGame { version, origin, record, file_name }) = game else { return Ok(None) };
        let open = match open {
            Some(open) if Some(open.study().edits()) != edits => return Ok(Some(open)),
            Some(open) if **open.study().record() == record => return Ok(Some(open)),
            Some(open) => {
                open.shared.study.send_modify(|study| study.reload(record));
                open
            }
            None => {
                let is_game = is_game(origin, &record);
                self.add(owner, Study::new(record, is_game), file_name, None)
            }
        };
        let step = open.study().steps();
        open.shared.autosave.set_saved(Some(Stored { version, origin, step }));
        open.shared.earlier.store(oldest.map_or(0, |_| version.revision - 1), Relaxed);
        Ok(Some(open))
    }

    fn find(&self, owner: Owner, id: GameId) -> Option<OpenStudy> {
        let is_wanted =
            |it: &Arc<Shared>| it.autosave.saved().is_some_and(|it| it.version.id == id);
        let found =
            lock(&self.0.open).get(&owner)?.iter().filter_map(Weak::upgrade).find(is_wanted);
        found.map(|shared| OpenStudy::new(self.clone(), shared))
    }

    fn add(
        &self,
        owner: Owner,
        study: Study,
        file_name: String,
        copy_of: Option<GameId>,
    ) -> OpenStudy {
        let (study, autosave) =
            (watch::Sender::new(study), Autosave::new(&self.0.library, owner, None));
        let shared =
            Arc::new(Shared { owner, study, autosave, file_name, copy_of, earlier: 0.into() });
        let mut open = lock(&self.0.open);
        open.retain(|_, theirs| {
            theirs.retain(|study| study.strong_count() > 0);
            !theirs.is_empty()
        });
        open.entry(owner).or_default().push(Arc::downgrade(&shared));
        OpenStudy::new(self.clone(), shared)
    }

    fn linger(&self, study: &Arc<Shared>) {
        let (left, mut lingering) = (now(), lock(&self.0.lingering));
        lingering.retain(|(_, other)| !Arc::ptr_eq(other, study));
        let is_theirs = |(_, other): &(_, Arc<Shared>)| other.owner == study.owner;
        if lingering.iter().filter(|other| is_theirs(other)).count() >= LINGERING_EACH {
            lingering.iter().position(is_theirs).and_then(|oldest| lingering.remove(oldest));
        } else if lingering.len() >= LINGERING_IN_ALL {
            lingering.pop_front();
        }
        lingering.push_back((left, Arc::clone(study)));
        if !can_spawn() {
            return;
        }
        let (registry, study) = (Arc::downgrade(&self.0), Arc::downgrade(study));
        spawn(async move {
            sleep(LINGER).await;
            // Until it is saved, the library's copy is not the one to open.
            while study.upgrade().is_some_and(|study| study.autosave.is_behind()) {
                sleep(LINGER).await;
            }
            let is_due =
                |(since, other): &(_, _)| *since == left && study.ptr_eq(&Arc::downgrade(other));
            registry.upgrade().inspect(|it| lock(&it.lingering).retain(|other| !is_due(other)));
        });
    }
}

/// An imported record is a game if it says who played or who won.
fn is_game(origin: Origin, record: &Record) -> bool {
    let (info, players) = (record.info(), &record.info().players);
    match origin {
        Origin::Played | Origin::Online => true,
        Origin::Imported => {
            info.result.is_some()
                || !(players.black.name.is_empty() && players.white.name.is_empty())
        }
        Origin::Study => false,
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
