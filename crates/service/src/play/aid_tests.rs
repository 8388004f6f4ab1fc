//! The aids to a learner, from a command to the snapshot.

use wuziqi_core::hint::HintReason;
use wuziqi_core::play::{Command, Refusal, Suggestion};
use wuziqi_core::settings::Player;
use wuziqi_core::testing::{place, settings};

use super::{TableHandle, TableOptions};
use crate::Service;

fn open(service: &Service, choices: &str) -> TableHandle {
    service.open(settings(choices), TableOptions::local(Some(1)))
}

/// Resigns a game, and returns the level that is then suggested.
async fn lose(table: &TableHandle) -> Option<u8> {
    table.send(Command::PlayAgain).await.unwrap();
    assert_eq!(table.snapshot().suggestion, None);
    table.send(place("h8")).await.unwrap();
    table.send(Command::Resign).await.unwrap();
    table.snapshot().suggestion.map(|suggestion| suggestion.level.number())
}

#[tokio::test]
async fn three_losses_suggest_the_level_below_and_taking_it_starts_a_new_run() {
    let service = Service::in_memory();
    let table = open(&service, "white=2");
    assert_eq!([lose(&table).await, lose(&table).await], [None, None]);
    assert_eq!(lose(&open(&service, "white=2 rule=renju")).await, None, "another kind of game");
    lose(&table).await;
    let level = "1".parse().unwrap();
    assert_eq!(table.snapshot().suggestion, Some(Suggestion { level, is_harder: false, run: 3 }));
    table.send(Command::Undo).await.unwrap();
    assert_eq!(table.snapshot().suggestion, None);

    table.send(Command::PlayLevel { level }).await.unwrap();
    let snapshot = table.snapshot();
    assert_eq!((snapshot.seats[1].player, snapshot.moves.len()), (Player::Computer(level), 0));
    for _ in 0..3 {
        assert_eq!(lose(&table).await, None, "level 0 is no opponent to learn from");
    }
}

#[tokio::test]
async fn between_people_there_are_no_threats_and_no_level() {
    let service = Service::in_memory();
    let table = open(&service, "white=human");
    assert_eq!(table.snapshot().threats, None);
    let command = Command::PlayLevel { level: "1".parse().unwrap() };
    assert_eq!(table.send(command).await, Err(Refusal::NoComputer));
    assert_eq!(open(&service, "white=1").snapshot().threats, Some(Vec::new()));
}

#[tokio::test]
async fn a_hint_comes_with_its_reason_and_both_last_one_turn() {
    let mut table = open(&Service::in_memory(), "size=3 connect=3 white=human");
    for point in ["a1", "b1", "a2", "b2"] {
        table.send(place(point)).await.unwrap();
    }
    table.send(Command::Hint).await.unwrap();
    while table.snapshot().hint.is_none() {
        table.changed().await;
    }
    assert_eq!(table.snapshot().hint_reason, Some(HintReason::Wins));
    table.send(place("c3")).await.unwrap();
    assert_eq!(table.snapshot().hint_reason, None);
}
