//! Tests of what a review says and lights up.

use wuziqi_engine::{Engine, Native};
use wuziqi_record::Mark;
use wuziqi_rules::Color;

use crate::review::Review;
use crate::review::plan::Plan;
use crate::review::words::Commentator;
use crate::testing::{MISSED_THREE, finish, points, record, reviewed};
use crate::text::{Language, Text};

fn commentator(review: &Review, language: Language) -> Commentator<'_> {
    Commentator { text: Text::new(language), review, learner: Some(Color::Black) }
}

fn said(review: &Review, ply: usize) -> String {
    let english = commentator(review, Language::English);
    format!("{}\n{}", english.headline(ply), english.explanation(ply).join("\n"))
}

#[track_caller]
fn assert_says(review: &Review, ply: usize, phrases: &[&str]) {
    let said = said(review, ply);
    assert!(phrases.iter().all(|phrase| said.contains(phrase)), "{said}");
}

#[test]
fn a_missed_three_is_told_in_the_games_terms() {
    let review = reviewed("", MISSED_THREE);
    assert_says(&review, 0, &["you had a forced win", "makes an open four", "estimates your"]);
    assert_says(&review, 1, &["a15 left the open three h8–j8 unanswered", "After a15 you have a"]);
    assert_says(&review, 1, &["White's last chance", "Every other move loses by force"]);
    assert_says(&review, 3, &["No move could have stopped"]);
    assert_says(&review, 4, &["k8 makes five."]);
    assert_eq!(review.reasons(1)[0].scene(1).threat, points("h8 i8 j8"));
    let chinese = commentator(&review, Language::SimplifiedChinese).explanation(1);
    assert_eq!(chinese[0], "a15 没有防对方的活三（h8–j8）。");
}

#[test]
fn a_block_that_is_a_foul_is_named() {
    let review = reviewed("rule=renju", "h8g6f6g5f7g4h7g3g2a1o15g7");
    assert_says(&review, 9, &["still forced, but g7 would have ended the game"]);
    assert_says(&review, 10, &["Black cannot block at g7: double three."]);
    assert!(review.reasons(10)[0].scene(10).foul.contains(&points("g7")[0]));
}

#[test]
fn in_omok_a_block_that_is_a_foul_for_white_is_named() {
    let review = reviewed("rule=omok", "white:f8g8h6h7m13/black:i9j10k11/turn:black/l12a1h8");
    assert_says(&review, 1, &["White cannot block at h8: double three."]);
    assert_eq!(review.win(0).unwrap().trap.unwrap().0, points("h8")[0]);
}

#[test]
fn without_a_proof_nothing_is_called_forced() {
    let review = reviewed("", "h8h9a1g8");
    assert!(review.mark(2).is_some() && !review.is_proven(2) && !review.is_proven(3));
    assert_says(&review, 2, &["The engine prefers", "estimates"]);
    assert!(!said(&review, 2).contains("force"));
}

#[test]
fn annotating_keeps_the_game_and_its_comments_and_can_be_repeated() {
    let (review, mut record) = (reviewed("", MISSED_THREE), record("", MISSED_THREE));
    let nodes: Vec<_> = record.tree().main_line().collect();
    record.tree_mut().set_comment(nodes[0], "Oops");
    record.tree_mut().set_mark(nodes[1], Some(Mark::Interesting));
    commentator(&review, Language::English).annotate(&mut record);

    let tree = record.tree();
    assert_eq!(&record.main_line(), review.game().position());
    assert!(tree.comment(nodes[0]).starts_with("Oops\nwuziqi: Black's chances: "));
    assert_eq!(tree.mark(nodes[0]), Some(Mark::VeryBad));
    assert_eq!(tree.mark(nodes[1]), Some(Mark::Interesting));
    assert_eq!(tree.children(nodes[0]).count(), 3, "the move and both defences");
    let once = record.clone();
    commentator(&review, Language::English).annotate(&mut record);
    assert_eq!(record, once);
}

#[test]
fn an_unanswered_four_comes_before_a_long_win_that_was_missed() {
    let review = Review::new(&record("", "h8f6i9g7g9h6i7j6j8i6f8g6"));
    let review = finish(&mut Engine::new(Native), review, Plan::UNIT);
    let commentator =
        Commentator { text: Text::new(Language::English), review: &review, learner: None };
    let words = commentator.explanation(10);
    assert_eq!(words[0], "f8 left the four f6–j6 unanswered.");
    assert!(words.iter().all(|sentence| !sentence.contains("looks quiet")), "{words:?}");
}

#[test]
fn a_pass_in_a_proof_names_the_forbidden_block() {
    let game = record("rule=renju", "black:f8g8h6h7m13/white:i9j10k11/turn:white").game();
    let line = ["l12", "pass", "h8"].map(|name| name.parse().unwrap());
    let names = Text::new(Language::English).line(&game, &line);
    assert_eq!(names, ["l12", "pass (the block at h8 is forbidden)", "h8"]);
}

#[test]
fn an_unfinished_review_says_so_in_its_record_until_it_is_finished() {
    let (mut game, text) = (record("", MISSED_THREE), Text::new(Language::English));
    for (review, is_said) in [(Review::new(&game), true), (reviewed("", MISSED_THREE), false)] {
        Commentator { text, review: &review, learner: None }.annotate(&mut game);
        assert_eq!(game.to_sgf().contains("This review is unfinished"), is_said);
    }
}
