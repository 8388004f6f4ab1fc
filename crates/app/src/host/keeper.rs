//! Keeps one table's games in the library, move by move.

use std::time::Instant;

use wuziqi_record::Record;

use super::{Library, today};
use crate::api::{GameId, Snapshot, Suggestion, Unsaved};
use crate::store::{Entry, Origin, Owner, Resumable, Sitting, StoredGame, Version};
use crate::table::Table;

/// Knows what the library has of a table. A failed save is tried again at the next change.
pub struct Keeper {
    library: Library,
    owner: Owner,
    address: Option<String>,
    /// Which of the table's games this is about, and the day on which that began.
    round: u32,
    date: String,
    saved: Option<Saved>,
    failure: Option<Unsaved>,
}

struct Saved {
    version: Version,
    record: Record,
    is_worth_keeping: bool,
    suggestion: Option<Suggestion>,
}

impl Keeper {
    pub fn new(library: Library, owner: Owner, address: Option<String>) -> Keeper {
        Keeper { library, owner, address, round: 0, date: today(), saved: None, failure: None }
    }

    /// Takes over a game that has come out of the library and is now on the table.
    pub fn adopt(&mut self, table: &Table, Resumable { game, sitting }: Resumable) {
        let StoredGame { version, record, .. } = game;
        (self.round, self.date) = (table.round(), record.info().date.clone());
        self.address = self.address.take().or(sitting.address);
        self.saved = Some(Saved { version, record, is_worth_keeping: true, suggestion: None });
    }

    /// Adds to a snapshot how its game stands with the library.
    pub fn describe(&self, snapshot: &mut Snapshot) {
        snapshot.game = self.id().filter(|_| self.failure.is_none());
        let ended = self.saved.as_ref().filter(|_| snapshot.result.is_some());
        snapshot.suggestion = ended.and_then(|saved| saved.suggestion);
        snapshot.unsaved = self.library.trouble().map(|trouble| trouble.kind).or(self.failure);
    }

    /// Saves whatever has changed.
    pub async fn keep(&mut self, table: &Table, now: Instant) {
        if table.round() != self.round {
            self.let_go(true).await;
            (self.round, self.date) = (table.round(), today());
        }
        let mut record = table.record();
        record.info_mut().date.clone_from(&self.date);
        match &self.saved {
            None if !table.has_moves() => return,
            Some(saved) if saved.covers(&record) => return self.failure = None,
            // A finished game stays as it ended. Playing on after an undo makes another.
            Some(saved) if saved.record.info().result.is_some() => self.let_go(true).await,
            _ => {}
        }
        let (owner, seen) = (self.owner, self.saved.as_ref().map(|saved| saved.version));
        let (entry, sitting) = (Entry::of(&record), self.sitting(table, now));
        let is_over = table.is_over();
        let saving = self.library.write(move |store| {
            let version = store.save_game(owner, Origin::Played, seen, &entry)?;
            store.save_sitting(owner, version, &sitting)?;
            Ok((version, if is_over { store.suggestion(owner, version.id)? } else { None }))
        });
        let saved = saving.await;
        self.failure = saved.as_ref().err().map(|error| error.kind);
        if let Ok((version, suggestion)) = saved {
            let is_worth_keeping = table.has_been_played() || record.info().result.is_some();
            self.saved = Some(Saved { version, record, is_worth_keeping, suggestion });
        }
    }

    /// Saves the running clock, and the table's address.
    pub async fn keep_sitting(&self, table: &Table, now: Instant) {
        let is_shown = |saved: &&Saved| saved.record.main_line() == table.record().main_line();
        if let Some(saved) = self.saved.as_ref().filter(is_shown) {
            let (owner, version, mut sitting) =
                (self.owner, saved.version, self.sitting(table, now));
            sitting.is_offered &= saved.record.info().result.is_none();
            // Only seconds are at stake, and the next move will show a lasting failure.
            let _ =
                self.library.write(move |store| store.save_sitting(owner, version, &sitting)).await;
        }
    }

    /// The game as another program has played it on, if one has.
    pub async fn newer(&self) -> Option<Resumable> {
        let (owner, seen) = (self.owner, self.saved.as_ref()?.version);
        let reading = self.library.read(move |store| match store.version(owner, seen.id)? {
            Some(latest) if latest != seen => store.resumable(owner, seen.id),
            _ => Ok(None),
        });
        reading.await.ok().flatten().filter(|_| self.failure.is_none())
    }

    /// Has done with the game. One that nobody took part in is not left to litter the library.
    pub async fn let_go(&mut self, sets_aside: bool) {
        let (Some(saved), owner) = (self.saved.take(), self.owner) else { return };
        let tidying = self.library.write(move |store| match saved.is_worth_keeping {
            false => store.erase_game(owner, saved.version),
            true if sets_aside => store.set_aside(owner, saved.version.id),
            true => Ok(()),
        });
        let _ = tidying.await;
    }

    fn id(&self) -> Option<GameId> {
        Some(self.saved.as_ref()?.version.id)
    }

    fn sitting(&self, table: &Table, now: Instant) -> Sitting {
        Sitting {
            address: self.address.clone(),
            turn_time: table.turn_time(now),
            is_offered: table.has_been_played() && !table.is_over(),
        }
    }
}

impl Saved {
    /// Whether a record is this one, or a look back at this one after its end.
    fn covers(&self, record: &Record) -> bool {
        let looks_back = self.record.info().result.is_some()
            && record.info().result.is_none()
            && self.record.main_line().moves().starts_with(record.main_line().moves())
            && self.record.info().opening.choices.starts_with(&record.info().opening.choices);
        looks_back || self.record == *record
    }
}
