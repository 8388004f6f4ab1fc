//! Follows players through their rated games.

use fastrand::Rng;
use jiff::Timestamp;
use wuziqi_engine::Level;
use wuziqi_rules::{Color, OpeningRule, Rule};

use super::{Pairing, Rank, RatedGame, Stake, anchors, history};

fn pair(games: &[RatedGame], opening: OpeningRule) -> Pairing {
    Pairing::next(games, Rule::Freestyle, opening, Timestamp::UNIX_EPOCH)
}

fn career(count: usize, mut result: impl FnMut(i32) -> Stake) -> Vec<RatedGame> {
    let mut games = Vec::new();
    for _ in 0..count {
        let Pairing { color, terms, .. } = pair(&games, OpeningRule::Free);
        let (began, opponent, stake) = (terms.began, terms.opponent, result(terms.opponent));
        games.push(RatedGame { began, rule: Rule::Freestyle, color, opponent, stake });
    }
    games
}

fn points(games: &[RatedGame]) -> i32 {
    history(games, Rule::Freestyle).last().unwrap().1.points()
}

#[test]
fn every_tenth_of_a_level_is_stronger_than_the_last_and_no_step_is_a_gulf() {
    let levels = (1..100).map(|tenths| Level::from_tenths(tenths).unwrap());
    let ratings: Vec<_> = levels.clone().map(anchors::rating_of).collect();
    assert!(ratings.windows(2).all(|pair| (1.0..130.0).contains(&(pair[1] - pair[0]))));
    assert!(ratings.into_iter().map(anchors::level_for).eq(levels));
}

#[test]
fn five_games_place_the_weakest_and_the_strong() {
    assert!(points(&career(5, |_| Stake::Lost)) < 300);
    assert!(points(&career(5, |_| Stake::Won)) > 2200);
}

#[test]
fn a_rating_finds_the_strength_that_gave_its_results() {
    let mut random = Rng::with_seed(1);
    for strength in [500, 1400, 2400] {
        let mut play = |opponent: i32| {
            let chance = 1.0 / (1.0 + 10_f64.powf(f64::from(opponent - strength) / 400.0));
            if random.f64() < chance { Stake::Won } else { Stake::Lost }
        };
        let near = (0..20).filter(|_| (points(&career(20, &mut play)) - strength).abs() <= 150);
        assert!(near.count() >= 15, "{strength}");
    }
}

#[test]
fn colours_alternate_and_black_meets_the_stronger_level() {
    let games = career(13, |opponent| if opponent < 1700 { Stake::Won } else { Stake::Lost });
    assert!(games.iter().map(|game| game.color).eq(Color::ALL.into_iter().cycle().take(13)));
    let [black, white] = [12, 13].map(|count| {
        [OpeningRule::Free, OpeningRule::Swap2].map(|opening| pair(&games[..count], opening).level)
    });
    assert!(black[0] > black[1] && white[0] < white[1], "{black:?} {white:?}");
}

#[test]
fn only_results_count_and_a_game_at_stake_is_given_up_for_the_next() {
    let rating_after = |stake| {
        let mut stakes = [Stake::Won, stake].into_iter();
        pair(&career(2, |_| stakes.next().unwrap()), OpeningRule::Free).terms
    };
    assert_eq!(rating_after(Stake::AtStake), rating_after(Stake::Lost));
    assert_eq!(rating_after(Stake::Begun), rating_after(Stake::Unrated));
    assert_eq!((rating_after(Stake::Begun).games, rating_after(Stake::Lost).games), (1, 2));
    assert_eq!(history(&career(3, |_| Stake::Won), Rule::Renju), []);
}

#[test]
fn kyu_count_down_to_the_first_dan() {
    let ranks = [0, 1450, 2599, 2600, 2750, 9000].map(Rank::of);
    let expected = [Rank::Kyu(25), Rank::Kyu(12), Rank::Kyu(1)];
    assert_eq!(ranks[..3], expected);
    assert_eq!(ranks[3..], [Rank::Dan(1), Rank::Dan(2), Rank::Dan(9)]);
}
