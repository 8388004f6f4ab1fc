//! Keeps one table's games in the library, move by move. Each game has an autosave of its own, so
//! that one which could not be saved yet is not replaced by the next.

use std::mem;
use std::sync::Arc;

use web_time::Instant;
use wuziqi_core::library::{GameId, Origin, Owner};
use wuziqi_core::play::{LiveGame, Snapshot, Suggestion};
use wuziqi_record::Record;

use crate::library::{Autosave, Change, Library, SaveEvents};
use crate::runtime::today;
use crate::store::{
    self, Entry, IncomingGame, Resumable, ResumeState, Store, TableGame, is_same_play,
};

pub struct GameAutosave {
    library: Library,
    pub owner: Owner,
    address: Option<String>,
    /// Which of the table's games this is about, and the day on which that began.
    round: u32,
    date: String,
    game: SavedGame,
    /// The finished game that has been taken back, which stays as it ended.
    finished: Option<SavedGame>,
}

struct SavedGame {
    autosave: Autosave<Option<Stored>>,
    /// What the autosave was last given.
    newest: Option<TableGame>,
}

/// What the library has of a game.
#[derive(Clone)]
struct Stored {
    id: GameId,
    record: Arc<Record>,
    suggestion: Option<Suggestion>,
    /// The rating after the game, once it has been counted.
    rating: Option<i32>,
}

struct TableChange(Owner, TableGame);

impl GameAutosave {
    pub fn new(library: Library, owner: Owner, address: Option<String>) -> GameAutosave {
        let game = SavedGame::new(&library, owner, None);
        GameAutosave { library, owner, address, round: 0, date: today(), game, finished: None }
    }

    /// Takes over a game that has come out of the library and is now on the table.
    pub fn adopt(&mut self, table: &LiveGame, Resumable { game, resume }: Resumable, now: Instant) {
        (self.round, self.date) = (table.round(), game.record.info().date.clone());
        self.address = self.address.take().or(resume.address);
        let newest = self.on_table(table, now);
        let stored = Stored {
            id: game.version.id,
            record: newest.record.clone().into(),
            suggestion: None,
            rating: None,
        };
        (self.game, self.finished) =
            (SavedGame::new(&self.library, self.owner, Some(stored)), None);
        self.game.newest = Some(newest);
    }

    /// The game's number, even while its latest moves are not saved.
    pub fn id(&self) -> Option<GameId> {
        Some(self.game.autosave.saved()?.id)
    }

    /// Adds to a snapshot how its game stands with the library.
    pub fn describe(&self, snapshot: &mut Snapshot) {
        let autosave = &self.game.autosave;
        let stored = autosave.saved().filter(|_| autosave.failure().is_none());
        snapshot.game = stored.as_ref().map(|stored| stored.id);
        snapshot.suggestion = stored.as_ref().and_then(|stored| stored.suggestion);
        if let Some(rated) = &mut snapshot.rated {
            rated.after = stored.and_then(|stored| stored.rating);
            rated.is_at_stake &= rated.after.is_none();
        }
        snapshot.unsaved = autosave.trouble();
    }

    /// Tells when a save has ended that nobody waits for.
    pub fn events(&self) -> SaveEvents {
        self.game.autosave.events()
    }

    /// Saves the game if it has changed, and returns when that has succeeded or has failed once.
    pub async fn save(&mut self, table: &LiveGame, now: Instant) {
        if table.round() != self.round {
            self.leave().await;
            (self.round, self.date) = (table.round(), today());
        }
        let newest = self.on_table(table, now);
        if self.game.holds(&newest.record) {
            return;
        }
        if self.game.is_finished() {
            self.game.leave(self.owner, true).await;
            let resumed = SavedGame::new(&self.library, self.owner, None);
            self.finished = Some(mem::replace(&mut self.game, resumed));
        } else if let Some(finished) = self.finished.take_if(|it| it.holds(&newest.record)) {
            mem::replace(&mut self.game, finished).leave(self.owner, false).await;
        }
        self.game.put(self.owner, newest);
        self.game.autosave.tried().await;
    }

