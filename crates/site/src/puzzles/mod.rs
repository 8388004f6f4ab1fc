//! The page of a puzzle, the way to the next one, and the socket on which it is solved.

use askama::Template;
use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;
use serde_with::{As, NoneAsEmptyString};
use wuziqi_core::drill::PuzzleScore;
use wuziqi_core::puzzles::{GRADES, Progress, PuzzleFilter, Theme, Topic};
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};
use wuziqi_rules::Rule;
use wuziqi_service::drill::RunningDrill;
use wuziqi_service::puzzles::{Attempt, PuzzleSession};
use wuziqi_service::session::Closed;

use crate::layout::{Layout, missing, refusal, render};
use crate::routing::{Caller, Path, Query, Routes, Site};
use crate::session::open_session;

pub fn routes(routes: Routes) -> Routes {
    routes
        .page("/puzzles", next)
        .page("/puzzles/{id}", show)
        .socket("/api/v1/puzzles/{id}/socket", connect)
}

/// The rules that the set has puzzles for.
const RULES: [Rule; 5] = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::Omok];

/// The query of both pages. An empty choice is none.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PuzzleQuery {
    #[serde(with = "As::<NoneAsEmptyString>")]
    grade: Option<u8>,
    #[serde(with = "As::<NoneAsEmptyString>")]
    kind: Option<Topic>,
    #[serde(with = "As::<NoneAsEmptyString>")]
    theme: Option<Theme>,
    #[serde(with = "As::<NoneAsEmptyString>")]
    rule: Option<Rule>,
    /// The puzzles just seen, oldest first, with spaces between.
    after: String,
}

impl PuzzleQuery {
    /// The choices as the end of an address.
    fn query(&self) -> String {
        let choices = [
            self.grade.map(|grade| format!("grade={grade}")),
            self.kind.map(|kind| format!("kind={}", kind.name())),
            self.theme.map(|theme| format!("theme={}", theme.name())),
            self.rule.map(|rule| format!("rule={rule}")),
        ];
        let joints = std::iter::once('?').chain(std::iter::repeat('&'));
        let chosen = joints.zip(choices.into_iter().flatten());
        chosen.map(|(joint, choice)| format!("{joint}{choice}")).collect()
    }
}

#[derive(Template)]
#[template(path = "puzzles/puzzle.html")]
struct PuzzlePage {
    layout: Layout,
    text: Text,
    attempt: Attempt,
    score: PuzzleScore,
    choices: PuzzleQuery,
}

#[derive(Template)]
#[template(path = "puzzles/no-puzzle.html")]
struct NoPuzzle {
    layout: Layout,
    text: Text,
    explanation: String,
}

/// `GET /puzzles`: leads to the next puzzle.
async fn next(
    State(site): State<Site>,
    Extension(Caller { owner, text }): Extension<Caller>,
    choices: Result<Query<PuzzleQuery>, Response>,
) -> Response {
    let Ok(Query(choices)) = choices else { return bad_choice(text) };
    let filter = PuzzleFilter {
        grade: choices.grade,
        topic: choices.kind,
        theme: choices.theme,
        rule: choices.rule,
    };
    let passed: Vec<_> = choices.after.split(' ').filter_map(|id| id.parse().ok()).collect();
    match site.service.next_puzzle(owner, filter, &passed, fastrand::u64(..)).await {
        Some(puzzle) => {
            Redirect::to(&format!("/puzzles/{}{}", puzzle.id, choices.query())).into_response()
        }
        None => {
            let layout = Layout::new(format!("/puzzles{}", choices.query()), &[]);
            let explanation = text.no_puzzle(&filter);
            render(StatusCode::OK, &NoPuzzle { layout, text, explanation })
        }
    }
}

/// `GET /puzzles/{id}`.
async fn show(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    choices: Result<Query<PuzzleQuery>, Response>,
) -> Response {
    let text = caller.text;
    let Ok(Query(choices)) = choices else { return bad_choice(text) };
    let Some(attempt) = attempt(&site, caller, &id).await else {
        return missing(text, key!("puzzle-no-such"));
    };
    let path = format!("/puzzles/{}{}", attempt.puzzle.id, choices.query());
    let layout = Layout::new(path, &["board", "drill", "puzzles"]);
    let score = attempt.score(text);
    render(StatusCode::OK, &PuzzlePage { layout, text, attempt, score, choices })
}

fn bad_choice(text: Text) -> Response {
    refusal(StatusCode::BAD_REQUEST, text, tr!(text, "puzzle-bad-choice"))
}

/// `GET /api/v1/puzzles/{id}/socket`.
async fn connect(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
) -> Response {
    let text = caller.text;
    let session = |attempt| PuzzleSession { attempt, text };
    let session = attempt(&site, caller, &id).await.map(session);
    open_session(session.ok_or_else(|| Closed(tr!(text, "puzzle-no-such"))))
}

async fn attempt(site: &Site, caller: Caller, id: &str) -> Option<Attempt> {
    let owner = caller.owner;
    let puzzle = site.service.puzzle(owner, id.parse().ok()?).await?;
    site.service.of(owner).attempt(owner, puzzle, RunningDrill::PAUSE).await.ok()
}
