//! Names the mistakes of small games, and adds them up.

use std::cmp::Ordering;

use wuziqi_rules::Color;

use super::MistakeKind::{self, *};
use super::{Insights, Mistake, Openings, Pace, PlayedGame, Summary, Tally, Trend};
use crate::library::GameId;
use crate::testing::reviewed;

#[test]
fn each_mistake_gets_its_simplest_name() {
    for (position, kind) in [
        ("black:h8i8j8k8/white:g8a1a3/turn:white/a15l8", FourLeft),
        ("black:h8i8j8/white:h9i9/turn:white/a15g8", OpenThreeLeft),
        ("black:h8i8k8/white:h9i9/turn:white/a15j8", BrokenThreeLeft),
        ("black:d8g9g10i7i6m2/white:e8f8g8h6h7/turn:white/a15a1", MissedFours),
    ] {
        let summary = Summary::both_of(&reviewed("", position)).white;
        assert_eq!(
            summary.mistakes.first().map(|it| (it.ply, it.kind)),
            Some((0, kind)),
            "{position}"
        );
        assert!(summary.accuracy < Some(90), "{position}");
    }
    let blocked = Summary::both_of(&reviewed("", "black:h8i8k8/white:h9i9/turn:white/j8")).white;
    assert_eq!(blocked.mistakes, []);
}

fn game(number: i64, has_won: bool, kinds: &[MistakeKind]) -> PlayedGame {
    let mistakes = kinds.iter().zip(0..).map(|(&kind, ply)| Mistake { ply, kind, mattered: true });
    PlayedGame {
        id: GameId(number),
        color: Color::White,
        result: Some(Some(if has_won { Color::White } else { Color::Black })),
        opening: None,
        pace: Pace::Untimed,
        summary: Some(Summary { accuracy: Some(70), mistakes: mistakes.collect() }),
    }
}

#[test]
fn what_loses_games_comes_before_what_is_common() {
    let games: Vec<_> = (0..20)
        .map(|number| match number {
            ..8 => game(number, false, &[MissedFours, MissedFours, WrongEnd]),
            8 => game(number, false, &[Foul]),
            _ => game(number, true, &[WeakMove, MissedFours]),
        })
        .collect();
    let insights = Insights::of(&games);
    assert_eq!(insights.tally, Tally { games: 20, won: 11, lost: 9, drawn: 0 });
    let found: Vec<_> = insights.findings().map(|it| (it.kind, it.count, it.games_lost)).collect();
    assert_eq!(found, [(WrongEnd, 8, 8), (MissedFours, 27, 0), (WeakMove, 11, 0)]);
    let first = &insights.habits[0];
    assert_eq!(first.examples[0].0, GameId(7));
    assert_eq!(first.trend, Some(Trend { games: 10, before: 8, latest: 0 }));
    let changes = insights.findings().map(|habit| habit.trend.unwrap().change());
    assert!(changes.eq([Ordering::Less, Ordering::Equal, Ordering::Greater]));

    let few = Insights::of(&games[..4]);
    assert_eq!((few.findings().count(), few.habits[0].trend), (0, None));
}

#[test]
fn an_opening_is_known_turned_and_off_the_centre() {
    let mut openings = Openings::default();
    let positions =
        ["h8h9i9g7", "j10i10i11", "h8i9i7", "h8a1b2", "h8", "black:h8/white:h9/turn:black"];
    let names = positions.map(|position| openings.of(position).map(|it| it.name()));
    assert_eq!(names, [Some("Kagetsu"), Some("Kagetsu"), Some("Hogetsu"), None, None, None]);
}
