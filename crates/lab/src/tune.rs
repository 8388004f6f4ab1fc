//! `lab tune`: simultaneous perturbation (SPSA) of the search's parameters.
//!
//! Each pair of games is between the current parameters plus a random perturbation and the same
//! parameters minus it. All parameters then move a little towards the winner's.

use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::Result;
use fastrand::Rng;
use wuziqi_engine::{Engine, Native, internals};
use wuziqi_rules::{Color, RuleSet};

use crate::flags::{GameFlags, Jobs};
use crate::openings::{self, Balance};
use crate::player::Settings;
use crate::record::{Record, Recorder};
use crate::statistics::Pentanomial;
use crate::{pool, selfplay};

const OPENING: Balance = Balance { nodes: 4_000, tolerance: 0.12 };
const PAIRS_PER_REPORT: u64 = 250;
/// Each parameter's results are weighed as a test of no gain against this one.
const SPRT_ELO: [f64; 2] = [0.0, 10.0];

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameFlags,
    /// How many games to play
    #[arg(long, default_value_t = 20_000)]
    games: u64,
    /// Nodes for each move
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,
    /// How far a pair won 2-0 moves each parameter at first, as a share of its step
    #[arg(long, default_value_t = 0.06)]
    rate: f64,
    /// Where to start, such as an earlier run's output: network=FILE,NAME=VALUE
    #[arg(long, default_value = "")]
    engine: String,
    /// Decides the openings and the pushes
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// A file to append the games to, as training data
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Clone, Copy)]
struct Parameter {
    name: &'static str,
    value: f64,
    step: f64,
    /// How the side that had it raised has scored against the side that had it lowered.
    raised: Pentanomial,
}

pub fn run(args: &Args) -> Result<()> {
    let rules = args.game.rules()?;
    let mut start = Engine::new(Native);
    args.engine.parse::<Settings>()?.apply(&mut start, rules)?;
    let parameters = internals::tuning(&mut start, rules).parameters().into_iter();
    let parameters = parameters.map(|(name, value, step)| Parameter {
        name,
        value: (*value).into(),
        step: step.into(),
        raised: Pentanomial::default(),
    });
    let current = Mutex::new(parameters.collect::<Vec<_>>());
    let current = || current.lock().expect("no holder of the lock panics");

    let mut file = args.save.as_deref().map(|path| Recorder::open(path, rules)).transpose()?;

    let play = |pair: u64| {
        let parameters = current().clone();
        play_pair(args, rules, &parameters, args.seed.wrapping_add(pair))
    };
    let (pairs, mut done) = (args.games.div_ceil(2), 0);
    pool::run(
        args.jobs.count(),
        0..pairs,
        || Ok(&play),
        |Pair { deltas, games }| {
            if let Some(file) = &mut file {
                games.iter().try_for_each(|game| file.append(game))?;
            }
            let lead = f64::from(games[0].result - games[1].result);
            done += 1;
            let rate = args.rate * (1.0 - 0.8 * done as f64 / pairs as f64);
            let mut parameters = current();
            for (parameter, delta) in parameters.iter_mut().zip(deltas) {
                parameter.value = (parameter.value + rate * lead * delta).max(0.0);
                parameter.raised.add(1.0 + lead * delta.signum());
            }
            if done % PAIRS_PER_REPORT == 0 {
                eprintln!("{} games: {}", 2 * done, describe(parameters.iter().copied()));
            }
            Ok(ControlFlow::Continue(()))
        },
    )?;
    for Parameter { name, raised, .. } in current().iter().filter(|_| done > 0) {
        let ratio = raised.log_likelihood_ratio(SPRT_ELO);
        eprintln!("{name} raised: {}, log-likelihood ratio {ratio:.2}", raised.elo_text());
    }
    Ok(writeln!(std::io::stdout(), "{}", describe(current().iter().copied()))?)
}

/// The engine with the deltas added has Black in the first game, and White in the second.
struct Pair {
    deltas: Vec<f64>,
    games: [Record; 2],
}

fn play_pair(args: &Args, rules: RuleSet, parameters: &[Parameter], seed: u64) -> Result<Pair> {
    let mut random = Rng::with_seed(seed);
    let deltas: Vec<f64> = (parameters.iter())
        .map(|parameter| if random.bool() { parameter.step } else { -parameter.step })
        .collect();
    let engine = |sign: f64| {
        let perturbed = (parameters.iter().zip(&deltas))
            .map(|(old, delta)| Parameter { value: old.value + sign * delta, ..*old });
        let settings = format!("{},{}", args.engine, describe(perturbed));
        selfplay::engine(&settings.parse()?, rules, args.nodes)
    };
    let mut engines = [engine(1.0)?, engine(-1.0)?];
    let opening = openings::generate(&mut engines[0], rules, OPENING, &mut random)?;
    let [first, second] = Color::ALL.map(|forwards| {
        engines.iter_mut().for_each(Engine::forget);
        selfplay::play(opening.clone(), seed, |game| {
            selfplay::search(&mut engines[usize::from(game.turn() != forwards)], game, args.nodes)
        })
    });
    Ok(Pair { deltas, games: [first?, second?] })
}

fn describe(parameters: impl Iterator<Item = Parameter>) -> String {
    parameters
        .map(|Parameter { name, value, .. }| format!("{name}={:.0}", value.max(0.0)))
        .collect::<Vec<_>>()
        .join(",")
}
