//! Merges a library file into another library. What that has already is not added again.

use std::collections::HashMap;

use rusqlite::types::Value;
use rusqlite::{Row, params_from_iter};
use wuziqi_core::evaluation::Evaluation;
use wuziqi_core::library::{GameId, Owner, SearchText};
use wuziqi_core::position_key::Key;
use wuziqi_core::puzzles::PuzzleId;

use super::{LibraryFile, club};
use crate::store::Store;
use crate::store::column::get;
use crate::store::error::Result;
use crate::store::puzzles::mark_of;
use crate::store::queries::IncomingGame;
use crate::store::rank::{RATED_COLUMNS, rated_of};
use crate::store::repertoire::line_of;

/// A game's number is kept only if it leaves room for all later games, and suits JSON.
const HIGHEST_ID_KEPT: i64 = 1 << 40;
/// Far more than the set and a person's own games give, for one person.
const MOST_MARKS: usize = 50_000;

/// Which parts of a file are merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MergeScope {
    /// Everybody's games and the rooms, for the person who runs the library.
    Everything,
    /// What was the file's owner's, for this visitor.
    OwnFor(Owner),
}

impl MergeScope {
    pub(super) fn new_owner(self, owner: Owner) -> Option<Owner> {
        match self {
            MergeScope::Everything => Some(owner),
            MergeScope::OwnFor(visitor) => (owner == Owner::Host).then_some(visitor),
        }
    }
}

/// How far the merging of a file has got.
pub struct Merge {
    scope: MergeScope,
    ids: Vec<i64>,
    /// How many games of each owner and fingerprint have come so far, less one.
    twins: HashMap<(Owner, [u8; 16]), u32>,
    pub done: usize,
    /// How many games could not be read.
    pub lost: usize,
}

impl Merge {
    pub fn new(file: &LibraryFile, scope: MergeScope) -> Merge {
        Merge { scope, ids: Vec::from_iter(file.ids()), twins: HashMap::new(), done: 0, lost: 0 }
    }

    pub fn total(&self) -> usize {
        self.ids.len()
    }

    /// None at the end; within that, none for a game that is unreadable or somebody else's.
    pub fn next_game(&mut self, file: &LibraryFile) -> Option<Option<IncomingGame>> {
        let game = file.game(*self.ids.get(self.done)?);
        self.done += 1;
        self.lost += usize::from(game.is_none());
        Some(game.and_then(|mut game| {
            let (owner, past) = self.scope.new_owner(game.owner).zip(game.past.as_mut())?;
            let before = self.twins.entry((owner, game.entry.fingerprint)).and_modify(|n| *n += 1);
            past.twins = *before.or_insert(0);
            past.keeps_id =
                self.scope == MergeScope::Everything && past.version.id.0 <= HIGHEST_ID_KEPT;
            Some(IncomingGame { owner, ..game })
        }))
    }

    /// The write that adds progress, evaluations, rooms, the club and tables without a game. `ids` has the number that
    /// each of the file's games has been given.
    pub fn rest(
        &self,
        file: &LibraryFile,
        ids: HashMap<GameId, GameId>,
    ) -> impl FnOnce(&Store) -> Result<()> + use<> {
        let scope = self.scope;
        let most = if scope == MergeScope::Everything { -1 } else { MOST_MARKS as i64 };
        let club = club::merge(file, scope, most, &ids);
        let sql = "SELECT puzzle, grade, first, first_at, last_at, stage, owner FROM puzzle_marks LIMIT ?";
        let marks =
            file.all(sql, [most], |row| Ok(scope.new_owner(get(row, 6)?).zip(mark_of(row))));
        let marks = marks.into_iter().flatten().filter_map(move |(owner, (mut id, mark))| {
            if let PuzzleId::Own { game, .. } = &mut id {
                *game = *ids.get(game)?;
            }
            Some((owner, id, mark))
        });
        let sql = format!("SELECT {RATED_COLUMNS}, owner FROM rated_games LIMIT ?");
        let rated =
            file.all(&sql, [most], |row| Ok(scope.new_owner(get(row, 5)?).zip(rated_of(row))));
        let named = |sql| {
            let rows = file.all(sql, [most], |row| {
                let (name, value): (String, u32) = (row.get(1)?, row.get(2)?);
                let fits = name.chars().count() <= SearchText::MAX_CHARACTERS;
                Ok(scope.new_owner(get(row, 0)?).filter(|_| fits).map(|owner| (owner, name, value)))
            });
            rows.into_iter().flatten()
        };
        let bests = named("SELECT owner, name, value FROM bests LIMIT ?");
        let names = named("SELECT owner, name, 0 FROM own_names LIMIT ?");
        let sql = "SELECT owner, key, notes FROM evaluations ORDER BY rowid DESC LIMIT ?";
        let evaluations = file.all(sql, [most], |row| {
            let (key, notes): (i64, String) = (row.get(1)?, row.get(2)?);
            let found = serde_json::from_str::<Evaluation>(&notes).ok();
            Ok(scope.new_owner(get(row, 0)?).zip(found).map(|it| (Key(key as u64), it)))
        });
        let sql = "SELECT * FROM repertoire WHERE removed_at IS NULL LIMIT ?";
        let lines =
            file.all(sql, [most], |row| Ok(scope.new_owner(get(row, "owner")?).zip(line_of(row))));
        let values = |row: &Row| (1..row.as_ref().column_count()).map(|at| row.get(at)).collect();
        let [rooms, tables]: [Vec<Vec<Value>>; 2] =
            ["rooms", "new_tables"].map(|table| match scope {
                MergeScope::Everything => file.rows(table, ", *", values),
                MergeScope::OwnFor(_) => Vec::new(),
            });
        move |store: &Store| {
            // Games may have other numbers here. A room that is opened finds its own again.
            let add_room = "INSERT OR IGNORE INTO rooms SELECT ?, ?, ?, ?, ?, ?, ?,
                            json_remove(?8, '$.filed') WHERE json_valid(?8)";
            let add_table = "INSERT OR IGNORE INTO new_tables VALUES (?, ?, ?, ?, ?)";
            store.atomically(|store| {
                for (owner, id, mark) in marks {
                    store.merge_puzzle_mark(owner, id, &mark)?;
                }
                for (owner, game) in rated.into_iter().flatten() {
                    store.merge_rated(owner, &game)?;
                }
                for (owner, name, value) in bests {
                    store.raise_best(owner, &name, value)?;
                }
                for (owner, name, _) in names {
                    store.add_own_name(owner, &name)?;
                }
                for (key, (owner, found)) in evaluations.into_iter().flatten().rev() {
                    store.merge_evaluation(owner, key, found)?;
                }
                for (owner, lines) in by_owner(lines.into_iter().flatten()) {
                    store.add_lines(owner, lines)?;
                }
                for (sql, rows) in [(add_room, rooms), (add_table, tables)] {
                    let mut add = store.connection.prepare(sql)?;
                    rows.iter().try_for_each(|row| add.execute(params_from_iter(row)).map(drop))?;
                }
                club(store)
            })
        }
    }
}

fn by_owner<T>(rows: impl Iterator<Item = (Owner, T)>) -> HashMap<Owner, Vec<T>> {
    let mut groups: HashMap<_, Vec<_>> = HashMap::new();
    rows.for_each(|(owner, row)| groups.entry(owner).or_default().push(row));
    groups
}
