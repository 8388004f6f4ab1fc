//! A person's sets of puzzles: making and changing them, and finding one for a pupil.

mod checking;

use wuziqi_core::club::{self, ClubRefusal, Ruling};
use wuziqi_core::library::{Owner, Unsaved};
use wuziqi_core::records::Remarks;
use wuziqi_core::sets::{MAX_PUZZLES, PuzzleSet, SetPuzzle};
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_record::{ReadOptions, Reader};

use crate::library::Library;
use crate::runtime::blocking;
use crate::store::StoredSet;
use crate::token::Token;
pub use checking::{CheckingSession, SetMessage};

const MAX_SETS: usize = 500;

impl Library {
    /// Returns its id.
    pub async fn create_set(
        &self,
        owner: Owner,
        title: &str,
        puzzles: Vec<SetPuzzle>,
    ) -> Ruling<String> {
        let (id, mut set) = (
            Token::random().to_string(),
            PuzzleSet { title: club::title(title)?, puzzles: Vec::new() },
        );
        set.add(puzzles)?;
        self.decide(move |store| {
            if store.sets(owner)?.len() >= MAX_SETS {
                return Err(ClubRefusal::TooMany(MAX_SETS));
            }
            store.save_set(&StoredSet { owner, id: id.clone(), link: None, set })?;
            Ok(id)
        })
        .await
    }

    pub async fn own_set(&self, owner: Owner, id: &str) -> Ruling<StoredSet> {
        let id = id.to_owned();
        self.read(owner, move |store| store.set(owner, &id)).await?.ok_or(ClubRefusal::NotFound)
    }

    pub async fn assigned_set(&self, pupil: Owner, link: &str) -> Ruling<StoredSet> {
        let link = link.to_owned();
        self.read(pupil, move |store| store.assigned_set(&link)).await?.ok_or(ClubRefusal::NotFound)
    }

    pub async fn change_set<T: Send + 'static>(
        &self,
        owner: Owner,
        id: &str,
        change: impl FnOnce(&mut StoredSet) -> Ruling<T> + Send + 'static,
    ) -> Ruling<T> {
        let id = id.to_owned();
        self.decide(move |store| {
            let mut stored = store.set(owner, &id)?.ok_or(ClubRefusal::NotFound)?;
            let answer = change(&mut stored)?;
            store.save_set(&stored)?;
            Ok(answer)
        })
        .await
    }
}

/// A file's puzzles, and what there is to say of it.
pub struct Collection {
    /// What the file calls itself, if it does.
    pub title: String,
    pub puzzles: Vec<SetPuzzle>,
    pub remarks: Vec<String>,
}

impl Collection {
    pub async fn read(bytes: Vec<u8>, options: ReadOptions, text: Text) -> Ruling<Collection> {
        let reading = blocking(move || {
            let records = Reader::new(&bytes, &options)
                .map_err(|it| ClubRefusal::BadInput(text.read_error(&it)))?;
            let (mut remarks, mut title, mut puzzles) =
                (Remarks::default(), String::new(), Vec::new());
            for record in records.filter_map(|item| remarks.sift(item)) {
                if puzzles.len() == MAX_PUZZLES {
                    return Err(ClubRefusal::TooMany(MAX_PUZZLES));
                }
                title.clone_from(&record.info().event);
                puzzles.push(SetPuzzle::of_record(&record));
            }
            let errors = remarks.errors(text);
            if puzzles.is_empty() {
                return Err(ClubRefusal::BadInput(
                    errors.into_iter().next().unwrap_or(tr!(text, "record-empty")),
                ));
            }
            Ok(Collection { title, puzzles, remarks: [errors, remarks.notes(text)].concat() })
        });
        reading.await.unwrap_or(Err(ClubRefusal::Unsaved(Unsaved::Failed)))
    }
}
