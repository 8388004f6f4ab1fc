//! Sets of puzzles that people make or import, and what a pupil has done with each. Both are stored
//! as JSON, so fields may only be added.

#[cfg(test)]
mod tests;

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use wuziqi_record::{NodeId, Record};
use wuziqi_rules::{Game, Point, Position};

use crate::board::{GameForm, read_game, write_game};
use crate::club::{ClubRefusal, MAX_TITLE_CHARS};
use crate::drill::{Drill, DrillTask};
use crate::evaluation::{Evaluation, RuledOut};
use crate::play::PlainText;
use crate::review::{Goal, Value};
use crate::text::Text;
use crate::tr;

pub const MAX_PUZZLES: usize = 1000;
const MISSES_KEPT: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleSet {
    pub title: PlainText,
    /// They are never taken out, so each is known by its place here, counted from 1.
    pub puzzles: Vec<SetPuzzle>,
}

/// A position in which the side to move is to win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetPuzzle {
    /// The size, rule, winning length and set-up stones. Replaying all at every reading would be slow.
    pub game: GameForm,
    pub caption: PlainText,
    pub verdict: Verdict,
    /// The proven line of a win.
    pub answer: String,
    pub is_removed: bool,
}

/// What the solver has found for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Unchecked,
    /// It is to be checked again, for longer.
    Rechecking,
    Win,
    NoWin,
    /// There is none by continuous threats, and no other was found.
    NoThreats,
    Unknown,
}

/// One person's work on one puzzle, up to their solving it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub is_solved: bool,
    pub had_help: bool,
    /// Lines from the puzzle's position that end in a move which does not win.
    pub misses: Vec<String>,
}

impl PuzzleSet {
    /// Adds the puzzles that are new, brings back those that were removed, and says how many those are.
    pub fn add(&mut self, mut puzzles: Vec<SetPuzzle>) -> Result<usize, ClubRefusal> {
        let (before, wanted) = (
            self.listed().count(),
            HashSet::<_>::from_iter(puzzles.iter().map(|it| it.game.clone())),
        );
        let mut known: HashSet<_> = self.puzzles.iter().map(|it| it.game.clone()).collect();
        puzzles.retain(|puzzle| known.insert(puzzle.game.clone()));
        if known.len() > MAX_PUZZLES {
            return Err(ClubRefusal::TooMany(MAX_PUZZLES));
        }
        self.puzzles.iter_mut().for_each(|it| it.is_removed &= !wanted.contains(&it.game));
        self.puzzles.extend(puzzles);
        Ok(self.listed().count() - before)
    }

    /// Those that have not been removed, with their numbers.
    pub fn listed(&self) -> impl Iterator<Item = (usize, &SetPuzzle)> {
        (1..).zip(&self.puzzles).filter(|(_, puzzle)| !puzzle.is_removed)
    }

    /// Those of them that are proven, and so are set to pupils.
    pub fn proven(&self) -> impl Iterator<Item = (usize, &SetPuzzle)> {
        self.listed().filter(|(_, puzzle)| puzzle.verdict == Verdict::Win)
    }

    /// Those that wait for the solver.
    pub fn waiting(&self) -> impl Iterator<Item = (usize, &SetPuzzle)> {
        self.listed()
            .filter(|(_, it)| matches!(it.verdict, Verdict::Unchecked | Verdict::Rechecking))
    }

    pub fn puzzle_mut(&mut self, number: usize) -> Result<&mut SetPuzzle, ClubRefusal> {
        self.puzzles.get_mut(number.wrapping_sub(1)).ok_or(ClubRefusal::NotFound)
    }
}

impl SetPuzzle {
    /// A game that is over has no win left in it.
    pub fn new(game: &Game, caption: &str) -> SetPuzzle {
        let (mut form, is_over) = (write_game(game), game.outcome().is_some());
        form[3] =
            Position::new(game.board().stones().collect(), game.turn(), Vec::new()).to_string();
        let verdict = if is_over { Verdict::NoWin } else { Verdict::Unchecked };
        let mut puzzle = SetPuzzle {
            game: form,
            caption: PlainText::default(),
            verdict,
            answer: String::new(),
            is_removed: false,
        };
        puzzle.set_caption(caption);
        puzzle
    }

