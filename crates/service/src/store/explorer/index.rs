//! Keeps the index of positions in step with the records, and builds it for an older library.

use std::collections::BTreeMap;

use rusqlite::{OptionalExtension, params};
use wuziqi_core::library::{GameId, Origin, Owner};
use wuziqi_core::position_key::{Key, number_of, scramble};
use wuziqi_record::Record;
use wuziqi_rules::Color;

use crate::store::column::{Sql, get};
use crate::store::games::bytes_of;
use crate::store::{Entry, Result, Store, Version};

/// As in the migration's trigger.
const SEGMENT_BITS: u32 = 10;
/// One write indexes so much, and so holds up a move for some milliseconds.
const BATCH_GAMES: usize = 250;
const BATCH_BYTES: usize = 1 << 20;

/// The rows of the key that follows, by a seek in each segment that has any.
pub const POSTINGS: &str = "FROM positions WHERE segment IN (
    WITH RECURSIVE segments (number) AS (
        SELECT min(segment) FROM positions
        UNION ALL SELECT (SELECT min(segment) FROM positions WHERE segment > number)
        FROM segments WHERE number IS NOT NULL
    ) SELECT number FROM segments) AND key =";

pub fn game_key(owner: Owner, key: Key) -> i64 {
    let salt = match owner {
        Owner::Host => 0,
        Owner::Visitor(digest) => digest as u64,
    };
    // The least of eight hashes is seldom large, so it is mixed before it is cut.
    scramble(key.0 ^ salt) as i64 >> 16
}

pub fn book_key(owner: Owner, key: Key) -> i64 {
    game_key(owner, Key(!key.0))
}

/// The keys of a record, each with its next move.
#[derive(Default)]
pub struct IndexRows(BTreeMap<i64, u16>);

impl IndexRows {
    pub fn of(owner: Owner, origin: Origin, entry: &Entry) -> IndexRows {
        let Entry { info, positions, .. } = entry;
        let is_book = origin == Origin::Study || entry.tree_moves > entry.move_count;
        let is_named = Color::ALL.iter().any(|&color| !info.players[color].name.is_empty());
        let is_game = match origin {
            Origin::Imported => !is_book || is_named || info.result.is_some(),
            other => other != Origin::Study,
        };
        let line = positions.line.iter();
        // Where passes repeat a position, the first time counts, and so comes last here.
        let of_game = line.clone().rev().filter(|_| is_game);
        let of_game = of_game.map(|&(key, next)| (game_key(owner, key), next.map_or(0, number_of)));
        let of_book = line.map(|(key, _)| key).chain(&positions.variations);
        let of_book = of_book.filter(|_| is_book && !entry.is_large);
        IndexRows(of_game.chain(of_book.map(|&key| (book_key(owner, key), 0))).collect())
    }
}

/// A record that the index lacks.
pub struct Unindexed {
    version: Version,
    owner: Owner,
    origin: Origin,
    sgf: String,
    /// None until it is prepared, and if it cannot be read.
    entry: Option<Entry>,
}

impl Unindexed {
    /// The slow part, which needs no library.
    pub fn prepare(&mut self) {
        let record = Record::from_sgf(&std::mem::take(&mut self.sgf)).ok();
        self.entry = record.map(|it| Entry::in_parts(&it, self.origin, Some(self.version.id)));
    }
}

impl Store {
    /// How many records, of anybody's, the index lacks.
    pub fn count_unindexed(&self) -> Result<usize> {
        self.count("SELECT count(*) FROM unindexed", [])
    }

    /// The next few of them.
    pub fn unindexed(&self) -> Result<Vec<Unindexed>> {
        let mut query = self.connection.prepare_cached(
            "SELECT id, revision, games.owner, origin, sgf FROM unindexed
             CROSS JOIN games ON id = unindexed.game CROSS JOIN records ON records.game = id
             ORDER BY unindexed.game",
        )?;
        let (mut rows, mut batch, mut bytes) = (query.query([])?, Vec::new(), 0);
        while batch.len() < BATCH_GAMES
            && bytes < BATCH_BYTES
            && let Some(row) = rows.next()?
        {
            let sgf = String::from_utf8_lossy(bytes_of(row, "sgf")?).into_owned();
            bytes += sgf.len();
            let version = Version { id: get(row, 0)?, revision: row.get(1)? };
            batch.push(Unindexed {
                version,
                owner: get(row, 2)?,
                origin: get(row, 3)?,
                sgf,
                entry: None,
            });
        }
        Ok(batch)
    }

