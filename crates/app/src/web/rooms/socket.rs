//! The socket of a room: requests come in, and snapshots and answers go out.

use std::collections::VecDeque;
use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use wuziqi_core::play::{ServerMessage, Snapshot};
use wuziqi_core::room::{RoomCommand, RoomMessage, RoomRequest};
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};

use super::or_else;
use crate::host::{TurnedAway, Visit};
use crate::web::App;
use crate::web::conversation::{Call, Closed, Conversation};
use crate::web::rejection::Path;
use crate::web::visitor::Caller;

struct Presence {
    visit: Visit,
    text: Text,
    round_trip: Duration,
    /// What a request has left to be said.
    pending: VecDeque<RoomMessage>,
}

impl Presence {
    fn message(&self, snapshot: Snapshot) -> RoomMessage {
        RoomMessage::Snapshot(ServerMessage::snapshot(snapshot, self.text))
    }
}

/// `GET /api/v1/rooms/{id}/socket`.
pub async fn connect(
    State(app): State<App>,
    Extension(Caller { identity, text }): Extension<Caller>,
    Path(id): Path<String>,
    call: Call,
) -> Response {
    call.answer(match app.rooms.visit(&id, identity.owner()).await {
        Ok(visit) => {
            Ok(Presence { visit, text, round_trip: Duration::ZERO, pending: VecDeque::new() })
        }
        Err(TurnedAway::NoSuchRoom) => Err(Closed(tr!(text, "room-no-such-room"))),
        Err(TurnedAway::Crowded) => Err(Closed(tr!(text, "room-crowded"))),
        // Unlike `closed`, this makes a client try again.
        Err(TurnedAway::Unavailable) => {
            return (StatusCode::SERVICE_UNAVAILABLE, tr!(text, "room-unavailable"))
                .into_response();
        }
    })
}

impl Conversation for Presence {
    type Command = RoomRequest;
    type Message = RoomMessage;

    const IS_ROOM: bool = true;

    fn greeting(&mut self) -> RoomMessage {
        let snapshot = self.visit.catch_up();
        self.message(snapshot)
    }

    async fn news(&mut self) -> Result<RoomMessage, Closed> {
        if let Some(message) = self.pending.pop_front() {
            return Ok(message);
        }
        let snapshot = self.visit.changed().await;
        let snapshot = snapshot.ok_or_else(|| Closed(tr!(self.text, "room-no-such-room")))?;
        Ok(self.message(snapshot))
    }

    async fn obey(&mut self, mut request: RoomRequest) -> Option<RoomMessage> {
        if let RoomCommand::Sit { name } = &mut request.command {
            *name = or_else(std::mem::take(name), key!("room-default-guest"), self.text);
        }
        let id = request.id.clone();
        let answer = match self.visit.send(request, self.round_trip).await {
            Ok(()) => RoomMessage::Done { id },
            Err(refusal) => {
                RoomMessage::Refused { id, reason: self.text.refusal(&refusal), refusal }
            }
        };
        // The effect goes before the answer, so that a client never acts on the position before.
        if self.visit.has_changed() {
            let effect = self.greeting();
            self.pending.push_back(effect);
        }
        self.pending.push_back(answer);
        None
    }

    fn measure(&mut self, round_trip: Duration) {
        self.round_trip = round_trip;
    }
}
