//! What the library holds after what happens at a table.

use wuziqi_core::library::{Filter, GameId, Owner, Unsaved};
use wuziqi_core::play::Command;
use wuziqi_core::testing::{place, settings};
use wuziqi_record::Record;

use super::{Booking, Host, Library, TableHandle};
use crate::store::Store;

const FRIENDS: &str = "size=3 connect=3 white=human";
const BLACK_WINS: &str = "a1 b1 a2 b2 a3";

fn host() -> Host {
    Host::with_library(1, Library::over(Store::in_memory().unwrap(), None).unwrap()).unwrap()
}

async fn play(table: &TableHandle, moves: &str) -> Option<GameId> {
    for point in moves.split_whitespace() {
        table.send(place(point)).await.unwrap();
    }
    table.snapshot().game
}

async fn begin(host: &Host, moves: &str) -> (TableHandle, GameId) {
    let table = host.open(settings(FRIENDS), Booking::local(None));
    let id = play(&table, moves).await.unwrap();
    (table, id)
}

async fn stored(host: &Host, id: GameId) -> Option<Record> {
    let game = host.library().read(Owner::Host, move |store| store.game(Owner::Host, id)).await;
    game.unwrap().map(|game| game.record)
}

async fn stored_moves(host: &Host, id: GameId) -> String {
    stored(host, id).await.unwrap().main_line().to_string()
}

async fn offered(host: &Host) -> Vec<GameId> {
    host.unfinished(Owner::Host, 9).await.unwrap().iter().map(|game| game.id()).collect()
}

async fn count(host: &Host) -> usize {
    let listing = |store: &Store| store.list(Owner::Host, &Filter::default(), 0, 0);
    host.library().read(Owner::Host, listing).await.unwrap().total
}

async fn resume_latest(host: &Host) -> TableHandle {
    let latest = host.unfinished(Owner::Host, 1).await.unwrap().remove(0);
    host.resume(latest.game, Booking::local(None)).unwrap()
}

#[tokio::test]
async fn a_game_is_offered_until_it_ends_or_is_closed() {
    let host = host();
    let [(ended, _), (closed, closed_id), (left, left_id)] =
        [begin(&host, "a1").await, begin(&host, "a2").await, begin(&host, "a3").await];
    assert_eq!(offered(&host).await.len(), 3);
    ended.send(Command::Resign).await.unwrap();
    closed.close().await;
    left.put_away().await;
    assert_eq!(offered(&host).await, [left_id]);
    assert_eq!(stored_moves(&host, closed_id).await, "a2");
}

#[tokio::test]
async fn playing_again_keeps_the_old_game() {
    let host = host();
    let (table, first) = begin(&host, "a1 b2").await;
    table.send(Command::PlayAgain).await.unwrap();
    assert_eq!(table.snapshot().game, None);
    let second = play(&table, "c3").await.unwrap();
    assert_eq!(stored_moves(&host, first).await, "a1b2");
    assert_eq!(offered(&host).await, [second]);
}

#[tokio::test]
async fn a_finished_game_stays_as_it_ended() {
    let host = host();
    let (table, first) = begin(&host, BLACK_WINS).await;
    let finished = stored(&host, first).await;
    for command in [Command::Undo, Command::Undo, Command::Redo, Command::Redo] {
        table.send(command).await.unwrap();
    }
    assert_eq!((table.snapshot().game, count(&host).await), (Some(first), 1));
    table.send(Command::Undo).await.unwrap();
    table.put_away().await;
    assert_eq!(stored(&host, first).await, finished);
    let second = play(&resume_latest(&host).await, "c3").await.unwrap();
    assert_eq!(stored(&host, first).await, finished);
    assert_eq!(stored_moves(&host, second).await, "a1b1a2b2c3");
}

#[tokio::test]
async fn a_table_at_which_no_person_has_moved_has_no_game() {
    let host = host();
    let mut table = host.open(settings("black=0 white=human clock=1m+2s"), Booking::local(None));
    while table.catch_up().moves.is_empty() {
        table.changed().await;
    }
    table.send(Command::Resign).await.unwrap();
    table.put_away().await;
    assert_eq!((count(&host).await, offered(&host).await), (0, vec![]));
}

#[tokio::test]
async fn a_table_takes_up_what_another_has_played_or_else_keeps_a_copy() {
    let host = host();
    let (first, id) = begin(&host, "a1").await;
    let second = resume_latest(&host).await;
    play(&second, "b2").await;
    assert!(first.refresh().await);
    assert_eq!(play(&first, "c3").await, Some(id));
    let copy = play(&second, "c1").await.unwrap();
    assert_eq!(stored_moves(&host, id).await, "a1b2c3");
    assert_eq!(stored_moves(&host, copy).await, "a1b2c1");
}

#[tokio::test]
async fn a_game_that_ends_while_the_library_is_locked_outlasts_playing_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("library");
    let host = Host::with_library(1, Library::open(&path).unwrap()).unwrap();
    let lock = rusqlite::Connection::open(&path).unwrap();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    let table = host.open(settings(FRIENDS), Booking::local(None));
    assert_eq!(play(&table, BLACK_WINS).await, None);
    assert_eq!(table.snapshot().unsaved, Some(Unsaved::Locked));
    table.send(Command::PlayAgain).await.unwrap();
    drop((lock, table));
    while count(&host).await == 0 {
        tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    }
    assert_eq!(stored_moves(&host, GameId(1)).await, "a1b1a2b2a3");
}
