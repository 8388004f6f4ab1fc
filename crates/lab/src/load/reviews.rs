//! Keeps the server's engine busy with one review after another.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Context, ensure};
use futures_util::StreamExt;
use serde_json::Value;
use tokio_tungstenite::tungstenite::Message;
use wuziqi_engine::{Engine, Level, Limits, Native};
use wuziqi_rules::{Game, RuleSet};

use crate::program::Program;
use crate::server::connect;

const GAMES_A_REVIEWER: usize = 150;

/// The games in the owner's library, numbered from 1.
pub struct Queue {
    games: usize,
    begun: AtomicUsize,
    finished: AtomicUsize,
}

/// Imports games between weak levels, whose mistakes give a review the most to prove.
pub fn prepare(program: &Program, reviewers: usize) -> anyhow::Result<Arc<Queue>> {
    let (mut engine, level) = (Engine::new(Native), Level::new(3)?);
    let mut games = std::collections::BTreeSet::new();
    let mut rng = fastrand::Rng::with_seed(1);
    while games.len() < reviewers * GAMES_A_REVIEWER {
        let mut game = Game::new(RuleSet::default());
        while game.outcome().is_none() {
            game.play(engine.choose(&game, level, rng.u64(..), &Limits::new())?)?;
        }
        games.insert(format!("{}\n", game.position()));
    }
    if reviewers > 0 {
        program
            .run("games import - --rule freestyle --size 15", &String::from_iter(games.clone()))?;
    }
    Ok(Arc::new(Queue { games: games.len(), begun: 0.into(), finished: 0.into() }))
}

impl Queue {
    /// How many reviews have been finished. It is an error if they did not run all the while.
    pub fn finished(&self) -> anyhow::Result<usize> {
        ensure!(self.begun.load(Relaxed) <= self.games, "the reviews failed, or ran out of games");
        Ok(self.finished.load(Relaxed))
    }
}

pub async fn keep_reviewing(server: SocketAddr, owner: String, queue: Arc<Queue>) {
    loop {
        let game = queue.begun.fetch_add(1, Relaxed) + 1;
        match review(server, &owner, game).await {
            Ok(()) => drop(queue.finished.fetch_add(1, Relaxed)),
            Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
        }
    }
}

async fn review(server: SocketAddr, owner: &str, game: usize) -> anyhow::Result<()> {
    let mut socket = connect(server, &format!("/games/{game}/review"), owner).await?;
    loop {
        if let Message::Text(json) = socket.next().await.context("the socket has closed")?? {
            let message: Value = serde_json::from_str(&json)?;
            ensure!(message["type"] == "review", "the server says {json}");
            if message["progress"].is_null() {
                return Ok(());
            }
        }
    }
}
