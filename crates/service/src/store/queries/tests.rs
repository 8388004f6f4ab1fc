//! Tests of finding, counting, moving and deleting games, and that each person reaches only theirs.

use std::time::Duration;

use wuziqi_core::library::{
    BadFilter, Day, Filter, GameId, Origin, Owner, ResultFilter, SearchText,
};
use wuziqi_record::{Format, GameResult, NodeId, Record};
use wuziqi_rules::{Color, RuleSet};

use super::{DAYS_KEPT, Import, IncomingGame, OutgoingGame};
use crate::store::Store;
use crate::store::entry::Entry;
use crate::store::quota::Quota;
use crate::store::resume::ResumeState;

const HOST: Owner = Owner::Host;
const GAMES: [&str; 5] = [
    "(;GM[4]SZ[15]RU[Renju]PB[Anna Tamm]PW[王小明]EV[Tallinn Open]DT[2021-11-07]RE[B+R];B[hh])",
    "(;GM[4]SZ[15]RU[Renju]PB[王小明]PW[ÅSA]GN[Anna's 100% lesson]DT[2021]RE[B+R];B[hh])",
    "(;GM[4]SZ[15]RU[Standard]PB[Åsa]PW[Anna Tamm]DT[2022-01-02]RE[B+T];B[hh])",
    "(;GM[4]SZ[15]RU[Freestyle]DT[last spring]RE[0];B[hh])",
    "(;GM[4]SZ[15]RU[Freestyle];B[aa])",
];

fn games() -> Vec<Record> {
    GAMES.iter().map(|sgf| Record::from_sgf(sgf).unwrap()).collect()
}

/// How many were added, and how many were known.
fn import(store: &Store, owner: Owner, records: &[Record], file_name: &str) -> (usize, usize) {
    let mut import = Import::new(store);
    for record in records {
        import.add(IncomingGame::read(owner, record.clone(), file_name)).unwrap();
    }
    import.flush().unwrap();
    (import.counts.added, import.counts.known)
}

fn stocked() -> Store {
    let store = Store::in_memory().unwrap();
    import(&store, HOST, &games(), "club.sgf");
    store
}

fn ids(store: &Store, owner: Owner, filter: &Filter) -> Vec<i64> {
    let listing = store.list(owner, filter, 0, usize::MAX).unwrap();
    assert_eq!(listing.total, listing.games.len());
    listing.games.iter().map(|game| game.id.0).collect()
}

/// A filter written as `player=anna,result=won`.
fn filter(written: &str) -> Filter {
    let mut filter = Filter::default();
    for (name, value) in written.split(',').filter_map(|pair| pair.split_once('=')) {
        match name {
            "search" => filter.search = value.parse().ok(),
            "player" => filter.player = value.parse().ok(),
            "level" => filter.level = value.parse().ok(),
            "rule" => filter.rule = value.parse().ok(),
            "result" => filter.result = value.parse().ok(),
            "source" => filter.origin = value.parse().ok(),
            "since" => filter.since = value.parse().ok(),
            _ => filter.until = value.parse().ok(),
        }
    }
    filter
}

impl Store {
    /// Saves a game that a person played from the start against the computer, or against nobody.
    fn add_contest(&self, computer: Option<(Color, u8)>, winner: Option<Color>) -> GameId {
        let mut record = Record::new(RuleSet::default());
        let node = record.tree_mut().add(NodeId::ROOT, "h8".parse().unwrap());
        record.tree_mut().set_time(node, Duration::ZERO);
        record.info_mut().result = Some(GameResult::new(winner, None));
        if let Some((color, level)) = computer {
            record.info_mut().players[color].level = Some(level);
        }
        self.save_game(HOST, Origin::Played, None, &Entry::of(&record)).unwrap().id
    }
}

