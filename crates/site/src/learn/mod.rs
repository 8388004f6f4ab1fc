//! The map of the course. Its stages and tests are pages of `series`.

use askama::Template;
use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use wuziqi_core::learn::{CHAPTERS, Chapter, Stage};
use wuziqi_core::library::Bests;
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};

use crate::layout::{Layout, render};
use crate::routing::{Caller, Routes, Site};

pub fn routes(routes: Routes) -> Routes {
    routes.page("/learn", show)
}

#[derive(Template)]
#[template(path = "learn/learn.html")]
struct Map {
    layout: Layout,
    text: Text,
    bests: Bests,
    next: Option<Stage>,
}

/// `GET /learn`.
async fn show(
    State(site): State<Site>,
    Extension(Caller { owner, text }): Extension<Caller>,
) -> Response {
    let (layout, bests) = (Layout::new("/learn", &[]), site.service.bests(owner).await);
    render(StatusCode::OK, &Map { layout, text, next: Stage::to_do(&bests), bests })
}

impl Map {
    fn is_done(&self, chapter: &'static Chapter) -> bool {
        chapter.stages().all(|stage| stage.stars(&self.bests) > 0)
    }

    fn is_next(&self, stage: &Stage) -> bool {
        self.next == Some(*stage)
    }

    fn name_of(&self, stage: &Stage) -> String {
        tr!(self.text, "learn-stars", number = stage.number, stars = stage.stars(&self.bests))
    }
}
