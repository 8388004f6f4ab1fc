//! Files as people write them, from `tests/inputs/`.

use wuziqi_record::{Ending, Mark, NodeId, ReadOptions, Record};
use wuziqi_rules::Color::{Black, White};
use wuziqi_rules::{Color, Rule};

use crate::{entry, outline, read_with};

fn input(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/inputs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn games(name: &str) -> Vec<Record> {
    let entries = read_with(input(name), &ReadOptions::default());
    entries.into_iter().map(|entry| entry.unwrap().record).collect()
}

fn winners(name: &str) -> Vec<Option<Color>> {
    games(name).iter().map(|game| game.info().result.unwrap().winner).collect()
}

fn titles(name: &str) -> Vec<String> {
    games(name).iter().map(|game| game.info().title.clone()).collect()
}

/// The moves and notes, as SGF.
fn tree_of(record: &Record) -> String {
    let sgf = record.to_sgf().replace('\n', "");
    sgf[sgf.find(";B[").unwrap()..].to_owned()
}

#[test]
fn each_file_has_its_main_lines() {
    let cases: [(&str, &[&str]); 9] = [
        ("variation-in-brackets.txt", &["h8i9j10k11i7"]),
        ("round-labels.txt", &["h8i9j10", "h8h9g8", "h8h7"]),
        ("pairs-per-line.txt", &["h8i9j10k11g7f6"]),
        ("chinese-numbered.txt", &["h8i9j10"]),
        ("title-above-each-game.txt", &["h8i9j10", "h8h9g8"]),
        ("links.txt", &["h8i9j10"; 3]),
        ("ten-moves.pos", &["h8i8i9h9i10h10i11h11j12h12"]),
        ("renjuoffline.xml", &["h8h9h6i10i6i9", "h8i9j10g7passg8"]),
        (
            "problems.sgf",
            &["black:h8g9/white:i9/turn:black/f10", "black:a15b14/white:c13/turn:black/d12"],
        ),
    ];
    for (name, lines) in cases {
        assert_eq!(outline(input(name)), lines, "{name}");
    }
    assert_eq!(outline("h8 i9 j10 g7 -- g8"), ["h8i9j10g7passg8"]);
    assert_eq!(outline("h8 i9\nj10 k11!\ng7\n1-0"), ["h8i9j10k11g7"]);
    assert_eq!(outline("h8 i9\nh8 j10"), ["h8i9", "h8j10"]);
    assert_eq!(outline("1: h8 i9\n1: j10 k11"), ["h8i9", "j10k11"]);
}

#[test]
fn variations_marks_and_comments_are_kept() {
    let tree = ";B[hh];W[ig](;B[jf];W[ke];B[ii])(;B[gi];W[fj]))";
    assert_eq!(tree_of(&games("variation-in-brackets.txt")[0]), tree);
    assert_eq!(tree_of(&entry("1. h8 i9 2. j10\n(2. g7\nf6)\nk11\n3. i7").record), tree);
    let marked = &games("marks.txt")[0];
    let marks: Vec<_> =
        marked.tree().main_line().filter_map(|node| marked.tree().mark(node)).collect();
    assert_eq!(marks, [Mark::Good, Mark::Bad, Mark::VeryGood]);
    assert_eq!(
        tree_of(&entry("h8 (the centre) i9 {a diagonal}").record),
        ";B[hh]C[the centre];W[ig]C[a diagonal])"
    );
    assert_eq!(outline("h8 i9 (g7 j10"), ["game 1, line 1, column 7: \"(\" does not belong here"]);
}

#[test]
fn titles_names_and_results_are_read() {
    assert_eq!(titles("round-labels.txt"), ["R1", "R2", "G3"]);
    assert_eq!(titles("title-above-each-game.txt"), ["player1 - player2", "player3 - player4"]);
    assert_eq!(winners("title-above-each-game.txt"), [Some(Black), Some(White)]);
    assert_eq!(winners("results.txt"), [Some(White), Some(Black), None, Some(Black)]);
    assert_eq!(winners("renjuoffline.xml"), [Some(White), Some(Black)]);
    assert_eq!(games("renjuoffline.xml")[1].info().players.white.name, "player4");
    for name in ["result-in-words.sgf", "resign-as-move.sgf"] {
        let result = games(name)[0].info().result.unwrap();
        assert_eq!((result.winner, result.ending), (Some(Black), Some(Ending::Resignation)));
    }
    assert_eq!(games("cp1251-declared.sgf")[0].info().players.black.name, "Иван");
}

#[test]
fn a_variation_does_not_rename_its_game() {
    let info = games("names-in-variation.sgf")[0].info().clone();
    assert_eq!((&*info.players.black.name, &*info.title), ("player1", ""));
    assert_eq!(info.result.unwrap().winner, Some(Black));
}

#[test]
fn a_broken_problem_costs_only_itself() {
    let file = "(;SZ[9]C[All](;GN[One]AB[aa];W[bb])(;AB[zz])(;AB[cc]))(;SZ[9];B[ee])";
    let [first, broken, third, game] = outline(file).try_into().unwrap();
    assert_eq!(
        [first, third, game],
        ["black:a9/white:/turn:white/b8", "black:c7/white:/turn:black", "e5"]
    );
    assert!(broken.starts_with("game 2") && broken.ends_with("off the 9x9 board"), "{broken}");
    let first = read_with(file, &ReadOptions::default()).remove(0).unwrap().record;
    assert_eq!((&*first.info().title, first.tree().comment(NodeId::ROOT)), ("One", "All"));
}

#[test]
fn renjunet_has_months_categories_and_native_names() {
    let [gomoku, renju] = games("renjunet.rif").try_into().unwrap();
    assert_eq!([&gomoku, &renju].map(|game| game.rules().rule()), [Rule::Standard, Rule::Renju]);
    assert_eq!(
        (&*gomoku.info().date, &*gomoku.info().players.black.native_name),
        ("2004-05", "棋手甲")
    );
    assert_eq!(Record::from_sgf(&gomoku.to_sgf()), Ok(gomoku));
}

#[test]
fn a_pass_that_the_rule_has_not_is_replayed() {
    let record = entry("(;RU[standard];B[hh];W[ig];B[];W[aa];B[bb])").record;
    assert_eq!(record.game().moves().len(), 5);
}

#[test]
fn what_is_no_record_or_is_ambiguous_says_why() {
    assert_eq!(outline(input("no-moves.pgn")), ["game 1, line 1, column 1: the game has no moves"]);
    assert!(outline(input("xy-column.txt"))[0].ends_with("a game whose origin is unknown"));
    assert!(outline("h8 i9 j 10")[0].starts_with("game 1, line 1, column 7"));
    let prose = format!("Notes\nh8 i9 j10\n{}", "Some words about it.\n".repeat(20));
    for text in [
        "[\"h8\", \"i9\"]",
        "[[7,7],\n[8,8]]",
        "{\"sgf\": \"(;GM[4];B[hh])\"}\n{\"moves\": \"h8i9\"}",
        "{\n\"moves\": [\n\"h8i9j10\",",
        "file\tversion\tmoves\tline\na.lib\t3.0\t1793\th8 i9 h7 h9 g9",
        "file\tversion\troot\tmoves\ntaiwan/a.lib\t3.0\t0\t12",
        &prose,
        &prose.replace("h8 i9 j10", "A table\n| 1 | 2 | 96 |"),
        "for (;;) {}",
    ] {
        assert_eq!(outline(text), ["this is not a game record in a known format"], "{text}");
    }
}
