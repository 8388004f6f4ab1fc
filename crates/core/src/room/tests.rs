//! Tests of the room, with the test playing the part of the clock.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use web_time::Instant;
use wuziqi_rules::Color;

use super::{Room, RoomTimes};
use crate::board::Ending;
use crate::library::Owner;
use crate::play::{PlainText, Refusal, RoomRefusal, RoomView, Snapshot};
use crate::testing::settings;
use crate::text::{Language, Text};

const ANN: Owner = Owner::Host;
const BO: Owner = Owner::Visitor(1);
const CY: Owner = Owner::Visitor(2);
const TERMS: RoomTimes =
    RoomTimes { claim_after: Duration::from_secs(60), lag_allowance: Duration::from_millis(300) };

struct Stage {
    room: Room,
    now: Instant,
    lag: Duration,
}

impl Stage {
    /// Ann, who moves first, alone in her room.
    fn waiting(choices: &str) -> Stage {
        let now = Instant::now();
        let mut room = Room::new(settings(choices), (ANN, PlainText::new("Ann"), true), TERMS, now);
        room.enter(ANN, now);
        Stage { room, now, lag: Duration::ZERO }
    }

    /// Ann against Bo, with Cy watching, after these moves.
    fn after(choices: &str, moves: &str) -> Stage {
        let mut stage = Stage::waiting(choices);
        stage.room.enter(BO, stage.now);
        stage.room.enter(CY, stage.now);
        stage.send(BO, json!({ "type": "sit", "name": "Bo" })).unwrap();
        stage.play(moves);
        stage
    }

    fn send(&mut self, person: Owner, request: Value) -> Result<(), Refusal> {
        self.room.handle(person, serde_json::from_value(request).unwrap(), self.lag, self.now)
    }

    /// Sends a command's type, or a point.
    fn say(&mut self, person: Owner, word: &str) -> Result<(), Refusal> {
        let is_point = word.ends_with(|letter: char| letter.is_ascii_digit());
        self.send(
            person,
            if is_point {
                json!({ "type": "place", "point": word })
            } else {
                json!({ "type": word })
            },
        )
    }

    fn play(&mut self, moves: &str) {
        for point in moves.split_whitespace() {
            let mover = if self.seen_by(ANN).actions.place { ANN } else { BO };
            self.say(mover, point).unwrap();
        }
    }

    fn wait(&mut self, millis: u64) {
        self.now += Duration::from_millis(millis);
        self.room.tick(self.now);
    }

    /// Stores the room, and loads it an hour later with nobody in it.
    fn restart(&mut self) {
        let stored = self.room.stored(self.now);
        self.now += Duration::from_hours(1);
        self.room = Room::restore(&stored, TERMS, 1, self.now).unwrap();
    }

    fn seen_by(&self, person: Owner) -> Snapshot {
        self.room.state(None, self.now).view(person, 0, self.now)
    }

    fn view(&self, person: Owner) -> RoomView {
        *self.seen_by(person).room.unwrap()
    }

    fn left(&self) -> [u64; 2] {
        self.seen_by(CY).seats.map(|seat| seat.left_ms.unwrap())
    }

    fn ending(&self) -> Option<(Option<Color>, Ending)> {
        self.seen_by(CY).result.map(|result| (result.winner, result.ending))
    }
}

#[test]
fn the_first_to_sit_down_plays_and_the_rest_watch() {
    let mut stage = Stage::waiting("");
    assert_eq!(stage.say(ANN, "h8"), Err(RoomRefusal::NoOpponent.into()));
    assert!(stage.view(CY).actions.sit);
    stage.say(BO, "sit").unwrap();
    assert_eq!(stage.say(CY, "sit"), Err(RoomRefusal::SeatTaken.into()));
    assert_eq!(
        [ANN, BO, CY].map(|it| stage.view(it).you),
        [Some(Color::Black), Some(Color::White), None]
    );
}

