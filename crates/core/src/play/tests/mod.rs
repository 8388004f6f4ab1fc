//! Tests of the table, with the test playing the parts of the clock and the computer.

mod clocks;
mod computer;
mod json;
mod opening;
mod play;
mod properties;
mod record;

use std::time::Duration;

use web_time::Instant;
use wuziqi_rules::{Action, Color, Game};

use super::{Command, LiveGame, Refusal, SearchId, SearchResult, Snapshot};
use crate::board::Ending;
use crate::testing::settings;

struct Scene {
    table: LiveGame,
    now: Instant,
}

impl Scene {
    fn new(choices: &str) -> Scene {
        let now = Instant::now();
        let settings = settings(choices);
        Scene { table: LiveGame::at(settings, Game::new(settings.rules), 1, now), now }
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
                None => {
                    let choice: Action = name.parse().unwrap();
                    let place = choice.point().map(|point| Command::Place { point });
                    self.send(place.unwrap_or(Command::Choose { choice })).unwrap();
                }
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
        let actions = found.split_whitespace().map(|action| action.parse().ok());
        self.table.answer(id, actions.collect::<Option<_>>().map(SearchResult::Actions), self.now);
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
