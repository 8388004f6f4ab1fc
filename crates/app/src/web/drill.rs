//! The socket of a drill. The drill lasts as long as its window does.

use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::response::Response;
use wuziqi_core::drill::{DrillCommand, DrillMessage, DrillStart};
use wuziqi_core::play::Refusal;
use wuziqi_core::text::Text;

use super::conversation::{Call, Closed, Conversation};
use super::rejection::Query;
use super::visitor::Caller;
use super::{App, review};
use crate::host::Practice;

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

impl Conversation for Session {
    type Command = DrillCommand;
    type Message = DrillMessage;

    const IS_RESUMABLE: bool = true;

    fn greeting(&mut self) -> DrillMessage {
        DrillMessage::of(self.practice.drill().report(), None, self.text)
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
