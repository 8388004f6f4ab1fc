//! Tests of what a review says and lights up.

use wuziqi_record::Mark;
use wuziqi_rules::Color;

use super::{MISSED_THREE, record, reviewed};
use crate::api::tests::points;
use crate::coach::review::Review;
use crate::text::{Commentator, Language, Text};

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
