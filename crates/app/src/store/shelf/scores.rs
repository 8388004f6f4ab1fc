//! How a person has done against each level of the computer.

use wuziqi_rules::RuleSet;

use super::listing::rules_of;
use crate::store::{Owner, Result, Store};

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
    /// By level within each kind of game, and the kind with the most games first.
    pub fn scores(&self, owner: Owner) -> Result<Vec<Score>> {
        let mut query = self.connection.prepare_cached(&format!(
            "SELECT size, rule, connect, level, sum(result = own) AS won,
                sum(result NOT IN (own, 'draw')) AS lost, sum(result = 'draw') AS drawn
             FROM ({CONTESTS}) GROUP BY size, rule, connect, level
             ORDER BY sum(count(*)) OVER (PARTITION BY size, rule, connect) DESC,
                size, rule, connect, level"
        ))?;
        let scores = query.query_map([owner], |row| {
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
