//! Tests of the reasons that hints give.

use wuziqi_engine::{Engine, Limits, Native, Verdict};
use wuziqi_rules::Game;

use super::{HintReason, Solver, hint};
use crate::testing::settings;
use crate::text::{Language, Text};

fn game(rules: &str, position: &str) -> Game {
    Game::from_position(settings(rules).rules, &position.parse().unwrap()).unwrap()
}

fn limits() -> Limits {
    Limits::new().nodes(20_000)
}

fn said(rules: &str, position: &str) -> String {
    let game = game(rules, position);
    let (played, reason) = hint(&mut Engine::new(Native), &game, 1, &limits(), limits()).unwrap();
    Text::new(Language::English).hint_reason(played, &reason, game.turn(), game.rules())
}

#[test]
fn a_hint_names_what_it_does() {
    let four_three = "black:c5d5e5f6f7/white:b5c2d2e2g7/turn:black";
    for (rules, position, expected) in [
        ("", "h8g8i8a1j8a3k8a5", "Hint: l8. It wins the game."),
        ("", four_three, "Hint: f5. It makes a four-three, and wins by force."),
        ("", "h8g8i8a1j8a3k8", "Hint: l8. It blocks the four h8–k8."),
        ("", "h8a1i8a3j8a5k8", "Black has a forced win, but may not find it."),
        ("size=3 connect=3", "a1", "Hint: b2. It holds the draw: with best play, nobody wins."),
        ("", "", "It is the computer's choice: nothing is proven here."),
    ] {
        let sentence = said(rules, position);
        assert!(sentence.ends_with(expected), "{position}: {sentence}");
    }
}

#[test]
fn a_four_is_the_reason_for_its_block_whatever_is_proven() {
    let game = game("", "black:c2g8h8i8/white:c3c4c5c6/turn:black");
    for verdict in [Verdict::Win, Verdict::Loss, Verdict::Unknown] {
        let mut solver = Solver { engine: &mut Engine::new(Native), limits: limits() };
        let reason = solver.reason(&game, "c7".parse().unwrap(), verdict);
        assert!(matches!(reason, Some(HintReason::Blocks { .. })), "{verdict:?}: {reason:?}");
    }
}

#[test]
fn a_forbidden_point_is_never_the_hint() {
    assert!(!said("rule=renju", "h8g6f6g5f7g4h7g3g2a1").contains("Hint: g7"));
}

#[test]
fn a_move_that_decides_nothing_has_the_most_pressing_reason_that_is_true() {
    let before_a_four_three = "black:c5d5e5f6f7/white:b5g7e7d6e4/turn:white";
    for (position, point, expected) in [
        (before_a_four_three, "f5", "It stops the forced win that Black could start at f5."),
        (before_a_four_three, "o15", "nothing is proven here."),
        ("h8a1i8a3", "j8", "It makes an open three, which has to be answered."),
        ("h8h9i9", "j10", "It takes the point where Black could make an open three."),
        ("h8a1", "i8", "It prepares an open three at k8."),
    ] {
        let (game, point) = (game("", position), point.parse().unwrap());
        let mut solver = Solver { engine: &mut Engine::new(Native), limits: limits() };
        let reason = solver.reason(&game, point, Verdict::Unknown).unwrap_or(HintReason::Estimate);
        let sentence = Text::new(Language::English).hint_reason(
            point.into(),
            &reason,
            game.turn(),
            game.rules(),
        );
        assert!(sentence.ends_with(expected), "{position}: {sentence}");
    }
}

#[test]
fn a_win_is_called_forced_only_with_its_proof() {
    let game = game("", "h8a1i8a3h9a5");
    let is_forced = |proof_limits| {
        let (_, reason) =
            hint(&mut Engine::new(Native), &game, 1, &limits(), proof_limits).unwrap();
        matches!(reason, HintReason::ForcesWin { .. })
    };
    assert_eq!([100_000, 1].map(|nodes| is_forced(Limits::new().nodes(nodes))), [true, false]);
}
