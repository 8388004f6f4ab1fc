//! How much visitors may store.

use rusqlite::{OptionalExtension, params};
use wuziqi_core::library::{Owner, Unsaved};

use super::column::Sql;
use super::{Result, Store, StoreError, days_ago, now};

/// For how long a visitor is told that deleted games were erased to make space.
const DAYS_TOLD: i64 = 7;

/// Limits in bytes. The server's owner has none.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    /// On one visitor's records, their earlier versions, reviews and evaluations.
    pub each: u64,
    /// On the whole file.
    pub in_all: u64,
}

impl Store {
    /// Holds this connection's later writes to a quota.
    pub fn set_quota(&self, quota: Quota) {
        self.quota.set(Some(quota));
    }

    /// Whether the file has reached the size at which visitors can add nothing.
    pub fn is_server_full(&self) -> Result<bool> {
        let Some(quota) = self.quota.get() else { return Ok(false) };
        let mut query = self.connection.prepare_cached(
            "SELECT (page_count - freelist_count) * page_size
             FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
        )?;
        Ok(query.query_row([], |row| row.get::<_, i64>(0))?.unsigned_abs() >= quota.in_all)
    }

    /// How many of a visitor's deleted games have lately been erased to make space.
    pub fn erased(&self, owner: Owner) -> Result<usize> {
        let sql = "SELECT erased FROM usage WHERE owner = ? AND erased_at > ?";
        let mut query = self.connection.prepare_cached(sql)?;
        let count =
            query.query_row(params![Sql(owner), days_ago(DAYS_TOLD)], |row| row.get::<_, u32>(0));
        Ok(count.optional()?.unwrap_or(0) as usize)
    }

    pub(super) fn check_server_space(&self, owner: Owner) -> Result<()> {
        match owner != Owner::Host && self.is_server_full()? {
            true => Err(StoreError::new(Unsaved::ServerFull, "the server's storage is full")),
            false => Ok(()),
        }
    }

    /// Whether a visitor's quota has room for so many more bytes.
    pub(super) fn has_space(&self, owner: Owner, more: i64) -> Result<bool> {
        let Some(quota) = self.quota.get().filter(|_| owner != Owner::Host) else {
            return Ok(true);
        };
        let mut query =
            self.connection.prepare_cached("SELECT bytes FROM usage WHERE owner = ?")?;
        let used: i64 = query.query_row([Sql(owner)], |row| row.get(0)).optional()?.unwrap_or(0);
        Ok((used + more).max(0).unsigned_abs() <= quota.each)
    }

    /// Makes that room, by erasing as few as it can of the visitor's evaluations, then of their
    /// deleted games and then of their earlier versions, the oldest first. If that is not enough it
    /// fails, and the transaction around it brings them back.
    pub(super) fn make_space(&self, owner: Owner, more: i64) -> Result<()> {
        const OLDEST_DELETED: &str = "DELETE FROM games WHERE id = (
            SELECT id FROM games WHERE owner = ? AND deleted_at IS NOT NULL
            ORDER BY deleted_at, changed_at, id LIMIT 1)";
        const OLDEST_VERSION: &str = "DELETE FROM versions WHERE rowid = (
            SELECT rowid FROM versions WHERE owner = ? ORDER BY replaced_at, rowid LIMIT 1)";
        const COUNT: &str =
            "UPDATE usage SET erased = 1 + iif(erased_at > ?, erased, 0), erased_at = ?
            WHERE owner = ?";
        let erase = |sql| self.connection.prepare_cached(sql)?.execute([Sql(owner)]);
        while !self.has_space(owner, more)? {
            if self.erase_oldest_evaluation(owner)? {
                continue;
            }
            if erase(OLDEST_DELETED)? > 0 {
                let mut count = self.connection.prepare_cached(COUNT)?;
                count.execute(params![days_ago(DAYS_TOLD), now(), Sql(owner)])?;
            } else if erase(OLDEST_VERSION)? == 0 && !self.sweep_parts_of(owner)? {
                return Err(StoreError::new(Unsaved::OverQuota, "the storage limit is reached"));
            }
        }
        Ok(())
    }
}
