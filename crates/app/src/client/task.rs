//! The task that keeps a seat: it connects again after a drop, and sends again what got no answer.

use std::collections::VecDeque;
use std::time::Duration;

use anyhow::{Context, bail};
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::sleep;
use wuziqi_core::library::Owner;
use wuziqi_core::play::{Actions, Command, Refusal, RoomRefusal, Snapshot};
use wuziqi_core::room::{RoomCommand, RoomRequest};
use wuziqi_record::Record;
use wuziqi_service::library::Library;
use wuziqi_service::play::{Message, Published, TableHandle};
use wuziqi_service::room::FinishedGameSave;

use super::{Guest, Incoming, Socket};

const FIRST_RETRY: Duration = Duration::from_millis(250);
const LONGEST_RETRY: Duration = Duration::from_secs(2);
const CHAT_LINES_KEPT: usize = 100;

type Reply = oneshot::Sender<Result<(), Refusal>>;

struct Task {
    guest: Guest,
    library: Library,
    inbox: mpsc::Receiver<Message>,
    publisher: watch::Sender<Published>,
    /// The room knows these by their ids, and does each once.
    unanswered: VecDeque<(RoomRequest, Option<Reply>)>,
    /// The game that has just ended, on its way to this library.
    game_save: Option<FinishedGameSave>,
}

/// Comes into a room, and sits down if the guest wants to and can. A game that they finish there
/// goes into this library.
pub async fn join(guest: Guest, library: Library) -> anyhow::Result<TableHandle> {
    let reaching = || format!("cannot reach {}", guest.link.server());
    let mut socket = Socket::open(&guest).await.with_context(reaching)?;
    let first = loop {
        match socket.hear().await.with_context(reaching)? {
            Incoming::Snapshot { snapshot } => break *snapshot,
            Incoming::Closed { reason } => bail!("{reason}"),
            _ => {}
        }
    };
    let room = first.room.clone().filter(|_| first.is_sound()).context("this is not a room")?;
    let name = guest.name.clone();
    let name = name.filter(|name| room.actions.sit || (room.you.is_some() && name.length() > 0));

    let (table, inbox, publisher) = TableHandle::with_ends(Published::new(first.clone()));
    let mut task =
        Task { guest, library, inbox, publisher, unanswered: VecDeque::new(), game_save: None };
    task.show(first).await;
    tokio::spawn(task.run(socket));
    if let Some(name) = name {
        // Somebody who loses the race for the seat watches, and sees that.
        let _ = table.send(RoomCommand::Sit { name }).await;
    }
    Ok(table)
}

impl Task {
    async fn run(mut self, mut socket: Socket) {
        while self.converse(&mut socket).await.is_err() {
            self.go_offline();
            let Some(again) = self.reconnect().await else { return };
            socket = again;
        }
    }

    /// Fails when the connection does, and returns when the player leaves or the room is closed.
    async fn converse(&mut self, socket: &mut Socket) -> anyhow::Result<()> {
        for (request, _) in &self.unanswered {
            socket.say(request).await?;
        }
        loop {
            let saves = self.game_save.as_ref().map(FinishedGameSave::events);
            tokio::select! {
                Some(()) = async { saves?.changed().await.ok() } => self.show(self.shown()).await,
                heard = socket.hear() => match heard? {
                    Incoming::Snapshot { snapshot } if snapshot.is_sound() => self.show(*snapshot).await,
                    Incoming::Done { id } => self.answer(id, Ok(())),
                    Incoming::Refused { id, refusal } => self.answer(id, Err(refusal)),
                    Incoming::Closed { .. } | Incoming::Snapshot { .. } => return Ok(()),
                    Incoming::Other => {}
                },
                message = self.inbox.recv() => {
                    let Some(Message::Command(command, reply)) = message else { return Ok(()) };
                    let request = self.request(command);
                    self.unanswered.push_back((request.clone(), Some(reply)));
                    socket.say(&request).await?;
                }
            }
        }
    }

    /// None if the player leaves first.
    async fn reconnect(&mut self) -> Option<Socket> {
        let connecting = async {
            let mut wait = FIRST_RETRY;
            loop {
                sleep(wait).await;
                if let Ok(socket) = Socket::open(&self.guest).await {
                    return socket;
                }
                wait = (2 * wait).min(LONGEST_RETRY);
            }
        };
        let refusing = async {
            while let Some(Message::Command(_, reply)) = self.inbox.recv().await {
                let _ = reply.send(Err(RoomRefusal::Offline.into()));
            }
        };
        tokio::select! {
            socket = connecting => Some(socket),
            () = refusing => None,
        }
    }

    fn request(&self, command: RoomCommand) -> RoomRequest {
        let is_timeless = matches!(
            command,
            RoomCommand::Sit { .. }
                | RoomCommand::Say { .. }
                | RoomCommand::Play(Command::Resign | Command::OfferDraw)
        );
        let at = self.shown().room.map(|room| room.version).filter(|_| !is_timeless);
        RoomRequest { id: Some(format!("{:x}", fastrand::u64(..))), at, command }
    }

    fn answer(&mut self, id: Option<String>, verdict: Result<(), Refusal>) {
        let index = self.unanswered.iter().position(|(request, _)| request.id == id);
        if let Some((_, Some(reply))) = index.and_then(|index| self.unanswered.remove(index)) {
            let _ = reply.send(verdict);
        }
    }

    /// Passes a snapshot on, with all the chat so far, since a slow view skips some.
    async fn show(&mut self, mut snapshot: Snapshot) {
        let before = self.shown();
        (snapshot.game, snapshot.unsaved) =
            (None, snapshot.unsaved.filter(|_| snapshot.result.is_none()));
        if let (Some(old), Some(room)) = (before.room, &mut snapshot.room) {
            let heard = old.chat.last().map_or(0, |line| line.number);
            room.chat.retain(|line| line.number > heard);
            room.chat.splice(..0, old.chat);
            room.chat.drain(..room.chat.len().saturating_sub(CHAT_LINES_KEPT));
            let sgf = room.record.as_deref().filter(|_| room.you.is_some());
            let record = sgf.and_then(|sgf| Record::from_sgf(sgf).ok());
            // After a drop, the next that is heard may be the end of another game.
            let game_save = self.game_save.take().filter(|_| old.record == room.record);
            let begin = |record| FinishedGameSave::begin(&self.library, Owner::Host, &record);
            self.game_save = game_save.or_else(|| record.map(begin));
        }
        if let Some(game_save) = &self.game_save {
            let filed = game_save.outcome().await;
            snapshot.game = filed.ok();
            snapshot.unsaved = filed.err().or(self.library.trouble().map(|error| error.kind));
        }
        self.publisher.send_replace(Published::new(snapshot));
    }

    /// The clocks go on, as they do on the server.
    fn go_offline(&mut self) {
        let mut snapshot = self.shown();
        snapshot.actions = Actions::default();
        if let Some(room) = &mut snapshot.room {
            (room.is_offline, room.actions) = (true, Default::default());
        }
        self.publisher.send_replace(Published::new(snapshot));
        for reply in self.unanswered.iter_mut().filter_map(|(_, reply)| reply.take()) {
            let _ = reply.send(Err(RoomRefusal::Offline.into()));
        }
    }

    fn shown(&self) -> Snapshot {
        self.publisher.borrow().current()
    }
}
