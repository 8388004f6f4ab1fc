//! The library's SQLite file. Every row has an [`Owner`], and every query names one.

mod backup;
mod bests;
mod club;
mod column;
mod entry;
mod error;
mod evaluations;
mod explorer;
mod file;
#[cfg(test)]
mod fixtures;
mod games;
mod insights;
mod notes;
mod parts;
mod puzzles;
mod queries;
mod quota;
mod rank;
mod repertoire;
mod resume;
mod reviews;
mod rooms;
mod sets;
#[cfg(test)]
mod tests;
mod versions;
mod visitors;

use std::cell::{Cell, OnceCell};
use std::time::Duration;

use rusqlite::{Connection, Row};
use wuziqi_core::library::Unsaved;

pub use backup::{LibraryFile, Merge, MergeScope, ScratchFile};
pub use club::{KnownDevice, ListedEvent, Share, StoredEvent};
pub use entry::Entry;
pub use error::{Result, StoreError};
pub use explorer::Unindexed;
pub use file::{FILE_NAME, FileId};
pub use games::{StoredGame, Version};
pub use insights::PlayerGames;
pub use notes::played_on;
pub use queries::{
    Batch, DAYS_KEPT, Deletion, Import, ImportCounts, IncomingGame, Listing, OutgoingGame,
    SOURCE_TAG, Score,
};
pub use quota::Quota;
pub use resume::{Resumable, ResumeState, TableGame, is_same_play};
pub use reviews::Reviewed;
pub use rooms::{Full, RoomLimits};
pub use sets::{ListedSet, StoredSet};
pub use versions::EarlierVersion;
pub use visitors::VisitorUsage;

/// One connection to a library. Any number of them, in any processes, can share a file.
pub struct Store {
    connection: Connection,
    file: Option<FileId>,
    /// Once damage has been met nothing more is written, which could ruin what is left.
    damage: OnceCell<StoreError>,
    quota: Cell<Option<Quota>>,
}

impl Store {
    /// Does all of the work or none of it. Within other such work it is stored only with that.
    pub fn atomically<T>(&self, work: impl FnOnce(&Store) -> Result<T>) -> Result<T> {
        let is_outermost = self.connection.is_autocommit();
        let [begin, commit, undo] = match is_outermost {
            true => ["BEGIN IMMEDIATE", "COMMIT", "ROLLBACK"],
            false => ["SAVEPOINT work", "RELEASE work", "ROLLBACK TO work; RELEASE work"],
        };
        self.connection.prepare_cached(begin)?.execute([])?;
        let attempt = || {
            // A newer program may have upgraded the file since this one opened it.
            if is_outermost {
                self.check_version()?;
            }
            let answer = work(self)?;
            self.damage.get().cloned().map_or(Ok(()), Err)?;
            self.connection.prepare_cached(commit)?.execute([])?;
            Ok(answer)
        };
        attempt().inspect_err(|error: &StoreError| {
            if error.kind == Unsaved::Damaged {
                self.damage.get_or_init(|| error.clone());
            }
            // After some failures SQLite has rolled back by itself, and refuses to do it again.
            let _ = self.connection.execute_batch(undo);
        })
    }

    /// Reads from one state of the library, whatever is written meanwhile.
    fn consistently<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let is_outermost = self.connection.is_autocommit();
        let _reading = is_outermost.then(|| self.connection.unchecked_transaction()).transpose()?;
        work()
    }

    /// Every row of a query.
    fn rows<T>(
        &self,
        sql: &str,
        key: impl rusqlite::Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        let mut query = self.connection.prepare_cached(sql)?;
        Ok(query.query_map(key, read)?.collect::<rusqlite::Result<_>>()?)
    }

    /// The answer to a `SELECT count(*)`.
    fn count(&self, sql: &str, key: impl rusqlite::Params) -> Result<usize> {
        let count: u32 = self.connection.prepare_cached(sql)?.query_row(key, |row| row.get(0))?;
        Ok(count as usize)
    }

    /// Runs a statement, and says how many rows it has changed.
    fn run(&self, sql: &str, values: impl rusqlite::Params) -> Result<usize> {
        Ok(self.connection.prepare_cached(sql)?.execute(values)?)
    }

    /// Whether work begun by [`atomically`](Store::atomically) is still going to be stored.
    pub fn is_in_transaction(&self) -> bool {
        !self.connection.is_autocommit()
    }

    /// Writes a page without changing it, to find out whether writing works.
    pub fn touch(&self) -> Result<()> {
        let version = self.pragma("user_version")?;
        Ok(self.connection.pragma_update(None, "user_version", version)?)
    }

    /// Makes the disk seem full, or roomy again.
    #[cfg(any(test, feature = "testing"))]
    pub fn fill_disk(&self, is_full: bool) {
        let pages = if is_full { 1 } else { 1 << 30 };
        self.connection.pragma_update(None, "max_page_count", pages).unwrap();
    }

    /// Sets how long a write waits for another process to finish its own.
    pub fn set_busy_timeout(&self, timeout: Duration) -> Result<()> {
        Ok(self.connection.busy_timeout(timeout)?)
    }
}

/// The time as the tables hold it.
fn now() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}

/// The time that was this many days ago.
fn days_ago(days: i64) -> i64 {
    now() - days * 24 * 60 * 60 * 1000
}
