//! Merges a library file's sets and attempts and, for the person who runs the library, its club.

use std::collections::HashMap;

use rusqlite::types::Value;
use rusqlite::{Row, params, params_from_iter};
use wuziqi_core::library::GameId;

use super::{LibraryFile, MergeScope};
use crate::store::column::{get, json};
use crate::store::{Result, Store};

/// Each table, and the statement that takes one of its rows. A file from somebody else must not make
/// them the owner, or let them into a closed club.
const CLUB: [(&str, &str); 6] = [
    (
        "members",
        "INSERT OR IGNORE INTO members SELECT ?1, ?2, ?3, ?4,
            iif(?1 != 'host' AND 'closed' IN club_switches, 'removed', ?5), ?6, iif(?1 = 'host', NULL, ?7)",
    ),
    ("devices", "INSERT OR IGNORE INTO devices SELECT ?1, iif(?2 = 'host', lower(hex(randomblob(16))), ?2), ?3, ?4"),
    ("club_switches", "INSERT OR IGNORE INTO club_switches VALUES (?)"),
    ("club_games", "INSERT OR IGNORE INTO club_games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"),
    ("entrants", "INSERT OR IGNORE INTO entrants SELECT ?1, ?2, ?3 WHERE ?1 NOT IN (SELECT id FROM events)"),
    ("events", "INSERT OR IGNORE INTO events VALUES (?, ?, ?, ?, ?, ?)"),
];

/// The write that adds them. `most` limits each kind of row, and `ids` has the games' new numbers.
pub fn merge(
    file: &LibraryFile,
    scope: MergeScope,
    most: i64,
    ids: &HashMap<GameId, GameId>,
) -> impl FnOnce(&Store) -> Result<()> + use<> {
    let is_whole = scope == MergeScope::Everything;
    let sql = "SELECT owner, id, link, content FROM puzzle_sets WHERE deleted_at IS NULL LIMIT ?";
    let sets = file.all(sql, [most], |row| {
        let (id, link): (String, Option<String>) = (row.get(1)?, row.get(2)?);
        let is_fit = id.len() <= 32 && id.bytes().all(|byte| byte.is_ascii_hexdigit());
        let owner = scope.new_owner(get(row, 0)?).filter(|_| is_fit);
        Ok(owner
            .zip(json(row, 3).ok())
            .map(|(owner, set)| (owner, id, link.filter(|_| is_whole), set)))
    });
    let attempts = file.all(
        "SELECT owner, puzzle_set, number, content FROM attempts LIMIT ?",
        [most],
        |row| {
            let (pupil, set, number) = (scope.new_owner(get(row, 0)?), row.get(1)?, row.get(2)?);
            Ok(pupil.zip(json(row, 3).ok()).map(|(pupil, attempt)| (pupil, set, number, attempt)))
        },
    );
    let shares = file.all(
        "SELECT id, game, may_copy FROM shares WHERE game IS NOT NULL AND ?",
        [is_whole],
        |row| {
            let (id, may_copy): (String, bool) = (row.get(0)?, row.get(2)?);
            Ok(ids.get(&get(row, 1)?).map(|&game| (id, game, may_copy)))
        },
    );
    let values = |row: &Row| (1..row.as_ref().column_count()).map(|at| row.get(at)).collect();
    let club = CLUB
        .iter()
        .filter(|_| is_whole)
        .map(|(table, sql)| (*sql, file.rows(table, ", *", values)));
    let club: Vec<(_, Vec<Vec<Value>>)> = club.collect();
    move |store| {
        for (owner, id, link, set) in sets.into_iter().flatten() {
            let is_new = store.set(owner, &id)?.is_none();
            store.merge_set(owner, &id, set)?;
            let sql = "UPDATE OR IGNORE puzzle_sets SET link = ? WHERE owner = ? AND id = ? AND ?";
            store.run(sql, params![link, owner.to_string(), id, is_new])?;
        }
        for (pupil, set, number, attempt) in attempts.into_iter().flatten() {
            store.merge_attempt(pupil, set, number, attempt)?;
        }
        for (id, game, may_copy) in shares.into_iter().flatten() {
            store.set_share(game, may_copy, Some(&id))?;
        }
        for (sql, rows) in club {
            rows.iter().try_for_each(|row| store.run(sql, params_from_iter(row)).map(drop))?;
        }
        Ok(())
    }
}
