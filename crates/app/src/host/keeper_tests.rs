//! What the library holds after what happens at a table.

use wuziqi_record::Record;

use super::{Booking, Host, Library, TableHandle};
use crate::api::tests::{place, settings};
use crate::api::{Command, GameId, Unsaved};
use crate::store::{Owner, Store};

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
    let game = host.library().read(move |store| store.game(Owner::Host, id)).await;
    game.unwrap().map(|game| game.record)
}

async fn stored_moves(host: &Host, id: GameId) -> String {
    stored(host, id).await.unwrap().main_line().to_string()
}

async fn offered(host: &Host) -> Vec<GameId> {
    host.unfinished(Owner::Host, 9).await.unwrap().iter().map(|game| game.id()).collect()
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
    for command in [Command::Undo, Command::Undo, Command::Redo, Command::Redo, Command::Undo] {
        table.send(command).await.unwrap();
        assert_eq!(table.snapshot().game, Some(first));
    }
    let second = play(&table, "c3").await.unwrap();
    assert_eq!(stored(&host, first).await, finished);
    assert_eq!(stored_moves(&host, second).await, "a1b1a2b2c3");
}

#[tokio::test]
async fn a_game_that_nobody_joined_is_saved_but_does_not_stay() {
    let host = host();
    let mut table = host.open(settings("black=0 white=human"), Booking::local(None));
    let id = table.changed().await.unwrap().game.unwrap();
    assert!(stored(&host, id).await.is_some());
    assert_eq!(offered(&host).await, []);
    table.put_away().await;
    assert_eq!(stored(&host, id).await, None);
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
async fn play_goes_on_through_a_full_disk_and_is_saved_after_it() {
    let host = host();
    let fill_disk = |is_full| {
        host.library().write(move |store| {
            store.fill_disk(is_full);
            Ok(())
        })
    };
    fill_disk(true).await.unwrap();
    let table = loop {
        let table = host.open(settings(FRIENDS), Booking::local(None));
        if play(&table, "a1").await.is_none() {
            break table;
        }
    };
    assert_eq!(table.snapshot().unsaved, Some(Unsaved::DiskFull));
    fill_disk(false).await.unwrap();
    let id = play(&table, "b2").await.unwrap();
    assert_eq!(table.snapshot().unsaved, None);
    assert_eq!(stored_moves(&host, id).await, "a1b2");
}