    /// A problem's set-up stones, after which its moves are the answer; or else a record's last position.
    pub fn of_record(record: &Record) -> SetPuzzle {
        let start = record.position(NodeId::ROOT);
        let set_up =
            Game::from_history(record.rules(), &start).ok().filter(|_| !start.setup().is_empty());
        let remark = record.tree().comment(NodeId::ROOT).lines().next().unwrap_or_default();
        // A remark that names a point may give the answer away.
        let mut words = remark.split(|letter: char| !letter.is_ascii_alphanumeric());
        let remark = if words.any(|word| word.parse::<Point>().is_ok()) { "" } else { remark };
        let caption =
            Some(record.info().title.as_str()).filter(|it| !it.is_empty()).unwrap_or(remark);
        SetPuzzle::new(&set_up.unwrap_or_else(|| record.game()), caption)
    }

    pub fn set_caption(&mut self, caption: &str) {
        self.caption = PlainText::new(&String::from_iter(caption.chars().take(MAX_TITLE_CHARS)));
    }

    /// Whether the solver has given up on it, and might succeed with more time.
    pub fn may_have_win(&self) -> bool {
        matches!(self.verdict, Verdict::NoThreats | Verdict::Unknown)
    }

    pub fn to_game(&self) -> Option<Game> {
        read_game(self.game.clone()).ok()
    }

    pub fn answer(&self) -> Position {
        self.answer.parse().unwrap_or_default()
    }

    pub fn task(&self) -> Option<DrillTask> {
        Some(DrillTask::new(self.to_game()?, Goal::Win, self.answer().moves().to_vec()))
    }

    /// Takes what the solver has found.
    pub fn settle(&mut self, found: &Evaluation) {
        let line = found.proof.iter().filter(|it| it.value == Value::Win).flat_map(|it| &it.line);
        self.answer = line.map(ToString::to_string).collect();
        self.verdict = match found.ruled_out {
            _ if !self.answer.is_empty() => Verdict::Win,
            _ if found.proof.is_some() => Verdict::NoWin,
            RuledOut::Any => Verdict::NoWin,
            RuledOut::Threats => Verdict::NoThreats,
            RuledOut::Nothing => Verdict::Unknown,
        };
    }
}

impl Attempt {
    /// Takes note of how a drill stands.
    pub fn follow(&mut self, drill: &Drill) {
        let miss =
            drill.miss().map(|line| Vec::from_iter(line.iter().map(ToString::to_string)).join(" "));
        let misses = miss.into_iter().filter(|_| !drill.is_solved()).collect();
        self.merge(Attempt {
            is_solved: drill.is_solved(),
            had_help: drill.is_showing_help(),
            misses,
        });
    }

    /// Adds later work. What comes after the solution does not count.
    pub fn merge(&mut self, later: Attempt) {
        if self.is_solved {
            return;
        }
        (self.is_solved, self.had_help) = (later.is_solved, self.had_help || later.had_help);
        for miss in later.misses {
            if !self.misses.contains(&miss) && self.misses.len() < MISSES_KEPT {
                self.misses.push(miss);
            }
        }
    }
}

impl Text {
    pub fn set_verdict(self, puzzle: &SetPuzzle) -> String {
        match puzzle.verdict {
            Verdict::Unchecked | Verdict::Rechecking => tr!(self, "sets-checking"),
            Verdict::Win => {
                tr!(self, "sets-wins", count = puzzle.answer().moves().len().div_ceil(2))
            }
            Verdict::NoWin => tr!(self, "sets-no-win"),
            Verdict::NoThreats => tr!(self, "sets-no-threats"),
            Verdict::Unknown => tr!(self, "sets-unknown"),
        }
    }

    pub fn attempt(self, attempt: &Attempt) -> String {
        match attempt {
            Attempt { is_solved: false, had_help: true, .. } => tr!(self, "sets-tried-with-help"),
            Attempt { is_solved: false, .. } => tr!(self, "sets-tried"),
            Attempt { had_help: true, .. } => tr!(self, "sets-solved-with-help"),
            _ => tr!(self, "sets-solved"),
        }
    }
}
