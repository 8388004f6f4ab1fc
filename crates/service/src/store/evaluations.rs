//! Keeps what the engine has found, by position.

use rusqlite::{OptionalExtension, params};
use wuziqi_core::evaluation::Evaluation;
use wuziqi_core::library::Owner;
use wuziqi_core::position_key::Key;

use super::column::Sql;
use super::{Result, Store, now};

/// What the triggers count for a row beside its notes.
const ROW_BYTES: usize = 128;

impl Store {
    /// On the canonical board. One that cannot be read counts as none, as it can be found again.
    pub fn evaluation(&self, owner: Owner, key: Key) -> Result<Evaluation> {
        let sql = "SELECT notes FROM evaluations WHERE owner = ? AND key = ?";
        let mut query = self.connection.prepare_cached(sql)?;
        let notes =
            query.query_row(params![Sql(owner), key.0 as i64], |row| row.get::<_, String>(0));
        Ok(notes
            .optional()?
            .and_then(|notes| serde_json::from_str(&notes).ok())
            .unwrap_or_default())
    }

    /// Adds to what is known. For a visitor it takes the place of older evaluations, and of nothing else.
    pub fn merge_evaluation(&self, owner: Owner, key: Key, found: Evaluation) -> Result<()> {
        let mut known = self.evaluation(owner, key)?;
        if !known.merge(found) || self.check_server_space(owner).is_err() {
            return Ok(());
        }
        let (notes, key) = (serde_json::to_string(&known).unwrap_or_default(), key.0 as i64);
        let sql = "DELETE FROM evaluations WHERE owner = ? AND key = ?";
        self.connection.prepare_cached(sql)?.execute(params![Sql(owner), key])?;
        while !self.has_space(owner, (notes.len() + ROW_BYTES) as i64)? {
            if !self.erase_oldest_evaluation(owner)? {
                return Ok(());
            }
        }
        let mut add =
            self.connection.prepare_cached("INSERT INTO evaluations VALUES (?, ?, ?, ?)")?;
        add.execute(params![Sql(owner), key, now(), notes])?;
        Ok(())
    }

    /// Says whether the visitor had one.
    pub(super) fn erase_oldest_evaluation(&self, visitor: Owner) -> Result<bool> {
        let sql = "DELETE FROM evaluations WHERE rowid = (
            SELECT rowid FROM evaluations WHERE owner = ? AND owner != 'host' ORDER BY changed_at LIMIT 1)";
        Ok(self.connection.prepare_cached(sql)?.execute([Sql(visitor)])? > 0)
    }
}
