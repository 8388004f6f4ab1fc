//! Runs tables: gives them the time, fires their timers and queues their searches.
//!
//! Each table is a task that sleeps until a command, an answer or a flag fall wakes it.

mod pool;
mod task;
#[cfg(test)]
mod tests;

use std::io;

use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::Instant;

use crate::api::{Command, Refusal, Settings, Snapshot};
use crate::table::Table;
pub use pool::Pool;
#[allow(unused_imports)]
pub use pool::Running;
use task::{Message, Published};

/// Senders wait when this many commands are queued at one table.
const QUEUED_COMMANDS: usize = 16;

/// Opens tables, which share its engine threads.
#[derive(Clone)]
pub struct Host {
    pool: Pool,
}

impl Host {
    pub fn new(engine_threads: usize) -> io::Result<Host> {
        Ok(Host { pool: Pool::new(engine_threads)? })
    }

    /// The engine's threads, for work that is not a game's.
    pub fn pool(&self) -> &Pool {
        &self.pool
    }

    /// Starts a game on the current tokio runtime. Without a seed, the computer varies freely.
    pub fn open(&self, settings: Settings, seed: Option<u64>) -> TableHandle {
        let now = Instant::now().into_std();
        let table = Table::new(settings, seed.unwrap_or_else(|| fastrand::u64(..)), now);
        let (messages, inbox) = mpsc::channel(QUEUED_COMMANDS);
        let (publisher, snapshots) = watch::channel(Published::of(&table));
        tokio::spawn(task::run(table, self.pool().clone(), inbox, publisher));
        TableHandle { messages, snapshots }
    }
}

/// A view's way to a table; clone it for each view. The table closes, and its search stops, when
/// the last handle is dropped.
#[derive(Clone)]
pub struct TableHandle {
    messages: mpsc::Sender<Message>,
    snapshots: watch::Receiver<Published>,
}

impl TableHandle {
    /// Carries out a command. When this returns, the snapshot shows its effect.
    pub async fn send(&self, command: Command) -> Result<(), Refusal> {
        let (reply, verdict) = oneshot::channel();
        let message = Message::Command(command, reply);
        self.messages.send(message).await.map_err(|_| Refusal::TableClosed)?;
        verdict.await.unwrap_or(Err(Refusal::TableClosed))
    }

    /// The table as it is now, clocks included.
    pub fn snapshot(&self) -> Snapshot {
        self.snapshots.borrow().current()
    }

    /// The same, for a view that is starting: [`changed`](Self::changed) will not repeat it.
    pub fn catch_up(&mut self) -> Snapshot {
        self.snapshots.borrow_and_update().current()
    }

    /// Waits for a snapshot that this call has not yet returned, or `None` once the table has
    /// closed. A slow view skips to the newest. Safe to cancel in `select!`.
    pub async fn changed(&mut self) -> Option<Snapshot> {
        self.snapshots.changed().await.ok()?;
        Some(self.snapshots.borrow_and_update().current())
    }

    /// Closes the table for every view.
    pub async fn close(&self) {
        let _ = self.messages.send(Message::Close).await;
    }
}
