//! Writes the rules' types as text, so that a job which holds them can be sent. Use these with
//! `#[serde(with = "As::<…>")]`.

use std::error::Error;
use std::iter;

use serde_with::serde_conv;
use wuziqi_rules::{Action, Contest, Game, RuleSet};

type Parsed<T> = Result<T, Box<dyn Error>>;
/// The size, the rule, the line lengths and the position.
pub type GameForm = [String; 4];
/// The start, the opening rule and each action.
type ContestForm = (GameForm, String, Vec<String>);

serde_conv!(pub GameText, Game, write_game, read_game);
serde_conv!(pub ContestText, Contest, write_contest, read_contest);

pub fn write_game(game: &Game) -> GameForm {
    let rules = game.rules();
    [
        rules.size().to_string(),
        rules.rule().to_string(),
        rules.connect().to_string(),
        game.position().to_string(),
    ]
}

pub fn read_game([size, rule, connect, position]: GameForm) -> Parsed<Game> {
    let rules = RuleSet::new(size.parse()?, rule.parse()?, connect.parse()?)?;
    Ok(Game::from_history(rules, &position.parse()?)?)
}

fn write_contest(contest: &Contest) -> ContestForm {
    let mut start = contest.clone();
    let mut actions: Vec<_> = iter::from_fn(|| start.undo()).map(|it| it.to_string()).collect();
    actions.reverse();
    (write_game(start.game()), contest.rule().to_string(), actions)
}

fn read_contest((start, rule, actions): ContestForm) -> Parsed<Contest> {
    let mut contest = Contest::new(read_game(start)?, rule.parse()?)?;
    for action in actions {
        let action: Action = action.parse()?;
        // An offer is written like a move.
        contest.act(action.point().map_or(action, |point| contest.action_at(point)))?;
    }
    Ok(contest)
}
