//! A page's socket, whatever the page: typed commands come in, and typed messages go out.

use axum::extract::ws::{WebSocket, WebSocketUpgrade};
use axum::extract::{FromRequestParts, Query};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::{Extension, RequestPartsExt};
use serde::Deserialize;
use wuziqi_core::key;
use wuziqi_core::library::Owner;
use wuziqi_service::connection_limit::Permit;
use wuziqi_service::session::{Closed, Session};
use wuziqi_service::store::Full;

use super::App;
use super::limits::in_bytes;
use super::line::{End, Line};
use super::resume::MAX_NAME_BYTES;
use super::visitor::Caller;

const READ_BUFFER_BYTES: usize = 4096;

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
    /// Holds a session until either side ends it. With none to hold, or no place for it, the
    /// socket still opens, to say why: a page cannot read why an upgrade failed.
    pub fn answer<C: Session>(self, session: Result<C, Closed>) -> Response {
        let Call { upgrade, app, caller, window } = self;
        let max_bytes =
            in_bytes(app.limits.max_message).max(C::MAX_BYTES.min(app.max_upload(caller.owner)));
        let upgrade = upgrade
            .max_message_size(max_bytes)
            .max_frame_size(max_bytes)
            .read_buffer_size(READ_BUFFER_BYTES);
        upgrade.on_upgrade(move |socket| hold(socket, app, caller, window, session))
    }
}

async fn hold<C: Session>(
    socket: WebSocket,
    app: App,
    caller: Caller,
    window: Option<String>,
    fresh: Result<C, Closed>,
) {
    let Caller { owner, text } = caller;
    let may_return = C::IS_RESUMABLE && window.is_some();
    let mut claim = app.windows.claim(owner, window).await;
    let max_rate = (owner != Owner::Host).then_some(app.limits.max_rate);
    let mut line =
        Line::new(socket, max_rate, text, claim.successor.clone(), app.stopping.subscribe());
    let left = claim.memory.left.take();
    let left = left.and_then(|(state, place)| Some((*state.downcast::<C>().ok()?, place)));
    let is_resumed = left.is_some();
    let admitted = left.map_or_else(|| Ok((fresh?, admit::<C>(&app, caller)?)), Ok);
    let (mut session, place) = match admitted {
        Ok(admitted) => admitted,
        Err(closed) => return line.hang_up(Some(closed)).await,
    };
    match line.serve(&mut session, &mut claim.memory, is_resumed).await {
        End::Dropped if may_return => {
            drop(line);
            claim.leave(Box::new(session), place).await;
        }
        end => {
            drop((session, place, claim));
            // Without a notice, a page waits for the server to come back.
            line.hang_up(if let End::Closed(closed) = end { Some(closed) } else { None }).await;
        }
    }
}

fn admit<C: Session>(app: &App, Caller { owner, text }: Caller) -> Result<Permit, Closed> {
    let limit = if C::IS_ROOM { &app.room_sockets } else { &app.engine_pages };
    // A page that has been left must not keep out one that is open.
    let again = |_| {
        app.windows.drop_oldest(owner);
        limit.admit(owner)
    };
    limit.admit(owner).or_else(again).map_err(|full| {
        tracing::warn!(limit = ?full, is_room = C::IS_ROOM, "refused a socket");
        Closed(text.get(if full == Full::Yours {
            key!("serve-too-many-pages")
        } else {
            key!("serve-busy")
        }))
    })
}
