//! A room's page, its socket and its record. The home page makes rooms.

mod invitation;

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use wuziqi_core::play::{MAX_CHAT_CHARS, MAX_NAME_CHARS};
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};
use wuziqi_service::room::{EntryRefusal, RoomSession};
use wuziqi_service::session::Closed;

use crate::layout::{Layout, missing, render};
use crate::play::TableParts;
use crate::routing::{Caller, Path, Routes, Site};
use crate::session::open_session;
use invitation::Invitation;
pub use invitation::{Network, open_to_network, qr_svg};

pub fn routes(routes: Routes) -> Routes {
    routes
        .page("/rooms/{id}", show)
        .action("/rooms/{id}/close", post(close))
        .action("/rooms/{id}/record", get(record))
        .action("/rooms/{id}/qr.svg", get(invitation::qr_code))
        .action("/rooms/{id}/open-network", post(invitation::open_network))
        .socket("/api/v1/rooms/{id}/socket", connect)
}

#[derive(Template)]
#[template(path = "room/room.html")]
struct RoomPage {
    layout: Layout,
    text: Text,
    table: TableParts,
    /// Who invites a guest, and to what.
    welcome: String,
    terms: String,
    invitation: Invitation,
    /// The page that has paired the players.
    paired_at: Option<String>,
    max_name: usize,
    max_chat: usize,
}

impl RoomPage {
    fn is_in_event(&self) -> bool {
        self.paired_at.as_ref().is_some_and(|page| page.starts_with("/events"))
    }
}

/// `GET /rooms/{id}`. Opening it takes no seat, so a chat program's preview of the link does not.
async fn show(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    Extension(network): Extension<Arc<dyn Network>>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Response {
    let invitation = Invitation::new(&*network, caller, &headers, &id);
    page(&site, caller, id, invitation).await
}

async fn page(
    site: &Site,
    Caller { owner, text }: Caller,
    id: String,
    invitation: Invitation,
) -> Response {
    let snapshot = match site.rooms.look(&id, owner).await {
        Ok(snapshot) => snapshot,
        Err(EntryRefusal::NoSuchRoom) => return missing(text, key!("room-no-such-room")),
        Err(_) => {
            return (StatusCode::SERVICE_UNAVAILABLE, tr!(text, "room-unavailable"))
                .into_response();
        }
    };
    let path = format!("/rooms/{id}");
    let maker = snapshot.room.iter().flat_map(|room| &room.players).flatten().next();
    let maker = maker.map(|player| player.name.to_string()).unwrap_or_default();
    let welcome = tr!(text, "room-invited", name = maker);
    let clock = snapshot.settings.clock.map(|clock| text.time_control(Some(clock)));
    let terms = [Some(text.rules(snapshot.settings.rules)), text.opening_of(&snapshot), clock];
    let terms = terms.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let paired = snapshot.room.as_ref().filter(|room| room.is_paired);
    let paired_at = paired
        .map(|room| room.event.as_ref().map_or("/lobby".into(), |id| format!("/events/{id}")));
    let page = RoomPage {
        layout: Layout::new(path.clone(), &["board", "play", "room"]),
        text,
        table: TableParts::new(path, snapshot, text),
        welcome,
        terms,
        invitation,
        paired_at,
        max_name: MAX_NAME_CHARS,
        max_chat: MAX_CHAT_CHARS,
    };
    render(StatusCode::OK, &page)
}

/// `POST /rooms/{id}/close`: removes a room in which no game has begun, and goes home.
async fn close(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
) -> Redirect {
    site.rooms.close(&id, caller.owner).await;
    Redirect::to("/")
}

/// `GET /rooms/{id}/record`: the game that has just ended, as SGF.
async fn record(
    State(site): State<Site>,
    Extension(Caller { owner, text }): Extension<Caller>,
    Path(id): Path<String>,
) -> Response {
    let snapshot = site.rooms.look(&id, owner).await.ok();
    let Some(sgf) = snapshot.and_then(|snapshot| snapshot.room?.record) else {
        return missing(text, key!("room-no-record"));
    };
    let download = [
        (header::CONTENT_TYPE, wuziqi_record::Format::Sgf.media_type()),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"game.sgf\""),
    ];
    (download, sgf).into_response()
}

/// `GET /api/v1/rooms/{id}/socket`.
async fn connect(
    State(site): State<Site>,
    Extension(Caller { owner, text }): Extension<Caller>,
    Path(id): Path<String>,
) -> Response {
    open_session(match site.rooms.visit(&id, owner).await {
        Ok(visit) => Ok(RoomSession::new(visit, text)),
        Err(EntryRefusal::NoSuchRoom) => Err(Closed(tr!(text, "room-no-such-room"))),
        Err(EntryRefusal::Crowded) => Err(Closed(tr!(text, "room-crowded"))),
        // Unlike `closed`, this makes a client try again.
        Err(EntryRefusal::Unavailable) => {
            return (StatusCode::SERVICE_UNAVAILABLE, tr!(text, "room-unavailable"))
                .into_response();
        }
    })
}
