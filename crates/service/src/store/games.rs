//! Saves and loads games and studies.

use rusqlite::{OptionalExtension, Row, params};
use wuziqi_core::library::{GameId, Origin, Owner, Unsaved};
use wuziqi_record::{NodeId, Record};

use super::column::{Sql, get};
use super::explorer::IndexRows;
use super::{Entry, Result, Store, StoreError, now};

/// A game as it was at one save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version {
    pub id: GameId,
    pub revision: i64,
}

/// A game out of the library.
#[derive(Clone, Debug)]
pub struct StoredGame {
    pub version: Version,
    pub origin: Origin,
    pub record: Record,
    /// What it is listed under, if its record has no name.
    pub file_name: String,
}

/// Where a game is written.
#[derive(Clone, Copy)]
pub(super) enum Slot {
    New,
    /// Under a number that no game has had.
    NewAs(Version),
    /// Over a game, whose record can be kept as an earlier version.
    Over {
        old: Version,
        keeps_old: bool,
    },
}

impl Store {
    /// Replaces the version that the caller last saw. With none, or if somebody else has changed or
    /// deleted the game since, this is saved as a new game, so that neither's work is lost.
    pub fn save_game(
        &self,
        owner: Owner,
        origin: Origin,
        seen: Option<Version>,
        entry: &Entry,
    ) -> Result<Version> {
        self.atomically(|store| {
            let current = seen.map(|seen| store.version(owner, seen.id)).transpose()?.flatten();
            let replaced = seen.filter(|_| seen == current);
            let slot = replaced.map_or(Slot::New, |old| Slot::Over { old, keeps_old: true });
            store.write_game(owner, origin, slot, entry)
        })
    }

    /// Gives a person a game, unless they have it. A study that they have deleted does not count.
    pub fn add_once(&self, owner: Owner, origin: Origin, entry: &Entry) -> Result<GameId> {
        let mut query = self.connection.prepare_cached(
            "SELECT id FROM games INDEXED BY games_by_fingerprint WHERE fingerprint = ? AND owner = ?
             AND (deleted_at IS NULL OR origin != 'study')",
        )?;
        match query
            .query_row(params![entry.fingerprint, Sql(owner)], |row| get(row, 0))
            .optional()?
        {
            Some(known) => Ok(known),
            None => Ok(self.save_game(owner, origin, None, entry)?.id),
        }
    }

    /// One of this person's games. Somebody else's, or a deleted one, looks the same as none.
    pub fn game(&self, owner: Owner, id: GameId) -> Result<Option<StoredGame>> {
        self.version(owner, id)?.map_or(Ok(None), |_| self.game_even_if_deleted(owner, id))
    }

    /// The same without the parts of a large tree.
    pub fn head(&self, owner: Owner, id: GameId) -> Result<Option<StoredGame>> {
        self.version(owner, id)?.map_or(Ok(None), |_| self.head_even_if_deleted(owner, id))
    }

    pub(super) fn game_even_if_deleted(
        &self,
        owner: Owner,
        id: GameId,
    ) -> Result<Option<StoredGame>> {
        let mut game = self.head_even_if_deleted(owner, id)?;
        game.iter_mut().try_for_each(|game| self.make_whole(id, &mut game.record, NodeId::ROOT))?;
        Ok(game)
    }

    fn head_even_if_deleted(&self, owner: Owner, id: GameId) -> Result<Option<StoredGame>> {
        let mut query = self.connection.prepare_cached(
            "SELECT revision, origin, title, sgf FROM games JOIN records ON game = id
             WHERE id = ? AND games.owner = ?",
        )?;
        let mut rows = query.query(params![Sql(id), Sql(owner)])?;
        let Some(row) = rows.next()? else { return Ok(None) };
        let record = read_record(id, &String::from_utf8_lossy(bytes_of(row, "sgf")?))?;
        let file_name = if record.info().title.is_empty() { row.get(2)? } else { String::new() };
        let version = Version { id, revision: row.get(0)? };
        Ok(Some(StoredGame { version, origin: get(row, 1)?, record, file_name }))
    }

    /// The latest version of a game.
    pub fn version(&self, owner: Owner, id: GameId) -> Result<Option<Version>> {
        let mut query = self.connection.prepare_cached(
            "SELECT revision FROM games WHERE id = ? AND owner = ? AND deleted_at IS NULL",
        )?;
        let revision =
            query.query_row(params![Sql(id), Sql(owner)], |row| row.get(0)).optional()?;
        Ok(revision.map(|revision| Version { id, revision }))
    }

