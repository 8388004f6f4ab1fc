//! One window on the lobby. It only listens; while it is open, its person is here.

use tokio::sync::watch;
use web_time::Instant;
use wuziqi_core::library::Owner;
use wuziqi_core::lobby::LobbyMessage;
use wuziqi_core::text::Text;

use super::{LiveLobby, Stamp, delay_among};
use crate::runtime::{now, sleep_until};
use crate::session::{Closed, NoCommand, Session};

pub struct LobbySession {
    lobby: LiveLobby,
    person: Owner,
    text: Text,
    own_news: watch::Receiver<()>,
    /// What the last message showed.
    seen: Stamp,
    /// When the next is to be sent, once there is something to say.
    due: Option<Instant>,
}

impl LobbySession {
    pub fn new(lobby: &LiveLobby, person: Owner, text: Text) -> LobbySession {
        lobby.change(person, |lobby| lobby.enter(person));
        let own_news = lobby.lock().callers.entry(person).or_default().subscribe();
        LobbySession { lobby: lobby.clone(), person, text, own_news, seen: (0, 0), due: None }
    }

    async fn until_changed(lobby: &LiveLobby, seen: Stamp) {
        let (mut own, mut paired) = (lobby.0.version.subscribe(), lobby.0.rooms.paired());
        tokio::select! {
            () = async { drop(own.wait_for(|&version| version != seen.0).await) } => {}
            () = async { drop(paired.wait_for(|paired| paired.version != seen.1).await) } => {}
        }
    }
}

impl Session for LobbySession {
    type Command = NoCommand;
    type Message = LobbyMessage;

    const IS_ROOM: bool = true;

    fn initial(&mut self) -> LobbyMessage {
        self.own_news.mark_unchanged();
        let message;
        ((self.seen, message), self.due) =
            (self.lobby.stamped_message(self.person, self.text), None);
        message
    }

    async fn next_event(&mut self) -> Result<LobbyMessage, Closed> {
        while self.due.is_none_or(|due| now() < due) {
            tokio::select! {
                _ = self.own_news.changed() => self.due = Some(now()),
                () = sleep_until(self.due) => {}
                () = LobbySession::until_changed(&self.lobby, self.seen), if self.due.is_none() => {
                    // Each waits a time of its own, so that moves never queue behind the whole crowd's news.
                    let delay = delay_among(&self.lobby.lock().lobby);
                    self.due = Some(now() + delay.mul_f64(0.5 + 2.0 * fastrand::f64()));
                }
            }
        }
        self.lobby.ladder().catch_up().await;
        Ok(self.initial())
    }

    async fn handle(&mut self, command: NoCommand) -> Option<LobbyMessage> {
        match command {}
    }
}

impl Drop for LobbySession {
    fn drop(&mut self) {
        self.lobby.change(self.person, |lobby| lobby.leave(self.person, now()));
        let mut state = self.lobby.lock();
        if !state.lobby.is_here(self.person) {
            state.callers.remove(&self.person);
        }
    }
}
