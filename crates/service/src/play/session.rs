//! One window of a game: commands come in, snapshots and refusals go out.

use std::time::Duration;

use web_time::Instant;
use wuziqi_core::play::{Command, Refusal, ServerMessage};
use wuziqi_core::text::Text;

use super::TableHandle;
use super::tables::Window;
use crate::session::{Closed, Session};

/// One window's place at a table.
pub struct GameSession {
    pub table: TableHandle,
    pub text: Text,
    pub window: Window,
}

impl Session for GameSession {
    type Command = Command;
    type Message = ServerMessage;

    /// The clocks stop while no window answers, so that has to be noticed soon.
    const PING_INTERVAL: Duration = Duration::from_secs(2);

    fn initial(&mut self) -> ServerMessage {
        ServerMessage::snapshot(self.table.catch_up(), self.text)
    }

    async fn next_event(&mut self) -> Result<ServerMessage, Closed> {
        let snapshot = self.table.changed().await.ok_or_else(|| table_closed(self.text))?;
        Ok(ServerMessage::snapshot(snapshot, self.text))
    }

    async fn handle(&mut self, command: Command) -> Option<ServerMessage> {
        Some(ServerMessage::refused(self.table.send(command).await.err()?, self.text))
    }

    fn set_silent(&mut self, since: Option<Instant>) {
        self.window.set_silent(since);
    }
}

pub fn table_closed(text: Text) -> Closed {
    Closed(text.refusal(&Refusal::TableClosed))
}
