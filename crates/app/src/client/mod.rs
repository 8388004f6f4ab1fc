//! A seat in a room on some server, behind the same handle as a table on this machine.

mod link;
mod task;

use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};
use wuziqi_core::play::{PlainText, Refusal, Snapshot};
use wuziqi_core::room::RoomRequest;
use wuziqi_core::text::Language;

pub use link::RoomLink;
pub use task::join;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// A server that has said nothing for this long is pinged, and has as long again to answer.
const QUIET_TIME: Duration = Duration::from_millis(2400);
/// Several times a full board with all its chat.
const MAX_MESSAGE_BYTES: usize = 1 << 20;

/// Who comes in, and where.
#[derive(Clone)]
pub struct Guest {
    pub link: RoomLink,
    /// The secret that holds the seat.
    pub token: String,
    pub language: Language,
    /// None for somebody who only watches. An empty name leaves it to the server.
    pub name: Option<PlainText>,
}

/// What the terminal needs of the server's messages.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum Incoming {
    Snapshot {
        snapshot: Box<Snapshot>,
    },
    Done {
        id: Option<String>,
    },
    Refused {
        id: Option<String>,
        refusal: Refusal,
    },
    Closed {
        reason: PlainText,
    },
    #[serde(other)]
    Other,
}

struct Socket {
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// When the server was last heard, or pinged since.
    quiet_since: Instant,
    is_pinged: bool,
}

impl Socket {
    async fn open(guest: &Guest) -> anyhow::Result<Socket> {
        let request = ClientRequestBuilder::new(guest.link.socket(guest.language).parse()?)
            .with_header("Authorization", format!("Bearer {}", guest.token));
        let config = WebSocketConfig::default().max_message_size(Some(MAX_MESSAGE_BYTES));
        let connecting = tokio_tungstenite::connect_async_with_config(request, Some(config), true);
        let connected = timeout(CONNECT_TIMEOUT, connecting).await.context("it does not answer")?;
        // The library's errors already quote their causes.
        let (stream, _) = connected.map_err(|error| anyhow!("{error}"))?;
        Ok(Socket { stream, quiet_since: Instant::now(), is_pinged: false })
    }

    /// The next message. Safe to cancel.
    async fn hear(&mut self) -> anyhow::Result<Incoming> {
        let heard = timeout_at(self.quiet_since + QUIET_TIME, self.stream.next()).await;
        ensure!(heard.is_ok() || !self.is_pinged, "it has gone silent");
        (self.quiet_since, self.is_pinged) = (Instant::now(), heard.is_err());
        let Ok(heard) = heard else {
            timeout(QUIET_TIME, self.stream.send(Message::Ping(Default::default()))).await??;
            return Ok(Incoming::Other);
        };
        match heard {
            Some(Ok(Message::Text(json))) => {
                serde_json::from_str(&json).context("it says what this wuziqi cannot read")
            }
            Some(Ok(_)) => Ok(Incoming::Other),
            Some(Err(error)) => Err(error.into()),
            None => bail!("it has closed the connection"),
        }
    }

    async fn say(&mut self, request: &RoomRequest) -> anyhow::Result<()> {
        let sending = self.stream.send(Message::text(serde_json::to_string(request)?));
        Ok(timeout(CONNECT_TIMEOUT, sending).await??)
    }
}
