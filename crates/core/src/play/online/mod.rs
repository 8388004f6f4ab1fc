//! What a game's snapshot and refusals gain in an online room. The room itself is in `room`.

mod words;

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use ts_rs::TS;
use wuziqi_rules::Color;

use super::Refusal;

type MaybeWord = As<Option<DisplayFromStr>>;

pub const MAX_NAME_CHARS: usize = 24;
pub const MAX_CHAT_CHARS: usize = 200;

/// A room as one person sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct RoomView {
    /// Grows with every change to the game.
    #[ts(type = "number")]
    pub version: u64,
    /// The colour that you hold now; none for a spectator.
    #[serde(with = "MaybeWord")]
    #[ts(type = "'black' | 'white' | null")]
    pub you: Option<Color>,
    /// Black, then White; none for a free seat.
    pub players: [Option<RoomPlayer>; 2],
    pub draws: u32,
    pub spectators: usize,
    /// Whether the clocks are waiting for both players to be here.
    pub is_paused: bool,
    /// Who asks to take a move back.
    #[serde(with = "MaybeWord")]
    #[ts(type = "'black' | 'white' | null")]
    pub undo_request: Option<Color>,
    #[serde(with = "MaybeWord")]
    #[ts(type = "'black' | 'white' | null")]
    pub rematch_offer: Option<Color>,
    pub actions: RoomActions,
    /// How long a player must be gone before the other can claim the game.
    #[ts(type = "number")]
    pub claim_after_ms: u64,
    /// Whether the lobby or an event has paired the players.
    #[serde(default)]
    pub is_paired: bool,
    #[serde(default)]
    pub is_rated: bool,
    /// The id of the event that the game is part of.
    pub event: Option<String>,
    /// The lines that this socket has not yet been sent.
    pub chat: Vec<ChatLine>,
    /// The game as SGF, once it is over.
    pub record: Option<String>,
    /// A client's own note that it has lost the server.
    #[serde(skip)]
    #[ts(skip)]
    pub is_offline: bool,
}

impl RoomView {
    pub fn player(&self, color: Color) -> Option<&RoomPlayer> {
        self.players[usize::from(color == Color::White)].as_ref()
    }

    /// If a player has a rematch on offer, whether it is their own offer.
    pub fn is_own_rematch_offer(&self) -> Option<bool> {
        Some(self.rematch_offer? == self.you?)
    }

    pub fn has_free_seat(&self) -> bool {
        self.players.iter().any(Option::is_none)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct RoomPlayer {
    pub name: PlainText,
    pub is_connected: bool,
    /// The games won in this room.
    pub wins: u32,
}

/// The room's own commands that make sense now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct RoomActions {
    pub sit: bool,
    pub say: bool,
    pub answer_undo: bool,
    pub claim: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ChatLine {
    /// Counts the room's lines from 1.
    pub number: u32,
    pub name: PlainText,
    pub text: PlainText,
    pub is_yours: bool,
}

/// One line of somebody's words, which cannot steer a terminal or reorder the text around it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct PlainText(String);

impl PlainText {
    pub fn new(text: &str) -> PlainText {
        let steers = |letter: char| {
            letter.is_control()
                || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        PlainText(text.replace(steers, " ").trim().to_owned())
    }

    pub fn length(&self) -> usize {
        self.0.chars().count()
    }
}

impl<'de> Deserialize<'de> for PlainText {
    fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<PlainText, D::Error> {
        String::deserialize(source).map(|text| PlainText::new(&text))
    }
}

impl fmt::Display for PlainText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Why a room changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "cause", rename_all = "kebab-case")]
pub enum RoomRefusal {
    Watching,
    SeatTaken,
    NoOpponent,
    /// A rematch of a game from the lobby needs two members who have no other.
    NotFree,
    /// Hints and the computer's help.
    NotInRoom,
    /// The game has changed since the version that the command named.
    Stale,
    AlreadyAsked,
    NoUndoRequest,
    NoRematchOffer,
    GameNotOver,
    CannotClaim,
    BadName,
    BadChat,
    ChatTooFast,
    /// By the server's owner.
    Muted,
    BadId,
    /// A client's own: the server cannot be reached.
    Offline,
}

impl From<RoomRefusal> for Refusal {
    fn from(refusal: RoomRefusal) -> Refusal {
        Refusal::Room(refusal)
    }
}
