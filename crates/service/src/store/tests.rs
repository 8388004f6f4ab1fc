//! Tests of the file: what it keeps, whom it shows it to, and when it is left alone.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

use rusqlite::Connection;
use tempfile::TempDir;
use wuziqi_core::library::{Origin, Owner, Unsaved};
use wuziqi_record::Record;
use wuziqi_rules::RuleSet;

use super::file::beside;
use super::{Entry, FILE_NAME, ResumeState, Store, Version};

pub fn record(moves: &str) -> Record {
    Record::from_position(RuleSet::default(), &moves.parse().unwrap())
}

impl Store {
    pub fn add_for_test(&self, owner: Owner, moves: &str) -> Version {
        self.save_game(owner, Origin::Played, None, &Entry::of(&record(moves))).unwrap()
    }

    fn moves_of(&self, game: Version) -> String {
        self.game(Owner::Host, game.id).unwrap().unwrap().record.main_line().to_string()
    }
}

fn new_file() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("not yet made?").join(FILE_NAME);
    (folder, path)
}

#[track_caller]
fn assert_refused_untouched(path: &Path, kind: Unsaved) {
    let before = fs::read(path).unwrap();
    assert_eq!(Store::open(path).err().map(|error| error.kind), Some(kind));
    assert_eq!(Store::copy_of(path).err().map(|error| error.kind), Some(kind));
    assert!(fs::read(path).unwrap() == before, "the file has changed");
}

#[test]
fn a_game_outlives_its_connection_and_can_be_copied_into_memory() {
    let (_folder, path) = new_file();
    let game = Store::open(&path).unwrap().add_for_test(Owner::Host, "h8i9");
    assert_eq!(Store::open(&path).unwrap().moves_of(game), "h8i9");
    let copy = Store::copy_of(&path).unwrap();
    assert_eq!(copy.moves_of(game), "h8i9");
    assert!(copy.touch().is_err(), "what is written to a copy would be lost");
}

#[test]
fn a_copy_with_a_journal_and_no_index_has_its_games() {
    let ((_folder, path), elsewhere) = (new_file(), tempfile::tempdir().unwrap());
    let (store, copy) = (Store::open(&path).unwrap(), elsewhere.path().join(FILE_NAME));
    let game = store.add_for_test(Owner::Host, "h8i9");
    for suffix in ["", "-wal"] {
        fs::copy(beside(&path, suffix), beside(&copy, suffix)).unwrap();
    }
    assert_eq!(Store::copy_of(&copy).unwrap().moves_of(game), "h8i9");
    assert_eq!(fs::read_dir(&elsewhere).unwrap().count(), 2);
}

#[test]
fn earlier_versions_are_kept_for_thirty_days_and_typing_makes_none() {
    let store = Store::in_memory().unwrap();
    let mut seen = None;
    for (moves, keeps_old) in [("h8i9j10", true), ("h8", true), ("h8a1", true), ("h8a1a2", false)] {
        let saved = store.save_edit(Owner::Host, seen, &Entry::of(&record(moves)), keeps_old);
        seen = Some(saved.unwrap().0);
    }
    let id = seen.unwrap().id;
    let earlier = |days: i64| {
        let sql = "UPDATE versions SET replaced_at = replaced_at - ? * 86400000";
        store.connection.execute(sql, [days]).unwrap();
        store.purge().unwrap();
        let versions = store.versions(Owner::Host, id).unwrap().into_iter();
        let read = |revision| store.earlier(Owner::Host, id, revision).unwrap().unwrap().1;
        Vec::from_iter(versions.map(|it| (it.moves, read(it.revision))))
    };
    assert_eq!(earlier(29), [(1, record("h8")), (3, record("h8i9j10"))]);
    assert_eq!((earlier(2), store.moves_of(seen.unwrap())), (vec![], "h8a1a2".into()));
}

#[test]
fn two_writers_of_one_game_both_keep_their_moves() {
    let store = Store::in_memory().unwrap();
    let first = store.add_for_test(Owner::Host, "h8");
    let [one, other] = ["h8i9", "h8a1"].map(|moves| {
        let entry = Entry::of(&record(moves));
        store.save_game(Owner::Host, Origin::Played, Some(first), &entry).unwrap()
    });
    assert_eq!(one.id, first.id);
    assert_eq!([store.moves_of(one), store.moves_of(other)], ["h8i9", "h8a1"]);
}

