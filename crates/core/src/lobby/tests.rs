use super::*;
use crate::testing::settings;

const ANN: Owner = Owner::Visitor(1);
const BO: Owner = Owner::Visitor(2);

fn challenge(maker: Owner, color: Option<Color>) -> Challenge {
    Challenge { maker, settings: settings("clock=5m"), is_rated: true, color }
}

#[test]
fn only_another_persons_wish_for_the_same_game_and_the_other_colour_suits() {
    let (mut lobby, black) = (Lobby::default(), Some(Color::Black));
    lobby.post(challenge(ANN, black), Instant::now());
    let suits = |wanted| lobby.suiting(&wanted).count() == 1;
    assert!(suits(challenge(BO, None)) && suits(challenge(BO, Some(Color::White))));
    assert!(!suits(challenge(BO, black)) && !suits(challenge(ANN, None)));
    assert!(!suits(Challenge { is_rated: false, ..challenge(BO, None) }));
    assert!(!suits(Challenge { settings: settings("clock=3m"), ..challenge(BO, None) }));
    assert_eq!(challenge(ANN, None).seats(BO, black, Color::Black), [BO, ANN]);
    assert_eq!(challenge(ANN, black).seats(BO, None, Color::White), [ANN, BO]);
}

#[test]
fn a_challenge_outlasts_a_change_of_page_and_not_its_makers_leaving() {
    let (mut lobby, now) = (Lobby::default(), Instant::now());
    lobby.post(challenge(ANN, None), now);
    lobby.enter(ANN);
    lobby.enter(ANN);
    lobby.leave(ANN, now);
    assert!(!lobby.tick(now + 2 * GRACE));
    lobby.leave(ANN, now);
    assert!(!lobby.tick(now + GRACE / 2) && lobby.challenge_of(ANN).is_some());
    assert!(lobby.tick(now + GRACE) && lobby.challenges().is_empty());
}
