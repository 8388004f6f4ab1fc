//! Adds games to the library, a batch at a time, from records and from other libraries alike.

use std::collections::HashMap;
use std::mem;
use std::time::Duration;

use rusqlite::{OptionalExtension, params};
use wuziqi_core::library::{GameId, Origin, Owner, Unsaved};
use wuziqi_record::Record;

use super::{BATCH_BYTES, BATCH_GAMES, CONTINUE_TAG, FILE_TAG, SOURCE_TAG};
use crate::store::backup::{LibraryFile, Merge, MergeScope};
use crate::store::column::Sql;
use crate::store::entry::Entry;
use crate::store::error::Result;
use crate::store::games::{Slot, Version};
use crate::store::resume::ResumeState;
use crate::store::versions::VersionRow;
use crate::store::{Store, now};

/// A game on its way in.
pub struct IncomingGame {
    pub owner: Owner,
    pub entry: Entry,
    pub origin: Origin,
    pub resume: Option<ResumeState>,
    pub(in crate::store) past: Option<Provenance>,
}

/// What another library knew of a game.
pub struct Provenance {
    pub version: Version,
    /// Whether it keeps its number here, if no game has had that.
    pub keeps_id: bool,
    /// How many identical games came before it, each of which has a game of its own here.
    pub twins: u32,
    pub changed_at: i64,
    pub deleted_at: Option<i64>,
    pub review: Option<String>,
    pub versions: Vec<VersionRow>,
}

/// What has become of the games that were offered.
#[derive(Debug, Default)]
pub struct ImportCounts {
    pub added: usize,
    /// How many the library had already.
    pub known: usize,
    /// How many there was no space for, and why.
    pub unfit: usize,
    pub limit: Option<Unsaved>,
    /// How many deleted games were erased to make space.
    pub erased: usize,
    /// The number here of each game of another library.
    pub(crate) ids: HashMap<GameId, GameId>,
}

/// The games of one transaction.
#[derive(Default)]
pub struct Batch {
    pub games: Vec<IncomingGame>,
    bytes: usize,
}

/// An import straight into a store, which blocks.
pub struct Import<'a> {
    store: &'a Store,
    batch: Batch,
    pub counts: ImportCounts,
}

impl IncomingGame {
    pub fn new(
        owner: Owner,
        entry: Entry,
        origin: Origin,
        resume: Option<ResumeState>,
    ) -> IncomingGame {
        IncomingGame { owner, entry, origin, resume, past: None }
    }

    /// A game out of a file. One that a library has exported is again what it was there.
    pub fn read(owner: Owner, mut record: Record, file_name: &str) -> IncomingGame {
        let [source, listed, seconds] =
            [SOURCE_TAG, FILE_TAG, CONTINUE_TAG].map(|name| record.info_mut().take_tag(name));
        let origin = source.and_then(|source| source.parse().ok());
        let file_name = if origin.is_some() { &listed.unwrap_or_default() } else { file_name };
        let seconds = seconds.and_then(|seconds| seconds.parse::<f32>().ok());
        let resume = seconds.map(|seconds| {
            let turn_time = Duration::from_millis(((seconds * 1000.0).round() as u32).into());
            ResumeState { address: None, turn_time, is_offered: true }
        });
        let origin = origin.unwrap_or(Origin::Imported);
        let entry = Entry::in_parts(&record, origin, None).or_named(file_name);
        IncomingGame::new(owner, entry, origin, resume)
    }
}

impl Batch {
    pub fn add(&mut self, game: IncomingGame) {
        self.bytes += game.entry.bytes();
        self.games.push(game);
    }

    pub fn is_full(&self) -> bool {
        self.games.len() >= BATCH_GAMES || self.bytes >= BATCH_BYTES
    }
}

impl ImportCounts {
    pub fn add(&mut self, more: ImportCounts) {
        self.added += more.added;
        self.known += more.known;
        self.unfit += more.unfit;
        self.erased += more.erased;
        self.limit = more.limit.or(self.limit);
        self.ids.extend(more.ids);
    }
}

impl Import<'_> {
    pub fn new(store: &Store) -> Import<'_> {
        Import { store, batch: Batch::default(), counts: ImportCounts::default() }
    }

    pub fn add(&mut self, game: IncomingGame) -> Result<()> {
        self.batch.add(game);
        if self.batch.is_full() { self.flush() } else { Ok(()) }
    }

    /// Stores the games that are waiting.
    pub fn flush(&mut self) -> Result<()> {
        let games = mem::take(&mut self.batch).games;
        if !games.is_empty() {
            self.counts.add(self.store.import(&games)?);
        }
        Ok(())
    }

    /// Adds what a library file holds, and returns how many of its games could not be read.
    /// `show_progress` is told how many games are done, of how many.
    pub fn merge(
        &mut self,
        file: &LibraryFile,
        scope: MergeScope,
        show_progress: impl Fn(usize, usize),
    ) -> Result<usize> {
        self.flush()?;
        let mut merge = Merge::new(file, scope);
        while let Some(game) = merge.next_game(file) {
            show_progress(merge.done, merge.total());
            game.map_or(Ok(()), |game| self.add(game))?;
        }
        self.flush()?;
        merge.rest(file, mem::take(&mut self.counts.ids))(self.store)?;
        Ok(merge.lost)
    }
}

