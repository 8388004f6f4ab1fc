//! Merges a library file into another library. What that has already is not added again.

use std::collections::HashMap;

use rusqlite::types::Value;
use rusqlite::{Row, params_from_iter};
use wuziqi_core::library::Owner;
use wuziqi_core::puzzles::PuzzleId;

use super::LibraryFile;
use crate::store::Store;
use crate::store::column::get;
use crate::store::error::Result;
use crate::store::puzzles::mark_of;
use crate::store::shelf::{Arrivals, Import, ImportJob};

/// A game's number is kept only if it leaves room for all later games, and suits JSON.
const HIGHEST_ID_KEPT: i64 = 1 << 40;
/// Far more than the set and a person's own games give, for one person.
const MOST_MARKS: usize = 50_000;

/// Which parts of a file are merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    /// Everybody's games and the rooms, for the person who runs the library.
    Everything,
    /// What was the file's owner's, for this visitor.
    OwnFor(Owner),
}

impl Takes {
    fn new_owner(self, owner: Owner) -> Option<Owner> {
        match self {
            Takes::Everything => Some(owner),
            Takes::OwnFor(visitor) => (owner == Owner::Host).then_some(visitor),
        }
    }
}

impl<F: FnMut(ImportJob) -> Result<Arrivals>> Import<F> {
    /// Adds what a file holds, and returns how many of its games could not be read. `goes_on` is
    /// told how many games are done, of how many, and can stop the work.
    pub fn merge(
        &mut self,
        file: &LibraryFile,
        takes: Takes,
        mut goes_on: impl FnMut(usize, usize) -> bool,
    ) -> Result<usize> {
        self.flush()?;
        let (ids, mut twins, mut lost) = (file.ids(), HashMap::new(), 0);
        for (done, &id) in ids.iter().enumerate() {
            if !goes_on(done, ids.len()) {
                break;
            }
            let Some(mut game) = file.game(id) else {
                lost += 1;
                continue;
            };
            let (Some(owner), Some(past)) = (takes.new_owner(game.owner), &mut game.past) else {
                continue;
            };
            let before = twins.entry((owner, game.entry.fingerprint)).and_modify(|n| *n += 1);
            past.twins = *before.or_insert(0);
            past.keeps_id = takes == Takes::Everything && id <= HIGHEST_ID_KEPT;
            game.owner = owner;
            self.add(game)?;
        }
        self.flush()?;
        let rest = self.the_rest(file, takes);
        (self.run)(rest)?;
        Ok(lost)
    }

    /// Puzzle marks, rooms and tables without a game.
    fn the_rest(&mut self, file: &LibraryFile, takes: Takes) -> ImportJob {
        let ids = std::mem::take(&mut self.arrivals.ids);
        let most = if takes == Takes::Everything { -1 } else { MOST_MARKS as i64 };
        let sql = "SELECT puzzle, grade, first, first_at, last_at, stage, owner FROM puzzle_marks LIMIT ?";
        let marks =
            file.all(sql, [most], |row| Ok(takes.new_owner(get(row, 6)?).zip(mark_of(row))));
        let marks = marks.into_iter().flatten().filter_map(move |(owner, (mut id, mark))| {
            if let PuzzleId::Own { game, .. } = &mut id {
                *game = *ids.get(game)?;
            }
            Some((owner, id, mark))
        });
        let values = |row: &Row| (1..row.as_ref().column_count()).map(|at| row.get(at)).collect();
        let [rooms, tables]: [Vec<Vec<Value>>; 2] =
            ["rooms", "new_tables"].map(|table| match takes {
                Takes::Everything => file.rows(table, ", *", values),
                Takes::OwnFor(_) => Vec::new(),
            });
        Box::new(move |store: &Store| {
            // Games may have other numbers here. A room that is opened finds its own again.
            let add_room = "INSERT OR IGNORE INTO rooms SELECT ?, ?, ?, ?, ?, ?, ?,
                            json_remove(?8, '$.filed') WHERE json_valid(?8)";
            let add_table = "INSERT OR IGNORE INTO new_tables VALUES (?, ?, ?, ?, ?)";
            store.atomically(|store| {
                for (owner, id, mark) in marks {
                    store.merge_puzzle_mark(owner, id, &mark)?;
                }
                for (sql, rows) in [(add_room, rooms), (add_table, tables)] {
                    let mut add = store.connection.prepare(sql)?;
                    rows.iter().try_for_each(|row| add.execute(params_from_iter(row)).map(drop))?;
                }
                Ok(Arrivals::default())
            })
        })
    }
}
