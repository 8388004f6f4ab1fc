//! A page's socket, whatever the page: typed commands come in, and typed messages go out.

use std::time::Duration;

use axum::extract::ws::{WebSocket, WebSocketUpgrade};
use axum::extract::{FromRequestParts, Query};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::{Extension, RequestPartsExt};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::time::Instant;
use ts_rs::TS;
use wuziqi_core::key;

use super::App;
use super::limits::{Place, in_bytes};
use super::line::{End, Line};
use super::resume::MAX_NAME_BYTES;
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
    /// Whether the page's state is here alone, and so has to wait for a page whose socket drops.
    const IS_RESUMABLE: bool = false;
    const PING_INTERVAL: Duration = Duration::from_secs(5);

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

    /// Takes the time since which the page has not answered, or nothing once it does again.
    fn set_silent(&mut self, _since: Option<Instant>) {}
}

/// Ends a conversation for good, with the reason in the reader's language.
pub struct Closed(pub String);

/// What any socket may say.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum SocketNotice {
    /// A command with an id has been dealt with, or a ping has arrived.
    Done { id: Option<String> },
    /// The window has its state again, and no command that it repeats is carried out twice.
    Resumed,
    /// A message was not a command, or was past a limit.
    Unreadable {
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        id: Option<String>,
        reason: String,
    },
    /// The subject is gone, was never yours, or has no place for you. Nothing follows.
    Closed { reason: String },
}

/// A request for a socket. Routes take it as their last argument.
pub struct Call {
    upgrade: WebSocketUpgrade,
    app: App,
    caller: Caller,
    window: Option<String>,
}

/// The name that a page gives all of its sockets.
#[derive(Deserialize)]
struct WindowName {
    window: Option<String>,
}

impl FromRequestParts<App> for Call {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Call, Response> {
        let Extension::<Caller>(caller) =
            parts.extract().await.map_err(IntoResponse::into_response)?;
        let upgrade = parts.extract().await.map_err(IntoResponse::into_response)?;
        let Query(WindowName { window }) =
            parts.extract().await.map_err(IntoResponse::into_response)?;
        let window = window.filter(|name| name.len() <= MAX_NAME_BYTES);
        Ok(Call { upgrade, app: app.clone(), caller, window })
    }
}

impl Call {
    /// Holds a conversation until either side ends it. With none to hold, or no place for it, the
    /// socket still opens, to say why: a page cannot read why an upgrade failed.
    pub fn answer<C: Conversation>(self, conversation: Result<C, Closed>) -> Response {
        let Call { upgrade, app, caller, window } = self;
        let max_bytes =
            in_bytes(app.limits.max_message).max(C::MAX_BYTES.min(app.max_upload(caller.identity)));
        let upgrade = upgrade
            .max_message_size(max_bytes)
            .max_frame_size(max_bytes)
            .read_buffer_size(READ_BUFFER_BYTES);
        upgrade.on_upgrade(move |socket| hold(socket, app, caller, window, conversation))
    }
}

async fn hold<C: Conversation>(
    socket: WebSocket,
    app: App,
    caller: Caller,
    window: Option<String>,
    fresh: Result<C, Closed>,
) {
    let Caller { identity, text } = caller;
    let may_return = C::IS_RESUMABLE && window.is_some();
    let mut claim = app.windows.claim(identity.owner(), window).await;
    let max_rate = (identity != Identity::Owner).then_some(app.limits.max_rate);
    let mut line =
        Line::new(socket, max_rate, text, claim.successor.clone(), app.stopping.subscribe());
    let left = claim.memory.left.take();
    let left = left.and_then(|(state, place)| Some((*state.downcast::<C>().ok()?, place)));
    let is_resumed = left.is_some();
    let admitted = left.map_or_else(|| Ok((fresh?, admit::<C>(&app, caller)?)), Ok);
    let (mut conversation, place) = match admitted {
        Ok(admitted) => admitted,
        Err(closed) => return line.hang_up(Some(closed)).await,
    };
    match line.converse(&mut conversation, &mut claim.memory, is_resumed).await {
        End::Dropped if may_return => {
            drop(line);
            claim.leave(Box::new(conversation), place).await;
        }
        end => {
            drop((conversation, place, claim));
            // Without a notice, a page waits for the server to come back.
            line.hang_up(if let End::Closed(closed) = end { Some(closed) } else { None }).await;
        }
    }
}

fn admit<C: Conversation>(app: &App, Caller { identity, text }: Caller) -> Result<Place, Closed> {
    let census = if C::IS_ROOM { &app.room_sockets } else { &app.engine_pages };
    // A page that has been left must not keep out one that is open.
    let again = |_| {
        app.windows.drop_oldest(identity.owner());
        census.admit(identity.owner())
    };
    census.admit(identity.owner()).or_else(again).map_err(|full| {
        tracing::warn!(limit = ?full, is_room = C::IS_ROOM, "refused a socket");
        Closed(text.get(if full == Full::Yours {
            key!("serve-too-many-pages")
        } else {
            key!("serve-busy")
        }))
    })
}

/// Writes one of the server's own messages.
pub fn to_json(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("messages are plain data with text for keys")
}
