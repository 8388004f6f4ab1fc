use wuziqi_rules::RuleSet;

use super::*;

fn puzzle(position: &str) -> SetPuzzle {
    SetPuzzle::new(
        &Game::from_position(RuleSet::default(), &position.parse().unwrap()).unwrap(),
        "",
    )
}

#[test]
fn a_position_is_in_a_set_once_and_keeps_its_number() {
    let mut set = PuzzleSet::default();
    assert_eq!(set.add(vec![puzzle("h8a1i8"), puzzle("i8a1h8"), puzzle("h8")]), Ok(2));
    set.puzzle_mut(1).unwrap().is_removed = true;
    assert_eq!(set.listed().map(|it| it.0).collect::<Vec<_>>(), [2]);
    assert_eq!((set.add(vec![puzzle("h8a1i8")]), set.puzzles.len()), (Ok(1), 2));
}

#[test]
fn a_problems_moves_are_its_answer_and_a_games_are_its_position() {
    let read = |sgf| SetPuzzle::of_record(&Record::from_sgf(sgf).unwrap());
    let problem = read("(;GM[4]SZ[15]AB[hh]AW[aa]C[White wins\nby fours];W[ii])");
    assert_eq!(problem.game[3], "black:h8/white:a15/turn:white");
    assert_eq!(problem.caption.to_string(), "White wins");
    assert_eq!(read("(;GM[4]SZ[15]AB[hh]C[答案g8。])").caption.to_string(), "");
    assert_eq!(read("(;GM[4]SZ[15];B[hh];W[aa])").game[3], "black:h8/white:a15/turn:black");
}
