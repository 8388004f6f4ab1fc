//! A record's earlier versions. Each is stored as its difference from the next, so a small edit of
//! a large tree takes little space.

use rusqlite::{OptionalExtension, Row, params};
use wuziqi_core::library::{GameId, Owner, Unsaved, digest};
use wuziqi_record::Record;

use super::column::Sql;
use super::games::{bytes_of, read_record};
use super::{Result, Store, StoreError, Version, now};

/// A version is listed if it is among the latest, stood for a while, or lost moves to the next.
const LATEST_LISTED: i64 = 10;
const STANDING_MS: i64 = 10 * 60 * 1000;
const MOST_LISTED: i64 = 200;

/// What a list shows of a version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EarlierVersion {
    pub revision: i64,
    /// Milliseconds since 1970.
    pub saved_at: i64,
    /// In all variations.
    pub moves: i64,
}

/// A row of `versions`.
pub(super) struct VersionRow {
    version: EarlierVersion,
    replaced_at: i64,
    fingerprint: [u8; 16],
    pub(super) difference: Difference,
}

/// What turns one text into another: `middle` replaces all but its `head` and `tail` bytes.
pub(super) struct Difference {
    head: u32,
    tail: u32,
    pub(super) middle: Vec<u8>,
}

impl Difference {
    fn between(from: &[u8], to: &[u8]) -> Difference {
        let head = from.iter().zip(to).take_while(|(one, other)| one == other).count();
        let ends = from[head..].iter().rev().zip(to[head..].iter().rev());
        let tail = ends.take_while(|(one, other)| one == other).count();
        let middle = to[head..to.len() - tail].to_vec();
        Difference { head: head as u32, tail: tail as u32, middle }
    }

    /// False if it was not made for this text.
    fn apply(&self, text: &mut Vec<u8>) -> bool {
        let (head, end) = (self.head as usize, text.len().checked_sub(self.tail as usize));
        let end = end.filter(|&end| head <= end);
        end.map(|end| drop(text.splice(head..end, self.middle.iter().copied()))).is_some()
    }
}

impl VersionRow {
    pub(super) fn of(row: &Row) -> rusqlite::Result<VersionRow> {
        let (head, tail, middle) = (row.get("head")?, row.get("tail")?, row.get("middle")?);
        Ok(VersionRow {
            version: EarlierVersion::of(row)?,
            replaced_at: row.get("replaced_at")?,
            fingerprint: row.get("fingerprint")?,
            difference: Difference { head, tail, middle },
        })
    }
}

impl EarlierVersion {
    fn of(row: &Row) -> rusqlite::Result<EarlierVersion> {
        let (revision, saved_at) = (row.get("revision")?, row.get("saved_at")?);
        Ok(EarlierVersion { revision, saved_at, moves: row.get("moves")? })
    }
}