#[test]
fn each_filter_finds_its_games_the_latest_first() {
    let store = stocked();
    let cases: [(&str, &[i64]); 22] = [
        ("", &[5, 4, 3, 2, 1]),
        ("search=ANNA", &[3, 2, 1]),
        ("search=open ｔａｍｍ", &[1]),
        ("search=%", &[2]),
        ("search=_", &[]),
        ("search=club.sgf", &[5, 4, 3, 2, 1]),
        ("search=2021/11/7", &[1]),
        ("search=2021-11", &[1]),
        ("player=anna", &[]),
        ("player=ＡＮＮＡ TAMM", &[3, 1]),
        ("player=åsa", &[3, 2]),
        ("player=王小明,result=won", &[2]),
        ("player=anna tamm,result=lost", &[3]),
        ("result=won", &[]),
        ("result=draw", &[4]),
        ("result=unfinished", &[5]),
        ("rule=renju,result=black", &[2, 1]),
        ("source=played", &[]),
        ("since=2021-12", &[3, 2]),
        ("until=2021-11-06", &[2]),
        ("since=2021-11-07,until=2021-11", &[2, 1]),
        ("since=2022-01-03", &[]),
    ];
    for (written, expected) in cases {
        assert_eq!(ids(&store, HOST, &filter(written)), expected, "{written}");
    }
    let page = store.list(HOST, &Filter::default(), 2, 2).unwrap();
    assert_eq!((page.games[0].id.0, page.games[1].id.0, page.total), (3, 2, 5));
}

#[test]
fn a_date_starts_with_its_year_and_exists() {
    for same in ["2021/3/7", "2021.03.07", "2021年3月7日", " ２０２１－０３－０７"] {
        assert_eq!(same.parse::<Day>(), "2021-03-07".parse());
    }
    for bad in ["07/03/2021", "21-03-07", "2021-02-30", "2021-13", "soon", "", "20210307"] {
        assert_eq!(bad.parse::<Day>(), Err(BadFilter::Date), "{bad}");
    }
    assert_eq!("a ".repeat(101).parse::<SearchText>(), Err(BadFilter::TooLong));
    assert!(ResultFilter::ALL.iter().all(|verdict| verdict.name().parse() == Ok(*verdict)));
}

#[test]
fn a_game_is_imported_once_whatever_its_file_is_called() {
    let (store, stranger) = (stocked(), Owner::visitor("secret"));
    assert_eq!(import(&store, HOST, &games(), "copy.sgf"), (0, 5));
    assert_eq!(import(&store, stranger, &[games(), games()].concat(), ""), (5, 5));
    store.delete(HOST, &Filter::game(GameId(2))).unwrap();
    assert_eq!(import(&store, HOST, &games(), ""), (1, 4));
    assert_eq!(store.last_deletion(HOST), Ok(None), "the deleted game came back, not a copy");
}

#[test]
fn games_leave_as_they_came_across_batches() {
    let numbered = |number: usize| {
        let mut record = Record::new(RuleSet::default());
        record.info_mut().title = format!("game {number}");
        record
    };
    let (store, records) = (Store::in_memory().unwrap(), Vec::from_iter((0..1100).map(numbered)));
    assert_eq!(import(&store, HOST, &records, ""), (1100, 0));
    let mut batches = Vec::new();
    let exported = OutgoingGame::all(|after| {
        store.export(HOST, &Filter::default(), after).inspect(|batch| batches.push(batch.len()))
    });
    assert!(exported.map(|game| game.unwrap().record(Format::Psq).unwrap()).eq(records));
    assert_eq!(batches, [1000, 100, 0]);
}

#[test]
fn each_deletion_is_undone_by_itself_until_it_is_purged() {
    let store = stocked();
    let (first, count) = store.delete(HOST, &filter("rule=renju")).unwrap();
    let (second, _) = store.delete(HOST, &Filter::game(GameId(5))).unwrap();
    assert_eq!((count, store.last_deletion(HOST)), (2, Ok(Some(second))));
    assert_eq!(ids(&store, HOST, &Filter { is_deleted: true, ..Filter::default() }), [5, 2, 1]);
    assert_eq!(store.undo(HOST, first), Ok(2));
    assert_eq!(ids(&store, HOST, &Filter::default()), [4, 3, 2, 1]);

    let age = |days: i64| {
        let sql = "UPDATE games SET deleted_at = deleted_at - ? * 86400000";
        store.connection.execute(sql, [days]).unwrap();
        store.purge().unwrap();
        store
            .connection
            .query_row("SELECT count(*) FROM records", [], |row| row.get::<_, u32>(0))
            .unwrap()
    };
    assert_eq!([age(DAYS_KEPT - 1), age(2)], [5, 4]);
}

