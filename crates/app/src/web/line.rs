//! One socket's traffic: it passes messages on, and drops a client that is gone, deaf or flooding.

use std::num::NonZeroU32;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use serde::Serialize;
use tokio::time::{Instant, sleep_until, timeout};

use super::conversation::{Closed, Conversation, SocketNotice};
use super::messages::to_json;
use crate::text::Text;

/// A client that takes nothing for this long is dropped, and frees its place.
const SEND_PATIENCE: Duration = Duration::from_secs(30);
const GOODBYE_PATIENCE: Duration = Duration::from_secs(1);
const PING_INTERVAL: Duration = Duration::from_secs(5);
/// So is one that has answered none of this many pings.
const PINGS_MISSED: u32 = 3;
/// And one that has had this many more messages refused for their rate than let through.
const FLOOD: u32 = 100;

pub struct Line {
    socket: WebSocket,
    text: Text,
    rate: Option<(NonZeroU32, DefaultDirectRateLimiter)>,
    excess: u32,
    next_ping: Instant,
    /// When each unanswered ping was sent, the oldest first.
    pings: Vec<Instant>,
}

/// The client is not there any more, or is no longer listened to.
struct Gone;

impl Line {
    pub fn new(socket: WebSocket, max_rate: Option<NonZeroU32>, text: Text) -> Line {
        let rate = max_rate.map(|rate| {
            let burst = rate.saturating_add(rate.get());
            (rate, RateLimiter::direct(Quota::per_second(rate).allow_burst(burst)))
        });
        Line { socket, text, rate, excess: 0, next_ping: Instant::now(), pings: Vec::new() }
    }

    /// Returns nothing if it was the client that went.
    pub async fn converse<C: Conversation>(&mut self, mut conversation: C) -> Option<Closed> {
        let mut going = self.send(&conversation.greeting()).await;
        // A room needs the lag before the first move.
        self.next_ping += if C::IS_ROOM { Duration::ZERO } else { PING_INTERVAL };
        while going.is_ok() {
            going = tokio::select! {
                // News goes first, so that it never follows the answer to a later command.
                biased;
                news = conversation.news() => match news {
                    Ok(message) => self.send(&message).await,
                    Err(closed) => return Some(closed),
                },
                incoming = self.socket.recv() => self.take(incoming?, &mut conversation).await,
                () = sleep_until(self.next_ping) => self.ping().await,
            };
        }
        None
    }

    pub async fn hang_up(mut self, closed: Option<Closed>) {
        let goodbye = async {
            if let Some(Closed(reason)) = closed {
                self.send(&SocketNotice::Closed { reason }).await?;
            }
            self.transmit(Message::Close(None)).await
        };
        let _ = timeout(GOODBYE_PATIENCE, goodbye).await;
    }

    async fn take(
        &mut self,
        incoming: Result<Message, axum::Error>,
        conversation: &mut impl Conversation,
    ) -> Result<(), Gone> {
        if let Some((limit, _)) = self.rate.as_ref().filter(|(_, rate)| rate.check().is_err()) {
            let reason = self.text.with("serve-too-fast", [("limit", limit.get().into())]);
            self.excess += 1;
            if self.excess > FLOOD {
                return Err(Gone);
            }
            return self.send(&SocketNotice::Unreadable { reason }).await;
        }
        self.excess = self.excess.saturating_sub(1);
        let json = match incoming {
            Ok(message @ (Message::Text(_) | Message::Binary(_))) => message.into_data(),
            Ok(Message::Pong(_)) => {
                if let Some(sent) = self.pings.drain(..).next() {
                    conversation.measure(sent.elapsed());
                }
                return Ok(());
            }
            Ok(_) => return Ok(()),
            Err(error) => {
                self.send(&SocketNotice::Unreadable { reason: error.to_string() }).await?;
                return Err(Gone);
            }
        };
        match serde_json::from_slice(&json) {
            Ok(command) => match conversation.obey(command).await {
                Some(answer) => self.send(&answer).await,
                None => Ok(()),
            },
            Err(error) => self.send(&SocketNotice::Unreadable { reason: error.to_string() }).await,
        }
    }

    async fn ping(&mut self) -> Result<(), Gone> {
        if self.pings.len() == PINGS_MISSED as usize {
            return Err(Gone);
        }
        self.pings.push(Instant::now());
        self.next_ping = Instant::now() + PING_INTERVAL;
        self.transmit(Message::Ping(Default::default())).await
    }

    async fn send(&mut self, message: &impl Serialize) -> Result<(), Gone> {
        self.transmit(Message::text(to_json(message))).await
    }

    async fn transmit(&mut self, message: Message) -> Result<(), Gone> {
        timeout(SEND_PATIENCE, self.socket.send(message)).await.or(Err(Gone))?.or(Err(Gone))
    }
}
