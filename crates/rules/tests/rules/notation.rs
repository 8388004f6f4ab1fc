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
