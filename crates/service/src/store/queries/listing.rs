//! Lists games, a page at a time, without reading their records.

use std::str::FromStr;

use rusqlite::types::Type;
use rusqlite::{Error, Row};
use wuziqi_core::library::{Column, Filter, GameId, Listed, Order, Owner};
use wuziqi_rules::{ByColor, RuleSet};

use super::filter::Condition;
use crate::store::Store;
use crate::store::column::{Sql, get};
use crate::store::error::Result;

/// A part of the games that match a filter.
#[derive(Clone, Debug)]
pub struct Listing {
    pub games: Vec<Listed>,
    /// How many match in all.
    pub total: usize,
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
        self.list_in(Order::LATEST_FIRST, owner, filter, skip, limit)
    }

    /// The same in any order.
    pub fn list_in(
        &self,
        order: Order,
        owner: Owner,
        filter: &Filter,
        skip: usize,
        limit: usize,
    ) -> Result<Listing> {
        let column = match order.column {
            None => "changed_at",
            Some(Column::Date) => "date",
            Some(Column::Black) => "black COLLATE NOCASE",
            Some(Column::White) => "white COLLATE NOCASE",
            Some(Column::Result) => "result",
            Some(Column::Moves) => "iif(black || white = '', tree_moves, move_count)",
            Some(Column::Rule) => "rule || size",
            Some(Column::Title) => "title || event COLLATE NOCASE",
        };
        let condition = Condition::of(filter, owner);
        let way = if order.is_descending { "DESC" } else { "ASC" };
        let sql = format!(
            "SELECT id FROM games WHERE {} ORDER BY {column} {way}, id {way}",
            condition.sql
        );
        let mut matches = self.connection.prepare(&sql)?;
        // One pass both counts the matches and finds the page, as a search has to read every row.
        let mut listing = Listing { games: Vec::new(), total: 0 };
        let mut rows = matches.query(condition.params())?;
        while let Some(row) = rows.next()? {
            if listing.total >= skip && listing.games.len() < limit {
                listing.games.push(self.listed(get(row, 0)?)?);
            }
            listing.total += 1;
        }
        Ok(listing)
    }

    /// A game that is known to be there.
    pub(in crate::store) fn listed(&self, id: GameId) -> Result<Listed> {
        let sql = "SELECT games.*, position FROM games JOIN records ON game = id WHERE id = ?";
        Ok(self.connection.prepare_cached(sql)?.query_row([Sql(id)], listed)?)
    }
}

pub fn rules_of(row: &Row) -> rusqlite::Result<RuleSet> {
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

fn listed(row: &Row) -> rusqlite::Result<Listed> {
    let result: Option<String> = row.get("result")?;
    Ok(Listed {
        id: get(row, "id")?,
        origin: get(row, "origin")?,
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
