//! `lab load`: many games at once on a server of its own, on loopback, with a crash in the middle.

mod game;
mod lobby;
mod reviews;

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use anyhow::ensure;
use futures_util::future::try_join_all;
use tokio::time::{Instant, sleep, sleep_until};

use crate::program::ProgramFlag;
use crate::server::Server;
use game::{Game, Tally};

/// A game must not run out of points.
const MAX_MOVES: u32 = 200;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    program: ProgramFlag,
    /// Games at once, each with two sockets
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..=5000))]
    games: u32,
    /// The time between the moves of a game
    #[arg(long, default_value = "2s", value_parser = humantime::parse_duration)]
    pace: Duration,
    /// Moves in each game
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u32).range(2..=MAX_MOVES.into()))]
    moves: u32,
    /// Reviews that run all the while
    #[arg(long, default_value_t = 2)]
    reviews: usize,
    /// Members in the lobby, of whom ten a second post a challenge
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=5000))]
    lobby: u32,
    /// Kills the server halfway, and starts it again
    #[arg(long)]
    kill: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    ensure!(args.pace <= Duration::from_secs(5), "the pace is at most 5s");
    rlimit::increase_nofile_limit(u64::MAX)?;
    let program = args.program.prepare()?;
    let reviewed = reviews::prepare(&program, args.reviews)?;
    let server = Server::start(program, "")?;
    let rooms = (0..args.games).map(|index| Game::create(&server, index));
    let games = rooms.collect::<anyhow::Result<Vec<_>>>()?;
    let members = lobby::prepare(&server, args.lobby)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(play(args, server, games, reviewed, members))
}

async fn play(
    args: &Args,
    mut server: Server,
    games: Vec<Game>,
    reviewed: Arc<reviews::Queue>,
    members: Vec<String>,
) -> anyhow::Result<()> {
    let mut seated = Vec::new();
    for game in games {
        seated.push(game.take_seats().await?);
    }
    for _ in 0..args.reviews {
        tokio::spawn(reviews::keep_reviewing(
            server.address(),
            server.owner.clone(),
            Arc::clone(&reviewed),
        ));
    }
    let (address, heard) = (server.address(), Arc::new(AtomicUsize::new(0)));
    for token in &members {
        tokio::spawn(lobby::stay(address, token.clone(), Arc::clone(&heard)));
    }
    // No move is timed while the crowd is still coming in.
    while heard.load(Relaxed) < members.len() {
        sleep(Duration::from_millis(10)).await;
    }
    std::thread::spawn(move || lobby::keep_challenging(address, members));
    let start = Instant::now();
    let playing = seated.into_iter().zip(0..).map(|(game, index)| {
        let first = start + args.pace * index / args.games;
        tokio::spawn(game.play(first, args.pace, args.moves as usize))
    });
    let playing: Vec<_> = playing.collect();
    let mut memory = None;
    if args.kill {
        sleep_until(start + args.pace * args.moves / 2).await;
        memory = server.peak_megabytes();
        server = tokio::task::spawn_blocking(|| server.kill_and_restart()).await??;
    }
    let mut tally = Tally::default();
    for result in try_join_all(playing).await? {
        tally.add(result?);
    }
    report(args, &mut tally, start.elapsed())?;
    let mut out = io::stdout();
    if let Some(megabytes) = memory.max(server.peak_megabytes()) {
        writeln!(out, "server memory at most {megabytes} MB")?;
    }
    writeln!(out, "{} reviews finished meanwhile", reviewed.finished()?)?;
    if args.lobby > 0 {
        writeln!(out, "{} people in the lobby had {} messages", args.lobby, heard.load(Relaxed))?;
    }
    ensure!(tally.lost == 0, "moves were lost");
    Ok(())
}

fn report(args: &Args, tally: &mut Tally, time: Duration) -> anyhow::Result<()> {
    let Tally { delays, lost, interrupted, .. } = tally;
    ensure!(args.kill || *interrupted == 0, "the server dropped {interrupted} connections");
    delays.sort_unstable();
    let at = |share: f64| {
        let index = (delays.len().saturating_sub(1) as f64 * share).ceil() as usize;
        delays.get(index).map_or(f64::NAN, |delay| delay.as_secs_f64() * 1000.0)
    };
    let (games, moves, mut out) = (args.games, args.games * args.moves, io::stdout());
    writeln!(out, "{games} games, {moves} moves in {:.1} s, {lost} lost", time.as_secs_f64())?;
    writeln!(
        out,
        "from sending to the opponent: median {:.1} ms, 99% {:.1} ms, 99.9% {:.1} ms, longest {:.1} ms",
        at(0.5),
        at(0.99),
        at(0.999),
        at(1.0),
    )?;
    if args.kill {
        writeln!(out, "{interrupted} moves met the crash, were sent again, and are not timed")?;
    }
    Ok(())
}
