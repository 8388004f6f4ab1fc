//! All work for the engine's threads, as plain data that can be sent to a thread or to a browser's worker.

#[cfg(test)]
mod tests;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use web_time::Instant;
use wuziqi_engine::{Engine, Limits, Stop};
use wuziqi_record::{Format, Record};

use crate::drill::Drill;
use crate::evaluation::{Evaluation, EvaluationTask};
use crate::play::{Search, SearchResult};
use crate::review::{ReviewTask, TaskResult};

/// Work that holds an engine for a few seconds at most, or until it is stopped.
#[derive(Serialize, Deserialize)]
pub enum Job {
    /// The computer's move, a hint or a balanced start.
    Search(Search),
    /// A slice of a review, and the most time that it may take.
    Review(ReviewTask, Option<Duration>),
    /// A slice of a drill's thinking.
    Drill(Box<Drill>),
    /// Work for an analysis board.
    Evaluate(Box<EvaluationTask>),
    /// Renders a game as a GIF or a PNG. The offline app can thus start without the renderer.
    Picture { sgf: String, is_animated: bool },
}

/// What a [`Job`] of the same name answers.
#[derive(Serialize, Deserialize)]
pub enum Answer {
    Search(Option<SearchResult>),
    Review(TaskResult),
    Drill(Box<Drill>),
    /// What was found, and after how long the work was stopped, if it was.
    Evaluate(Box<Evaluation>, Option<Duration>),
    Picture(Option<Vec<u8>>),
}

impl Job {
    /// Whether it is sure to take no more than some milliseconds.
    pub fn is_quick(&self) -> bool {
        matches!(self, Job::Search(search) if search.is_quick())
    }

    /// Whether it gains by cores that nobody else is using.
    pub fn wants_free_cores(&self) -> bool {
        matches!(self, Job::Search(search) if search.is_at_full_strength())
    }

    /// The bytes of hash table that it asks for, if it does.
    pub fn memory(&self) -> Option<usize> {
        match self {
            Job::Evaluate(task) => Some(task.hash << 20),
            _ => None,
        }
    }

    /// Does the work, on a thread that may block. `report` hears of an evaluation as it grows.
    /// A job that wants free cores searches on `threads` threads.
    pub fn run(
        self,
        engine: &mut Engine,
        threads: usize,
        stop: &Stop,
        report: &mut dyn FnMut(Evaluation),
    ) -> Answer {
        let limits = || Limits::new().stop(stop.clone());
        match self {
            Job::Search(search) => Answer::Search(search.run(engine, limits().threads(threads))),
            Job::Review(task, time) => {
                let began = Instant::now();
                let left = |time: Duration| limits().time(time.saturating_sub(began.elapsed()));
                Answer::Review(task.run(engine, &|| time.map_or_else(limits, left)))
            }
            Job::Drill(mut drill) => {
                drill.think(engine, stop);
                Answer::Drill(drill)
            }
            Job::Evaluate(task) => {
                let (began, found) = (Instant::now(), task.run(engine, limits(), report));
                Answer::Evaluate(found.into(), stop.is_stopped().then(|| began.elapsed()))
            }
            Job::Picture { sgf, is_animated } => {
                let format = if is_animated { Format::Gif } else { Format::Png };
                Answer::Picture(Record::from_sgf(&sgf).ok().and_then(|it| it.render(format).ok()))
            }
        }
    }
}
