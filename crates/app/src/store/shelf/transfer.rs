//! Moves many games in or out, in batches that keep memory small and the file's lock short.

use std::mem;

use rusqlite::{OptionalExtension, params};
use wuziqi_record::Record;

use super::Filter;
use crate::api::GameId;
use crate::store::entry::fold;
use crate::store::games::read_record;
use crate::store::{Entry, Origin, Owner, Result, Store, now};

/// A batch ends at whichever of these it reaches first.
const BATCH_GAMES: usize = 1000;
const BATCH_BYTES: usize = 4 << 20;

/// Gathers games, and hands each full batch to a function that calls [`Store::import`].
pub struct Import<F> {
    store: F,
    batch: Vec<Entry>,
    bytes: usize,
    pub added: usize,
    /// How many were passed over, because the library had them already.
    pub known: usize,
}

impl<F: FnMut(Vec<Entry>) -> Result<usize>> Import<F> {
    pub fn new(store: F) -> Import<F> {
        Import { store, batch: Vec::new(), bytes: 0, added: 0, known: 0 }
    }

    /// A game with no names, title or event is listed under the name of its file. That is no part
    /// of its record, so it is still known again in a file of another name.
    pub fn add(&mut self, record: &Record, file_name: &str) -> Result<()> {
        let mut entry = Entry::of(record);
        if entry.search.trim().is_empty() {
            entry.search = format!("\n\n{}\n", fold(file_name));
            entry.info.title = file_name.to_owned();
        }
        self.bytes += entry.sgf.len();
        self.batch.push(entry);
        let is_full = self.batch.len() >= BATCH_GAMES || self.bytes >= BATCH_BYTES;
        if is_full { self.flush() } else { Ok(()) }
    }

    /// Stores the games that are waiting.
    pub fn flush(&mut self) -> Result<()> {
        let offered = self.batch.len();
        if offered > 0 {
            self.bytes = 0;
            let added = (self.store)(mem::take(&mut self.batch))?;
            self.added += added;
            self.known += offered - added;
        }
        Ok(())
    }
}

/// A game on its way out, not yet parsed, so that the store's thread is soon free again.
pub struct Outgoing {
    id: GameId,
    sgf: String,
}

impl Outgoing {
    /// Every game that `fetch` gives, which is to call [`Store::export`].
    pub fn records(
        mut fetch: impl FnMut(GameId) -> Result<Vec<Outgoing>>,
    ) -> impl Iterator<Item = Result<Record>> {
        let (mut batch, mut last) = (Vec::new().into_iter(), Some(GameId(0)));
        std::iter::from_fn(move || {
            if batch.len() == 0 {
                match fetch(last.take()?) {
                    Ok(games) => batch = games.into_iter(),
                    Err(error) => return Some(Err(error)),
                }
            }
            let game = batch.next()?;
            last = Some(game.id);
            Some(read_record(game.id, &game.sgf))
        })
    }
}

impl Store {
    /// Adds the games that this person does not have, and says how many those were. One that they
    /// had deleted is brought back.
    pub fn import(&self, owner: Owner, entries: &[Entry]) -> Result<usize> {
        self.atomically(|store| {
            let mut find = store.connection.prepare_cached(
                "SELECT id, deleted_at IS NOT NULL FROM games INDEXED BY games_by_fingerprint
                 WHERE fingerprint = ? AND owner = ? ORDER BY deleted_at",
            )?;
            let mut revive = store.connection.prepare_cached(
                "UPDATE games SET deleted_at = NULL, changed_at = ? WHERE id = ?",
            )?;
            let mut added = 0;
            for entry in entries {
                let twin = find.query_row(params![entry.fingerprint, owner], |row| row.try_into());
                match twin.optional()? {
                    None => drop(store.write_game(owner, Origin::Imported, None, entry)?),
                    Some((GameId(id), true)) => drop(revive.execute([now(), id])?),
                    Some(_) => continue,
                }
                added += 1;
            }
            Ok(added)
        })
    }

    /// The next batch of the games that match, in the order in which they were added.
    pub fn export(&self, owner: Owner, filter: &Filter, after: GameId) -> Result<Vec<Outgoing>> {
        let mut condition = filter.condition(owner);
        condition.and(after, |after| format!("id > {after}"));
        // By an index, each batch would sort all of the owner's games again.
        let mut query = self.connection.prepare(&format!(
            "SELECT id, sgf FROM games NOT INDEXED CROSS JOIN records ON game = id
             WHERE {} ORDER BY id LIMIT {BATCH_GAMES}",
            condition.sql
        ))?;
        let mut rows = query.query(condition.params())?;
        let (mut games, mut bytes) = (Vec::new(), 0);
        while bytes < BATCH_BYTES
            && let Some(row) = rows.next()?
        {
            let game = Outgoing { id: row.get(0)?, sgf: row.get(1)? };
            bytes += game.sgf.len();
            games.push(game);
        }
        Ok(games)
    }
}
