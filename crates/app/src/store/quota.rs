//! How much visitors may store.

use super::{Owner, Result, Store, StoreError};
use crate::api::Unsaved;

/// Limits in bytes. The host has none.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    /// On one visitor's records.
    pub each: u64,
    /// On the whole file.
    pub in_all: u64,
}

impl Store {
    /// Holds this connection's later writes to a quota.
    pub fn set_quota(&self, quota: Quota) {
        self.quota.set(Some(quota));
    }

    /// Fails if a write has taken a visitor past the quota, once their deleted games have gone.
    pub(super) fn check_quota(&self, owner: Owner) -> Result<()> {
        let Some(quota) = self.quota.get().filter(|_| owner != Owner::Host) else { return Ok(()) };
        if !self.is_within(quota, owner)? {
            let sql = "DELETE FROM games WHERE owner = ? AND deleted_at IS NOT NULL";
            self.connection.execute(sql, [owner])?;
            if !self.is_within(quota, owner)? {
                return Err(StoreError::new(Unsaved::OverQuota, "the storage limit is reached"));
            }
        }
        Ok(())
    }

    fn is_within(&self, quota: Quota, owner: Owner) -> Result<bool> {
        let mut query = self.connection.prepare_cached(
            "SELECT (SELECT bytes FROM usage WHERE owner = ?), (page_count - freelist_count) * page_size
             FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
        )?;
        let (theirs, in_all): (i64, i64) = query.query_row([owner], |row| row.try_into())?;
        Ok(theirs.unsigned_abs() <= quota.each && in_all.unsigned_abs() <= quota.in_all)
    }
}