#[test]
fn nobody_acts_for_another() {
    let mut stage = Stage::after("", "h8 i9");
    stage.say(ANN, "offer-draw").unwrap();
    stage.say(ANN, "undo").unwrap();
    for word in ["j10", "resign", "accept-draw", "accept-undo", "claim", "play-again"] {
        assert_eq!(stage.say(CY, word), Err(RoomRefusal::Watching.into()), "{word}");
    }
    assert_eq!(stage.say(BO, "j10"), Err(Refusal::NotYourTurn));
    assert_eq!(stage.say(ANN, "accept-draw"), Err(Refusal::NoDrawOffer));
    assert_eq!(stage.say(ANN, "accept-undo"), Err(RoomRefusal::NoUndoRequest.into()));
    assert_eq!(stage.say(ANN, "hint"), Err(RoomRefusal::NotInRoom.into()));
    stage.say(BO, "resign").unwrap();
    assert_eq!(stage.ending(), Some((Some(Color::Black), Ending::Resignation)));
}

#[test]
fn a_takeback_needs_consent_and_is_asked_for_once() {
    let mut stage = Stage::after("", "h8 i9 j10");
    stage.say(BO, "undo").unwrap();
    stage.say(ANN, "decline-undo").unwrap();
    assert_eq!(stage.say(BO, "undo"), Err(RoomRefusal::AlreadyAsked.into()));
    stage.play("a1 a2");
    stage.say(BO, "undo").unwrap();
    assert_eq!(stage.seen_by(CY).moves.len(), 5);
    stage.say(ANN, "accept-undo").unwrap();
    assert_eq!(stage.seen_by(CY).moves.len(), 3);
    assert!(stage.seen_by(BO).actions.place);
}

#[test]
fn a_rematch_swaps_the_colours_and_keeps_the_score() {
    let mut stage = Stage::after("size=3 connect=3", "a1 b1 a2 b2");
    assert_eq!(stage.say(BO, "play-again"), Err(RoomRefusal::GameNotOver.into()));
    stage.play("a3");
    stage.say(BO, "play-again").unwrap();
    assert!(stage.ending().is_some());
    stage.say(ANN, "play-again").unwrap();
    assert_eq!(stage.view(BO).you, Some(Color::Black));
    stage.say(BO, "offer-draw").unwrap();
    stage.say(ANN, "accept-draw").unwrap();
    stage.restart();
    let summary = Text::new(Language::English).room_summary(&stage.view(CY));
    assert_eq!(summary.unwrap(), "Bo ½ – 1½ Ann");
}

#[test]
fn a_command_acts_once_even_across_a_restart_and_a_takeback() {
    let mut stage = Stage::after("", "");
    let request = json!({ "type": "place", "point": "h8", "id": "one" });
    stage.send(ANN, request.clone()).unwrap();
    stage.say(ANN, "undo").unwrap();
    stage.say(BO, "accept-undo").unwrap();
    stage.restart();
    stage.send(ANN, request).unwrap();
    let late = json!({ "type": "place", "point": "h8", "at": 0 });
    assert_eq!(stage.send(ANN, late), Err(RoomRefusal::Stale.into()));
    assert_eq!(stage.seen_by(CY).moves, []);
}

#[test]
fn downtime_is_charged_to_nobody() {
    let mut stage = Stage::after("clock=1m", "");
    stage.wait(90_000);
    stage.play("h8");
    stage.wait(7000);
    stage.restart();
    for person in [CY, BO, ANN] {
        stage.wait(20_000);
        stage.room.enter(person, stage.now);
        assert_eq!(stage.left(), [60_000, 53_000]);
    }
    stage.wait(1000);
    assert_eq!(stage.left(), [60_000, 52_000]);
}

