//! Saves and loads games and studies.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{OptionalExtension, ToSql, params};
use wuziqi_record::Record;

use super::{Entry, Owner, Result, Store, StoreError, now};
use crate::api::{GameId, Unsaved};

/// How a game came into the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// At a table on this machine.
    Played,
    /// In a room.
    Online,
    Imported,
    /// From the analysis board.
    Study,
}

impl Origin {
    pub const ALL: [Origin; 4] = [Origin::Played, Origin::Online, Origin::Imported, Origin::Study];

    pub fn name(self) -> &'static str {
        match self {
            Origin::Played => "played",
            Origin::Online => "online",
            Origin::Imported => "imported",
            Origin::Study => "study",
        }
    }
}

/// A game as it was at one save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version {
    pub id: GameId,
    pub(super) revision: i64,
}

/// A game out of the library.
#[derive(Clone, Debug)]
pub struct StoredGame {
    pub version: Version,
    pub origin: Origin,
    pub record: Record,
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
            store.write_game(owner, origin, replaced, entry)
        })
    }

    /// Gives a player a game that they have finished in a room, unless they have it. None if they
    /// have no storage left for it.
    pub fn file_online_game(&self, owner: Owner, entry: &Entry) -> Result<Option<GameId>> {
        let mut query = self.connection.prepare_cached(
            "SELECT id FROM games INDEXED BY games_by_fingerprint WHERE fingerprint = ? AND owner = ?",
        )?;
        let known =
            query.query_row(params![entry.fingerprint, owner], |row| row.get(0)).optional()?;
        if known.is_some() {
            return Ok(known);
        }
        match self.save_game(owner, Origin::Online, None, entry) {
            Err(error) if error.kind == Unsaved::OverQuota => Ok(None),
            saved => saved.map(|version| Some(version.id)),
        }
    }

    /// One of this person's games. Somebody else's, or a deleted one, looks the same as none.
    pub fn game(&self, owner: Owner, id: GameId) -> Result<Option<StoredGame>> {
        let mut query = self.connection.prepare_cached(
            "SELECT revision, origin, sgf FROM games JOIN records ON game = id
             WHERE id = ? AND games.owner = ? AND deleted_at IS NULL",
        )?;
        let row = query.query_row(params![id, owner], |row| row.try_into()).optional()?;
        let Some((revision, origin, sgf)): Option<(i64, Origin, String)> = row else {
            return Ok(None);
        };
        let record = read_record(id, &sgf)?;
        Ok(Some(StoredGame { version: Version { id, revision }, origin, record }))
    }

    /// The latest version of a game.
    pub fn version(&self, owner: Owner, id: GameId) -> Result<Option<Version>> {
        let mut query = self.connection.prepare_cached(
            "SELECT revision FROM games WHERE id = ? AND owner = ? AND deleted_at IS NULL",
        )?;
        let revision = query.query_row(params![id, owner], |row| row.get(0)).optional()?;
        Ok(revision.map(|revision| Version { id, revision }))
    }

    /// Removes a game for good, unless somebody else has changed it.
    pub fn erase_game(&self, owner: Owner, Version { id, revision }: Version) -> Result<()> {
        let sql = "DELETE FROM games WHERE id = ? AND owner = ? AND revision = ?";
        self.connection.execute(sql, params![id, owner, revision])?;
        Ok(())
    }

    /// Writes a game's rows, within a transaction.
    pub(super) fn write_game(
        &self,
        owner: Owner,
        origin: Origin,
        replaced: Option<Version>,
        entry: &Entry,
    ) -> Result<Version> {
        let mut write = self.connection.prepare_cached(match replaced {
            Some(_) => {
                "UPDATE games SET (owner, origin, revision, black, white, black_level, white_level,
                   title, event, search, date, size, rule, connect, result, move_count, is_whole,
                   fingerprint, bytes, changed_at)
                 = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?"
            }
            None => {
                "INSERT INTO games (owner, origin, revision, black, white, black_level, white_level,
                   title, event, search, date, size, rule, connect, result, move_count, is_whole,
                   fingerprint, bytes, changed_at, id)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
            }
        })?;
        let Entry { info, rules, .. } = entry;
        let (black, white) = (&info.players.black, &info.players.white);
        let revision = replaced.map_or(1, |old| old.revision + 1);
        let (size, connect) = (rules.size().to_string(), rules.connect().to_string());
        #[rustfmt::skip]
        write.execute(params![
            owner, origin, revision, black.name, white.name, black.level, white.level,
            info.title, info.event, entry.search, info.date, size, rules.rule().name(), connect,
            entry.result, entry.move_count, entry.is_whole,
            entry.fingerprint, entry.sgf.len() as i64, now(), replaced.map(|old| old.id),
        ])?;
        let id = replaced.map_or_else(|| GameId(self.connection.last_insert_rowid()), |old| old.id);
        self.connection
            .prepare_cached(
                "REPLACE INTO records (game, owner, position, sgf) VALUES (?, ?, ?, ?)",
            )?
            .execute(params![id, owner, entry.position, entry.sgf])?;
        self.check_quota(owner)?;
        Ok(Version { id, revision })
    }
}

pub(super) fn read_record(id: GameId, sgf: &str) -> Result<Record> {
    Record::from_sgf(sgf).map_err(|error| {
        StoreError::new(Unsaved::Failed, format!("game {id} cannot be read: {error}"))
    })
}

impl ToSql for Origin {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.name().into())
    }
}

impl FromSql for Origin {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Origin> {
        let name = value.as_str()?;
        Origin::ALL
            .into_iter()
            .find(|origin| origin.name() == name)
            .ok_or(FromSqlError::InvalidType)
    }
}

impl ToSql for GameId {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for GameId {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<GameId> {
        value.as_i64().map(GameId)
    }
}
