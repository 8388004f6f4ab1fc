//! Tests of backups, merging and rescue.

use std::fs;
use std::path::Path;

use wuziqi_core::library::{Filter, GameId, Owner};

use super::{LibraryFile, MergeScope};
use crate::store::Store;
use crate::store::entry::Entry;
use crate::store::fixtures::{VERSION_1, VERSION_4};
use crate::store::queries::Import;
use crate::store::tests::record;

/// How many games were added, known and lost.
fn merge(store: &Store, file: &Path, scope: MergeScope) -> (usize, usize, usize) {
    let mut import = Import::new(store);
    let lost = import.merge(&LibraryFile::open(file).unwrap(), scope, |_, _| ()).unwrap();
    (import.counts.added, import.counts.known, lost)
}

/// Every row that a person would miss.
fn contents(store: &Store) -> Vec<String> {
    let rows = |table: &str| {
        let mut query = store.connection.prepare(&format!("SELECT * FROM {table}")).unwrap();
        let rows = query.query_map([], |row| Ok(format!("{row:?}"))).unwrap();
        rows.map(Result::unwrap).collect::<Vec<_>>()
    };
    let reviews = "(SELECT game, owner, notes FROM reviews)";
    let mut all =
        super::PERSONAL.map(|it| rows(if it == "reviews" { reviews } else { it })).concat();
    all.extend(rows("(SELECT id, owner, guest, sgf FROM rooms)"));
    all.sort();
    all
}

#[test]
fn a_backup_restores_everything_and_twice_adds_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let [library, backup] = ["library", "backup"].map(|name| folder.path().join(name));
    fs::write(&library, VERSION_4).unwrap();
    let store = Store::open(&library).unwrap();
    let study = store.save_edit(Owner::Host, None, &Entry::of(&record("a1a2")), true).unwrap().0;
    store.save_edit(Owner::Host, Some(study), &Entry::of(&record("a1")), true).unwrap();
    store.add_for_test(Owner::Host, "a1");
    store.delete(Owner::Host, &Filter::game(GameId(1))).unwrap();
    Store::back_up(&library, &backup).unwrap();

    let restored = Store::in_memory().unwrap();
    let (added, ..) = merge(&restored, &backup, MergeScope::Everything);
    assert_eq!(merge(&restored, &backup, MergeScope::Everything), (0, added, 0));
    assert_eq!(contents(&restored), contents(&store));
    assert_eq!(merge(&store, &backup, MergeScope::Everything), (0, added, 0));
}

#[test]
fn a_library_of_any_format_is_merged_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old");
    for file in [VERSION_1, VERSION_4] {
        fs::write(&path, file).unwrap();
        let store = Store::in_memory().unwrap();
        store.add_for_test(Owner::Host, "a1");
        let (added, known, lost) = merge(&store, &path, MergeScope::Everything);
        assert!(added >= 4 && (known, lost) == (0, 0));
        assert_eq!(store.unfinished(Owner::Host, 9).unwrap().len(), 2);
        assert!(fs::read(&path).unwrap() == file && fs::read_dir(&folder).unwrap().count() == 1);
    }
}

#[test]
fn a_visitor_takes_from_a_file_only_what_was_its_owners() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old");
    fs::write(&path, VERSION_4).unwrap();
    let (store, visitor) = (Store::in_memory().unwrap(), Owner::visitor("new"));
    let (added, ..) = merge(&store, &path, MergeScope::OwnFor(visitor));
    let listed = Vec::from_iter(store.visitors().unwrap().iter().map(|it| (it.visitor, it.games)));
    assert_eq!(listed, [(visitor, added as u32)]);
    store.remove_visitor(visitor).unwrap();
    assert_eq!(contents(&store), [""; 0]);
}

#[test]
fn whichever_page_is_zeroed_few_games_are_lost_and_all_are_counted() {
    const GAMES: usize = 150;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("library");
    let store = Store::open(&path).unwrap();
    let points = Vec::from_iter(record("").rules().size().points());
    for point in &points[..GAMES] {
        store.add_for_test(Owner::Host, &point.to_string());
    }
    let sql = "SELECT pageno FROM dbstat WHERE name != 'sqlite_schema'
               AND NOT (name = 'records' AND pagetype = 'internal')";
    let pages = |row: &rusqlite::Row| row.get::<_, u32>(0);
    let pages: Vec<_> =
        store.connection.prepare(sql).unwrap().query_map([], pages).unwrap().collect();
    drop(store);
    let (whole, mut most_lost) = (fs::read(&path).unwrap(), 0);
    for page in pages.into_iter().map(|page| page.unwrap() as usize) {
        let mut bytes = whole.clone();
        bytes[(page - 1) * 4096..][..4096].fill(0);
        fs::write(&path, &bytes).unwrap();
        let (_, rescue) = Store::rescue_into(&path, Path::new("")).unwrap();
        assert_eq!(rescue.rescued + rescue.lost, GAMES, "page {page}");
        most_lost = most_lost.max(rescue.lost);
    }
    assert!((1..=80).contains(&most_lost), "{most_lost}");
}
