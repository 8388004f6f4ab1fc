//! What a review's socket sends.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuziqi_rules::Move;

use super::marks::Mark;
use super::{Commentator, LessonKind, Plan, Reason, Scene};

/// A message from a review's socket.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ReviewMessage {
    /// Sent on connecting and after each change.
    Review {
        /// Black's chance before the first move and after each; null where it is not yet known.
        chances: Vec<Option<f64>>,
        /// The moves of which there is something new to say.
        notes: Vec<MoveNote>,
        /// The moves that decided the game, each as the number of moves before it.
        moments: Vec<usize>,
        /// The one of them to show first, once the first pass is complete.
        main_moment: Option<usize>,
        /// What to say if the first pass is complete and found no moment.
        summary: Option<String>,
        /// Null once the review is final.
        progress: Option<ReviewProgress>,
    },
}

/// How far the first pass has got, and then the deepening.
#[derive(Serialize, TS)]
pub struct ReviewProgress {
    is_complete: bool,
    done: usize,
    total: usize,
    words: String,
}

/// What a review says of one move.
#[derive(Serialize, TS)]
pub struct MoveNote {
    /// The number of moves before it.
    ply: usize,
    mark: Option<Mark>,
    mark_name: Option<String>,
    headline: String,
    sentences: Vec<ReviewSentence>,
    /// The sentence whose scene is drawn first; without one the move is simply shown as played.
    leading: Option<usize>,
    /// What "Try again" asks for.
    goal: Goal,
    /// The proven line, the defences or the best move, run together, for the drill's hints.
    answer: Option<String>,
}

/// What the side to move is asked to do in a drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// Play out a forced win.
    Win,
    /// Stop the opponent's.
    Defend,
    /// Find a move that the search likes about as well as its own, and play on.
    Improve,
    /// Try any move, and see what is wrong with it.
    Refute,
}

/// Words, and the picture that goes with them.
#[derive(Serialize, TS)]
struct ReviewSentence {
    text: String,
    scene: Scene,
    /// The name of each move of the scene's line.
    names: Vec<String>,
}

impl MoveNote {
    fn of(commentator: Commentator<'_>, ply: usize) -> MoveNote {
        let Commentator { text, review, .. } = commentator;
        let (mark, reasons) = (review.mark(ply), review.reasons(ply));
        let (goal, answer) = match review.lesson(ply).map(|lesson| lesson.kind) {
            Some(LessonKind::MissedWin { line }) => (Goal::Win, Some(line)),
            Some(LessonKind::LastDefence { holds, .. }) => (Goal::Defend, Some(holds)),
            None => (Goal::Improve, review.best(ply).map(|best| vec![best])),
        };
        let sentence = |reason: &Reason| {
            let scene = reason.scene(ply);
            let names = text.line(review.position(scene.ply), &scene.line);
            ReviewSentence { text: commentator.reason(ply, reason), scene, names }
        };
        MoveNote {
            ply,
            mark,
            mark_name: mark.map(|mark| text.mark(mark)),
            headline: commentator.headline(ply),
            sentences: reasons.iter().map(sentence).collect(),
            leading: review.leading(ply, &reasons),
            goal,
            answer: answer.map(|moves| moves.iter().map(Move::to_string).collect()),
        }
    }
}

impl ReviewMessage {
    /// How a review stands, with the notes on these moves.
    pub fn of(commentator: Commentator<'_>, plan: &Plan, told: Vec<usize>) -> ReviewMessage {
        let (Commentator { text, review, learner }, progress) = (commentator, plan.progress());
        let (moments, is_complete) = (review.moments(learner), review.is_complete());
        ReviewMessage::Review {
            chances: (0..=review.moves().len()).map(|ply| review.chance(ply)).collect(),
            notes: told.into_iter().map(|ply| MoveNote::of(commentator, ply)).collect(),
            summary: (is_complete && moments.is_empty()).then(|| commentator.no_moments()),
            moments,
            main_moment: review.main_moment(learner).filter(|_| is_complete),
            progress: (!review.is_final()).then(|| ReviewProgress {
                is_complete,
                done: progress.done,
                total: progress.total,
                words: text.review_stage(review),
            }),
        }
    }
}
