use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use wuziqi_rules::{Color, Connect, Position, Rule, RuleSet, Size};

fn rewritten(text: &str) -> Result<String, String> {
    text.parse::<Position>().map(|position| position.to_string()).map_err(|error| error.to_string())
}

#[test]
fn positions_are_read_as_people_write_them() {
    for text in
        ["h8i9passj10", " H8, I9 PASS\tj10 ", "ｈ８，ｉ９、pass　Ｊ１０", "\u{feff}h8i9 pass j10\r"]
    {
        assert_eq!(rewritten(text).as_deref(), Ok("h8i9passj10"), "{text}");
    }
    assert_eq!(
        rewritten("White:j10/BLACK: h8 i9").as_deref(),
        Ok("black:h8i9/white:j10/turn:white")
    );
    assert_eq!("black:h8/white:i9".parse::<Position>().unwrap().first_turn(), Color::Black);
}

#[test]
fn numbers_marks_titles_variations_and_links_leave_the_main_line() {
    for text in [
        "h8-i9-j10",
        "h8--i9--j10",
        "h8 --> i9 --> j10",
        "h8_i9_j10",
        "h8:i9:j10",
        "1. h8 i9 2. j10",
        "1.h8 1...i9 2.j10",
        "1) h8 2) i9 3) j10",
        "15. h8 i9 16. j10",
        "h8(1) i9(2) j10(3)",
        "h8(黑) i9(白) j10(黑)",
        "(h8)(i9)(j10)",
        "[h8, i9, j10]",
        "黑1 H8 白2 I9 黑3 J10",
        "第1手黑棋H8，第2手白棋I9，第3手黑棋J10",
        "Black h8 White i9 Black j10",
        "1. h8! i9?? 2. j10!? 1–0",
        "h8 i9 j10 0.5-0.5",
        "h8 i9 j10 1/2-1/2",
        "h8 i9 j10 0:1",
        "h8 i9 j10 黑中盘胜",
        "h8 i9 j10 B+R",
        "h8 i9 j10 resigns",
        "1. h8 i9 (1... g7 (1... f6) 2. a1) 2. j10",
        "h8 {the centre} i9 (g7 is (far) better) j10",
        "R1: h8 i9 j10",
        "2021-11-07: h8 i9 j10",
        "Game #1: h8 i9 j10 # a note",
        "https://example.org/v2/#/h8i9j10",
        "Look: https://example.org/board?size=15&moves=h8%20i9%2Cj10&by=ann",
    ] {
        assert_eq!(rewritten(text).as_deref(), Ok("h8i9j10"), "{text}");
    }
    assert_eq!(rewritten("h8 i9 -- g8").as_deref(), Ok("h8i9passg8"));
    assert_eq!(rewritten("h8passpassi9").as_deref(), Ok("h8passpassi9"));
    assert_eq!(rewritten("白先 h8").as_deref(), Ok("black:/white:/turn:white/h8"));
    let setup = "black:a1/white:b2/turn:black/c3";
    assert_eq!(
        rewritten(&format!("http://localhost/analyse?position={setup}&move=0")).as_deref(),
        Ok(setup)
    );
}

#[test]
fn bad_text_is_quoted_in_the_error() {
    for (text, quoted) in [
        ("h8i0", "move 2: \"i0\""),
        ("h8h27", "\"h27\""),
        ("h8 i", "\"i\""),
        ("88", "\"88\""),
        ("h8天元", "\"天元\""),
        ("black:pass", "\"pass\""),
        ("turn:red", "\"turn:red\""),
        ("h8/i9", "\"i9\""),
        ("h8 9 j10", "move 2: \"9\""),
        ("h8 i9 (g7 j10", "\"(\""),
        ("黑 h8 黑 i9", "move 2: \"黑\""),
        ("黑 h8 i9 j10 白 a1 a2", "\"白\""),
        ("note: nothing", "\"note\""),
        ("https://example.org/v2/game", "\"https\""),
        ("h8\u{1b}[2J", "\\u{1b}"),
    ] {
        assert!(rewritten(text).unwrap_err().contains(quoted), "{text}: {:?}", rewritten(text));
    }
}

#[test]
fn senseless_games_are_refused_by_name() {
    assert!(["2", "27", "12x", "x", "300", "-5"].iter().all(|text| text.parse::<Size>().is_err()));
    assert!(["2", "7", "5,5", "4,5,5,9", ""].iter().all(|text| text.parse::<Connect>().is_err()));
    let refusal = |size: &str, rule, connect: &str| {
        RuleSet::new(size.parse().unwrap(), rule, connect.parse().unwrap())
            .err()
            .map(|error| error.to_string())
    };
    assert_eq!(
        refusal("15", Rule::Renju, "4").unwrap(),
        "renju is played with five in a row, not with connect 4"
    );
    assert_eq!(
        refusal("4", Rule::Caro, "5").unwrap(),
        "a 4x4 board is too small for any line of connect 5"
    );
    assert_eq!(refusal("4", Rule::Caro, "5,5,5,4"), None);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 2000, ..Default::default() })]

    #[test]
    fn any_text_is_refused_or_survives_being_written(text in "((black:|white:)([a-z][12]?[1-6]){0,3}/){0,2}(turn:white/)?([a-z][12]?[0-9]|pass|[ ,/:]|\\PC){0,5}") {
        if let Ok(position) = text.parse::<Position>() {
            let written = position.to_string();
            let read: Position = written.parse().unwrap();
            prop_assert_eq!((read.moves(), read.first_turn(), read.setup().len()), (position.moves(), position.first_turn(), position.setup().len()));
            prop_assert_eq!(read.to_string(), written);
        }
    }
}
