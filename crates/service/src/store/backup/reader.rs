//! Reads a library file of any format as far as it can be read, and trusts nothing in it.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{OptionalExtension, Row};
use wuziqi_core::book::Part;
use wuziqi_core::library::{GameId, Origin, Owner, Unsaved, digest};
use wuziqi_record::Record;

use crate::store::column::Sql;
use crate::store::entry::Entry;
use crate::store::error::{Result, StoreError};
use crate::store::file::beside;
use crate::store::games::{Version, read_record};
use crate::store::parts::make_whole_of;
use crate::store::queries::{IncomingGame, Provenance};
use crate::store::resume::ResumeState;
use crate::store::versions::VersionRow;
use crate::store::{Store, now};

/// Past a damaged page, rows are looked for one by one this many times, and then in ever longer leaps.
const PROBES: u32 = 1_000_000;

/// A backup, or any other library, that is open to be read.
pub struct LibraryFile {
    store: Store,
    /// No honest file yields more bytes than it has, so reading ends when these run out.
    bytes_left: Cell<u64>,
    is_damaged: Cell<bool>,
}

impl LibraryFile {
    /// How every SQLite file begins.
    const HEADER: &[u8] = b"SQLite format 3\0";

    /// Whether there is a library at this path, or another SQLite file.
    pub fn is_at(path: &Path) -> bool {
        let mut start = [0; LibraryFile::HEADER.len()];
        let read = |mut file: File| file.read_exact(&mut start);
        path.is_file() && File::open(path).and_then(read).is_ok() && start == LibraryFile::HEADER
    }

    pub fn open(path: &Path) -> Result<LibraryFile> {
        let size = |path: &Path| fs::metadata(path).map_or(0, |file| file.len());
        LibraryFile::over(Store::open_untouched(path)?, size(path) + size(&beside(path, "-wal")))
    }

