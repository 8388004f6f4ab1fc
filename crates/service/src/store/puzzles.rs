//! Keeps each learner's marks for puzzles.

use jiff::Timestamp;
use rusqlite::{Row, params};
use wuziqi_core::drill::Performance;
use wuziqi_core::library::Owner;
use wuziqi_core::puzzles::{Mark, Marks, PuzzleId};

use super::column::Sql;
use super::{Result, Store};

const PERFORMANCES: [Performance; 3] =
    [Performance::Clean, Performance::Helped, Performance::Failed];

impl Store {
    pub fn puzzle_marks(&self, owner: Owner) -> Result<Marks> {
        let mut query = self.connection.prepare_cached(
            "SELECT puzzle, grade, first, first_at, last_at, stage FROM puzzle_marks WHERE owner = ?",
        )?;
        let rows = query.query_map([Sql(owner)], |row| Ok(mark_of(row)))?;
        Ok(rows.filter_map(|row| row.transpose()).collect::<rusqlite::Result<_>>()?)
    }

    pub fn save_puzzle_mark(&self, owner: Owner, id: PuzzleId, mark: &Mark) -> Result<()> {
        let mut write = self.connection.prepare_cached(
            "REPLACE INTO puzzle_marks (owner, puzzle, grade, first, first_at, last_at, stage)
             VALUES (?, ?, ?, ?, ?, ?, ?)",
        )?;
        let [first_at, last_at] = [mark.first_at, mark.last_at].map(|at| at.as_millisecond());
        let (id, first) = (id.to_string(), name(mark.first));
        write.execute(params![Sql(owner), id, mark.grade, first, first_at, last_at, mark.stage])?;
        Ok(())
    }

    /// Takes a mark from another library, unless the one here is as recent.
    pub(super) fn merge_puzzle_mark(&self, owner: Owner, id: PuzzleId, mark: &Mark) -> Result<()> {
        let sql = "SELECT 1 FROM puzzle_marks WHERE owner = ? AND puzzle = ? AND last_at >= ?";
        let key = params![Sql(owner), id.to_string(), mark.last_at.as_millisecond()];
        match self.connection.prepare_cached(sql)?.exists(key)? {
            true => Ok(()),
            false => self.save_puzzle_mark(owner, id, mark),
        }
    }
}

/// A row that makes no sense is passed over, so that it costs one mark and not all.
pub(super) fn mark_of(row: &Row) -> Option<(PuzzleId, Mark)> {
    let text = |column| row.get::<_, String>(column).ok();
    let time = |column| Timestamp::from_millisecond(row.get(column).ok()?).ok();
    let first = text(2)?;
    let mark = Mark {
        grade: row.get(1).ok()?,
        first: PERFORMANCES.into_iter().find(|&performance| name(performance) == first)?,
        first_at: time(3)?,
        last_at: time(4)?,
        stage: row.get(5).ok()?,
    };
    Some((text(0)?.parse().ok()?, mark))
}

fn name(performance: Performance) -> &'static str {
    match performance {
        Performance::Clean => "clean",
        Performance::Helped => "helped",
        Performance::Failed => "failed",
    }
}
