//! What every session's messages have in common: pings, and ids by which a command is done once.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{JsonSession, to_json};

/// More than can be on their way at once.
const IDS_KEPT: usize = 256;
/// The longest name of a window or of a command, in bytes.
pub const MAX_NAME_BYTES: usize = 64;

/// What any socket may say.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum SocketNotice {
    /// A command with an id has been dealt with, or a ping has arrived.
    Done { id: Option<String> },
    /// The window has its state again, and no command that it repeats is carried out twice.
    Resumed,
    /// A message was not a command, or was past a limit.
    Unreadable {
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        id: Option<String>,
        reason: String,
    },
    /// The subject is gone, was never yours, or has no place for you. Nothing follows.
    Closed { reason: String },
}

/// A page's message, with only its `type` and `id` parsed.
pub struct Envelope<'a> {
    pub id: Option<String>,
    is_ping: bool,
    json: &'a [u8],
}

/// The ids of a window's latest commands.
#[derive(Default)]
pub struct SeenIds(VecDeque<String>);

impl Envelope<'_> {
    pub fn of(json: &[u8]) -> Envelope<'_> {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct Fields {
            r#type: String,
            id: Option<String>,
        }
        let Fields { r#type, id } = serde_json::from_slice(json).unwrap_or_default();
        Envelope { id: id.filter(|id| id.len() <= MAX_NAME_BYTES), is_ping: r#type == "ping", json }
    }

    /// Has the command carried out unless its id has been seen, and returns what to send back. With
    /// no list of ids, the session sees to them itself.
    pub async fn deliver(
        self,
        session: &mut dyn JsonSession,
        seen: Option<&mut SeenIds>,
    ) -> Vec<String> {
        let Envelope { id, is_ping, json } = self;
        let is_new = seen.zip(id.as_ref()).map(|(seen, id)| seen.is_new(id));
        if is_ping || is_new == Some(false) {
            return vec![to_json(&SocketNotice::Done { id })];
        }
        let answer = match session.handle_json(json) {
            Ok(handling) => handling.await,
            Err(error) => {
                return vec![to_json(&SocketNotice::Unreadable { id, reason: error.to_string() })];
            }
        };
        answer.into_iter().chain(is_new.map(|_| to_json(&SocketNotice::Done { id }))).collect()
    }
}

impl SeenIds {
    /// Takes note of a command, and says whether it is new.
    fn is_new(&mut self, id: &str) -> bool {
        let is_new = !self.0.iter().any(|done| done == id);
        if is_new {
            self.0.truncate(IDS_KEPT);
            self.0.push_front(id.to_owned());
        }
        is_new
    }
}
