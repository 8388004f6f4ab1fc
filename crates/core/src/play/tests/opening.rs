//! Opening rules at a table: clocks, names, undo and the computer, through every swap.

use wuziqi_rules::Color::{Black, White};

use super::Scene;
use crate::board::Ending;
use crate::play::commands::Command;
use crate::play::computer::SearchResult;
use crate::play::refusal::{OpeningRefusal, Refusal};
use crate::play::snapshot::{Notice, Thinking};
use crate::testing::{place, point, points};
use crate::text::{Language, Text};

const TEN_OFFERS: &str = "h8 black h9 white j10 black i7 offer-ten offer:a1 offer:a2 offer:a3 \
                          offer:a4 offer:a5 offer:a6 offer:a7 offer:a8 offer:a9 offer:a10 a5 g7";

fn english() -> Text {
    Text::new(Language::English)
}

impl Scene {
    /// The name and seconds left of whoever holds Black, then White; a star marks the running clock.
    fn seats(&self) -> [String; 2] {
        let snapshot = self.snapshot();
        snapshot.seats.map(|seat| {
            let (name, star) = (english().seat_name(&snapshot, seat.color), seat.running);
            format!("{name} {}{}", seat.left_ms.unwrap() / 1000, if star { "*" } else { "" })
        })
    }

    fn play_slowly(&mut self, actions: &str) {
        for action in actions.split_whitespace() {
            self.wait(3);
            self.play(action);
        }
    }
}

#[test]
fn clocks_and_names_follow_the_person_through_each_choice_of_swap2() {
    for (actions, seats) in [
        ("", ["Player 1 53", "Player 2 60*"]),
        ("white", ["Player 1 53", "Player 2 57*"]),
        ("black", ["Player 2 59", "Player 1 53*"]),
        ("add-two a1", ["Player 1 53", "Player 2 54*"]),
        ("add-two a1 a2", ["Player 1 53*", "Player 2 53"]),
        ("add-two a1 a2 black", ["Player 1 52", "Player 2 53*"]),
        ("add-two a1 a2 white", ["Player 2 53", "Player 1 50*"]),
    ] {
        let mut scene = Scene::new("opening=swap2 clock=1m+2s");
        scene.play_slowly(&format!("h8 i9 j8 {actions}"));
        assert_eq!(scene.seats(), seats, "{actions}");
    }
}

#[test]
fn whoever_has_to_act_loses_on_time_whichever_stone_is_due() {
    let mut scene = Scene::after("opening=swap2 clock=1m", "h8");
    scene.wait(60);
    scene.table.tick(scene.now);
    assert_eq!(scene.result(), Some((Some(White), Ending::Timeout)));
    assert_eq!(scene.snapshot().opening.step, None);
}

#[test]
fn a_game_comes_back_from_its_record_at_every_step() {
    for players in ["white=human", "white=3", "black=3"] {
        let mut scene =
            Scene::new(&format!("rule=renju opening=taraguchi-10 clock=5m+1s {players}"));
        for action in TEN_OFFERS.split_whitespace() {
            scene.play_slowly(action);
            scene.wait(1);
            assert_eq!(scene.resumed().snapshot(), scene.snapshot(), "{players} {action}");
        }
    }
}

#[test]
fn undo_goes_back_through_a_swap_and_redo_makes_it_again() {
    let mut scene = Scene::new("opening=swap2 clock=1m white=3");
    scene.play_slowly("h8 i9 j8 black");
    assert_eq!(scene.seats(), ["Computer 57", "You 51*"]);
    scene.send(Command::Undo).unwrap();
    assert_eq!(
        (scene.moves(), scene.seats()),
        ("h8 i9".into(), ["You 54*", "Computer 60"].map(String::from))
    );
    scene.send(Command::Redo).unwrap();
    assert_eq!(scene.seats(), ["Computer 57", "You 51*"]);
    scene.send(Command::PlayAgain).unwrap();
    assert_eq!(scene.seats(), ["You 60*", "Computer 60"]);
}

#[test]
fn every_step_has_words_in_every_language() {
    for (opening, actions) in [
        ("long-pro", "h8 h9 a1"),
        ("swap2", "h8 i9 j8 add-two a1 a2 white"),
        ("yamaguchi", "h8 h9 j10 count:1 black a1 offer:g7 g7"),
        ("soosyrv-8", "h8 h9 j10 black a1 count:2 white offer:g7 offer:g8 g8"),
        ("taraguchi-10", TEN_OFFERS),
    ] {
        let mut scene = Scene::new(&format!("rule=renju opening={opening}"));
        for action in actions.split_whitespace() {
            let snapshot = scene.snapshot();
            for text in Language::ALL.map(Text::new).iter().filter(|_| action != "g7") {
                let actor = text.seat_name(&snapshot, snapshot.turn.unwrap());
                assert!(text.status(&snapshot).starts_with(&actor), "{opening} {action}");
                assert!(text.remark(&snapshot).is_some(), "{opening} {action}");
            }
            scene.play(action);
        }
    }
}

