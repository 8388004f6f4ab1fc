//! A position of the course, with what is asked in it and the answer.

use std::fmt;

use wuziqi_rules::{Color, Game, Move, Position, RuleSet};

use crate::puzzles::Kind;

#[derive(Clone, Debug)]
pub struct Exercise {
    pub game: Game,
    pub task: Task,
    /// As a puzzle's, or the points to find, or the proven line of the colour to take.
    pub answer: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Solve(Kind),
    /// Find all of Black's forbidden points.
    FindFouls,
    /// Place the stone that makes a named opening.
    ThirdStone,
    /// Choose a side, as in Swap2. This one wins by force.
    TakeColor(Color),
}

const QUIZZES: [(Task, &str); 4] = [
    (Task::FindFouls, "fouls"),
    (Task::ThirdStone, "third-stone"),
    (Task::TakeColor(Color::Black), "take-black"),
    (Task::TakeColor(Color::White), "take-white"),
];

impl Exercise {
    /// From `rule size task position answer`.
    pub fn read(line: &str) -> Option<Exercise> {
        let fields: Vec<_> = line.split(' ').collect();
        let [rule, size, task, position, answer] = fields[..] else { return None };
        let rules =
            RuleSet::new(size.parse().ok()?, rule.parse().ok()?, Default::default()).ok()?;
        let quiz = QUIZZES.iter().find(|quiz| quiz.1 == task).map(|quiz| quiz.0);
        Some(Exercise {
            game: Game::from_position(rules, &position.parse().ok()?).ok()?,
            task: quiz.or(Kind::named(task).map(Task::Solve))?,
            answer: answer.parse::<Position>().ok()?.moves().to_vec(),
        })
    }
}

impl fmt::Display for Exercise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let task = match self.task {
            Task::Solve(kind) => kind.name(),
            task => QUIZZES.iter().find(|quiz| quiz.0 == task).ok_or(fmt::Error)?.1,
        };
        let rules = self.game.rules();
        write!(f, "{} {} {task} {} ", rules.rule(), rules.size(), self.game.position())?;
        self.answer.iter().try_for_each(|played| write!(f, "{played}"))
    }
}
