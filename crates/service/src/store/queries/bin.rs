//! Deletes games so that they can be brought back for a time, and then for good.

use rusqlite::params;
use wuziqi_core::library::{Filter, Owner};

use super::filter::Condition;
use crate::store::column::Sql;
use crate::store::error::Result;
use crate::store::{Store, days_ago, now};

/// For how long a deleted game, or an earlier version of one, can be brought back.
pub const DAYS_KEPT: i64 = 30;

/// The games that one person deleted in one go, named by the moment at which they did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deletion(pub i64);

impl Store {
    /// Deletes the games that match, and says how many did.
    pub fn delete(&self, owner: Owner, filter: &Filter) -> Result<(Deletion, usize)> {
        self.atomically(|store| {
            store.purge()?;
            let after_last = store.last_deletion(owner)?.map_or(0, |last| last.0 + 1);
            let moment = now().max(after_last);
            let condition = Condition::of(&Filter { is_deleted: false, ..filter.clone() }, owner);
            let sql = format!("UPDATE games SET deleted_at = {moment} WHERE {}", condition.sql);
            Ok((Deletion(moment), store.connection.execute(&sql, condition.params())?))
        })
    }

    /// Brings back the deleted games that match, and says how many did.
    pub fn restore(&self, owner: Owner, filter: &Filter) -> Result<usize> {
        let condition = Condition::of(&Filter { is_deleted: true, ..filter.clone() }, owner);
        let sql = format!("UPDATE games SET deleted_at = NULL WHERE {}", condition.sql);
        self.atomically(|store| Ok(store.connection.execute(&sql, condition.params())?))
    }

    /// Brings back the games of one deletion, and says how many there were.
    pub fn undo(&self, owner: Owner, deletion: Deletion) -> Result<usize> {
        let sql = "UPDATE games SET deleted_at = NULL WHERE deleted_at = ? AND owner = ?";
        self.atomically(|store| {
            Ok(store.connection.execute(sql, params![deletion.0, Sql(owner)])?)
        })
    }

    /// The latest deletion that can still be undone.
    pub fn last_deletion(&self, owner: Owner) -> Result<Option<Deletion>> {
        let sql = "SELECT max(deleted_at) FROM games WHERE deleted_at IS NOT NULL AND owner = ?";
        let moment: Option<i64> = self.connection.query_row(sql, [Sql(owner)], |row| row.get(0))?;
        Ok(moment.map(Deletion))
    }

    /// How many games an undo would bring back.
    pub fn count_deleted(&self, owner: Owner, deletion: Deletion) -> Result<usize> {
        let sql = "SELECT count(*) FROM games WHERE deleted_at = ? AND owner = ?";
        self.count(sql, params![deletion.0, Sql(owner)])
    }

    /// Removes for good what anybody deleted, replaced or left too long ago. If there is nothing, it
    /// takes no lock.
    pub(in crate::store) fn purge(&self) -> Result<()> {
        let limit = [days_ago(DAYS_KEPT)];
        for old in [
            "games WHERE deleted_at < ?",
            "versions WHERE replaced_at < ?",
            "new_tables WHERE changed_at < ?",
            "repertoire WHERE removed_at < ?",
        ] {
            if self.connection.prepare(&format!("SELECT 1 FROM {old}"))?.exists(limit)? {
                self.connection.execute(&format!("DELETE FROM {old}"), limit)?;
            }
        }
        self.remove_stale_positions()?;
        self.sweep_old_parts()
    }
}