#[test]
fn the_screen_says_who_acts_what_was_chosen_and_which_opening_it_is() {
    let words = |choices, actions| {
        let snapshot = Scene::after(choices, actions).snapshot();
        format!(
            "{} | {}",
            english().status(&snapshot),
            english().remark(&snapshot).unwrap_or_default()
        )
    };
    assert_eq!(
        words("opening=swap2", "h8 i9"),
        "Player 1: place stone 3 (black) | The stone may go anywhere. The other player then picks a \
         colour, so an even position is best."
    );
    let against_computer = "opening=swap2 white=3";
    assert_eq!(
        words(against_computer, "h8 i9 j8 white a1"),
        "Your turn (Black) | Computer took White."
    );
    assert_eq!(words(against_computer, "h8 i9 j8 white a1 a2 a3"), "Your turn (Black) | ");
    let kagetsu = Scene::after("rule=renju opening=rif", "h8 h9 i9").snapshot();
    assert_eq!(english().opening_of(&kagetsu).unwrap(), "Opening: RIF · Kagetsu (D4)");
    assert!(Text::new(Language::SimplifiedChinese).opening_of(&kagetsu).unwrap().contains("花月"));
}

#[test]
fn the_allowed_points_are_those_that_the_step_accepts() {
    let allowed = |actions| {
        Scene::after("rule=renju opening=rif", actions).snapshot().opening.step.unwrap().allowed
    };
    assert_eq!(allowed("h8"), Some(points("g7 h7 i7 g8 i8 g9 h9 i9")));
    assert_eq!(allowed("h8 h9 h10 white"), None);
    let after_an_offer = allowed("h8 h9 h10 white h11 offer:g9").unwrap();
    assert!(after_an_offer.len() == 220 && !after_an_offer.contains(&point("i9")));
    assert_eq!(allowed("h8 h9 h10 white h11 offer:g9 offer:g8"), Some(points("g8 g9")));
}

#[test]
fn a_refused_step_gives_its_reason() {
    let refused = |actions, command| {
        let mut scene = Scene::after("rule=renju opening=rif", actions);
        english().refusal(&scene.send(command).unwrap_err())
    };
    let choose = |choice: &str| Command::Choose { choice: choice.parse().unwrap() };
    assert_eq!(refused("h8", place("a1")), "Not there. The stone must go within the central 3×3.");
    assert_eq!(refused("h8", place("h8")), "h8 is already taken.");
    assert_eq!(refused("h8", choose("h9")), "That cannot be chosen now.");
    assert!(refused("h8 h9 h10", place("a1")).contains("choices first"));
    assert!(refused("h8 h9 h10 white", Command::Pass).contains("during the opening"));
    assert!(
        refused("h8 h9 h10 white h11 offer:g9", place("i9"))
            .starts_with("i9 is the same move as g9")
    );
}

#[test]
fn the_computer_acts_whole_or_not_at_all_and_never_for_the_other_player() {
    for answer in ["h8 h8 i9", "h8 i9 j8 black", ""] {
        let mut scene = Scene::new("opening=swap2 black=3");
        scene.answer(scene.search_id().unwrap(), answer);
        assert_eq!(
            (scene.moves(), scene.snapshot().notice),
            (String::new(), Some(Notice::SearchFailed))
        );
    }
}

#[test]
fn a_hint_names_a_point_or_a_choice() {
    let hinted = |actions, answer| {
        let mut scene = Scene::after("rule=renju opening=rif", actions);
        scene.send(Command::Hint).unwrap();
        scene.answer(scene.search_id().unwrap(), answer);
        english().remark(&scene.snapshot()).unwrap()
    };
    assert_eq!(hinted("h8 h9 i9", "black"), "Hint: Take Black");
    assert!(hinted("h8 h9 i9 white a1", "offer:g7 offer:j10").starts_with("Hint: g7"));
}

#[test]
fn a_balanced_game_waits_for_its_stones_and_gets_new_ones_each_time() {
    let mut scene = Scene::new("opening=balanced clock=1m");
    scene.wait(5);
    assert_eq!(scene.snapshot().thinking, Some(Thinking::Stones));
    assert_eq!(scene.send(place("h8")), Err(Refusal::Opening(OpeningRefusal::NotReady)));
    let stones = SearchResult::Stones("black:h8i9/white:h9".parse().unwrap());
    scene.table.answer(scene.search_id().unwrap(), Some(stones), scene.now);
    assert_eq!(scene.seats(), ["Black 60", "White 60*"]);
    assert_eq!(scene.send(Command::Undo), Err(Refusal::NothingToUndo));
    scene.play("a1");
    let mut scene = scene.resumed();
    assert_eq!((scene.snapshot().stones.len(), scene.snapshot().turn), (4, Some(Black)));
    scene.send(Command::PlayAgain).unwrap();
    assert_eq!(scene.snapshot().thinking, Some(Thinking::Stones));
}
