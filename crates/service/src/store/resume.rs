//! What brings a game back to a table: its clocks, its page, and its place in the menus.

use std::time::Duration;

use rusqlite::{OptionalExtension, params};
use wuziqi_core::library::{GameId, Origin, Owner};
use wuziqi_core::play::rated_game;
use wuziqi_record::Record;

use super::column::{Sql, get};
use super::games::{Slot, read_record};
use super::notes::has_notes;
use super::{Entry, Result, Store, StoredGame, now, played_on};

/// Of one person's tables at which nobody has moved, so many of the latest are kept. That is more
/// than can be open, so one that is put away to make room can come back.
const NEW_TABLES_EACH: u32 = 100;

/// What resuming a game needs beyond its record. It is stored in the table `sittings`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ResumeState {
    /// The name of the table's page, if it has had one.
    pub address: Option<String>,
    /// The time used since the last move.
    pub turn_time: Duration,
    /// Whether the menus offer to continue the game.
    pub is_offered: bool,
}

/// A game that was played at a table.
#[derive(Clone, Debug)]
pub struct Resumable {
    pub game: StoredGame,
    pub resume: ResumeState,
}

/// What is on a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableGame {
    pub record: Record,
    pub resume: ResumeState,
    /// Until a person has moved, there is no game for the library.
    pub is_played: bool,
    /// Whether the table has closed, or has gone on to another game.
    pub is_left: bool,
}

/// Whether two records agree on all that happens at a table, whatever their notes.
pub fn is_same_play(one: &Record, other: &Record) -> bool {
    let (ours, theirs) = (one.info(), other.info());
    (one.main_line(), ours.result, &ours.opening)
        == (other.main_line(), theirs.result, &theirs.opening)
}

impl Store {
    /// Saves a table's game over the one that it last saved, with any notes that this has been given,
    /// and returns its number. It becomes a new game if somebody else has played on, or if it takes
    /// back moves that have notes, so that nobody's work is lost.
    pub fn save_table(
        &self,
        owner: Owner,
        last: Option<(GameId, &Record)>,
        table: &TableGame,
    ) -> Result<Option<GameId>> {
        self.save_new_table(owner, table)?;
        let id = self.save_table_game(owner, last, table)?;
        self.save_rated(owner, table).map(|()| id)
    }

    fn save_table_game(
        &self,
        owner: Owner,
        last: Option<(GameId, &Record)>,
        TableGame { record, resume, is_played, is_left }: &TableGame,
    ) -> Result<Option<GameId>> {
        let stored =
            last.map(|(id, _)| self.game_even_if_deleted(owner, id)).transpose()?.flatten();
        let stored = stored.filter(|it| last.is_some_and(|last| is_same_play(&it.record, last.1)));
        let write = |slot, record| self.write_game(owner, Origin::Played, slot, &Entry::of(record));
        let id = match (stored, last) {
            (stored, _) if !is_played => {
                match stored {
                    Some(game) if has_notes(&game.record) => {
                        self.set_aside(owner, game.version.id)?
                    }
                    Some(game) => self.erase_game(game.version.id)?,
                    None => {}
                }
                return Ok(None);
            }
            (None, Some((id, saved))) if saved == record => return Ok(Some(id)),
            (Some(_), Some((id, saved))) if saved == record => id,
            (None, _) => write(Slot::New, record)?.id,
            (Some(StoredGame { version: old, record: notes, .. }), _) => {
                let over = Slot::Over { old, keeps_old: false };
                match played_on(&notes, record) {
                    Some(both) => write(over, &both)?.id,
                    None if !has_notes(&notes) => write(over, record)?.id,
                    None => {
                        self.set_aside(owner, old.id).and_then(|()| write(Slot::New, record))?.id
                    }
                }
            }
        };
        let left = ResumeState { turn_time: resume.turn_time, ..ResumeState::default() };
        self.save_resume_state(owner, id, if *is_left { &left } else { resume })?;
        Ok(Some(id))
    }

    /// The record of a table at which nobody has moved, and the time used.
    pub fn new_table(&self, owner: Owner, address: &str) -> Result<Option<(Record, Duration)>> {
        let sql = "SELECT sgf, turn_ms FROM new_tables WHERE owner = ? AND address = ?";
        let mut query = self.connection.prepare_cached(sql)?;
        let row: Option<(String, u32)> =
            query.query_row(params![Sql(owner), address], |row| row.try_into()).optional()?;
        row.map(|(sgf, ms)| Ok((read_record(GameId(0), &sgf)?, Duration::from_millis(ms.into()))))
            .transpose()
    }

