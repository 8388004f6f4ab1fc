//! The server's side of a live page: typed commands come in, and typed messages go out. Whether a
//! WebSocket or something else carries them is not known here.

mod envelope;

use std::any::{Any, TypeId};
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use serde::Serialize;
use serde::de::DeserializeOwned;
use web_time::Instant;

pub use envelope::{Envelope, MAX_NAME_BYTES, SeenIds, SocketNotice};

/// The server's side of a page. It is dropped when the page goes, which should stop its work.
pub trait Session: Send + 'static {
    type Command: DeserializeOwned + Send;
    type Message: Serialize + Send + Sync;

    /// The longest command, for a page that sends records.
    const MAX_BYTES: usize = 0;
    /// Rooms, the lobby and events have limits of their own, as they give the engine next to no work.
    const IS_ROOM: bool = false;
    /// Whether the page's state is here alone, and so has to wait for a page whose socket drops.
    const IS_RESUMABLE: bool = false;
    const PING_INTERVAL: Duration = Duration::from_secs(5);

    /// What is sent on connecting.
    fn initial(&mut self) -> Self::Message;

    /// Waits for something to say unasked. A command cancels the wait, so it must be safe to cancel.
    fn next_event(&mut self) -> impl Future<Output = Result<Self::Message, Closed>> + Send;

    /// Carries out a command, and returns the answer if there is one.
    fn handle(
        &mut self,
        command: Self::Command,
    ) -> impl Future<Output = Option<Self::Message>> + Send;

    /// Takes the time that a ping has needed to come back.
    fn set_round_trip(&mut self, _round_trip: Duration) {}

    /// Takes the time since which the page has not answered, or nothing once it does again.
    fn set_silent(&mut self, _since: Option<Instant>) {}

    /// The page's state, if the library does not have it. The offline app ends with its page, and
    /// so leaves this in the tab.
    fn checkpoint(&self) -> Option<String> {
        None
    }

    /// Goes on from a checkpoint, and says whether it could.
    fn restore(&mut self, _checkpoint: &str) -> bool {
        false
    }
}

/// The commands of a page that only listens.
#[derive(serde::Deserialize)]
#[serde(tag = "type")]
pub enum NoCommand {}

/// Ends a session for good, with the reason in the reader's language.
pub struct Closed(pub String);

/// Writes one of the server's own messages.
pub fn to_json(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("messages are plain data with text for keys")
}

/// A session of any page, which speaks JSON, and how it wants to be carried.
pub struct Opened {
    pub session: Result<Box<dyn JsonSession>, Closed>,
    /// The type of the session, by which a page that returns is given only its own kind.
    pub kind: TypeId,
    pub max_bytes: usize,
    pub is_room: bool,
    pub is_resumable: bool,
    pub ping_interval: Duration,
}

impl Opened {
    pub fn new<S: Session>(session: Result<S, Closed>) -> Opened {
        Opened {
            session: session.map(|session| Box::new(session) as _),
            kind: TypeId::of::<S>(),
            max_bytes: S::MAX_BYTES,
            is_room: S::IS_ROOM,
            is_resumable: S::IS_RESUMABLE,
            ping_interval: S::PING_INTERVAL,
        }
    }
}

/// [`Session`] with its commands and messages as JSON.
pub trait JsonSession: Any + Send {
    fn initial_json(&mut self) -> String;
    fn next_json(&mut self) -> BoxFuture<'_, Result<String, Closed>>;
    /// It fails if the text is no command.
    fn handle_json(&mut self, json: &[u8]) -> serde_json::Result<BoxFuture<'_, Option<String>>>;
    fn note_round_trip(&mut self, round_trip: Duration);
    fn note_silence(&mut self, since: Option<Instant>);
    fn checkpoint_json(&self) -> Option<String>;
    fn restore_json(&mut self, checkpoint: &str) -> bool;
}

impl<S: Session> JsonSession for S {
    fn initial_json(&mut self) -> String {
        to_json(&self.initial())
    }

    fn next_json(&mut self) -> BoxFuture<'_, Result<String, Closed>> {
        async { Ok(to_json(&self.next_event().await?)) }.boxed()
    }

    fn handle_json(&mut self, json: &[u8]) -> serde_json::Result<BoxFuture<'_, Option<String>>> {
        let command = serde_json::from_slice(json)?;
        Ok(async { self.handle(command).await.as_ref().map(to_json) }.boxed())
    }

    fn note_round_trip(&mut self, round_trip: Duration) {
        self.set_round_trip(round_trip);
    }

    fn note_silence(&mut self, since: Option<Instant>) {
        self.set_silent(since);
    }

    fn checkpoint_json(&self) -> Option<String> {
        self.checkpoint()
    }

    fn restore_json(&mut self, checkpoint: &str) -> bool {
        self.restore(checkpoint)
    }
}
