//! Runs a drill: its commands at once, and its thinking on the pool.

use std::future;
use std::time::Duration;

use web_time::Instant;
use wuziqi_core::drill::{Drill, DrillCommand, DrillMessage};
use wuziqi_core::job::{Answer, Job};
use wuziqi_core::play::Refusal;
use wuziqi_core::text::Text;

use crate::Service;
use crate::engine::{Pool, Running};
use crate::runtime::{now, sleep_until};
use crate::session::{Closed, Session, to_json};

/// One learner's drill. Dropping it stops the thinking.
pub struct RunningDrill {
    drill: Drill,
    pool: Pool,
    /// A copy of the drill that is doing a slice of work, and will then replace it.
    slice: Option<Running>,
    /// The least time from a move to its answer.
    pause: Duration,
    quiet_until: Instant,
}

impl RunningDrill {
    /// Long enough for a move and its answer to be seen to land in turn.
    pub const PAUSE: Duration = Duration::from_millis(300);

    pub fn new(service: &Service, drill: Drill, pause: Duration) -> RunningDrill {
        let (pool, quiet_until) = (service.pool().clone(), now() + pause);
        let mut running = RunningDrill { drill, pool, slice: None, pause, quiet_until };
        running.start_slice();
        running
    }

    pub fn drill(&self) -> &Drill {
        &self.drill
    }

    /// Goes on with another state of the drill.
    pub fn replace(&mut self, drill: Drill) {
        self.drill = drill;
        self.start_slice();
    }

    pub fn apply(&mut self, command: DrillCommand) -> Result<(), Refusal> {
        self.drill.apply(command)?;
        let is_move = matches!(command, DrillCommand::Place { .. });
        self.quiet_until = now() + if is_move { self.pause } else { Duration::ZERO };
        self.start_slice();
        Ok(())
    }

    /// Returns when the drill has finished thinking; never, if it was not. Safe to cancel in
    /// `select!`.
    pub async fn thought(&mut self) {
        if self.slice.is_none() {
            return future::pending().await;
        }
        sleep_until(Some(self.quiet_until)).await;
        while let Some(slice) = &mut self.slice {
            match slice.answer().await {
                Some(Answer::Drill(drill)) => self.drill = *drill,
                // The engine failed, and would fail again on the same move.
                _ => drop(self.drill.apply(DrillCommand::Retry)),
            }
            self.start_slice();
        }
    }

    fn start_slice(&mut self) {
        let job = || Job::Drill(Box::new(self.drill.clone()));
        self.slice = self.drill.is_thinking().then(|| self.pool.start(job()));
    }
}

/// One window's drill.
pub struct DrillSession {
    pub running: RunningDrill,
    pub text: Text,
    /// Why the move to try at once was not made, until the page has been told.
    pub refusal: Option<Refusal>,
}

impl Session for DrillSession {
    type Command = DrillCommand;
    type Message = DrillMessage;

    const IS_RESUMABLE: bool = true;

    fn initial(&mut self) -> DrillMessage {
        DrillMessage::of(self.running.drill().report(), None, self.text)
    }

    fn checkpoint(&self) -> Option<String> {
        Some(to_json(self.running.drill()))
    }

    fn restore(&mut self, checkpoint: &str) -> bool {
        self.refusal = None;
        serde_json::from_str(checkpoint).map(|drill| self.running.replace(drill)).is_ok()
    }

    async fn next_event(&mut self) -> Result<DrillMessage, Closed> {
        if let Some(refusal) = self.refusal.take() {
            return Ok(DrillMessage::refused(refusal, self.text));
        }
        self.running.thought().await;
        Ok(self.initial())
    }

    async fn handle(&mut self, command: DrillCommand) -> Option<DrillMessage> {
        Some(match self.running.apply(command) {
            Ok(()) => self.initial(),
            Err(refusal) => DrillMessage::refused(refusal, self.text),
        })
    }
}
