//! Broken and outsized files: the place and cause, and the other games all the same.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use wuziqi_record::{Cause, Format, ReadOptions, Reader, Record};

use crate::{arbitrary, entry, library, outline, read_with, write};

#[test]
fn a_broken_game_gets_its_place_and_cause_and_the_next_is_read() {
    let sgf = "\n(;GM[4]SZ[15];B[hh])";
    let psq = "\nPiskvorky 15x15, 0:0, 0\n8,8,0\n-1";
    let playok = "\n\n[Result \"1-0\"]\n1. h8 1-0";
    let rif = "\n<game id=\"2\"><move>h8</move></game></games>";
    let cases = [
        ("(;SZ[15];B[hh];W[hh])", sgf, "line 1, column 18: h8 is already taken"),
        ("(;SZ[15]\nC[五];B[zz])", sgf, "line 2, column 8: \"zz\" is off the 15x15 board"),
        ("(;SZ[15];B[hh]", sgf, "line 2, column 1: the game is cut off"),
        ("(;SZ[15];B[hh)", sgf, "line 1, column 12: \"hh) (;GM[4\" is not a point"),
        ("(;SZ[15];B[hh]oops(;W[aa]))", sgf, "line 1, column 15: \"oops\" does not belong here"),
        ("(;SZ[52];B[hh])", sgf, "line 1, column 6: \"52\" is not a board size from 3 to 26"),
        ("(;B[hh];AW[aa])", sgf, "line 1, column 12: stones are set up after the first move"),
        ("h8i9h8", "\nh8", "line 1, column 5: h8 is already taken"),
        ("h8 i9 j", "\nh8", "line 1, column 7: \"j\" is not a point"),
        ("h8i99", "\nh8", "line 1, column 3: \"i99\" is off the 15x15 board"),
        ("x,0, 1,1", "\n0,0", "line 1, column 1: \"x,0\" is not a point"),
        ("0,0, 1", "\n0,0", "line 1, column 6: \"1\" is not a point"),
        ("Piskvorky 15x15\n8,8\n8,x,0\n9,9", psq, "line 3, column 1: \"8,x,0\" is not a point"),
        ("Piskvorky 15x15\n0,8,0", psq, "line 2, column 1: \"0,8,0\" is off the 15x15 board"),
        ("[Result \"1-0\"]\n1. h8 xx 1-0", playok, "line 2, column 7: \"xx\" is not a point"),
        ("[Result \"1-0\"]\n1. h8", playok, "line 2, column 6: the game is cut off"),
        ("<games><game><move>h8 h8</move></game>", rif, "line 1, column 23: h8 is already taken"),
        ("<games><game><move>h8", rif, "line 2, column 1: the game is cut off"),
    ];
    for (broken, good, error) in cases {
        assert_eq!(outline(format!("{broken}{good}")), [&format!("game 1, {error}"), "h8"]);
    }
    let cut_off = "game 2, line 1, column 36: the game is cut off";
    assert_eq!(outline("<games><game><move>h8</move></game>"), ["h8", cut_off]);
    let between = "game 2, line 2, column 1: \"not a game\" does not belong here";
    assert_eq!(outline("h8i9\nnot a game\nh8"), ["h8i9", between, "h8"]);
}

#[test]
fn a_file_with_no_game_says_why() {
    let cases: [(&[u8], &str); 8] = [
        (b" \n", "the file holds no game"),
        (b"<database></database>", "the file holds no game"),
        (b"Dear Ann,\nsee you at 8.", "this is not a game record in a known format"),
        (b"\x89PNG\r\n\x1a\n\0\0(;B[hh])\nh8", "this is not a game record in a known format"),
        (b"15\n15\n2\n7 7\n", "game 1, line 5, column 1: the game is cut off"),
        (b"\xffRenLib\xff\x03\x05", "game 1, byte 8: version 3.5 of this format cannot be read"),
        (b"\xffRenLib\xff\x03", "game 1, byte 9: the game is cut off"),
        (&library(b"\x78\x08no end"), "game 1, byte 20: the game is cut off"),
    ];
    for (file, error) in cases {
        assert_eq!(outline(file), [error]);
    }
}

#[test]
fn a_file_over_the_limit_is_refused_unread() {
    let refused = Reader::new(&vec![0; Reader::MAX_BYTES + 1], &ReadOptions::default()).err();
    assert_eq!(refused.unwrap().cause, Cause::TooLarge);
}

#[test]
fn no_depth_overflows_the_stack() {
    const DEPTH: usize = 20_000;
    let nested = format!("(;SZ[15]{}{})", "(;B[](;W[]".repeat(DEPTH / 2), ")".repeat(DEPTH));
    let xml = format!("<games>{}<game><move>h8</move></game>", "<a>".repeat(DEPTH));
    let test = move || {
        let record = entry(nested).record;
        assert_eq!(record.main_line().moves().len(), DEPTH);
        assert_eq!(Record::from_sgf(&record.to_sgf()).as_ref(), Ok(&record));
        assert_eq!(entry(write(Format::Lib, &[&record]).0).record.tree(), record.tree());
        assert_eq!(outline(xml + "</games>"), ["h8"]);
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(test).unwrap().join().unwrap();
}

proptest! {
    #![proptest_config(arbitrary::seeded())]

    #[test]
    fn whatever_is_read_from_a_damaged_file_can_be_stored(
        record in arbitrary::record(),
        format in select(vec![Format::Sgf, Format::Psq, Format::Moves, Format::Lib]),
        damage in prop::collection::vec((any::<Index>(), any::<u8>()), 1..4),
    ) {
        let mut file = write(format, &[&record]).0;
        for (at, byte) in damage {
            file.insert(at.index(file.len() + 1), byte);
        }
        let games = read_with(&file, &ReadOptions::default());
        prop_assert!(!games.is_empty());
        for entry in games.into_iter().flatten() {
            prop_assert_eq!(Record::from_sgf(&entry.record.to_sgf()), Ok(entry.record));
        }
    }
}
