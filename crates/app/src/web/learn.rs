//! "How to play": a page for each chapter, and the answers to the stones that its reader places.

use askama::Template;
use axum::Extension;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Json, Response};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use ts_rs::TS;
use wuziqi_rules::{Color, Point, Position};

use super::messages::to_json;
use super::page::{Layout, missing, render};
use super::preview::Diagram;
use super::rejection::{Path, Query};
use super::visitor::Caller;
use crate::api::{Forbidden, Refusal};
use crate::coach::primer::{Attempt, Chapter, Progress, Remark};
use crate::coach::shapes::{self, ThreatKind};
use crate::text::Text;

#[derive(Template)]
#[template(path = "learn.html")]
struct Learn {
    layout: Layout,
    text: Text,
    chapter: Chapter,
    next: Option<Chapter>,
    start: String,
}

/// A chapter's board after some moves, and what is said about the latest.
#[derive(Serialize, TS)]
pub struct PrimerAnswer {
    diagram: Diagram,
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    #[ts(type = "string | null")]
    last: Option<Point>,
    /// The stones of the threats that the reader has made.
    #[serde(with = "As::<Vec<Vec<DisplayFromStr>>>")]
    #[ts(type = "string[][]")]
    threats: Vec<Vec<Point>>,
    /// The stones of White's threats, or of the foul that was just found.
    #[serde(with = "As::<Vec<Vec<DisplayFromStr>>>")]
    #[ts(type = "string[][]")]
    dangers: Vec<Vec<Point>>,
    fouls: Vec<Forbidden>,
    progress: Progress,
    headline: String,
    remarks: Vec<String>,
}

#[derive(Deserialize)]
pub struct Tried {
    /// The reader's own moves, run together.
    #[serde(with = "As::<DisplayFromStr>")]
    points: Position,
}

/// `GET /learn` and `GET /learn/{chapter}`.
pub async fn show(Extension(caller): Extension<Caller>, name: Option<Path<String>>) -> Response {
    let text = caller.text;
    let chapter = name.map_or(Some(Chapter::ALL[0]), |Path(name)| Chapter::named(&name));
    let Some(chapter) = chapter else { return missing(text, "web-no-such-page") };
    let page = Learn {
        layout: Layout::new(format!("/learn/{}", chapter.name), &["board", "learn"]),
        text,
        chapter,
        next: Chapter::ALL.into_iter().skip_while(|other| *other != chapter).nth(1),
        start: to_json(&PrimerAnswer::of(&chapter.attempt(&[]), text)),
    };
    render(StatusCode::OK, &page)
}

/// `GET /learn/{chapter}/answer?points=`.
pub async fn answer(
    Extension(caller): Extension<Caller>,
    Path(name): Path<String>,
    Query(Tried { points }): Query<Tried>,
) -> Response {
    let points: Vec<_> = points.moves().iter().filter_map(|played| played.point()).collect();
    match Chapter::named(&name) {
        Some(chapter) => {
            Json(PrimerAnswer::of(&chapter.attempt(&points), caller.text)).into_response()
        }
        None => missing(caller.text, "web-no-such-page"),
    }
}

impl Learn {
    fn words(&self, chapter: &Chapter, part: &str) -> String {
        self.text.get(&format!("learn-{}-{part}", chapter.name))
    }
}

impl PrimerAnswer {
    fn of(attempt: &Attempt, text: Text) -> PrimerAnswer {
        let game = &attempt.game;
        let lines = |color| {
            let threats = shapes::standing(game, color).into_iter();
            let open = threats.filter(|threat| threat.kind != ThreatKind::Five);
            open.flat_map(|threat| threat.lines).filter(|_| !game.moves().is_empty()).collect()
        };
        let dangers = match attempt.remarks.first() {
            Some(Remark::Refused(Refusal::Forbidden(foul))) => foul.lines.clone(),
            _ => lines(Color::White),
        };
        let (found, all) = (attempt.fouls.len(), game.forbidden_points().len());
        let headline = match attempt.progress {
            Progress::Going if found > 0 => {
                text.with("learn-found", [("found", found.into()), ("all", all.into())])
            }
            Progress::Going => text.get("learn-going"),
            Progress::Missed => text.get("learn-missed"),
            Progress::Done => text.get("learn-done"),
        };
        PrimerAnswer {
            diagram: Diagram::of(game),
            last: game.moves().last().and_then(|last| last.point()),
            threats: lines(Color::Black),
            dangers,
            fouls: attempt.fouls.clone(),
            progress: attempt.progress,
            headline,
            remarks: text.primer_remarks(attempt),
        }
    }
}
