//! A table that is written down and taken up again.

use wuziqi_record::Record;
use wuziqi_rules::{Color, Game};

use super::Scene;
use crate::play::LiveGame;
use crate::play::commands::Command;
use crate::play::refusal::Refusal;
use crate::testing::settings;

impl Scene {
    /// The same game at another table, an hour later, by way of SGF.
    pub fn resumed(&self) -> Scene {
        let record = Record::from_sgf(&self.table.record().to_sgf()).unwrap();
        let now = self.now + std::time::Duration::from_hours(1);
        let table = LiveGame::resume(&record, self.table.turn_time(self.now), 1, now).unwrap();
        Scene { table, now }
    }
}

#[test]
fn the_clocks_come_back_and_undo_still_winds_them_back() {
    let mut scene = Scene::new("white=human clock=1m+2s");
    for (seconds, point) in [(5, "h8"), (7, "i9"), (11, "j10")] {
        scene.wait(seconds);
        scene.play(point);
    }
    scene.wait(3);
    let mut scene = scene.resumed();
    let left =
        |scene: &Scene| Color::ALL.map(|color| scene.snapshot().seat(color).left_ms.unwrap());
    assert_eq!(left(&scene), [48_000, 52_000]);
    scene.send(Command::Undo).unwrap();
    assert_eq!(left(&scene), [57_000, 55_000]);
}

#[test]
fn a_game_from_a_position_never_goes_back_before_it() {
    let (mut scene, settings) = (Scene::new(""), settings("white=human"));
    let start = Game::from_position(settings.rules, &"h8i9".parse().unwrap()).unwrap();
    scene.table = LiveGame::at(settings, start, 1, scene.now);
    scene.play("a1");
    let mut scene = scene.resumed();
    scene.send(Command::Undo).unwrap();
    assert_eq!(scene.send(Command::Undo), Err(Refusal::NothingToUndo));
    scene.play("a2");
    scene.send(Command::PlayAgain).unwrap();
    assert_eq!(scene.moves(), "h8 i9");
}