    pub(super) fn over(store: Store, bytes: u64) -> Result<LibraryFile> {
        let (connection, bytes_left) = (&store.connection, Cell::new(bytes));
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_TRUSTED_SCHEMA, false)?;
        // This makes SQLite read a file that has been cut short. The connection cannot write.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_WRITABLE_SCHEMA, true)?;
        connection.execute_batch("PRAGMA cell_size_check = ON; BEGIN")?;
        store.check_format()?;
        let computed = "SELECT 1 FROM pragma_table_list AS t WHERE type IN ('virtual', 'view')
                        OR EXISTS (SELECT 1 FROM pragma_table_xinfo(t.name) WHERE hidden)";
        if connection.prepare(computed)?.exists([])? {
            return Err(StoreError::new(Unsaved::Damaged, "the file is not a wuziqi library"));
        }
        Ok(LibraryFile { store, bytes_left, is_damaged: Cell::new(false) })
    }

    /// Whether anything so far could not be read.
    pub fn is_damaged(&self) -> bool {
        self.is_damaged.get()
    }

    /// The number of every game of which there is a trace.
    pub(super) fn ids(&self) -> BTreeSet<i64> {
        let mut ids = BTreeSet::new();
        for table in ["games", "records"] {
            ids.extend(self.rows(table, "", |row| row.get::<_, i64>(0)));
        }
        if self.is_damaged() {
            ids.extend(self.all("SELECT id FROM games INDEXED BY games_listed", [], |row| {
                row.get::<_, i64>(0)
            }));
        }
        ids
    }

    /// The highest number that a game has had.
    pub(super) fn last_id(&self) -> i64 {
        self.store.last_id().unwrap_or(0)
    }

    /// A game with all that belongs to it. One whose record alone is left counts as imported.
    pub(super) fn game(&self, id: i64) -> Option<IncomingGame> {
        let id = GameId(id);
        let (Sql(owner), sgf): (Sql<Owner>, String) =
            self.one("SELECT owner, sgf FROM records WHERE rowid = ?", id, |row| row.try_into())?;
        let sql = "SELECT origin, title, revision, changed_at, deleted_at, fingerprint FROM games WHERE rowid = ?";
        let (Sql(origin), title, revision, changed_at, deleted_at, fingerprint): (
            _,
            String,
            u32,
            _,
            _,
            _,
        ) = self.one(sql, id, |row| row.try_into()).unwrap_or_else(|| {
            (Sql(Origin::Imported), String::new(), 1, now(), None, digest(&sgf))
        });
        let file_name: Option<String> =
            self.one("SELECT file_name FROM games WHERE rowid = ?", id, |row| row.get(0));
        self.spend(sgf.len() + file_name.as_ref().unwrap_or(&title).len())?;
        let record = read_record(id, &sgf).ok()?;
        // Before format 6, a file's name was kept only as the title of a record without one.
        let file_name = file_name.or(record.info().title.is_empty().then_some(title));
        let entry =
            Some(Entry::with_sgf(&record, sgf)).filter(|it| it.fingerprint == fingerprint)?;
        let (entry, is_as_stored) = self.with_parts(id, entry, record, origin);
        let entry = entry.or_named(&file_name.unwrap_or_default());
        let sql = "SELECT address, turn_ms, is_offered FROM sittings WHERE rowid = ?";
        let resume = self.one(sql, id, |row| {
            let (address, turn_ms, is_offered): (Option<String>, i64, _) = row.try_into()?;
            let turn_time = Duration::from_millis(turn_ms.clamp(0, u32::MAX.into()).unsigned_abs());
            Ok(ResumeState { address: address.filter(|it| it.len() <= 32), turn_time, is_offered })
        });
        let review = self.one("SELECT notes FROM reviews WHERE rowid = ?", id, |row| {
            row.get(0).map(|notes: String| self.spend(notes.len()).map(|()| notes))
        });
        let sql = "SELECT * FROM versions INDEXED BY sqlite_autoindex_versions_1 WHERE game = ?";
        let versions = self.all(sql, [Sql(id)], |row| {
            let version = VersionRow::of(row)?;
            self.spend(version.difference.middle.len() + 1).ok_or(rusqlite::Error::InvalidQuery)?;
            Ok(version)
        });
        let versions = if is_as_stored { versions } else { Vec::new() };
        let (version, review) = (Version { id, revision: revision.into() }, review.flatten());
        let past = Provenance {
            version,
            keeps_id: false,
            twins: 0,
            changed_at,
            deleted_at,
            review,
            versions,
        };
        Some(IncomingGame { owner, entry, origin, resume, past: Some(past) })
    }

    /// Adds a game's parts. If any is lost, the entry is made afresh of the rest, and this says so.
    fn with_parts(
        &self,
        id: GameId,
        entry: Entry,
        mut record: Record,
        origin: Origin,
    ) -> (Entry, bool) {
        let sql = "SELECT sgf FROM parts INDEXED BY sqlite_autoindex_parts_1 WHERE game = ?";
        let parts = self.all(sql, [Sql(id)], |row| {
            let sgf: Option<String> = self.noting_damage(row.get(0));
            let sgf = sgf.unwrap_or_default();
            self.spend(sgf.len() + 1).ok_or(rusqlite::Error::InvalidQuery)?;
            Ok(Part { digest: digest(&sgf), sgf })
        });
        if entry.is_large && make_whole_of(&mut record, &parts) > 0 {
            self.is_damaged.set(true);
            return (Entry::in_parts(&record, origin, None), false);
        }
        (Entry { parts: parts.into(), ..entry }, true)
    }

    /// What can be read of a table, going round its damaged pages. The row's number comes first.
    pub(super) fn rows<T>(
        &self,
        table: &str,
        columns: &str,
        read: impl Fn(&Row) -> rusqlite::Result<T>,
    ) -> Vec<T> {
        let sql = format!("SELECT rowid{columns} FROM {table} WHERE rowid >= ? ORDER BY rowid");
        let Ok(mut query) = self.store.connection.prepare(&sql) else { return Vec::new() };
        let (mut found, mut next, mut probes, mut leap) = (Vec::new(), Some(1_i64), 0, 1_i64);
        while let Some(from) = next {
            let mut read_on = || -> rusqlite::Result<()> {
                let mut rows = query.query([from])?;
                while let Some(row) = rows.next()?
                    && self.spend(1).is_some()
                {
                    next = next.max(row.get::<_, i64>(0)?.checked_add(1));
                    found.push(read(row)?);
                }
                Ok(())
            };
            if self.noting_damage(read_on()).is_some() {
                break;
            }
            probes += 1;
            leap = if probes < PROBES { 1 } else { leap.saturating_mul(2) };
            next = next.filter(|&next| next > from).or(from.checked_add(leap));
        }
        found
    }

    /// The rows of a query, up to the first that cannot be read. An older format has none of some.
    pub(super) fn all<T>(
        &self,
        sql: &str,
        key: impl rusqlite::Params,
        read: impl Fn(&Row) -> rusqlite::Result<T>,
    ) -> Vec<T> {
        let Ok(mut query) = self.store.connection.prepare_cached(sql) else { return Vec::new() };
        let rows = self.noting_damage(query.query_map(key, read));
        rows.into_iter().flatten().map_while(|row| self.noting_damage(row)).collect()
    }

    /// A game's row in a table. Its number is the row's, so no file can make this a slow search.
    fn one<T>(
        &self,
        sql: &str,
        id: GameId,
        read: impl Fn(&Row) -> rusqlite::Result<T>,
    ) -> Option<T> {
        let mut query = self.store.connection.prepare_cached(sql).ok()?;
        self.noting_damage(query.query_row([Sql(id)], read).optional())?
    }

    fn noting_damage<T>(&self, read: rusqlite::Result<T>) -> Option<T> {
        read.inspect_err(|_| self.is_damaged.set(true)).ok()
    }

    fn spend(&self, bytes: usize) -> Option<()> {
        let left = self.bytes_left.get().checked_sub(bytes as u64);
        self.bytes_left.set(left.unwrap_or(0));
        left.map(drop)
    }
}
