//! Holds the readers to other people's files, in the folder that `WUZIQI_SHARED` names.

use std::path::{Path, PathBuf};
use std::{env, fs};

use wuziqi_record::{Entry, Format, Loss, NodeId, Notice, ReadOptions, Record};
use wuziqi_rules::{Color, Game, Move, OpeningRule, Outcome, Rule, Side};

use crate::{entry, entry_with, read_with, write};

fn data(path: &str) -> PathBuf {
    let shared = env::var_os("WUZIQI_SHARED").expect("WUZIQI_SHARED is set");
    Path::new(&shared).join("reference/data").join(path)
}

fn open(path: &Path) -> Vec<Entry> {
    let options = ReadOptions::default().name(&path.to_string_lossy());
    let games = read_with(fs::read(path).unwrap(), &options).into_iter();
    games.map(|game| game.unwrap_or_else(|error| panic!("{path:?}: {error}"))).collect()
}

/// Each row of a folder's index, with the game of its file.
fn indexed(folder: &str) -> Vec<(Vec<String>, Entry)> {
    let index = fs::read_to_string(data(folder).join("INDEX.tsv")).unwrap();
    let rows = index.lines().skip(1).map(|row| {
        let row: Vec<_> = row.split('\t').map(str::to_owned).collect();
        let [entry] = open(&data(folder).join(&row[0])).try_into().unwrap();
        (row, entry)
    });
    rows.collect()
}

fn count(record: &Record, test: impl Fn(NodeId) -> bool) -> usize {
    record.tree().nodes().filter(|&node| test(node)).count()
}

#[test]
#[ignore = "needs WUZIQI_SHARED"]
fn piskvork_games_agree_with_their_index() {
    let games = indexed("psq");
    assert_eq!(games.len(), 51);
    for (row, Entry { record, .. }) in games {
        let [file, rule, moves, five, winner, _] = &row[..] else { panic!("{row:?}") };
        // Nothing in this game or its path hints at the rule.
        if !file.contains("Experimental") {
            assert_eq!(record.rules().rule().name(), rule, "{file}");
        }
        let game = Game::from_position(record.rules(), &record.main_line()).unwrap();
        assert_eq!(game.moves().len().to_string(), *moves, "{file}");
        let name = |color: Option<Color>, none: &str| color.map_or(none.into(), |c| c.to_string());
        assert_eq!(name(game.outcome().and_then(Outcome::winner), "none"), *five, "{file}");
        if winner != "-" {
            assert_eq!(name(record.info().result.unwrap().winner, "draw"), *winner, "{file}");
            let nameless = entry(fs::read(data("psq").join(file)).unwrap()).record;
            assert_eq!(nameless.info().result, record.info().result, "{file}");
        }
        assert_ne!(record.info().players.white.name, "", "{file}");
    }
}

#[test]
#[ignore = "needs WUZIQI_SHARED"]
fn libraries_agree_with_their_index() {
    let libraries = indexed("lib");
    assert_eq!(libraries.len(), 14);
    for (row, Entry { record, notices, .. }) in libraries {
        let tree = record.tree();
        let found = [
            count(&record, |node| node != NodeId::ROOT),
            count(&record, |node| !tree.comment(node).is_empty()),
            tree.nodes().map(|node| tree.labels(node).count()).sum(),
            count(&record, |node| tree.played(node) == Some(Move::Pass)),
        ];
        let number = |column: usize| row[column].parse::<usize>().unwrap();
        assert_eq!(found, [number(3), number(5), number(6), number(7)], "{}", row[0]);
        assert_eq!(record.main_line(), row[8].parse().unwrap(), "{}", row[0]);
        assert!(!notices.iter().any(|notice| matches!(notice, Notice::BadVariations(..))));
        let (file, losses) = write(Format::Lib, &[&record]);
        let read = entry_with(file, &ReadOptions::default()).record;
        assert!(losses.iter().all(|&loss| loss == Loss::Character('\u{fffd}')), "{}", row[0]);
        assert!(read.to_sgf() == record.to_sgf().replace('\u{fffd}', "?"), "{}", row[0]);
    }
}

