//! The analysis board: `/analyse` for a position, and `/games/{id}` for a game of the library.

use askama::Template;
use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use serde::Serialize;
use ts_rs::TS;
use wuziqi_core::analysis::{Address, Cursor, address_of};
use wuziqi_core::library::GameId;
use wuziqi_core::settings::Player;
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};
use wuziqi_service::analysis::AnalysisSession;
use wuziqi_service::session::{Closed, Session, to_json};

use crate::layout::{Layout, menus, missing, refusal, render};
use crate::routing::{Caller, Path, Query, Routes, Site};
use crate::session::open_session;

pub fn routes(routes: Routes) -> Routes {
    routes
        .page("/analyse", show)
        .page("/games/{id}", show_game)
        .socket("/api/v1/analyse/socket", connect)
        .socket("/api/v1/games/{id}/socket", connect_to_game)
}

#[derive(Template)]
#[template(path = "analysis/analysis.html")]
struct AnalysisPage {
    layout: Layout,
    text: Text,
    phrases: String,
}

/// What the page says by itself, without a message from the server.
#[derive(Serialize, TS)]
pub struct StudyPhrases {
    pass: String,
    forbidden: String,
    offline: String,
    off_board: String,
    main_line: String,
    has_comment: String,
    next_move: String,
    solving: String,
    too_long: String,
    saving: String,
    finish_set_up: String,
    /// The longest command, in bytes.
    max_bytes: usize,
}

impl AnalysisPage {
    fn new(path: String, text: Text) -> AnalysisPage {
        let phrases = StudyPhrases {
            pass: tr!(text, "move-pass"),
            forbidden: tr!(text, "web-forbidden"),
            offline: tr!(text, "web-offline"),
            off_board: tr!(text, "refusal-off-board"),
            main_line: tr!(text, "study-main-line"),
            has_comment: tr!(text, "study-has-comment"),
            next_move: tr!(text, "site-step-forward"),
            solving: tr!(text, "study-solving"),
            too_long: tr!(text, "study-paste-too-long"),
            saving: tr!(text, "study-saving"),
            finish_set_up: tr!(text, "study-finish-set-up"),
            max_bytes: AnalysisSession::MAX_BYTES,
        };
        let layout = Layout::new(path, &["board", "analysis"]);
        AnalysisPage { layout, text, phrases: to_json(&phrases) }
    }
}

/// `GET /analyse`.
async fn show(
    Extension(Caller { text, .. }): Extension<Caller>,
    Query(address): Query<Address>,
) -> Response {
    match address.board(text) {
        Ok((record, place)) => {
            let path = address_of(&Cursor::at(&record, &place), None);
            render(StatusCode::OK, &AnalysisPage::new(path, text))
        }
        Err(problem) => refusal(StatusCode::UNPROCESSABLE_ENTITY, text, problem),
    }
}

/// `GET /games/{id}`. The record, which may be huge, is read only once, by the socket.
async fn show_game(
    State(site): State<Site>,
    Extension(Caller { owner, text }): Extension<Caller>,
    Path(id): Path<String>,
) -> Response {
    let Ok(id) = id.parse() else { return missing(text, key!("study-no-such-game")) };
    if site.service.is_at_stake(owner, id).await {
        return refusal(StatusCode::CONFLICT, text, tr!(text, "rank-in-play"));
    }
    match site.service.library().read(owner, move |store| store.version(owner, id)).await {
        Ok(Some(_)) => render(StatusCode::OK, &AnalysisPage::new(format!("/games/{id}"), text)),
        Ok(None) => missing(text, key!("study-no-such-game")),
        Err(error) => refusal(StatusCode::SERVICE_UNAVAILABLE, text, text.unread(&error)),
    }
}

/// `GET /api/v1/analyse/socket`.
async fn connect(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    Query(address): Query<Address>,
) -> Response {
    open_session(address.board(caller.text).map_err(Closed).map(|(record, place)| {
        AnalysisSession::new(
            &site.service,
            &site.studies,
            caller.owner,
            caller.text,
            site.studies.begin(caller.owner, record),
            place,
        )
    }))
}

/// `GET /api/v1/games/{id}/socket`.
async fn connect_to_game(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<GameId>,
    Query(address): Query<Address>,
) -> Response {
    let Caller { owner, text } = caller;
    let session = match site.studies.open(owner, id).await {
        Ok(_) if site.service.is_at_stake(owner, id).await => Err(tr!(text, "rank-in-play")),
        Ok(Some(open)) => {
            let place = address.place_in(open.study().record(), open.study().is_game());
            Ok(AnalysisSession::new(
                &site.service,
                &site.studies,
                caller.owner,
                caller.text,
                open,
                place,
            ))
        }
        Ok(None) => Err(tr!(text, "study-no-such-game")),
        Err(error) => Err(text.unread(&error)),
    };
    open_session(session.map_err(Closed))
}
