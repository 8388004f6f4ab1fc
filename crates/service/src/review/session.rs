//! One window of a review. It works for as long as the page is open, and tells it what is new.

use serde::Deserialize;
use wuziqi_core::library::Owner;
use wuziqi_core::review::{Commentator, Review, ReviewMessage, learner};
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_rules::Color;

use super::Reviewer;
use crate::Service;
use crate::session::{Closed, Session};
use crate::store::Reviewed;

/// Wording a move takes time, so a long stored review is sent in parts of this many.
const NOTES_A_MESSAGE: usize = 16;

/// A review takes no commands.
#[derive(Deserialize)]
pub enum NoCommand {}

pub struct ReviewSession {
    reviewer: Reviewer,
    text: Text,
    learner: Option<Color>,
    /// The moves whose notes the page lacks, the most urgent last.
    untold: Vec<usize>,
}

impl ReviewSession {
    pub fn new(service: &Service, owner: Owner, game: Reviewed, text: Text) -> ReviewSession {
        let learner = learner(&game.record);
        let moments = game.review.moments(learner);
        let mut untold: Vec<_> = (0..game.review.moves().len()).collect();
        untold.sort_by_key(|ply| moments.contains(ply));
        ReviewSession { reviewer: service.of(owner).review(owner, game), text, learner, untold }
    }

    fn review(&self) -> &Review {
        self.reviewer.plan().review()
    }
}

impl Session for ReviewSession {
    type Command = NoCommand;
    type Message = ReviewMessage;

    fn initial(&mut self) -> ReviewMessage {
        let told = self.untold.split_off(self.untold.len().saturating_sub(NOTES_A_MESSAGE));
        let commentator =
            Commentator { text: self.text, review: self.review(), learner: self.learner };
        ReviewMessage::of(commentator, self.reviewer.plan(), told)
    }

    async fn next_event(&mut self) -> Result<ReviewMessage, Closed> {
        if self.untold.is_empty() {
            if self.review().is_final() {
                return std::future::pending().await;
            }
            let earlier = self.review().clone();
            self.reviewer.advance().await.map_err(|_| Closed(tr!(self.text, "review-failed")))?;
            let plies = 0..earlier.moves().len();
            self.untold = plies.filter(|&ply| !self.review().agrees_with(&earlier, ply)).collect();
        }
        Ok(self.initial())
    }

    async fn handle(&mut self, command: NoCommand) -> Option<ReviewMessage> {
        match command {}
    }
}