#[test]
fn an_export_in_sgf_comes_back_as_it_was_listed() {
    let (store, other) = (stocked(), Store::in_memory().unwrap());
    store.add_contest(Some((Color::White, 3)), Some(Color::Black));
    let unfinished = store.add_for_test(HOST, "h8i9").id;
    let resume =
        ResumeState { address: None, turn_time: Duration::from_millis(1500), is_offered: true };
    store.save_resume_state(HOST, unfinished, &resume).unwrap();
    let exported = store.export(HOST, &Filter::default(), GameId(0)).unwrap();
    let sgf = exported.iter().map(|game| game.record(Format::Sgf).unwrap().to_sgf());
    let records = Vec::from_iter(sgf.map(|sgf| Record::from_sgf(&sgf).unwrap()));
    assert_eq!(import(&store, HOST, &records, "all.sgf"), (0, 7));
    assert_eq!(import(&other, HOST, &records, "all.sgf"), (7, 0));
    let listed =
        |store: &Store| format!("{:?}", store.list(HOST, &Filter::default(), 0, 9).unwrap());
    assert_eq!((listed(&other), other.scores(HOST)), (listed(&store), store.scores(HOST)));
    assert_eq!(other.unfinished(HOST, 9).unwrap()[0].resume, resume);
}

#[test]
fn near_the_quota_only_the_oldest_deleted_games_go_and_what_fits_is_added() {
    let (store, visitor) = (Store::in_memory().unwrap(), Owner::visitor("secret"));
    let numbered = |number: usize| {
        let mut record = Record::new(RuleSet::default());
        record.info_mut().title = format!("game {number}");
        record
    };
    let records = Vec::from_iter((100..130).map(numbered));
    store.set_quota(Quota { each: 10 * records[0].to_sgf().len() as u64, in_all: u64::MAX });
    assert_eq!(import(&store, visitor, &records[..12], ""), (10, 0));
    for id in [4, 2, 9, 1] {
        store.delete(visitor, &Filter::game(GameId(id))).unwrap();
    }
    assert_eq!(import(&store, visitor, &records[20..22], ""), (2, 0));
    assert_eq!(ids(&store, visitor, &Filter { is_deleted: true, ..Filter::default() }), [9, 1]);
    assert_eq!(store.erased(visitor), Ok(2));
    let notes = "x".repeat(10 * records[0].to_sgf().len());
    let mut huge = numbered(0);
    huge.info_mut().event = notes;
    assert_eq!(import(&store, visitor, &[huge], ""), (0, 0));
    assert_eq!(store.erased(visitor), Ok(2), "nothing goes for what cannot fit");
}

#[test]
fn reviews_count_in_the_quota() {
    let (store, visitor) = (Store::in_memory().unwrap(), Owner::visitor("secret"));
    store.set_quota(Quota { each: 1000, in_all: u64::MAX });
    let game = store.add_for_test(visitor, "h8").id;
    let used = |notes: usize| {
        store.save_review(visitor, game, &"x".repeat(notes)).unwrap();
        store.visitors().unwrap()[0].bytes
    };
    let bare = used(0);
    assert_eq!([used(500), used(300), used(1000)], [bare + 500, bare + 300, bare + 300]);
}

#[test]
fn a_stranger_finds_and_changes_nothing() {
    let (store, stranger, all) = (stocked(), Owner::visitor("secret"), Filter::default());
    let (deletion, _) = store.delete(HOST, &Filter::game(GameId(1))).unwrap();
    store.add_contest(Some((Color::White, 3)), None);
    assert!(ids(&store, stranger, &all).is_empty());
    assert!(store.export(stranger, &all, GameId(0)).unwrap().is_empty());
    assert_eq!(store.scores(stranger), Ok(Vec::new()));
    assert_eq!(store.delete(stranger, &all).unwrap().1, 0);
    assert_eq!([store.restore(stranger, &all), store.undo(stranger, deletion)], [Ok(0), Ok(0)]);
    assert_eq!(store.count_deleted(stranger, deletion), Ok(0));
    assert_eq!(ids(&store, HOST, &all), [6, 5, 4, 3, 2]);
}

