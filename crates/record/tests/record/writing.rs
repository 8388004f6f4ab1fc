//! What each writer writes, and what it says that it cannot.

use wuziqi_record::Loss::*;
use wuziqi_record::{Format, ReadOptions, Record, Writer};

use crate::{entry, entry_with, library, outline, write};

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
    assert_eq!(lost(Format::Svg), [Picture, Variations, Comments, Labels]);
    let won = entry("a1a2b1b2c1c2d1d2e1").record;
    assert_eq!((won.info().result.is_some(), write(Format::Moves, &[&won]).1), (true, vec![]));
}

#[test]
fn psq_is_as_piskvork_writes_it() {
    let game = record("(;SZ[15]PW[Ann];B[hh];W[if]TU[0.812])");
    let file = "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,6,812\r\nhomo-1\r\nhomo-Ann\r\n-1\r\n";
    assert_eq!(write(Format::Psq, &[&game]), (file.into(), vec![]));
    assert_eq!(write(Format::Psq, &[&record("(;PW[1,2];B[hh])")]).1, [Players]);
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

#[test]
fn a_library_goes_out_in_its_own_code_page_and_names_what_does_not_fit() {
    let mut file = library(b"\x78\x48\x08\xaa\xe1\xa4\xeb\0");
    file[9] = 0;
    let big5 = ReadOptions::default().encoding("big5".parse().ok());
    let mut stored = record(&entry_with(&file, &big5).record.to_sgf());
    assert_eq!(write(Format::Lib, &[&stored]), (file, vec![]));

    let first = stored.tree().main_line().next().unwrap();
    assert_eq!(stored.tree().comment(first), "花月");
    stored.tree_mut().set_comment(first, "花月负");
    let (file, losses) = write(Format::Lib, &[&stored]);
    assert_eq!(
        (entry_with(file, &big5).record.tree().comment(first), losses),
        ("花月?", vec![Character('负')])
    );
}

#[test]
fn a_pass_is_tt_where_that_is_no_point() {
    let written = |size: &str| {
        String::from_utf8(write(Format::Sgf, &[&record(&format!("(;SZ[{size}];B[aa];W[])"))]).0)
            .unwrap()
    };
    assert!(written("19").ends_with(";W[tt])\n") && written("20").ends_with(";W[])\n"));
}

#[test]
fn short_games_that_would_be_read_as_one_say_so() {
    for (second, loss) in [("(;B[aa];W[bb])", Some(Separation)), ("(;B[hh];W[bb])", None)] {
        let mut writer = Writer::new(Format::Moves, Vec::new());
        for game in ["(;B[hh];W[ig])", second] {
            assert_eq!(writer.write(&record(game)).unwrap(), []);
        }
        assert_eq!(writer.joint_loss(), loss);
    }
}
