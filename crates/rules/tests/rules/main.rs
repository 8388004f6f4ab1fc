//! The rules as their callers see them.

mod games;
mod notation;
mod omok;
mod openings;
mod referee;
mod renju;

use wuziqi_rules::{Color, Game, RuleSet};

fn rules(size: &str, rule: &str, connect: &str) -> RuleSet {
    RuleSet::new(size.parse().unwrap(), rule.parse().unwrap(), connect.parse().unwrap()).unwrap()
}

fn game(rules: RuleSet, position: &str) -> Game {
    Game::from_position(rules, &position.parse().unwrap()).unwrap()
}

fn winner(game: &Game) -> Option<Color> {
    game.outcome().and_then(|outcome| outcome.winner())
}
