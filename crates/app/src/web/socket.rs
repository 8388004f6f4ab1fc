//! The socket of a table: commands come in, snapshots and refusals go out.

use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use tokio::time::Instant;
use wuziqi_core::play::{Command, Refusal, ServerMessage};
use wuziqi_core::text::Text;
use wuziqi_core::tr;

use super::App;
use super::conversation::{Call, Closed, Conversation};
use super::rejection::Path;
use super::tables::Window;
use super::visitor::Caller;
use crate::host::TableHandle;

/// One window's place at a table.
struct Sitting {
    table: TableHandle,
    text: Text,
    window: Window,
}

/// `GET /api/v1/tables/{id}/socket`.
pub async fn connect(
    State(app): State<App>,
    Extension(Caller { identity, text }): Extension<Caller>,
    Path(id): Path<String>,
    call: Call,
) -> Response {
    let Some(table) = app.tables.find(identity, &id).await else {
        return call.answer::<Sitting>(Err(closed(text)));
    };
    let Some(window) = table.admit() else {
        return (StatusCode::TOO_MANY_REQUESTS, tr!(text, "web-too-many-sockets")).into_response();
    };
    call.answer(Ok(Sitting { table: table.handle, text, window }))
}

impl Conversation for Sitting {
    type Command = Command;
    type Message = ServerMessage;

    /// The clocks stop while no window answers, so that has to be noticed soon.
    const PING_INTERVAL: Duration = Duration::from_secs(2);

    fn greeting(&mut self) -> ServerMessage {
        ServerMessage::snapshot(self.table.catch_up(), self.text)
    }

    async fn news(&mut self) -> Result<ServerMessage, Closed> {
        let snapshot = self.table.changed().await.ok_or_else(|| closed(self.text))?;
        Ok(ServerMessage::snapshot(snapshot, self.text))
    }

    async fn obey(&mut self, command: Command) -> Option<ServerMessage> {
        Some(ServerMessage::refused(self.table.send(command).await.err()?, self.text))
    }

    fn set_silent(&mut self, since: Option<Instant>) {
        self.window.set_silent(since);
    }
}

fn closed(text: Text) -> Closed {
    Closed(text.refusal(&Refusal::TableClosed))
}
