//! Each text format other than SGF, as its writers and as people write it.

use std::time::Duration;

use wuziqi_record::{Basis, NodeId, Notice, ReadOptions, Record};
use wuziqi_rules::{Color, Rule};

use crate::{entry, entry_with, outline};

fn names(record: &Record) -> [&str; 2] {
    Color::ALL.map(|color| record.info().players[color].name.as_str())
}

fn winner(record: &Record) -> Option<Color> {
    record.info().result.unwrap().winner
}

#[test]
fn moves_may_be_spaced_numbered_and_titled() {
    let files = [
        "h8i9j10k11",
        "H8, I9, J10, K11\r\n",
        "\n\nh8-i9-j10-k11\n\n",
        "ｈ８、ｉ９、ｊ１０、ｋ１１",
        "1. h8 i9 2. j10 k11",
        "1.h8 2.i9 3.j10 4.k11",
        "1. h8 i9\n2. j10 k11\n",
        "1) h8\r2) i9\r3) j10\r4) k11\r",
        "1 h8 i9 2\nj10 k11",
        "1. h8 i9 2. j10\nk11",
        "h8\ni9\nj10\nk11",
        "Club final, 2024\nBlack: Ann\n\nh8 i9 j10 k11",
        "```text\nh8i9j10k11\n```",
        "Black: Ann / White: Bob\nh8 i9 j10 k11 白胜",
        "D3 opening\nh8i9j10k11",
        "花月定式\nh8i9j10k11",
        "Game #1: h8 i9 j10 k11 # a note",
        "# was: a1\n// a2 a3\nh8i9j10k11",
        "\"h8i9j10k11\";;\n;;\n",
        "h8i9j10k11 # a note\n# the end",
    ];
    for file in files {
        assert_eq!(outline(file), ["h8i9j10k11"], "{file:?}");
    }
    assert_eq!(entry("花月定式\nh8h9i9").record.info().title, "花月定式");
    assert_eq!(winner(&entry("1. h8 i9 2. j10 0-1").record), Some(Color::White));
}

#[test]
fn each_line_of_moves_is_a_game() {
    assert_eq!(outline("h8i9\nh8\nh8passj7"), ["h8i9", "h8", "h8passj7"]);
    assert_eq!(outline("1. h8i9j10\n2. h8h9j10"), ["h8i9j10", "h8h9j10"]);
    assert_eq!(outline("1. h8 i9\n2. j10\n1. a1 b2"), ["h8i9j10", "a1b2"]);
    assert_eq!(outline("First\nh8i9\n\nSecond\nh8h9"), ["h8i9", "h8h9"]);
    let setup = "black:h8i9/white:j10/turn:white/g7";
    assert_eq!(outline(setup), [setup]);
}

#[test]
fn the_rule_comes_from_the_caller_then_the_file_then_its_name_then_the_moves() {
    let psq = |league: &str| format!("Piskvorky 15x15, 11:11, 0\n8,8,0\nA\nB\n-1\n1,{league}\n");
    let named = ReadOptions::default().name("caro/2024/Standard1/game.psq");
    let assumed = |file: &str, options| {
        let mut notices = entry_with(file, options).notices.into_iter();
        notices.find(|notice| matches!(notice, Notice::Rule(..)))
    };
    assert_eq!(assumed(&psq("Renju"), &named), Some(Notice::Rule(Rule::Renju, Basis::Content)));
    assert_eq!(assumed(&psq("Final"), &named), Some(Notice::Rule(Rule::Standard, Basis::FileName)));
    let caroline = ReadOptions::default().name("Caroline/drift.txt");
    assert_eq!(assumed("h8", &caroline), Some(Notice::Rule(Rule::Freestyle, Basis::Usual)));
    let past_six = "a1a9b1c9c1e9e1g9f1i9d1k9";
    assert_eq!(assumed(past_six, &caroline), Some(Notice::Rule(Rule::Standard, Basis::Moves)));
    let told = named.clone().rule(Some(Rule::Caro));
    assert_eq!(assumed(&psq("Renju"), &told), None);
    assert_eq!(entry_with("(;RU[renju];B[hh])", &told).record.rules().rule(), Rule::Caro);
}

