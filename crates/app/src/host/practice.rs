//! Runs a drill: its commands at once, and its thinking on the pool.

use std::future;
use std::time::Duration;

use tokio::time::{self, Instant};
use wuziqi_core::drill::{Drill, DrillCommand};
use wuziqi_core::play::Refusal;

use super::pool::Running;
use super::{Host, Pool};

/// One learner's drill. Dropping it stops the thinking.
pub struct Practice {
    drill: Drill,
    pool: Pool,
    /// A copy of the drill that is doing a slice of work, and will then replace it.
    slice: Option<Running<Drill>>,
    /// The least time from a move to its answer.
    pause: Duration,
    quiet_until: Instant,
}

impl Practice {
    /// Long enough for a move and its answer to be seen to land in turn.
    pub const PAUSE: Duration = Duration::from_millis(300);

    pub fn new(host: &Host, drill: Drill, pause: Duration) -> Practice {
        let (pool, quiet_until) = (host.pool().clone(), Instant::now() + pause);
        let mut practice = Practice { drill, pool, slice: None, pause, quiet_until };
        practice.start_slice();
        practice
    }

    pub fn drill(&self) -> &Drill {
        &self.drill
    }

    pub fn apply(&mut self, command: DrillCommand) -> Result<(), Refusal> {
        self.drill.apply(command)?;
        let is_move = matches!(command, DrillCommand::Place { .. });
        self.quiet_until = Instant::now() + if is_move { self.pause } else { Duration::ZERO };
        self.start_slice();
        Ok(())
    }

    /// Returns when the drill has finished thinking; never, if it was not. Safe to cancel in
    /// `select!`.
    pub async fn thought(&mut self) {
        if self.slice.is_none() {
            return future::pending().await;
        }
        time::sleep_until(self.quiet_until).await;
        while let Some(slice) = &mut self.slice {
            match slice.answer().await {
                Some(drill) => self.drill = drill,
                // The engine failed, and would fail again on the same move.
                None => drop(self.drill.apply(DrillCommand::Retry)),
            }
            self.start_slice();
        }
    }

    fn start_slice(&mut self) {
        self.slice = self.drill.is_thinking().then(|| {
            let mut drill = self.drill.clone();
            self.pool.start(move |engine, stop| {
                drill.think(engine, &stop);
                drill
            })
        });
    }
}
