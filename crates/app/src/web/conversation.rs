//! A page's socket, whatever the page: typed commands come in, and typed messages go out.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::FromRequestParts;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::{Extension, RequestPartsExt};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use ts_rs::TS;

use super::messages::to_json;
use super::visitor::{Caller, Identity};
use super::{App, MAX_MESSAGE_BYTES};

/// A client that takes nothing for this long is dropped, and frees its place.
const SEND_PATIENCE: Duration = Duration::from_secs(30);

/// For the owner, and again for all visitors together, who so cannot lock the owner out.
const MAX_SOCKETS: usize = 400;

/// The server's side of a page. It is dropped when the page goes, which should stop its work.
pub trait Conversation: Send + 'static {
    type Command: DeserializeOwned + Send;
    type Message: Serialize + Send + Sync;

    /// The longest command.
    const MAX_BYTES: usize = MAX_MESSAGE_BYTES;

    /// What is sent on connecting.
    fn greeting(&mut self) -> Self::Message;

    /// Waits for something to say unasked. A command cancels the wait, so it must be safe to cancel.
    fn news(&mut self) -> impl Future<Output = Result<Self::Message, Closed>> + Send;

    /// Carries out a command, and returns the answer if there is one.
    fn obey(
        &mut self,
        command: Self::Command,
    ) -> impl Future<Output = Option<Self::Message>> + Send;
}

/// Ends a conversation for good, with the reason in the reader's language.
pub struct Closed(pub String);

/// What any socket may say.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum SocketNotice {
    /// A message was not a command.
    Unreadable { reason: String },
    /// The subject is gone, or was never yours. Nothing follows.
    Closed { reason: String },
}

/// The room that is left for sockets.
#[derive(Clone)]
pub struct Sockets {
    owner: Arc<Semaphore>,
    visitors: Arc<Semaphore>,
}

impl Default for Sockets {
    fn default() -> Sockets {
        let room = || Arc::new(Semaphore::new(MAX_SOCKETS));
        Sockets { owner: room(), visitors: room() }
    }
}

/// A request for a socket that there is room for. Routes take it as their last argument.
pub struct Call {
    upgrade: WebSocketUpgrade,
    place: OwnedSemaphorePermit,
}

impl FromRequestParts<App> for Call {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Call, Response> {
        let Extension::<Caller>(caller) =
            parts.extract().await.map_err(IntoResponse::into_response)?;
        let upgrade = parts.extract().await.map_err(IntoResponse::into_response)?;
        let Sockets { owner, visitors } = &app.sockets;
        let room = if caller.identity == Identity::Owner { owner } else { visitors };
        let place = Arc::clone(room).try_acquire_owned().map_err(|_| {
            (StatusCode::TOO_MANY_REQUESTS, caller.text.get("site-too-many-pages")).into_response()
        })?;
        Ok(Call { upgrade, place })
    }
}

impl Call {
    /// Holds a conversation until either side ends it. With none to hold, the socket still opens,
    /// to say why: a page cannot read why an upgrade failed, and would go on trying.
    pub fn answer<C: Conversation>(self, conversation: Result<C, Closed>) -> Response {
        let Call { upgrade, place } = self;
        let upgrade = upgrade
            .max_message_size(C::MAX_BYTES)
            .max_frame_size(C::MAX_BYTES)
            .read_buffer_size(MAX_MESSAGE_BYTES);
        upgrade.on_upgrade(async move |mut socket| {
            let ending = match conversation {
                Ok(conversation) => converse(&mut socket, conversation).await,
                Err(closed) => Some(closed),
            };
            if let Some(Closed(reason)) = ending
                && send(&mut socket, &SocketNotice::Closed { reason }).await
            {
                let _ =
                    tokio::time::timeout(SEND_PATIENCE, socket.send(Message::Close(None))).await;
            }
            drop(place);
        })
    }
}

/// Returns nothing if it was the client that went.
async fn converse(socket: &mut WebSocket, mut conversation: impl Conversation) -> Option<Closed> {
    let mut is_there = send(socket, &conversation.greeting()).await;
    while is_there {
        is_there = tokio::select! {
            // News goes first, so that it never follows the answer to a later command.
            biased;
            news = conversation.news() => match news {
                Ok(message) => send(socket, &message).await,
                Err(closed) => return Some(closed),
            },
            incoming = socket.recv() => match incoming? {
                Ok(Message::Text(json)) => obey(socket, &mut conversation, json.as_bytes()).await,
                Ok(Message::Binary(json)) => obey(socket, &mut conversation, &json).await,
                Ok(_) => true,
                Err(error) => {
                    send(socket, &SocketNotice::Unreadable { reason: error.to_string() }).await;
                    false
                }
            },
        };
    }
    None
}

/// Whether the client is still there.
async fn obey(socket: &mut WebSocket, conversation: &mut impl Conversation, json: &[u8]) -> bool {
    match serde_json::from_slice(json) {
        Ok(command) => match conversation.obey(command).await {
            Some(answer) => send(socket, &answer).await,
            None => true,
        },
        Err(error) => send(socket, &SocketNotice::Unreadable { reason: error.to_string() }).await,
    }
}

/// Whether the client is still there.
async fn send(socket: &mut WebSocket, message: &impl Serialize) -> bool {
    let sending = socket.send(Message::text(to_json(message)));
    matches!(tokio::time::timeout(SEND_PATIENCE, sending).await, Ok(Ok(())))
}
