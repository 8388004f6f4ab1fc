//! Tests of chances, marks and moments, and of the order of work.

use wuziqi_engine::{Engine, Limits, Native};
use wuziqi_rules::{Color, Move};

use crate::review::Review;
use crate::review::marks::{LessonKind, Mark};
use crate::review::plan::Plan;
use crate::testing::{MISSED_THREE, UNIT, points, record, reviewed};

const NOUGHTS: &str = "size=3 connect=3";

fn marks(review: &Review) -> Vec<Option<Mark>> {
    (0..review.moves().len()).map(|ply| review.mark(ply)).collect()
}

fn last_defence(review: &Review, ply: usize) -> (Vec<Move>, bool) {
    let Some(LessonKind::LastDefence { mut holds, is_complete }) =
        review.lesson(ply).map(|lesson| lesson.kind)
    else {
        panic!("no last defence at {ply}");
    };
    holds.sort_by_key(|hold| hold.point());
    (holds, is_complete)
}

fn moves(names: &str) -> Vec<Move> {
    points(names).into_iter().map(Move::from).collect()
}

#[test]
fn a_missed_win_and_a_missed_defence_are_marked_and_the_rest_is_not() {
    let review = reviewed("", MISSED_THREE);
    assert_eq!(marks(&review), [Some(Mark::MissedWin), Some(Mark::Blunder), None, None, None]);
    assert!(moves("g8 k8").contains(&review.best(0).unwrap()));
    assert_eq!(last_defence(&review, 1), (moves("g8 k8"), true));
    assert_eq!([0, 2, 3, 4, 5].map(|ply| review.chance(ply)), [Some(1.0); 5]);
    assert!(!review.is_proven(1) && review.chance(1).unwrap() < 1.0);
    let lessons: Vec<_> = review.lessons().map(|lesson| (lesson.ply, lesson.color)).collect();
    assert_eq!(lessons, [(0, Color::Black), (1, Color::White)]);
}

#[test]
fn the_learners_error_is_the_moment_when_two_belong_together() {
    let review = reviewed("", MISSED_THREE);
    assert_eq!(review.moments(None), [1]);
    assert_eq!(review.moments(Some(Color::White)), [1]);
    assert_eq!(review.moments(Some(Color::Black)), [0, 1]);
    assert_eq!([None, Some(Color::Black)].map(|you| review.main_moment(you)), [Some(1), Some(0)]);
}

#[test]
fn a_slower_win_is_no_missed_win() {
    let review = reviewed("", "black:h8i8j8k8/white:b2n14o1a15/turn:black/a1g8l8");
    assert_eq!(marks(&review), [None; 3]);
}

#[test]
fn tic_tac_toe_is_exact() {
    let drawn = reviewed(NOUGHTS, "b2a1a3c1b1b3a2c2c3");
    assert_eq!(marks(&drawn), [None; 9]);
    assert!((0..=9).all(|ply| drawn.is_proven(ply) && drawn.chance(ply) == Some(0.5)));
    assert!(drawn.moments(None).is_empty());

    let lost = reviewed(NOUGHTS, "b2b3a1c3a3a2c1");
    assert_eq!(lost.moments(None), [1]);
    assert_eq!(lost.mark(1), Some(Mark::Blunder));
    assert_eq!(last_defence(&lost, 1), (moves("a1 a3 c1 c3"), true));

    let spared = reviewed(NOUGHTS, "b2b3b1");
    assert_eq!((spared.mark(2), spared.chance(3)), (Some(Mark::MissedWin), Some(0.5)));
}

#[test]
fn empty_short_and_finished_games_need_little() {
    let empty = reviewed("", "");
    assert!(empty.chance(0).is_some() && empty.moments(None).is_empty());
    let one_move = reviewed("", "h8");
    assert_eq!(marks(&one_move), [None]);
    assert!(one_move.best(0).is_some() && !one_move.is_proven(1));
    assert_eq!(reviewed("", "black:a1a2a3a4a5").chance(0), Some(1.0));
}

#[test]
fn passes_and_fouls_are_judged_like_other_moves() {
    let passed = reviewed("rule=renju", "black:h8i8j8/white:b2n14o1/turn:black/pass pass");
    assert_eq!(passed.mark(0), Some(Mark::MissedWin));
    assert_eq!(passed.chance(2), Some(0.5));

    let fouled = reviewed("rule=renju", "black:f8g8h6h7/white:e7g7g9i7/turn:black/h8");
    assert!(matches!(fouled.mark(0), Some(Mark::Blunder | Mark::MissedWin)));
    assert_eq!(fouled.chance(1), Some(0.0));
}

#[test]
fn every_position_has_a_look_before_any_has_two_and_deepening_can_be_cut_short() {
    let mut plan = Plan::new(Review::new(&record("", MISSED_THREE)), UNIT);
    let (mut engine, mut looked_at) = (Engine::new(Native), Vec::new());
    while !plan.review().is_complete() {
        assert_eq!((plan.progress().done, plan.progress().total), (1 + looked_at.len(), 6));
        let task = plan.next_task().unwrap();
        looked_at.push(task.ply);
        plan.take(task.run(&mut engine, &Limits::new));
    }
    assert_eq!(looked_at, [4, 3, 2, 1, 0]);
    assert!(!plan.review().is_final());
    plan.cut_short();
    assert!(plan.review().is_final() && plan.next_task().is_none());
}

#[test]
fn notes_come_back_whole_and_only_for_the_same_game() {
    let review = reviewed("", MISSED_THREE);
    let stored = serde_json::to_string(review.notes()).unwrap();
    let resumed = |rules, position| {
        let mut fresh = Review::new(&record(rules, position));
        fresh.resume(serde_json::from_str(&stored).unwrap());
        fresh.is_complete().then_some(fresh)
    };
    assert_eq!(resumed("", MISSED_THREE), Some(review));
    assert_eq!(resumed("rule=standard", MISSED_THREE), None);
    assert_eq!(resumed("", &MISSED_THREE.replace("a15", "a14")), None);
}
