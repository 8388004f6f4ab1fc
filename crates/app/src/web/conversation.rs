//! A page's socket, whatever the page: typed commands come in, and typed messages go out.

use std::time::Duration;

use axum::extract::FromRequestParts;
use axum::extract::ws::WebSocketUpgrade;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::{Extension, RequestPartsExt};
use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::TS;

use super::App;
use super::limits::in_bytes;
use super::line::Line;
use super::visitor::{Caller, Identity};
use crate::store::Full;

const READ_BUFFER_BYTES: usize = 4096;

/// The server's side of a page. It is dropped when the page goes, which should stop its work.
pub trait Conversation: Send + 'static {
    type Command: DeserializeOwned + Send;
    type Message: Serialize + Send + Sync;

    /// The longest command, for a page that sends records.
    const MAX_BYTES: usize = 0;
    /// Rooms have limits of their own, as they give the engine next to no work.
    const IS_ROOM: bool = false;

    /// What is sent on connecting.
    fn greeting(&mut self) -> Self::Message;

    /// Waits for something to say unasked. A command cancels the wait, so it must be safe to cancel.
    fn news(&mut self) -> impl Future<Output = Result<Self::Message, Closed>> + Send;

    /// Carries out a command, and returns the answer if there is one.
    fn obey(
        &mut self,
        command: Self::Command,
    ) -> impl Future<Output = Option<Self::Message>> + Send;

    /// Takes the time that a ping has needed to come back.
    fn measure(&mut self, _round_trip: Duration) {}
}

/// Ends a conversation for good, with the reason in the reader's language.
pub struct Closed(pub String);

/// What any socket may say.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum SocketNotice {
    /// A message was not a command, or was past a limit.
    Unreadable { reason: String },
    /// The subject is gone, was never yours, or has no place for you. Nothing follows.
    Closed { reason: String },
}

/// A request for a socket. Routes take it as their last argument.
pub struct Call {
    upgrade: WebSocketUpgrade,
    app: App,
    caller: Caller,
}

impl FromRequestParts<App> for Call {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Call, Response> {
        let Extension::<Caller>(caller) =
            parts.extract().await.map_err(IntoResponse::into_response)?;
        let upgrade = parts.extract().await.map_err(IntoResponse::into_response)?;
        Ok(Call { upgrade, app: app.clone(), caller })
    }
}

impl Call {
    /// Holds a conversation until either side ends it. With none to hold, or no place for it, the
    /// socket still opens, to say why: a page cannot read why an upgrade failed.
    pub fn answer<C: Conversation>(self, conversation: Result<C, Closed>) -> Response {
        let Call { upgrade, app, caller: Caller { identity, text } } = self;
        let census = if C::IS_ROOM { &app.room_sockets } else { &app.engine_pages };
        let place = census.admit(identity.owner()).map_err(|full| {
            tracing::warn!(limit = ?full, is_room = C::IS_ROOM, "refused a socket");
            Closed(text.get(if full == Full::Yours {
                "serve-too-many-pages"
            } else {
                "serve-busy"
            }))
        });
        let admitted = conversation.and_then(|conversation| Ok((conversation, place?)));
        let max_bytes =
            in_bytes(app.limits.max_message).max(C::MAX_BYTES.min(app.max_upload(identity)));
        let max_rate = (identity != Identity::Owner).then_some(app.limits.max_rate);
        let upgrade = upgrade
            .max_message_size(max_bytes)
            .max_frame_size(max_bytes)
            .read_buffer_size(READ_BUFFER_BYTES);
        let stopped = app.stopped();
        upgrade.on_upgrade(async move |socket| {
            let mut line = Line::new(socket, max_rate, text);
            let closed = match admitted {
                Ok((conversation, _place)) => tokio::select! {
                    // Without a notice, so that the page waits for the server to come back.
                    biased;
                    () = stopped => None,
                    closed = line.converse(conversation) => closed,
                },
                Err(closed) => Some(closed),
            };
            line.hang_up(closed).await;
        })
    }
}
