use std::collections::{BTreeMap, BTreeSet};

use wuziqi_core::library::{Origin, SearchText};
use wuziqi_core::testing::random_tree;
use wuziqi_record::{Format, GameResult, NodeId, Record};
use wuziqi_rules::{Color, Move, Point, Position, Rule, RuleSet};

use super::*;
use crate::store::{Entry, Import, IncomingGame, LibraryFile, MergeScope, Quota};

const HOST: Owner = Owner::Host;
const VISITOR: Owner = Owner::Visitor(5);

fn game(position: &str) -> Game {
    Game::from_history(RuleSet::default(), &position.parse().unwrap()).unwrap()
}

fn add(store: &Store, owner: Owner, record: &Record) -> GameId {
    let counts = store.import([&IncomingGame::read(owner, record.clone(), "file")]).unwrap();
    assert_eq!(counts.added, 1);
    GameId(store.last_id().unwrap())
}

fn sgf(text: &str) -> Record {
    Record::from_sgf(&format!("(;GM[4]SZ[15]{text})")).unwrap()
}

fn count(store: &Store, table: &str) -> i64 {
    store
        .connection
        .query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0))
        .unwrap()
}

/// The images of a point of a square board, worked out apart from `Symmetry`.
fn images(side: u8, point: Point) -> [Point; 8] {
    let (x, y, last) = (point.column(), point.row(), side - 1);
    let (u, v) = (last - x, last - y);
    [(x, y), (u, y), (x, v), (u, v), (y, x), (v, x), (y, u), (v, u)]
        .map(|(x, y)| Point::new(x, y).unwrap())
}

fn stones(side: u8, moves: &[Point], way: usize) -> BTreeSet<(Point, usize)> {
    moves.iter().enumerate().map(|(ply, &point)| (images(side, point)[way], ply % 2)).collect()
}

#[test]
fn the_explorer_agrees_with_a_plain_count_over_all_eight_symmetries() {
    for (seed, side) in [(1, 7), (2, 8), (3, 15)] {
        let (mut random, store) = (fastrand::Rng::with_seed(seed), Store::in_memory().unwrap());
        let rules =
            RuleSet::new(side.to_string().parse().unwrap(), Rule::Freestyle, "5".parse().unwrap())
                .unwrap();
        let is_central = |at: &Point| {
            [at.column(), at.row()].iter().all(|it| (2 * it).abs_diff(side - 1) <= 3 - side % 2)
        };
        let position = |moves: &[Point]| {
            Position::new(vec![], Color::Black, moves.iter().map(|&it| it.into()).collect())
        };
        let mut games = Vec::new();
        // The numbers cross from one segment of the index into the next.
        store.connection.execute("INSERT INTO sqlite_sequence VALUES ('games', 900)", []).unwrap();
        for number in 0..300 {
            let mut moves: Vec<_> = rules.size().points().filter(is_central).collect();
            random.shuffle(&mut moves);
            moves.truncate(random.usize(..7));
            let (mut record, black) =
                (Record::from_position(rules, &position(&moves)), ["a", "b"][number % 2]);
            let result = random
                .choice([Some(Some(Color::Black)), Some(Some(Color::White)), Some(None), None])
                .unwrap();
            let info = record.info_mut();
            (info.result, info.title) =
                (result.map(|winner| GameResult::new(winner, None)), number.to_string());
            (info.players.black.name, info.players.white.name) = (black.into(), "a".into());
            add(&store, HOST, &record);
            games.push((moves, result, black));
        }
        for _ in 0..150 {
            let (source, way) = (&games[random.usize(..games.len())].0, random.usize(..8));
            let asked: Vec<_> = source[..random.usize(..=source.len())]
                .iter()
                .map(|&it| images(side, it)[way])
                .collect();
            let (board, ply, is_filtered) = (stones(side, &asked, 0), asked.len(), random.bool());
            let (mut total, mut rows) = (0, BTreeMap::<BTreeSet<Point>, [usize; 4]>::new());
            for (moves, result, _) in
                games.iter().filter(|it| it.0.len() >= ply && (!is_filtered || it.2 == "a"))
            {
                let ways: Vec<_> =
                    (0..8).filter(|&way| stones(side, &moves[..ply], way) == board).collect();
                total += usize::from(!ways.is_empty());
                let Some(&next) = moves.get(ply).filter(|_| !ways.is_empty()) else { continue };
                let row = rows
                    .entry(ways.iter().map(|&way| images(side, next)[way]).collect())
                    .or_default();
                let kinds =
                    [*result, Some(Some(Color::Black)), Some(Some(Color::White)), Some(None)];
                row.iter_mut()
                    .zip(kinds)
                    .for_each(|(count, kind)| *count += usize::from(kind == *result));
            }
            let (player, color) =
                is_filtered.then(|| (SearchText("a".into()), Color::Black)).unzip();
            let on_view = Game::from_position(rules, &position(&asked)).unwrap();
            let found = store
                .explore(HOST, &on_view, &Filter { player, color, ..Filter::default() })
                .unwrap();
            let found_rows = found.moves.iter().map(|row| {
                let it = row.results;
                (
                    row.images.iter().filter_map(|it| it.point()).collect(),
                    [it.games, it.black, it.white, it.draws],
                )
            });
            assert_eq!(
                (found.results.games, found_rows.collect()),
                (total, rows),
                "{side} {asked:?}"
            );
            for Reached { turned, ply, .. } in found.games {
                let points: Vec<_> =
                    turned.moves()[..ply].iter().filter_map(|it| it.point()).collect();
                assert_eq!(stones(side, &points, 0), board);
            }
        }
    }
}

