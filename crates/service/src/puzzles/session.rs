//! One window of a puzzle.

use wuziqi_core::drill::{DrillCommand, DrillMessage};
use wuziqi_core::text::Text;

use super::Attempt;
use crate::session::{Closed, Session};

/// One window's go at a puzzle.
pub struct PuzzleSession {
    pub attempt: Attempt,
    pub text: Text,
}

impl Session for PuzzleSession {
    type Command = DrillCommand;
    type Message = DrillMessage;

    const IS_RESUMABLE: bool = true;

    fn initial(&mut self) -> DrillMessage {
        let score = self.attempt.score(self.text);
        DrillMessage::of(self.attempt.report(), Some(score), self.text)
    }

    async fn next_event(&mut self) -> Result<DrillMessage, Closed> {
        self.attempt.changed().await;
        Ok(self.initial())
    }

    async fn handle(&mut self, command: DrillCommand) -> Option<DrillMessage> {
        if let Err(refusal) = self.attempt.apply(command) {
            return Some(DrillMessage::refused(refusal, self.text));
        }
        Some(self.initial())
    }
}
