//! Tests of saving through faults of the file.

use std::fs;
use std::path::Path;

use wuziqi_core::library::{Filter, Owner, Unsaved};
use wuziqi_core::testing::{place, settings};

use super::Library;
use crate::Service;
use crate::play::{TableHandle, TableOptions};
use crate::store::Store;

async fn begin(library: &Library, point: &str) -> TableHandle {
    let service = Service::on(library.clone());
    let table = service.open(settings("white=human"), TableOptions::local(None));
    table.send(place(point)).await.unwrap();
    table
}

fn stored(path: &Path) -> Vec<String> {
    let games = Store::open(path).unwrap().list(Owner::Host, &Filter::default(), 0, 9).unwrap();
    games.games.iter().rev().map(|game| game.position.to_string()).collect()
}

#[tokio::test]
async fn a_library_that_could_not_be_opened_is_saved_to_once_it_can() {
    let folder = tempfile::tempdir().unwrap();
    let (obstacle, path) = (folder.path().join("home"), folder.path().join("home/library"));
    fs::write(&obstacle, "").unwrap();
    let library = Library::open(&path).unwrap();
    let mut table = begin(&library, "h8").await;
    assert_eq!(table.catch_up().unsaved, Some(Unsaved::ReadOnly));
    assert!(library.write(Store::touch).await.is_err());
    fs::remove_file(obstacle).unwrap();
    while table.changed().await.unwrap().unsaved.is_some() {}
    assert_eq!(stored(&path), ["h8"]);
}

#[tokio::test]
async fn what_a_lock_keeps_out_until_the_end_is_taken_in_at_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("library");
    let library = Library::open(&path).unwrap();
    let lock = rusqlite::Connection::open(&path).unwrap();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    begin(&library, "h8").await.put_away().await;
    let leftovers = library.save_leftovers().unwrap();
    assert_eq!(leftovers.games, 1);

    let elsewhere = tempfile::tempdir().unwrap();
    let (file, path) = (leftovers.file.unwrap(), elsewhere.path().join("library"));
    fs::rename(&file, elsewhere.path().join(file.file_name().unwrap())).unwrap();
    drop(Library::open(&path).unwrap());
    assert_eq!((stored(&path), fs::read_dir(&elsewhere).unwrap().count()), (vec!["h8".into()], 1));
}

#[tokio::test]
async fn a_damaged_file_is_set_aside_untouched_and_new_games_are_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("library");
    Store::open(&path).unwrap().add_for_test(Owner::Host, "a1");
    let mut bytes = fs::read(&path).unwrap();
    let last_page = bytes.len() - 4096;
    bytes[last_page..].fill(0);
    fs::write(&path, &bytes).unwrap();

    let library = Library::open(&path).unwrap();
    assert_eq!(begin(&library, "h8").await.snapshot().unsaved, None);
    assert_eq!(stored(&path), ["a1", "h8"]);
    assert!(fs::read(library.rescue().unwrap().damaged).unwrap() == bytes);
}

#[cfg(unix)]
#[tokio::test]
async fn a_file_that_is_removed_while_in_use_is_made_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("home/library");
    let library = Library::open(&path).unwrap();
    let table = begin(&library, "h8").await;
    fs::remove_dir_all(folder.path().join("home")).unwrap();
    table.send(place("i9")).await.unwrap();
    assert_eq!(stored(&path), ["h8i9"]);
}

#[tokio::test]
async fn one_persons_slow_read_holds_up_nobody_else() {
    let folder = tempfile::tempdir().unwrap();
    let library = Library::open(&folder.path().join("library")).unwrap();
    let (release, held) = std::sync::mpsc::channel::<()>();
    let slow = library.read(Owner::Visitor(1), move |_| Ok(held.recv()));
    let quick = async {
        let answer = library.read(Owner::Visitor(2), |store| store.scores(Owner::Visitor(2))).await;
        release.send(()).unwrap();
        answer
    };
    assert_eq!(tokio::join!(slow, quick), (Ok(Ok(())), Ok(Vec::new())));
}
