use wuziqi_rules::{Color, FoulKind, Game, Outcome};

use crate::{game, rules, winner};

fn black_to_play(black: &str, white: &str) -> Game {
    game(rules("15", "renju", "5"), &format!("black:{black}/white:{white}/turn:black"))
}

#[test]
fn the_hard_cases_at_h8() {
    let (three, four, long) =
        (Some(FoulKind::DoubleThree), Some(FoulKind::DoubleFour), Some(FoulKind::Overline));
    for (black, white, verdict) in [
        ("f8g8h6h7", "", three),
        ("e8f8g8h6h7", "d8", None),
        ("e8g8i8k8", "", four),
        ("d8e8g8j8k8", "", four),
        ("d8e8f8j8k8l8", "", four),
        ("d8e8f8g8h5h6h7h9h10", "", None),
        ("g8i8h6h7", "e8k8", None),
        ("g8i8l8h6h7", "e8", None),
        ("e8f8h6h7g9g10g11", "g12", None),
        ("e8f8h6h7g9g10", "g12", three),
        ("e8f8i9j10g9g10e6f7", "g6", None),
        ("e8f8i9j10g9g10e6f7d11e11f11", "g6c11", three),
        ("e8f8g8j8h5h6h7", "d8h4", None),
        ("e8f8h9h10g4g5g6g7", "g3", None),
        ("e8f8g8i8j8", "", long),
    ] {
        assert_eq!(
            black_to_play(black, white).foul("h8".parse().unwrap()).map(|foul| foul.kind()),
            verdict,
            "{black}"
        );
    }
}

#[test]
fn a_foul_shows_its_lines_and_loses_if_played() {
    let mut game = black_to_play("e8g8h6h7", "");
    let foul = game.foul("h8".parse().unwrap()).unwrap();
    assert_eq!(format!("{:?}", foul.lines()), "[[e8, g8, h8], [h6, h7, h8]]");
    game.play("h8".parse().unwrap()).unwrap();
    assert!(matches!(game.outcome(), Some(Outcome::Foul { loser: Color::Black, .. })));
    assert_eq!(game.forbidden_points(), []);
}

#[test]
fn white_has_no_fouls_and_wins_with_six() {
    assert_eq!(
        winner(&game(rules("15", "renju", "5"), "white:e8f8g8i8j8/turn:white/h8")),
        Some(Color::White)
    );
}

#[test]
fn a_diagram_walled_in_with_a_long_row_still_has_its_fouls() {
    assert_eq!(black_to_play("f8g8h6h7", "a1b1c1d1e1f1g1").forbidden_points().len(), 1);
}

#[test]
fn only_two_passes_in_a_row_draw() {
    let renju = rules("15", "renju", "5");
    assert_eq!(game(renju, "h8h9h10 pass a1 pass").outcome(), None);
    assert_eq!(game(renju, "h8h9h10 pass pass").outcome(), Some(&Outcome::BothPassed));
}
