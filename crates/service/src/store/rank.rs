//! Keeps each person's rated games, from which their ratings follow.

use std::ops::RangeInclusive;

use jiff::{SignedDuration, Timestamp};
use rusqlite::{OptionalExtension, Row, params};
use wuziqi_core::library::{GameId, Origin, Owner};
use wuziqi_core::play::rated_game;
use wuziqi_core::rank::{RatedGame, Stake, history};
use wuziqi_record::{Ending, GameResult, Record};
use wuziqi_rules::{Color, Rule};

use super::column::{Sql, get};
use super::games::Slot;
use super::{Entry, Result, Store, StoredGame, TableGame};

pub(super) const RATED_COLUMNS: &str = "began_at, rule, color, opponent, stake";
/// The rule that a person plays is the commonest in so many of their latest games.
const LATEST_GAMES: u32 = 9;

impl Store {
    /// In the order of play.
    pub fn rated_games(&self, owner: Owner) -> Result<Vec<RatedGame>> {
        let sql =
            format!("SELECT {RATED_COLUMNS} FROM rated_games WHERE owner = ? ORDER BY began_at");
        let mut query = self.connection.prepare_cached(&sql)?;
        let rows = query.query_map([Sql(owner)], |row| Ok(rated_of(row)))?;
        Ok(rows.filter_map(|row| row.transpose()).collect::<rusqlite::Result<_>>()?)
    }

    /// The rating after the game of this record, if that has been counted.
    pub fn rating_after(&self, owner: Owner, record: &Record) -> Result<Option<i32>> {
        let Some(game) = rated_game(record) else { return Ok(None) };
        let sql = "SELECT 1 FROM rated_games
                   WHERE owner = ? AND began_at = ? AND stake IN ('won', 'drawn', 'lost')";
        if !self
            .connection
            .prepare_cached(sql)?
            .exists(params![Sql(owner), game.began.as_millisecond()])?
        {
            return Ok(None);
        }
        let history = history(&self.rated_games(owner)?, game.rule);
        Ok(history.iter().find(|entry| entry.0 == game.began).map(|entry| entry.1.points()))
    }

    /// The rule of most of a person's latest games of five in a row.
    pub fn usual_rule(&self, owner: Owner) -> Result<Rule> {
        let mut query = self.connection.prepare_cached(
            "SELECT rule FROM (
                SELECT rule, changed_at FROM games INDEXED BY games_played
                WHERE owner = ? AND origin = 'played' AND deleted_at IS NULL AND connect = '5'
                ORDER BY changed_at DESC LIMIT ?
             ) GROUP BY rule ORDER BY count(*) DESC, max(changed_at) DESC",
        )?;
        let rule =
            query.query_row(params![Sql(owner), LATEST_GAMES], |row| row.get::<_, String>(0));
        Ok(match rule.optional()?.and_then(|rule| rule.parse().ok()) {
            Some(Rule::CaroOverline) => Rule::Caro,
            rule => rule.unwrap_or(Rule::Freestyle),
        })
    }

    /// Follows a table's game, if that is rated. Any earlier one that is at stake is given up for it.
    pub(super) fn save_rated(&self, owner: Owner, table: &TableGame) -> Result<()> {
        let Some(game) = rated_game(&table.record) else { return Ok(()) };
        if table.is_played {
            self.merge_rated(owner, &game)?;
        } else if game.stake == Stake::Unrated {
            // All its moves have been taken back.
            let sql = "DELETE FROM rated_games WHERE owner = ? AND began_at = ? AND stake IN ('begun', 'at-stake')";
            self.connection.execute(sql, params![Sql(owner), game.began.as_millisecond()])?;
        }
        if game.stake.score().is_some() && !table.is_left {
            self.practise(owner)?;
        }
        let last = game.began.checked_sub(SignedDuration::from_millis((!table.is_left).into()));
        self.give_up(owner, Timestamp::MIN..=last.unwrap_or(game.began))
    }

    /// Counts the games that began in this time and are at stake as lost, and resigns them.
    pub(super) fn give_up(&self, owner: Owner, began: RangeInclusive<Timestamp>) -> Result<()> {
        let mut lose = self.connection.prepare_cached(
            "UPDATE rated_games SET stake = 'lost'
             WHERE owner = ? AND began_at BETWEEN ? AND ? AND stake = 'at-stake'",
        )?;
        let [first, last] = [began.start(), began.end()].map(|at| at.as_millisecond());
        if lose.execute(params![Sql(owner), first, last])? == 0 {
            return Ok(());
        }
        let mut unfinished = self.connection.prepare_cached(
            "SELECT id FROM games JOIN records ON game = id
             WHERE games.owner = ? AND origin = 'played' AND result IS NULL AND instr(sgf, 'rated:')",
        )?;
        let ids = unfinished.query_map([Sql(owner)], |row| get(row, 0))?;
        for id in ids.collect::<rusqlite::Result<Vec<GameId>>>()? {
            let Some(StoredGame { version: old, mut record, .. }) = self.game(owner, id)? else {
                continue;
            };
            if rated_game(&record)
                .is_some_and(|it| it.stake == Stake::AtStake && began.contains(&it.began))
            {
                let info = record.info_mut();
                let computer = Color::ALL.into_iter().find(|&it| info.players[it].level.is_some());
                info.result = Some(GameResult::new(computer, Some(Ending::Resignation)));
                let slot = Slot::Over { old, keeps_old: false };
                self.write_game(owner, Origin::Played, slot, &Entry::of(&record))?;
                self.connection
                    .execute("UPDATE sittings SET is_offered = 0 WHERE game = ?", [Sql(id)])?;
            }
        }
        Ok(())
    }

    /// Whether a game is rated and at stake, so that the engine must not be asked about it.
    pub fn is_at_stake(&self, owner: Owner, id: GameId) -> Result<bool> {
        let sql = "SELECT 1 FROM games WHERE id = ? AND origin = 'played' AND result IS NULL";
        if !self.connection.prepare_cached(sql)?.exists([Sql(id)])? {
            return Ok(false);
        }
        let game = self.game(owner, id)?.and_then(|game| rated_game(&game.record));
        Ok(game.is_some_and(|game| game.stake == Stake::AtStake))
    }

    /// Adds a game or brings it up to date. One that has been settled stays as it is.
    pub(super) fn merge_rated(&self, owner: Owner, game: &RatedGame) -> Result<()> {
        let mut write = self.connection.prepare_cached(
            "INSERT INTO rated_games VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
             SET stake = excluded.stake WHERE stake IN ('begun', 'at-stake') AND excluded.stake != 'begun'",
        )?;
        let RatedGame { began, rule, color, opponent, stake } = game;
        let (began, color) = (began.as_millisecond(), color.to_string());
        write.execute(params![Sql(owner), began, rule.name(), color, opponent, stake.name()])?;
        Ok(())
    }
}

/// A row that makes no sense is passed over.
pub(super) fn rated_of(row: &Row) -> Option<RatedGame> {
    let text = |column| row.get::<_, String>(column).ok();
    let stake = text(4)?;
    Some(RatedGame {
        began: Timestamp::from_millisecond(row.get(0).ok()?).ok()?,
        rule: text(1)?.parse().ok()?,
        color: text(2)?.parse().ok()?,
        opponent: row.get::<_, i32>(3).ok()?.clamp(-1000, 5000),
        stake: Stake::ALL.into_iter().find(|known| known.name() == stake)?,
    })
}
