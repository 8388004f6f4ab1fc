//! Drills one after another: a stage of the course, a chapter's test, a rush, a set, or the
//! positions of one kind of mistake.

mod messages;
mod rush;
#[cfg(test)]
mod tests;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use wuziqi_rules::Rule;

use crate::drill::{DrillTask, Performance};
use crate::learn::{Chapter, Exercise, Stage, Task};
pub use messages::{SeriesCommand, SeriesMessage, SeriesStep, SeriesView};

/// The name of the best rush among a person's bests.
pub const BEST_RUSH: &str = "rush";
pub const RUSH_TIME: SignedDuration = SignedDuration::from_mins(3);
/// So many misses end a rush early.
pub const RUSH_MISSES: usize = 3;

#[derive(Clone, Debug)]
pub enum Purpose {
    Stage(Stage),
    Test(&'static Chapter),
    /// With the best score before this one.
    Rush(Rule, u32),
    Mistakes(Vec<DrillTask>),
    /// Puzzles of a set, with their numbers in it.
    Set(Vec<(usize, DrillTask)>),
}

/// What is on the board at one step.
pub enum Item {
    Drill(DrillTask),
    Quiz(Exercise),
}

pub struct Series {
    pub purpose: Purpose,
    pub place: Place,
}

/// How far a series has got.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Place {
    seed: u64,
    step: usize,
    /// Of each step that is settled. One that was skipped has failed.
    results: Vec<Performance>,
    /// The end of a rush, whose clock starts at the first move.
    deadline: Option<Timestamp>,
}

impl Series {
    pub fn new(purpose: Purpose, seed: u64) -> Series {
        Series { purpose, place: Place { seed, ..Place::default() } }
    }

    pub fn item(&self) -> Item {
        let Place { step, seed, .. } = self.place;
        let exercise = match &self.purpose {
            Purpose::Stage(stage) => stage.exercises()[step].clone(),
            Purpose::Test(chapter) => chapter.test()[step].exercises()[1].clone(),
            Purpose::Rush(rule, _) => return Item::Drill(rush::puzzle(*rule, seed, step).task()),
            Purpose::Mistakes(tasks) => return Item::Drill(tasks[step].clone()),
            Purpose::Set(tasks) => return Item::Drill(tasks[step].1.clone()),
        };
        match exercise.task {
            Task::Solve(kind) => Item::Drill(kind.task(exercise.game, exercise.answer)),
            _ => Item::Quiz(exercise),
        }
    }

    /// Goes on from an earlier place, if this series has it.
    pub fn resume(&mut self, place: Place) -> bool {
        let fits = place.step < self.length() && place.results.len() <= place.step + 1;
        if fits {
            self.place = place;
        }
        fits
    }

    /// Whether this step is an example, in which the right points are marked.
    pub fn is_guided(&self) -> bool {
        matches!(self.purpose, Purpose::Stage(_)) && self.place.step == 0
    }

    /// The number that this step has in its set.
    pub fn number_in_set(&self) -> Option<usize> {
        let Purpose::Set(tasks) = &self.purpose else { return None };
        Some(tasks[self.place.step].0)
    }

    pub fn is_rush(&self) -> bool {
        matches!(self.purpose, Purpose::Rush(..))
    }

    /// Whether hints and the solution are on offer. A test has them once it has failed.
    pub fn allows_help(&self, now: Timestamp) -> bool {
        !matches!(self.purpose, Purpose::Rush(..) | Purpose::Test(_)) || self.is_over(now)
    }

    pub fn start_clock(&mut self, now: Timestamp) {
        if self.is_rush() {
            self.place.deadline.get_or_insert(now + RUSH_TIME);
        }
    }

    /// What is left of a rush whose clock runs.
    pub fn time_left(&self, now: Timestamp) -> Option<SignedDuration> {
        Some(self.place.deadline?.duration_since(now)).filter(|_| !self.is_over(now))
    }

    /// Takes note of how the step stands. A stage's is settled only by solving it.
    pub fn note(&mut self, performance: Option<Performance>, is_solved: bool, now: Timestamp) {
        let may_settle = is_solved || !matches!(self.purpose, Purpose::Stage(_));
        if may_settle && !self.is_settled() && !self.is_over(now) {
            self.place.results.extend(performance);
        }
    }

    pub fn is_settled(&self) -> bool {
        self.place.results.len() > self.place.step
    }

    /// Whether the learner may leave this step for the next.
    pub fn can_go_on(&self, now: Timestamp) -> bool {
        let may_skip =
            self.is_guided() || !matches!(self.purpose, Purpose::Stage(_) | Purpose::Test(_));
        !self.is_over(now) && (may_skip || self.is_settled())
    }

    /// Leaves this step, and says whether there is another to put on the board.
    pub fn go_on(&mut self, now: Timestamp) -> bool {
        if !self.can_go_on(now) {
            return false;
        }
        self.start_clock(now);
        self.place.results.resize(self.place.step + 1, Performance::Failed);
        let has_next = !self.is_over(now);
        self.place.step += usize::from(has_next);
        has_next
    }

    pub fn is_over(&self, now: Timestamp) -> bool {
        let Place { results, deadline, .. } = &self.place;
        results.len() >= self.length()
            || deadline.is_some_and(|deadline| deadline <= now)
            || match self.purpose {
                Purpose::Test(_) => results.iter().any(|&result| result != Performance::Clean),
                Purpose::Rush(..) => results.len() - self.solved() >= RUSH_MISSES,
                _ => false,
            }
    }

    /// What the series has earned so far, by name among the learner's bests.
    pub fn earned(&self) -> Vec<(String, u32)> {
        match &self.purpose {
            Purpose::Stage(stage) => Vec::from_iter(self.stars().map(|it| (stage.best_name(), it))),
            Purpose::Test(chapter) if self.has_passed() => {
                chapter.stages().map(|stage| (stage.best_name(), 1)).collect()
            }
            Purpose::Rush(..) if self.solved() > 0 => {
                vec![(BEST_RUSH.into(), self.solved() as u32)]
            }
            _ => Vec::new(),
        }
    }

    /// Whether anything has been solved that makes this a day of practice.
    pub fn is_practice(&self) -> bool {
        !self.earned().is_empty()
            || (matches!(self.purpose, Purpose::Mistakes(_)) && self.solved() > 0)
    }

    fn length(&self) -> usize {
        match &self.purpose {
            Purpose::Stage(_) => 2,
            Purpose::Test(chapter) => chapter.test().len(),
            Purpose::Rush(..) => rush::LONGEST,
            Purpose::Mistakes(tasks) => tasks.len(),
            Purpose::Set(tasks) => tasks.len(),
        }
    }

    fn solved(&self) -> usize {
        self.place.results.iter().filter(|&&result| result != Performance::Failed).count()
    }

    fn has_passed(&self) -> bool {
        self.place.results == vec![Performance::Clean; self.length()]
    }

    /// Three for a stage's exercise solved cleanly, two with help, and one after a wrong move.
    fn stars(&self) -> Option<u32> {
        let result =
            self.place.results.get(1).filter(|_| matches!(self.purpose, Purpose::Stage(_)))?;
        Some(Stage::MOST_STARS - *result as u32)
    }
}
