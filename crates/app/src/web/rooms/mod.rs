//! A room's page, and the requests that make and remove rooms.

mod invitation;
mod socket;

use askama::Template;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Extension, Router};
use wuziqi_core::play::{MAX_CHAT_CHARS, MAX_NAME_CHARS, PlainText, Refusal, RoomRefusal};
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};
use wuziqi_service::room::EntryRefusal;
use wuziqi_service::store::Full;
use wuziqi_service::token::Token;

use super::choices::Choices;
use super::page::{Layout, missing, render};
use super::play::TableParts;
use super::rejection::{Form, Path};
use super::visitor::Caller;
use super::{App, home};
use invitation::Invitation;

#[derive(Template)]
#[template(path = "room.html")]
struct RoomPage {
    layout: Layout,
    text: Text,
    table: TableParts,
    /// Who invites a guest, and to what.
    welcome: String,
    terms: String,
    invitation: Invitation,
    max_name: usize,
    max_chat: usize,
}

/// The routes that are not pages.
pub fn routes() -> Router<App> {
    Router::new()
        .route("/rooms", get(async || Redirect::to("/")).post(create))
        .route("/rooms/{id}/close", post(close))
        .route("/rooms/{id}/record", get(record))
        .route("/rooms/{id}/qr.svg", get(invitation::qr_code))
        .route("/rooms/{id}/open-network", post(invitation::open_network))
        .route("/api/v1/rooms/{id}/socket", get(socket::connect))
}

/// `POST /rooms`: goes to the new room, or shows the home page's form with what is wrong.
pub async fn create(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Form(choices): Form<Choices>,
) -> Response {
    match make(&app, caller, &choices).await {
        Ok(id) => Redirect::to(&format!("/rooms/{id}")).into_response(),
        Err(refusal) => home::refuse(&app, caller, choices, refusal).await,
    }
}

async fn make(app: &App, caller: Caller, choices: &Choices) -> Result<Token, (StatusCode, String)> {
    let (text, id) = (caller.text, Token::random());
    let invalid = |reason| (StatusCode::UNPROCESSABLE_ENTITY, reason);
    let (settings, moves_first) =
        choices.room().map_err(|error| invalid(text.settings_error(&error)))?;
    let name = text.name_or(PlainText::new(&choices.name), key!("room-default-maker"));
    if name.length() > MAX_NAME_CHARS {
        return Err(invalid(text.refusal(&Refusal::Room(RoomRefusal::BadName))));
    }
    let maker = (caller.owner, name, moves_first);
    match app.rooms.create(id.to_string(), settings, maker).await {
        Ok(None) => Ok(id),
        Ok(Some(Full::Yours)) => {
            let limit = app.limits.max_rooms_each;
            Err((StatusCode::TOO_MANY_REQUESTS, tr!(text, "room-too-many", limit = limit)))
        }
        Ok(Some(Full::Server)) => {
            Err((StatusCode::SERVICE_UNAVAILABLE, tr!(text, "web-server-full")))
        }
        Err(error) => Err((
            StatusCode::SERVICE_UNAVAILABLE,
            text.unsaved(Some(error.kind)).unwrap_or_default(),
        )),
    }
}

/// `GET /rooms/{id}`. Opening it takes no seat, so a chat program's preview of the link does not.
pub async fn show(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Response {
    let invitation = Invitation::new(&app, caller, &headers, &id);
    page(&app, caller, id, invitation).await
}

async fn page(
    app: &App,
    Caller { owner, text }: Caller,
    id: String,
    invitation: Invitation,
) -> Response {
    let snapshot = match app.rooms.look(&id, owner).await {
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
    let page = RoomPage {
        layout: Layout::new(path.clone(), &["board", "table", "room"]),
        text,
        table: TableParts::new(path, snapshot, text),
        welcome,
        terms,
        invitation,
        max_name: MAX_NAME_CHARS,
        max_chat: MAX_CHAT_CHARS,
    };
    render(StatusCode::OK, &page)
}

/// `POST /rooms/{id}/close`: removes a room in which no game has begun, and goes home.
async fn close(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
) -> Redirect {
    app.rooms.close(&id, caller.owner).await;
    Redirect::to("/")
}

/// `GET /rooms/{id}/record`: the game that has just ended, as SGF.
async fn record(
    State(app): State<App>,
    Extension(Caller { owner, text }): Extension<Caller>,
    Path(id): Path<String>,
) -> Response {
    let snapshot = app.rooms.look(&id, owner).await.ok();
    let Some(sgf) = snapshot.and_then(|snapshot| snapshot.room?.record) else {
        return missing(text, key!("room-no-record"));
    };
    let download = [
        (header::CONTENT_TYPE, wuziqi_record::Format::Sgf.media_type()),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"game.sgf\""),
    ];
    (download, sgf).into_response()
}
