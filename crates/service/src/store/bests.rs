//! Keeps each person's best scores.

use rusqlite::params;
use wuziqi_core::library::{Bests, Owner};
use wuziqi_core::today::practised;

use super::column::Sql;
use super::{Result, Store};
use crate::runtime::day;

impl Store {
    pub fn bests(&self, owner: Owner) -> Result<Bests> {
        let mut query =
            self.connection.prepare_cached("SELECT name, value FROM bests WHERE owner = ?")?;
        let rows = query.query_map([Sql(owner)], |row| row.try_into())?;
        Ok(Bests(rows.collect::<rusqlite::Result<_>>()?))
    }

    /// Keeps a score, unless a higher one is there.
    pub fn raise_best(&self, owner: Owner, name: &str, value: u32) -> Result<()> {
        let sql = "INSERT INTO bests VALUES (?, ?, ?)
                   ON CONFLICT DO UPDATE SET value = excluded.value WHERE excluded.value > value";
        self.connection.prepare_cached(sql)?.execute(params![Sql(owner), name, value])?;
        Ok(())
    }

    /// Counts today towards a person's streak.
    pub fn practise(&self, owner: Owner) -> Result<()> {
        self.raise_best(owner, &practised(day().date), 1)
    }
}
