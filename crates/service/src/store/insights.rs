//! Reads a player's games with the summaries of their reviews, and keeps the names that are a person's.

use rusqlite::{Row, params};
use wuziqi_core::insights::{MOST_NAMES, Openings, Pace, PlayedGame, Summary, Whose};
use wuziqi_core::library::{GameId, Owner, SearchText};
use wuziqi_rules::Color;

use super::column::{Sql, get};
use super::entry::NATIVE_MARKS;
use super::{Result, Store};

/// A player's games, the oldest first. Studies and games that are still being played are left out.
#[derive(Default)]
pub struct PlayerGames {
    pub games: Vec<PlayedGame>,
    /// Those whose review is not finished.
    pub unreviewed: Vec<GameId>,
    /// Those that have a review and no summary of it yet.
    pub unsummarised: Vec<GameId>,
}

/// A game's summary, worked out before the file is locked.
pub struct SummaryRow {
    id: GameId,
    position: String,
    is_final: bool,
    sides: Option<[String; 2]>,
}

impl Store {
    pub fn player_games(&self, owner: Owner, whose: &Whose) -> Result<PlayerGames> {
        let names = match whose {
            Whose::Own => {
                self.own_names(owner)?.iter().filter_map(|name| name.parse().ok()).collect()
            }
            Whose::Named(name) => vec![name.clone()],
        };
        let mut candidates = self.connection.prepare_cached(
            "SELECT id, search, result, origin = 'played' AND (black_level IS NULL) != (white_level IS NULL),
                black_level IS NULL
             FROM games INDEXED BY games_listed
             WHERE owner = ? AND deleted_at IS NULL AND origin != 'study'
                AND (result IS NOT NULL OR origin != 'played')
             ORDER BY date, id",
        )?;
        let mut details = self.connection.prepare_cached(
            "SELECT clock_seconds, records.position, is_final, iif(?2, summaries.black, summaries.white),
                is_final IS NULL AND EXISTS (SELECT 1 FROM reviews WHERE game = id)
             FROM games JOIN records ON records.game = id
             LEFT JOIN summaries ON summaries.game = id AND summaries.position = records.position
             WHERE id = ?1",
        )?;
        let (mut found, mut openings) = (PlayerGames::default(), Openings::default());
        let mut rows = candidates.query([Sql(owner)])?;
        while let Some(row) = rows.next()? {
            let Some(color) = side_of(row, &names, *whose == Whose::Own)? else { continue };
            let (id, result): (GameId, Option<String>) = (get(row, 0)?, row.get(2)?);
            let (seconds, position, is_final, summary, lacks_summary): (
                _,
                String,
                Option<bool>,
                Option<String>,
                bool,
            ) = details.query_row(params![Sql(id), color == Color::Black], |row| row.try_into())?;
            found.unreviewed.extend((is_final != Some(true)).then_some(id));
            found.unsummarised.extend(lacks_summary.then_some(id));
            found.games.push(PlayedGame {
                id,
                color,
                result: result.map(|winner| winner.parse().ok()),
                opening: openings.of(&position),
                pace: Pace::of(seconds),
                summary: summary.and_then(|summary| serde_json::from_str(&summary).ok()),
            });
        }
        Ok(found)
    }

    pub fn summarise(&self, owner: Owner, id: GameId) -> Result<Option<SummaryRow>> {
        Ok(self.reviewed(owner, id)?.map(|found| {
            let both = found.review.is_complete().then(|| Summary::both_of(&found.review));
            let json = |summary| serde_json::to_string(&summary).unwrap_or_default();
            SummaryRow {
                id,
                position: found.record.main_line().to_string(),
                is_final: found.review.is_final(),
                sides: both.map(|both| [both.black, both.white].map(json)),
            }
        }))
    }

    pub fn save_summary(&self, row: &SummaryRow) -> Result<()> {
        let sql = "REPLACE INTO summaries SELECT game, ?, ?, ?, ? FROM reviews WHERE game = ?";
        let [black, white] = [0, 1].map(|side| row.sides.as_ref().map(|sides| &sides[side]));
        let values = params![row.position, row.is_final, black, white, Sql(row.id)];
        self.connection.prepare_cached(sql)?.execute(values)?;
        Ok(())
    }

    /// As they were typed.
    pub fn own_names(&self, owner: Owner) -> Result<Vec<String>> {
        let sql = "SELECT name FROM own_names WHERE owner = ? ORDER BY rowid";
        let mut query = self.connection.prepare_cached(sql)?;
        Ok(query.query_map([Sql(owner)], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
    }

    pub fn set_own_names(&self, owner: Owner, names: &[String]) -> Result<()> {
        self.check_server_space(owner)?;
        self.connection.execute("DELETE FROM own_names WHERE owner = ?", [Sql(owner)])?;
        names.iter().try_for_each(|name| self.add_own_name(owner, name))
    }

    pub(super) fn add_own_name(&self, owner: Owner, name: &str) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO own_names SELECT ?1, ?2
                   WHERE (SELECT count(*) FROM own_names WHERE owner = ?1) < ?3";
        self.connection.execute(sql, params![Sql(owner), name, MOST_NAMES as u32])?;
        Ok(())
    }
}

/// The colour that the player had in a game, if they played in it.
fn side_of(row: &Row, names: &[SearchText], is_own: bool) -> rusqlite::Result<Option<Color>> {
    if is_own && row.get(3)? {
        return Ok(Some(if row.get(4)? { Color::Black } else { Color::White }));
    }
    let lines = row.get_ref(1)?.as_str()?.split('\n');
    let is_named = |side: usize| {
        let native = lines.clone().filter_map(|line| line.strip_prefix(NATIVE_MARKS[side]));
        let mut known =
            lines.clone().nth(side).into_iter().chain(native).filter(|it| !it.is_empty());
        known.any(|known| names.iter().any(|name| name.0 == known.trim()))
    };
    Ok((0..2).find(|&side| is_named(side)).map(|side| Color::ALL[side]))
}
