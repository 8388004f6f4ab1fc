//! Thinking time and time controls.

use std::time::Duration;

use wuziqi_rules::Color::{Black, White};

use super::Scene;
use crate::board::Ending;
use crate::play::commands::Command;
use crate::play::refusal::Refusal;
use crate::testing::place;

impl Scene {
    fn think(&mut self, seconds: u64, moves: &str) {
        self.wait(seconds);
        self.play(moves);
    }

    fn seconds_used(&self) -> [u64; 2] {
        self.snapshot().seats.map(|seat| seat.used_ms / 1000)
    }

    fn seconds_left(&self) -> [u64; 2] {
        self.snapshot().seats.map(|seat| seat.left_ms.unwrap() / 1000)
    }
}

#[test]
fn clocks_count_up_until_the_end() {
    let mut scene = Scene::new("");
    scene.think(3, "h8");
    scene.think(5, "h9");
    scene.wait(4);
    assert_eq!((scene.seconds_used(), scene.table.deadline()), ([7, 5], None));
    scene.send(Command::Resign).unwrap();
    scene.wait(60);
    assert_eq!(scene.seconds_used(), [7, 5]);
}

#[test]
fn each_move_earns_the_increment() {
    let mut scene = Scene::new("clock=1m+3s");
    scene.think(10, "h8");
    scene.wait(1);
    assert_eq!(scene.seconds_left(), [53, 59]);
    assert_eq!(scene.table.deadline(), Some(scene.now + Duration::from_secs(59)));
}

#[test]
fn a_flag_fall_loses_even_if_a_move_arrives_before_the_timer() {
    let mut scene = Scene::new("clock=1m+3s");
    scene.wait(75);
    assert_eq!(scene.send(place("h8")), Err(Refusal::GameOver));
    assert_eq!(scene.result(), Some((Some(White), Ending::Timeout)));
    assert_eq!((scene.seconds_used(), scene.seconds_left()), ([60, 0], [0, 60]));
}

#[test]
fn the_computer_can_lose_on_time() {
    let mut scene = Scene::after("white=5 clock=1s", "h8");
    scene.think(2, "h9");
    assert_eq!(scene.result(), Some((Some(Black), Ending::Timeout)));
    assert_eq!(scene.moves(), "h8");
}

#[test]
fn undo_and_redo_take_the_clocks_along() {
    let mut scene = Scene::new("white=5 clock=1m+3s");
    for (seconds, played) in [(10, "h8"), (1, "h9"), (20, "i8"), (2, "i9")] {
        scene.think(seconds, played);
    }
    let before = scene.snapshot();
    scene.wait(9);
    scene.send(Command::Undo).unwrap();
    assert_eq!((scene.moves().as_str(), scene.seconds_left()), ("h8 h9", [53, 62]));
    scene.wait(9);
    scene.send(Command::Redo).unwrap();
    assert_eq!(scene.snapshot(), before);
}

#[test]
fn waiting_for_a_thread_is_not_on_the_computers_clock() {
    let mut scene = Scene::after("white=2 clock=30s+0s", "h8");
    scene.wait(1);
    assert!(scene.table.wait_for_engine(Duration::from_secs(1), true, scene.now));
    scene.wait(100);
    assert!(scene.table.wait_for_engine(Duration::ZERO, false, scene.now));
    scene.think(2, "i9");
    assert_eq!(scene.seconds_left(), [30, 28]);
}
