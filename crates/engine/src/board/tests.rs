//! Compares the incremental board with the rules crate, and with a board built from scratch.

use std::sync::Arc;

use wuziqi_rules::{Color, Game, Move, Point, Position};

use super::Board;
use crate::cell::Cell;
use crate::lookup_tables::LookupTables;
use crate::pattern::Threat;
use crate::test_games::{board_after, play_randomly, rule_set, rule_sets};

/// Visits every position of seeded random games under many rule sets, on a board that has been
/// kept up move by move.
fn for_each_position(games: u64, mut check: impl FnMut(&mut Board, &Game)) {
    for rules in rule_sets() {
        let tables = Arc::new(LookupTables::new(rules));
        for seed in 0..games {
            let mut board = Board::new(tables.clone(), &Game::new(rules));
            play_randomly(rules, seed, |game| {
                if let Some(Move::Place(point)) = game.moves().last() {
                    board.place((*point).into());
                }
                check(&mut board, game);
            });
        }
    }
}

fn wins(game: &Game, point: Point) -> bool {
    let mut next = game.clone();
    next.play(point.into()).unwrap();
    next.outcome().and_then(|outcome| outcome.winner()) == Some(game.turn())
}

fn can_win_at_once(game: &Game) -> bool {
    game.outcome().is_none() && game.board().vacant_points().any(|point| wins(game, point))
}

fn after(game: &Game, point: Point) -> Game {
    let mut next = game.clone();
    next.play(point.into()).unwrap();
    next
}

fn assert_same(board: &Board, other: &Board) {
    assert_eq!((board.hash, board.totals, board.lines), (other.hash, other.totals, other.lines));
    assert_eq!(
        (board.vacant, board.stones, board.last_moves),
        (other.vacant, other.stones, other.last_moves)
    );
    for cell in board.vacant.iter() {
        assert_eq!(
            board.cell_shapes[cell.index()],
            other.cell_shapes[cell.index()],
            "{}",
            cell.point()
        );
    }
}

#[test]
fn updating_and_undoing_give_the_board_made_from_nothing() {
    for_each_position(6, |board, game| {
        let fresh = Board::new(board.tables.clone(), game);
        assert_same(board, &fresh);
        let cell = board.vacant.iter().nth(board.vacant_count() / 2).unwrap();
        board.pass();
        board.place(cell);
        board.undo();
        board.undo();
        assert_same(board, &fresh);
    });
}

#[test]
fn fives_and_fouls_are_the_referees() {
    let mut fouls = 0;
    for_each_position(12, |board, game| {
        for point in game.board().vacant_points() {
            let is_five = board.threat(game.turn(), point.into()) == Threat::Five;
            assert_eq!(is_five, wins(game, point), "{point} in {game:?}");
            assert_eq!(
                board.allows(point.into()),
                game.foul(point).is_none(),
                "{point} in {game:?}"
            );
            fouls += usize::from(!board.allows(point.into()));
        }
    });
    assert!(fouls > 500, "only {fouls} fouls were compared");
}

#[test]
fn in_omok_a_line_that_can_only_become_two_fours_is_no_three() {
    let (rules, h8) = (rule_set("15", "omok", "5"), "h8".parse::<Point>().unwrap());
    let position = "white:d8f8j8h6h7/turn:white".parse().unwrap();
    let game = Game::from_position(rules, &position).unwrap();
    let mut board = Board::new(Arc::new(LookupTables::new(rules)), &game);
    assert_eq!(board.threat(Color::White, h8.into()), Threat::MaybeFoul);
    assert!(board.allows(h8.into()));
}

#[test]
fn blocks_are_exactly_the_moves_that_stop_a_five() {
    let mut fours = 0;
    for_each_position(4, |board, game| {
        if !board.has(!game.turn(), Threat::Five) || board.has(game.turn(), Threat::Five) {
            return;
        }
        let stops =
            |&point: &Point| game.foul(point).is_none() && !can_win_at_once(&after(game, point));
        let expected: Vec<Cell> =
            game.board().vacant_points().filter(stops).map(Cell::from).collect();
        assert_eq!(board.blocks().as_slice(), expected, "{game:?}");
        fours += 1;
    });
    assert!(fours > 100, "only {fours} fours were compared");
}

#[test]
fn an_open_four_has_no_block() {
    for_each_position(12, |board, game| {
        let mover = game.turn();
        if board.has(mover, Threat::Five) || board.has(!mover, Threat::Five) {
            return;
        }
        for cell in board.cells_with(mover, Threat::OpenFour).collect::<Vec<_>>() {
            assert!(game.foul(cell.point()).is_none(), "{} in {game:?}", cell.point());
            board.place(cell);
            assert!(
                board.has(mover, Threat::Five) && board.blocks().is_empty(),
                "{} in {game:?}",
                cell.point()
            );
            board.undo();
        }
    });
}

#[test]
fn the_neighbourhood_reaches_two_points_around_and_three_along_a_line() {
    let rules = rule_sets()[0];
    let stones = ["a1", "h8", "o15"].map(|name| name.parse::<Point>().unwrap());
    let setup =
        Position::new(stones.map(|point| (point, Color::Black)).to_vec(), Color::White, Vec::new());
    let game = Game::from_position(rules, &setup).unwrap();
    let near = Board::new(Arc::new(LookupTables::new(rules)), &game).neighborhood();
    for point in game.board().vacant_points() {
        let expected = stones.iter().any(|stone| {
            let distance =
                stone.column().abs_diff(point.column()).max(stone.row().abs_diff(point.row()));
            distance <= 2 || Cell::from(point).is_in_line_with((*stone).into(), 3)
        });
        assert_eq!(near.contains(point.into()), expected, "{point}");
    }
}

#[test]
fn a_four_leads_on_only_if_another_promising_one_would_follow_in_line() {
    // k8 makes a four with h8 to j8, and a two with k10. With l12 to n12, k12 is a four already.
    let leads_on = |moves| board_after(moves).four_leads_on("k8".parse::<Point>().unwrap().into());
    assert!(!leads_on("h8g8i8a1j8a3k10a15"));
    assert!(leads_on("h8g8i8a1j8a3k10a15l12o12m12c1n12o1"));
}
