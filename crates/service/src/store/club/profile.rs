//! All that is one person's: moving it to another, and erasing it.

use rusqlite::params;
use wuziqi_core::library::Owner;

use super::members::NOBODY;
use crate::store::backup::{BY_GAME, PERSONAL};
use crate::store::column::{Sql, json};
use crate::store::{Result, Store};

/// The other columns that name a person.
const SHARED: [(&str, &str); 6] = [
    ("rooms", "owner"),
    ("rooms", "guest"),
    ("club_games", "first"),
    ("club_games", "second"),
    ("events", "owner"),
    ("entrants", "owner"),
];

impl Store {
    /// Whether one person's quota has room for what another has stored.
    pub fn can_take_in(&self, new: Owner, old: Owner) -> Result<bool> {
        let bytes =
            self.rows("SELECT bytes FROM usage WHERE owner = ?", [Sql(old)], |row| row.get(0))?;
        bytes
            .into_iter()
            .find(|&bytes| bytes > 0)
            .map_or(Ok(true), |bytes| self.has_space(new, bytes))
    }

    /// Gives one visitor's library, progress, seats and results to another person. Games keep their numbers.
    pub fn move_person(&self, old: Owner, new: Owner) -> Result<()> {
        let both = [Sql(old), Sql(new)];
        let games = "game IN (SELECT id FROM games WHERE owner = ?1)";
        // The index of positions has the owner in its keys.
        self.run(
            "INSERT OR IGNORE INTO unindexed SELECT id FROM games WHERE owner = ?",
            [Sql(old)],
        )?;
        for table in ["large_books"].iter().chain(PERSONAL.iter().rev()) {
            let whose = if BY_GAME.contains(table) { games } else { "owner = ?1" };
            self.run(&format!("UPDATE OR IGNORE {table} SET owner = ?2 WHERE {whose}"), both)?;
        }
        self.merge_leftovers(old, new)?;
        for (table, column) in SHARED {
            let is_other_seat =
                if table == "rooms" { "?2 IN (owner, coalesce(guest, ''))" } else { "0" };
            let sql = format!(
                "UPDATE OR IGNORE {table} SET {column} = ?2 WHERE {column} = ?1 AND NOT {is_other_seat}"
            );
            self.run(&sql, both)?;
        }
        self.keep_second_entries(old)?;
        let sql = "DELETE FROM usage WHERE owner = ? RETURNING bytes";
        let by_owner = PERSONAL.iter().filter(|table| !BY_GAME.contains(table));
        for table in by_owner.chain(&["entrants", "members"]) {
            self.run(&format!("DELETE FROM {table} WHERE owner = ?"), [Sql(old)])?;
        }
        for bytes in self.rows(sql, [Sql(old)], |row| row.get::<_, i64>(0))? {
            let sql = "INSERT INTO usage (owner, bytes) SELECT ?1, ?2 WHERE ?1 != 'host'
                       ON CONFLICT DO UPDATE SET bytes = bytes + ?2";
            self.run(sql, params![Sql(new), bytes])?;
        }
        Ok(())
    }

    /// Where both people have entered one event, the old one's results stay under a typed name.
    fn keep_second_entries(&self, old: Owner) -> Result<()> {
        let sql = "UPDATE events SET content = json_set(content, path || '.name', entry.name,
                       path || '.is_member', json('false'), path || '.is_withdrawn', json('true'))
                   FROM (SELECT event, name, '$.entrants[' || number || ']' AS path
                         FROM entrants JOIN members USING (owner) WHERE owner = ?) AS entry
                   WHERE events.id = entry.event";
        self.run(sql, [Sql(old)]).map(drop)
    }

    /// Merges the rows that could not move, because the other person has one of the same name.
    fn merge_leftovers(&self, old: Owner, new: Owner) -> Result<()> {
        for (id, mark) in self.puzzle_marks(old)? {
            self.merge_puzzle_mark(new, id, &mark)?;
        }
        let sql = "SELECT name, value FROM bests WHERE owner = ?";
        for (name, value) in self.rows(sql, [Sql(old)], |row| <(String, u32)>::try_from(row))? {
            self.raise_best(new, &name, value)?;
        }
        let sql = "SELECT id, content FROM puzzle_sets WHERE owner = ?";
        for (id, set) in
            self.rows(sql, [Sql(old)], |row| Ok((row.get::<_, String>(0)?, json(row, 1)?)))?
        {
            self.merge_set(new, &id, set)?;
        }
        let sql = "SELECT puzzle_set, number, content FROM attempts WHERE owner = ?";
        for (set, number, attempt) in
            self.rows(sql, [Sql(old)], |row| Ok((row.get(0)?, row.get(1)?, json(row, 2)?)))?
        {
            self.merge_attempt(new, set, number, attempt)?;
        }
        Ok(())
    }

    /// Erases a profile. Its games with others stay, as nobody's, and its events go to the server's owner.
    pub fn erase_profile(&self, person: Owner) -> Result<()> {
        self.remove_visitor(person)?;
        for sql in [
            "DELETE FROM members WHERE owner = ?",
            "DELETE FROM entrants WHERE owner = ?",
            "DELETE FROM rooms WHERE owner = ? AND guest IS NULL",
            "UPDATE events SET owner = 'host' WHERE owner = ?",
            "UPDATE club_games SET is_public = 0 WHERE first = ?1 OR second = ?1",
            &format!("UPDATE devices SET owner = {NOBODY}, label = '' WHERE owner = ?"),
        ] {
            self.run(sql, [Sql(person)])?;
        }
        Ok(())
    }

    /// Adds to a person's backup what the club knows of them. Nothing reads it back.
    pub fn add_profile(&self, json: &str) -> Result<()> {
        self.run("CREATE TABLE profile AS SELECT ? AS json", [json]).map(drop)
    }
}
