//! What the library holds after what happens at a table.

use wuziqi_core::library::{Filter, GameId, Owner, Unsaved};
use wuziqi_core::play::Command;
use wuziqi_core::testing::{place, settings};
use wuziqi_record::Record;

use super::{TableHandle, TableOptions};
use crate::Service;
use crate::library::Library;
use crate::store::Store;

const FRIENDS: &str = "size=3 connect=3 white=human";
const BLACK_WINS: &str = "a1 b1 a2 b2 a3";

fn service() -> Service {
    Service::on(Library::over(Store::in_memory().unwrap(), None).unwrap())
}

async fn play(table: &TableHandle, moves: &str) -> Option<GameId> {
    for point in moves.split_whitespace() {
        table.send(place(point)).await.unwrap();
    }
    table.snapshot().game
}

async fn begin(service: &Service, moves: &str) -> (TableHandle, GameId) {
    let table = service.open(settings(FRIENDS), TableOptions::local(None));
    let id = play(&table, moves).await.unwrap();
    (table, id)
}

async fn stored(service: &Service, id: GameId) -> Option<Record> {
    let game = service.library().read(Owner::Host, move |store| store.game(Owner::Host, id)).await;
    game.unwrap().map(|game| game.record)
}

async fn stored_moves(service: &Service, id: GameId) -> String {
    stored(service, id).await.unwrap().main_line().to_string()
}

async fn offered(service: &Service) -> Vec<GameId> {
    service.unfinished(Owner::Host, 9).await.unwrap().iter().map(|game| game.id()).collect()
}

async fn count(service: &Service) -> usize {
    let listing = |store: &Store| store.list(Owner::Host, &Filter::default(), 0, 0);
    service.library().read(Owner::Host, listing).await.unwrap().total
}

async fn resume_latest(service: &Service) -> TableHandle {
    let latest = service.unfinished(Owner::Host, 1).await.unwrap().remove(0);
    service.resume(latest.game, TableOptions::local(None)).unwrap()
}

#[tokio::test]
async fn a_game_is_offered_until_it_ends_or_is_closed() {
    let service = service();
    let [(ended, _), (closed, closed_id), (left, left_id)] =
        [begin(&service, "a1").await, begin(&service, "a2").await, begin(&service, "a3").await];
    assert_eq!(offered(&service).await.len(), 3);
    ended.send(Command::Resign).await.unwrap();
    closed.close().await;
    left.put_away().await;
    assert_eq!(offered(&service).await, [left_id]);
    assert_eq!(stored_moves(&service, closed_id).await, "a2");
}

#[tokio::test]
async fn playing_again_keeps_the_old_game() {
    let service = service();
    let (table, first) = begin(&service, "a1 b2").await;
    table.send(Command::PlayAgain).await.unwrap();
    assert_eq!(table.snapshot().game, None);
    let second = play(&table, "c3").await.unwrap();
    assert_eq!(stored_moves(&service, first).await, "a1b2");
    assert_eq!(offered(&service).await, [second]);
}

#[tokio::test]
async fn a_finished_game_stays_as_it_ended() {
    let service = service();
    let (table, first) = begin(&service, BLACK_WINS).await;
    let finished = stored(&service, first).await;
    for command in [Command::Undo, Command::Undo, Command::Redo, Command::Redo] {
        table.send(command).await.unwrap();
    }
    assert_eq!((table.snapshot().game, count(&service).await), (Some(first), 1));
    table.send(Command::Undo).await.unwrap();
    table.put_away().await;
    assert_eq!(stored(&service, first).await, finished);
    let second = play(&resume_latest(&service).await, "c3").await.unwrap();
    assert_eq!(stored(&service, first).await, finished);
    assert_eq!(stored_moves(&service, second).await, "a1b1a2b2c3");
}

#[tokio::test]
async fn a_table_at_which_no_person_has_moved_has_no_game() {
    let service = service();
    let mut table =
        service.open(settings("black=0 white=human clock=1m+2s"), TableOptions::local(None));
    while table.catch_up().moves.is_empty() {
        table.changed().await;
    }
    table.send(Command::Resign).await.unwrap();
    table.put_away().await;
    assert_eq!((count(&service).await, offered(&service).await), (0, vec![]));
}

#[tokio::test]
async fn a_table_takes_up_what_another_has_played_or_else_keeps_a_copy() {
    let service = service();
    let (first, id) = begin(&service, "a1").await;
    let second = resume_latest(&service).await;
    play(&second, "b2").await;
    assert!(first.refresh().await);
    assert_eq!(play(&first, "c3").await, Some(id));
    let copy = play(&second, "c1").await.unwrap();
    assert_eq!(stored_moves(&service, id).await, "a1b2c3");
    assert_eq!(stored_moves(&service, copy).await, "a1b2c1");
}

#[tokio::test]
async fn a_game_that_ends_while_the_library_is_locked_outlasts_playing_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("library");
    let service = Service::on(Library::open(&path).unwrap());
    let lock = rusqlite::Connection::open(&path).unwrap();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    let table = service.open(settings(FRIENDS), TableOptions::local(None));
    assert_eq!(play(&table, BLACK_WINS).await, None);
    assert_eq!(table.snapshot().unsaved, Some(Unsaved::Locked));
    table.send(Command::PlayAgain).await.unwrap();
    drop((lock, table));
    while count(&service).await == 0 {
        tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    }
    assert_eq!(stored_moves(&service, GameId(1)).await, "a1b1a2b2a3");
}
