//! One window of a puzzle.

use wuziqi_core::drill::{DrillCommand, DrillMessage};
use wuziqi_core::text::Text;

use super::Attempt;
use crate::session::{Closed, Session, to_json};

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

    fn checkpoint(&self) -> Option<String> {
        let Attempt { running, earlier, has_told_help, performance, .. } = &self.attempt;
        Some(to_json(&(running.drill(), earlier, has_told_help, performance)))
    }

    fn restore(&mut self, checkpoint: &str) -> bool {
        let (Ok(state), attempt) = (serde_json::from_str(checkpoint), &mut self.attempt) else {
            return false;
        };
        let drill;
        (drill, attempt.earlier, attempt.has_told_help, attempt.performance) = state;
        attempt.running.replace(drill);
        true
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
