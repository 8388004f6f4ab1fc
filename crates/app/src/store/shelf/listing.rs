//! Lists games, a page at a time, without reading their records.

use std::str::FromStr;

use rusqlite::types::Type;
use rusqlite::{Error, Row};
use wuziqi_record::Record;
use wuziqi_rules::{ByColor, Color, Game, Position, RuleSet};

use super::Filter;
use crate::api::GameId;
use crate::store::{Origin, Owner, Result, Store};

/// A part of the games that match a filter.
#[derive(Clone, Debug)]
pub struct Listing {
    pub games: Vec<Listed>,
    /// How many match in all.
    pub total: usize,
}

/// What a list shows of a game.
#[derive(Clone, Debug)]
pub struct Listed {
    pub id: GameId,
    pub origin: Origin,
    pub names: ByColor<String>,
    /// The computer's level, in the seats that it had.
    pub levels: ByColor<Option<u8>>,
    pub title: String,
    pub event: String,
    pub date: String,
    pub rules: RuleSet,
    /// The winner, or `Some(None)` for a draw.
    pub result: Option<Option<Color>>,
    /// The end of the main line.
    pub position: Position,
}

impl Listed {
    /// The main line, as far as the rules allow it.
    pub fn game(&self) -> Game {
        Record::from_position(self.rules, &self.position).game()
    }

    pub fn can_be_continued(&self) -> bool {
        self.origin == Origin::Played && self.result.is_none()
    }

    fn of(row: &Row) -> rusqlite::Result<Listed> {
        let result: Option<String> = row.get("result")?;
        Ok(Listed {
            id: row.get("id")?,
            origin: row.get("origin")?,
            names: ByColor { black: row.get("black")?, white: row.get("white")? },
            levels: ByColor { black: row.get("black_level")?, white: row.get("white_level")? },
            title: row.get("title")?,
            event: row.get("event")?,
            date: row.get("date")?,
            rules: rules_of(row)?,
            result: result.map(|winner| winner.parse().ok()),
            position: parsed(row, "position")?,
        })
    }
}

impl Store {
    /// Up to `limit` of the games that match, after the first `skip`; the latest to change first.
    pub fn list(
        &self,
        owner: Owner,
        filter: &Filter,
        skip: usize,
        limit: usize,
    ) -> Result<Listing> {
        let condition = filter.condition(owner);
        let sql = format!(
            "SELECT id FROM games WHERE {} ORDER BY changed_at DESC, id DESC",
            condition.sql
        );
        let mut matches = self.connection.prepare(&sql)?;
        let mut details = self.connection.prepare_cached(
            "SELECT games.*, position FROM games JOIN records ON game = id WHERE id = ?",
        )?;
        // One pass both counts the matches and finds the page, as a search has to read every row.
        let mut listing = Listing { games: Vec::new(), total: 0 };
        let mut rows = matches.query(condition.params())?;
        while let Some(row) = rows.next()? {
            if listing.total >= skip && listing.games.len() < limit {
                listing.games.push(details.query_row([row.get::<_, GameId>(0)?], Listed::of)?);
            }
            listing.total += 1;
        }
        Ok(listing)
    }
}

pub(super) fn rules_of(row: &Row) -> rusqlite::Result<RuleSet> {
    RuleSet::new(parsed(row, "size")?, parsed(row, "rule")?, parsed(row, "connect")?)
        .map_err(unreadable)
}

fn parsed<T: FromStr>(row: &Row, column: &str) -> rusqlite::Result<T>
where
    T::Err: std::error::Error + Send + Sync + 'static,
{
    row.get_ref(column)?.as_str()?.parse().map_err(unreadable)
}

fn unreadable(cause: impl std::error::Error + Send + Sync + 'static) -> Error {
    Error::FromSqlConversionFailure(0, Type::Text, Box::new(cause))
}
