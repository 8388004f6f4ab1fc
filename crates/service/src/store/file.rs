//! Opens the library's file, upgrades it, and leaves alone one that it cannot trust.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

use rusqlite::backup::Backup;
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE as KEEPS_JOURNAL;
use rusqlite::{Connection, OpenFlags};
use rusqlite_migration::{M, Migrations};
use wuziqi_core::library::Unsaved;

use super::{Result, Store, StoreError};

/// The file's name in the data folder.
pub const FILE_NAME: &str = "library.sqlite";

/// Step n makes version n. A step that has been released never changes.
const STEPS: &[M<'_>] = &[
    M::up(include_str!("migrations/1-games.sql")),
    M::up(include_str!("migrations/2-reviews.sql")),
    M::up(include_str!("migrations/3-puzzles.sql")),
    M::up(include_str!("migrations/4-rooms.sql")),
    M::up(include_str!("migrations/5-versions.sql")),
    M::up(include_str!("migrations/6-listing.sql")),
    M::up(include_str!("migrations/7-progress.sql")),
    M::up(include_str!("migrations/8-explorer.sql")),
    M::up(include_str!("migrations/9-club.sql")),
];

/// "wzqi", in the file's header.
const APPLICATION_ID: i32 = 0x777a_7169;
/// Checking a larger file would delay the start. Its damage is found by the query that meets it.
const CHECKED_BYTES: i64 = 4 << 20;
const BUSY_TIMEOUT: Duration = Duration::from_secs(10);
const SETUP_TRIES: usize = 50;
/// The least size of a `-shm` file that a program has set up.
const JOURNAL_INDEX_BYTES: u64 = 32 << 10;

/// Tells a file from another that has taken its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileId {
    path: PathBuf,
    #[cfg(unix)]
    mark: u64,
    #[cfg(not(unix))]
    mark: Option<std::time::SystemTime>,
}

impl FileId {
    fn of(path: &Path) -> std::io::Result<FileId> {
        #[cfg(unix)]
        let mark = std::os::unix::fs::MetadataExt::ino(&fs::metadata(path)?);
        #[cfg(not(unix))]
        let mark = fs::metadata(path)?.created().ok();
        Ok(FileId { path: path.to_owned(), mark })
    }

    /// Whether the file has been removed or replaced. What is written to it then is lost.
    pub fn has_moved(&self) -> bool {
        !FileId::of(&self.path).is_ok_and(|now| now == *self)
    }
}

/// One of the files that SQLite keeps beside a library: `-wal` or `-shm`.
pub(super) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

impl Store {
    /// Opens a file, creating or upgrading it. A newer, damaged or foreign one is not written to.
    pub fn open(path: &Path) -> Result<Store> {
        Store::open_within(path, BUSY_TIMEOUT)
    }

