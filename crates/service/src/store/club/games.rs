//! The games that the lobby and events have paired.

use rusqlite::{Row, params};
use wuziqi_core::library::Owner;
use wuziqi_core::room::ClubGame;

use crate::store::column::{Sql, get, parsed};
use crate::store::{Result, Store, now};

/// All but the record.
const RESULT: &str =
    "number, first, second, first_color, halves, is_forfeit, is_rated, is_public, rule, ended_at";

impl Store {
    /// Adding a game again changes nothing.
    pub fn add_club_game(&self, room: &str, game: &ClubGame) -> Result<()> {
        let ClubGame {
            number,
            players: [first, second],
            halves,
            is_forfeit,
            is_rated,
            is_public,
            sgf,
            ..
        } = game;
        let (color, rule) = (game.first_color.to_string(), game.rule.name());
        let values = params![
            room,
            number,
            Sql(*first),
            Sql(*second),
            color,
            halves,
            is_forfeit,
            is_rated,
            is_public,
            rule,
            now(),
            sgf
        ];
        self.run(
            "INSERT OR IGNORE INTO club_games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            values,
        )
        .map(drop)
    }

    /// A room's first game, which in an event is its only one.
    pub fn club_game(&self, room: &str) -> Result<Option<ClubGame>> {
        Ok(self.rows("SELECT * FROM club_games WHERE room = ? AND number = 0", [room], read)?.pop())
    }

    /// The rated games after a row, without their records: each with its row and when it ended.
    pub fn rated_club_games(&self, after: i64) -> Result<Vec<(i64, i64, ClubGame)>> {
        let sql = format!(
            "SELECT rowid, {RESULT}, '' AS sgf FROM club_games WHERE rowid > ? AND is_rated ORDER BY rowid"
        );
        self.rows(&sql, [after], |row| Ok((row.get(0)?, row.get("ended_at")?, read(row)?)))
    }

    /// Some of a person's public games, the latest first.
    pub fn public_games(&self, person: Owner, skipped: u32, most: u32) -> Result<Vec<ClubGame>> {
        let sql = "SELECT * FROM club_games WHERE (first = ?1 OR second = ?1) AND is_public
                   ORDER BY rowid DESC LIMIT ?2 OFFSET ?3";
        self.rows(sql, params![Sql(person), most, skipped], read)
    }
}

fn read(row: &Row) -> rusqlite::Result<ClubGame> {
    Ok(ClubGame {
        number: row.get("number")?,
        players: [get(row, "first")?, get(row, "second")?],
        first_color: parsed(row, "first_color")?,
        halves: row.get("halves")?,
        is_forfeit: row.get("is_forfeit")?,
        is_rated: row.get("is_rated")?,
        is_public: row.get("is_public")?,
        rule: parsed(row, "rule")?,
        sgf: row.get("sgf")?,
    })
}