#[test]
fn the_index_follows_every_change_and_counts_only_a_persons_games() {
    let store = Store::in_memory().unwrap();
    let counts = |owner, position| {
        let found = store.explore(owner, &game(position), &Filter::default()).unwrap();
        (found.results.games, found.books.len())
    };
    let save =
        |origin, seen, text| store.save_game(HOST, origin, seen, &Entry::of(&sgf(text))).unwrap();
    let played = save(Origin::Played, None, ";B[hh];W[hg];B[ig]");
    let study = save(Origin::Study, None, ";B[hh];W[gh];B[gg]");
    add(&store, HOST, &sgf(";B[hh](;W[hi];B[aa])(;W[ig];B[bb])"));
    assert_eq!(
        [counts(HOST, "h8h9"), counts(HOST, "h8g7"), counts(VISITOR, "h8h9")],
        [(1, 2), (0, 1), (0, 0)]
    );
    save(Origin::Played, Some(played), ";B[hh];W[ig]");
    save(Origin::Study, Some(study), ";B[hh];W[gg]C[Indirect]");
    assert_eq!([counts(HOST, "h8h9"), counts(HOST, "h8g7")], [(0, 1), (1, 2)]);
    store.delete(HOST, &Filter::default()).unwrap();
    assert_eq!(counts(HOST, ""), (0, 0));
    store.connection.execute("UPDATE games SET deleted_at = 0", []).unwrap();
    store.purge().unwrap();
    assert_eq!(count(&store, "positions"), 0);
}

#[test]
fn an_older_library_is_indexed_in_batches_and_its_large_trees_are_cut_without_a_change() {
    let (store, tree) = (Store::in_memory().unwrap(), random_tree(20_000, 1));
    let book = store.save_game(HOST, Origin::Imported, None, &Entry::of(&tree)).unwrap();
    let edited = store.save_game(HOST, Origin::Played, None, &Entry::of(&sgf(";B[hh]"))).unwrap();
    (0..600).for_each(|number| _ = add(&store, HOST, &sgf(&format!("GN[{number}];B[hh]"))));
    let as_before = "DELETE FROM positions; DELETE FROM large_books; INSERT INTO unindexed SELECT id FROM games";
    store.connection.execute_batch(as_before).unwrap();
    let mut batch = store.unindexed().unwrap();
    batch.iter_mut().for_each(Unindexed::prepare);
    store.save_game(HOST, Origin::Played, Some(edited), &Entry::of(&sgf(";B[aa]"))).unwrap();
    store.index(&batch).unwrap();
    assert_eq!(store.explore(HOST, &game("h8"), &Filter::default()).unwrap().unindexed, 352);
    store.index_all(drop).unwrap();
    let found = store.explore(HOST, &game("h8"), &Filter::default()).unwrap();
    assert_eq!((found.results.games, found.books.len(), found.unindexed), (600, 0, 0));
    assert_eq!(store.explore(HOST, &game(""), &Filter::default()).unwrap().books.len(), 1);
    let stored = store.game(HOST, book.id).unwrap().unwrap();
    assert!(count(&store, "parts") > 20 && stored.record == tree && stored.version == book);
}

