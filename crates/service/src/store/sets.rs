//! Sets of puzzles, and pupils' attempts at them.

use rusqlite::params;
use serde::Serialize;
use wuziqi_core::library::{Owner, digest};
use wuziqi_core::sets::{Attempt, MAX_PUZZLES, PuzzleSet};

use super::column::{Sql, get, json, to_json};
use super::{DAYS_KEPT, Result, Store, days_ago, now};

#[derive(Clone, Debug)]
pub struct StoredSet {
    pub owner: Owner,
    pub id: String,
    /// While it is assigned.
    pub link: Option<String>,
    pub set: PuzzleSet,
}

#[derive(Clone, Debug, Serialize)]
pub struct ListedSet {
    pub id: String,
    pub title: String,
    pub is_deleted: bool,
}

impl Store {
    pub fn set(&self, owner: Owner, id: &str) -> Result<Option<StoredSet>> {
        self.set_where("owner = ? AND id = ? AND deleted_at IS NULL", params![Sql(owner), id])
    }

    pub fn assigned_set(&self, link: &str) -> Result<Option<StoredSet>> {
        self.set_where("link = ? AND deleted_at IS NULL", [link])
    }

    fn set_where(&self, condition: &str, key: impl rusqlite::Params) -> Result<Option<StoredSet>> {
        let sql = format!("SELECT owner, id, link, content FROM puzzle_sets WHERE {condition}");
        let read = |row: &rusqlite::Row| {
            Ok(StoredSet {
                owner: get(row, 0)?,
                id: row.get(1)?,
                link: row.get(2)?,
                set: json(row, 3)?,
            })
        };
        Ok(self.rows(&sql, key, read)?.pop())
    }

    /// The latest to change first, with those that can still be brought back.
    pub fn sets(&self, owner: Owner) -> Result<Vec<ListedSet>> {
        let sql = "SELECT id, title, deleted_at IS NOT NULL FROM puzzle_sets
                   WHERE owner = ? AND coalesce(deleted_at > ?, 1) ORDER BY changed_at DESC";
        self.rows(sql, params![Sql(owner), days_ago(DAYS_KEPT)], |row| {
            let (id, title, is_deleted) = row.try_into()?;
            Ok(ListedSet { id, title, is_deleted })
        })
    }

    /// The link and the title of each of other people's sets that a pupil has worked on.
    pub fn homework(&self, pupil: Owner) -> Result<Vec<(String, String)>> {
        let sql = "SELECT DISTINCT puzzle_set FROM attempts WHERE owner = ?";
        let begun: Vec<[u8; 16]> = self.rows(sql, [Sql(pupil)], |row| row.get(0))?;
        let sql = "SELECT id, link, title FROM puzzle_sets WHERE link IS NOT NULL AND deleted_at IS NULL AND owner != ?";
        let assigned = self.rows(sql, [Sql(pupil)], |row| <(String, _, _)>::try_from(row))?;
        Ok(assigned
            .into_iter()
            .filter(|it| begun.contains(&digest(&it.0)))
            .map(|it| (it.1, it.2))
            .collect())
    }

    pub fn save_set(&self, StoredSet { owner, id, link, set }: &StoredSet) -> Result<()> {
        self.check_server_space(*owner)?;
        let sql = "DELETE FROM puzzle_sets WHERE owner = ? AND deleted_at < ?";
        self.run(sql, params![Sql(*owner), days_ago(DAYS_KEPT)])?;
        let sql = "INSERT INTO puzzle_sets VALUES (?1, ?2, ?3, ?4, NULL, ?5, ?6)
                   ON CONFLICT (owner, id) DO UPDATE SET (link, changed_at, deleted_at, title, content) = (?3, ?4, NULL, ?5, ?6)";
        self.run(sql, params![Sql(*owner), id, link, now(), set.title.to_string(), to_json(set)])?;
        self.make_space(*owner, 0)
    }

    /// False if the person has no such set.
    pub fn mark_set_deleted(&self, owner: Owner, id: &str, is_deleted: bool) -> Result<bool> {
        let sql = "UPDATE puzzle_sets SET deleted_at = ? WHERE owner = ? AND id = ?";
        Ok(self.run(sql, params![is_deleted.then(now), Sql(owner), id])? > 0)
    }

    /// Takes a set from elsewhere. If the person has it, it gains the puzzles that it lacks.
    pub(super) fn merge_set(&self, owner: Owner, id: &str, mut set: PuzzleSet) -> Result<()> {
        set.puzzles.truncate(MAX_PUZZLES);
        let Some(mut known) = self.set_where("owner = ? AND id = ?", params![Sql(owner), id])?
        else {
            return self.save_set(&StoredSet { owner, id: id.to_owned(), link: None, set });
        };
        match known.set.add(set.listed().map(|it| it.1.clone()).collect()) {
            Ok(_) => self.save_set(&known),
            Err(_) => {
                self.merge_set(owner, &format!("{:032x}", u128::from_be_bytes(digest(id))), set)
            }
        }
    }

    /// Those of one pupil, or of all: each with its pupil and its puzzle's number.
    pub fn attempts(
        &self,
        set: &str,
        pupil: Option<Owner>,
    ) -> Result<Vec<(Owner, usize, Attempt)>> {
        let sql = "SELECT owner, number, content FROM attempts WHERE puzzle_set = ? AND coalesce(owner = ?, 1) ORDER BY number";
        self.rows(sql, params![digest(set), pupil.map(Sql)], |row| {
            Ok((get(row, 0)?, row.get::<_, u32>(1)? as usize, json(row, 2)?))
        })
    }

    /// Adds to what a pupil has done with a puzzle. `set` is the digest of its id.
    pub fn merge_attempt(
        &self,
        pupil: Owner,
        set: [u8; 16],
        number: u32,
        later: Attempt,
    ) -> Result<()> {
        self.check_server_space(pupil)?;
        let sql = "SELECT content FROM attempts WHERE owner = ? AND puzzle_set = ? AND number = ?";
        let known = self.rows(sql, params![Sql(pupil), set, number], |row| json(row, 0))?.pop();
        let mut attempt: Attempt = known.unwrap_or_default();
        attempt.merge(later);
        let sql = "INSERT INTO attempts VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET content = excluded.content";
        self.run(sql, params![Sql(pupil), set, number, to_json(&attempt)])?;
        self.make_space(pupil, 0)
    }
}