#[test]
fn lag_is_refunded_up_to_the_allowance_and_never_adds_time() {
    for (lag, thought, left) in [
        (100, 1000, Some(9100)),
        (5000, 1000, Some(9300)),
        (200, 50, Some(10_000)),
        (200, 10_100, Some(100)),
        (50, 10_100, None),
    ] {
        let mut stage = Stage::after("clock=10s", "h8");
        stage.lag = Duration::from_millis(lag);
        stage.wait(thought);
        let verdict = stage.say(BO, "i9");
        assert_eq!(verdict.ok().map(|()| stage.left()[1]), left, "{lag} ms after {thought}");
        assert_eq!(stage.ending().is_some(), left.is_none());
    }
}

#[test]
fn a_flag_falls_once_the_allowance_has_passed_too() {
    let mut stage = Stage::after("clock=10s", "h8");
    stage.wait(10_299);
    assert_eq!(stage.ending(), None);
    stage.wait(1);
    assert_eq!(stage.ending(), Some((Some(Color::Black), Ending::Timeout)));
}

#[test]
fn a_game_is_claimed_only_after_an_unbroken_absence() {
    let mut stage = Stage::after("", "h8");
    stage.room.enter(BO, stage.now);
    for _ in 0..2 {
        stage.room.leave(BO, stage.now);
        stage.wait(59_000);
        assert_eq!(stage.say(ANN, "claim"), Err(RoomRefusal::CannotClaim.into()));
    }
    assert_eq!(stage.room.next_claim(stage.now), Some(stage.now + Duration::from_secs(1)));
    stage.wait(1000);
    stage.say(ANN, "claim").unwrap();
    stage.restart();
    assert_eq!(stage.ending(), Some((Some(Color::Black), Ending::Abandonment)));
}

#[test]
fn names_and_clocks_follow_the_people_through_swap2() {
    for (choice, then, anns) in [
        ("black", "", Color::White),
        ("white", "", Color::Black),
        ("add-two", "a1 a3", Color::Black),
    ] {
        let mut stage = Stage::after("rule=standard opening=swap2 clock=1m", "h8 h9 h10");
        stage.wait(5000);
        let choose = json!({ "type": "choose", "choice": choice });
        assert_eq!(stage.send(ANN, choose.clone()), Err(Refusal::NotYourTurn));
        stage.send(BO, choose).unwrap();
        stage.play(then);
        stage.restart();
        let (snapshot, view) = (stage.seen_by(ANN), stage.view(ANN));
        assert_eq!(
            (view.you, view.player(anns).unwrap().name.to_string()),
            (Some(anns), "Ann".into())
        );
        assert_eq!([anns, !anns].map(|color| snapshot.seat(color).used_ms), [0, 5000]);
    }
}

#[test]
fn chat_is_short_slow_and_only_text() {
    let mut stage = Stage::after("", "");
    let line = |text: &str| json!({ "type": "say", "text": text });
    assert_eq!(stage.send(CY, line("h8!")), Err(RoomRefusal::Watching.into()));
    for bad in [" \n", &"长".repeat(201)] {
        assert_eq!(stage.send(BO, line(bad)), Err(RoomRefusal::BadChat.into()));
    }
    for _ in 0..5 {
        stage.send(BO, line("\u{1b}[2J你\u{202e}好\n")).unwrap();
    }
    assert_eq!(stage.send(BO, line("again")), Err(RoomRefusal::ChatTooFast.into()));
    stage.wait(10_000);
    stage.send(BO, line(&"长".repeat(200))).unwrap();
    assert_eq!(stage.view(CY).chat[0].text.to_string(), "[2J你 好");
}

#[test]
fn a_rematch_waits_for_a_player_who_is_elsewhere() {
    let mut stage = Stage::after("clock=1m+0s", "h8");
    stage.say(BO, "resign").unwrap();
    stage.say(ANN, "play-again").unwrap();
    stage.room.leave(ANN, stage.now);
    stage.say(BO, "play-again").unwrap();
    stage.say(BO, "h8").unwrap();
    stage.wait(600_000);
    assert_eq!(stage.say(BO, "claim"), Err(RoomRefusal::CannotClaim.into()));
    assert_eq!((stage.seen_by(BO).result, stage.view(BO).is_paused), (None, true));
    stage.room.enter(ANN, stage.now);
    stage.wait(61_000);
    assert_eq!(stage.seen_by(BO).result.unwrap().ending, Ending::Timeout);
}

