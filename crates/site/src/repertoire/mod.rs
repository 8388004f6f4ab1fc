//! The repertoire: its lines, where the player's games left them, and its drill.

use askama::Template;
use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::post;
use serde::Deserialize;
use wuziqi_core::analysis::address_at;
use wuziqi_core::board::BoardStyle;
use wuziqi_core::library::Listed;
use wuziqi_core::repertoire::{Departure, Line, LineId};
use wuziqi_core::text::{Text, printable};
use wuziqi_core::today::Day;
use wuziqi_core::{key, tr};
use wuziqi_rules::Color;
use wuziqi_service::repertoire::Overview;
use wuziqi_service::runtime::day;
use wuziqi_service::session::Closed;
use wuziqi_service::store::Store;

use crate::layout::{Layout, refusal, render};
use crate::routing::{Caller, Path, Query, Routes, Site};
use crate::session::open_session;

pub fn routes(routes: Routes) -> Routes {
    routes
        .page("/repertoire", show)
        .page("/repertoire/drill", show_drill)
        .action("/repertoire/{id}/{verb}", post(change))
        .socket("/api/v1/repertoire/socket", connect)
}

#[derive(Template)]
#[template(path = "repertoire/repertoire.html")]
struct RepertoirePage {
    layout: Layout,
    text: Text,
    day: Day,
    page: usize,
    overview: Overview,
}

#[derive(Template)]
#[template(path = "repertoire/line-drill.html")]
struct DrillPage {
    layout: Layout,
    text: Text,
}

#[derive(Deserialize)]
struct Paging {
    /// Of the games, counted from 1.
    page: Option<usize>,
}

/// `GET /repertoire`.
async fn show(
    State(site): State<Site>,
    Extension(Caller { owner, text }): Extension<Caller>,
    Query(Paging { page }): Query<Paging>,
) -> Response {
    let page = page.unwrap_or(1).clamp(1, u32::MAX as usize - 1);
    match site.service.repertoire(owner, page - 1).await {
        Ok(overview) => {
            let layout = Layout::new("/repertoire", &[]);
            render(StatusCode::OK, &RepertoirePage { layout, text, day: day(), page, overview })
        }
        Err(error) => refusal(StatusCode::SERVICE_UNAVAILABLE, text, error.words(text)),
    }
}

/// `GET /repertoire/drill`.
async fn show_drill(Extension(Caller { text, .. }): Extension<Caller>) -> Response {
    let layout = Layout::new("/repertoire/drill", &["board", "repertoire"]);
    render(StatusCode::OK, &DrillPage { layout, text })
}

/// `POST /repertoire/{id}/remove` and `…/restore`. Doing either twice is no error.
async fn change(
    State(site): State<Site>,
    Extension(Caller { owner, text }): Extension<Caller>,
    Path((id, verb)): Path<(i64, String)>,
) -> Response {
    let change = match verb.as_str() {
        "remove" => Store::remove_line,
        "restore" => Store::restore_line,
        _ => return StatusCode::NOT_FOUND.into_response(),
    };
    match site.service.library().write(move |store| change(store, owner, LineId(id))).await {
        Ok(()) => Redirect::to("/repertoire").into_response(),
        Err(error) => refusal(StatusCode::SERVICE_UNAVAILABLE, text, error.words(text)),
    }
}

/// `GET /api/v1/repertoire/socket`.
async fn connect(
    State(site): State<Site>,
    Extension(Caller { owner, text }): Extension<Caller>,
) -> Response {
    let session =
        site.service.drill_repertoire(owner, text).await.map_err(|error| text.unread(&error));
    open_session(
        session.and_then(|it| it.ok_or_else(|| tr!(text, "repertoire-empty"))).map_err(Closed),
    )
}

impl RepertoirePage {
    fn due(&self) -> usize {
        self.overview.repertoire.due(self.day.now).len()
    }

    /// The lines of each game and colour, under a heading.
    fn groups(&self) -> Vec<(String, Vec<&Line>)> {
        let mut lines: Vec<_> =
            self.overview.repertoire.lines.iter().map(|it| (self.kind(it), it)).collect();
        lines.sort_by_cached_key(|(kind, line)| (kind.clone(), line.position.to_string()));
        let groups = lines.chunk_by(|one, next| one.0 == next.0);
        groups.map(|group| (group[0].0.clone(), group.iter().map(|it| it.1).collect())).collect()
    }

    fn kind(&self, line: &Line) -> String {
        let color = self.text.color(line.color, BoardStyle::of(line.rules));
        format!("{} · {color}", self.text.game_name(line.rules))
    }

    fn moves(&self, line: &Line) -> String {
        line.position.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    fn address(&self, line: &Line) -> String {
        address_at(line.rules, &line.position, line.position.moves().len())
    }

    fn wait(&self, line: &Line) -> String {
        match line.due_at().duration_since(self.day.now) {
            left if !left.is_positive() => tr!(self.text, "repertoire-due-now"),
            left if left.as_hours() < 12 => tr!(self.text, "repertoire-due-soon"),
            left => tr!(self.text, "repertoire-due-in", count = (left.as_hours() + 12) / 24),
        }
    }

    fn departure(&self, game: &Listed, departure: &Option<Departure>) -> String {
        let text = self.text;
        let Some(Departure { ply, played, expected }) = departure else {
            return tr!(text, "repertoire-no-line", game = text.game_name(game.rules));
        };
        let Some((played, is_own)) = *played else {
            return tr!(text, "repertoire-followed", count = *ply);
        };
        let expected = expected.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
        let key = if is_own { key!("repertoire-you-left") } else { key!("repertoire-they-left") };
        text.with(
            key,
            [
                ("number", (ply + 1).into()),
                ("point", text.move_name(played).into()),
                ("answer", expected.into()),
            ],
        )
    }

    fn color(&self, color: &Color) -> String {
        self.text.color(*color, BoardStyle::Stones)
    }
}
