//! What the table asks of the computer, and which answers it takes.

use wuziqi_rules::Color::{Black, White};

use super::Scene;
use crate::board::Ending;
use crate::play::commands::Command;
use crate::play::refusal::Refusal;
use crate::play::snapshot::{Notice, Thinking};
use crate::testing::{BEFORE_A_DOUBLE_THREE, place};

#[test]
fn a_five_wins_at_once_although_the_computer_has_a_four() {
    let scene = Scene::after("white=5", "d8 d1 e8 e1 f8 f1 g8 g1 h8");
    assert_eq!(scene.result(), Some((Some(Black), Ending::Line)));
    assert_eq!(scene.search_id(), None);
}

#[test]
fn nobody_moves_for_the_computer() {
    assert_eq!(Scene::new("black=5").send(place("h8")), Err(Refusal::NotYourTurn));
    assert_eq!(Scene::new("black=5 white=5").send(Command::Resign), Err(Refusal::NotPlaying));
}

#[test]
fn an_answer_for_a_position_that_is_gone_never_lands() {
    for command in [Command::Undo, Command::PlayAgain, Command::Resign] {
        let mut scene = Scene::after("white=5", "h8");
        let stale = scene.search_id().unwrap();
        scene.send(command).unwrap();
        assert_eq!(scene.search_id(), None, "{command:?}");
        // Even the same position again is a new question.
        let _ = scene.send(place("h8"));
        scene.answer(stale, "h9");
        assert_eq!(scene.moves(), "h8", "{command:?}");
    }
}

#[test]
fn undo_leaves_the_computers_opening_move() {
    let mut scene = Scene::after("black=5", "h8 h9 i8");
    scene.send(Command::Undo).unwrap();
    assert_eq!(scene.moves(), "h8");
    assert_eq!(scene.send(Command::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn the_person_resigns_even_on_the_computers_turn() {
    let mut scene = Scene::after("white=5", "h8");
    scene.send(Command::Resign).unwrap();
    assert_eq!(scene.result(), Some((Some(White), Ending::Resignation)));
}

#[test]
fn move_now_hurries_the_same_search() {
    let mut scene = Scene::new("white=5");
    assert_eq!(scene.send(Command::MoveNow), Err(Refusal::NotThinking));
    scene.play("h8");
    let id = scene.search_id();
    scene.send(Command::MoveNow).unwrap();
    assert!(scene.table.search(scene.now).is_some_and(|search| search.hurried));
    assert_eq!(scene.search_id(), id);
}

#[test]
fn a_hint_is_shown_not_played_and_lasts_one_turn() {
    let mut scene = Scene::new("");
    scene.send(Command::Hint).unwrap();
    assert_eq!(scene.snapshot().thinking, Some(Thinking::Hint));
    scene.answer(scene.search_id().unwrap(), "h8");
    assert_eq!((scene.snapshot().hint, scene.moves().as_str()), ("h8".parse().ok(), ""));
    scene.play("a1");
    assert_eq!(scene.snapshot().hint, None);
}

#[test]
fn an_unusable_answer_is_reported_and_can_be_asked_for_again() {
    for answer in ["none", "f8", "h8"] {
        let mut scene = Scene::after("rule=renju black=5", BEFORE_A_DOUBLE_THREE);
        scene.play(answer);
        assert_eq!(scene.snapshot().notice, Some(Notice::SearchFailed), "{answer}");
        assert_eq!(scene.moves(), BEFORE_A_DOUBLE_THREE);
        scene.send(Command::MoveNow).unwrap();
        assert_eq!(
            (scene.snapshot().thinking, scene.snapshot().notice),
            (Some(Thinking::Move), None)
        );
    }
}

#[test]
fn a_replayed_line_gets_a_new_seed_but_a_hint_changes_none() {
    let seed = |scene: &Scene| scene.table.search(scene.now).unwrap().seed;
    let mut scene = Scene::after("white=5", "h8");
    let first = seed(&scene);
    scene.send(Command::PlayAgain).unwrap();
    scene.play("h8");
    assert_ne!(seed(&scene), first);

    let mut hinted = Scene::new("white=5");
    hinted.send(Command::Hint).unwrap();
    hinted.send(place("h8")).unwrap();
    assert_eq!(seed(&hinted), first);
}

#[test]
fn the_computer_agrees_to_a_draw_once_it_has_no_room_for_a_line() {
    let mut scene = Scene::after("size=3 connect=3 white=5", "b2 a1");
    scene.send(Command::OfferDraw).unwrap();
    assert_eq!((scene.result(), scene.snapshot().notice), (None, Some(Notice::DrawDeclined)));
    scene.play("a3 c1 b1 b3 c2");
    scene.send(Command::OfferDraw).unwrap();
    assert_eq!(scene.result(), Some((None, Ending::Agreement)));
}

#[test]
fn a_random_side_is_drawn_again_for_each_game() {
    let mut scene = Scene::new("white=5");
    let computer_opens = |scene: &mut Scene| {
        let again = |_: &u8| scene.send(Command::PlayAgain).is_ok() && scene.search_id().is_some();
        (0..20).filter(again).count()
    };
    assert_eq!(computer_opens(&mut scene), 0);
    scene.table.draw_lots_for_each_game();
    assert!((4..=16).contains(&computer_opens(&mut scene)));
}
