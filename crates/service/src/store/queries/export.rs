//! Takes games out of the library, a batch at a time.

use std::sync::Arc;
use std::time::Duration;

use wuziqi_core::book::Part;
use wuziqi_core::library::{Filter, GameId, Origin, Owner, Unsaved, digest};
use wuziqi_record::{Format, Record};

use super::filter::Condition;
use super::{BATCH_BYTES, BATCH_GAMES, CONTINUE_TAG, FILE_TAG, IncomingGame, SOURCE_TAG};
use crate::store::Store;
use crate::store::column::{Sql, get};
use crate::store::error::{Result, StoreError};
use crate::store::games::{bytes_of, read_record};
use crate::store::parts::make_whole_of;

/// A game on its way out, not yet parsed, so that the store's thread is soon free again.
pub struct OutgoingGame {
    pub id: GameId,
    sgf: String,
    parts: Arc<Vec<Part>>,
    origin: Origin,
    file_name: String,
    /// The time used on the next move, if the menus offer to continue the game.
    turn_time: Option<Duration>,
}

impl OutgoingGame {
    /// A game that the library has yet to take, and whose entry is [complete](Store::complete).
    pub fn unsaved(id: GameId, game: &IncomingGame) -> OutgoingGame {
        let IncomingGame { entry, origin, resume, .. } = game;
        let turn_time = resume.as_ref().filter(|it| it.is_offered).map(|it| it.turn_time);
        let (sgf, file_name) = (entry.sgf.clone(), entry.file_name.clone());
        OutgoingGame { id, sgf, parts: entry.parts.clone(), origin: *origin, file_name, turn_time }
    }

    /// Every game that `fetch` gives, which is to call [`Store::export`].
    pub fn all(
        mut fetch: impl FnMut(GameId) -> Result<Vec<OutgoingGame>>,
    ) -> impl Iterator<Item = Result<OutgoingGame>> {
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
            Some(Ok(game))
        })
    }

    /// The record to write in a format. In SGF it carries all that an import needs to put it back.
    pub fn record(&self, format: Format) -> Result<Record> {
        let mut record = read_record(self.id, &self.sgf)?;
        if make_whole_of(&mut record, &self.parts) > 0 {
            return Err(StoreError::new(Unsaved::Damaged, format!("game {} is damaged", self.id)));
        }
        let info = record.info_mut();
        let seconds = self.turn_time.map(|time| time.as_secs_f64().to_string());
        let source = self.origin.name().to_owned();
        for (name, value) in [
            (SOURCE_TAG, source),
            (FILE_TAG, self.file_name.clone()),
            (CONTINUE_TAG, seconds.unwrap_or_default()),
        ] {
            info.take_tag(name);
            if format == Format::Sgf {
                info.add_tag(name, &value);
            }
        }
        Ok(record)
    }
}

impl Store {
    /// The next batch of the games that match, in the order in which they were added.
    pub fn export(
        &self,
        owner: Owner,
        filter: &Filter,
        after: GameId,
    ) -> Result<Vec<OutgoingGame>> {
        let mut condition = Condition::of(filter, owner);
        condition.and(Sql(after), |after| format!("id > {after}"));
        // By an index, each batch would sort all of the owner's games again.
        let mut query = self.connection.prepare(&format!(
            "SELECT id, origin, file_name, sgf,
                (SELECT turn_ms FROM sittings WHERE sittings.game = id AND is_offered)
             FROM games NOT INDEXED CROSS JOIN records ON game = id
             WHERE {} ORDER BY id LIMIT {BATCH_GAMES}",
            condition.sql
        ))?;
        let mut rows = query.query(condition.params())?;
        let (mut games, mut bytes) = (Vec::new(), 0);
        while bytes < BATCH_BYTES
            && let Some(row) = rows.next()?
        {
            let (id, sgf) = (get(row, 0)?, String::from_utf8_lossy(bytes_of(row, "sgf")?));
            if sgf.contains('\0') {
                // Damage is named here, where the caller can still turn to a rescued copy.
                read_record(id, &sgf)?;
            }
            let turn_time = row.get::<_, Option<i64>>(4)?;
            let turn_time = turn_time.map(|ms| Duration::from_millis(ms.unsigned_abs()));
            let parts = Arc::new(if sgf.contains("ZP[") { self.parts_of(id)? } else { Vec::new() });
            if parts.iter().any(|part| digest(&part.sgf) != part.digest) {
                return Err(StoreError::new(Unsaved::Damaged, format!("game {id} is damaged")));
            }
            bytes += sgf.len() + parts.iter().map(|part| part.sgf.len()).sum::<usize>();
            let (origin, file_name, sgf) = (get(row, 1)?, row.get(2)?, sgf.into_owned());
            games.push(OutgoingGame { id, sgf, parts, origin, file_name, turn_time });
        }
        Ok(games)
    }
}
