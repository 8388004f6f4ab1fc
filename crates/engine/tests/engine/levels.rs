use std::collections::HashSet;

use wuziqi_engine::{Engine, Level, Limits, Native};
use wuziqi_rules::{Color, Game, Move};

use crate::{after, on_15, rules};

fn choose(engine: &mut Engine, game: &Game, level: u8, seed: u64) -> Move {
    engine.choose(game, Level::new(level).unwrap(), seed, &Limits::new().nodes(5_000)).unwrap()
}

fn winning_moves(game: &Game) -> Vec<Move> {
    let wins = |&played: &Move| {
        let mut next = game.clone();
        next.play(played).is_ok()
            && next.outcome().and_then(|outcome| outcome.winner()) == Some(game.turn())
    };
    game.board().vacant_points().map(Move::from).filter(wins).collect()
}

#[test]
fn every_level_plays_legally_and_from_three_up_takes_and_blocks_wins() {
    let (mut engine, mut blocks) = (Engine::new(Native), 0);
    for (size, rule, connect) in [
        ("9", "freestyle", "5"),
        ("9", "renju", "5"),
        ("9", "omok", "5"),
        ("8", "caro", "5"),
        ("7", "caro-overline", "4"),
        ("12x5", "standard", "4,5,5,5"),
        ("3x26", "freestyle", "6"),
    ] {
        for seed in 0..22 {
            let mut game = Game::new(rules(size, rule, connect));
            while game.outcome().is_none() {
                let level =
                    if game.turn() == Color::Black { seed % 11 } else { seed * 7 % 11 } as u8;
                let chosen = choose(&mut engine, &game, level, seed);
                let next = after(&game, &[chosen]);
                let wins = winning_moves(&game);
                if level >= 3 && !wins.is_empty() {
                    assert!(wins.contains(&chosen), "level {level} played {chosen} in {game:?}");
                } else if level >= 3 && !winning_moves(&next).is_empty() {
                    let allowed =
                        game.board().vacant_points().filter(|&point| game.foul(point).is_none());
                    let mut saves = allowed
                        .filter(|&point| winning_moves(&after(&game, &[point.into()])).is_empty());
                    assert_eq!(saves.next(), None, "level {level} played {chosen} in {game:?}");
                    blocks += 1;
                }
                game = next;
            }
        }
    }
    assert!(blocks > 10);
}

fn assert_unbeaten(engine: &mut Engine, game: &Game, computer: Color, seed: u64) {
    if let Some(outcome) = game.outcome() {
        assert_ne!(outcome.winner(), Some(!computer), "{game:?}");
    } else if game.turn() == computer {
        let chosen = engine.choose(game, Level::MAX, seed, &Limits::new()).unwrap();
        assert_unbeaten(engine, &after(game, &[chosen]), computer, seed);
    } else {
        for point in game.board().vacant_points() {
            assert_unbeaten(engine, &after(game, &[point.into()]), computer, seed);
        }
    }
}

#[test]
fn level_ten_never_loses_tic_tac_toe() {
    let (mut engine, empty) = (Engine::new(Native), Game::new(rules("3", "freestyle", "3")));
    for seed in 0..6 {
        Color::ALL
            .into_iter()
            .for_each(|computer| assert_unbeaten(&mut engine, &empty, computer, seed));
    }
}

#[test]
fn every_level_varies_its_play() {
    let (mut engine, game) = (Engine::new(Native), on_15("freestyle", "h8"));
    for level in 0..=10 {
        let replies: HashSet<_> =
            (0..20).map(|seed| choose(&mut engine, &game, level, seed)).collect();
        assert!(replies.len() >= 3, "level {level}: {replies:?}");
    }
}

#[test]
fn a_level_does_not_depend_on_what_the_engine_did_before() {
    let (mut used, game) = (Engine::new(Native), on_15("freestyle", "h8i9j10g9h9h10"));
    used.analyze(&game, &Limits::new().nodes(50_000), |_| ()).unwrap();
    for level in 0..10 {
        assert_eq!(
            choose(&mut used, &game, level, 7),
            choose(&mut Engine::new(Native), &game, level, 7)
        );
    }
}

#[test]
fn a_beginner_overlooks_a_broken_three_and_stays_near_the_stones() {
    let (mut engine, game) = (Engine::new(Native), on_15("freestyle", "h8h9i8a1k8"));
    let blocks = |engine: &mut Engine, level| {
        (0..100)
            .filter(|&seed| {
                ["g8", "j8", "l8"].contains(&&*choose(engine, &game, level, seed).to_string())
            })
            .count()
    };
    assert!((10..90).contains(&blocks(&mut engine, 1)));
    assert_eq!(blocks(&mut engine, 9), 100);
    for seed in 0..100 {
        let point = choose(&mut engine, &on_15("freestyle", "h8h9i8"), 1, seed).point().unwrap();
        assert!(point.column().abs_diff(7).max(point.row().abs_diff(7)) <= 4, "{point}");
    }
}

#[test]
fn a_beginner_blocks_the_four_in_front_of_them() {
    let mut engine = Engine::new(Native);
    for (position, block) in [("h8g8i8a1j8h9k8", "l8"), ("h8g8i8a1j8j9l8", "k8")] {
        for level in ["0.1", "0.6", "1", "1.5", "2"].map(|level| level.parse().unwrap()) {
            for seed in 0..50 {
                let chosen =
                    engine.choose(&on_15("freestyle", position), level, seed, &Limits::new());
                assert_eq!(chosen.unwrap().to_string(), block, "level {level}");
            }
        }
    }
}

#[test]
fn a_broken_three_is_missed_more_often_far_from_the_last_move() {
    let mut engine = Engine::new(Native);
    let [near, far] = ["h8h9i8j10k8", "h8h9i8c13k8"].map(|position| {
        let game = on_15("freestyle", position);
        let moves = (0..400).map(|seed| choose(&mut engine, &game, 3, seed).to_string());
        moves.filter(|played| !["g8", "j8", "l8"].contains(&played.as_str())).count()
    });
    assert!(near > 0 && far > near + 30, "{near} and {far}");
}

#[test]
fn levels_are_read_and_written_in_tenths() {
    for (text, tenths) in [("0", 0), ("0.1", 1), ("4.5", 45), ("7", 70), ("10", 100)] {
        let level: Level = text.parse().unwrap();
        assert_eq!((level.tenths(), level.to_string()), (tenths, text.to_owned()));
    }
    for text in ["10.1", "11", "26", "4.55", "4.", ".5", "-1", "4.+"] {
        assert!(text.parse::<Level>().is_err(), "{text}");
    }
}
