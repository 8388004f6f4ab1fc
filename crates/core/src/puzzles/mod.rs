//! Puzzles: those that come with the program, and those from a player's own games.

mod choice;
mod own;
mod progress;
#[cfg(test)]
pub mod tests;
mod themes;
mod words;

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::LazyLock;

use jiff::civil::Date;
use wuziqi_rules::{Game, Move, Position, Rule, RuleSet};

use crate::drill::DrillTask;
use crate::library::GameId;
use crate::review::Goal;
pub use choice::{PuzzleFilter, Topic};
use own::Source;
pub use progress::{Mark, Marks, Progress, Return};
pub use themes::{Attack, Step, Theme, rating_of, themes_of};

pub const GRADES: RangeInclusive<u8> = 1..=5;

/// Written by `lab puzzles`, a puzzle a line: `id rule seed kind length position answer rating themes`.
const SET: &str = include_str!("set.txt");

/// The daily puzzle is one of the first so many, so that a longer set changes no day's.
const DAILY_AMONG: usize = 3_000;

/// `123` for a puzzle of the set, and `g12-25` for move 25 of game 12 in the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PuzzleId {
    Set(u32),
    Own { game: GameId, number: usize },
}

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    pub rules: RuleSet,
    pub rating: u16,
    pub themes: Vec<Theme>,
    pub source: Option<Box<Source>>,
    task: Task,
}

#[derive(Clone, Debug)]
enum Task {
    /// The position and the answer as the set has them. Replaying all would delay every start.
    Listed(&'static str, &'static str),
    Own(Box<DrillTask>),
}

impl Kind {
    pub const ALL: [Kind; 3] = [Kind::Fours, Kind::Threats, Kind::Defence];

    pub fn name(self) -> &'static str {
        ["fours", "threats", "defence"][self as usize]
    }

    pub fn named(name: &str) -> Option<Kind> {
        Kind::ALL.into_iter().find(|kind| kind.name() == name)
    }

    /// The drill of a position, with the winning line or each move that holds.
    pub fn task(self, game: Game, answer: Vec<Move>) -> DrillTask {
        DrillTask::new(game, if self == Kind::Defence { Goal::Defend } else { Goal::Win }, answer)
    }
}

impl Puzzle {
    /// The puzzles that come with the program, by number.
    pub fn set() -> &'static [Puzzle] {
        static PUZZLES: LazyLock<Vec<Puzzle>> =
            LazyLock::new(|| SET.lines().filter_map(Puzzle::read).collect());
        &PUZZLES
    }

    /// A freestyle win in three to five moves, which is the same for everybody on this date.
    pub fn daily(date: Date) -> &'static Puzzle {
        // A prime, so that all come before any comes again.
        const STRIDE: i64 = 7919;
        let fits = |puzzle: &&Puzzle| {
            puzzle.rules.rule() == Rule::Freestyle
                && puzzle.kind != Kind::Defence
                && (3..=5).contains(&puzzle.length)
        };
        let fitting: Vec<_> = Puzzle::set().iter().take(DAILY_AMONG).filter(fits).collect();
        let day = date.duration_since(Date::ZERO).as_hours() / 24;
        fitting[(day * STRIDE).rem_euclid(fitting.len() as i64) as usize]
    }

    pub fn task(&self) -> DrillTask {
        let read = |position: &str, answer: &str| {
            let game = Game::from_position(self.rules, &position.parse().ok()?).ok()?;
            Some(self.kind.task(game, answer.parse::<Position>().ok()?.moves().to_vec()))
        };
        match &self.task {
            Task::Listed(position, answer) => {
                read(position, answer).expect("a test reads them all")
            }
            Task::Own(task) => (**task).clone(),
        }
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

    fn read(line: &'static str) -> Option<Puzzle> {
        let fields: Vec<_> = line.split(' ').collect();
        let [id, rule, _, kind, length, position, answer, rating, themes] = fields[..] else {
            return None;
        };
        let theme = |name| Theme::ALL.into_iter().find(|theme| theme.name() == name);
        Some(Puzzle {
            id: id.parse().ok()?,
            kind: Kind::named(kind)?,
            length: length.parse().ok()?,
            rules: RuleSet::new(Default::default(), rule.parse().ok()?, Default::default()).ok()?,
            rating: rating.parse().ok()?,
            themes: themes.split(',').map(theme).collect::<Option<_>>()?,
            source: None,
            task: Task::Listed(position, answer),
        })
    }
}

impl PuzzleId {
    pub fn in_set(self) -> Option<&'static Puzzle> {
        let PuzzleId::Set(number) = self else { return None };
        Puzzle::set().get((number as usize).checked_sub(1)?)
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
