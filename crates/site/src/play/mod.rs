//! The page of one game.

use askama::Template;
use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::post;
use serde::Serialize;
use ts_rs::TS;
use wuziqi_core::play::{Refusal, ServerMessage, Snapshot};
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};
use wuziqi_rules::Rule;
use wuziqi_service::play::{GameSession, table_closed};
use wuziqi_service::session::to_json;

use crate::layout::{Layout, missing, render};
use crate::routing::{Caller, Path, Routes, Site};
use crate::session::open_session;

pub fn routes(routes: Routes) -> Routes {
    routes
        .page("/tables/{id}", show)
        .action("/tables/{id}/close", post(close))
        .socket("/api/v1/tables/{id}/socket", connect)
}

#[derive(Template)]
#[template(path = "play/table.html")]
struct TablePage {
    layout: Layout,
    text: Text,
    table: TableParts,
}

/// What `table.html` needs, for a table or a room.
pub struct TableParts {
    /// The page's address.
    pub path: String,
    pub rules: String,
    pub rules_in_brief: String,
    pub can_ever_pass: bool,
    /// The first snapshot as JSON, which the page draws without waiting for its socket.
    pub first_message: String,
    pub phrases: String,
    /// Whether the reader has a challenge open in the lobby.
    pub is_waiting: bool,
}

impl TableParts {
    pub fn new(path: String, snapshot: Snapshot, text: Text) -> TableParts {
        let rules = snapshot.settings.rules;
        TableParts {
            path,
            rules: text.rules(rules),
            rules_in_brief: text.rules_in_brief(rules),
            is_waiting: false,
            can_ever_pass: rules.rule() == Rule::Renju,
            phrases: to_json(&Phrases::new(text, snapshot.room.is_some())),
            first_message: to_json(&ServerMessage::snapshot(snapshot, text)),
        }
    }
}

/// What the page says by itself, without a message from the table.
#[derive(Serialize, TS)]
pub struct Phrases {
    /// Holds `{point}` where the point goes.
    place_at: String,
    pass: String,
    forbidden: String,
    off_board: String,
    taken_back: String,
    offline: String,
    no_picture: String,
    ask_restart: String,
    ask_close: String,
    ask_aid: String,
    ask_give_up: String,
}

impl Phrases {
    fn new(text: Text, is_room: bool) -> Phrases {
        Phrases {
            place_at: tr!(text, "web-place-at", point = "{point}"),
            pass: tr!(text, "move-pass"),
            forbidden: tr!(text, "web-forbidden"),
            off_board: text.refusal(&Refusal::OffBoard),
            taken_back: tr!(text, "web-taken-back"),
            offline: text.get(if is_room {
                key!("room-refusal-offline")
            } else {
                key!("web-offline")
            }),
            no_picture: tr!(text, "web-no-picture"),
            ask_restart: tr!(text, "web-ask-restart"),
            ask_close: tr!(text, "web-ask-close"),
            ask_aid: tr!(text, "rank-ask-aid"),
            ask_give_up: tr!(text, "rank-ask-give-up"),
        }
    }
}

/// `GET /tables/{id}`.
async fn show(
    State(site): State<Site>,
    Extension(Caller { owner, text }): Extension<Caller>,
    Path(id): Path<String>,
) -> Response {
    let Some(table) = site.tables.find(owner, &id).await else {
        return missing(text, key!("web-no-such-game"));
    };
    let path = format!("/tables/{}", table.id);
    let page = TablePage {
        layout: Layout::new(path.clone(), &["board", "play"]),
        text,
        table: TableParts {
            is_waiting: site.lobby.is_waiting(owner),
            ..TableParts::new(path, table.handle.snapshot(), text)
        },
    };
    render(StatusCode::OK, &page)
}

/// `POST /tables/{id}/close`: closes the game in every window, stops its search and goes home.
async fn close(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
) -> Redirect {
    if let Some(table) = site.tables.find(caller.owner, &id).await {
        site.tables.close(&table).await;
    }
    Redirect::to("/")
}

/// `GET /api/v1/tables/{id}/socket`.
async fn connect(
    State(site): State<Site>,
    Extension(Caller { owner, text }): Extension<Caller>,
    Path(id): Path<String>,
) -> Response {
    let Some(table) = site.tables.find(owner, &id).await else {
        return open_session::<GameSession>(Err(table_closed(text)));
    };
    let Some(window) = table.admit() else {
        return (StatusCode::TOO_MANY_REQUESTS, tr!(text, "web-too-many-sockets")).into_response();
    };
    open_session(Ok(GameSession { table: table.handle, text, window }))
}
