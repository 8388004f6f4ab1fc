//! The course: chapters of short stages, each with an example of one idea and then an exercise.

mod chapters;
mod claims;
mod exercise;
mod quiz;
#[cfg(test)]
mod tests;

use std::fmt;

use crate::library::Bests;
use crate::text::Text;
use crate::tr;
pub use chapters::{CHAPTERS, Chapter, Idea};
pub use exercise::{Exercise, Task};
pub use quiz::Quiz;

/// Written by `lab course`, a position a line: its idea's name, and then an [`Exercise`]. Each two
/// lines of an idea are a stage. Stars are stored by a stage's place, so none may be moved.
const STAGES: &str = include_str!("stages.txt");

#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub chapter: &'static Chapter,
    pub idea: &'static Idea,
    /// Within the idea, from 1.
    pub number: usize,
}

impl Chapter {
    pub fn named(name: &str) -> Option<&'static Chapter> {
        CHAPTERS.iter().find(|chapter| chapter.name == name)
    }

    pub fn stages(&'static self) -> impl Iterator<Item = Stage> + Clone {
        self.ideas.iter().flat_map(move |idea| {
            (1..=idea.stages).map(move |number| Stage { chapter: self, idea, number })
        })
    }

    /// The stages whose exercises make the chapter's test: the three hardest, or the hardest of each
    /// idea if there are that many.
    pub fn test(&'static self) -> Vec<Stage> {
        let each = 3_usize.div_ceil(self.ideas.len());
        self.stages().filter(|stage| stage.number + each > stage.idea.stages).collect()
    }
}

impl Stage {
    pub const MOST_STARS: u32 = 3;

    pub fn all() -> impl Iterator<Item = Stage> + Clone {
        CHAPTERS.iter().flat_map(Chapter::stages)
    }

    /// By its name, such as `four-three-2`, or by its idea's for the first of those.
    pub fn named(name: &str) -> Option<Stage> {
        Stage::all().find(|stage| stage.idea.name == name || stage.to_string() == name)
    }

    pub fn next(self) -> Option<Stage> {
        Stage::all().skip_while(|&stage| stage != self).nth(1)
    }

    /// The first that has no star.
    pub fn to_do(bests: &Bests) -> Option<Stage> {
        Stage::all().find(|stage| stage.stars(bests) == 0)
    }

    /// The name of its stars among the [`Bests`].
    pub fn best_name(self) -> String {
        format!("stage/{self}")
    }

    pub fn stars(self, bests: &Bests) -> u32 {
        bests.get(&self.best_name()).min(Stage::MOST_STARS)
    }

    /// The example and the exercise.
    pub fn exercises(self) -> [Exercise; 2] {
        let lines = STAGES.lines().filter_map(|line| line.split_once(' '));
        let mut own = lines.filter(|line| line.0 == self.idea.name).skip(2 * (self.number - 1));
        [(); 2].map(|()| {
            own.next().and_then(|line| Exercise::read(line.1)).expect("a test reads them all")
        })
    }
}

impl Text {
    /// "12 of 122 stages · 30 ★".
    pub fn course_progress(self, bests: &Bests) -> String {
        let stars = Stage::all().map(|stage| stage.stars(bests));
        let (done, all) = (stars.clone().filter(|&stars| stars > 0).count(), stars.clone().count());
        tr!(self, "learn-progress", done = done, all = all, stars = stars.sum::<u32>())
    }

    /// "The four-three · 2".
    pub fn stage(self, stage: Stage) -> String {
        format!("{} · {}", self.get(stage.idea.words[0]), stage.number)
    }
}

impl PartialEq for Stage {
    fn eq(&self, other: &Stage) -> bool {
        (self.idea.name, self.number) == (other.idea.name, other.number)
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.idea.name, self.number)
    }
}
