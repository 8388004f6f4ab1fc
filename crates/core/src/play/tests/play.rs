//! Moves, results and offers between two people.

use wuziqi_rules::Color::{Black, White};
use wuziqi_rules::FoulKind;

use super::Scene;
use crate::board::{Ending, NearWinReason};
use crate::play::commands::Command;
use crate::play::refusal::Refusal;
use crate::play::snapshot::Notice;
use crate::testing::{BEFORE_A_DOUBLE_THREE, place, point, points};

const TIC_TAC_TOE: &str = "size=3 connect=3";
/// Black has `XXX.XX` in row 8, with the gap on g8.
const BLACK_GAP: &str = "d8 a1 e8 a3 f8 a5 h8 a7 i8 a9";

#[test]
fn a_line_made_by_the_last_free_point_wins() {
    let scene = Scene::after(TIC_TAC_TOE, "a3 b3 c3 a2 b2 c2 b1 a1 c1");
    assert_eq!(scene.result(), Some((Some(Black), Ending::Line)));
    assert_eq!(scene.snapshot().result.unwrap().line, points("a3 b2 c1"));
}

#[test]
fn a_full_board_without_a_line_is_a_draw() {
    let scene = Scene::after(TIC_TAC_TOE, "b2 a1 a3 c1 b1 b3 a2 c2 c3");
    assert_eq!(scene.result(), Some((None, Ending::BoardFull)));
}

#[test]
fn four_wins_across_but_not_upright_with_mixed_lengths() {
    let mut scene = Scene::after("connect=4,5,5,5", "a1 c1 a2 d1 a3 e1 a4");
    assert_eq!(scene.result(), None);
    scene.play("f1");
    assert_eq!(scene.result(), Some((Some(White), Ending::Line)));
}

#[test]
fn filling_the_gap_in_six_follows_the_rule() {
    let filled = |rule: &str| Scene::after(&format!("rule={rule}"), &format!("{BLACK_GAP} g8"));
    for rule in ["freestyle", "caro-overline"] {
        assert_eq!(filled(rule).result(), Some((Some(Black), Ending::Line)), "{rule}");
    }
    for rule in ["standard", "caro"] {
        let snapshot = filled(rule).snapshot();
        assert_eq!(snapshot.turn, Some(White), "{rule}");
        assert_eq!(snapshot.near_win.unwrap().reason, NearWinReason::Overline, "{rule}");
    }
    let refusal = Scene::after("rule=renju", BLACK_GAP).send(place("g8"));
    assert!(matches!(refusal, Err(Refusal::Forbidden(why)) if why.foul == FoulKind::Overline));
    let white_fills = Scene::after("rule=renju", &format!("o15 {BLACK_GAP} g8"));
    assert_eq!(white_fills.result(), Some((Some(White), Ending::Line)));
}

#[test]
fn a_blocked_five_in_caro_is_explained() {
    let snapshot = Scene::after("rule=caro", "d8 c8 e8 i8 f8 a1 g8 a3 h8").snapshot();
    assert_eq!(snapshot.result, None);
    assert_eq!(snapshot.near_win.unwrap().reason, NearWinReason::Blocked);
}

#[test]
fn a_forbidden_point_is_marked_and_refused_with_its_lines() {
    let mut scene = Scene::after("rule=renju", BEFORE_A_DOUBLE_THREE);
    let marked = scene.snapshot().forbidden;
    assert_eq!(marked.len(), 1);
    assert_eq!(marked[0].lines, [points("f8 g8 h8"), points("h6 h7 h8")]);
    assert_eq!(scene.send(place("h8")), Err(Refusal::Forbidden(marked[0].clone())));
    assert_eq!(scene.moves(), BEFORE_A_DOUBLE_THREE);
}

#[test]
fn a_bad_point_keeps_the_turn() {
    let mut scene = Scene::after("", "h8");
    assert_eq!(scene.send(place("h8")), Err(Refusal::Occupied { point: point("h8") }));
    assert_eq!(scene.send(place("p1")), Err(Refusal::OffBoard));
    assert_eq!(scene.snapshot().turn, Some(White));
}

#[test]
fn only_renju_passes_and_two_passes_draw() {
    assert_eq!(Scene::after("", "h8 h9 i8").send(Command::Pass), Err(Refusal::PassNotAllowed));
    assert_eq!(Scene::after("rule=renju", "h8").send(Command::Pass), Err(Refusal::PassTooEarly));
    let scene = Scene::after("rule=renju", "h8 h9 i8 pass pass");
    assert_eq!(scene.result(), Some((None, Ending::BothPassed)));
}

#[test]
fn a_stone_that_was_taken_back_is_no_part_of_a_line() {
    let mut scene = Scene::after("", "d8 a1 e8 a3 f8 a5 g8");
    scene.send(Command::Undo).unwrap();
    scene.play("h8");
    assert_eq!(scene.result(), None);
    assert_eq!(scene.send(Command::Redo), Err(Refusal::NothingToRedo));
}

#[test]
fn a_finished_game_takes_no_stones_until_it_is_played_again() {
    let mut scene = Scene::after(TIC_TAC_TOE, "a1 b1 a2 b2 a3");
    assert_eq!(scene.send(place("c3")), Err(Refusal::GameOver));
    scene.send(Command::PlayAgain).unwrap();
    assert_eq!(scene.snapshot(), Scene::new(TIC_TAC_TOE).snapshot());
}

#[test]
fn the_side_to_move_resigns_and_undo_takes_only_that_back() {
    let mut scene = Scene::after("", "h8");
    scene.send(Command::Resign).unwrap();
    assert_eq!(scene.result(), Some((Some(Black), Ending::Resignation)));
    scene.send(Command::Undo).unwrap();
    assert_eq!((scene.result(), scene.moves().as_str()), (None, "h8"));
}

#[test]
fn a_draw_needs_an_offer_that_still_stands() {
    let mut scene = Scene::new("");
    scene.send(Command::OfferDraw).unwrap();
    assert_eq!(scene.snapshot().draw_offer, Some(Black));
    scene.send(Command::DeclineDraw).unwrap();
    assert_eq!(scene.snapshot().notice, Some(Notice::DrawDeclined));

    scene.send(Command::OfferDraw).unwrap();
    scene.play("h8");
    assert_eq!(scene.send(Command::AcceptDraw), Err(Refusal::NoDrawOffer));

    scene.send(Command::OfferDraw).unwrap();
    scene.send(Command::AcceptDraw).unwrap();
    assert_eq!(scene.result(), Some((None, Ending::Agreement)));
}
