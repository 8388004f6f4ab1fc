//! `lab match`: two players on paired openings, with the result in Elo.

mod log;
mod stats;

use std::fs::File;
use std::io::Write;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use wuziqi_core::settings::TimeControl;
use wuziqi_engine::{Engine, Native};
use wuziqi_manager::{Allowance, Clock};
use wuziqi_rules::{Contest, Game, OpeningRule};

use crate::arena::{self, PlayedGame, Terms};
use crate::flags::{GameFlags, Jobs};
use crate::openings::{self, Balance};
use crate::player::PlayerSpec;
use crate::pool;
use crate::statistics::SPRT_BOUND;
use log::ProtocolLog;
use stats::MatchStats;

const USUAL_TIME: Duration = Duration::from_millis(200);
const OWN_OPENINGS: Balance = Balance { nodes: 20_000, tolerance: 0.1 };
const PAIRS_PER_REPORT: u32 = 25;

#[derive(clap::Args)]
#[command(after_help = "A player is one of:
  PATH[,KEY=VALUE...]       a Gomocup engine, and INFO settings to send it
  self[,NAME=VALUE...]      this build's engine: nodes, threads, weights (a folder) or any search parameter
  level=N                   a playing level, from 0 to 10
  script                    takes a win, blocks a four or an open three, else extends its longest line")]
pub struct Args {
    /// The player whose score is reported
    first: PlayerSpec,
    /// Its opponent
    second: PlayerSpec,
    #[command(flatten)]
    game: GameFlags,
    /// How many games; each opening is played twice
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(2..))]
    games: u64,
    /// Time for each move, unless the player is limited by nodes. 100ms,800ms gives each its own
    /// [default: 200ms, or with --clock its whole time]
    #[arg(long, value_delimiter = ',', value_parser = humantime::parse_duration)]
    time: Vec<Duration>,
    /// Time for the game and what each move adds, such as 5s+50ms. Two give each player its own
    #[arg(long, value_delimiter = ',')]
    clock: Vec<TimeControl>,
    /// How late a protocol engine may answer, and any clock run over, before a forfeit
    #[arg(long, default_value = "1s", value_parser = humantime::parse_duration)]
    grace: Duration,
    /// Play from the empty board under Swap2, each player opening once in a pair
    #[arg(long, conflicts_with = "openings")]
    swap2: bool,
    /// Append every line to and from the protocol engines to this file
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// A file of openings, one move string a line [default: generated from the seed]
    #[arg(long)]
    openings: Option<PathBuf>,
    /// Decides the generated openings and the levels' choices
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Call a game of this many moves a draw
    #[arg(long, value_name = "MOVES")]
    draw_after: Option<usize>,
    /// Stop when the first player is shown to be LOW or HIGH Elo stronger, with 5% error
    #[arg(long, num_args = 2, value_names = ["LOW", "HIGH"], allow_negative_numbers = true)]
    sprt: Option<Vec<f64>>,
    /// Append the games to this file, one JSON object a line
    #[arg(long)]
    save: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
}

impl Args {
    fn terms(&self) -> Result<Terms> {
        ensure!(self.time.len().max(self.clock.len()) <= 2, "give one time or clock, or two");
        let times = [0, 1].map(|seat| {
            let clock = self.clock.get(seat).or(self.clock.first());
            let clock = clock.map(|&TimeControl { initial, increment }| Clock {
                initial,
                increment,
                left: initial,
            });
            let per_move = self.time.get(seat).or(self.time.first()).copied();
            Allowance {
                per_move: per_move.or(clock.map(|it| it.initial)).unwrap_or(USUAL_TIME),
                clock,
            }
        });
        Ok(Terms { times, grace: self.grace, longest: self.draw_after.unwrap_or(usize::MAX) })
    }
}

pub fn run(args: &Args) -> Result<()> {
    let (rules, terms) = (args.game.rules()?, args.terms()?);
    let swap2 =
        args.swap2.then(|| Contest::new(Game::new(rules), OpeningRule::Swap2)).transpose()?;
    let sprt = args.sprt.as_deref().and_then(|bounds| <[f64; 2]>::try_from(bounds).ok());
    ensure!(sprt.is_none_or(|[low, high]| low < high), "--sprt needs LOW below HIGH");
    let book = args.openings.as_deref().map(|path| openings::read(path, rules)).transpose()?;
    if let Some(book) = book.as_ref().filter(|book| args.games > 2 * book.len() as u64) {
        eprintln!(
            "the openings repeat after {} games; if games repeat too, the interval is too narrow",
            2 * book.len()
        );
    }
    let mut saved = args.save.as_deref().map(append_to).transpose()?;
    let log = args.log.as_deref().map(ProtocolLog::open).transpose()?;

    let worker = || {
        let [first_log, second_log] =
            log.as_ref().map_or([None, None], |it| it.add_worker().map(Some));
        let mut players = [
            args.first.create(rules, args.grace, first_log)?,
            args.second.create(rules, args.grace, second_log)?,
        ];
        let (book, swap2, mut engine) = (&book, &swap2, Engine::new(Native));
        engine.set_memory(1 << 20);
        Ok(move |pair: u64| {
            let seed = args.seed.wrapping_add(pair);
            let start = match (swap2, book) {
                (Some(contest), _) => contest.clone(),
                (_, Some(book)) => book[pair as usize % book.len()].clone().into(),
                _ => {
                    openings::generate(&mut engine, rules, OWN_OPENINGS, &mut Rng::with_seed(seed))?
                        .into()
                }
            };
            Ok(arena::play_pair(&mut players, &start, seed, terms))
        })
    };
    let mut stats = MatchStats::new([args.first.to_string(), args.second.to_string()], sprt);
    pool::run(args.jobs.count(), 0..args.games.div_ceil(2), worker, |pair: [PlayedGame; 2]| {
        if let Some(file) = &mut saved {
            pair.iter().try_for_each(|played| writeln!(file, "{}", stats.describe(played)))?;
        }
        stats.add(&pair);
        if stats.pairs.count().is_multiple_of(PAIRS_PER_REPORT) {
            eprintln!("{}", stats.headline());
        }
        let is_decided =
            stats.log_likelihood_ratio().is_some_and(|ratio| ratio.abs() >= SPRT_BOUND);
        Ok(if is_decided { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })?;
    Ok(stats.print(&mut std::io::stdout())?)
}

fn append_to(path: &Path) -> Result<File> {
    let opened = File::options().append(true).create(true).open(path);
    opened.with_context(|| format!("cannot write {}", path.display()))
}
