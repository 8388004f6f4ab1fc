//! The engine's work for one analysis board, kept to the position that is on it.

use std::future;

use wuziqi_core::analysis::{
    Advice, Cursor, StudyMessage, WinSearch, advice_message, finding_message,
};
use wuziqi_core::play::Refusal;
use wuziqi_core::text::Text;
use wuziqi_rules::Game;

use super::advice::Updates;
use crate::engine::Pool;

pub struct EngineWork {
    pool: Pool,
    /// Whether the best moves are wanted. [`follow`](EngineWork::follow) acts on it.
    pub is_on: bool,
    /// The game on the board, unless it cannot go on.
    subject: Option<Game>,
    advice: Option<Updates<Advice>>,
    /// The solver at work. The advice waits meanwhile, or the solver would have to give way to it.
    finding: Option<Updates<WinSearch>>,
}

impl EngineWork {
    pub fn new(pool: Pool) -> EngineWork {
        EngineWork { pool, is_on: false, subject: None, advice: None, finding: None }
    }

    /// Keeps the work if the position is the same, and otherwise lets it drop and so stop.
    pub fn follow(&mut self, cursor: &Cursor) {
        let (game, flaw) = cursor.game();
        let subject = (flaw.is_none() && game.outcome().is_none()).then_some(game);
        let key = |game: &Game| (game.rules(), game.position().clone());
        if subject.as_ref().map(key) != self.subject.as_ref().map(key) {
            (self.subject, self.advice, self.finding) = (subject, None, None);
        }
        self.advise_if_wanted();
    }

    pub fn find_win(&mut self) -> Result<(), Refusal> {
        let game = self.subject.clone().ok_or(Refusal::GameOver)?;
        self.finding = Some(self.pool.find_win(game, None));
        Ok(())
    }

    /// Waits for the next result. Safe to cancel.
    pub async fn next_event(&mut self, text: Text) -> StudyMessage {
        let Some(game) = &self.subject else { return future::pending().await };
        let message = tokio::select! {
            advice = Updates::next(&mut self.advice) => advice_message(&advice, game, text),
            finding = Updates::next(&mut self.finding) => {
                self.finding = None;
                finding_message(&finding, game, text)
            }
        };
        self.advise_if_wanted();
        message
    }

    fn advise_if_wanted(&mut self) {
        let wanted = self.subject.as_ref().filter(|_| self.is_on && self.finding.is_none());
        let running = self.advice.take();
        self.advice = wanted.map(|game| running.unwrap_or_else(|| self.pool.advise(game.clone())));
    }
}
