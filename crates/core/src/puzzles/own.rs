//! Makes puzzles of the wins and the last defences that a player missed.

use std::sync::Arc;

use wuziqi_record::{Info, Record};
use wuziqi_rules::{Color, Game, Move};

use super::{Kind, Puzzle, PuzzleId, Task, rating_of, themes_of};
use crate::drill::DrillTask;
use crate::library::GameId;
use crate::review::{Goal, LessonKind, Review};
use crate::threats::{self, ThreatKind};

/// A position with more defences than this is no puzzle.
const MOST_HOLDS: usize = 5;

/// Where one of a player's own puzzles comes from.
#[derive(Clone, Debug)]
pub struct Source {
    pub game: GameId,
    /// Whether the learner played in it, and has not only reviewed it.
    pub is_own: bool,
    pub info: Info,
    /// The move of the game, counted from 1, and what it was.
    pub number: usize,
    pub played: Move,
}

impl Puzzle {
    /// The puzzles of a reviewed game: for each side that a person played.
    pub fn all_of(
        game: GameId,
        is_own: bool,
        record: &Record,
        review: &Arc<Review>,
    ) -> Vec<Puzzle> {
        let is_person = |color: Color| record.info().players[color].level.is_none();
        let (mut puzzles, mut answers) = (Vec::new(), Vec::new());
        for lesson in review.lessons().filter(|lesson| is_person(lesson.color)) {
            let ply = lesson.ply;
            let Some((kind, length, task)) = task_of(review, ply, lesson.kind) else { continue };
            // A chance that stays open is often missed for several moves running.
            if !answers.contains(&task.answer.first().copied()) {
                answers.push(task.answer.first().copied());
                let themes = themes_of(&task.game, kind, &task.answer);
                let (number, played) = (ply + 1, review.moves()[ply]);
                let source = Some(Box::new(Source {
                    game,
                    is_own,
                    info: record.info().clone(),
                    number,
                    played,
                }));
                puzzles.push(Puzzle {
                    id: PuzzleId::Own { game, number },
                    kind,
                    length,
                    rules: task.game.rules(),
                    rating: rating_of(kind, length, task.game.board().stone_count(), &themes),
                    themes,
                    source,
                    task: Task::Own(Box::new(task)),
                });
            }
        }
        puzzles
    }
}

fn task_of(
    review: &Arc<Review>,
    ply: usize,
    lesson: LessonKind,
) -> Option<(Kind, usize, DrillTask)> {
    let game = review.position(ply).clone();
    let task = |game, goal, answer| DrillTask {
        review: Some(review.clone()),
        ..DrillTask::new(game, goal, answer)
    };
    match lesson {
        LessonKind::MissedWin { line } => {
            let length = line.len().div_ceil(2);
            let kind = if is_by_fours(&game, &line) { Kind::Fours } else { Kind::Threats };
            Some((kind, length, task(game, Goal::Win, line)))
        }
        LessonKind::LastDefence { holds, is_complete } => {
            let length = review.win(ply + 1)?.line.len().div_ceil(2);
            let is_sharp = is_complete && holds.len() <= MOST_HOLDS;
            is_sharp.then(|| (Kind::Defence, length, task(game, Goal::Defend, holds)))
        }
    }
}

fn is_by_fours(start: &Game, line: &[Move]) -> bool {
    let (mut game, attacker) = (start.clone(), start.turn());
    line.iter().all(|&next| {
        let made = next.point().and_then(|point| threats::made_by(&game, attacker, point));
        let is_four = made.is_some_and(|threat| threat.kind >= ThreatKind::Four);
        (is_four || game.turn() != attacker) && game.play(next).is_ok()
    })
}
