//! Runs a drill: its commands at once, and its thinking on the pool.

use std::future;

use super::Host;
use super::pool::{Pool, Running};
use crate::api::Refusal;
use crate::coach::drill::{Account, Drill, DrillCommand};

/// One learner's drill. Dropping it stops the thinking.
pub struct Practice {
    drill: Drill,
    pool: Pool,
    /// A copy of the drill that is doing a slice of work, and will then replace it.
    slice: Option<Running<Drill>>,
}

impl Practice {
    pub fn new(host: &Host, drill: Drill) -> Practice {
        let mut practice = Practice { drill, pool: host.pool().clone(), slice: None };
        practice.start_slice();
        practice
    }

    pub fn account(&self) -> Account {
        self.drill.account()
    }

    pub fn apply(&mut self, command: DrillCommand) -> Result<(), Refusal> {
        self.drill.apply(command)?;
        self.start_slice();
        Ok(())
    }

    /// Returns when the drill has finished thinking; never, if it was not. Safe to cancel in
    /// `select!`.
    pub async fn thought(&mut self) {
        if self.slice.is_none() {
            return future::pending().await;
        }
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