    /// The same, waiting only so long for another program's lock.
    pub fn open_within(path: &Path, timeout: Duration) -> Result<Store> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        let mut store = Store::over(Connection::open(path)?)?;
        store.file = Some(FileId::of(path)?);
        store.set_busy_timeout(timeout)?;
        store.connection.set_db_config(KEEPS_JOURNAL, true)?;
        if store.connection.is_readonly(rusqlite::MAIN_DB)? {
            return Err(StoreError::new(Unsaved::ReadOnly, "the file is read-only"));
        }
        store.check_contents()?;
        store.connection.set_db_config(KEEPS_JOURNAL, false)?;
        // Two programs that meet a new file at once trip over each other, and one tries again.
        for _ in 1..SETUP_TRIES {
            match store.set_up() {
                Err(error) if matches!(error.kind, Unsaved::Locked | Unsaved::Failed) => {
                    store.set_busy_timeout(Duration::ZERO)?;
                    thread::sleep(Duration::from_millis(20));
                }
                _ => break,
            }
        }
        store.set_up()?;
        store.set_busy_timeout(Duration::ZERO)?;
        // If another program is writing, a later start or delete will see to it.
        let _ = store.purge();
        store.set_busy_timeout(BUSY_TIMEOUT)?;
        Ok(store)
    }

    /// A second connection to a file that [`open`](Store::open) has accepted.
    pub fn open_to_read(path: &Path) -> Result<Store> {
        let (file, flags) =
            (FileId::of(path)?, OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE);
        let store =
            Store { file: Some(file), ..Store::over(Connection::open_with_flags(path, flags)?)? };
        store.connection.pragma_update(None, "query_only", true)?;
        Ok(store)
    }

    pub(super) fn open_read_only(path: &Path) -> Result<Store> {
        Store::over(Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?)
    }

    /// The library in a browser's file system, which has one connection at a time and no WAL.
    #[cfg(target_family = "wasm")]
    pub fn open_in_browser() -> Result<Store> {
        let mut store = Store::over(Connection::open(FILE_NAME)?)?;
        store.connection.execute_batch(
            "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = FULL",
        )?;
        store.check_format()?;
        store.upgrade()?;
        // With no room for this, what is there can still be read.
        let _ = store.purge();
        Ok(store)
    }

    /// A library in memory that starts as the file with these bytes.
    #[cfg(target_family = "wasm")]
    pub fn from_bytes(bytes: &[u8]) -> Result<Store> {
        let mut connection = Connection::open_in_memory()?;
        if !bytes.is_empty() {
            connection.deserialize_read_exact(rusqlite::MAIN_DB, bytes, bytes.len(), false)?;
        }
        let mut store = Store::over(connection)?;
        store.check_format()?;
        store.upgrade()?;
        store.purge()?;
        Ok(store)
    }

    /// The file and the count of its changes, unless that is still the one that is known.
    #[cfg(target_family = "wasm")]
    pub fn bytes_if_changed(&self, known: u64) -> Result<Option<(Vec<u8>, u64)>> {
        let changes = self.connection.total_changes();
        if changes == known {
            return Ok(None);
        }
        let mut copy = Connection::open_in_memory()?;
        Backup::new(&self.connection, &mut copy)?.step(-1)?;
        Ok(Some((copy.serialize(rusqlite::MAIN_DB)?.to_vec(), changes)))
    }

    /// A library that ends with the program.
    pub fn in_memory() -> Result<Store> {
        let mut store = Store::over(Connection::open_in_memory()?)?;
        store.set_up()?;
        Ok(store)
    }

    /// An empty library to be filled in one go. It has no journal, and is of use only once whole.
    /// With an empty path it is in a temporary file of SQLite's own.
    pub(super) fn create(path: &Path) -> Result<Store> {
        let mut store = Store::over(Connection::open(path)?)?;
        store.connection.execute_batch("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF")?;
        store.upgrade()?;
        Ok(store)
    }

    /// Reads a file as it is, in whatever format, and writes nothing in it or beside it.
    pub(super) fn open_untouched(path: &Path) -> Result<Store> {
        let size = |suffix| fs::metadata(beside(path, suffix)).map_or(0, |file| file.len());
        let (is_shared, has_journal) = (size("-shm") >= JOURNAL_INDEX_BYTES, size("-wal") > 0);
        // Where no program has the file open, SQLite would make a `-shm`. Told that it is alone,
        // it reads the journal without one.
        let (query, locking) = match (is_shared, has_journal) {
            (true, _) => ("", "NORMAL"),
            (false, true) if cfg!(windows) => ("vfs=win32-none", "EXCLUSIVE"),
            (false, true) => ("vfs=unix-none", "EXCLUSIVE"),
            (false, false) => ("immutable=1", "NORMAL"),
        };
        let name = std::path::absolute(path)?.to_string_lossy().replace('%', "%25");
        let name = format!("file:{}?{query}", name.replace('?', "%3f").replace('#', "%23"));
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let store = Store::over(Connection::open_with_flags(name, flags)?)?;
        store.connection.set_db_config(KEEPS_JOURNAL, true)?;
        store.connection.pragma_update(None, "locking_mode", locking)?;
        Ok(store)
    }

    /// What a file holds that cannot be opened for writing: a copy to be read, in today's format.
    /// A file that is not there holds nothing.
    pub fn copy_of(path: &Path) -> Result<Store> {
        let mut copy = Connection::open_in_memory()?;
        if path.exists() {
            let original = Store::open_untouched(path)?;
            original.check_contents()?;
            Backup::new(&original.connection, &mut copy)?.step(-1)?;
        }
        let mut copy = Store::over(copy)?;
        copy.upgrade()?;
        copy.connection.pragma_update(None, "query_only", true)?;
        Ok(copy)
    }

    /// None for a library in memory.
    pub fn file(&self) -> Option<&FileId> {
        self.file.as_ref()
    }

    pub(super) fn over(connection: Connection) -> Result<Store> {
        connection.busy_timeout(BUSY_TIMEOUT)?;
        connection.set_prepared_statement_cache_capacity(64);
        Ok(Store { connection, file: None, damage: Default::default(), quota: Default::default() })
    }

    fn set_up(&mut self) -> Result<()> {
        // On macOS only `fullfsync` empties the drive's own cache. Without `temp_store`, a
        // savepoint over more than 64 kB writes the old pages to a file as well.
        self.connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
             PRAGMA journal_size_limit = 16777216; PRAGMA temp_store = MEMORY;",
        )?;
        self.upgrade()
    }

    fn upgrade(&mut self) -> Result<()> {
        self.connection.pragma_update(None, "foreign_keys", true)?;
        if self.pragma("application_id")? == 0 {
            self.connection.pragma_update(None, "application_id", APPLICATION_ID)?;
        }
        Ok(Migrations::from_slice(STEPS).to_latest(&mut self.connection)?)
    }

    /// Fails unless the file is empty, or a library in a format that is known here.
    pub(super) fn check_format(&self) -> Result<()> {
        let is_empty = self.pragma("schema_version")? == 0;
        if !is_empty && self.pragma("application_id")? != i64::from(APPLICATION_ID) {
            return Err(StoreError::new(Unsaved::Damaged, "the file is not a wuziqi library"));
        }
        self.check_version()
    }

    fn check_contents(&self) -> Result<()> {
        self.check_format()?;
        if self.pragma("page_count")? * self.pragma("page_size")? > CHECKED_BYTES {
            return Ok(());
        }
        let verdict: String =
            self.connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        (verdict == "ok")
            .then_some(())
            .ok_or(StoreError::new(Unsaved::Damaged, "the file is damaged"))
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