    /// Saves the running clock and the table's address too, and does not wait.
    pub fn save_clock(&mut self, table: &LiveGame, now: Instant) {
        self.game.put(self.owner, self.on_table(table, now));
    }

    pub async fn tried(&self) {
        self.game.autosave.tried().await;
    }

    /// Takes the game out of the menus. A mere look back at a finished game leaves no second one.
    pub async fn leave(&mut self) {
        let finished = self.finished.take().and_then(|game| game.newest);
        let is_look_back = finished.zip(self.game.newest.as_ref()).is_some_and(|(whole, part)| {
            let [whole, part] = [&whole.record, &part.record];
            part.info().result.is_none()
                && whole.main_line().moves().starts_with(part.main_line().moves())
                && whole.info().opening.choices.starts_with(&part.info().opening.choices)
        });
        let next = SavedGame::new(&self.library, self.owner, None);
        mem::replace(&mut self.game, next).leave(self.owner, !is_look_back).await;
    }

    /// The game as another program has played it on, if one has.
    pub async fn newer(&self) -> Option<Resumable> {
        let (owner, autosave) = (self.owner, &self.game.autosave);
        let Stored { id, record, .. } =
            autosave.saved().filter(|_| autosave.failure().is_none())?;
        let latest =
            self.library.read(owner, move |store| store.resumable(owner, id)).await.ok()?;
        latest.filter(|latest| !is_same_play(&latest.game.record, &record))
    }

    fn on_table(&self, table: &LiveGame, now: Instant) -> TableGame {
        let (mut record, is_played) = (table.record(), table.has_been_played());
        record.info_mut().date.clone_from(&self.date);
        let (address, turn_time) = (self.address.clone(), table.turn_time(now));
        let resume = ResumeState { address, turn_time, is_offered: !table.is_over() };
        TableGame { record, resume, is_played, is_left: false }
    }
}

impl SavedGame {
    fn new(library: &Library, owner: Owner, stored: Option<Stored>) -> SavedGame {
        SavedGame { autosave: Autosave::new(library, owner, stored), newest: None }
    }

    fn holds(&self, record: &Record) -> bool {
        self.newest.as_ref().is_some_and(|newest| newest.record == *record)
    }

    fn is_finished(&self) -> bool {
        self.newest.as_ref().is_some_and(|it| it.is_played && it.record.info().result.is_some())
    }

    fn put(&mut self, owner: Owner, game: TableGame) {
        self.newest = Some(game.clone());
        self.autosave.put(TableChange(owner, game));
    }

    async fn leave(&mut self, owner: Owner, is_kept: bool) {
        if let Some(game) = self.newest.take() {
            self.put(
                owner,
                TableGame { is_played: game.is_played && is_kept, is_left: true, ..game },
            );
            self.autosave.tried().await;
        }
    }
}

impl Change<Option<Stored>> for TableChange {
    fn write(&self, store: &Store, last: &Option<Stored>) -> store::Result<Option<Stored>> {
        let TableChange(owner, game) = self;
        let last = last.as_ref().map(|last| (last.id, &*last.record));
        let Some(id) = store.save_table(*owner, last, game)? else { return Ok(None) };
        let is_over = game.record.info().result.is_some();
        let suggestion = if is_over { store.suggestion(*owner, id)? } else { None };
        let rating = store.rating_after(*owner, &game.record)?;
        Ok(Some(Stored { id, record: game.record.clone().into(), suggestion, rating }))
    }

    fn game(&self, last: &Option<Stored>) -> Option<(IncomingGame, Option<GameId>)> {
        let TableChange(owner, TableGame { record, resume, is_played, is_left }) = self;
        let is_new = *is_played && last.as_ref().is_none_or(|last| *last.record != *record);
        let resume = (!is_left).then(|| resume.clone());
        let game = || IncomingGame::new(*owner, Entry::of(record), Origin::Played, resume);
        is_new.then(|| (game(), last.as_ref().map(|last| last.id)))
    }
}
