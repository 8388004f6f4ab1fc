use wuziqi_rules::{
    Color, Direction, Game, IllegalMove, Move, NearWinKind, Outcome, Position, RuleSet,
};

use crate::{game, rules, winner};

/// The game after Black plays the `*` of a row that starts at the left edge.
fn after_row(rule: &str, row: &str) -> Game {
    let points = |mark| {
        row.chars()
            .zip('a'..)
            .filter(|found| found.0 == mark)
            .map(|(_, column)| format!("{column}8"))
            .collect::<String>()
    };
    game(
        rules("15", rule, "5"),
        &format!("black:{}/white:{}/turn:black/{}", points('X'), points('O'), points('*')),
    )
}

fn count_games(game: &mut Game) -> u32 {
    if game.outcome().is_some() {
        return 1;
    }
    let points: Vec<_> = game.board().vacant_points().collect();
    let count = |point| {
        game.play(Move::Place(point)).unwrap();
        let games = count_games(game);
        game.undo();
        games
    };
    points.into_iter().map(count).sum()
}

#[test]
fn tic_tac_toe_has_255168_games() {
    assert_eq!(count_games(&mut Game::new(rules("3", "freestyle", "3"))), 255_168);
}

#[test]
fn the_last_stone_wins_rather_than_draws() {
    let tic_tac_toe = rules("3", "freestyle", "3");
    assert_eq!(winner(&game(tic_tac_toe, "a3b3c3a2b2c2b1a1c1")), Some(Color::Black));
    assert_eq!(game(tic_tac_toe, "a3b3c3b2a2c2b1a1c1").outcome(), Some(&Outcome::BoardFull));
}

#[test]
fn each_rule_judges_long_and_blocked_lines_its_own_way() {
    let (wins, long, blocked) = (None, Some(NearWinKind::Overline), Some(NearWinKind::Blocked));
    for (row, verdicts) in [
        (".XX*XX.", [wins, wins, wins, wins]),
        ("OXXXX*.", [wins, wins, wins, wins]),
        ("XXXX*O.", [wins, wins, wins, wins]),
        ("O.XXXX*O", [wins, wins, wins, wins]),
        ("OXX*XXO", [wins, wins, blocked, blocked]),
        (".XXX*XX.", [wins, long, long, wins]),
        ("OXXX*XXO", [wins, long, long, wins]),
    ] {
        for (rule, verdict) in
            ["freestyle", "standard", "caro", "caro-overline"].into_iter().zip(verdicts)
        {
            let game = after_row(rule, row);
            assert_eq!(game.near_win().map(|line| line.kind()), verdict, "{rule} {row}");
            assert_eq!(winner(&game).is_some(), verdict.is_none(), "{rule} {row}");
        }
    }
}

#[test]
fn a_line_wins_wherever_it_fits() {
    for rules in [
        rules("15", "standard", "5"),
        rules("26x7", "caro", "4,5,6,3"),
        rules("3x26", "freestyle", "3"),
    ] {
        for (start, direction) in rules
            .size()
            .points()
            .flat_map(|point| Direction::ALL.map(|direction| (point, direction)))
        {
            let steps = 0..rules.connect().length(direction) as i8;
            let line: Option<Vec<_>> = steps
                .map(|steps| {
                    start.step(direction, steps).filter(|&point| rules.size().contains(point))
                })
                .collect();
            let Some(line) = line else { continue };
            let setup = line[1..].iter().map(|&point| (point, Color::White)).collect();
            let game =
                Game::from_position(rules, &Position::new(setup, Color::White, vec![start.into()]))
                    .unwrap();
            assert!(
                matches!(game.outcome(), Some(Outcome::Line { winner: Color::White, points, .. }) if *points == line),
                "{game:?}"
            );
        }
    }
}

#[test]
fn a_stone_that_was_taken_back_is_no_part_of_a_line() {
    let mut game = game(RuleSet::default(), "h8a1i8a3j8a5k8");
    game.undo();
    ["o15", "a7", "l8"].into_iter().for_each(|name| game.play(name.parse().unwrap()).unwrap());
    assert_eq!(game.outcome(), None);
}

#[test]
fn a_refused_move_names_its_cause_and_changes_nothing() {
    for (rule, position, refused, cause) in [
        ("freestyle", "h8", "h8", IllegalMove::Occupied),
        ("freestyle", "h8", "p8", IllegalMove::OffBoard),
        ("caro", "h8h9h10", "pass", IllegalMove::PassNotAllowed),
        ("renju", "h8h9", "pass", IllegalMove::PassTooEarly),
        ("renju", "h8h9h10passpass", "a1", IllegalMove::GameOver),
    ] {
        let before = game(rules("15", rule, "5"), position);
        let mut game = before.clone();
        assert_eq!(game.play(refused.parse().unwrap()), Err(cause));
        assert_eq!(game, before);
    }
}

#[test]
fn set_up_stones_are_checked_and_can_end_the_game() {
    let error = |text: &str| {
        Game::from_position(RuleSet::default(), &text.parse().unwrap()).unwrap_err().to_string()
    };
    assert_eq!(error("black:h8/white:h8"), "set-up stone h8: the point is already taken");
    assert_eq!(
        error("black:a1a2a3a4a5/white:b1b2b3b4b5"),
        "the set-up stones give both colours a winning line"
    );
    assert_eq!(error("black:a1a2a3a4a5/h8"), "move 1 (h8): the game is already over");
}