#[test]
fn the_score_counts_whole_games_against_the_computer() {
    let (store, [black, white]) = (Store::in_memory().unwrap(), Color::ALL);
    for (computer, winner) in [(white, Some(black)), (black, Some(white)), (black, Some(black))] {
        store.add_contest(Some((computer, 3)), winner);
    }
    let drawn = store.add_contest(Some((white, 10)), None);
    store.add_contest(None, Some(black));
    store.delete(HOST, &Filter::game(store.add_contest(Some((white, 3)), None))).unwrap();
    let mut record = store.game(HOST, drawn).unwrap().unwrap().record;
    record.info_mut().title = "somebody else's".into();
    import(&store, HOST, &[record.clone()], "");
    let mut from_a_position = Record::from_position(record.rules(), &record.main_line());
    *from_a_position.info_mut() = record.info().clone();
    store.save_game(HOST, Origin::Played, None, &Entry::of(&from_a_position)).unwrap();

    let scores = store.scores(HOST).unwrap();
    let scores = scores.iter().map(|score| (score.level, score.won, score.lost, score.drawn));
    assert_eq!(Vec::from_iter(scores), [(3, 2, 1, 0), (10, 0, 0, 1)]);
    assert_eq!(ids(&store, HOST, &filter("level=3,result=won")), [2, 1]);
    assert_eq!(ids(&store, HOST, &filter("result=lost")), [3]);
}

#[test]
fn a_run_is_broken_by_a_draw_a_loss_or_another_level() {
    let (store, [won, lost]) = (Store::in_memory().unwrap(), Color::ALL.map(Some));
    let suggested = |level, winner| {
        let game = store.add_contest(Some((Color::White, level)), winner);
        store.suggestion(HOST, game).unwrap().map(|next| (next.level.number(), next.run))
    };
    for (level, winner) in [(4, None), (4, lost), (3, won)] {
        assert_eq!([suggested(4, won), suggested(4, won), suggested(level, winner)], [None; 3]);
    }
    assert_eq!([(); 4].map(|()| suggested(4, won)), [None, None, Some((5, 3)), Some((5, 4))]);
    assert_eq!(store.suggestion(HOST, store.add_contest(None, won)), Ok(None));
    assert_eq!([(); 3].map(|()| suggested(10, won)), [None; 3]);
}

#[test]
fn a_player_is_found_by_a_name_in_their_own_script() {
    let store = Store::in_memory().unwrap();
    let game =
        Record::from_sgf("(;PB[Player One]BN[棋手甲]PW[Two]WN[棋手乙]RE[B+];B[hh])").unwrap();
    import(&store, HOST, &[game], "");
    for (written, is_found) in [
        ("player=棋手甲,result=won", true),
        ("player=棋手乙,result=lost", true),
        ("player=棋手乙,result=won", false),
        ("player=棋手", false),
        ("search=棋手", true),
    ] {
        assert_eq!(ids(&store, HOST, &filter(written)).len(), usize::from(is_found), "{written}");
    }
}

#[test]
fn a_tree_is_listed_by_its_name_and_size_and_a_study_has_a_date() {
    let store = Store::in_memory().unwrap();
    let tree = Record::from_sgf("(;B[hh](;W[aa])(;W[bb];B[cc]))").unwrap();
    import(&store, HOST, std::slice::from_ref(&tree), "openings.lib");
    store.save_game(HOST, Origin::Study, None, &Entry::of(&tree)).unwrap();
    let [study, library] =
        store.list(HOST, &Filter::default(), 0, 9).unwrap().games.try_into().unwrap();
    assert_eq!((library.is_tree(), library.size(), &*library.title), (true, 4, "openings.lib"));
    assert_eq!((&*library.date, study.date.parse::<jiff::civil::Date>().is_ok()), ("", true));
}
