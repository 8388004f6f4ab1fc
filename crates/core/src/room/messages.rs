//! What a room's socket is sent, and what it answers.

use serde::de::Error;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::play::{Command, PlainText, Refusal, ServerMessage};

pub const MAX_REQUEST_ID_BYTES: usize = 40;

/// A command for a room, with what makes it safe to send again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct RoomRequest {
    /// Comes back in the answer. A command whose id the room has just seen is not done again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub id: Option<String>,
    /// The `version` that the sender was looking at. At any other the command is refused.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "number")]
    pub at: Option<u64>,
    #[serde(flatten, deserialize_with = "command")]
    #[ts(flatten)]
    pub command: RoomCommand,
}

/// Left to itself, serde would only say that nothing fits.
fn command<'de, D: serde::Deserializer<'de>>(source: D) -> Result<RoomCommand, D::Error> {
    let json = serde_json::Value::deserialize(source)?;
    RoomCommand::deserialize(&json).or_else(|_| match json["type"].as_str() {
        Some("say") => Err(D::Error::custom("`say` needs a `text` that is a string")),
        Some("sit") => Err(D::Error::custom("`name` must be a string")),
        _ => Command::deserialize(&json).map(RoomCommand::Play).map_err(D::Error::custom),
    })
}

/// Something that a person in a room does. Of a table's commands, `undo` and `play-again` ask.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum RoomCommand {
    /// Takes the free seat, or changes a player's name.
    Sit {
        #[serde(default)]
        name: PlainText,
    },
    Say {
        text: PlainText,
    },
    AcceptUndo,
    DeclineUndo,
    DeclineRematch,
    /// Takes back your own offer of a rematch.
    WithdrawRematch,
    /// Wins the game, once the opponent has been gone for long enough.
    Claim,
    /// Does nothing, and so shows that the connection works.
    Ping,
    #[serde(untagged)]
    Play(Command),
}

impl From<Command> for RoomCommand {
    fn from(command: Command) -> RoomCommand {
        RoomCommand::Play(command)
    }
}

/// A message from a room's socket. Each request gets one answer, with its id.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum RoomMessage {
    /// The request has been carried out and stored.
    Done {
        id: Option<String>,
    },
    Refused {
        id: Option<String>,
        refusal: Refusal,
        reason: String,
    },
    #[serde(untagged)]
    Snapshot(ServerMessage),
}
