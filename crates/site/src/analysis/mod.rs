//! The analysis board: `/analyse` for a position, and `/games/{id}` for a game of the library.

use std::iter::successors;

use askama::Template;
use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use serde::Serialize;
use ts_rs::TS;
use wuziqi_core::analysis::{Address, Cursor, Place, address_of};
use wuziqi_core::evaluation::EngineSettings;
use wuziqi_core::library::GameId;
use wuziqi_core::settings::{EngineName, Player};
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};
use wuziqi_service::analysis::{AnalysisSession, engine_limits};
use wuziqi_service::session::{Closed, Session, to_json};
use wuziqi_service::store::Share;

use crate::layout::{Layout, menus, missing, refusal, render};
use crate::library::filters;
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
    /// The most threads, and megabytes of hash table.
    limits: (usize, usize),
    engines: Vec<EngineName>,
    /// For somebody else's study, which is only read.
    share: Option<Share>,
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
    balancing: String,
    excluded: String,
    copied: String,
    /// The sign of a move that is proven to win, and its name. Then the same for one that loses.
    wins: [String; 2],
    loses: [String; 2],
    /// The longest command, in bytes.
    max_bytes: usize,
}

impl AnalysisPage {
    fn new(site: &Site, Caller { owner, text }: Caller, path: String) -> AnalysisPage {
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
            balancing: tr!(text, "bench-balancing"),
            excluded: tr!(text, "bench-excluded"),
            copied: tr!(text, "study-copied"),
            wins: [tr!(text, "bench-win-sign"), tr!(text, "bench-wins")],
            loses: [tr!(text, "bench-loss-sign"), tr!(text, "bench-loses")],
            max_bytes: AnalysisSession::MAX_BYTES,
        };
        let layout = Layout::new(path, &["board", "analysis", "explorer"]);
        let (limits, engines) = (engine_limits(owner), site.service.other_engines(owner).names());
        AnalysisPage { layout, text, phrases: to_json(&phrases), limits, engines, share: None }
    }

    fn hash_sizes(&self) -> Vec<usize> {
        let sizes = successors(Some(EngineSettings::USUAL_HASH), |size| Some(4 * size));
        sizes.take_while(|&size| size <= self.limits.1).collect()
    }

    /// The value and the name of each time for a position.
    fn times(&self) -> Vec<(String, String)> {
        let timed = [(10, "0:10"), (60, "1:00"), (600, "10:00"), (3600, "1:00:00")];
        let timed = timed.map(|(seconds, name)| (seconds.to_string(), name.to_owned()));
        timed.into_iter().chain([(String::new(), tr!(self.text, "bench-unlimited"))]).collect()
    }
}

pub fn show_shared(site: &Site, caller: Caller, share: Share) -> Response {
    let page = AnalysisPage::new(site, caller, format!("/shared/{}", share.id));
    render(StatusCode::OK, &AnalysisPage { share: Some(share), ..page })
}

/// `GET /analyse`.
async fn show(
    State(site): State<Site>,
    Extension(caller @ Caller { text, .. }): Extension<Caller>,
    Query(address): Query<Address>,
) -> Response {
    match address.board(text) {
        Ok((record, place)) => {
            let path = address_of(&Cursor::at(&record, &place), None);
            render(StatusCode::OK, &AnalysisPage::new(&site, caller, path))
        }
        Err(problem) => refusal(StatusCode::UNPROCESSABLE_ENTITY, text, problem),
    }
}

/// `GET /games/{id}`. The record, which may be huge, is read only once, by the socket.
async fn show_game(
    State(site): State<Site>,
    Extension(caller @ Caller { owner, text }): Extension<Caller>,
    Path(id): Path<String>,
) -> Response {
    let Ok(id) = id.parse() else { return missing(text, key!("study-no-such-game")) };
    if site.service.is_at_stake(owner, id).await {
        return refusal(StatusCode::CONFLICT, text, tr!(text, "rank-in-play"));
    }
    match site.service.library().read(owner, move |store| store.version(owner, id)).await {
        Ok(Some(_)) => {
            render(StatusCode::OK, &AnalysisPage::new(&site, caller, format!("/games/{id}")))
        }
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
            // A part that cannot be read is reported at the first step.
            let _ = open.load(&Place::after(address.moves().unwrap_or_default())).await;
            let place = address.place_in(open.study().record(), open.study().is_game());
            let _ = open.load(&place).await;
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
