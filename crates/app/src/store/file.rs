//! Opens the library's file, upgrades it, and leaves alone one that it cannot trust.

use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use rusqlite::backup::Backup;
use rusqlite::{Connection, OpenFlags};
use rusqlite_migration::{M, Migrations};

use super::{Result, Store, StoreError};
use crate::api::Unsaved;

/// The file's name in the data folder.
pub const FILE_NAME: &str = "library.sqlite";

/// Step n makes version n. A step that has been released never changes.
const STEPS: &[M<'_>] = &[
    M::up(include_str!("migrations/1-games.sql")),
    M::up(include_str!("migrations/2-reviews.sql")),
    M::up(include_str!("migrations/3-puzzles.sql")),
    M::up(include_str!("migrations/4-rooms.sql")),
];

/// "wzqi", in the file's header.
const APPLICATION_ID: i32 = 0x777a_7169;
/// Checking a larger file would delay the start. Its damage is found by the query that meets it.
const CHECKED_BYTES: i64 = 4 << 20;
const PATIENCE: Duration = Duration::from_secs(10);
const SETUP_TRIES: usize = 50;

impl Store {
    /// Opens a file, creating or upgrading it. A newer, damaged or foreign one is not written to.
    pub fn open(path: &Path) -> Result<Store> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        let mut store = Store::over(Connection::open(path)?)?;
        if store.connection.is_readonly(rusqlite::MAIN_DB)? {
            return Err(StoreError::new(Unsaved::ReadOnly, "the file is read-only"));
        }
        store.check_contents()?;
        // Two programs that meet a new file at once trip over each other, and one tries again.
        for _ in 1..SETUP_TRIES {
            match store.set_up() {
                Err(error) if matches!(error.kind, Unsaved::Locked | Unsaved::Failed) => {
                    store.set_patience(Duration::ZERO)?;
                    thread::sleep(Duration::from_millis(20));
                }
                _ => break,
            }
        }
        store.set_up()?;
        store.set_patience(Duration::ZERO)?;
        // If another program is writing, a later start or delete will see to it.
        let _ = store.purge();
        store.set_patience(PATIENCE)?;
        Ok(store)
    }

    /// A second connection to a file that [`open`](Store::open) has accepted.
    pub fn open_to_read(path: &Path) -> Result<Store> {
        let store = Store::over(Connection::open(path)?)?;
        store.connection.pragma_update(None, "query_only", true)?;
        Ok(store)
    }

    /// A library that ends with the program.
    pub fn in_memory() -> Result<Store> {
        let mut store = Store::over(Connection::open_in_memory()?)?;
        store.set_up()?;
        Ok(store)
    }

    /// A copy in memory of a file that can be read but not written.
    pub fn copy_of(path: &Path) -> Result<Store> {
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let copy = |name: &Path| -> Result<Store> {
            let original = Store::over(Connection::open_with_flags(name, flags)?)?;
            original.check_contents()?;
            let mut copy = Connection::open_in_memory()?;
            Backup::new(&original.connection, &mut copy)?.step(-1)?;
            let mut copy = Store::over(copy)?;
            copy.set_up()?;
            Ok(copy)
        };
        // Even a reader makes files beside the library, unless it is told that nobody writes.
        copy(path).or_else(|_| {
            let escaped = path.to_string_lossy().replace('%', "%25").replace('?', "%3f");
            copy(Path::new(&format!("file:{}?immutable=1", escaped.replace('#', "%23"))))
        })
    }

    fn over(connection: Connection) -> Result<Store> {
        connection.busy_timeout(PATIENCE)?;
        connection.set_prepared_statement_cache_capacity(64);
        Ok(Store { connection, damage: Default::default(), quota: Default::default() })
    }

    fn set_up(&mut self) -> Result<()> {
        self.connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
             PRAGMA journal_size_limit = 16777216;",
        )?;
        if self.pragma("application_id")? == 0 {
            self.connection.pragma_update(None, "application_id", APPLICATION_ID)?;
        }
        Ok(Migrations::from_slice(STEPS).to_latest(&mut self.connection)?)
    }

    fn check_contents(&self) -> Result<()> {
        let damaged = |detail: &str| Err(StoreError::new(Unsaved::Damaged, detail));
        let is_empty = self.pragma("schema_version")? == 0;
        if !is_empty && self.pragma("application_id")? != i64::from(APPLICATION_ID) {
            return damaged("the file is not a wuziqi library");
        }
        self.check_version()?;
        if self.pragma("page_count")? * self.pragma("page_size")? > CHECKED_BYTES {
            return Ok(());
        }
        let verdict: String =
            self.connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        if verdict == "ok" { Ok(()) } else { damaged("the file is damaged") }
    }

    pub(super) fn check_version(&self) -> Result<()> {
        let (found, known) = (self.pragma("user_version")?, STEPS.len() as i64);
        if found > known {
            let detail =
                format!("the file has format {found}, and this wuziqi reads formats up to {known}");
            return Err(StoreError::new(Unsaved::Newer, detail));
        }
        Ok(())
    }

    pub(super) fn pragma(&self, name: &str) -> Result<i64> {
        Ok(self.connection.pragma_query_value(None, name, |row| row.get(0))?)
    }
}