    /// Writes a game's rows, within a transaction. One that was deleted meanwhile comes back.
    pub(super) fn write_game(
        &self,
        owner: Owner,
        origin: Origin,
        slot: Slot,
        entry: &Entry,
    ) -> Result<Version> {
        let (mut growth, mut file_name) = (entry.sgf.len() as i64, entry.file_name.clone());
        let (id, revision) = match slot {
            Slot::New => (None, 1),
            Slot::NewAs(Version { id, revision }) => (Some(id), revision),
            Slot::Over { old, .. } => {
                let sql =
                    "UPDATE games SET deleted_at = NULL WHERE id = ? RETURNING bytes, file_name";
                let mut revive = self.connection.prepare_cached(sql)?;
                let bytes: i64;
                (bytes, file_name) = revive.query_row([Sql(old.id)], |row| row.try_into())?;
                growth -= bytes;
                (Some(old.id), old.revision + 1)
            }
        };
        // Before the writing, so that a large record which cannot fit costs little.
        self.check_server_space(owner)?;
        let mut indexed = IndexRows::default();
        if let Slot::Over { old, keeps_old } = slot {
            self.make_space(owner, growth)?;
            indexed = self.index_rows(owner, old.id)?;
            self.keep_version(owner, old, &entry.sgf, keeps_old)?;
        } else {
            self.make_space(owner, entry.bytes() as i64)?;
        }
        let mut write = self.connection.prepare_cached(match slot {
            Slot::Over { .. } => {
                "UPDATE games SET (owner, origin, revision, black, white, black_level, white_level,
                   title, event, search, date, size, rule, connect, result, move_count, is_whole,
                   file_name, tree_moves, fingerprint, bytes, changed_at, clock_seconds)
                 = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?"
            }
            _ => {
                "INSERT INTO games (owner, origin, revision, black, white, black_level, white_level,
                   title, event, search, date, size, rule, connect, result, move_count, is_whole,
                   file_name, tree_moves, fingerprint, bytes, changed_at, clock_seconds, id)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
            }
        })?;
        let Entry { info, rules, .. } = entry;
        let (black, white) = (&info.players.black, &info.players.white);
        let (size, connect) = (rules.size().to_string(), rules.connect().to_string());
        let clock_seconds =
            info.clock.and_then(|clock| u32::try_from(clock.initial.as_secs()).ok());
        #[rustfmt::skip]
        write.execute(params![
            Sql(owner), Sql(origin), revision, black.name, white.name, black.level, white.level,
            info.title, info.event, entry.search(&file_name), info.date, size, rules.rule().name(), connect,
            entry.result, entry.move_count, entry.is_whole, file_name, entry.tree_moves,
            entry.fingerprint, entry.sgf.len() as i64, now(), clock_seconds, id.map(Sql),
        ])?;
        let id = id.unwrap_or_else(|| GameId(self.connection.last_insert_rowid()));
        self.connection
            .prepare_cached(
                "REPLACE INTO records (game, owner, position, sgf) VALUES (?, ?, ?, ?)",
            )?
            .execute(params![Sql(id), Sql(owner), entry.position, entry.sgf])?;
        self.write_parts(owner, id, entry)?;
        self.update_index(id, &indexed, &IndexRows::of(owner, origin, entry))?;
        self.date_study(id, origin, entry)?;
        self.make_space(owner, 0)?;
        Ok(Version { id, revision })
    }

    /// Lists a study whose record has no date under the day of its last change.
    pub(super) fn date_study(&self, id: GameId, origin: Origin, entry: &Entry) -> Result<()> {
        if origin == Origin::Study && entry.info.date.is_empty() {
            let sql = "UPDATE games SET date = date(changed_at / 1000, 'unixepoch', 'localtime') WHERE id = ?";
            self.connection.prepare_cached(sql)?.execute([Sql(id)])?;
        }
        Ok(())
    }
}

pub(super) fn read_record(id: GameId, sgf: &str) -> Result<Record> {
    // SQLite does not notice a blank page at the end of a long text.
    if sgf.contains('\0') {
        return Err(StoreError::new(Unsaved::Damaged, format!("game {id} is damaged")));
    }
    Record::from_sgf(sgf).map_err(|error| {
        StoreError::new(Unsaved::Failed, format!("game {id} cannot be read: {error}"))
    })
}

/// A text or blob without a copy of it.
pub(super) fn bytes_of<'a>(row: &'a Row, column: &str) -> rusqlite::Result<&'a [u8]> {
    Ok(row.get_ref(column)?.as_bytes()?)
}
