//! The socket of a drill. The drill lasts as long as its window does.

use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuziqi_rules::{Game, Position};

use super::conversation::{Call, Closed, Conversation};
use super::puzzles::PuzzleScore;
use super::rejection::Query;
use super::visitor::Caller;
use super::{App, review};
use crate::api::{Refusal, SettingsForm};
use crate::coach::drill::{Account, Drill, DrillCommand, DrillSnapshot, Goal, Task};
use crate::coach::review::Review;
use crate::host::Practice;
use crate::text::Text;

/// The query that describes a drill. The first four are written as on the command line.
#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct DrillStart {
    size: Option<String>,
    rule: Option<String>,
    connect: Option<String>,
    position: String,
    goal: Goal,
    /// Moves run together: the proven line of a win, every defence, or the best move.
    answer: Option<String>,
    /// A move to try at once.
    first: Option<String>,
    /// The number of the game whose review the position comes from.
    game: Option<String>,
}

/// A message from a drill's socket.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum DrillMessage {
    /// Sent on connecting and after each change.
    Drill {
        snapshot: Box<DrillSnapshot>,
        headline: String,
        remark: String,
        /// Only for a puzzle.
        score: Option<PuzzleScore>,
    },
    /// A command changed nothing.
    Refused { refusal: Refusal, reason: String },
}

impl DrillMessage {
    pub fn of(account: Account, score: Option<PuzzleScore>, text: Text) -> DrillMessage {
        let (headline, remark) = (text.drill_headline(&account), text.drill_remark(&account));
        DrillMessage::Drill { snapshot: Box::new(account.snapshot), headline, remark, score }
    }

    pub fn refused(refusal: Refusal, text: Text) -> DrillMessage {
        DrillMessage::Refused { reason: text.refusal(&refusal), refusal }
    }
}

/// One window's drill.
struct Session {
    practice: Practice,
    text: Text,
    /// Why the move to try at once was not made, until the page has been told.
    refusal: Option<Refusal>,
}

/// `GET /api/v1/drill/socket`.
pub async fn connect(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Query(start): Query<DrillStart>,
    call: Call,
) -> Response {
    let Caller { identity, text } = caller;
    let review = match &start.game {
        Some(id) => review::find(&app, caller, id).await.ok().map(|found| Arc::new(found.review)),
        None => None,
    };
    let session = |(drill, refusal)| Session {
        practice: Practice::new(&app.host.of(identity.owner()), drill, Practice::PAUSE),
        text,
        refusal,
    };
    call.answer(start.drill(review, text).map(session).map_err(Closed))
}

impl DrillStart {
    /// The drill and why its first move was refused, or what is wrong with the query.
    fn drill(
        self,
        review: Option<Arc<Review>>,
        text: Text,
    ) -> Result<(Drill, Option<Refusal>), String> {
        let usual = SettingsForm::default();
        let form = SettingsForm {
            size: self.size.unwrap_or(usual.size),
            rule: self.rule.unwrap_or(usual.rule),
            connect: self.connect.unwrap_or(usual.connect),
            ..usual
        };
        let rules = form.parse().map_err(|error| text.settings_error(&error))?.rules;
        let bad = |cause: &dyn ToString| {
            text.with("drill-bad-position", [("cause", cause.to_string().into())])
        };
        let read = |moves: &str| moves.parse::<Position>().map_err(|error| bad(&error));
        let game =
            Game::from_history(rules, &read(&self.position)?).map_err(|error| bad(&error))?;
        let answer = read(&self.answer.unwrap_or_default())?.moves().to_vec();
        let task = Task { review, ..Task::new(game, self.goal, answer) };
        let mut drill = Drill::new(task).map_err(|refusal| text.refusal(&refusal))?;
        let first =
            self.first.map(|first| first.parse().map_err(|error| bad(&error))).transpose()?;
        let refusal = first.and_then(|first| drill.play(first).err());
        Ok((drill, refusal))
    }
}

impl Conversation for Session {
    type Command = DrillCommand;
    type Message = DrillMessage;

    const IS_RESUMABLE: bool = true;

    fn greeting(&mut self) -> DrillMessage {
        DrillMessage::of(self.practice.drill().account(), None, self.text)
    }

    async fn news(&mut self) -> Result<DrillMessage, Closed> {
        if let Some(refusal) = self.refusal.take() {
            return Ok(DrillMessage::refused(refusal, self.text));
        }
        self.practice.thought().await;
        Ok(self.greeting())
    }

    async fn obey(&mut self, command: DrillCommand) -> Option<DrillMessage> {
        Some(match self.practice.apply(command) {
            Ok(()) => self.greeting(),
            Err(refusal) => DrillMessage::refused(refusal, self.text),
        })
    }
}
