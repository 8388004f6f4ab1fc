//! Tests of the table, with the test playing the parts of the clock and the computer.

mod clocks;
mod computer;
mod play;
mod properties;
mod record;

use std::time::{Duration, Instant};

use wuziqi_rules::{Color, Game, Move};

use super::{SearchId, Table};
use crate::api::tests::{place, settings};
use crate::api::{Command, Ending, Refusal, Snapshot};

struct Scene {
    table: Table,
    now: Instant,
}

impl Scene {
    fn new(choices: &str) -> Scene {
        let now = Instant::now();
        let settings = settings(choices);
        Scene { table: Table::at(settings, Game::new(settings.rules), 1, now), now }
    }

    /// A scene after these moves, whoever they fall to.
    fn after(choices: &str, moves: &str) -> Scene {
        let mut scene = Scene::new(choices);
        scene.play(moves);
        scene
    }

    fn play(&mut self, moves: &str) {
        for name in moves.split_whitespace() {
            match self.search_id() {
                Some(id) => self.answer(id, name),
                None if name == "pass" => self.send(Command::Pass).unwrap(),
                None => self.send(place(name)).unwrap(),
            }
        }
    }

    fn send(&mut self, command: Command) -> Result<(), Refusal> {
        self.table.apply(command, self.now)
    }

    fn search_id(&self) -> Option<SearchId> {
        self.table.search(self.now).map(|search| search.id)
    }

    fn answer(&mut self, id: SearchId, found: &str) {
        self.table.answer(id, found.parse::<Move>().ok(), self.now);
    }

    fn wait(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
    }

    fn snapshot(&self) -> Snapshot {
        self.table.snapshot(self.now)
    }

    fn moves(&self) -> String {
        let moves = self.snapshot().moves;
        moves.iter().map(|entry| entry.played.to_string()).collect::<Vec<_>>().join(" ")
    }

    fn result(&self) -> Option<(Option<Color>, Ending)> {
        self.snapshot().result.map(|result| (result.winner, result.ending))
    }
}
