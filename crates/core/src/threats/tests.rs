//! Tests of the threats' names, stones and defences.

use wuziqi_rules::Color::{Black, White};
use wuziqi_rules::{Game, Point, Rule};

use super::ThreatKind::*;
use super::*;
use crate::testing::{point, settings};
use crate::text::{Language, Text};

fn game(rules: &str, position: &str) -> Game {
    Game::from_position(settings(rules).rules, &position.parse().unwrap()).unwrap()
}

/// Black's threats in row 8, which starts at column d, each with the columns of its defences.
fn in_row(rule: &str, row: &str) -> Vec<(ThreatKind, String)> {
    let stones = |mark| -> String {
        let columns = row.chars().zip('d'..).filter(|cell| cell.0 == mark);
        columns.map(|(_, column)| format!("{column}8")).collect()
    };
    let position = format!("black:{}/white:{}", stones('X'), stones('O'));
    let columns =
        |points: &[Point]| points.iter().map(|at| char::from(b'a' + at.column())).collect();
    let threats = standing(&game(&format!("rule={rule}"), &position), Black);
    threats.iter().map(|threat| (threat.kind, columns(&threat.defences))).collect()
}

#[test]
fn a_line_has_its_name_and_its_defences() {
    let cases = [
        ("freestyle", "..XXX..", Some((OpenThree, "ei"))),
        ("freestyle", "O.XXX..", Some((OpenThree, "eij"))),
        ("freestyle", ".X.XX.", Some((OpenThree, "dfi"))),
        ("freestyle", "O.XXX.O", None),
        ("freestyle", "OXXX..", None),
        ("freestyle", "OXXXX.", Some((Four, "i"))),
        ("freestyle", ".XXX.X", Some((Four, "h"))),
        ("freestyle", "OXXX.XXO", Some((Four, "h"))),
        ("freestyle", ".XXXX.X", Some((OpenFour, ""))),
        ("freestyle", "XXXXXX", Some((Five, ""))),
        ("standard", "OXXX.XXO", None),
        ("standard", ".XXXX.X", Some((Four, "d"))),
        ("caro", "OXXXX..", Some((Four, "ij"))),
        ("caro", "OXXXX.O", None),
        ("caro", "O.XXXX.O", Some((Four, "ej"))),
    ];
    for (rule, row, threat) in cases {
        let expected = Vec::from_iter(threat.map(|(kind, defences)| (kind, defences.to_owned())));
        assert_eq!(in_row(rule, row), expected, "{rule} {row}");
    }
}

#[test]
fn two_lines_of_one_move_have_a_joint_name() {
    let cases = [
        ("black:f8g8h6h7", DoubleThree, 5),
        ("black:e8f8g8h6h7/white:d8", FourThree, 6),
        ("black:e8g8i8k8", DoubleFour, 5),
        ("black:e8f8g8h6h7", OpenFour, 4),
    ];
    for (position, kind, stones) in cases {
        let threat = made_by(&game("", position), Black, point("h8")).unwrap();
        assert_eq!((threat.kind, threat.stones().len()), (kind, stones), "{position}");
        assert_eq!(threat.defences, []);
    }
}

#[test]
fn in_renju_a_foul_is_no_threat_and_makes_none() {
    let crossing = game("rule=renju", "black:f8g8h6h7/turn:white");
    assert_eq!(made_by(&crossing, Black, point("h8")), None);

    // The row could only grow at g8, which is a double four.
    let false_three = game("rule=renju", "black:e8f8h6h7g9g10g11/white:g12");
    assert_eq!(made_by(&false_three, Black, point("h8")).unwrap().kind, OpenThree);
}

#[test]
fn in_omok_a_double_three_is_no_threat_and_a_double_four_is() {
    let made = |position| made_by(&game("rule=omok", position), White, point("h8"));
    assert_eq!(made("white:f8g8h6h7"), None);
    assert_eq!(made("white:e8g8i8k8").unwrap().kind, DoubleFour);
}

#[test]
fn a_block_names_what_it_stops() {
    let three = game("", "black:h7h8h9");
    let blocked = blocked_by(&three, White, point("h10")).unwrap();
    assert_eq!(Text::new(Language::English).threat(&blocked, three.rules()), "open three h7–h9");
    assert_eq!(blocked_by(&three, White, point("h11")), None);
}

#[test]
fn other_lengths_have_words_of_their_own() {
    let noughts = game("size=3 connect=3", "a1b2c3a3");
    let fork = made_by(&noughts, Black, point("c1")).unwrap();
    let english = Text::new(Language::English);
    assert_eq!(english.a_threat(&fork, noughts.rules()), "a double threat");
    assert_eq!(fork.gains, [point("b1"), point("c2")]);
    assert_eq!(standing(&noughts, Black), []);
}

#[test]
fn the_gains_of_the_fours_are_just_the_moves_that_the_referee_lets_win() {
    let mut random = fastrand::Rng::with_seed(5);
    for rule in Rule::ALL.iter().cycle().take(20) {
        let mut game = game(&format!("size=8 rule={rule}"), "");
        while game.outcome().is_none() {
            let vacant: Vec<_> = game.board().vacant_points().collect();
            let wins = |&at: &Point| {
                let mut next = game.clone();
                next.play(at.into()).unwrap();
                next.outcome().and_then(|outcome| outcome.winner()) == Some(game.turn())
            };
            let fours = standing(&game, game.turn()).into_iter().filter(|it| it.kind.has_four());
            assert_eq!(
                distinct(fours.flat_map(|four| four.gains).collect()),
                distinct(vacant.iter().copied().filter(wins).collect()),
                "{rule} {}",
                game.position()
            );
            game.play(vacant[random.usize(..vacant.len())].into()).unwrap();
        }
    }
}
