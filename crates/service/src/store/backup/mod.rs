//! Copies of a library: making them, merging them into another, and rescuing a damaged one.

mod club;
mod merge;
mod reader;
mod rescue;
mod scratch;
#[cfg(test)]
mod tests;

use std::path::Path;

use rusqlite::types::Value;
use rusqlite::{ToSql, params_from_iter};
use wuziqi_core::library::Owner;

use super::column::Sql;
use super::{IncomingGame, Result, Store};
pub use merge::{Merge, MergeScope};
pub use reader::LibraryFile;
pub use scratch::ScratchFile;

/// The tables that hold what is one person's alone, each before those that refer to it.
pub(super) const PERSONAL: [&str; 15] = [
    "games",
    "records",
    "sittings",
    "reviews",
    "versions",
    "puzzle_marks",
    "new_tables",
    "rated_games",
    "bests",
    "own_names",
    "parts",
    "evaluations",
    "repertoire",
    "puzzle_sets",
    "attempts",
];
/// Those among them that are best reached through the games, which spares a pass over everybody's.
pub(super) const BY_GAME: [&str; 3] = ["records", "sittings", "parts"];

impl Store {
    /// Writes all of a library, as it is at one moment, into an empty file. It may be in use.
    pub fn back_up(library: &Path, target: &Path) -> Result<()> {
        if !library.exists() {
            return Store::create(target).map(drop);
        }
        let checked = |store: Store| store.check_format().map(|()| store);
        // With locks wherever the folder allows them, since a writer may come at any moment.
        let locked = Store::open_read_only(library).and_then(checked);
        let library = locked.or_else(|_| Store::open_untouched(library).and_then(checked))?;
        library.connection.execute("VACUUM INTO ?", [target.to_string_lossy()])?;
        Ok(())
    }

    /// Writes what is one person's into an empty file, where it belongs to `new_owner`.
    pub fn back_up_person(&self, owner: Owner, target: &Path, new_owner: Owner) -> Result<()> {
        self.copy_person(owner, &Store::create(target)?, new_owner)
    }

    /// The same into an empty library.
    pub fn copy_person(&self, owner: Owner, copy: &Store, new_owner: Owner) -> Result<()> {
        copy.atomically(|copy| {
            self.consistently(|| {
                PERSONAL.iter().try_for_each(|table| self.copy_rows(table, owner, copy, new_owner))
            })?;
            copy.connection.execute("INSERT INTO unindexed SELECT id FROM games", [])?;
            Ok(())
        })
    }

    /// Adds games to a file that is empty.
    pub fn add_to_backup<'a>(
        target: &Path,
        games: impl IntoIterator<Item = &'a IncomingGame>,
    ) -> Result<()> {
        Store::create(target)?.import(games).map(drop)
    }

    fn copy_rows(&self, table: &str, owner: Owner, copy: &Store, new_owner: Owner) -> Result<()> {
        let whose = match BY_GAME.contains(&table) {
            true => "game IN (SELECT id FROM games WHERE owner = ?)",
            false => "owner = ?",
        };
        let mut read = self.connection.prepare(&format!("SELECT * FROM {table} WHERE {whose}"))?;
        let (columns, owner_column) = (read.column_count(), read.column_index("owner")?);
        let places = vec!["?"; columns].join(", ");
        let mut write =
            copy.connection.prepare(&format!("INSERT INTO {table} VALUES ({places})"))?;
        let new_owner = Sql(new_owner);
        let mut rows = read.query([Sql(owner)])?;
        while let Some(row) = rows.next()? {
            let values = (0..columns).map(|column| row.get(column));
            let values = values.collect::<rusqlite::Result<Vec<Value>>>()?;
            let mut values: Vec<_> = values.iter().map(|value| value as &dyn ToSql).collect();
            values[owner_column] = &new_owner;
            write.execute(params_from_iter(values))?;
        }
        Ok(())
    }
}
