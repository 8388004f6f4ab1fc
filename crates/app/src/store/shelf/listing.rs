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
    /// The moves of all variations.
    pub tree_moves: usize,
    /// The name of the file that it was imported from, or nothing.
    pub file_name: String,
}

impl Listed {
    /// The main line, as far as the rules allow it.
    pub fn game(&self) -> Game {
        Record::from_position(self.rules, &self.position).game()
    }

    /// Whether it is a study or an opening library, and so known by its title and not by players.
    pub fn is_tree(&self) -> bool {
        let has_player = |color| !self.names[color].is_empty() || self.levels[color].is_some();
        let is_branched =
            self.origin == Origin::Imported && self.tree_moves > self.position.moves().len();
        (is_branched || self.origin == Origin::Study) && !Color::ALL.into_iter().any(has_player)
    }

    /// The moves of a game, or all those of a tree.
    pub fn size(&self) -> usize {
        if self.is_tree() { self.tree_moves } else { self.position.moves().len() }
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
            tree_moves: row.get::<_, u32>("tree_moves")? as usize,
            file_name: row.get("file_name")?,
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
