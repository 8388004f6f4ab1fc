//! A seat in a room on some server, behind the same handle as a table on this machine.

mod link;
mod task;

use anyhow::{Context, anyhow, bail};
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use crate::api::{PlainText, Refusal, RoomRequest, Snapshot};
use crate::text::Language;
pub use link::RoomLink;
pub use task::join;

const CONNECT_PATIENCE: std::time::Duration = std::time::Duration::from_secs(10);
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
enum Heard {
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

struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    async fn open(guest: &Guest) -> anyhow::Result<Socket> {
        let request = ClientRequestBuilder::new(guest.link.socket(guest.language).parse()?)
            .with_header("Authorization", format!("Bearer {}", guest.token));
        let config = WebSocketConfig::default().max_message_size(Some(MAX_MESSAGE_BYTES));
        let connecting = tokio_tungstenite::connect_async_with_config(request, Some(config), true);
        let connected =
            timeout(CONNECT_PATIENCE, connecting).await.context("it does not answer")?;
        // The library's errors already quote their causes.
        let (socket, _) = connected.map_err(|error| anyhow!("{error}"))?;
        Ok(Socket(socket))
    }

    /// The next message. The server pings far more often than this waits. Safe to cancel.
    async fn hear(&mut self) -> anyhow::Result<Heard> {
        match timeout(2 * CONNECT_PATIENCE, self.0.next()).await.context("it has gone silent")? {
            Some(Ok(Message::Text(json))) => {
                serde_json::from_str(&json).context("it says what this wuziqi cannot read")
            }
            Some(Ok(_)) => Ok(Heard::Other),
            Some(Err(error)) => Err(error.into()),
            None => bail!("it has closed the connection"),
        }
    }

    async fn say(&mut self, request: &RoomRequest) -> anyhow::Result<()> {
        let sending = self.0.send(Message::text(serde_json::to_string(request)?));
        Ok(timeout(CONNECT_PATIENCE, sending).await??)
    }
}
