//! The page of a puzzle, the way to the next one, and the socket on which it is solved.

use askama::Template;
use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;
use serde_with::{As, NoneAsEmptyString};
use wuziqi_core::drill::{DrillCommand, DrillMessage, PuzzleScore};
use wuziqi_core::puzzles::{GRADES, Progress, PuzzleFilter, Topic};
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};
use wuziqi_rules::Rule;

use super::App;
use super::conversation::{Call, Closed, Conversation};
use super::page::{Layout, missing, refusal, render};
use super::rejection::{Path, Query};
use super::visitor::Caller;
use crate::host::{Attempt, Practice};

/// The rules that the set has puzzles for.
const RULES: [Rule; 2] = [Rule::Freestyle, Rule::Renju];

/// The query of both pages. An empty choice is none.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Wishes {
    #[serde(with = "As::<NoneAsEmptyString>")]
    grade: Option<u8>,
    #[serde(with = "As::<NoneAsEmptyString>")]
    kind: Option<Topic>,
    #[serde(with = "As::<NoneAsEmptyString>")]
    rule: Option<Rule>,
    /// The puzzles just seen, oldest first, with spaces between.
    after: String,
}

impl Wishes {
    /// The choices as the end of an address.
    fn query(&self) -> String {
        let choices = [
            self.grade.map(|grade| format!("grade={grade}")),
            self.kind.map(|kind| format!("kind={}", kind.name())),
            self.rule.map(|rule| format!("rule={rule}")),
        ];
        let joints = std::iter::once('?').chain(std::iter::repeat('&'));
        let chosen = joints.zip(choices.into_iter().flatten());
        chosen.map(|(joint, choice)| format!("{joint}{choice}")).collect()
    }
}

#[derive(Template)]
#[template(path = "puzzle.html")]
struct PuzzlePage {
    layout: Layout,
    text: Text,
    attempt: Attempt,
    score: PuzzleScore,
    wishes: Wishes,
}

#[derive(Template)]
#[template(path = "no-puzzle.html")]
struct NoPuzzle {
    layout: Layout,
    text: Text,
    explanation: String,
}

/// `GET /puzzles`: leads to the next puzzle.
pub async fn next(
    State(app): State<App>,
    Extension(Caller { identity, text }): Extension<Caller>,
    wishes: Result<Query<Wishes>, Response>,
) -> Response {
    let Ok(Query(wishes)) = wishes else { return bad_choice(text) };
    let filter = PuzzleFilter { grade: wishes.grade, topic: wishes.kind, rule: wishes.rule };
    let passed: Vec<_> = wishes.after.split(' ').filter_map(|id| id.parse().ok()).collect();
    match app.host.next_puzzle(identity.owner(), filter, &passed, fastrand::u64(..)).await {
        Some(puzzle) => {
            Redirect::to(&format!("/puzzles/{}{}", puzzle.id, wishes.query())).into_response()
        }
        None => {
            let layout = Layout::new(format!("/puzzles{}", wishes.query()), &[]);
            let explanation = text.no_puzzle(&filter);
            render(StatusCode::OK, &NoPuzzle { layout, text, explanation })
        }
    }
}

/// `GET /puzzles/{id}`.
pub async fn show(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    wishes: Result<Query<Wishes>, Response>,
) -> Response {
    let text = caller.text;
    let Ok(Query(wishes)) = wishes else { return bad_choice(text) };
    let Some(attempt) = attempt(&app, caller, &id).await else {
        return missing(text, key!("puzzle-no-such"));
    };
    let path = format!("/puzzles/{}{}", attempt.puzzle.id, wishes.query());
    let layout = Layout::new(path, &["board", "drill", "puzzles"]);
    let score = attempt.score(text);
    render(StatusCode::OK, &PuzzlePage { layout, text, attempt, score, wishes })
}

fn bad_choice(text: Text) -> Response {
    refusal(StatusCode::BAD_REQUEST, text, tr!(text, "puzzle-bad-choice"))
}

/// `GET /api/v1/puzzles/{id}/socket`.
pub async fn connect(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    call: Call,
) -> Response {
    let text = caller.text;
    let solving = |attempt| Solving { attempt, text };
    let solving = attempt(&app, caller, &id).await.map(solving);
    call.answer(solving.ok_or_else(|| Closed(tr!(text, "puzzle-no-such"))))
}

async fn attempt(app: &App, caller: Caller, id: &str) -> Option<Attempt> {
    let owner = caller.identity.owner();
    let puzzle = app.host.puzzle(owner, id.parse().ok()?).await?;
    app.host.of(owner).attempt(owner, puzzle, Practice::PAUSE).await.ok()
}

/// One window's go at a puzzle.
struct Solving {
    attempt: Attempt,
    text: Text,
}

impl Conversation for Solving {
    type Command = DrillCommand;
    type Message = DrillMessage;

    const IS_RESUMABLE: bool = true;

    fn greeting(&mut self) -> DrillMessage {
        let score = self.attempt.score(self.text);
        DrillMessage::of(self.attempt.report(), Some(score), self.text)
    }

    async fn news(&mut self) -> Result<DrillMessage, Closed> {
        self.attempt.changed().await;
        Ok(self.greeting())
    }

    async fn obey(&mut self, command: DrillCommand) -> Option<DrillMessage> {
        if let Err(refusal) = self.attempt.apply(command) {
            return Some(DrillMessage::refused(refusal, self.text));
        }
        Some(self.greeting())
    }
}
