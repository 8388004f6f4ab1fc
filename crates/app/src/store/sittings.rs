//! What brings a game back to a table: its clocks, its page, and its place in the menus.

use std::time::Duration;

use rusqlite::{OptionalExtension, params};

use super::{Origin, Owner, Result, Store, StoredGame, Version};
use crate::api::GameId;

/// The state of a game at a table that its record does not hold.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sitting {
    /// The name of the table's page, if it has had one.
    pub address: Option<String>,
    /// The time used since the last move.
    pub turn_time: Duration,
    /// Whether the menus offer to continue the game.
    pub is_offered: bool,
}

/// A game that was played at a table.
#[derive(Clone, Debug)]
pub struct Resumable {
    pub game: StoredGame,
    pub sitting: Sitting,
}

impl Store {
    /// Does nothing if somebody else has changed the game.
    pub fn save_sitting(&self, owner: Owner, game: Version, sitting: &Sitting) -> Result<()> {
        let Sitting { address, turn_time, is_offered } = sitting;
        let turn_ms = turn_time.as_millis() as i64;
        let mut write = self.connection.prepare_cached(
            "REPLACE INTO sittings (game, owner, address, turn_ms, is_offered)
             SELECT id, owner, ?, ?, ? FROM games WHERE id = ? AND owner = ? AND revision = ?",
        )?;
        write.execute(params![address, turn_ms, is_offered, game.id, owner, game.revision])?;
        Ok(())
    }

    /// Takes a game out of the menus. It stays in the library.
    pub fn set_aside(&self, owner: Owner, id: GameId) -> Result<()> {
        let sql = "UPDATE sittings SET is_offered = 0, address = NULL WHERE game = ? AND owner = ?";
        self.connection.execute(sql, params![id, owner])?;
        Ok(())
    }

    /// One of this person's games, if it was played at a table.
    pub fn resumable(&self, owner: Owner, id: GameId) -> Result<Option<Resumable>> {
        let Some(game) = self.game(owner, id)?.filter(|game| game.origin == Origin::Played) else {
            return Ok(None);
        };
        let sql = "SELECT address, turn_ms, is_offered FROM sittings WHERE game = ?";
        let sitting = self.connection.prepare_cached(sql)?.query_row([id], |row| {
            let turn_time = Duration::from_millis(row.get::<_, i64>(1)?.unsigned_abs());
            Ok(Sitting { address: row.get(0)?, turn_time, is_offered: row.get(2)? })
        });
        Ok(Some(Resumable { game, sitting: sitting.optional()?.unwrap_or_default() }))
    }

    /// The games that this person is offered to continue, the latest first.
    pub fn unfinished(&self, owner: Owner, limit: u32) -> Result<Vec<Resumable>> {
        let mut query = self.connection.prepare_cached(
            "SELECT id FROM sittings CROSS JOIN games ON id = game
             WHERE sittings.owner = ? AND is_offered AND deleted_at IS NULL
             ORDER BY changed_at DESC, id DESC LIMIT ?",
        )?;
        let ids = query.query_map(params![owner, limit], |row| row.get(0))?;
        let ids = ids.collect::<rusqlite::Result<Vec<GameId>>>()?;
        ids.into_iter().filter_map(|id| self.resumable(owner, id).transpose()).collect()
    }

    /// The latest game at the table with this page.
    pub fn last_played_at(&self, owner: Owner, address: &str) -> Result<Option<Resumable>> {
        let mut query = self.connection.prepare_cached(
            "SELECT game FROM sittings WHERE address = ? AND owner = ? ORDER BY game DESC LIMIT 1",
        )?;
        let id = query.query_row(params![address, owner], |row| row.get(0)).optional()?;
        id.map_or(Ok(None), |id| self.resumable(owner, id))
    }
}
