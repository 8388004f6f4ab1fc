//! The page of one game.

use askama::Template;
use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{Redirect, Response};
use serde::Serialize;
use ts_rs::TS;
use wuziqi_core::play::{Refusal, ServerMessage, Snapshot};
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};
use wuziqi_rules::Rule;
use wuziqi_service::session::to_json;

use super::App;
use super::page::{Layout, missing, render};
use super::rejection::Path;
use super::visitor::Caller;

#[derive(Template)]
#[template(path = "table.html")]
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
    pub can_ever_pass: bool,
    /// The first snapshot as JSON, which the page draws without waiting for its socket.
    pub first_message: String,
    pub phrases: String,
}

impl TableParts {
    pub fn new(path: String, snapshot: Snapshot, text: Text) -> TableParts {
        let rules = snapshot.settings.rules;
        TableParts {
            path,
            rules: text.rules(rules),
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
    ask_resign: String,
    ask_restart: String,
    ask_close: String,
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
            ask_resign: tr!(text, "web-ask-resign"),
            ask_restart: tr!(text, "web-ask-restart"),
            ask_close: tr!(text, "web-ask-close"),
        }
    }
}

/// `GET /tables/{id}`.
pub async fn show(
    State(app): State<App>,
    Extension(Caller { owner, text }): Extension<Caller>,
    Path(id): Path<String>,
) -> Response {
    let Some(table) = app.tables.find(owner, &id).await else {
        return missing(text, key!("web-no-such-game"));
    };
    let path = format!("/tables/{}", table.id);
    let page = TablePage {
        layout: Layout::new(path.clone(), &["board", "table"]),
        text,
        table: TableParts::new(path, table.handle.snapshot(), text),
    };
    render(StatusCode::OK, &page)
}

/// `POST /tables/{id}/close`: closes the game in every window, stops its search and goes home.
pub async fn close(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
) -> Redirect {
    if let Some(table) = app.tables.find(caller.owner, &id).await {
        app.tables.close(&table).await;
    }
    Redirect::to("/")
}
