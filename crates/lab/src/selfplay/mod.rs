//! `lab selfplay`: games of the engine against itself, each decided by its seed.

mod gumbel;
mod monte_carlo;
#[cfg(test)]
mod tests;
mod tree;

use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, Result};
use fastrand::Rng;
use wuziqi_engine::internals::network::{self, Encoder};
use wuziqi_engine::{Engine, Level, Limits, Native};
use wuziqi_rules::{Color, Game, RuleSet};

use crate::arena::points_for;
use crate::flags::{GameFlags, Jobs};
use crate::openings::{self, Balance};
use crate::player::Settings;
use crate::pool;
use crate::record::{self, Record, Recorder, Step};

/// Openings are only roughly even, so that the data covers advantages of every size.
const OPENING: Balance = Balance { nodes: 2_000, tolerance: 0.25 };
/// One move in this many is a weak level's, since a search mostly visits positions after poor moves.
const MOVES_PER_MISTAKE: u32 = 24;
const MISTAKE_LEVEL: u8 = 4;
const LONGEST_GAME: usize = 140;
/// From this move on, a game is a draw once the last `EVEN_MOVES` scores are all within `EVEN`.
const EARLIEST_DRAW: usize = 70;
const EVEN_MOVES: usize = 8;
const EVEN: i32 = 70;
const TABLE_BYTES_PER_NODE: u64 = 32;

#[derive(clap::Args)]
pub struct Args {
    /// The file to append to; games whose seeds it already has are not played again
    output: PathBuf,
    #[command(flatten)]
    game: GameFlags,
    /// How many games the seeds cover
    #[arg(long, default_value_t = 10_000)]
    games: u64,
    /// The first game's seed; give each machine its own range
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Nodes for each move
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,
    /// Play by Monte Carlo tree search instead, with this many evaluations for each move
    #[arg(long, conflicts_with = "nodes", value_parser = clap::value_parser!(u16).range(1..=10_000))]
    simulations: Option<u16>,
    /// Other weights or parameters, as in a match: network=FILE,NAME=VALUE
    #[arg(long, default_value = "")]
    engine: Settings,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(args: &Args) -> Result<()> {
    let rules = args.game.rules()?;
    let mut file = Recorder::open(&args.output, rules)?;
    let done = file.seeds.clone();
    let worker = || {
        let mut engine = engine(&args.engine, rules, args.nodes)?;
        let (encoder, network) = (Encoder::new(rules), network::network(&mut engine, rules));
        Ok(move |seed| match args.simulations {
            Some(simulations) => {
                let network = network.as_ref().context("--simulations needs a network")?;
                Ok(monte_carlo::play(&encoder, network, simulations, seed))
            }
            None => play_by_alpha_beta(&mut engine, rules, args.nodes, seed),
        })
    };
    let seeds =
        (args.seed..args.seed.saturating_add(args.games)).filter(|seed| !done.contains(seed));
    pool::run(args.jobs.count(), seeds, worker, |record: Record| {
        file.append(&record)?;
        if file.seeds.len().is_multiple_of(1_000) {
            eprintln!("{} games", file.seeds.len());
        }
        Ok(ControlFlow::Continue(()))
    })?;
    Ok(writeln!(std::io::stdout(), "{} holds {} games", args.output.display(), file.seeds.len())?)
}

fn play_by_alpha_beta(
    engine: &mut Engine,
    rules: RuleSet,
    nodes: u64,
    seed: u64,
) -> Result<Record> {
    let mut random = Rng::with_seed(seed);
    let opening = openings::generate(engine, rules, OPENING, &mut random)?;
    play(opening, seed, |game| {
        let mut step = search(engine, game, nodes)?;
        if random.u32(0..MOVES_PER_MISTAKE) == 0 {
            step.played = engine.choose(game, Level::new(MISTAKE_LEVEL)?, seed, &Limits::new())?;
        }
        Ok(step)
    })
}

/// An engine whose table is small, and so quick to empty between games.
pub fn engine(settings: &Settings, rules: RuleSet, nodes: u64) -> Result<Engine> {
    let mut engine = Engine::new(Native);
    settings.apply(&mut engine, rules)?;
    engine.set_memory(nodes.saturating_mul(TABLE_BYTES_PER_NODE).min(1 << 28) as usize);
    Ok(engine)
}

pub fn search(engine: &mut Engine, game: &Game, nodes: u64) -> Result<Step> {
    let analysis = engine.analyze(game, &Limits::new().nodes(nodes), |_| ())?;
    let (best, score) = (analysis.best(), record::encode_score(analysis.lines()[0].score()));
    Ok(Step { played: best, best, score })
}

/// Plays an opening to its end.
pub fn play(
    mut game: Game,
    seed: u64,
    mut step: impl FnMut(&Game) -> Result<Step>,
) -> Result<Record> {
    let (opening, mut steps) = (game.clone(), Vec::new());
    while game.outcome().is_none() && !is_adjudicated_draw(game.moves().len(), &steps) {
        let step = step(&game)?;
        game.play(step.played)?;
        steps.push(step);
    }
    let result = points_for(Color::Black, game.outcome().and_then(|outcome| outcome.winner()));
    Ok(Record::new(&opening, seed, &steps, result as f32))
}

fn is_adjudicated_draw(moves: usize, steps: &[Step]) -> bool {
    let is_even = |last: &[Step; EVEN_MOVES]| last.iter().all(|step| step.score.abs() <= EVEN);
    moves >= LONGEST_GAME || (moves >= EARLIEST_DRAW && steps.last_chunk().is_some_and(is_even))
}
