//! Tests of the service, with the real engine.

use std::time::Duration;

use tokio::time;
use wuziqi_core::board::Ending;
use wuziqi_core::play::{Command, Refusal, Snapshot};
use wuziqi_core::testing::{place, settings};
use wuziqi_rules::Color;

use super::{TableHandle, TableOptions};
use crate::Service;

fn open(choices: &str) -> TableHandle {
    Service::in_memory().open(settings(choices), TableOptions::local(Some(1)))
}

async fn until(table: &mut TableHandle, is_wanted: impl Fn(&Snapshot) -> bool) -> Snapshot {
    let mut snapshot = table.snapshot();
    while !is_wanted(&snapshot) {
        snapshot = table.changed().await.expect("the table is open");
    }
    snapshot
}

#[tokio::test]
async fn every_view_sees_a_move_and_the_computers_answer() {
    let player = open("white=1");
    let mut watcher = player.clone();
    player.send(place("h8")).await.unwrap();
    assert!(!player.snapshot().moves.is_empty());
    let answered = until(&mut watcher, |snapshot| snapshot.moves.len() == 2).await;
    assert_eq!((answered.turn, answered.thinking), (Some(Color::Black), None));
}

#[tokio::test]
async fn tables_share_one_engine_thread_and_all_finish() {
    let service = Service::in_memory();
    let game = settings("size=3 connect=3 black=0 white=0");
    let mut games = Vec::new();
    for mut table in [1, 2, 1].map(|seed| service.open(game, TableOptions::local(Some(seed)))) {
        games.push(until(&mut table, |snapshot| snapshot.result.is_some()).await.moves);
    }
    assert_eq!(games[0], games[2], "one seed gives one game");
    assert_ne!(games[0], games[1]);
}

#[tokio::test]
async fn a_search_that_was_undone_never_lands() {
    let mut table = open("white=10");
    table.send(place("h8")).await.unwrap();
    table.send(Command::Undo).await.unwrap();
    // The one engine thread can only answer this after it has finished with the stale search.
    table.send(Command::Hint).await.unwrap();
    assert_eq!(until(&mut table, |snapshot| snapshot.hint.is_some()).await.moves, []);
}

#[tokio::test]
async fn a_hurried_computer_still_moves() {
    let mut table = open("black=10");
    let verdict = table.send(Command::MoveNow).await;
    assert!(matches!(verdict, Ok(()) | Err(Refusal::NotThinking)));
    assert_eq!(until(&mut table, |snapshot| snapshot.thinking.is_none()).await.moves.len(), 1);
}

#[tokio::test(start_paused = true)]
async fn a_flag_falls_without_any_command() {
    let mut table = open("clock=5m");
    let result = table.changed().await.unwrap().result.unwrap();
    assert_eq!((result.winner, result.ending), (Some(Color::White), Ending::Timeout));
}

#[tokio::test(start_paused = true)]
async fn an_idle_table_is_silent_yet_its_clock_is_current() {
    let mut table = open("");
    assert!(time::timeout(Duration::from_secs(90), table.changed()).await.is_err());
    assert_eq!(table.snapshot().seat(Color::Black).used_ms / 1000, 90);
}

#[tokio::test]
async fn a_closed_table_tells_its_views() {
    let table = open("");
    let mut watcher = table.clone();
    table.close().await;
    assert_eq!(watcher.changed().await, None);
    assert_eq!(watcher.send(place("h8")).await, Err(Refusal::TableClosed));
}