#[test]
fn a_large_book_is_known_again_exported_backed_up_and_looked_up_as_the_whole_tree() {
    let (store, tree, folder) =
        (Store::in_memory().unwrap(), random_tree(20_000, 2), tempfile::tempdir().unwrap());
    let id = add(&store, HOST, &tree);
    assert_eq!(store.import([&IncomingGame::read(HOST, tree.clone(), "")]).unwrap().known, 1);
    assert_eq!(store.listed(id).unwrap().tree_moves, 20_000);
    assert!(
        store.export(HOST, &Filter::default(), GameId(0)).unwrap()[0]
            .record(Format::Moves)
            .unwrap()
            == tree
    );
    for node in tree.tree().nodes().step_by(500).filter(|&it| tree.tree().children(it).count() > 0)
    {
        let Ok(at) = Game::from_history(tree.rules(), &tree.position(node)) else { continue };
        let whole = BookPage::find(&mut tree.clone(), &at, |_| Ok::<_, ()>(None)).unwrap();
        assert_eq!(
            store.explore(HOST, &at, &Filter::default()).unwrap().books.pop().map(|it| it.page),
            whole
        );
    }
    let merged = |name: &str| {
        let (path, other) = (folder.path().join(name), Store::in_memory().unwrap());
        store.back_up_person(HOST, &path, HOST).unwrap();
        let file = LibraryFile::open(&path).unwrap();
        Import::new(&other).merge(&file, MergeScope::Everything, |_, _| ()).unwrap();
        (other.game(HOST, id).unwrap().unwrap().record, file.is_damaged())
    };
    assert!(merged("whole") == (tree, false));
    store.connection.execute("UPDATE parts SET sgf = 'lost' WHERE rowid = 1", []).unwrap();
    let (rescued, is_damaged) = merged("damaged");
    assert!(is_damaged && (19_000..20_000).contains(&rescued.tree().nodes().count()));
}

#[test]
fn parts_count_towards_a_quota_and_go_with_the_last_version_that_has_them() {
    let (store, mut tree) = (Store::in_memory().unwrap(), random_tree(20_000, 3));
    let id = add(&store, VISITOR, &tree);
    let (parts, branch) =
        (count(&store, "parts"), tree.tree().children(NodeId::ROOT).nth(1).unwrap());
    tree.tree_mut().remove(branch);
    tree.tree_mut().add(NodeId::ROOT, Move::Pass);
    let entry = Entry::in_parts(&tree, Origin::Imported, Some(id));
    store.save_edit(VISITOR, store.version(VISITOR, id).unwrap(), &entry, true).unwrap();
    assert!(!store.sweep_parts_of(VISITOR).unwrap());
    store
        .connection
        .execute_batch("UPDATE versions SET replaced_at = 0; UPDATE large_books SET swept_at = 0")
        .unwrap();
    store.purge().unwrap();
    assert!(
        count(&store, "parts") < parts && store.game(VISITOR, id).unwrap().unwrap().record == tree
    );
    store.set_quota(Quota { each: 250_000, in_all: u64::MAX });
    assert_eq!(
        store.import([&IncomingGame::read(VISITOR, random_tree(20_000, 4), "")]).unwrap().unfit,
        1
    );
}
