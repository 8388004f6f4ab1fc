//! "How to play": a page for each chapter, and the answers to the stones that its reader places.

use askama::Template;
use axum::Extension;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Json, Response};
use axum::routing::get;
use serde::Deserialize;
use serde_with::{As, DisplayFromStr};
use wuziqi_core::key;
use wuziqi_core::learn::{Chapter, LearnAnswer};
use wuziqi_core::text::Text;
use wuziqi_rules::Position;
use wuziqi_service::session::to_json;

use crate::layout::{Layout, missing, render};
use crate::routing::{Caller, Path, Query, Routes};

pub fn routes(routes: Routes) -> Routes {
    routes
        .page("/learn", show)
        .page("/learn/{chapter}", show)
        .action("/learn/{chapter}/answer", get(answer))
}

#[derive(Template)]
#[template(path = "learn/learn.html")]
struct Learn {
    layout: Layout,
    text: Text,
    chapter: Chapter,
    next: Option<Chapter>,
    start: String,
}

#[derive(Deserialize)]
pub struct Tried {
    /// The reader's own moves, run together.
    #[serde(with = "As::<DisplayFromStr>")]
    points: Position,
}

/// `GET /learn` and `GET /learn/{chapter}`.
async fn show(Extension(caller): Extension<Caller>, name: Option<Path<String>>) -> Response {
    let text = caller.text;
    let chapter = name.map_or(Some(Chapter::ALL[0]), |Path(name)| Chapter::named(&name));
    let Some(chapter) = chapter else { return missing(text, key!("web-no-such-page")) };
    let page = Learn {
        layout: Layout::new(format!("/learn/{}", chapter.name), &["board", "learn"]),
        text,
        chapter,
        next: Chapter::ALL.into_iter().skip_while(|other| *other != chapter).nth(1),
        start: to_json(&LearnAnswer::of(&chapter.attempt(&[]), text)),
    };
    render(StatusCode::OK, &page)
}

/// `GET /learn/{chapter}/answer?points=`.
async fn answer(
    Extension(caller): Extension<Caller>,
    Path(name): Path<String>,
    Query(Tried { points }): Query<Tried>,
) -> Response {
    let points: Vec<_> = points.moves().iter().filter_map(|played| played.point()).collect();
    match Chapter::named(&name) {
        Some(chapter) => {
            Json(LearnAnswer::of(&chapter.attempt(&points), caller.text)).into_response()
        }
        None => missing(caller.text, key!("web-no-such-page")),
    }
}
