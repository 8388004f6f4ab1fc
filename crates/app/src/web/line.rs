//! One socket's traffic: it passes messages on, and drops a client that is gone, deaf or flooding.

use std::num::NonZeroU32;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use serde::{Deserialize, Serialize};
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout, timeout_at};
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_service::session::{Closed, Session, SocketNotice, to_json};

use super::resume::{MAX_NAME_BYTES, Memory, Successor};

/// A client that takes nothing for this long is dropped, and frees its place.
const SEND_PATIENCE: Duration = Duration::from_secs(30);
/// So is one that answers no ping for this long.
const PING_PATIENCE: Duration = Duration::from_secs(15);
/// And one that has had this many more messages refused for their rate than let through.
const FLOOD: u32 = 100;
const GOODBYE_PATIENCE: Duration = Duration::from_secs(1);
/// A server that is stopping still takes what arrives in this time.
const LAST_CALL: Duration = Duration::from_millis(100);
/// The code with which a page closes a socket that it is about to replace.
const COMING_BACK: u16 = 4000;

pub struct Line {
    socket: WebSocket,
    text: Text,
    rate: Option<(NonZeroU32, DefaultDirectRateLimiter)>,
    excess: u32,
    next_ping: Instant,
    /// When the oldest unanswered ping was sent.
    pinged: Option<Instant>,
    successor: Successor,
    stopping: watch::Receiver<bool>,
}

/// Why a socket's traffic has ended.
pub enum End {
    /// The page may come back on another.
    Dropped,
    /// The page has left or is no longer listened to, or the server is stopping.
    Over,
    Closed(Closed),
}

/// What any command may have.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Envelope {
    r#type: String,
    id: Option<String>,
}

impl Line {
    pub fn new(
        socket: WebSocket,
        max_rate: Option<NonZeroU32>,
        text: Text,
        successor: Successor,
        stopping: watch::Receiver<bool>,
    ) -> Line {
        let rate = max_rate.map(|rate| {
            let burst = rate.saturating_add(rate.get());
            (rate, RateLimiter::direct(Quota::per_second(rate).allow_burst(burst)))
        });
        let next_ping = Instant::now();
        Line { socket, text, rate, excess: 0, next_ping, pinged: None, successor, stopping }
    }

    pub async fn serve<C: Session>(
        &mut self,
        session: &mut C,
        memory: &mut Memory,
        is_resumed: bool,
    ) -> End {
        let talk = async {
            if is_resumed {
                self.send(&SocketNotice::Resumed).await?;
            }
            self.send(&session.initial()).await?;
            // A room needs the lag before the first move.
            self.next_ping += if C::IS_ROOM { Duration::ZERO } else { C::PING_INTERVAL };
            loop {
                self.exchange(session, memory).await?;
            }
        };
        let Err::<std::convert::Infallible, End>(end) = talk.await;
        end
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

    async fn exchange<C: Session>(
        &mut self,
        session: &mut C,
        memory: &mut Memory,
    ) -> Result<(), End> {
        let stopping = async { drop(self.stopping.wait_for(|&is_stopping| is_stopping).await) };
        tokio::select! {
            biased;
            () = self.successor.has_come() => Err(End::Dropped),
            () = stopping => {
                let deadline = Instant::now() + LAST_CALL;
                while let Ok(incoming) = timeout_at(deadline, self.socket.recv()).await {
                    self.take(incoming, session, memory).await.or(Err(End::Over))?;
                }
                Err(End::Over)
            }
            // News goes first, so that it never follows the answer to a later command.
            news = session.next_event() => self.send(&news.map_err(End::Closed)?).await,
            incoming = self.socket.recv() => self.take(incoming, session, memory).await,
            () = sleep_until(self.next_ping) => self.ping(session).await,
        }
    }

    async fn take<C: Session>(
        &mut self,
        incoming: Option<Result<Message, axum::Error>>,
        session: &mut C,
        memory: &mut Memory,
    ) -> Result<(), End> {
        let json = match incoming.ok_or(End::Dropped)? {
            Ok(message @ (Message::Text(_) | Message::Binary(_))) => message.into_data(),
            Ok(Message::Close(Some(frame))) if frame.code == COMING_BACK => {
                return Err(End::Dropped);
            }
            Ok(Message::Close(_)) => return Err(End::Over),
            Ok(message) => {
                if let Some(sent) = self.pinged.take_if(|_| matches!(message, Message::Pong(_))) {
                    session.measure(sent.elapsed());
                    session.set_silent(None);
                }
                return self.excess_rate().map(drop);
            }
            Err(error) => {
                self.send(&SocketNotice::Unreadable { id: None, reason: error.to_string() })
                    .await?;
                return Err(End::Dropped);
            }
        };
        let Envelope { r#type, id } = serde_json::from_slice(&json).unwrap_or_default();
        let id = id.filter(|id| id.len() <= MAX_NAME_BYTES);
        if let Some(reason) = self.excess_rate()? {
            return self.send(&SocketNotice::Unreadable { id, reason }).await;
        }
        // A room has its own memory of ids, which outlasts the server, and its own answers.
        let is_known = !C::IS_ROOM && id.as_ref().is_some_and(|id| !memory.is_new(id));
        if is_known || r#type == "ping" {
            return self.send(&SocketNotice::Done { id }).await;
        }
        let answer = match serde_json::from_slice(&json) {
            Ok(command) => session.handle(command).await,
            Err(error) => {
                return self
                    .send(&SocketNotice::Unreadable { id, reason: error.to_string() })
                    .await;
            }
        };
        if let Some(answer) = answer {
            self.send(&answer).await?;
        }
        if id.is_some() && !C::IS_ROOM {
            self.send(&SocketNotice::Done { id }).await?;
        }
        Ok(())
    }

    /// Counts a message, and words its refusal if it is one too many.
    fn excess_rate(&mut self) -> Result<Option<String>, End> {
        let Some((limit, _)) = self.rate.as_ref().filter(|(_, rate)| rate.check().is_err()) else {
            self.excess = self.excess.saturating_sub(1);
            return Ok(None);
        };
        self.excess += 1;
        if self.excess > FLOOD {
            return Err(End::Over);
        }
        Ok(Some(tr!(self.text, "serve-too-fast", limit = limit.get())))
    }

    async fn ping<C: Session>(&mut self, session: &mut C) -> Result<(), End> {
        if let Some(since) = self.pinged {
            session.set_silent(Some(since.into_std()));
        }
        if self.pinged.get_or_insert_with(Instant::now).elapsed() >= PING_PATIENCE {
            return Err(End::Dropped);
        }
        self.next_ping = Instant::now() + C::PING_INTERVAL;
        self.transmit(Message::Ping(Default::default())).await
    }

    async fn send(&mut self, message: &impl Serialize) -> Result<(), End> {
        self.transmit(Message::text(to_json(message))).await
    }

    async fn transmit(&mut self, message: Message) -> Result<(), End> {
        tokio::select! {
            biased;
            sent = timeout(SEND_PATIENCE, self.socket.send(message)) => {
                sent.ok().and_then(Result::ok).ok_or(End::Dropped)
            }
            () = self.successor.has_come() => Err(End::Dropped),
        }
    }
}
