//! What a learner's attempts add up to: their grade, and when a puzzle comes back.

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{GRADES, Puzzle, PuzzleId};
use crate::drill::Performance;
use crate::rank::Rating;

/// About that of a win in two.
const FIRST_RATING: f64 = 500.0;

/// The wait before a puzzle comes back: after a failure, and after each success that follows.
const WAITS: [SignedDuration; 4] = [
    SignedDuration::from_mins(10),
    SignedDuration::from_hours(24),
    SignedDuration::from_hours(4 * 24),
    SignedDuration::from_hours(14 * 24),
];

/// How a learner has done at one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub grade: u8,
    /// Only the first attempt moves the learner's grade, since later ones know the answer.
    pub first: Performance,
    pub first_at: Timestamp,
    pub last_at: Timestamp,
    /// How many of the waits are behind it. With all of them, it never comes back.
    pub stage: u8,
}

impl Mark {
    /// The mark after an attempt.
    pub fn after(old: Option<Mark>, grade: u8, performance: Performance, now: Timestamp) -> Mark {
        let stage = match (performance, old) {
            (Performance::Failed, _) => 0,
            // Solving it again before it is due shows nothing.
            (_, Some(old)) if !old.is_due(now) => return old,
            (Performance::Helped, _) => 1,
            (Performance::Clean, Some(old)) => old.stage + 1,
            (Performance::Clean, None) => WAITS.len() as u8,
        };
        let first = Mark { grade, first: performance, first_at: now, last_at: now, stage };
        Mark { last_at: now, stage, ..old.unwrap_or(first) }
    }

    /// The mark while an attempt that has had help is not finished, and may never be.
    pub fn during(old: Option<Mark>, grade: u8, now: Timestamp) -> Mark {
        let first =
            Mark { grade, first: Performance::Helped, first_at: now, last_at: now, stage: 0 };
        match old {
            Some(old) if old.is_due(now) => Mark { last_at: now, stage: old.stage.min(1), ..old },
            _ => old.unwrap_or(first),
        }
    }

    /// When the puzzle comes back, if it does.
    pub fn next_return(&self, now: Timestamp) -> Option<Return> {
        let left = self.wait()? - now.duration_since(self.last_at);
        Some(if left.is_positive() { Return::In(left) } else { Return::Now })
    }

    pub fn is_due(&self, now: Timestamp) -> bool {
        self.wait().is_some_and(|wait| now.duration_since(self.last_at) >= wait)
    }

    fn wait(&self) -> Option<SignedDuration> {
        WAITS.get(usize::from(self.stage)).copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Return {
    Now,
    In(SignedDuration),
}

/// All of a learner's marks.
pub type Marks = HashMap<PuzzleId, Mark>;

/// Where a learner stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub grade: u8,
    /// The way to the next grade, out of [`Progress::STEPS`].
    pub steps: u8,
    /// Glicko-2, over the first attempt at each puzzle of the set.
    pub rating: i32,
    pub solved: usize,
    /// The puzzles that will come back.
    pub returning: usize,
}

impl Progress {
    pub const STEPS: u8 = 4;

    /// A clean solution is a step up, and more for a harder puzzle; a failure is a step down.
    /// Neither counts where it was to be expected.
    /// `own` has the puzzles from their games, as one whose game has gone cannot come back.
    pub fn of(marks: &Marks, own: &[Puzzle]) -> Progress {
        let exists = |id: &PuzzleId| {
            matches!(id, PuzzleId::Set(_)) || own.iter().any(|puzzle| puzzle.id == *id)
        };
        let grade_at = |height: u8| (GRADES.start() + height / Self::STEPS).min(*GRADES.end());
        let mut in_order: Vec<_> = marks.iter().collect();
        in_order.sort_by_key(|(_, mark)| mark.first_at);
        let rating =
            in_order.iter().fold(Rating::new(FIRST_RATING, 350.0), |rating, (id, mark)| {
                let puzzle = id.in_set();
                puzzle.map_or(rating, |it| rating.after(it.rating.into(), mark.first.score()))
            });
        let height = in_order.iter().fold(0, |height: u8, (_, mark)| {
            let own = grade_at(height);
            match mark.first {
                Performance::Clean if mark.grade >= own => {
                    (height + 1 + 2 * (mark.grade - own)).min(GRADES.end() * Self::STEPS)
                }
                Performance::Failed if mark.grade <= own => height.saturating_sub(1),
                _ => height,
            }
        });
        let grade = grade_at(height);
        Progress {
            grade,
            steps: height - (grade - GRADES.start()) * Self::STEPS,
            rating: rating.points(),
            solved: marks.values().filter(|mark| mark.stage > 0).count(),
            returning: marks
                .iter()
                .filter(|(id, mark)| mark.wait().is_some() && exists(id))
                .count(),
        }
    }
}
