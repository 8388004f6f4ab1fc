//! Saves the edits of the analysis board in place, and keeps a game's notes while it is played on.

use rusqlite::{OptionalExtension, params};
use wuziqi_core::library::{Origin, Owner};
use wuziqi_record::{NodeId, Record};

use super::column::Sql;
use super::games::{Slot, read_record};
use super::{Entry, Result, Store, Version};

impl Store {
    /// Writes an edited record over the version that the caller last saw, and keeps that as an
    /// earlier version unless the edit only continues the last. A game that has been played on since
    /// keeps its further moves. After any other change by somebody else, this becomes a new study.
    pub fn save_edit(
        &self,
        owner: Owner,
        seen: Option<Version>,
        entry: &Entry,
        keeps_old: bool,
    ) -> Result<(Version, Origin)> {
        self.atomically(|store| {
            let write = |origin, slot, entry: &Entry| {
                Ok((store.write_game(owner, origin, slot, entry)?, origin))
            };
            let sql = "SELECT revision, origin FROM games WHERE id = ? AND owner = ?";
            let key = params![seen.map(|seen| Sql(seen.id)), Sql(owner)];
            let row = store.connection.query_row(sql, key, |row| row.try_into()).optional()?;
            match seen.zip(row) {
                Some((Version { id, .. }, (revision, Sql(Origin::Played)))) => {
                    let (notes, game) =
                        (read_record(id, &entry.sgf)?, store.game_even_if_deleted(owner, id)?);
                    if let Some(both) = game.and_then(|game| played_on(&notes, &game.record)) {
                        let slot = Slot::Over { old: Version { id, revision }, keeps_old };
                        return write(Origin::Played, slot, &Entry::of(&both));
                    }
                }
                Some((old, (revision, Sql(origin)))) if revision == old.revision => {
                    return write(origin, Slot::Over { old, keeps_old }, entry);
                }
                _ => {}
            }
            write(Origin::Study, Slot::New, entry)
        })
    }
}

/// A game's moves and details, with the comments, variations and title of a record of it at an
/// earlier move. None if the game did not pass through the end of that record.
pub fn played_on(notes: &Record, game: &Record) -> Option<Record> {
    let has_same_start = notes.position(NodeId::ROOT) == game.position(NodeId::ROOT);
    if !has_same_start || !game.main_line().moves().starts_with(notes.main_line().moves()) {
        return None;
    }
    let (mut both, mut parent) = (notes.clone(), NodeId::ROOT);
    for node in game.tree().main_line() {
        parent = both.tree_mut().add(parent, game.tree().played(node)?);
        if let Some(time) = game.tree().time(node) {
            both.tree_mut().set_time(parent, time);
        }
    }
    *both.info_mut() = game.info().clone();
    both.info_mut().title.clone_from(&notes.info().title);
    Some(both)
}

/// Whether a game has anything that its table does not hold.
pub(super) fn has_notes(game: &Record) -> bool {
    let start = Record::from_position(game.rules(), &game.position(NodeId::ROOT));
    played_on(&start, game).as_ref() != Some(game)
}