impl Store {
    /// The versions of a game that are worth going back to, the latest first.
    pub fn versions(&self, owner: Owner, id: GameId) -> Result<Vec<EarlierVersion>> {
        let mut query = self.connection.prepare_cached(
            "SELECT * FROM (
                SELECT revision, saved_at, replaced_at, moves, row_number() OVER back AS age,
                    lag(moves) OVER back AS later, lead(moves) OVER back AS earlier
                FROM versions WHERE game = ? AND owner = ? WINDOW back AS (ORDER BY revision DESC)
             ) WHERE age <= ? OR replaced_at - saved_at >= ? OR later < moves OR earlier IS NULL
             ORDER BY revision DESC LIMIT ?",
        )?;
        let key = params![Sql(id), Sql(owner), LATEST_LISTED, STANDING_MS, MOST_LISTED];
        Ok(query.query_map(key, EarlierVersion::of)?.collect::<rusqlite::Result<_>>()?)
    }

    /// The revision of the oldest version that is kept of a game.
    pub fn oldest_version(&self, owner: Owner, id: GameId) -> Result<Option<i64>> {
        let sql = "SELECT min(revision) FROM versions WHERE game = ? AND owner = ?";
        Ok(self
            .connection
            .prepare_cached(sql)?
            .query_row(params![Sql(id), Sql(owner)], |row| row.get(0))?)
    }

    /// The latest version of a game that is no later than a revision, and its own revision.
    pub fn earlier(&self, owner: Owner, id: GameId, latest: i64) -> Result<Option<(i64, Record)>> {
        self.consistently(|| {
            self.each_version(owner, id, |revision, sgf| match revision {
                Some(revision) if revision <= latest => Ok(Some((revision, read_record(id, sgf)?))),
                _ => Ok(None),
            })
        })
    }

    /// Goes back through a game's texts until one gives an answer. The present one has no revision.
    pub(super) fn each_version<T>(
        &self,
        owner: Owner,
        id: GameId,
        mut visit: impl FnMut(Option<i64>, &str) -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        let damaged = || StoreError::new(Unsaved::Failed, "that version is damaged");
        let Some(mut sgf) = self.sgf(owner, id)? else { return Ok(None) };
        if let Some(answer) = visit(None, &String::from_utf8_lossy(&sgf))? {
            return Ok(Some(answer));
        }
        let sql = "SELECT * FROM versions WHERE game = ? ORDER BY revision DESC";
        for row in self.connection.prepare_cached(sql)?.query_map([Sql(id)], VersionRow::of)? {
            let VersionRow { version, fingerprint, difference, .. } = row?;
            difference.apply(&mut sgf).then_some(()).ok_or_else(damaged)?;
            let text = str::from_utf8(&sgf).ok().filter(|sgf| digest(sgf) == fingerprint);
            if let Some(answer) = visit(Some(version.revision), text.ok_or_else(damaged)?)? {
                return Ok(Some(answer));
            }
        }
        Ok(None)
    }

    /// Prepares for a game's record to be replaced by `sgf`. The old one is kept or skipped, and
    /// those before it stay within reach.
    pub(super) fn keep_version(
        &self,
        owner: Owner,
        old: Version,
        sgf: &str,
        keeps_old: bool,
    ) -> Result<()> {
        let old_sgf = || Ok::<_, StoreError>(self.sgf(owner, old.id)?.unwrap_or_default());
        if keeps_old {
            let sql = "SELECT changed_at, fingerprint, tree_moves FROM games WHERE id = ?";
            let (saved_at, fingerprint, moves) =
                self.connection.query_row(sql, [Sql(old.id)], |row| row.try_into())?;
            let text = old_sgf()?;
            let version = EarlierVersion { revision: old.revision, saved_at, moves };
            let difference = Difference::between(sgf.as_bytes(), &text);
            let row = VersionRow { version, replaced_at: now(), fingerprint, difference };
            return if text == sgf.as_bytes() {
                Ok(())
            } else {
                self.add_version(owner, old.id, &row)
            };
        }
        let mut take_latest = self.connection.prepare_cached(
            "DELETE FROM versions WHERE game = ?1
             AND revision = (SELECT max(revision) FROM versions WHERE game = ?1) RETURNING *",
        )?;
        let Some(mut latest) = take_latest.query_row([Sql(old.id)], VersionRow::of).optional()?
        else {
            return Ok(());
        };
        let mut text = old_sgf()?;
        latest.difference.apply(&mut text);
        latest.difference = Difference::between(sgf.as_bytes(), &text);
        self.add_version(owner, old.id, &latest)
    }

    pub(super) fn add_version(&self, owner: Owner, id: GameId, row: &VersionRow) -> Result<()> {
        let VersionRow { version, replaced_at, fingerprint, difference } = row;
        let sql = "INSERT OR IGNORE INTO versions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        #[rustfmt::skip]
        self.connection.prepare_cached(sql)?.execute(params![
            Sql(id), version.revision, Sql(owner), version.saved_at, replaced_at.min(&now()), version.moves,
            fingerprint, difference.head, difference.tail, difference.middle,
        ])?;
        Ok(())
    }

    fn sgf(&self, owner: Owner, id: GameId) -> Result<Option<Vec<u8>>> {
        let sql = "SELECT sgf FROM records WHERE game = ? AND owner = ?";
        let read = |row: &Row| Ok(bytes_of(row, "sgf")?.to_vec());
        Ok(self
            .connection
            .prepare_cached(sql)?
            .query_row(params![Sql(id), Sql(owner)], read)
            .optional()?)
    }
}