    /// Indexes prepared records, and cuts the large ones into parts. One that has been saved
    /// meanwhile has had that done.
    pub fn index(&self, batch: &[Unindexed]) -> Result<()> {
        self.atomically(|store| {
            for Unindexed { version, owner, origin, entry, .. } in batch {
                let id = version.id;
                // One that has gone to another person meanwhile comes again, as theirs.
                let sql = "SELECT 1 FROM games WHERE id = ? AND owner != ?";
                if store.connection.prepare_cached(sql)?.exists(params![Sql(id), Sql(*owner)])? {
                    continue;
                }
                let (true, Some(entry)) = (store.take_from_unindexed(id)?, entry) else { continue };
                store.update_index(
                    id,
                    &IndexRows::default(),
                    &IndexRows::of(*owner, *origin, entry),
                )?;
                store.write_parts(*owner, id, entry)?;
                if !entry.parts.is_empty() {
                    store.keep_version(*owner, *version, &entry.sgf, false)?;
                    let sql = "UPDATE records SET sgf = ? WHERE game = ?";
                    store.connection.execute(sql, params![entry.sgf, Sql(id)])?;
                    let sql = "UPDATE games SET fingerprint = ?, bytes = ? WHERE id = ?";
                    let values = params![entry.fingerprint, entry.sgf.len() as i64, Sql(id)];
                    store.connection.execute(sql, values)?;
                }
            }
            Ok(())
        })
    }

    /// Indexes all that is left, and tells how many records are done after each batch.
    pub fn index_all(&self, show_progress: impl Fn(usize)) -> Result<()> {
        // The copy of a library that cannot be written is in memory, where an index does no harm.
        if self.file.is_none() {
            self.connection.pragma_update(None, "query_only", false)?;
        }
        let mut done = 0;
        loop {
            let mut batch = self.unindexed()?;
            if batch.is_empty() {
                return Ok(());
            }
            batch.iter_mut().for_each(Unindexed::prepare);
            self.index(&batch)?;
            done += batch.len();
            show_progress(done);
        }
    }

    /// What the index has of a game that is about to be written again.
    pub(in crate::store) fn index_rows(&self, owner: Owner, id: GameId) -> Result<IndexRows> {
        if self.take_from_unindexed(id)? {
            return Ok(IndexRows::default());
        }
        let sql = "SELECT origin, sgf FROM games JOIN records ON game = id WHERE id = ?";
        let rows = self.connection.prepare_cached(sql)?.query_row([Sql(id)], |row| {
            let (origin, sgf) = (get(row, 0)?, String::from_utf8_lossy(bytes_of(row, "sgf")?));
            let entry = Record::from_sgf(&sgf).ok().map(|it| Entry::with_sgf(&it, String::new()));
            Ok(entry.map(|entry| IndexRows::of(owner, origin, &entry)))
        });
        Ok(rows.optional()?.flatten().unwrap_or_default())
    }

    pub(in crate::store) fn update_index(
        &self,
        id: GameId,
        old: &IndexRows,
        new: &IndexRows,
    ) -> Result<()> {
        let (segment, id) = (id.0 >> SEGMENT_BITS, id.0);
        let sql = "DELETE FROM positions WHERE segment = ? AND key = ? AND game = ?";
        for key in old.0.keys().filter(|key| !new.0.contains_key(key)) {
            self.connection.prepare_cached(sql)?.execute([segment, *key, id])?;
        }
        let mut add =
            self.connection.prepare_cached("REPLACE INTO positions VALUES (?, ?, ?, ?)")?;
        for (&key, &next) in new.0.iter().filter(|&(key, next)| old.0.get(key) != Some(next)) {
            add.execute([segment, key, id, next.into()])?;
        }
        Ok(())
    }

    /// If there are none, it takes no lock.
    pub(in crate::store) fn remove_stale_positions(&self) -> Result<()> {
        if !self.connection.prepare_cached("SELECT 1 FROM stale_segments")?.exists([])? {
            return Ok(());
        }
        self.atomically(|store| {
            Ok(store.connection.execute_batch(
                "DELETE FROM positions WHERE segment IN stale_segments AND game NOT IN (SELECT id FROM games);
                 DELETE FROM stale_segments",
            )?)
        })
    }

    fn take_from_unindexed(&self, id: GameId) -> Result<bool> {
        let mut take = self.connection.prepare_cached("DELETE FROM unindexed WHERE game = ?")?;
        Ok(take.execute([Sql(id)])? > 0)
    }
}