#[test]
#[ignore = "needs WUZIQI_SHARED"]
fn sgf_files_have_their_moves_and_chinese_text() {
    let cases = [
        ("gowrite.sgf", 3, "直"),
        ("kyugetsu_wrong_charset.sgf", 3, "天元"),
        ("one_line.sgf", 16, ";W[ih])"),
        ("opening_tree_gbk.sgf", 31_960, "连珠开局分析"),
        ("two_games.sgf", 31, "浙江五子教室"),
        ("zjrenju.sgf", 11, "转载请保留本版权声明"),
    ];
    for (file, moves, text) in cases {
        let records: Vec<_> = open(&data("sgf").join(file)).into_iter().map(|e| e.record).collect();
        let found = records.iter().map(|record| count(record, |node| node != NodeId::ROOT));
        assert_eq!(found.sum::<usize>(), moves, "{file}");
        assert!(records.iter().any(|record| record.to_sgf().contains(text)), "{file}");
        for record in records {
            assert_eq!(entry(record.to_sgf()).record, record, "{file}");
        }
    }
}

#[test]
#[ignore = "needs WUZIQI_SHARED"]
fn every_line_of_every_opening_list_is_a_legal_opening() {
    for file in fs::read_dir(data("openings")).unwrap().map(|file| file.unwrap().path()) {
        let (text, games) = (fs::read_to_string(&file).unwrap(), open(&file));
        let lines: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).collect();
        assert_eq!(games.len(), lines.len(), "{file:?}");
        for (Entry { record, .. }, line) in games.into_iter().zip(lines) {
            let stones =
                line.matches(char::is_alphabetic).count() + line.matches(',').count().div_ceil(2);
            assert_eq!(record.game().moves().len(), stones, "{file:?}: {line}");
        }
    }
}

#[test]
#[ignore = "needs WUZIQI_SHARED"]
fn pos_files_have_their_points() {
    let line = |file| open(&data("pos").join(file))[0].record.main_line().to_string();
    assert_eq!(line("4th_is_a_pass.pos"), "h8i8g8passj8");
    assert!(line("example.pos").starts_with("a15b15") && line("example.pos").ends_with("n1o1"));
    assert!(line("pos_two_top_rows.pos").ends_with("n14o14"));
}

#[test]
#[ignore = "needs WUZIQI_SHARED"]
fn playok_results_go_to_the_colour_that_made_five() {
    let games = open(&data("playok/games_2021.txt"));
    assert_eq!(games.len(), 266);
    let mut fives = 0;
    for Entry { record, .. } in &games {
        assert_eq!(record.rules().rule(), Rule::Standard);
        if let Some(outcome) = record.game().outcome() {
            assert_eq!(outcome.winner(), record.info().result.unwrap().winner);
            fives += 1;
        }
    }
    assert!(fives > 100, "{fives}");
}

#[test]
#[ignore = "needs WUZIQI_SHARED"]
fn playok_games_replay_through_swap2() {
    let path = data("playok/games_2021.txt");
    let text = fs::read_to_string(&path).unwrap();
    let openers =
        text.lines().filter_map(|line| line.strip_prefix("[Black \"")?.strip_suffix("\"]"));
    let (mut opened, mut stopped) = (0, Vec::new());
    for ((Entry { record, .. }, opener), number) in open(&path).iter().zip(openers).zip(1..) {
        let contest = record.contest().unwrap_or_else(|why| panic!("game {number}: {why}"));
        assert_eq!(contest.rule(), OpeningRule::Swap2, "game {number}");
        assert_eq!(record.info().players[contest.color_of(Side::Opener)].name, opener);
        opened += usize::from(contest.step().is_none());
        let played = contest.game().moves().len();
        if let Some(&next) = record.main_line().moves().get(played) {
            let why = contest.check(next.into()).unwrap_err();
            stopped.push(format!("game {number}, move {} ({next}): {why}", played + 1));
        }
    }
    println!("{opened} games get through the opening. These stop later: {stopped:#?}");
    // Game 76 ends after its three stones, before a colour is chosen.
    assert_eq!((opened, stopped.len()), (265, 3));
    assert!(stopped.iter().all(|game| game.ends_with("only renju allows a pass")));
}
