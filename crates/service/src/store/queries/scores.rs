//! How a person has done against each level of the computer.

use rusqlite::params;
use wuziqi_core::library::{GameId, Owner};
use wuziqi_core::play::Suggestion;
use wuziqi_engine::Level;
use wuziqi_rules::RuleSet;

use super::listing::rules_of;
use crate::store::Store;
use crate::store::column::Sql;
use crate::store::error::Result;

/// So many wins or losses in a row suggest another level.
const RUN: u32 = 3;

/// The finished games that a person played against the computer from an empty board, with the
/// computer's `level`, and `own` for the person's colour.
const CONTESTS: &str = "
    SELECT id, size, rule, connect, result, changed_at,
        coalesce(black_level, white_level) AS level,
        iif(black_level IS NULL, 'black', 'white') AS own
    FROM games INDEXED BY games_played
    WHERE owner = ?1 AND origin = 'played' AND deleted_at IS NULL AND is_whole
        AND result IS NOT NULL AND (black_level IS NULL) <> (white_level IS NULL)";

/// A person's results against one level in one kind of game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub rules: RuleSet,
    pub level: u8,
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
}

impl Store {
    /// The next level up or down, if this game and those of its kind just before it were all won,
    /// or all lost, against one level. Level 0 plays at random, and is never suggested.
    pub fn suggestion(&self, owner: Owner, game: GameId) -> Result<Option<Suggestion>> {
        let mut query = self.connection.prepare_cached(&format!(
            "SELECT id, level, iif(result = 'draw', NULL, result = own) FROM ({CONTESTS})
             WHERE (size, rule, connect) = (SELECT size, rule, connect FROM games WHERE id = ?2)
             ORDER BY changed_at DESC, id DESC"
        ))?;
        let mut latest = query.query_map(params![Sql(owner), Sql(game)], |row| row.try_into())?;
        let first: Option<(i64, u8, Option<bool>)> = latest.next().transpose()?;
        let Some((_, level, Some(has_won))) = first.filter(|first| first.0 == game.0) else {
            return Ok(None);
        };
        let is_alike = |row: &(i64, _, _)| (row.1, row.2) == (level, Some(has_won));
        let run = 1 + latest.map_while(|row| row.ok()).take_while(is_alike).count() as u32;
        let next = level.checked_add_signed(if has_won { 1 } else { -1 });
        let next =
            next.filter(|&next| next > 0 && run >= RUN).and_then(|next| Level::new(next).ok());
        Ok(next.map(|level| Suggestion { level, is_harder: has_won, run }))
    }

    /// By level within each kind of game, and the kind with the most games first.
    pub fn scores(&self, owner: Owner) -> Result<Vec<Score>> {
        let mut query = self.connection.prepare_cached(&format!(
            "SELECT size, rule, connect, level, sum(result = own) AS won,
                sum(result NOT IN (own, 'draw')) AS lost, sum(result = 'draw') AS drawn
             FROM ({CONTESTS}) GROUP BY size, rule, connect, level
             ORDER BY sum(count(*)) OVER (PARTITION BY size, rule, connect) DESC,
                size, rule, connect, level"
        ))?;
        let scores = query.query_map([Sql(owner)], |row| {
            Ok(Score {
                rules: rules_of(row)?,
                level: row.get("level")?,
                won: row.get("won")?,
                lost: row.get("lost")?,
                drawn: row.get("drawn")?,
            })
        })?;
        Ok(scores.collect::<rusqlite::Result<_>>()?)
    }
}
