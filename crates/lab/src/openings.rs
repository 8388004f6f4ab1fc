//! Balanced openings: making them, and reading lists of them.

use std::collections::HashSet;
use std::io::Write;
use std::ops::ControlFlow;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use fastrand::Rng;
use wuziqi_engine::internals::scatter;
use wuziqi_engine::{Engine, Limits, Native};
use wuziqi_rules::{Game, RuleSet};

use crate::flags::{GameFlags, Jobs};
use crate::{lines, pool};

const MAX_ATTEMPTS: u32 = 5_000;
/// A first search with this fraction of the nodes rejects most candidates.
const PREFILTER_DIVISOR: u64 = 16;
const PREFILTER_SLACK: f64 = 0.12;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameFlags,
    /// How many different openings to print
    #[arg(long, default_value_t = 100)]
    count: usize,
    /// Nodes for judging each opening
    #[arg(long, default_value_t = 500_000)]
    nodes: u64,
    /// How far from one half the winning chance may be
    #[arg(long, default_value_t = 0.05)]
    tolerance: f64,
    /// The seed of the first opening
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(args: &Args) -> Result<()> {
    let rules = args.game.rules()?;
    let balance = Balance { nodes: args.nodes, tolerance: args.tolerance };
    let worker = || {
        let mut engine = Engine::new(Native);
        Ok(move |seed| generate(&mut engine, rules, balance, &mut Rng::with_seed(seed)))
    };
    let mut printed = HashSet::new();
    let seeds = (0..args.count as u64 * 10).map(|offset| args.seed.wrapping_add(offset));
    pool::run(args.jobs.count(), seeds, worker, |opening: Game| {
        if printed.insert(opening.board().clone()) {
            writeln!(std::io::stdout(), "{}", opening.position())?;
        }
        Ok(if printed.len() < args.count {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        })
    })?;
    ensure!(printed.len() == args.count, "found only {} different openings", printed.len());
    Ok(())
}

/// How even an opening must be, and how carefully that is judged.
#[derive(Clone, Copy)]
pub struct Balance {
    pub nodes: u64,
    pub tolerance: f64,
}

/// Scatters a few stones until the engine finds the position even. It depends on the seed alone.
pub fn generate(
    engine: &mut Engine,
    rules: RuleSet,
    balance: Balance,
    random: &mut Rng,
) -> Result<Game> {
    engine.forget();
    for _ in 0..MAX_ATTEMPTS {
        let game = scatter(rules, random);
        let mut is_even = |nodes, tolerance| {
            let analysis = engine.analyze(&game, &Limits::new().nodes(nodes), |_| ());
            analysis.is_ok_and(|analysis| {
                (analysis.lines()[0].score().chance() - 0.5).abs() <= tolerance
            })
        };
        if is_even(balance.nodes / PREFILTER_DIVISOR, balance.tolerance + PREFILTER_SLACK)
            && is_even(balance.nodes, balance.tolerance)
        {
            return Ok(game);
        }
    }
    bail!("none of {MAX_ATTEMPTS} random openings was balanced within {}", balance.tolerance)
}

/// Reads a file of move strings, one a line.
pub fn read(path: &Path, rules: RuleSet) -> Result<Vec<Game>> {
    let parse = |line: &str| {
        let game = Game::from_position(rules, &line.parse()?)?;
        ensure!(game.outcome().is_none(), "the game is already over");
        ensure!(
            game.position().setup().is_empty(),
            "an opening is made of moves, not set-up stones"
        );
        Ok(game)
    };
    let games = lines::read(path, parse)?;
    ensure!(!games.is_empty(), "{} has no openings", path.display());
    Ok(games)
}