#[test]
fn nobody_reaches_anothers_game() {
    let store = Store::in_memory().unwrap();
    let (game, stranger) = (store.add_for_test(Owner::Host, "h8"), Owner::visitor("secret"));
    let resume =
        ResumeState { address: Some("here".into()), turn_time: Duration::ZERO, is_offered: true };
    store.save_resume_state(Owner::Host, game.id, &resume).unwrap();

    assert!(store.game(stranger, game.id).unwrap().is_none());
    assert!(store.unfinished(stranger, 9).unwrap().is_empty());
    assert!(store.last_played_at(stranger, "here").unwrap().is_none());
    store.save_game(stranger, Origin::Played, Some(game), &Entry::of(&record("a1"))).unwrap();
    store.save_edit(stranger, Some(game), &Entry::of(&record("a1")), true).unwrap();
    assert!(store.earlier(stranger, game.id, 9).unwrap().is_none());
    store.set_aside(stranger, game.id).unwrap();
    assert_eq!(store.moves_of(game), "h8");
    assert_eq!(store.unfinished(Owner::Host, 9).unwrap()[0].resume, resume);
}

#[test]
fn every_row_has_an_owner_or_goes_with_one_that_has() {
    let store = Store::in_memory().unwrap();
    let sql = "SELECT group_concat(name) FROM sqlite_schema AS t
               WHERE type = 'table' AND name NOT LIKE 'sqlite%'
               AND 'owner' NOT IN (SELECT name FROM pragma_table_info(t.name))
               AND 'CASCADE' NOT IN (SELECT on_delete FROM pragma_foreign_key_list(t.name))";
    // The index is derived, and the explorer's tests see its rows go with their games.
    let derived = "positions,stale_segments";
    // These are the club's own. A game's two players are in `first` and `second`.
    let common = "invitations,club_switches,club_games";
    let ownerless = store.connection.query_row(sql, [], |row| row.get(0));
    assert_eq!(ownerless, Ok(format!("{derived},{common}")));
}

#[test]
fn many_programs_can_create_and_fill_one_file_at_once() {
    let (_folder, path) = new_file();
    let fill = || {
        let store = Store::open(&path).unwrap();
        [(); 5].map(|()| store.add_for_test(Owner::Host, "h8").id.0)
    };
    let mut ids = thread::scope(|scope| {
        [(); 4].map(|()| scope.spawn(fill)).map(|writer| writer.join().unwrap()).concat()
    });
    ids.sort_unstable();
    assert_eq!(ids, Vec::from_iter(1..=20));
}

#[test]
fn a_newer_file_is_left_alone_even_by_a_program_that_had_it_open() {
    let (_folder, path) = new_file();
    let store = Store::open(&path).unwrap();
    Connection::open(&path).unwrap().pragma_update(None, "user_version", 1000).unwrap();
    let saved = store.save_game(Owner::Host, Origin::Played, None, &Entry::of(&record("h8")));
    assert_eq!(saved.unwrap_err().kind, Unsaved::Newer);
    drop(store);
    assert_refused_untouched(&path, Unsaved::Newer);
}

#[test]
fn a_damaged_or_foreign_file_is_left_alone() {
    let (_folder, path) = new_file();
    Store::open(&path).unwrap().add_for_test(Owner::Host, "h8");
    let whole = fs::read(&path).unwrap();
    let mut scribbled = whole.clone();
    scribbled[4096..8192].fill(0xa5);
    for bytes in [&scribbled[..], &whole[..whole.len() / 2], &b"my shopping list\n".repeat(50)] {
        fs::write(&path, bytes).unwrap();
        assert_refused_untouched(&path, Unsaved::Damaged);
    }
    fs::remove_file(&path).unwrap();
    Connection::open(&path).unwrap().execute_batch("CREATE TABLE recipes (name)").unwrap();
    assert_refused_untouched(&path, Unsaved::Damaged);
}

#[test]
fn a_full_disk_loses_nothing_that_was_there() {
    let store = Store::in_memory().unwrap();
    let game = store.add_for_test(Owner::Host, "h8");
    let mut long = record("h8i9");
    long.info_mut().title = "long ".repeat(5000);
    let save = || store.save_game(Owner::Host, Origin::Played, Some(game), &Entry::of(&long));
    store.fill_disk(true);
    assert_eq!(save().unwrap_err().kind, Unsaved::DiskFull);
    assert_eq!(store.moves_of(game), "h8");
    store.fill_disk(false);
    assert_eq!(save().unwrap().id, game.id);
}
