//! One socket's traffic: it passes messages on, and drops a client that is gone, deaf or flooding.

use std::num::NonZeroU32;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout, timeout_at};
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_service::session::{Closed, Envelope, JsonSession, Opened, SocketNotice, to_json};

use super::resume::{Successor, WindowState};

/// A client that takes nothing for this long is dropped, and frees its place.
const SEND_TIMEOUT: Duration = Duration::from_secs(30);
/// So is one that answers no ping for this long.
const PING_TIMEOUT: Duration = Duration::from_secs(15);
/// And one that has had this many more messages refused for their rate than let through.
const FLOOD: u32 = 100;
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
/// A server that is stopping still takes what arrives in this time.
const DRAIN_TIME: Duration = Duration::from_millis(100);
/// The code with which a page closes a socket that it is about to replace.
const COMING_BACK: u16 = 4000;

pub struct Socket {
    socket: WebSocket,
    is_room: bool,
    ping_interval: Duration,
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

impl Socket {
    pub fn new(
        socket: WebSocket,
        &Opened { is_room, ping_interval, .. }: &Opened,
        max_rate: Option<NonZeroU32>,
        text: Text,
        successor: Successor,
        stopping: watch::Receiver<bool>,
    ) -> Socket {
        let rate = max_rate.map(|rate| {
            let burst = rate.saturating_add(rate.get());
            (rate, RateLimiter::direct(Quota::per_second(rate).allow_burst(burst)))
        });
        let next_ping = Instant::now();
        Socket {
            socket,
            is_room,
            ping_interval,
            text,
            rate,
            excess: 0,
            next_ping,
            pinged: None,
            successor,
            stopping,
        }
    }

    pub async fn serve(
        &mut self,
        session: &mut dyn JsonSession,
        state: &mut WindowState,
        is_resumed: bool,
    ) -> End {
        let talk = async {
            if is_resumed {
                self.send(&SocketNotice::Resumed).await?;
            }
            self.transmit(Message::text(session.initial_json())).await?;
            // A room needs the lag before the first move.
            self.next_ping += if self.is_room { Duration::ZERO } else { self.ping_interval };
            loop {
                self.exchange(session, state).await?;
            }
        };
        let Err::<std::convert::Infallible, End>(end) = talk.await;
        end
    }

    pub async fn close(mut self, closed: Option<Closed>) {
        let goodbye = async {
            if let Some(Closed(reason)) = closed {
                self.send(&SocketNotice::Closed { reason }).await?;
            }
            self.transmit(Message::Close(None)).await
        };
        let _ = timeout(CLOSE_TIMEOUT, goodbye).await;
    }

    async fn exchange(
        &mut self,
        session: &mut dyn JsonSession,
        state: &mut WindowState,
    ) -> Result<(), End> {
        let stopping = async { drop(self.stopping.wait_for(|&is_stopping| is_stopping).await) };
        tokio::select! {
            biased;
            () = self.successor.has_come() => Err(End::Dropped),
            () = stopping => {
                let deadline = Instant::now() + DRAIN_TIME;
                while let Ok(incoming) = timeout_at(deadline, self.socket.recv()).await {
                    self.take(incoming, session, state).await.or(Err(End::Over))?;
                }
                Err(End::Over)
            }
            // An event goes first, so that it never follows the answer to a later command.
            event = session.next_json() => self.transmit(Message::text(event.map_err(End::Closed)?)).await,
            incoming = self.socket.recv() => self.take(incoming, session, state).await,
            () = sleep_until(self.next_ping) => self.ping(session).await,
        }
    }

    async fn take(
        &mut self,
        incoming: Option<Result<Message, axum::Error>>,
        session: &mut dyn JsonSession,
        state: &mut WindowState,
    ) -> Result<(), End> {
        let json = match incoming.ok_or(End::Dropped)? {
            Ok(message @ (Message::Text(_) | Message::Binary(_))) => message.into_data(),
            Ok(Message::Close(Some(frame))) if frame.code == COMING_BACK => {
                return Err(End::Dropped);
            }
            Ok(Message::Close(_)) => return Err(End::Over),
            Ok(message) => {
                if let Some(sent) = self.pinged.take_if(|_| matches!(message, Message::Pong(_))) {
                    session.note_round_trip(sent.elapsed());
                    session.note_silence(None);
                }
                return self.excess_rate().map(drop);
            }
            Err(error) => {
                self.send(&SocketNotice::Unreadable { id: None, reason: error.to_string() })
                    .await?;
                return Err(End::Dropped);
            }
        };
        let envelope = Envelope::of(&json);
        if let Some(reason) = self.excess_rate()? {
            return self.send(&SocketNotice::Unreadable { id: envelope.id, reason }).await;
        }
        // A room has its own list of ids, which outlasts the server, and its own answers.
        let seen = (!self.is_room).then_some(&mut state.seen);
        for answer in envelope.deliver(session, seen).await {
            self.transmit(Message::text(answer)).await?;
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

    async fn ping(&mut self, session: &mut dyn JsonSession) -> Result<(), End> {
        if let Some(since) = self.pinged {
            session.note_silence(Some(since.into_std()));
        }
        if self.pinged.get_or_insert_with(Instant::now).elapsed() >= PING_TIMEOUT {
            return Err(End::Dropped);
        }
        self.next_ping = Instant::now() + self.ping_interval;
        self.transmit(Message::Ping(Default::default())).await
    }

    async fn send(&mut self, message: &SocketNotice) -> Result<(), End> {
        self.transmit(Message::text(to_json(message))).await
    }

    async fn transmit(&mut self, message: Message) -> Result<(), End> {
        tokio::select! {
            biased;
            sent = timeout(SEND_TIMEOUT, self.socket.send(message)) => {
                sent.ok().and_then(Result::ok).ok_or(End::Dropped)
            }
            () = self.successor.has_come() => Err(End::Dropped),
        }
    }
}
