//! Answers what the library knows of a position.

mod index;
#[cfg(test)]
mod tests;

use rusqlite::{Row, params};
use wuziqi_core::book::BookPage;
use wuziqi_core::explorer::{Book, Exploration, MoveCounts, Reached};
use wuziqi_core::library::{Filter, GameId, Owner};
use wuziqi_core::position_key::{Hashes, move_of};
use wuziqi_rules::Game;

use super::column::{Sql, get};
use super::queries::Condition;
use super::{Result, Store};
pub use index::Unindexed;
use index::book_key;
pub(super) use index::{IndexRows, POSTINGS, game_key};

const GAMES_SHOWN: usize = 8;
const BOOKS_SHOWN: usize = 8;
/// Looking a game up costs about as much as passing over this many in the list's index.
const LOOKUP_COST: usize = 10;

impl Store {
    /// The games that match a filter and reached a position, and the books that have it.
    pub fn explore(&self, owner: Owner, game: &Game, filter: &Filter) -> Result<Exploration> {
        self.consistently(|| {
            let hashes = Hashes::of(game);
            let (counts, latest) = self.count_games(owner, &hashes, filter)?;
            let reached = |id| Ok(Reached::of(self.listed(id)?, game));
            let games = latest.into_iter().map(reached).filter_map(Result::transpose);
            Ok(Exploration {
                games: games.collect::<Result<_>>()?,
                books: self.books(owner, game, &hashes)?,
                unindexed: self.count_unindexed()?,
                ..counts.on(&hashes)
            })
        })
    }

    /// The counts, and the latest games by date.
    fn count_games(
        &self,
        owner: Owner,
        hashes: &Hashes,
        filter: &Filter,
    ) -> Result<(MoveCounts, Vec<GameId>)> {
        let mut query =
            self.connection.prepare_cached(&format!("SELECT game, next {POSTINGS} ?"))?;
        let postings = query.query_map([game_key(owner, hashes.key())], |row| row.try_into())?;
        let mut postings: Vec<(i64, u16)> = postings.collect::<rusqlite::Result<_>>()?;
        postings.sort_unstable();
        let (mut counts, mut latest) = (MoveCounts::default(), Vec::<(String, i64)>::new());
        let mut count = |row: &Row| -> rusqlite::Result<()> {
            let id = row.get(0)?;
            let Ok(at) = postings.binary_search_by_key(&id, |posting| posting.0) else {
                return Ok(());
            };
            let result = row.get_ref(1)?.as_str_or_null()?;
            let winner = |name: &str| (name != "draw").then(|| name.parse().ok()).flatten();
            counts.add(move_of(postings[at].1), result.map(winner));
            let date = row.get_ref(2)?.as_str()?;
            let place = latest.partition_point(|later| (later.0.as_str(), later.1) > (date, id));
            if place < GAMES_SHOWN {
                latest.insert(place, (date.to_owned(), id));
                latest.truncate(GAMES_SHOWN);
            }
            Ok(())
        };
        let mut condition = Condition::of(filter, owner);
        let source = match postings.len() * LOOKUP_COST < self.last_id()? as usize {
            true => {
                condition.and(game_key(owner, hashes.key()), |key| {
                    format!("id IN (SELECT game {POSTINGS} {key})")
                });
                "NOT INDEXED"
            }
            false => "INDEXED BY games_listed",
        };
        let sql = format!("SELECT id, result, date FROM games {source} WHERE {}", condition.sql);
        let mut query = self.connection.prepare(&sql)?;
        let mut rows = query.query(condition.params())?;
        while let Some(row) = rows.next()? {
            count(row)?;
        }
        Ok((counts, latest.into_iter().map(|(_, id)| GameId(id)).collect()))
    }

    /// The large books first, and then the latest to change.
    fn books(&self, owner: Owner, game: &Game, hashes: &Hashes) -> Result<Vec<Book>> {
        let mut query = self.connection.prepare_cached(&format!(
            "SELECT id FROM games NOT INDEXED
             WHERE id IN (SELECT game FROM large_books WHERE owner = ?1 UNION SELECT game {POSTINGS} ?2)
                AND owner = ?1 AND deleted_at IS NULL AND (size, rule, connect) = (?3, ?4, ?5)
             ORDER BY id IN (SELECT game FROM large_books) DESC, changed_at DESC"
        ))?;
        let (rules, key) = (game.rules(), book_key(owner, hashes.key()));
        let (size, connect) = (rules.size().to_string(), rules.connect().to_string());
        let mut rows = query.query(params![Sql(owner), key, size, rules.rule().name(), connect])?;
        let mut books = Vec::new();
        while books.len() < BOOKS_SHOWN
            && let Some(row) = rows.next()?
        {
            let id = get(row, 0)?;
            let Some(mut head) = self.head(owner, id)? else { continue };
            let page = BookPage::find(&mut head.record, game, |digest| self.part(id, digest))?;
            let has_news = |it: &BookPage| {
                !(it.moves.is_empty() && it.comments.is_empty() && it.labels.is_empty())
            };
            if let Some(page) = page.filter(has_news) {
                books.push(Book { listed: self.listed(id)?, page });
            }
        }
        Ok(books)
    }
}
