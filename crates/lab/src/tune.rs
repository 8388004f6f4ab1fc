//! `lab tune`: simultaneous perturbation (SPSA) of the search's parameters.
//!
//! Each pair of games is between the current parameters pushed one random way and pushed the
//! opposite way; all of them then move a little towards the winner's.

use std::io::Write;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;
use fastrand::Rng;
use wuziqi_engine::{Engine, Native, internals};

use crate::arena::{self, Played};
use crate::flags::{GameFlags, Jobs};
use crate::openings::{self, Balance};
use crate::player::{BuiltIn, Player, Settings};
use crate::pool;

const OPENING: Balance = Balance { nodes: 8_000, tolerance: 0.12 };
const LONGEST_GAME: usize = 100;
const PAIRS_PER_REPORT: u64 = 250;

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
    /// Where to start, such as an earlier run's output: weights=DIR,NAME=VALUE
    #[arg(long, default_value = "")]
    engine: String,
    /// Decides the openings and the pushes
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Clone, Copy)]
struct Parameter {
    name: &'static str,
    value: f64,
    step: f64,
}

pub fn run(args: &Args) -> Result<()> {
    let rules = args.game.rules()?;
    let mut start = Engine::new(Native);
    args.engine.parse::<Settings>()?.apply(&mut start, rules)?;
    let parameters = internals::tuning(&mut start).parameters().into_iter();
    let parameters = parameters.map(|(name, value, step)| Parameter {
        name,
        value: (*value).into(),
        step: step.into(),
    });
    let current = Mutex::new(parameters.collect::<Vec<_>>());
    let current = || current.lock().expect("no holder of the lock panics");

    let play = |pair: u64| {
        let mut random = Rng::with_seed(args.seed.wrapping_add(pair));
        let parameters = current().clone();
        let pushes: Vec<f64> = parameters
            .iter()
            .map(|parameter| if random.bool() { parameter.step } else { -parameter.step })
            .collect();
        let player = |sign: f64| {
            let pushed = parameters
                .iter()
                .zip(&pushes)
                .map(|(old, push)| Parameter { value: old.value + sign * push, ..*old });
            let settings = format!("{},nodes={},{}", args.engine, args.nodes, describe(pushed));
            BuiltIn::new(&settings.parse()?, rules, Duration::MAX)
        };
        let mut first = player(1.0)?;
        let opening = openings::generate(&mut first.engine, rules, OPENING, &mut random)?;
        let mut players: [Box<dyn Player>; 2] = [Box::new(first), Box::new(player(-1.0)?)];
        let points: f64 = arena::play_pair(&mut players, &opening, 0, LONGEST_GAME)
            .iter()
            .map(Played::points)
            .sum();
        Ok((pushes, points - 1.0))
    };
    let (pairs, mut done) = (args.games.div_ceil(2), 0);
    pool::run(
        args.jobs.count(),
        0..pairs,
        || Ok(&play),
        |(pushes, lead): (Vec<f64>, f64)| {
            done += 1;
            let rate = args.rate * (1.0 - 0.8 * done as f64 / pairs as f64);
            let mut parameters = current();
            for (parameter, push) in parameters.iter_mut().zip(pushes) {
                parameter.value = (parameter.value + rate * lead * push).max(0.0);
            }
            if done % PAIRS_PER_REPORT == 0 {
                eprintln!("{} games: {}", 2 * done, describe(parameters.iter().copied()));
            }
            Ok(ControlFlow::Continue(()))
        },
    )?;
    Ok(writeln!(std::io::stdout(), "{}", describe(current().iter().copied()))?)
}

fn describe(parameters: impl Iterator<Item = Parameter>) -> String {
    parameters
        .map(|Parameter { name, value, .. }| format!("{name}={:.0}", value.max(0.0)))
        .collect::<Vec<_>>()
        .join(",")
}