#[test]
fn nobody_claims_from_a_maker_whom_they_have_not_met() {
    let mut stage = Stage::waiting("");
    stage.room.saved.first = super::saved::Party::Guest;
    stage.room.leave(ANN, stage.now);
    stage.wait(600_000);
    stage.room.enter(BO, stage.now);
    stage.send(BO, json!({ "type": "sit" })).unwrap();
    stage.say(BO, "h8").unwrap();
    stage.wait(600_000);
    assert_eq!(stage.say(BO, "claim"), Err(RoomRefusal::CannotClaim.into()));
}

#[test]
fn a_rematch_can_be_withdrawn_or_declined() {
    let mut stage = Stage::after("", "h8");
    stage.say(BO, "resign").unwrap();
    stage.say(ANN, "play-again").unwrap();
    assert_eq!(stage.say(BO, "withdraw-rematch"), Err(RoomRefusal::NoRematchOffer.into()));
    stage.say(ANN, "withdraw-rematch").unwrap();
    assert_eq!(stage.view(BO).rematch_offer, None);
    stage.say(ANN, "play-again").unwrap();
    stage.say(BO, "decline-rematch").unwrap();
    let remark = Text::new(Language::ALL[0]).remark(&stage.seen_by(ANN));
    assert_eq!(remark.unwrap(), "The rematch was declined.");
    assert_eq!(stage.say(ANN, "play-again"), Err(RoomRefusal::AlreadyAsked.into()));
}

#[test]
fn each_player_reads_the_question_that_is_theirs_to_answer() {
    let mut stage = Stage::after("", "h8 i9");
    stage.say(ANN, "undo").unwrap();
    stage.say(BO, "offer-draw").unwrap();
    let [ann, bo] =
        [ANN, BO].map(|it| Text::new(Language::ALL[0]).remark(&stage.seen_by(it)).unwrap());
    assert!(ann.contains("draw") && stage.seen_by(ANN).actions.answer_draw, "{ann}");
    assert!(bo.contains("back") && stage.view(BO).actions.answer_undo, "{bo}");
}

const WORDS: [&str; 24] = [
    "a1",
    "a2",
    "a3",
    "b1",
    "b2",
    "b3",
    "c1",
    "c2",
    "c3",
    "undo",
    "accept-undo",
    "decline-undo",
    "offer-draw",
    "accept-draw",
    "decline-draw",
    "play-again",
    "decline-rematch",
    "withdraw-rematch",
    "resign",
    "claim",
    "hint",
    "WAIT",
    "LEAVE",
    "ENTER",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn refusals_change_nothing_and_every_state_survives_a_restart(
        steps in prop::collection::vec((select(&[ANN, BO, CY][..]), select(&WORDS[..])), 0..120),
    ) {
        let mut stage = Stage::after("size=3 connect=3 clock=2m+1s", "");
        for (person, word) in steps {
            let before = stage.seen_by(person);
            match word {
                "WAIT" => stage.wait(31_000),
                "LEAVE" => stage.room.leave(person, stage.now),
                "ENTER" => drop(stage.room.enter(person, stage.now)),
                _ if stage.say(person, word).is_err() => assert_eq!(stage.seen_by(person), before),
                _ => assert_ne!(person, CY),
            }
            for text in Language::ALL.map(Text::new) {
                assert!(!text.status(&before).is_empty());
                assert!(text.remark(&before).is_none_or(|remark| !remark.is_empty()));
            }
        }
        let lasting = |stage: &Stage| {
            let (snapshot, view) = (stage.seen_by(BO), stage.view(BO));
            (snapshot.moves, snapshot.result, stage.left(), view.you, view.version, view.draws)
        };
        let before = lasting(&stage);
        stage.restart();
        assert_eq!(lasting(&stage), before);
    }
}
