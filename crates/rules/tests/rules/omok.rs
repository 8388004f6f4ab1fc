//! Omok in diagrams, each tried for both colours. `X` is the mover, who plays on `*`.

use wuziqi_rules::{
    Color, FoulKind, Game, IllegalMove, Move, NearWinKind, Point, Position, Rule, RuleSet,
    RuleSetError,
};

use crate::{rules, winner};

/// The diagram in the middle of the board, and its `*`.
fn set_up(diagram: &str, mover: Color) -> (Game, Point) {
    let (mut stones, mut star) = (Vec::new(), None);
    for (line, row) in diagram.trim().lines().rev().zip(3..) {
        for (mark, column) in line.split_whitespace().zip(3..) {
            let point = Point::new(column, row).unwrap();
            match mark {
                "X" => stones.push((point, mover)),
                "O" => stones.push((point, !mover)),
                "*" => star = Some(point),
                _ => {}
            }
        }
    }
    let position = Position::new(stones, mover, Vec::new());
    (Game::from_position(rules("15", "omok", "5"), &position).unwrap(), star.unwrap())
}

fn after(diagram: &str, mover: Color) -> Game {
    let (mut game, star) = set_up(diagram, mover);
    game.play(star.into()).unwrap();
    game
}

#[track_caller]
fn assert_forbidden(diagram: &str) {
    for mover in Color::ALL {
        let (game, star) = set_up(diagram, mover);
        let foul = game.foul(star).unwrap();
        assert_eq!((foul.kind(), foul.color()), (FoulKind::DoubleThree, mover));
        assert!(game.forbidden_points().contains(&(star, foul)));
        assert_eq!(winner(&after(diagram, mover)), Some(!mover));
    }
}

#[track_caller]
fn assert_goes_on(diagram: &str) {
    for mover in Color::ALL {
        assert_eq!(after(diagram, mover).outcome(), None);
    }
}

#[test]
fn two_open_threes_are_forbidden_whole_or_broken() {
    assert_forbidden(
        "X X *
         . . X
         . . X",
    );
    assert_forbidden(
        "X . X *
         . . . .
         . . . X
         . . . X",
    );
}

#[test]
fn a_four_does_not_excuse_a_double_three_nor_does_a_block() {
    assert_forbidden(
        "X X X * . .
         . . . X X .
         . . . X . X",
    );
    assert_forbidden(
        "O O O O * . .
         . . . . X X .
         . . . . X . X",
    );
}

#[test]
fn five_wins_whatever_else_it_makes() {
    let diagram = "X X X X * . .
                   . . . . X X .
                   . . . . X . X";
    for mover in Color::ALL {
        assert_eq!(winner(&after(diagram, mover)), Some(mover));
    }
}

#[test]
fn an_overline_is_allowed_and_does_not_win() {
    assert_goes_on("X X X * X X");
    for mover in Color::ALL {
        assert_eq!(after("X X X * X X", mover).near_win().unwrap().kind(), NearWinKind::Overline);
    }
}

#[test]
fn a_double_four_and_a_four_three_are_allowed() {
    assert_goes_on("X . X * X . X");
    assert_goes_on(
        "X X X *
         . . . X
         . . . X
         . . . X",
    );
    assert_goes_on(
        "X X X *
         . . . X
         . . . X",
    );
}

#[test]
fn a_three_is_open_only_if_it_can_become_a_straight_four() {
    for row in ["O . X * X . O", ". O X * X . ."] {
        assert_goes_on(&format!("{row} \n . . . X \n . . . X"));
    }
    // The row could become two fours, but not a straight one.
    assert_goes_on(
        "X . X . * . X
         . . . . X . .
         . . . . X . .",
    );
    // One end of either four would make six.
    assert_goes_on(
        "X . . X * X . . X
         . . . . X . . . .
         . . . . X . . . .",
    );
}

#[test]
fn a_three_does_not_count_if_the_stone_that_it_needs_is_forbidden() {
    // The row's gap would make threes upwards and along the rising diagonal.
    assert_goes_on(
        ". . X .
         . . X .
         X X . *
         . X . X
         X . . X",
    );
    // Here it would make two fours, which omok allows.
    assert_forbidden(
        ". . X .
         . . X .
         . . X .
         X X . *
         . . . X
         . . . X",
    );
}

#[test]
fn there_is_no_pass_and_no_other_length() {
    let game = after("X O X O *", Color::Black);
    assert_eq!(game.check(Move::Pass), Err(IllegalMove::PassNotAllowed));
    let four = "4".parse().unwrap();
    let refused = RuleSet::new(Default::default(), Rule::Omok, four);
    assert_eq!(refused, Err(RuleSetError::OmokNeedsFive(four)));
}
