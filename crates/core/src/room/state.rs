//! Describes a room once, for everybody in it.

use web_time::Instant;
use wuziqi_rules::Color;

use super::Room;
use super::saved::{Party, Said};
use crate::library::{GameId, Owner, Unsaved};
use crate::play::{Actions, ChatLine, PlainText, RoomActions, RoomPlayer, RoomView, Snapshot};

/// A room at one moment. People are in it only as their owners, which no snapshot shows.
pub struct RoomState {
    taken: Instant,
    /// What a spectator sees, without the room.
    snapshot: Snapshot,
    room: RoomView,
    players: Vec<Personal>,
    names: [PlainText; 2],
    chat: Vec<Said>,
}

/// What one player sees that others do not.
struct Personal {
    person: Owner,
    party: Party,
    color: Color,
    actions: Actions,
    room_actions: RoomActions,
    /// The finished game in the player's library, or why it is not there.
    game: Option<GameId>,
    unfiled: Option<Unsaved>,
}

impl Room {
    pub fn state(&self, unsaved: Option<Unsaved>, now: Instant) -> RoomState {
        let (wins, draws) = self.score();
        let player = |party: Party| {
            self.person(party).map(|_| RoomPlayer {
                name: self.saved.name(party).clone(),
                is_connected: self.is_here(party),
                wins: wins[party.index()],
            })
        };
        let room = RoomView {
            version: self.saved.version,
            you: None,
            players: Color::ALL.map(|color| player(self.holder(color))),
            draws,
            spectators: self.spectators(),
            is_paused: !self.have_met && self.game.has_moves() && !self.game.is_over(),
            undo_request: self.undo_request.map(|party| self.color(party)),
            rematch_offer: self.rematch_offer.map(|party| self.color(party)),
            actions: RoomActions { sit: self.guest.is_none(), ..RoomActions::default() },
            claim_after_ms: self.claim_after().as_millis() as u64,
            is_paired: self.saved.fixture.is_some(),
            is_rated: self.is_rated(),
            event: self.event().map(|event| event.id.clone()),
            chat: Vec::new(),
            is_offline: false,
            record: self.game.is_over().then(|| self.record().to_sgf()),
        };
        RoomState {
            taken: now,
            snapshot: Snapshot { actions: Actions::default(), unsaved, ..self.game.snapshot(now) },
            room,
            players: Party::BOTH
                .into_iter()
                .filter_map(|party| self.personal(party, now))
                .collect(),
            names: self.saved.names.clone(),
            chat: self.saved.chat.iter().cloned().collect(),
        }
    }

    fn personal(&self, party: Party, now: Instant) -> Option<Personal> {
        let is_to_act = self.guest.is_some() && self.game.mover() == self.seat(party);
        Some(Personal {
            person: self.person(party)?,
            party,
            color: self.color(party),
            actions: self.game.actions_by(is_to_act, |command| self.check(party, command).is_ok()),
            room_actions: RoomActions {
                sit: false,
                say: true,
                answer_undo: self.undo_request == Some(party.other()),
                claim: self.can_claim(party, now),
            },
            game: self.saved.filed.and_then(|games| games[party.index()]),
            unfiled: self.unfiled_causes[party.index()],
        })
    }
}

impl RoomState {
    /// Why the room is not being saved.
    pub fn unsaved(&self) -> Option<Unsaved> {
        self.snapshot.unsaved
    }

    /// What a person sees now, with the chat after the line that they last heard.
    pub fn view(&self, person: Owner, heard: u32, now: Instant) -> Snapshot {
        let (mut snapshot, mut room) = (self.snapshot.clone(), self.room.clone());
        snapshot.advance(now.saturating_duration_since(self.taken));
        let you = self.players.iter().find(|player| player.person == person);
        if let Some(you) = you {
            (snapshot.actions, snapshot.game) = (you.actions, you.game);
            (room.you, room.actions) = (Some(you.color), you.room_actions);
            snapshot.unsaved = snapshot.unsaved.or(you.unfiled);
        }
        let unheard = self.chat.iter().filter(|said| said.number > heard);
        room.chat.extend(unheard.map(|said| ChatLine {
            number: said.number,
            name: self.names[said.by.index()].clone(),
            text: said.text.clone(),
            is_yours: you.is_some_and(|you| you.party == said.by),
        }));
        Snapshot { room: Some(Box::new(room)), ..snapshot }
    }
}
