//! `lab crowd`: one visitor's latency while others put the server under full load, on loopback.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::sleep;
use tokio_tungstenite::tungstenite::Message;
use wuziqi_record::{Format, NodeId, Record, Writer};
use wuziqi_rules::{Point, RuleSet};

use crate::program::ProgramFlag;
use crate::server::{Server, Socket, connect};

const STRONG_GAMES: u128 = 20;
const TABS: usize = 12;
/// The moves at each depth of the tree, two million in all. Each depth keeps to a row of its own.
const BRANCHES: [u8; 9] = [15, 15, 15, 11, 11, 1, 1, 1, 1];

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    program: ProgramFlag,
    /// How long each of the two trials lasts
    #[arg(long, default_value = "30s", value_parser = humantime::parse_duration)]
    time: Duration,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    ensure!(args.time <= Duration::from_secs(600), "the time is at most 10m");
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let start = || Server::start(args.program.prepare()?, "--engine-threads 2");
    let waits = runtime.block_on(beside_strong_games(start()?, args.time))?;
    report(&format!("level 2 beside {STRONG_GAMES} games at level 10"), waits)?;
    let server = start()?;
    let waits = runtime.block_on(beside_large_tree(&server, args.time))?;
    report(&format!("a page beside {TABS} tabs of a large tree, edited"), waits)?;
    if let Some(megabytes) = server.peak_megabytes() {
        writeln!(io::stdout(), "server memory at most {megabytes} MB")?;
    }
    Ok(())
}

async fn beside_strong_games(server: Server, time: Duration) -> anyhow::Result<Vec<Duration>> {
    let seat = async |visitor, level: u8| {
        let form = format!("opponent=computer&level={level}");
        let table = server.post("/tables", &token(visitor), form.as_bytes())?;
        connect(server.address(), &table, &token(visitor)).await
    };
    let mut others = JoinSet::new();
    for visitor in 1..=STRONG_GAMES {
        others.spawn(play(seat(visitor, 10).await?, Duration::ZERO, Duration::MAX));
    }
    let waits = play(seat(0, 2).await?, Duration::from_millis(300), time).await?;
    ensure!(others.try_join_next().is_none(), "a game at level 10 has stopped");
    Ok(waits)
}

/// Begins game after game, and times the computer's answer to the first move of each.
async fn play(mut table: Socket, pause: Duration, time: Duration) -> anyhow::Result<Vec<Duration>> {
    let (start, mut waits) = (Instant::now(), Vec::new());
    let has_moves =
        |count| move |it: &Value| it["snapshot"]["moves"].as_array().map(Vec::len) == Some(count);
    while start.elapsed() < time {
        wait_for(&mut table, has_moves(0)).await?;
        sleep(pause).await;
        let sent = Instant::now();
        send(&mut table, json!({ "type": "place", "point": "g7" })).await?;
        wait_for(&mut table, has_moves(2)).await?;
        waits.push(sent.elapsed());
        send(&mut table, json!({ "type": "play-again" })).await?;
    }
    Ok(waits)
}

async fn beside_large_tree(server: &Server, time: Duration) -> anyhow::Result<Vec<Duration>> {
    let (mut record, mut writer) =
        (Record::new(RuleSet::default()), Writer::new(Format::Lib, Vec::new()));
    grow(&mut record, NodeId::ROOT, 0);
    writer.write(&record)?;
    server.post("/games/import?name=tree.lib", &token(1), &writer.finish()?)?;
    let (address, mut tabs) = (server.address(), JoinSet::new());
    let pages = spawn_blocking(move || time_pages(address, time));
    for tab in 0..TABS {
        tabs.spawn(async move {
            let mut socket = connect(address, "/games/1", &token(1)).await?;
            wait_for(&mut socket, |message| message["type"] == "study").await?;
            for letters in 1..=if tab == 0 { 1000 } else { 0 } {
                let text = "x".repeat(letters);
                send(&mut socket, json!({ "type": "comment", "moves": [], "text": text })).await?;
                wait_for(&mut socket, |message| message["study"]["comment"] == text).await?;
                sleep(Duration::from_secs(1)).await;
            }
            wait_for(&mut socket, |_| false).await
        });
    }
    let waits = pages.await??;
    match tabs.try_join_next() {
        Some(ended) => ended?.context("a tab has failed").map(|()| waits),
        None => Ok(waits),
    }
}

fn grow(record: &mut Record, node: NodeId, depth: usize) {
    let columns = 0..BRANCHES.get(depth).copied().unwrap_or(0);
    for point in columns.filter_map(|column| Point::new(column, depth as u8)) {
        let child = record.tree_mut().add(node, point.into());
        grow(record, child, depth + 1);
    }
}

fn time_pages(server: SocketAddr, time: Duration) -> anyhow::Result<Vec<Duration>> {
    let (start, mut waits) = (Instant::now(), Vec::new());
    for path in ["/", "/games"].iter().cycle().take_while(|_| start.elapsed() < time) {
        let (sent, request) = (Instant::now(), ureq::get(format!("http://{server}{path}")));
        let request = request.header("Authorization", format!("Bearer {}", token(2)));
        request.call()?.body_mut().read_to_vec()?;
        waits.push(sent.elapsed());
        std::thread::sleep(Duration::from_millis(20));
    }
    Ok(waits)
}

fn token(visitor: u128) -> String {
    format!("{visitor:032x}")
}

async fn send(socket: &mut Socket, command: Value) -> anyhow::Result<()> {
    Ok(socket.send(Message::text(command.to_string())).await?)
}

async fn wait_for(socket: &mut Socket, is_wanted: impl Fn(&Value) -> bool) -> anyhow::Result<()> {
    loop {
        if let Message::Text(json) = socket.next().await.context("a socket has closed")?? {
            let message: Value = serde_json::from_str(&json)?;
            ensure!(message["reason"].is_null(), "the server says {json}");
            if is_wanted(&message) {
                return Ok(());
            }
        }
    }
}

fn report(what: &str, mut waits: Vec<Duration>) -> anyhow::Result<()> {
    waits.sort_unstable();
    let longest = waits.last().context("nothing was timed")?;
    let [median, longest] = [waits[waits.len() / 2], *longest].map(|it| it.as_secs_f64() * 1000.0);
    let count = waits.len();
    Ok(writeln!(io::stdout(), "{what}: median {median:.1} ms, longest {longest:.1} ms of {count}")?)
}
