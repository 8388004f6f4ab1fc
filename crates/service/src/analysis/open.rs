//! A window's hold on a study: its edits go to the autosave, and the other windows hear of them.

use std::sync::Arc;
use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;

use tokio::sync::watch;
use wuziqi_core::analysis::{Place, SaveState, Study};
use wuziqi_core::library::{GameId, Origin, Owner};
use wuziqi_record::Record;

use super::Studies;
use crate::library::{Autosave, Change, SaveEvents};
use crate::store::{EarlierVersion, Entry, IncomingGame, Result, Store, Version, played_on};

pub struct Shared {
    pub owner: Owner,
    pub study: watch::Sender<Study>,
    pub autosave: Autosave<Option<Stored>>,
    pub file_name: String,
    /// The game that has its parts, until it is stored itself.
    pub copy_of: Option<GameId>,
    /// Once the study has no edit left to undo, undo goes to the version with at most this
    /// revision. Zero if there is none.
    pub earlier: AtomicI64,
}

/// What the library has of a study.
#[derive(Clone, Copy)]
pub struct Stored {
    pub version: Version,
    pub origin: Origin,
    pub step: u64,
}

struct StudyChange {
    owner: Owner,
    entry: Entry,
    step: u64,
}

/// One window's hold on a study.
pub struct OpenStudy {
    pub(super) studies: Studies,
    pub(super) shared: Arc<Shared>,
    edits: watch::Receiver<Study>,
    saves: SaveEvents,
}

/// What a window has not heard of yet.
pub enum StudyEvent {
    EditedElsewhere,
    SaveEnded,
}

impl OpenStudy {
    pub(super) fn new(studies: Studies, shared: Arc<Shared>) -> OpenStudy {
        let (edits, saves) = (shared.study.subscribe(), shared.autosave.events());
        OpenStudy { studies, shared, edits, saves }
    }

    pub fn study(&self) -> watch::Ref<'_, Study> {
        self.shared.study.borrow()
    }

    /// Its number, and how it came into the library.
    pub fn stored(&self) -> Option<(GameId, Origin)> {
        self.shared.autosave.saved().map(|stored| (stored.version.id, stored.origin))
    }

    pub fn save_state(&self) -> SaveState<'_> {
        SaveState {
            stored: self.stored(),
            key: self.key(),
            is_behind: self.is_behind(),
            trouble: self.shared.autosave.trouble(),
            file_name: &self.shared.file_name,
            has_earlier: self.shared.earlier.load(Relaxed) > 0,
        }
    }

    /// Whether it is in the library, or on its way there.
    pub fn is_kept(&self) -> bool {
        self.stored().is_some() || self.is_behind()
    }

    pub fn is_behind(&self) -> bool {
        self.shared.autosave.is_behind()
    }

    /// Names it among the library's unsaved games.
    pub fn key(&self) -> u64 {
        self.shared.autosave.key()
    }

    /// Safe to cancel.
    pub async fn next_event(&mut self) -> StudyEvent {
        tokio::select! {
            biased;
            _ = self.edits.changed() => StudyEvent::EditedElsewhere,
            _ = self.saves.changed() => StudyEvent::SaveEnded,
        }
    }

    /// Edits the study. A board that its address can hold stays out of the library, which idle
    /// clicks would fill.
    pub fn edit<T>(&mut self, work: impl FnOnce(&mut Study) -> T) -> T {
        let mut answer = None;
        let is_edited = self.shared.study.send_if_modified(|study| {
            let edits = study.edits();
            answer = Some(work(study));
            study.edits() != edits
        });
        if is_edited {
            self.edits.mark_unchanged();
            if self.is_kept() || !self.is_bare() {
                self.keep();
            }
        }
        answer.expect("the work has been done")
    }

    pub fn is_bare(&self) -> bool {
        self.study().at(&Place::default()).is_bare()
    }

    /// Saves the study as it is when its turn comes.
    pub fn keep(&self) {
        let Shared { owner, study, autosave, file_name, .. } = &*self.shared;
        let (owner, study, file_name) = (*owner, study.subscribe(), file_name.clone());
        let origin = self.stored().map_or(Origin::Study, |(_, origin)| origin);
        let parts_from = self.parts_from();
        autosave.put_slow(move || {
            let (record, step) = {
                let study = study.borrow();
                (Arc::clone(study.record()), study.steps())
            };
            let entry = Entry::in_parts(&record, origin, parts_from).or_named(&file_name);
            StudyChange { owner, entry, step }
        });
    }

    /// Takes back the last edit, even one that was made before the study was opened.
    pub async fn undo(&mut self, place: &mut Place) -> Result<()> {
        let earlier = self.shared.earlier.load(Relaxed);
        if self.study().can_undo() || earlier == 0 {
            self.edit(|study| study.undo(place));
            return Ok(());
        }
        let (edits, Some((id, _))) = (self.study().edits(), self.stored()) else { return Ok(()) };
        let found = self.version(earlier).await?;
        let owner = self.shared.owner;
        let oldest = self.read(move |store| store.oldest_version(owner, id)).await?;
        if self.study().edits() == edits {
            let next = found.as_ref().map(|(revision, _)| revision - 1);
            let next = next.filter(|&next| oldest.is_some_and(|oldest| oldest <= next));
            self.shared.earlier.store(next.unwrap_or(0), Relaxed);
            found.into_iter().for_each(|(_, record)| self.edit(|it| it.undo_to(place, record)));
        }
        Ok(())
    }

    /// Its earlier versions, the latest first.
    pub async fn versions(&self) -> Result<Vec<EarlierVersion>> {
        self.shared.autosave.tried().await;
        let (owner, Some((id, _))) = (self.shared.owner, self.stored()) else { return Ok(vec![]) };
        self.read(move |store| store.versions(owner, id)).await
    }

    /// The latest version that is no later than a revision. A game has all of its moves in each.
    pub async fn version(&self, latest: i64) -> Result<Option<(i64, Record)>> {
        let (owner, Some((id, _))) = (self.shared.owner, self.stored()) else { return Ok(None) };
        let found = self.read(move |store| store.earlier(owner, id, latest)).await?;
        let study = self.study();
        Ok(found.and_then(|(revision, record)| match study.is_game() {
            true => Some((revision, played_on(&record, study.record())?)),
            false => Some((revision, record)),
        }))
    }

    pub(super) async fn read<T: Send + 'static>(
        &self,
        work: impl Fn(&Store) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.studies.0.library.read(self.shared.owner, work).await
    }
}

impl Drop for OpenStudy {
    fn drop(&mut self) {
        if self.is_kept() {
            self.studies.linger(&self.shared);
        }
    }
}

impl Change<Option<Stored>> for StudyChange {
    fn write(&self, store: &Store, last: &Option<Stored>) -> Result<Option<Stored>> {
        let StudyChange { owner, entry, step } = self;
        let keeps_old = last.is_none_or(|last| last.step != *step);
        let (version, origin) =
            store.save_edit(*owner, last.map(|it| it.version), entry, keeps_old)?;
        Ok(Some(Stored { version, origin, step: *step }))
    }

    fn game(&self, last: &Option<Stored>) -> Option<(IncomingGame, Option<GameId>)> {
        let origin = last.map_or(Origin::Study, |last| last.origin);
        let game = IncomingGame::new(self.owner, self.entry.clone(), origin, None);
        Some((game, last.map(|last| last.version.id)))
    }
}
