//! Puts rooms into words.

use wuziqi_rules::Color;

use super::{MAX_CHAT_CHARS, MAX_NAME_CHARS, PlainText, RoomRefusal, RoomView};
use crate::play::snapshot::Snapshot;
use crate::text::{Key, Text};
use crate::{key, tr};

impl Text {
    /// A name, or for somebody who gave none the message with this key.
    pub fn name_or(self, name: PlainText, key: Key) -> PlainText {
        if name.length() == 0 { PlainText::new(&self.get(key)) } else { name }
    }

    pub(crate) fn room_seat_name(self, room: &RoomView, color: Color) -> String {
        room.player(color)
            .map_or_else(|| tr!(self, "room-free-seat"), |player| player.name.to_string())
    }

    /// "you", or "away" for somebody who is not connected.
    pub(crate) fn room_seat_detail(self, room: &RoomView, color: Color) -> Option<String> {
        let is_away = !room.player(color)?.is_connected;
        let key = if room.you == Some(color) {
            Some(key!("room-you"))
        } else {
            is_away.then_some(key!("room-away"))
        };
        key.map(|key| self.get(key))
    }

    /// The status while a seat is free, and of the reader's own turn.
    pub(crate) fn room_status(self, snapshot: &Snapshot, room: &RoomView) -> Option<String> {
        if room.has_free_seat() {
            return Some(self.get(if room.you.is_some() {
                key!("room-waiting")
            } else {
                key!("room-seat-is-free")
            }));
        }
        let color = snapshot.turn.filter(|_| snapshot.opening.step.is_none())?;
        let key = if room.you == Some(color) {
            key!("status-your-turn")
        } else {
            key!("room-their-turn")
        };
        let (name, color) =
            (self.room_seat_name(room, color), self.color(color, snapshot.grid.style));
        Some(self.with(key, [("name", name.into()), ("color", color.into())]))
    }

    /// What somebody is asking for, or who is missing.
    pub(crate) fn room_remark(self, snapshot: &Snapshot, room: &RoomView) -> Option<String> {
        let about = |key, color: Color| {
            let (name, seconds) =
                (self.room_seat_name(room, color), room.claim_after_ms.div_ceil(1000));
            self.with(key, [("name", name.into()), ("seconds", seconds.into())])
        };
        let ask = |color, yours, theirs| {
            Some(about(if room.you == Some(color) { yours } else { theirs }, color))
        };
        let is_at_stake = snapshot.result.is_none() && (snapshot.has_begun() || room.is_paired);
        let is_away =
            |color: &Color| room.player(*color).is_some_and(|player| !player.is_connected);
        let absent = room.you.map(|you| !you).filter(|color| is_at_stake && is_away(color));
        match (room.rematch_offer, room.undo_request, snapshot.draw_offer, absent) {
            _ if room.is_offline => Some(tr!(self, "room-refusal-offline")),
            (Some(color), ..) => ask(color, key!("room-rematch-you"), key!("room-rematch")),
            (.., Some(color)) if room.actions.claim => Some(about(key!("room-can-claim"), color)),
            // What the reader has to answer comes first, in the order in which views offer buttons.
            (_, Some(color), ..) if !snapshot.actions.answer_draw || room.actions.answer_undo => {
                ask(color, key!("room-undo-you"), key!("room-undo"))
            }
            (_, _, Some(color), _) => ask(color, key!("room-draw-you"), key!("room-draw")),
            _ if room.is_paused => Some(tr!(self, "room-paused")),
            (.., Some(color)) => Some(about(key!("room-absent"), color)),
            _ => None,
        }
    }

    /// "Rated · Ann 2½ – 1½ Bo · 3 watching", as far as there is anything to say.
    pub fn room_summary(self, room: &RoomView) -> Option<String> {
        let score = || {
            let [black, white] = Color::ALL.map(|color| room.player(color));
            let (black, white) = (black?, white?);
            let points = |wins: u32| match (wins + room.draws / 2, room.draws % 2) {
                (0, 1) => "½".to_owned(),
                (whole, half) => format!("{whole}{}", "½".repeat(half as usize)),
            };
            (black.wins + white.wins + room.draws > 0).then(|| {
                format!(
                    "{} {} – {} {}",
                    black.name,
                    points(black.wins),
                    points(white.wins),
                    white.name
                )
            })
        };
        let watching = (room.spectators > 0 && !room.has_free_seat())
            .then(|| tr!(self, "room-watching", count = room.spectators));
        let rated = room.is_rated.then(|| tr!(self, "lobby-rated"));
        [rated, score(), watching]
            .into_iter()
            .flatten()
            .reduce(|all, part| format!("{all} · {part}"))
    }

    pub(crate) fn room_refusal(self, refusal: RoomRefusal) -> String {
        let limited = |key, limit: usize| self.with(key, [("limit", limit.into())]);
        self.get(match refusal {
            RoomRefusal::BadName => return limited(key!("room-refusal-bad-name"), MAX_NAME_CHARS),
            RoomRefusal::BadChat => return limited(key!("room-refusal-bad-chat"), MAX_CHAT_CHARS),
            RoomRefusal::Watching => key!("room-refusal-watching"),
            RoomRefusal::SeatTaken => key!("room-refusal-seat-taken"),
            RoomRefusal::NotFree => key!("room-refusal-not-free"),
            RoomRefusal::NoOpponent => key!("room-refusal-no-opponent"),
            RoomRefusal::NotInRoom => key!("room-refusal-not-in-room"),
            RoomRefusal::Stale => key!("room-refusal-stale"),
            RoomRefusal::AlreadyAsked => key!("room-refusal-already-asked"),
            RoomRefusal::NoUndoRequest => key!("room-refusal-no-undo-request"),
            RoomRefusal::NoRematchOffer => key!("room-refusal-no-rematch-offer"),
            RoomRefusal::GameNotOver => key!("room-refusal-game-not-over"),
            RoomRefusal::CannotClaim => key!("room-refusal-cannot-claim"),
            RoomRefusal::ChatTooFast => key!("room-refusal-chat-too-fast"),
            RoomRefusal::Muted => key!("club-muted"),
            RoomRefusal::BadId => key!("room-refusal-bad-id"),
            RoomRefusal::Offline => key!("room-refusal-offline"),
        })
    }
}
