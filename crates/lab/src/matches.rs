//! `lab match`: two players on paired openings, with the result in Elo.

use std::fs::File;
use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use wuziqi_engine::{Engine, Native};
use wuziqi_rules::Color;

use crate::arena::{self, PlayedGame};
use crate::flags::{GameFlags, Jobs};
use crate::openings::{self, Balance};
use crate::player::{PlayerSpec, TimeControl};
use crate::pool;
use crate::statistics::{Pentanomial, SPRT_BOUND, elo};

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
    #[command(flatten)]
    time_control: TimeControl,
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

pub fn run(args: &Args) -> Result<()> {
    let rules = args.game.rules()?;
    let sprt = args.sprt.as_deref().and_then(|bounds| <[f64; 2]>::try_from(bounds).ok());
    ensure!(sprt.is_none_or(|[low, high]| low < high), "--sprt needs LOW below HIGH");
    let book = args.openings.as_deref().map(|path| openings::read(path, rules)).transpose()?;
    if let Some(book) = book.as_ref().filter(|book| args.games > 2 * book.len() as u64) {
        eprintln!(
            "the openings repeat after {} games; if games repeat too, the interval is too narrow",
            2 * book.len()
        );
    }
    let open = |path| File::options().append(true).create(true).open(path);
    let mut saved = args
        .save
        .as_ref()
        .map(|path| open(path).with_context(|| format!("cannot write {}", path.display())))
        .transpose()?;

    let worker = || {
        let mut players = [
            args.first.create(rules, args.time_control)?,
            args.second.create(rules, args.time_control)?,
        ];
        let (book, mut engine) = (&book, Engine::new(Native));
        engine.set_memory(1 << 20);
        Ok(move |pair: u64| {
            let seed = args.seed.wrapping_add(pair);
            let opening = match book {
                Some(book) => book[pair as usize % book.len()].clone(),
                None => {
                    openings::generate(&mut engine, rules, OWN_OPENINGS, &mut Rng::with_seed(seed))?
                }
            };
            Ok(arena::play_pair(
                &mut players,
                &opening,
                seed,
                args.draw_after.unwrap_or(usize::MAX),
            ))
        })
    };
    let mut stats = MatchStats {
        names: [args.first.to_string(), args.second.to_string()],
        sprt,
        ..MatchStats::default()
    };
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
    Ok(stats.print(&mut std::io::stdout(), args.time_control.time)?)
}

#[derive(Default)]
struct MatchStats {
    names: [String; 2],
    sprt: Option<[f64; 2]>,
    pairs: Pentanomial,
    /// The first player's losses, draws and wins.
    results: [u32; 3],
    forfeits: [Vec<String>; 2],
    times: [Vec<Duration>; 2],
}

impl MatchStats {
    fn add(&mut self, pair: &[PlayedGame; 2]) {
        self.pairs.add(pair.iter().map(PlayedGame::points).sum());
        for played in pair {
            self.results[(2.0 * played.points()) as usize] += 1;
            self.times.iter_mut().zip(&played.times).for_each(|(all, new)| all.extend(new));
            if let Some(forfeit) = &played.forfeit {
                self.forfeits[played.points() as usize]
                    .push(format!("{forfeit} after {}", played.game.position()));
            }
        }
    }

    fn log_likelihood_ratio(&self) -> Option<f64> {
        self.sprt.map(|bounds| self.pairs.log_likelihood_ratio(bounds))
    }

    fn headline(&self) -> String {
        let ([losses, draws, wins], score, [low, high]) =
            (self.results, self.pairs.score(), self.pairs.interval());
        let percent = self.pairs.percentages();
        format!(
            "+{wins} -{losses} ={draws}  {percent}  Elo {:+.0} ({:+.0} to {:+.0})",
            elo(score),
            elo(low),
            elo(high)
        )
    }

    fn print(&self, out: &mut impl Write, allowed: Duration) -> std::io::Result<()> {
        writeln!(
            out,
            "{} against {}, with 95% intervals\n{}",
            self.names[0],
            self.names[1],
            self.headline()
        )?;
        if let Some(ratio) = self.log_likelihood_ratio() {
            let verdict = match ratio {
                SPRT_BOUND.. => "HIGH accepted",
                _ if ratio <= -SPRT_BOUND => "LOW accepted",
                _ => "undecided",
            };
            writeln!(out, "SPRT: {verdict}, log-likelihood ratio {ratio:.2} of ±{SPRT_BOUND:.2}")?;
        }
        for ((name, forfeits), times) in self.names.iter().zip(&self.forfeits).zip(&self.times) {
            let mean = times.iter().sum::<Duration>().as_millis() / times.len().max(1) as u128;
            let slowest = times.iter().max().map_or(0, Duration::as_millis);
            let (moves, late) = (times.len(), times.iter().filter(|&&time| time > allowed).count());
            writeln!(
                out,
                "{name}: {} forfeits; {moves} moves, {late} late, {mean} ms on average, {slowest} ms at most",
                forfeits.len()
            )?;
            forfeits.iter().try_for_each(|forfeit| writeln!(out, "  {forfeit}"))?;
        }
        Ok(())
    }

    fn describe(&self, played: &PlayedGame) -> serde_json::Value {
        let (rules, name) =
            (played.game.rules(), |color| &self.names[usize::from(color != played.first_color)]);
        serde_json::json!({
            "black": name(Color::Black),
            "white": name(Color::White),
            "size": rules.size().to_string(),
            "rule": rules.rule().to_string(),
            "connect": rules.connect().to_string(),
            "moves": played.game.position().to_string(),
            "result": played.winner.map_or("draw".to_owned(), |winner| winner.to_string()),
            "forfeit": played.forfeit.as_ref().map(ToString::to_string),
        })
    }
}