#[test]
fn a_board_of_no_stated_size_grows_to_fit() {
    let size = |file, options| entry_with(file, &options).record.rules().size().to_string();
    assert_eq!(size("h8", ReadOptions::default()), "15x15");
    assert_eq!(size("h8t20", ReadOptions::default()), "20x20");
    assert_eq!(size("h8", ReadOptions::default().name("openings_freestyle20.txt")), "20x20");
    assert_eq!(size("h8", ReadOptions::default().size("12x9".parse().ok())), "12x9");
    assert_eq!(outline("0,0, 1,-2\n-7,-7"), ["h8i10", "a15"]);
    assert_eq!(outline("0,0,1,-2\r\n9,9"), ["k10l12", "t1"]);
    assert_eq!(outline("０;0.0;1\t−2"), ["h8i10"]);
}

#[test]
fn psq_counts_from_one_and_names_the_first_mover_by_its_header() {
    let record =
        entry("Piskvorky 15x15, 0:7, 1\r\n8,8,0\r\n9,6,812\r\n1,1\r\nAnn\r\nBob\r\n0\r\n").record;
    assert_eq!(record.main_line().to_string(), "h8i10a15");
    assert_eq!(names(&record), ["Bob", "Ann"]);
    let times: Vec<_> = record.tree().main_line().map(|node| record.tree().time(node)).collect();
    assert_eq!(times, [None, Some(Duration::from_millis(812)), None]);
}

#[test]
fn the_judges_result_is_not_a_colour() {
    let file = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,6,0\nA.zip\nB.zip\n-1\n1,Renju\n";
    assert_eq!(winner(&entry(file).record), Some(Color::White));
    let named = ReadOptions::default().name("0_3_4_1.psq");
    assert_eq!(winner(&entry_with(file, &named).record), Some(Color::Black));
    assert_eq!(winner(&entry(file.replace("1,Renju", "0,Renju")).record), None);
}

#[test]
fn rec_counts_from_zero_on_twenty_lines() {
    let record = entry("Ann\r\nBob\r\n0,0,5\r\n10,10,7\r\n-1\r\n").record;
    assert_eq!(
        (record.main_line().to_string().as_str(), names(&record)),
        ("a20k10", ["Ann", "Bob"])
    );
}

#[test]
fn sav_has_the_row_first() {
    assert_eq!(outline("15\r\n15\r\n2\r\n7 7\r\n5 8\r\n"), ["h8i10"]);
    assert_eq!(entry("9\n12\n0\n").record.rules().size().to_string(), "12x9");
}

#[test]
fn playok_names_and_results_follow_the_colours_chosen() {
    let cases = [
        ("1. h8 i9 2. j8 black 3. a1 a2", "h8i9j8a1a2", Color::White),
        ("1. h8 i9 2. j8 white 3. -- a1 4. a2", "h8i9j8a1a2", Color::Black),
        ("1. h8 i9 2. j8 a1 3. a2 -- 4.\nblack a3", "h8i9j8a1a2a3", Color::Black),
        (
            "1. h8 i9 2. j8 a1 3. a2 -- 4. white -- 5. a3 -- 6. a4",
            "h8i9j8a1a2a3passa4",
            Color::White,
        ),
    ];
    for (moves, line, opener) in cases {
        let tags = "[Date \"2021.11.07\"]\n[Black \"Opener\"]\n[White \"Other\"]\n[Result \"1-0\"]";
        let record = entry(format!("{tags}\n[TimeControl \"600\"]\n\n{moves} 1-0\n")).record;
        assert_eq!(record.main_line().to_string(), line);
        assert_eq!(
            (&*record.info().players[opener].name, winner(&record)),
            ("Opener", Some(opener))
        );
        assert_eq!((&*record.info().date, record.rules().rule()), ("2021-11-07", Rule::Standard));
        assert_eq!(record.info().clock.unwrap().initial.as_secs(), 600);
    }
}

