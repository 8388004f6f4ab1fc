//! The socket of a review, which works for as long as the page is open and tells it what is new.

use axum::Extension;
use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;
use wuziqi_core::review::{Commentator, Review, ReviewMessage, learner};
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_rules::Color;

use super::find;
use crate::host::Reviewer;
use crate::web::App;
use crate::web::conversation::{Call, Closed, Conversation};
use crate::web::rejection::Path;
use crate::web::visitor::Caller;

/// Wording a move takes time, so a long stored review is sent in parts of this many.
const NOTES_A_MESSAGE: usize = 16;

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
        let commentator =
            Commentator { text: self.text, review: self.review(), learner: self.learner };
        ReviewMessage::of(commentator, self.reviewer.plan(), told)
    }

    async fn news(&mut self) -> Result<ReviewMessage, Closed> {
        if self.untold.is_empty() {
            if self.review().is_final() {
                return std::future::pending().await;
            }
            let earlier = self.review().clone();
            self.reviewer.advance().await.map_err(|_| Closed(tr!(self.text, "review-failed")))?;
            let plies = 0..earlier.moves().len();
            self.untold = plies.filter(|&ply| !self.review().agrees_with(&earlier, ply)).collect();
        }
        Ok(self.greeting())
    }

    async fn obey(&mut self, command: NoCommand) -> Option<ReviewMessage> {
        match command {}
    }
}
