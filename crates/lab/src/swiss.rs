//! `lab swiss`: bots play an event through the documented API, and the server is killed in each round.

use std::collections::{HashMap, HashSet};
use std::io::Write;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures_util::future::try_join_all;
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::Message;

use crate::program::ProgramFlag;
use crate::server::{Server, Socket, connect};

/// A small board, on which random play gives wins, losses and draws in a few moves.
const GAME: &str = "game=custom&size=5&connect=4&clock=10m&rated=true";
const PACE: Duration = Duration::from_millis(40);
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    program: ProgramFlag,
    #[arg(long, default_value_t = 64, value_parser = clap::value_parser!(u32).range(4..=200))]
    players: u32,
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u32).range(1..=20))]
    rounds: u32,
}

struct Bot {
    server: SocketAddr,
    token: String,
    event: String,
    /// Its points in each room, as the room itself has shown them.
    seen: HashMap<String, f64>,
    /// How many games have ended, counted by both their players.
    ends: Arc<AtomicUsize>,
}

pub fn run(args: &Args) -> Result<()> {
    let (mut server, began) = (Server::start(args.program.prepare()?, "")?, Instant::now());
    let (owner, ends) = (server.owner.clone(), Arc::new(AtomicUsize::new(0)));
    let plan = format!("name=Swiss&system=swiss&rounds={}&{GAME}", args.rounds);
    let event = server.post("/events", &owner, plan.as_bytes())?;
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
    let mut bots = Vec::new();
    for number in 1..=args.players {
        let token = format!("{number:032x}");
        server.join(&token, &format!("Bot{number}"))?;
        server.post(&format!("{event}/enter"), &token, b"")?;
        let (event, ends) = (event.clone(), Arc::clone(&ends));
        bots.push(runtime.spawn(
            Bot { server: server.address(), token, event, seen: HashMap::new(), ends }.play(),
        ));
    }
    let mut open_at_kills = 0;
    for round in 1..=args.rounds as usize {
        let (before, form) = (ends.load(Relaxed), format!("round={round}"));
        server.post(&format!("{event}/rounds"), &owner, form.as_bytes())?;
        // The kill comes while results are being written.
        let killed_after = before + 1 + fastrand::usize(..args.players as usize / 2);
        wait_until(|| Ok(ends.load(Relaxed) >= killed_after))?;
        server = server.kill_and_restart()?;
        let boards = server.get_json(&event, &owner)?["rounds"][round - 1]["boards"].take();
        open_at_kills += list(&boards).filter(|board| board["result"].is_null()).count();
        // An organiser who had no answer would ask again.
        server.post(&format!("{event}/rounds"), &owner, form.as_bytes())?;
        wait_until(|| Ok(ends.load(Relaxed) == round * (args.players as usize / 2 * 2)))?;
    }
    let bots = runtime.block_on(async { timeout(PATIENCE, try_join_all(bots)).await })??;
    let games = check(&server, &event, &bots)?;
    let (rounds, seconds) = (args.rounds, began.elapsed().as_secs_f64());
    let report = format!("{games} games in {rounds} rounds and {seconds:.1} s, each counted once");
    Ok(writeln!(
        std::io::stdout(),
        "{report}; {open_at_kills} were going on at the {rounds} kills"
    )?)
}

fn wait_until(is_true: impl Fn() -> Result<bool>) -> Result<()> {
    let began = Instant::now();
    while !is_true()? {
        ensure!(began.elapsed() < PATIENCE, "the round does not end");
        std::thread::sleep(Duration::from_millis(2));
    }
    Ok(())
}

/// Holds the standings and the ladder to what the bots saw in their rooms, and counts the games.
fn check(server: &Server, event: &str, bots: &[Bot]) -> Result<usize> {
    let (shown, ladder) =
        (server.get_json(event, &server.owner)?, server.get_json("/ladder", &server.owner)?);
    for row in list(&shown["standings"]) {
        let bot = &bots[row["number"].as_u64().context("no number")? as usize - 1];
        let opponents: HashSet<_> =
            list(&row["rounds"]).filter_map(|it| it["opponent"].as_u64()).collect();
        let byes = list(&row["rounds"]).filter(|it| it["opponent"].is_null()).count();
        let rated = list(&ladder["ladder"]).find(|it| it["member"]["name"] == row["name"]);
        ensure!(
            row["points"] == bot.seen.values().sum::<f64>() + byes as f64,
            "other points: {row}"
        );
        ensure!(opponents.len() == bot.seen.len(), "other games: {row}");
        ensure!(
            rated.is_some_and(|it| it["games"] == bot.seen.len()),
            "other rated games: {rated:?}"
        );
    }
    ensure!(list(&shown["standings"]).count() == bots.len(), "somebody is missing");
    Ok(bots.iter().map(|bot| bot.seen.len()).sum::<usize>() / 2)
}

fn list(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

impl Bot {
    /// Comes back after every fault, until the event is over.
    async fn play(mut self) -> Bot {
        let mut room = None;
        while self.follow(&mut room).await.is_err() {
            sleep(PACE).await;
        }
        self
    }

    /// `room` is the one whose end it has not seen yet.
    async fn follow(&mut self, room: &mut Option<String>) -> Result<()> {
        let mut socket = connect(self.server, &self.event, &self.token).await?;
        loop {
            if let Some(id) = room {
                let points = self.play_game(id).await?;
                self.seen.insert(std::mem::take(id), points);
                self.ends.fetch_add(1, Relaxed);
                *room = None;
            }
            let event = receive(&mut socket).await?;
            if event["is_over"] == true {
                return Ok(());
            }
            *room = event["your_room"]
                .as_str()
                .filter(|it| !self.seen.contains_key(*it))
                .map(String::from);
        }
    }

    async fn play_game(&self, room: &str) -> Result<f64> {
        let (mut socket, mut moved_at) =
            (connect(self.server, &format!("/rooms/{room}"), &self.token).await?, Value::Null);
        loop {
            let game = receive(&mut socket).await?["snapshot"].take();
            let (room, winner) = (&game["room"], &game["result"]["winner"]);
            if game["result"].is_object() {
                return Ok(if winner.is_null() { 0.5 } else { f64::from(*winner == room["you"]) });
            } else if game["actions"]["place"] == true && room["version"] != moved_at {
                let points =
                    ('a'..='e').flat_map(|column| (1..=5).map(move |row| format!("{column}{row}")));
                let free: Vec<_> = points
                    .filter(|it| list(&game["stones"]).all(|stone| stone["point"] != *it))
                    .collect();
                let command = json!({ "type": "place", "point": fastrand::choice(free), "at": room["version"] });
                moved_at = room["version"].clone();
                sleep(PACE).await;
                socket.send(Message::text(command.to_string())).await?;
            }
        }
    }
}

async fn receive(socket: &mut Socket) -> Result<Value> {
    loop {
        if let Message::Text(json) = socket.next().await.context("the socket has closed")?? {
            return Ok(serde_json::from_str(&json)?);
        }
    }
}
