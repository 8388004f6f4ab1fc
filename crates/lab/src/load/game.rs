//! Both players of one room. They use only the API that docs/api.md describes.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, bail};
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::json;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;
use wuziqi_rules::Size;

use crate::program::endless_game;
use crate::server::{Server, Socket, connect};

const TIMEOUT: Duration = Duration::from_secs(30);

pub struct Game {
    server: SocketAddr,
    path: String,
    tokens: [String; 2],
    moves: Vec<String>,
}

pub struct Seated {
    game: Game,
    /// Black's, then White's.
    sockets: [Socket; 2],
}

#[derive(Default)]
pub struct Tally {
    pub delays: Vec<Duration>,
    /// Moves that had been confirmed or shown, and were missing later.
    pub lost: usize,
    pub interrupted: usize,
}

#[derive(Deserialize)]
struct ServerMessage {
    r#type: String,
    snapshot: Option<Snapshot>,
    reason: Option<String>,
}

#[derive(Deserialize)]
struct Snapshot {
    moves: Vec<Played>,
}

#[derive(Deserialize)]
struct Played {
    played: String,
}

impl Game {
    pub fn create(server: &Server, index: u32) -> anyhow::Result<Game> {
        let mut rng = fastrand::Rng::with_seed(index.into());
        let tokens = [(); 2].map(|()| format!("{:032x}", rng.u128(..)));
        let request = ureq::post(format!("http://{}/rooms", server.address()));
        let request = request.header("Authorization", format!("Bearer {}", tokens[0]));
        let request = request.config().max_redirects(0).proxy(None).build();
        let response = request.send_form([("color", "black"), ("clock", "30m+30s")])?;
        let path = response.headers().get("location").context("no room was made")?.to_str()?.into();
        let moves =
            endless_game(Size::default(), &mut rng).iter().map(ToString::to_string).collect();
        Ok(Game { server: server.address(), path, tokens, moves })
    }

    pub async fn take_seats(self) -> anyhow::Result<Seated> {
        let (mut sockets, _) = self.connect_players().await?;
        sockets[1].send(Message::text(json!({ "type": "sit" }).to_string())).await?;
        while receive(&mut sockets[1]).await?.r#type != "done" {}
        Ok(Seated { game: self, sockets })
    }

    /// Both sockets, and how many of the game's moves the room has.
    async fn connect_players(&self) -> anyhow::Result<([Socket; 2], usize)> {
        let black = connect(self.server, &self.path, &self.tokens[0]).await?;
        let mut white = connect(self.server, &self.path, &self.tokens[1]).await?;
        let snapshot = receive(&mut white).await?.snapshot.context("no snapshot came first")?;
        Ok(([black, white], self.matching_moves(&snapshot)))
    }

    fn matching_moves(&self, snapshot: &Snapshot) -> usize {
        snapshot.moves.iter().zip(&self.moves).take_while(|(it, ours)| it.played == **ours).count()
    }
}

impl Seated {
    pub async fn play(
        mut self,
        first: Instant,
        pace: Duration,
        moves: usize,
    ) -> anyhow::Result<Tally> {
        let (mut tally, mut confirmed) = (Tally::default(), 0);
        for ply in 0..moves {
            sleep_until(first + pace * ply as u32).await;
            match self.make_move(ply, &mut confirmed).await {
                Ok(delay) => tally.delays.push(delay),
                Err(_) => {
                    tally.interrupted += 1;
                    let kept = self.reconnect().await?;
                    if kept < confirmed {
                        return Ok(Tally { lost: confirmed - kept, ..tally });
                    }
                    confirmed = kept;
                    self.make_move(ply, &mut confirmed).await?;
                }
            }
        }
        Ok(tally)
    }

    /// Returns how long the move took to reach the opponent.
    async fn make_move(&mut self, ply: usize, confirmed: &mut usize) -> anyhow::Result<Duration> {
        let (mover, opponent) = (ply % 2, 1 - ply % 2);
        let command =
            json!({ "type": "place", "point": self.game.moves[ply], "id": ply.to_string() });
        let sent = Instant::now();
        self.sockets[mover].send(Message::text(command.to_string())).await?;
        while *confirmed <= ply {
            if let Some(snapshot) = receive(&mut self.sockets[opponent]).await?.snapshot {
                *confirmed = self.game.matching_moves(&snapshot).max(*confirmed);
            }
        }
        let delay = sent.elapsed();
        while receive(&mut self.sockets[mover]).await?.r#type != "done" {}
        Ok(delay)
    }

    /// Returns how many of the game's moves the room has.
    async fn reconnect(&mut self) -> anyhow::Result<usize> {
        let trying = async {
            loop {
                match self.game.connect_players().await {
                    Ok(found) => return found,
                    Err(_) => sleep(Duration::from_millis(250)).await,
                }
            }
        };
        let kept;
        (self.sockets, kept) = timeout(TIMEOUT, trying).await.context("the server is gone")?;
        Ok(kept)
    }
}

impl Tally {
    pub fn add(&mut self, other: Tally) {
        self.delays.extend(other.delays);
        self.lost += other.lost;
        self.interrupted += other.interrupted;
    }
}

async fn receive(socket: &mut Socket) -> anyhow::Result<ServerMessage> {
    loop {
        let message = timeout(TIMEOUT, socket.next()).await?.context("the socket has closed")??;
        if let Message::Text(json) = message {
            let received: ServerMessage = serde_json::from_str(&json)?;
            match received.reason {
                Some(reason) => bail!("the server says: {reason}"),
                None => return Ok(received),
            }
        }
    }
}