#[test]
fn rif_games_look_up_their_players_tournaments_and_rules() {
    let file = r#"<?xml version="1.0"?><!-- <game id="0"/> --><database version="1.0">
        <rules><rule id="1" name="Gomoku - Swap2"><info>How to play</info></rule></rules>
        <games><game id="7" tournament="2" rule="1" black="10" white="11" bresult="0.5" swap="R">
        <move>h8 h9 h7</move><info>A &amp; B</info></game></games>
        <players><player id="10" name="Ann" surname="O&apos;Hara"/><player id="11" name="Bob"/></players>
        <tournaments><tournament id="2" name="Open" start="2020-02-03"/></tournaments></database>"#;
    let record = entry(file).record;
    assert_eq!(record.main_line().to_string(), "h8h9h7");
    assert_eq!((names(&record), winner(&record)), (["Ann O'Hara", "Bob"], None));
    assert_eq!((&*record.info().event, &*record.info().date), ("Open", "2020-02-03"));
    assert_eq!(
        (record.rules().rule(), record.tree().comment(NodeId::ROOT)),
        (Rule::Standard, "A & B")
    );
    assert!(record.info().tags().any(|tag| tag == ("SWAP", "R")));
}

#[test]
fn a_match_of_the_lab_is_read_with_its_players_rules_and_forfeits() {
    let game = r#"{"black":"self","white":"level=3","size":"20","rule":"caro","connect":"5","moves":"k10k11","result":"white","forfeit":"no answer in time"}"#;
    let file = format!("A match\r\n\r\n{game}\r\n{}\r\n{game}", &game[..40]);
    let games: Vec<_> =
        wuziqi_record::Reader::new(file.as_bytes(), &Default::default()).unwrap().collect();
    assert_eq!(games.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, false, true]);
    let first_broken = file.replacen("\"caro\"", "null", 1);
    let mut read =
        wuziqi_record::Reader::new(first_broken.as_bytes(), &Default::default()).unwrap();
    assert!(read.next().unwrap().is_err());
    let sgf = games[2].as_ref().unwrap().record.to_sgf();
    for part in [
        "SZ[20]",
        "RU[caro]",
        "PB[self]",
        "PW[level=3]",
        "RE[W+F]",
        "GC[no answer in time]",
        ";B[kk];W[kj]",
    ] {
        assert!(sgf.contains(part), "{part} in {sgf}");
    }
}

#[test]
fn a_collection_of_puzzles_in_json_gives_set_up_positions() {
    let file = r#"{"defaultSettings": {"title": "习题", "rule": 2}, "puzzles": [
        {"side": 1, "stones": "H8I9J10"}, {"side": 3, "stones": "H8"},
        {"side": 2, "size": 13, "blackStones": "A1B2", "whiteStones": "C3", "title": "Two"}]}"#;
    let read: Vec<_> =
        wuziqi_record::Reader::new(file.as_bytes(), &Default::default()).unwrap().collect();
    let [Ok(first), Err(_), Ok(last)] = &read[..] else { panic!("{read:?}") };
    assert_eq!(first.record.main_line().to_string(), "black:h8j10/white:i9/turn:black");
    assert_eq!((first.record.rules().rule(), &*first.record.info().event), (Rule::Renju, "习题"));
    assert_eq!(last.record.main_line().to_string(), "black:a1b2/white:c3/turn:white");
    assert_eq!((last.record.rules().size().width(), &*last.record.info().title), (13, "Two"));
}

#[test]
fn a_damaged_collection_of_puzzles_gives_one_error_and_no_game() {
    let file = "```\n{\"puzzles\": [\n{\"stones\":\n\"H8I9J10\"\n}\n]}\n```";
    for (text, is_whole) in
        [(file, true), (&file.replace("}\n]", "},\n]"), false), (&file[..38], false)]
    {
        let read = wuziqi_record::Reader::new(text.as_bytes(), &Default::default()).unwrap();
        assert_eq!(Vec::from_iter(read.map(|game| game.is_ok())), [is_whole], "{text}");
    }
}
