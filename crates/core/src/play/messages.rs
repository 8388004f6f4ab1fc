//! What a game's socket sends. The browser answers with a plain [`Command`](super::Command).

use serde::Serialize;
use ts_rs::TS;
use wuziqi_rules::{Action, Color};

use super::{Refusal, Snapshot};
use crate::board::BoardStyle;
use crate::text::Text;
use crate::{key, tr};

/// A message from a table's socket.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ServerMessage {
    /// The table: sent on connecting and after each change.
    Snapshot { snapshot: Box<Snapshot>, words: Box<Words> },
    /// A command changed nothing.
    Refused { refusal: Refusal, reason: String },
}

impl ServerMessage {
    pub fn snapshot(snapshot: Snapshot, text: Text) -> ServerMessage {
        let words = Box::new(Words::of(&snapshot, text));
        ServerMessage::Snapshot { snapshot: Box::new(snapshot), words }
    }

    pub fn refused(refusal: Refusal, text: Text) -> ServerMessage {
        ServerMessage::Refused { reason: text.refusal(&refusal), refusal }
    }
}

/// A snapshot in the reader's language, so that the browser needs no catalogue.
#[derive(Serialize, TS)]
pub struct Words {
    /// Whose turn it is, or the result.
    status: String,
    /// The result as it is told to a reader who won or lost.
    verdict: Option<String>,
    /// The question before resigning.
    ask_resign: String,
    /// How the game ended, an offer, a hint, or why a line did not win.
    remark: Option<String>,
    /// The opening rule, and the name of a renju opening.
    opening: Option<String>,
    /// The buttons for the choices of the opening's step.
    picks: Vec<Pick>,
    /// A sentence for each entry of the opening's log.
    opening_log: Vec<String>,
    /// A room's score and spectators.
    score: Option<String>,
    /// The name and place of each threat.
    threats: Vec<String>,
    /// What the button for a suggested level says.
    try_level: Option<String>,
    /// Why the game is not being saved.
    unsaved: Option<String>,
    /// Black's seat, then White's.
    seats: [SeatWords; 2],
    /// The last two moves as sentences, oldest first.
    recent: Vec<String>,
}

/// A choice, and what its button says.
#[derive(Serialize, TS)]
struct Pick {
    choice: String,
    label: String,
}

/// What is written on a seat.
#[derive(Serialize, TS)]
struct SeatWords {
    name: String,
    detail: String,
    /// The name of the seat's colour.
    color: String,
}

impl Words {
    fn of(snapshot: &Snapshot, text: Text) -> Words {
        let recent = &snapshot.moves[snapshot.moves.len().saturating_sub(2)..];
        let pick = |&choice: &Action| Pick {
            choice: choice.to_string(),
            label: text.choice(choice, snapshot.grid.style),
        };
        let tell =
            |&act| text.opening_act(snapshot, act).unwrap_or_else(|| text.placed(snapshot, act));
        Words {
            opening: text.opening_of(snapshot),
            picks: snapshot.opening.choices().iter().map(pick).collect(),
            opening_log: snapshot.opening.log.iter().map(tell).collect(),
            status: text.status(snapshot),
            verdict: text.verdict(snapshot),
            ask_resign: text.ask_resign(snapshot),
            remark: text.remark(snapshot),
            score: snapshot.room.as_ref().and_then(|room| text.room_summary(room)),
            threats: text.threats(snapshot),
            try_level: snapshot.suggestion.map(|suggestion| text.try_level(suggestion)),
            unsaved: text.unsaved(snapshot.unsaved),
            seats: Color::ALL.map(|color| SeatWords::of(snapshot, color, text)),
            recent: recent.iter().map(|&played| text.played(played, snapshot.grid.style)).collect(),
        }
    }
}

impl SeatWords {
    fn of(snapshot: &Snapshot, color: Color, text: Text) -> SeatWords {
        let has_won = snapshot.result.as_ref().is_some_and(|result| result.winner == Some(color));
        // A new rating needs the room.
        let says_won = has_won && snapshot.rated.is_none();
        let details = [text.seat_detail(snapshot, color), says_won.then(|| tr!(text, "web-won"))];
        let [name, color_name] =
            [text.seat_name(snapshot, color), text.color(color, snapshot.grid.style)];
        // The seat already shows a large X or O.
        let repeats_mark = snapshot.grid.style == BoardStyle::Marks
            && name == color_name
            && snapshot.room.is_none();
        let player =
            if color == Color::Black { key!("web-player-black") } else { key!("web-player-white") };
        SeatWords {
            name: if repeats_mark { text.get(player) } else { name },
            detail: details.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            color: color_name,
        }
    }
}
