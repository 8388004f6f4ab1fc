//! What a record says about its game, apart from the moves.

use std::time::Duration;

use wuziqi_rules::{ByColor, Color};

use crate::Opening;
use crate::text::clean;

/// Who played, when, and with what result. Text that a record does not give is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Info {
    /// The player of each colour, after any swaps.
    pub players: ByColor<Player>,
    /// A name for the game or study.
    pub title: String,
    /// The tournament or site.
    pub event: String,
    /// The round of the event.
    pub round: String,
    /// `2021-11-07`, `2021-11` or `2021`. A date that cannot be read so stays as it was written.
    pub date: String,
    /// The opening rule, and what was chosen under it.
    pub opening: Opening,
    /// The time control, if there was one.
    pub clock: Option<Clock>,
    /// The stated result, which the moves need not show.
    pub result: Option<GameResult>,
    pub(crate) tags: Vec<(String, String)>,
}

impl Info {
    pub(crate) const MAX_TAGS: usize = 1000;

    /// What else the file said about the game, by SGF property name: `CP` is a copyright notice,
    /// `PC` a place and `GC` a remark.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Removes a tag, and returns its first value.
    pub fn take_tag(&mut self, name: &str) -> Option<String> {
        let mut taken = self.tags.extract_if(.., |tag| tag.0 == name).map(|tag| tag.1);
        let first = taken.next();
        taken.for_each(drop);
        first
    }

    /// Adds a tag, unless its value is blank. The name is in capitals, as SGF requires.
    pub fn add_tag(&mut self, name: &str, value: &str) {
        let value = clean(value);
        if !value.trim().is_empty() && self.tags.len() < Info::MAX_TAGS {
            self.tags.push((name.to_owned(), value.into_owned()));
        }
    }
}

/// One side of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Player {
    /// A name, or nothing.
    pub name: String,
    /// The name in the player's own script, if the record gives that too.
    pub native_name: String,
    /// A rating or rank.
    pub rating: String,
    /// The playing level, if this is wuziqi's computer.
    pub level: Option<u8>,
}

/// A time control.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Clock {
    /// Each player's time for the game.
    pub initial: Duration,
    /// What each move adds.
    pub increment: Duration,
}

impl Clock {
    /// So much time for the game, and so much more for each move.
    pub fn new(initial: Duration, increment: Duration) -> Clock {
        Clock { initial, increment }
    }
}

/// Who won, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct GameResult {
    /// `None` for a draw.
    pub winner: Option<Color>,
    /// What ended the game, if that was not a move and is known.
    pub ending: Option<Ending>,
}

impl GameResult {
    /// A win for this colour, or a draw.
    pub fn new(winner: Option<Color>, ending: Option<Ending>) -> GameResult {
        GameResult { winner, ending }
    }
}

/// An end that the board does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// The loser gave up.
    Resignation,
    /// The loser ran out of time.
    Timeout,
    /// The loser left, crashed or broke a rule.
    Forfeit,
    /// The players agreed to a draw.
    Agreement,
}
