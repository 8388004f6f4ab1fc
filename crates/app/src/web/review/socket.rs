//! The socket of a review, which works for as long as the page is open and tells it what is new.

use axum::Extension;
use axum::extract::State;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuziqi_rules::{Color, Move};

use super::find;
use crate::coach::drill::Goal;
use crate::coach::review::{LessonKind, Mark, Reason, Review, Scene, learner};
use crate::host::Reviewer;
use crate::text::{Commentator, Text};
use crate::web::App;
use crate::web::conversation::{Call, Closed, Conversation};
use crate::web::rejection::Path;
use crate::web::visitor::Caller;

/// Wording a move takes time, so a long stored review is sent in parts of this many.
const NOTES_A_MESSAGE: usize = 16;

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

/// A review takes no commands.
#[derive(Deserialize)]
enum NoCommand {}

struct Reading {
    reviewer: Reviewer,
    text: Text,
    learner: Option<Color>,
    /// The moves whose notes the page lacks, the most urgent last.
    untold: Vec<usize>,
}

/// `GET /api/v1/games/{id}/review/socket`.
pub async fn connect(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    call: Call,
) -> Response {
    let found = find(&app, caller, &id).await.map_err(|(_, reason)| Closed(reason));
    call.answer(found.map(|found| {
        let (owner, learner) = (caller.identity.owner(), learner(&found.record));
        let moments = found.review.moments(learner);
        let mut untold: Vec<_> = (0..found.review.moves().len()).collect();
        untold.sort_by_key(|ply| moments.contains(ply));
        let reviewer = app.host.of(owner).review(owner, found);
        Reading { reviewer, text: caller.text, learner, untold }
    }))
}

impl Reading {
    fn review(&self) -> &Review {
        self.reviewer.plan().review()
    }
}

impl Conversation for Reading {
    type Command = NoCommand;
    type Message = ReviewMessage;

    fn greeting(&mut self) -> ReviewMessage {
        let told = self.untold.split_off(self.untold.len().saturating_sub(NOTES_A_MESSAGE));
        let (text, review, progress) = (self.text, self.review(), self.reviewer.plan().progress());
        let commentator = Commentator { text, review, learner: self.learner };
        let (moments, is_complete) = (review.moments(self.learner), review.is_complete());
        ReviewMessage::Review {
            chances: (0..=review.moves().len()).map(|ply| review.chance(ply)).collect(),
            notes: told.into_iter().map(|ply| MoveNote::of(commentator, ply)).collect(),
            summary: (is_complete && moments.is_empty()).then(|| commentator.no_moments()),
            moments,
            main_moment: review.main_moment(self.learner).filter(|_| is_complete),
            progress: (!review.is_final()).then(|| ReviewProgress {
                is_complete,
                done: progress.done,
                total: progress.total,
                words: text.review_stage(review),
            }),
        }
    }

    async fn news(&mut self) -> Result<ReviewMessage, Closed> {
        if self.untold.is_empty() {
            if self.review().is_final() {
                return std::future::pending().await;
            }
            let earlier = self.review().clone();
            self.reviewer.advance().await.map_err(|_| Closed(self.text.get("review-failed")))?;
            let plies = 0..earlier.moves().len();
            self.untold = plies.filter(|&ply| !self.review().agrees_with(&earlier, ply)).collect();
        }
        Ok(self.greeting())
    }

    async fn obey(&mut self, command: NoCommand) -> Option<ReviewMessage> {
        match command {}
    }
}
