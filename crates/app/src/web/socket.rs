//! The socket of a table: commands come in, snapshots and refusals go out.

use std::time::Duration;

use axum::Extension;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use super::messages::{ServerMessage, to_json};
use super::visitor::Caller;
use super::{App, MAX_MESSAGE_BYTES};
use crate::api::Command;
use crate::host::TableHandle;
use crate::text::Text;

/// A client that takes nothing for this long is dropped, and frees its place at the table.
const SEND_PATIENCE: Duration = Duration::from_secs(30);

/// `GET /api/v1/tables/{id}/socket`.
pub async fn connect(
    State(app): State<App>,
    Extension(Caller { identity, text }): Extension<Caller>,
    Path(id): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let upgrade = upgrade
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .read_buffer_size(MAX_MESSAGE_BYTES);
    let Some(table) = app.tables.find(identity, &id) else {
        // A page cannot read why an upgrade failed, and would go on trying.
        return upgrade.on_upgrade(move |socket| say_closed(socket, text));
    };
    let Some(place) = table.admit() else {
        return (StatusCode::TOO_MANY_REQUESTS, text.get("web-too-many-sockets")).into_response();
    };
    upgrade.on_upgrade(async move |socket| {
        converse(socket, table.handle, text).await;
        drop(place);
    })
}

async fn converse(mut socket: WebSocket, mut table: TableHandle, text: Text) {
    let mut outgoing = Some(ServerMessage::snapshot(table.catch_up(), text));
    loop {
        if let Some(message) = outgoing
            && !send(&mut socket, &message).await
        {
            return;
        }
        outgoing = tokio::select! {
            // A snapshot goes first, so that it never follows the refusal of a later command.
            biased;
            changed = table.changed() => match changed {
                Some(snapshot) => Some(ServerMessage::snapshot(snapshot, text)),
                None => return say_closed(socket, text).await,
            },
            incoming = socket.recv() => match incoming {
                Some(Ok(Message::Text(json))) => obey(json.as_bytes(), &table, text).await,
                Some(Ok(Message::Binary(json))) => obey(&json, &table, text).await,
                Some(Ok(_)) => None,
                Some(Err(error)) => {
                    send(&mut socket, &ServerMessage::Unreadable { reason: error.to_string() }).await;
                    return;
                }
                None => return,
            },
        };
    }
}

/// Carries out a command, and returns the complaint if there is one.
async fn obey(json: &[u8], table: &TableHandle, text: Text) -> Option<ServerMessage> {
    match serde_json::from_slice::<Command>(json) {
        Ok(command) => Some(ServerMessage::refused(table.send(command).await.err()?, text)),
        Err(error) => Some(ServerMessage::Unreadable { reason: error.to_string() }),
    }
}

async fn say_closed(mut socket: WebSocket, text: Text) {
    if send(&mut socket, &ServerMessage::closed(text)).await {
        let _ = tokio::time::timeout(SEND_PATIENCE, socket.send(Message::Close(None))).await;
    }
}

/// Whether the client is still there.
async fn send(socket: &mut WebSocket, message: &ServerMessage) -> bool {
    let sending = socket.send(Message::text(to_json(message)));
    matches!(tokio::time::timeout(SEND_PATIENCE, sending).await, Ok(Ok(())))
}
