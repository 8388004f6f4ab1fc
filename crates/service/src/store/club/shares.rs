//! The links by which others can read a study.

use rusqlite::{Row, params};
use serde::Serialize;
use wuziqi_core::library::{GameId, Owner};

use crate::store::column::{Sql, get};
use crate::store::{Result, Store};

const SHARES: &str = "SELECT shares.id, owner, game, may_copy, tree_moves FROM shares
                      JOIN games ON games.id = game WHERE deleted_at IS NULL";

#[derive(Clone, Debug, Serialize)]
pub struct Share {
    pub id: String,
    #[serde(skip)]
    pub owner: Owner,
    #[serde(skip)]
    pub game: GameId,
    pub may_copy: bool,
    /// In all variations.
    #[serde(skip)]
    pub moves: i64,
}

impl Store {
    /// A link leads nowhere while its study is deleted.
    pub fn share(&self, id: &str) -> Result<Option<Share>> {
        Ok(self.rows(&format!("{SHARES} AND shares.id = ?"), [id], read)?.pop())
    }

    pub fn shares(&self, owner: Owner, game: GameId) -> Result<Vec<Share>> {
        self.rows(
            &format!("{SHARES} AND owner = ? AND game = ?"),
            params![Sql(owner), Sql(game)],
            read,
        )
    }

    /// Gives a study a link of this kind, unless it has one; or with no id withdraws that.
    pub fn set_share(&self, game: GameId, may_copy: bool, id: Option<&str>) -> Result<()> {
        match id {
            Some(id) => self.run(
                "INSERT OR IGNORE INTO shares VALUES (?, ?, ?)",
                params![id, Sql(game), may_copy],
            ),
            None => self.run(
                "UPDATE shares SET game = NULL WHERE game = ? AND may_copy = ?",
                params![Sql(game), may_copy],
            ),
        }
        .map(drop)
    }
}

fn read(row: &Row) -> rusqlite::Result<Share> {
    Ok(Share {
        id: row.get(0)?,
        owner: get(row, 1)?,
        game: get(row, 2)?,
        may_copy: row.get(3)?,
        moves: row.get(4)?,
    })
}
