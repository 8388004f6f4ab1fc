//! An exercise that is answered by pointing and needs no engine. It is shown as a drill is.

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use wuziqi_rules::{Color, Point};

use super::{Exercise, Task};
use crate::board::{BoardStyle, Forbidden, Grid, Stone};
use crate::drill::{
    DrillActions, DrillCommand, DrillMessage, DrillSnapshot, Performance, Standing, ghosts,
};
use crate::play::Refusal;
use crate::review::Goal;
use crate::text::Text;
use crate::{key, tr};

/// What the learner has done in one such exercise.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Quiz {
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    found: Vec<Point>,
    /// The last point, if it was wrong.
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    missed: Option<Point>,
    /// Wrong points and hints, of which the second fails the exercise.
    slips: u8,
    shows_answer: bool,
}

impl Quiz {
    pub fn guided() -> Quiz {
        Quiz { shows_answer: true, ..Quiz::default() }
    }

    pub fn apply(&mut self, exercise: &Exercise, command: DrillCommand) -> Result<(), Refusal> {
        let board = exercise.game.board();
        let slips = match command {
            DrillCommand::Retry | DrillCommand::Undo => {
                (self.found, self.missed) = (Vec::new(), None);
                0
            }
            _ if self.is_solved(exercise) => return Err(Refusal::GameOver),
            DrillCommand::Hint | DrillCommand::Solution => {
                self.shows_answer = true;
                2
            }
            DrillCommand::Place { point } => {
                let wants_stone = matches!(exercise.task, Task::TakeColor(_));
                match (board.is_vacant(point), wants_stone) {
                    _ if !board.size().contains(point) => return Err(Refusal::OffBoard),
                    (false, false) => return Err(Refusal::Occupied { point }),
                    (true, true) => return Ok(()),
                    _ => {}
                }
                self.missed = Some(point).filter(|point| !targets(exercise).contains(point));
                self.found.retain(|&known| known != point);
                self.found.extend(self.missed.is_none().then_some(point));
                // With two colours to choose from, a second try shows nothing.
                u8::from(self.missed.is_some()) * if wants_stone { 2 } else { 1 }
            }
        };
        self.slips = self.slips.saturating_add(slips);
        Ok(())
    }

    pub fn is_solved(&self, exercise: &Exercise) -> bool {
        self.found.len() >= if exercise.task == Task::FindFouls { exercise.answer.len() } else { 1 }
    }

    /// As for a drill.
    pub fn performance(&self, exercise: &Exercise) -> Option<Performance> {
        match self.slips {
            0 => self.is_solved(exercise).then_some(Performance::Clean),
            1 => self.is_solved(exercise).then_some(Performance::Helped),
            _ => Some(Performance::Failed),
        }
    }

    pub fn message(&self, exercise: &Exercise, text: Text) -> DrillMessage {
        let snapshot = Box::new(self.snapshot(exercise));
        let headline = text.get(match exercise.task {
            _ if snapshot.solved => key!("drill-solved"),
            Task::FindFouls => key!("learn-find-fouls"),
            Task::ThirdStone => key!("learn-third-stone"),
            _ => key!("learn-take-color"),
        });
        let found = tr!(text, "learn-found", found = self.found.len(), all = exercise.answer.len());
        let remark = match (exercise.task, self.missed, snapshot.forbidden.last()) {
            (Task::FindFouls, Some(point), _) => {
                tr!(text, "learn-allowed", point = point.to_string())
            }
            (Task::FindFouls, None, Some(foul)) => format!("{} {found}", text.forbidden(foul)),
            (Task::FindFouls, ..) => found,
            (Task::TakeColor(color), ..) if snapshot.solved => {
                tr!(text, "learn-color-wins", color = text.color(color, BoardStyle::Stones))
            }
            (Task::TakeColor(_), Some(_), _) => tr!(text, "learn-color-loses"),
            (Task::TakeColor(_), ..) => tr!(text, "learn-tap-a-stone"),
            (_, Some(_), _) => tr!(text, "learn-missed"),
            _ => String::new(),
        };
        DrillMessage::Drill { snapshot, headline, remark, score: None }
    }

    fn snapshot(&self, exercise: &Exercise) -> DrillSnapshot {
        let (mut game, solved) = (exercise.game.clone(), self.is_solved(exercise));
        let foul = |&point| Some(Forbidden::new(point, &game.foul(point)?));
        let forbidden: Vec<_> = self.found.iter().filter_map(foul).collect();
        if let (Task::ThirdStone, Some(&point)) = (exercise.task, self.found.first()) {
            game.play(point.into()).ok();
        }
        let shows_line = solved && matches!(exercise.task, Task::TakeColor(_));
        let mut hints = targets(exercise);
        hints.retain(|point| self.shows_answer && !solved && !self.found.contains(point));
        DrillSnapshot {
            goal: Goal::Improve,
            learner: if exercise.task == Task::ThirdStone { Color::Black } else { game.turn() },
            grid: Grid::of(game.rules()),
            stones: Stone::all_of(&game),
            last: None,
            lit: forbidden.last().map(|foul| foul.lines.clone()).unwrap_or_default(),
            forbidden,
            near_win: None,
            result: None,
            standing: if self.missed.is_some() { Standing::Refuted } else { Standing::Untried },
            solved,
            thinking: false,
            line: if shows_line { ghosts(&exercise.answer, game.turn()) } else { Vec::new() },
            hints,
            actions: DrillActions {
                place: !solved,
                undo: false,
                hint: false,
                solution: !solved && !self.shows_answer,
                retry: !self.found.is_empty(),
            },
        }
    }
}

/// The points that are right.
fn targets(exercise: &Exercise) -> Vec<Point> {
    match exercise.task {
        Task::TakeColor(color) => {
            exercise.game.board().stones().filter(|it| it.1 == color).map(|it| it.0).collect()
        }
        _ => exercise.answer.iter().filter_map(|right| right.point()).collect(),
    }
}
