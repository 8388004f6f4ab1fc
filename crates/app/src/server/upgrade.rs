//! Turns a request for a socket into a WebSocket that carries the session which its route opens.

use std::any::Any;

use axum::Extension;
use axum::extract::ws::{WebSocket, WebSocketUpgrade};
use axum::extract::{Query, Request, State};
use axum::middleware::Next;
use axum::response::Response;
use serde::Deserialize;
use wuziqi_core::club::{ClubRefusal, Device, Roster};
use wuziqi_core::key;
use wuziqi_core::library::Owner;
use wuziqi_service::connection_limit::Permit;
use wuziqi_service::session::{Closed, MAX_NAME_BYTES, Opened};
use wuziqi_service::store::Full;
use wuziqi_site::routing::Caller;
use wuziqi_site::session::take_session;

use super::App;
use super::limits::in_bytes;
use super::socket::{End, Socket};

const READ_BUFFER_BYTES: usize = 4096;

/// The name that a page gives all of its sockets.
#[derive(Deserialize)]
pub struct WindowName {
    window: Option<String>,
}

/// With no session, or no place for it, the socket still opens, to say why: a page cannot read why
/// an upgrade failed.
pub async fn upgrade(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Query(WindowName { window }): Query<WindowName>,
    upgrade: WebSocketUpgrade,
    request: Request,
    next: Next,
) -> Response {
    let device = request.extensions().get().copied();
    let mut response = next.run(request).await;
    let Some(opened) = take_session(&mut response) else { return response };
    let window = window.filter(|name| name.len() <= MAX_NAME_BYTES);
    let max_bytes = opened.max_bytes.min(app.site.max_upload(caller.owner));
    let max_bytes = max_bytes.max(in_bytes(app.limits.max_message));
    upgrade
        .max_message_size(max_bytes)
        .max_frame_size(max_bytes)
        .read_buffer_size(READ_BUFFER_BYTES)
        .on_upgrade(move |socket| hold(socket, app, (caller, device), window, opened))
}

/// Holds a session until either side ends it.
async fn hold(
    socket: WebSocket,
    app: App,
    (caller, device): (Caller, Option<Device>),
    window: Option<String>,
    opened: Opened,
) {
    let Caller { owner, text } = caller;
    let may_return = opened.is_resumable && window.is_some();
    let mut claim = app.windows.claim(owner, window).await;
    let max_rate = (owner != Owner::Host).then_some(app.limits.max_rate);
    let (successor, stopping) = (claim.successor.clone(), app.stopping.subscribe());
    let mut socket = Socket::new(socket, &opened, max_rate, text, successor, stopping);
    let Opened { session: fresh, kind, is_room, .. } = opened;
    let left = claim.state.left.take().filter(|(left, _)| (&**left as &dyn Any).type_id() == kind);
    let is_resumed = left.is_some();
    let admitted = left.map_or_else(|| Ok((fresh?, admit(&app, caller, is_room)?)), Ok);
    let (mut session, permit) = match admitted {
        Ok(admitted) => admitted,
        Err(closed) => return socket.close(Some(closed)).await,
    };
    let end = tokio::select! {
        biased;
        end = lapse(&app, caller, device, is_room) => end,
        end = socket.serve(&mut *session, &mut claim.state, is_resumed) => end,
    };
    match end {
        End::Dropped if may_return => {
            drop(socket);
            claim.leave(session, permit).await;
        }
        end => {
            drop((session, permit, claim));
            // Without a notice, a page waits for the server to come back.
            socket.close(if let End::Closed(closed) = end { Some(closed) } else { None }).await;
        }
    }
}

/// Returns once a socket may not go on: its device is somebody else, the club is closed to its person,
/// or it can use the engine and they are in a rated game.
async fn lapse(
    app: &App,
    Caller { owner, text }: Caller,
    device: Option<Device>,
    is_room: bool,
) -> End {
    let has_moved = |roster: &Roster| device.is_some_and(|device| roster.person(device) != owner);
    let closed = |refusal| End::Closed(Closed(text.club_refusal(&refusal)));
    let mut paired = app.site.rooms.paired();
    tokio::select! {
        () = app.site.roster.until(|roster| has_moved(roster) || !roster.admits(owner)) => {
            if has_moved(&app.site.roster.now()) { End::Over } else { closed(ClubRefusal::Closed) }
        }
        () = async { drop(paired.wait_for(|paired| paired.has_rated(owner)).await) }, if !is_room => {
            closed(ClubRefusal::InRatedGame)
        }
    }
}

fn admit(app: &App, Caller { owner, text }: Caller, is_room: bool) -> Result<Permit, Closed> {
    let limit = if is_room { &app.room_sockets } else { &app.engine_pages };
    // A page that has been left must not keep out one that is open.
    let again = |_| {
        app.windows.drop_oldest(owner);
        limit.admit(owner)
    };
    limit.admit(owner).or_else(again).map_err(|full| {
        tracing::warn!(limit = ?full, is_room, "refused a socket");
        Closed(text.get(if full == Full::Yours {
            key!("serve-too-many-pages")
        } else {
            key!("serve-busy")
        }))
    })
}
