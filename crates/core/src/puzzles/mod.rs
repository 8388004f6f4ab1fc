//! Puzzles: those that come with the program, and those from a player's own games.

mod choice;
mod own;
mod progress;
#[cfg(test)]
mod tests;
mod words;

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::LazyLock;

use wuziqi_rules::{Game, Position, RuleSet};

use crate::drill::DrillTask;
use crate::library::GameId;
use crate::review::Goal;
pub use choice::{PuzzleFilter, Topic};
use own::Source;
pub use progress::{Mark, Marks, Progress, Return};

pub const GRADES: RangeInclusive<u8> = 1..=5;

/// Written by `lab puzzles`, a puzzle a line: `id rule seed kind length position answer`.
const SET: &str = include_str!("set.txt");

/// `123` for a puzzle of the set, and `g12-25` for move 25 of game 12 in the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PuzzleId {
    Set(u32),
    Own { game: GameId, number: usize },
}

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A win by continuous fours.
    Fours,
    /// A win that needs other threats too.
    Threats,
    Defence,
}

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub id: PuzzleId,
    pub kind: Kind,
    /// The winner's moves: in the solution, or in the longest refutation of a wrong defence.
    pub length: usize,
    pub task: DrillTask,
    pub source: Option<Box<Source>>,
}

impl Puzzle {
    /// The puzzles that come with the program, by number.
    pub fn set() -> &'static [Puzzle] {
        static PUZZLES: LazyLock<Vec<Puzzle>> =
            LazyLock::new(|| SET.lines().filter_map(Puzzle::read).collect());
        &PUZZLES
    }

    /// From 1, a win in two, to 5. Threes leave the defender a choice, and so count for more.
    pub fn grade(&self) -> u8 {
        match self.length + usize::from(self.kind == Kind::Threats && self.length > 3) {
            ..=2 => 1,
            3 => 2,
            4..=5 => 3,
            6..=8 => 4,
            _ => 5,
        }
    }

    fn read(line: &str) -> Option<Puzzle> {
        let fields: Vec<_> = line.split(' ').collect();
        let [id, rule, _, kind, length, position, answer] = fields[..] else { return None };
        let (kind, goal) = match kind {
            "fours" => (Kind::Fours, Goal::Win),
            "threats" => (Kind::Threats, Goal::Win),
            "defence" => (Kind::Defence, Goal::Defend),
            _ => return None,
        };
        let rules = RuleSet::new(Default::default(), rule.parse().ok()?, Default::default());
        let game = Game::from_position(rules.ok()?, &position.parse().ok()?).ok()?;
        let answer = answer.parse::<Position>().ok()?.moves().to_vec();
        let task = DrillTask::new(game, goal, answer);
        Some(Puzzle {
            id: id.parse().ok()?,
            kind,
            length: length.parse().ok()?,
            task,
            source: None,
        })
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            PuzzleId::Set(number) => number.fmt(f),
            PuzzleId::Own { game, number } => write!(f, "g{game}-{number}"),
        }
    }
}

impl FromStr for PuzzleId {
    type Err = PuzzleIdError;

    fn from_str(text: &str) -> Result<PuzzleId, PuzzleIdError> {
        let own = || {
            let (game, number) = text.strip_prefix('g')?.split_once('-')?;
            Some(PuzzleId::Own { game: game.parse().ok()?, number: number.parse().ok()? })
        };
        text.parse().ok().map(PuzzleId::Set).or_else(own).ok_or(PuzzleIdError)
    }
}

/// Text that names no puzzle.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("write a puzzle's number, or g12-25 for move 25 of your game 12")]
pub struct PuzzleIdError;
