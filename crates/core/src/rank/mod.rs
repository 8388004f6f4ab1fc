//! A player's rank under each rule: their rated games, the rating that follows from those, and the
//! opponent that makes the next game even.

pub mod anchors;
mod rating;
#[cfg(test)]
mod tests;
mod words;

use jiff::Timestamp;
use wuziqi_engine::Level;
use wuziqi_rules::{Color, OpeningRule, Rule, RuleSet};

pub use rating::{Rank, Rating};

/// A newcomer has a rank after this many games.
pub const PLACEMENT_GAMES: usize = 5;
/// Glicko-2 takes over after this many.
const EXACT_GAMES: usize = 10;
/// A game that is given up with this many stones on the board is lost.
pub const MOVES_AT_STAKE: usize = 5;
/// A first opponent that anybody can beat, in tenths of a level.
const FIRST_LEVEL: u8 = 7;
/// The anchors were measured on this board, and hold on larger ones.
const SMALLEST_SIDE: u8 = 15;

/// What a rated game means for the rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// It can still be left at no cost.
    Begun,
    AtStake,
    Won,
    Drawn,
    Lost,
    /// The player has had an aid.
    Unrated,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatedGame {
    /// When it began, by which it is also known.
    pub began: Timestamp,
    pub rule: Rule,
    /// The player's, at the start.
    pub color: Color,
    /// The computer's rating, with the first move allowed for.
    pub opponent: i32,
    pub stake: Stake,
}

/// The terms of a rated game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub level: Level,
    /// The player's, at the start.
    pub color: Color,
    pub terms: Terms,
}

/// What a rated game carries with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub began: Timestamp,
    pub opponent: i32,
    /// The player's rating, and how many games that rests on.
    pub rating: i32,
    pub games: usize,
}

impl Stake {
    pub const ALL: [Stake; 6] =
        [Stake::Begun, Stake::AtStake, Stake::Won, Stake::Drawn, Stake::Lost, Stake::Unrated];

    pub fn name(self) -> &'static str {
        ["begun", "at-stake", "won", "drawn", "lost", "unrated"][self as usize]
    }

    pub fn score(self) -> Option<f64> {
        match self {
            Stake::Won => Some(1.0),
            Stake::Drawn => Some(0.5),
            Stake::Lost => Some(0.0),
            _ => None,
        }
    }
}

/// Whether the computer's strength in this game is known, so that it can be rated.
pub fn can_be_rated(rules: RuleSet) -> bool {
    let size = rules.size();
    rules.connect().uniform() == Some(5) && size.width().min(size.height()) >= SMALLEST_SIDE
}

/// The rating after each of a rule's games that counted. `games` is in the order of play.
pub fn history(games: &[RatedGame], rule: Rule) -> Vec<(Timestamp, Rating)> {
    let counted = games.iter().filter(|game| game.rule == rule);
    let counted = counted.filter_map(|game| Some((game, game.stake.score()?)));
    let (mut history, mut first) = (Vec::<(Timestamp, Rating)>::new(), Vec::new());
    for (game, score) in counted {
        let opponent = f64::from(game.opponent);
        let rating = match history.last().filter(|_| history.len() >= EXACT_GAMES) {
            Some(&(before, rating)) => {
                let weeks = game.began.duration_since(before).as_hours() / (7 * 24);
                rating.rested(weeks).after(opponent, score)
            }
            None => {
                first.push((opponent, score));
                Rating::placed(&first)
            }
        };
        history.push((game.began, rating));
    }
    history
}

impl Pairing {
    /// An even game after these. Any of them that is still at stake is being given up for it.
    pub fn next(games: &[RatedGame], rule: Rule, opening: OpeningRule, now: Timestamp) -> Pairing {
        let given_up = |game: &RatedGame| match game.stake {
            Stake::AtStake => RatedGame { stake: Stake::Lost, ..*game },
            _ => *game,
        };
        let history = history(&games.iter().map(given_up).collect::<Vec<_>>(), rule);
        let last = games.iter().rfind(|game| game.rule == rule);
        let color = last.map_or(Color::Black, |game| !game.color);
        let first = anchors::rating_of(Level::from_tenths(FIRST_LEVEL).unwrap_or(Level::MIN));
        let rating = history.last().map_or(first, |last| last.1.points().into());
        let lead = match (opening, color) {
            (OpeningRule::Free, Color::Black) => anchors::first_move_worth(rule, rating),
            (OpeningRule::Free, Color::White) => -anchors::first_move_worth(rule, rating),
            _ => 0.0,
        };
        let level = anchors::level_for(if history.is_empty() { first } else { rating + lead });
        // A clock that has been put back must not put this game before the others.
        let after_last = games.last().map(|game| game.began.as_millisecond() + 1);
        let began = Timestamp::from_millisecond(now.as_millisecond().max(after_last.unwrap_or(0)));
        let terms = Terms {
            began: began.unwrap_or(now),
            opponent: (anchors::rating_of(level) - lead).round() as i32,
            rating: rating as i32,
            games: history.len(),
        };
        Pairing { level, color, terms }
    }
}
