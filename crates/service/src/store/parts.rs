//! Keeps the parts of large records, and removes those that no version uses any more.

use std::collections::{HashMap, HashSet};
use std::convert::Infallible;
use std::sync::Arc;

use rusqlite::{OptionalExtension, params};
use wuziqi_core::book::{Digest, Part, digest_of, load_all};
use wuziqi_core::library::{GameId, Owner, Unsaved};
use wuziqi_record::{NodeId, Record};

use super::column::{Sql, get};
use super::games::read_record;
use super::{DAYS_KEPT, Entry, Result, Store, StoreError, days_ago, now};

impl Store {
    pub fn part(&self, id: GameId, digest: Digest) -> Result<Option<String>> {
        let sql = "SELECT sgf FROM parts WHERE game = ? AND digest = ?";
        let mut query = self.connection.prepare_cached(sql)?;
        Ok(query.query_row(params![Sql(id), digest], |row| row.get(0)).optional()?)
    }

    /// Gives a game's record all that follows a node.
    pub fn make_whole(&self, id: GameId, record: &mut Record, from: NodeId) -> Result<()> {
        match load_all(record.tree_mut(), from, |digest| self.part(id, digest))? {
            0 => Ok(()),
            _ => Err(StoreError::new(Unsaved::Damaged, format!("game {id} is damaged"))),
        }
    }

    /// An entry with the parts that it needs from this library, so that it can go to another.
    pub fn complete(&self, entry: &Entry) -> Result<Entry> {
        let mut whole = Entry { parts_from: None, ..entry.clone() };
        if let Some(id) = entry.parts_from {
            Arc::make_mut(&mut whole.parts).extend(self.parts_of(id)?);
        }
        Ok(whole)
    }

    pub(super) fn parts_of(&self, id: GameId) -> Result<Vec<Part>> {
        let mut query =
            self.connection.prepare_cached("SELECT digest, sgf FROM parts WHERE game = ?")?;
        let parts =
            query.query_map([Sql(id)], |row| Ok(Part { digest: row.get(0)?, sgf: row.get(1)? }))?;
        Ok(parts.collect::<rusqlite::Result<_>>()?)
    }

    /// Stores the parts of a record that a game is about to be given.
    pub fn add_parts(&self, owner: Owner, id: GameId, parts: &[Part]) -> Result<()> {
        self.check_server_space(owner)?;
        self.insert_parts(owner, id, parts)?;
        match self.has_space(owner, 0)? {
            true => Ok(()),
            false => Err(StoreError::new(Unsaved::OverQuota, "the storage limit is reached")),
        }
    }

    pub(super) fn write_parts(&self, owner: Owner, id: GameId, entry: &Entry) -> Result<()> {
        if !entry.is_large && entry.parts.is_empty() {
            return Ok(());
        }
        if let Some(source) = entry.parts_from.filter(|&source| source != id) {
            let sql = "INSERT OR IGNORE INTO parts
                       SELECT ?1, owner, digest, sgf FROM parts WHERE game = ?2 AND owner = ?3";
            self.connection.execute(sql, params![Sql(id), Sql(source), Sql(owner)])?;
        }
        self.insert_parts(owner, id, &entry.parts)
    }

    fn insert_parts(&self, owner: Owner, id: GameId, parts: &[Part]) -> Result<()> {
        let mut list =
            self.connection.prepare_cached("INSERT OR IGNORE INTO large_books VALUES (?, ?, ?)")?;
        list.execute(params![Sql(id), Sql(owner), now()])?;
        let mut add =
            self.connection.prepare_cached("INSERT OR IGNORE INTO parts VALUES (?, ?, ?, ?)")?;
        for Part { digest, sgf } in parts {
            add.execute(params![Sql(id), Sql(owner), digest, sgf])?;
        }
        Ok(())
    }

    /// Sweeps each book about once a month, for as long as it has versions that expire.
    pub(super) fn sweep_old_parts(&self) -> Result<()> {
        let sql = "SELECT game, games.owner FROM large_books JOIN games ON id = game
                   WHERE swept_at < ?1 AND revision > 1 AND swept_at - changed_at <= ?2 - ?1";
        self.sweep_each(sql, params![days_ago(DAYS_KEPT), now()]).map(drop)
    }

    /// Sweeps all of a person's books, and says whether that has freed anything.
    pub(super) fn sweep_parts_of(&self, owner: Owner) -> Result<bool> {
        self.sweep_each("SELECT game, owner FROM large_books WHERE owner = ?", [Sql(owner)])
    }

    fn sweep_each(&self, sql: &str, key: impl rusqlite::Params) -> Result<bool> {
        let mut query = self.connection.prepare_cached(sql)?;
        let books = query.query_map(key, |row| Ok((get(row, 0)?, get(row, 1)?)))?;
        let mut freed = 0;
        for (id, owner) in books.collect::<rusqlite::Result<Vec<_>>>()? {
            freed += self.atomically(|store| store.sweep(owner, id))?;
        }
        Ok(freed > 0)
    }

    fn sweep(&self, owner: Owner, id: GameId) -> Result<usize> {
        let (mut used, mut waiting) = (HashSet::new(), Vec::new());
        let mut note = |sgf: &str, waiting: &mut Vec<Digest>| -> Result<()> {
            if sgf.contains("ZP[") {
                let record = read_record(id, sgf)?;
                let named =
                    record.tree().nodes().filter_map(|node| record.tree().absent_part(node));
                waiting.extend(named.map(digest_of).filter(|&digest| used.insert(digest)));
            }
            Ok(())
        };
        self.each_version(owner, id, |_, sgf| note(sgf, &mut waiting).map(|()| None::<()>))?;
        while let Some(digest) = waiting.pop() {
            note(&self.part(id, digest)?.unwrap_or_default(), &mut waiting)?;
        }
        let mut all =
            self.connection.prepare_cached("SELECT digest, rowid FROM parts WHERE game = ?")?;
        let all = all.query_map([Sql(id)], |row| <(Digest, i64)>::try_from(row))?;
        let mut unused = all.collect::<rusqlite::Result<Vec<_>>>()?;
        unused.retain(|(digest, _)| !used.contains(digest));
        let mut erase = self.connection.prepare_cached("DELETE FROM parts WHERE rowid = ?")?;
        unused.iter().try_for_each(|(_, row)| erase.execute([row]).map(drop))?;
        let sql = "UPDATE large_books SET swept_at = ? WHERE game = ?";
        self.connection.execute(sql, params![now(), Sql(id)])?;
        Ok(unused.len())
    }
}

/// Makes a record whole from parts that are at hand, and says how many were missing.
pub(super) fn make_whole_of(record: &mut Record, parts: &[Part]) -> usize {
    let texts: HashMap<_, _> = parts.iter().map(|part| (part.digest, &part.sgf)).collect();
    let fetch = |digest| Ok::<_, Infallible>(texts.get(&digest).map(|&sgf| sgf.clone()));
    let Ok(lost) = load_all(record.tree_mut(), NodeId::ROOT, fetch);
    lost
}
