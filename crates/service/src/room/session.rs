//! One window of a room: requests come in, and snapshots and answers go out.

use std::collections::VecDeque;
use std::time::Duration;

use wuziqi_core::play::{RoomRefusal, ServerMessage, Snapshot};
use wuziqi_core::room::{RoomCommand, RoomMessage, RoomRequest};
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};

use super::Visit;
use crate::session::{Closed, Session};

pub struct RoomSession {
    visit: Visit,
    text: Text,
    round_trip: Duration,
    /// What a request has left to be said.
    pending: VecDeque<RoomMessage>,
}

impl RoomSession {
    pub fn new(visit: Visit, text: Text) -> RoomSession {
        RoomSession { visit, text, round_trip: Duration::ZERO, pending: VecDeque::new() }
    }

    fn message(&self, snapshot: Snapshot) -> RoomMessage {
        RoomMessage::Snapshot(ServerMessage::snapshot(snapshot, self.text))
    }
}

impl Session for RoomSession {
    type Command = RoomRequest;
    type Message = RoomMessage;

    const IS_ROOM: bool = true;

    fn initial(&mut self) -> RoomMessage {
        let snapshot = self.visit.catch_up();
        self.message(snapshot)
    }

    async fn next_event(&mut self) -> Result<RoomMessage, Closed> {
        if let Some(message) = self.pending.pop_front() {
            return Ok(message);
        }
        let snapshot = self.visit.changed().await;
        let snapshot = snapshot.ok_or_else(|| Closed(tr!(self.text, "room-no-such-room")))?;
        Ok(self.message(snapshot))
    }

    async fn handle(&mut self, mut request: RoomRequest) -> Option<RoomMessage> {
        let (id, roster, person) = (request.id.clone(), self.visit.roster.now(), self.visit.person);
        if let RoomCommand::Sit { name } = &mut request.command {
            let typed = roster.name_in_room(person, std::mem::take(name));
            *name = self.text.name_or(typed, key!("room-default-guest"));
        }
        let verdict = match request.command {
            RoomCommand::Say { .. } if roster.is_muted(person) => Err(RoomRefusal::Muted.into()),
            _ => self.visit.send(request, self.round_trip).await,
        };
        let answer = match verdict {
            Ok(()) => RoomMessage::Done { id },
            Err(refusal) => {
                RoomMessage::Refused { id, reason: self.text.refusal(&refusal), refusal }
            }
        };
        // The effect goes before the answer, so that a client never acts on the position before.
        if self.visit.has_changed() {
            let effect = self.initial();
            self.pending.push_back(effect);
        }
        self.pending.push_back(answer);
        None
    }

    fn set_round_trip(&mut self, round_trip: Duration) {
        self.round_trip = round_trip;
    }
}
