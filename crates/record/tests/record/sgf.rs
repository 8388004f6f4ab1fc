//! SGF as other programs write it.

use std::time::Duration;

use wuziqi_record::{Ending, GameResult, NodeId, Notice, Record};
use wuziqi_rules::{Color, Rule};

use crate::{entry, outline};

#[test]
fn loose_spellings_give_the_same_game() {
    let files = [
        "(;GM[4]SZ[15];B[hh];W[if])",
        "(;GM[1]\r\n SZ [15]\r\n; B [hh]\r\n;W[if]\r\n;)",
        "(;gm[4]sz[15];b[hh];w[if])",
        "(;GM[4]SZ[15];B[HH];W[IF])",
        "(GM[4]SiZe[15];Black[hh];White[if])",
        "I7\n(;B[hh];W[if])",
        "My game (round 1) (;-)\n(;B[hh];W[if])\nThanks",
        "(;SZ[15]C[Piskvorky 15x15\nh8i9];B[hh]5A[aa](;W[if])(;W[aa]))",
    ];
    for file in files {
        assert_eq!(outline(file), ["h8i10"], "{file}");
    }
}

#[test]
fn tt_is_a_pass_only_where_it_is_no_point() {
    assert_eq!(outline("(;SZ[19];B[tt];W[])(;SZ[20];B[tt])"), ["passpass", "t1"]);
}

#[test]
fn set_up_stones_may_be_rectangles_in_any_node_before_the_moves() {
    let file = "(;SZ[5:4];AB[aa:ba]AW[ed][dd];AE[dd];W[cc])";
    assert_eq!(outline(file), ["black:a4b4/white:e1/turn:white/c2"]);
}

#[test]
fn omok_is_known_by_its_names_and_not_inside_others() {
    for (name, rule) in [
        ("Omok", Rule::Omok),
        ("오목", Rule::Omok),
        ("Korean omok", Rule::Omok),
        ("오목 렌주룰", Rule::Renju),
        ("Gomoku", Rule::Freestyle),
    ] {
        let record = entry(format!("(;GM[4]CA[UTF-8]RU[{name}];B[hh])")).record;
        assert_eq!(record.rules().rule(), rule, "{name}");
        assert_eq!(Record::from_sgf(&record.to_sgf()).unwrap().rules(), record.rules());
    }
}

#[test]
fn a_game_from_engines_keeps_its_names_times_and_reason() {
    let file = "(;FF[4]GM[4]DT[2024.05.17 09:30:00]RU[4]SZ[15]PB[Alpha [v2]]PW[Beta]RE[W+1]\
                TE[White win by time];B[hh]C[opening move];W[aa]C[812ms])";
    let record = entry(file).record;
    let (info, last) = (record.info(), record.tree().main_line().last().unwrap());
    assert_eq!((record.rules().rule(), &*info.players.black.name), (Rule::Renju, "Alpha [v2]"));
    assert_eq!((&*info.date, info.result.unwrap().winner), ("2024-05-17", Some(Color::White)));
    assert_eq!(info.tags().collect::<Vec<_>>(), [("GC", "White win by time"), ("TI", "09:30:00")]);
    assert_eq!(record.tree().time(last), Some(Duration::from_millis(812)));
    assert_eq!(Record::from_sgf(&record.to_sgf()), Ok(record));
}

#[test]
fn results_come_in_many_spellings() {
    let result = |text| entry(format!("(;RE[{text}])")).record.info().result;
    assert_eq!(
        result("B+Resign"),
        Some(GameResult::new(Some(Color::Black), Some(Ending::Resignation)))
    );
    assert_eq!(result("w+t"), Some(GameResult::new(Some(Color::White), Some(Ending::Timeout))));
    assert_eq!([result("Draw"), result("B+Draw")], [Some(GameResult::new(None, None)); 2]);
    assert_eq!(result("Void"), None);
}

#[test]
fn what_is_mended_or_left_out_is_said() {
    let read = entry(
        "(;SZ[15]RU[renju]AB[oo][no]RE[Void];B[hh]BL[30];B[ii](;W[aa])(;W[hh];B[bb])(;W[zz])(;W[cc]))",
    );
    let [void, clock, pass, Notice::BadVariations(2, first)] = &read.notices[..] else {
        panic!("{:?}", read.notices)
    };
    let ignored = |text: &str| Notice::Ignored(text.to_owned());
    assert_eq!([void, clock, pass], [&ignored("RE[Void]"), &ignored("BL"), &Notice::PassAdded]);
    assert_eq!(first.to_string(), "game 1, line 1, column 66: h8 is already taken");
    assert!(read.record.to_sgf().ends_with(";B[hh];W[];B[ii]\n(;W[aa])\n(;W[cc]))\n"));
}

#[test]
fn no_control_character_is_read_or_written() {
    let mut record = entry("(;PB[\x1b[31mAnn\u{9b}\x07]C[Title\x08Body\r\nMore\\\r\n!])").record;
    assert_eq!(record.info().players.black.name, "[31mAnn");
    assert_eq!(record.tree().comment(NodeId::ROOT), "Title\nBody\nMore!");
    record.info_mut().title = "\x1b]0;x".to_owned();
    assert!(record.to_sgf().contains("GN[\\]0;x]"));
}
