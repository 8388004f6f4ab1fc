//! Tests of the exercises: what solves each, and what the reader is told otherwise.

use wuziqi_rules::Point;

use super::{Attempt, Chapter, Progress};
use crate::text::{Language, Text};

fn attempt(chapter: &str, points: &str) -> Attempt {
    let points: Vec<Point> = points.split(' ').map(|point| point.parse().unwrap()).collect();
    Chapter::named(chapter).unwrap().attempt(&points)
}

fn told(chapter: &str, points: &str) -> (Progress, String) {
    let attempt = attempt(chapter, points);
    (attempt.progress, Text::new(Language::English).learn_remarks(&attempt).join(" "))
}

#[test]
fn only_the_points_that_a_chapter_teaches_lead_anywhere() {
    let expected = ["g7", "f6", "c5 g5", "c3 g7", "f5"];
    for (chapter, expected) in Chapter::ALL.into_iter().zip(expected) {
        let points = chapter.attempt(&[]).game.rules().size().points();
        let good = points.filter(|&point| chapter.attempt(&[point]).progress != Progress::Missed);
        let good: Vec<_> = good.map(|point| point.to_string()).collect();
        assert_eq!(good.join(" "), expected, "{}", chapter.name);
    }
}

#[test]
fn a_four_three_is_played_out_to_five() {
    let first = "f5 makes a four-three. White blocks at g5. You still have an open three: go on.";
    assert_eq!(told("four-three", "f5"), (Progress::Going, first.into()));
    assert_eq!(told("four-three", "f5 f4 f8"), (Progress::Done, "f8 makes five.".into()));
    assert_eq!(attempt("four-three", "f5 f4 f8 a1").game.moves().len(), 5);
}

#[test]
fn a_miss_is_punished_on_the_board() {
    for (chapter, point, answer) in [
        ("four", "a1", "a1 neither makes nor stops a threat. White plays f6 and makes five."),
        (
            "open-three",
            "b2",
            "b2 neither makes nor stops a threat. White plays g7 and makes an open",
        ),
        ("open-four", "b5", "b5 makes a four. White blocks at c5."),
        ("five", "e5", "e5 is already taken."),
        ("five", "z26", "That is off the board."),
    ] {
        let (progress, sentences) = told(chapter, point);
        assert_eq!(progress, Progress::Missed);
        assert!(sentences.starts_with(answer), "{sentences}");
    }
}

#[test]
fn each_foul_counts_once() {
    let again = (Progress::Going, "h4 is forbidden for Black: overline.".into());
    assert_eq!(told("fouls", "h4 d11 h4"), again);
    let last = (Progress::Done, "l12 is forbidden for Black: double four.".into());
    assert_eq!(told("fouls", "h4 d11 l12"), last);
    assert_eq!(told("fouls", "a1"), (Progress::Missed, "a1 is allowed.".into()));
}
