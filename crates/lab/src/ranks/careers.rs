//! `lab ranks`: plays newcomers of known strength through their rated games, as the program pairs them.

use std::io::{Write, stdout};
use std::ops::ControlFlow;

use anyhow::Result;
use jiff::Timestamp;
use wuziqi_core::rank::{PLACEMENT_GAMES, Pairing, RatedGame, Stake, anchors, history};
use wuziqi_engine::{Engine, Level, Native};
use wuziqi_rules::{ByColor, Game, OpeningRule, Rule, RuleSet};

use super::play;
use crate::pool;

/// The rating is judged after so many games, and the score over so many more.
const GAMES: (usize, usize) = (20, 6);
const NEAR: i32 = 150;

#[derive(clap::Args)]
pub struct Args {
    /// The level at which each player plays
    #[arg(default_values = ["0.8", "2.5", "3.7", "5.2", "6.4"])]
    players: Vec<Level>,
    /// The careers of each
    #[arg(long, default_value_t = 200)]
    runs: u64,
    #[arg(long, default_value = "freestyle")]
    rule: Rule,
    /// Careers at once
    #[arg(long, default_value_t = 1)]
    jobs: usize,
}

pub fn run(args: &Args) -> Result<()> {
    let rules = RuleSet::new(Default::default(), args.rule, Default::default())?;
    for &level in &args.players {
        let worker = || {
            let mut engine = Engine::new(Native);
            Ok(move |run| career(&mut engine, rules, level, run))
        };
        let mut careers = Vec::new();
        pool::run(args.jobs, 0..args.runs, worker, |games| {
            careers.push(games);
            Ok(ControlFlow::Continue(()))
        })?;
        let truth = anchors::rating_of(level).round() as i32;
        let errors = |after: usize| {
            let error =
                |games: &Vec<_>| history(games, args.rule)[after - 1].1.points().abs_diff(truth);
            let mut errors: Vec<_> = careers.iter().map(error).collect();
            errors.sort_unstable();
            errors
        };
        let near = errors(GAMES.0).iter().filter(|&&error| error <= NEAR as u32).count();
        let later = careers.iter().flat_map(|games| &games[GAMES.0..]);
        let points: f64 = later.filter_map(|game| game.stake.score()).sum();
        writeln!(
            stdout(),
            "level {level} ({truth}): off by a median of {} after {PLACEMENT_GAMES} games; within {NEAR} \
             after {} in {:.1}% of runs; then scores {:.1}%",
            errors(PLACEMENT_GAMES).get(careers.len() / 2).unwrap_or(&0),
            GAMES.0,
            100.0 * near as f64 / careers.len() as f64,
            100.0 * points / (careers.len() * GAMES.1) as f64,
        )?;
    }
    Ok(())
}

fn career(engine: &mut Engine, rules: RuleSet, own: Level, run: u64) -> Result<Vec<RatedGame>> {
    let (mut games, mut random, rule) = (Vec::new(), fastrand::Rng::with_seed(run), rules.rule());
    while games.len() < GAMES.0 + GAMES.1 {
        let Pairing { level, color, terms } =
            Pairing::next(&games, rule, OpeningRule::Free, Timestamp::UNIX_EPOCH);
        let levels = ByColor::from_fn(|side| if side == color { own } else { level });
        let stake = match play(engine, Game::new(rules), levels, random.u64(..))? {
            Some(winner) if winner == color => Stake::Won,
            Some(_) => Stake::Lost,
            None => Stake::Drawn,
        };
        games.push(RatedGame { began: terms.began, rule, color, opponent: terms.opponent, stake });
    }
    Ok(games)
}
