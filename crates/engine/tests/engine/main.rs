//! The engine as its callers see it.

mod analysis_tools;
mod levels;
mod long_proofs;
mod openings;
mod search;
mod solver;

use wuziqi_rules::{Game, Move, RuleSet};

fn rules(size: &str, rule: &str, connect: &str) -> RuleSet {
    RuleSet::new(size.parse().unwrap(), rule.parse().unwrap(), connect.parse().unwrap()).unwrap()
}

fn game(rules: RuleSet, position: &str) -> Game {
    Game::from_position(rules, &position.parse().unwrap()).unwrap()
}

fn on_15(rule: &str, position: &str) -> Game {
    game(rules("15", rule, "5"), position)
}

fn is_playable(game: &Game, played: Move) -> bool {
    game.check(played).is_ok() && played.point().is_none_or(|point| game.foul(point).is_none())
}

/// The game after a line, none of whose moves may be a foul.
fn after(game: &Game, line: &[Move]) -> Game {
    let mut end = game.clone();
    for &played in line {
        assert!(is_playable(&end, played), "{played} of {line:?} in {game:?}");
        end.play(played).unwrap();
    }
    end
}
