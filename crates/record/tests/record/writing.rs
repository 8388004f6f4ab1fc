//! What each writer writes, and what it says that it cannot.

use wuziqi_record::Loss::*;
use wuziqi_record::{Format, Record};

use crate::{entry, library, outline, write};

fn record(sgf: &str) -> Record {
    Record::from_sgf(sgf).unwrap()
}

#[test]
fn each_format_lists_what_it_cannot_hold() {
    let full = record(
        "(;SZ[13]RU[caro]PB[Ann]DT[2024]RE[W+R]AB[aa]AW[bb];B[gg]TU[1]TE[1]C[Hi]LB[cc:a](;W[])(;W[hh]))",
    );
    let lost = |format| write(format, &[&full]).1;
    assert_eq!(lost(Format::Sgf), []);
    assert_eq!(
        lost(Format::Moves),
        [Variations, Comments, Labels, Marks, Times, Size, Rule, Players, Result, Details]
    );
    assert_eq!(
        lost(Format::Psq),
        [Passes, Setup, Variations, Comments, Labels, Marks, Rule, Result, Details]
    );
    assert_eq!(lost(Format::Lib), [Setup, Marks, Times, Size, Rule, Players, Result, Details]);
    assert_eq!(lost(Format::Svg), [Variations, Comments, Labels]);
    let won = entry("a1a2b1b2c1c2d1d2e1").record;
    assert_eq!((won.info().result.is_some(), write(Format::Moves, &[&won]).1), (true, vec![]));
}

#[test]
fn psq_is_as_piskvork_writes_it() {
    let game = record("(;SZ[15]PW[1,2];B[hh];W[if]TU[0.812])");
    let file = "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,6,812\r\nhomo-1\r\n1_2_\r\n-1\r\n";
    assert_eq!(write(Format::Psq, &[&game]), (file.into(), vec![]));
    let (twice, losses) = write(Format::Psq, &[&game, &game]);
    assert_eq!((outline(twice), losses), (vec!["h8i10".to_owned(); 2], vec![Separation]));
    assert_eq!(write(Format::Psq, &[&record("(;AB[aa][bb][cc])")]), (vec![], vec![UnfitGame]));
}

#[test]
fn a_library_merges_games_and_has_chinese_in_gbk() {
    let first = record("(;RU[renju];B[hh]C[花月\n必胜]LB[hg:a];W[hg])");
    let (file, losses) = write(Format::Lib, &[&first, &record("(;RU[renju];B[hh];W[ig])")]);
    let mut expected =
        library(b"\x78\x08\xbb\xa8\xd4\xc2\x08\xb1\xd8\xca\xa4\0\x68\xc1\0\x01a\0\x69\x40");
    expected[9] = 0;
    assert_eq!((file, losses), (expected, vec![Separation]));
    assert_eq!(write(Format::Lib, &[&record("(;SZ[20];B[ta])")]).1, [UnfitGame]);
}