    pub(super) fn save_resume_state(
        &self,
        owner: Owner,
        id: GameId,
        resume: &ResumeState,
    ) -> Result<()> {
        let ResumeState { address, turn_time, is_offered } = resume;
        let mut write =
            self.connection.prepare_cached("REPLACE INTO sittings VALUES (?, ?, ?, ?, ?)")?;
        write.execute(params![
            Sql(id),
            Sql(owner),
            address,
            turn_time.as_millis() as i64,
            is_offered
        ])?;
        Ok(())
    }

    fn save_new_table(&self, owner: Owner, table: &TableGame) -> Result<()> {
        let Some(address) = &table.resume.address else { return Ok(()) };
        let sql = "DELETE FROM new_tables WHERE owner = ? AND address = ?";
        self.connection.prepare_cached(sql)?.execute(params![Sql(owner), address])?;
        if table.is_played || table.is_left {
            return Ok(());
        }
        self.check_server_space(owner)?;
        let turn_ms = u32::try_from(table.resume.turn_time.as_millis()).unwrap_or(u32::MAX);
        let row = params![address, Sql(owner), now(), turn_ms, table.record.to_sgf()];
        self.connection.execute("INSERT INTO new_tables VALUES (?, ?, ?, ?, ?)", row)?;
        let sql = "DELETE FROM new_tables WHERE rowid IN
                   (SELECT rowid FROM new_tables WHERE owner = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)";
        self.connection.execute(sql, params![Sql(owner), NEW_TABLES_EACH])?;
        Ok(())
    }

    fn erase_game(&self, id: GameId) -> Result<()> {
        self.connection.execute("DELETE FROM games WHERE id = ?", [Sql(id)])?;
        Ok(())
    }

    /// Takes a game out of the menus. It stays in the library.
    pub fn set_aside(&self, owner: Owner, id: GameId) -> Result<()> {
        if let Some(game) = self.game(owner, id)?.and_then(|game| rated_game(&game.record)) {
            self.give_up(owner, game.began..=game.began)?;
        }
        let sql = "UPDATE sittings SET is_offered = 0, address = NULL WHERE game = ? AND owner = ?";
        self.connection.execute(sql, params![Sql(id), Sql(owner)])?;
        Ok(())
    }

    /// One of this person's games, if it was played at a table.
    pub fn resumable(&self, owner: Owner, id: GameId) -> Result<Option<Resumable>> {
        let Some(game) = self.game(owner, id)?.filter(|game| game.origin == Origin::Played) else {
            return Ok(None);
        };
        let sql = "SELECT address, turn_ms, is_offered FROM sittings WHERE game = ?";
        let resume = self.connection.prepare_cached(sql)?.query_row([Sql(id)], |row| {
            let turn_time = Duration::from_millis(row.get::<_, i64>(1)?.unsigned_abs());
            Ok(ResumeState { address: row.get(0)?, turn_time, is_offered: row.get(2)? })
        });
        Ok(Some(Resumable { game, resume: resume.optional()?.unwrap_or_default() }))
    }

    /// The games that this person is offered to continue, the latest first.
    pub fn unfinished(&self, owner: Owner, limit: u32) -> Result<Vec<Resumable>> {
        let mut query = self.connection.prepare_cached(
            "SELECT id FROM sittings CROSS JOIN games ON id = game
             WHERE sittings.owner = ? AND is_offered AND deleted_at IS NULL
             ORDER BY changed_at DESC, id DESC LIMIT ?",
        )?;
        let ids = query.query_map(params![Sql(owner), limit], |row| get(row, 0))?;
        let ids = ids.collect::<rusqlite::Result<Vec<GameId>>>()?;
        ids.into_iter().filter_map(|id| self.resumable(owner, id).transpose()).collect()
    }

    /// The latest game at the table with this page.
    pub fn last_played_at(&self, owner: Owner, address: &str) -> Result<Option<Resumable>> {
        let mut query = self.connection.prepare_cached(
            "SELECT game FROM sittings WHERE address = ? AND owner = ? ORDER BY game DESC LIMIT 1",
        )?;
        let id = query.query_row(params![address, Sql(owner)], |row| get(row, 0)).optional()?;
        id.map_or(Ok(None), |id| self.resumable(owner, id))
    }
}
