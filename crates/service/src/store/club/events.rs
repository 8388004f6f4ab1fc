//! Events. Their members' names and their rooms' results are joined on at each reading.

use std::collections::HashMap;

use rusqlite::params;
use serde::Serialize;
use wuziqi_core::event::{Event, Outcome};
use wuziqi_core::library::Owner;
use wuziqi_core::play::PlainText;
use wuziqi_core::room::ClubGame;

use crate::store::column::{Sql, get, json, to_json};
use crate::store::{Result, Store, now};

const LISTED: u32 = 200;

pub struct StoredEvent {
    pub organiser: Owner,
    pub event: Event,
    /// The game of each of its rooms that has ended.
    pub games: HashMap<String, ClubGame>,
}

#[derive(Clone, Debug, Serialize)]
pub struct ListedEvent {
    pub id: String,
    pub name: String,
    pub date: String,
    /// Whether the reader runs it or has entered.
    pub is_yours: bool,
}

impl Store {
    pub fn event(&self, id: &str) -> Result<Option<StoredEvent>> {
        self.consistently(|| {
            let sql = "SELECT owner, content FROM events WHERE id = ?";
            let found = self.rows(sql, [id], |row| Ok((get(row, 0)?, json::<Event>(row, 1)?)))?.pop();
            let Some((organiser, mut event)) = found.filter(|it| it.1.is_sound()) else { return Ok(None) };
            for entrant in event.entrants.iter_mut().filter(|entrant| entrant.is_member) {
                entrant.name = PlainText::new("?");
            }
            let sql = "SELECT number, owner, name, status != 'removed' FROM entrants JOIN members USING (owner) WHERE event = ?";
            for (number, Sql(person), name, is_in) in self.rows(sql, [id], |row| <(u32, _, String, bool)>::try_from(row))? {
                if let Some(entrant) = event.entrants.get_mut(number as usize) {
                    (entrant.person, entrant.name) = (is_in.then_some(person), PlainText::new(&name));
                }
            }
            let mut games = HashMap::new();
            for board in event.rounds.iter_mut().flat_map(|round| &mut round.boards) {
                let Some(room) = &board.room else { continue };
                let game = self.club_game(room)?;
                board.played = game.as_ref().map(Outcome::of);
                games.extend(game.map(|game| (room.clone(), game)));
            }
            Ok(Some(StoredEvent { organiser, event, games }))
        })
    }

    /// The organiser counts only for an event that is new.
    pub fn save_event(&self, id: &str, organiser: Owner, mut event: Event) -> Result<()> {
        self.check_server_space(organiser)?;
        for (number, entrant) in (0_u32..).zip(&mut event.entrants).filter(|it| it.1.is_member) {
            entrant.name = PlainText::default();
            if let Some(person) = entrant.person {
                self.run(
                    "INSERT OR IGNORE INTO entrants VALUES (?, ?, ?)",
                    params![id, number, Sql(person)],
                )?;
            }
        }
        let sql = "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET content = excluded.content";
        let (name, content) = (event.plan.name.to_string(), to_json(&event));
        self.run(sql, params![id, Sql(organiser), now(), event.plan.is_public, name, content])
            .map(drop)
    }

    pub fn count_events(&self, organiser: Owner) -> Result<usize> {
        self.count("SELECT count(*) FROM events WHERE owner = ?", [Sql(organiser)])
    }

    /// A person's own events and then the public ones, the latest first.
    pub fn events(&self, person: Owner) -> Result<Vec<ListedEvent>> {
        let sql = "SELECT id, name, date(made_at / 1000, 'unixepoch', 'localtime'),
                       owner = ?1 OR id IN (SELECT event FROM entrants WHERE owner = ?1) AS is_yours
                   FROM events WHERE is_yours OR is_public ORDER BY is_yours DESC, rowid DESC LIMIT ?2";
        self.rows(sql, params![Sql(person), LISTED], |row| {
            let (id, name, date, is_yours) = row.try_into()?;
            Ok(ListedEvent { id, name, date, is_yours })
        })
    }
}
