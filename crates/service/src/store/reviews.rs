//! Keeps what reviews have found, beside their games.

use rusqlite::{OptionalExtension, params};
use wuziqi_core::library::{GameId, Origin, Owner, Unsaved};
use wuziqi_core::review::Review;
use wuziqi_record::Record;

use super::column::{Sql, get};
use super::{Result, Store, StoreError, now};

/// A game out of the library, and its review as far as that has been stored.
pub struct Reviewed {
    pub id: GameId,
    pub origin: Origin,
    pub record: Record,
    pub review: Review,
}

impl Store {
    /// One of this person's games. Its review starts afresh if the main line has changed since.
    pub fn reviewed(&self, owner: Owner, id: GameId) -> Result<Option<Reviewed>> {
        let Some(game) = self.game(owner, id)? else { return Ok(None) };
        let mut query = self
            .connection
            .prepare_cached("SELECT notes FROM reviews WHERE game = ? AND owner = ?")?;
        let notes: Option<String> =
            query.query_row(params![Sql(id), Sql(owner)], |row| row.get(0)).optional()?;
        let mut review = Review::new(&game.record);
        // Notes can always be made again, so those that cannot be read are no error.
        if let Some(notes) = notes.and_then(|notes| serde_json::from_str(&notes).ok()) {
            review.resume(notes);
        }
        Ok(Some(Reviewed { id, origin: game.origin, record: game.record, review }))
    }

    /// This person's games that have a complete review, of the `most` latest to be reviewed.
    pub fn reviews(&self, owner: Owner, most: u32) -> Result<Vec<Reviewed>> {
        let mut query = self.connection.prepare_cached(
            "SELECT game FROM reviews WHERE owner = ? ORDER BY changed_at DESC, game DESC LIMIT ?",
        )?;
        let ids = query.query_map(params![Sql(owner), most], |row| get(row, 0))?;
        let mut reviews = Vec::new();
        for id in ids.collect::<rusqlite::Result<Vec<GameId>>>()? {
            reviews.extend(self.reviewed(owner, id)?.filter(|found| found.review.is_complete()));
        }
        Ok(reviews)
    }

    /// Whether reviews that nobody is waiting for may take more of a visitor's quota. They leave room
    /// for games.
    pub fn has_room_for_review(&self, owner: Owner) -> Result<bool> {
        let reserve = self.quota.get().map_or(0, |quota| quota.each / 2);
        self.has_space(owner, i64::try_from(reserve).unwrap_or(0))
    }

    /// When a game's review was last saved, if it has been.
    pub fn review_saved_at(&self, id: GameId) -> Result<Option<i64>> {
        let mut query =
            self.connection.prepare_cached("SELECT changed_at FROM reviews WHERE game = ?")?;
        Ok(query.query_row([Sql(id)], |row| row.get(0)).optional()?)
    }

    /// Stores a review's notes as JSON, unless the game is gone or is somebody else's. Notes can be
    /// made again, so nothing is erased to make space for them.
    pub fn save_review(&self, owner: Owner, id: GameId, notes: &str) -> Result<()> {
        let stored = self.atomically(|store| {
            store.check_server_space(owner)?;
            // A `REPLACE` would not take the old notes off the visitor's usage.
            let sql = "DELETE FROM reviews WHERE game = ? AND owner = ?";
            store.connection.prepare_cached(sql)?.execute(params![Sql(id), Sql(owner)])?;
            let mut write = store.connection.prepare_cached(
                "INSERT INTO reviews (game, owner, notes, changed_at)
                 SELECT id, owner, ?, ? FROM games WHERE id = ? AND owner = ?",
            )?;
            write.execute(params![notes, now(), Sql(id), Sql(owner)])?;
            let too_large = || StoreError::new(Unsaved::OverQuota, "the review does not fit");
            store.has_space(owner, 0)?.then_some(()).ok_or_else(too_large)
        });
        stored.or_else(|error| if error.kind.is_limit() { Ok(()) } else { Err(error) })
    }
}

#[cfg(test)]
mod tests {
    use wuziqi_core::testing::{MISSED_THREE, record, reviewed};

    use super::*;
    use crate::store::Entry;

    #[test]
    fn a_review_is_its_owners_and_lasts_until_the_main_line_changes() {
        let (store, stranger) = (Store::in_memory().unwrap(), Owner::visitor("secret"));
        let (game, review) =
            (store.add_for_test(Owner::Host, MISSED_THREE), reviewed("", MISSED_THREE));
        let notes = serde_json::to_string(review.notes()).unwrap();
        let stored = |owner| -> Vec<_> {
            store.reviews(owner, 9).unwrap().into_iter().map(|found| found.review).collect()
        };
        store.save_review(Owner::Host, game.id, &notes).unwrap();
        store.save_review(stranger, game.id, "{}").unwrap();
        assert_eq!((stored(Owner::Host), stored(stranger)), (vec![review.clone()], vec![]));

        let save = |seen, record| {
            store.save_game(Owner::Host, Origin::Played, Some(seen), &Entry::of(record)).unwrap()
        };
        let (mut renamed, shorter) = (record("", MISSED_THREE), record("", "h8"));
        renamed.info_mut().title = "A lesson".into();
        let game = save(game, &renamed);
        assert_eq!(stored(Owner::Host), [review]);
        save(game, &shorter);
        assert_eq!(stored(Owner::Host), []);
        assert_eq!(store.reviewed(Owner::Host, game.id).unwrap().unwrap().review.chance(0), None);
    }
}
