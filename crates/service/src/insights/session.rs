//! One window of the Insights page: it starts and stops the reviews, and hears how far they are.

use tokio::sync::watch;
use wuziqi_core::insights::{CoachCommand, CoachMessage, Whose};
use wuziqi_core::library::Owner;
use wuziqi_core::text::Text;
use wuziqi_core::tr;

use super::coach::Progress;
use crate::Service;
use crate::session::{Closed, Session};

pub struct CoachSession {
    service: Service,
    owner: Owner,
    whose: Whose,
    text: Text,
    run: Option<watch::Receiver<Progress>>,
    /// Whether the window has been told what is left since the last run or command.
    has_said_idle: bool,
}

impl CoachSession {
    pub fn new(service: Service, owner: Owner, whose: Whose, text: Text) -> CoachSession {
        let run = service.reviews_under_way(owner, &whose);
        CoachSession { service, owner, whose, text, run, has_said_idle: false }
    }

    async fn idle(&mut self) -> CoachMessage {
        if !self.has_said_idle
            && let Ok(found) = self.service.player_games(self.owner, self.whose.clone()).await
        {
            self.has_said_idle = true;
            return CoachMessage::Idle { unreviewed: found.unreviewed.len() };
        }
        std::future::pending().await
    }
}

impl Session for CoachSession {
    type Command = CoachCommand;
    type Message = CoachMessage;

    fn initial(&mut self) -> CoachMessage {
        let Progress { done, total } =
            self.run.as_ref().map(|run| *run.borrow()).unwrap_or_default();
        let words = tr!(self.text, "insights-reviewing", done = done, total = total);
        CoachMessage::Progress { is_running: self.run.is_some(), done, total, words }
    }

    async fn next_event(&mut self) -> Result<CoachMessage, Closed> {
        let Some(run) = &mut self.run else { return Ok(self.idle().await) };
        if run.changed().await.is_err() {
            self.run = self.service.reviews_under_way(self.owner, &self.whose);
        }
        Ok(self.initial())
    }

    async fn handle(&mut self, command: CoachCommand) -> Option<CoachMessage> {
        match command {
            CoachCommand::Start => self.service.review_all(self.owner, self.whose.clone()),
            CoachCommand::Stop => self.service.stop_reviews(self.owner),
        }
        self.run = self.service.reviews_under_way(self.owner, &self.whose);
        self.has_said_idle = false;
        Some(self.initial())
    }
}