impl Store {
    /// Adds the games that their owners do not have, as far as they fit. One that had been deleted
    /// is brought back.
    pub fn import<'a>(
        &self,
        games: impl IntoIterator<Item = &'a IncomingGame>,
    ) -> Result<ImportCounts> {
        self.atomically(|store| {
            let mut counts = ImportCounts::default();
            for game in games {
                // The server's owner has no limit, and so needs no savepoint for each game.
                let added = match game.owner {
                    Owner::Host => store.import_one(game),
                    visitor => store.atomically(|store| {
                        let (before, added) = (store.erased(visitor)?, store.import_one(game)?);
                        counts.erased += store.erased(visitor)?.saturating_sub(before);
                        Ok(added)
                    }),
                };
                match added {
                    Ok((id, is_new)) => {
                        *(if is_new { &mut counts.added } else { &mut counts.known }) += 1;
                        counts.ids.extend(game.past.as_ref().map(|past| (past.version.id, id)));
                    }
                    Err(error) if error.kind.is_limit() => {
                        (counts.unfit, counts.limit) = (counts.unfit + 1, Some(error.kind));
                    }
                    Err(error) => return Err(error),
                }
            }
            Ok(counts)
        })
    }

    /// The game's number, and whether it was not among its owner's games before.
    fn import_one(&self, game: &IncomingGame) -> Result<(GameId, bool)> {
        let (owner, past) = (game.owner, game.past.as_ref());
        let mut find = self.connection.prepare_cached(
            "SELECT id, deleted_at IS NOT NULL FROM games INDEXED BY games_by_fingerprint
             WHERE fingerprint = ?1 AND owner = ?2
             ORDER BY iif(?3 IS NULL, deleted_at, 0), id LIMIT 1 OFFSET coalesce(?3, 0)",
        )?;
        let key = params![game.entry.fingerprint, Sql(owner), past.map(|past| past.twins)];
        let (id, is_new) = match find.query_row(key, |row| row.try_into()).optional()? {
            None => (self.insert(game)?, true),
            Some((Sql(id), true)) if past.is_none_or(|past| past.deleted_at.is_none()) => {
                let sql = "UPDATE games SET deleted_at = NULL, changed_at = ? WHERE id = ?";
                self.connection.prepare_cached(sql)?.execute(params![now(), Sql(id)])?;
                (id, true)
            }
            Some((Sql(id), _)) => (id, false),
        };
        if let Some(notes) = past.and_then(|past| past.review.as_ref())
            && !self
                .connection
                .prepare_cached("SELECT 1 FROM reviews WHERE game = ?")?
                .exists([Sql(id)])?
        {
            self.save_review(owner, id, notes)?;
        }
        Ok((id, is_new))
    }

    fn insert(
        &self,
        IncomingGame { owner, entry, origin, resume, past }: &IncomingGame,
    ) -> Result<GameId> {
        let slot = match past {
            Some(past) if past.keeps_id && past.version.id.0 > self.last_id()? => {
                Slot::NewAs(past.version)
            }
            _ => Slot::New,
        };
        let id = self.write_game(*owner, *origin, slot, entry)?.id;
        if let Some(resume) = resume.as_ref().filter(|_| *origin == Origin::Played) {
            // The table's page stays with a later state of the game, if the library has one.
            let sql = "SELECT 1 FROM sittings WHERE address = ? AND owner = ?";
            let is_taken = self
                .connection
                .prepare_cached(sql)?
                .exists(params![resume.address, Sql(*owner)])?;
            let address = resume.address.clone().filter(|_| !is_taken);
            self.save_resume_state(*owner, id, &ResumeState { address, ..resume.clone() })?;
        }
        if let Some(Provenance { version, changed_at, deleted_at, versions, .. }) = past {
            versions.iter().try_for_each(|version| self.add_version(*owner, id, version))?;
            self.make_space(*owner, 0)?;
            let mut date = self.connection.prepare_cached(
                "UPDATE games SET revision = ?2, changed_at = min(?3, ?5), deleted_at = min(?4, ?5)
                 WHERE id = ?1",
            )?;
            date.execute(params![Sql(id), version.revision, changed_at, deleted_at, now()])?;
            self.date_study(id, *origin, entry)?;
        }
        Ok(id)
    }

    /// The highest number that a game has ever had.
    pub(in crate::store) fn last_id(&self) -> Result<i64> {
        let sql = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'games'";
        Ok(self.connection.prepare_cached(sql)?.query_row([], |row| row.get(0))?)
    }
}
