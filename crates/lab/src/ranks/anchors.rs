//! `lab anchors`: measures each level's rating, and what the first move is worth under each rule.

use std::io::{Write, stdout};
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use wuziqi_engine::{Engine, Level, Native};
use wuziqi_rules::{ByColor, Color, Game, Position, Rule, RuleSet};

use super::play;
use crate::{lines, pool};

/// Each level in tenths, and how many times fewer games it gets, as they take longer.
const LEVELS: [(u8, usize); 14] = [
    (1, 1),
    (5, 1),
    (10, 1),
    (20, 1),
    (30, 1),
    (40, 1),
    (50, 1),
    (60, 1),
    (70, 1),
    (80, 2),
    (90, 3),
    (93, 4),
    (96, 12),
    (99, 24),
];
const WEAKEST_RATING: f64 = 100.0;
const RULES: [Rule; 5] = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::Omok];
/// Above this level the first move is taken to be worth what it is here.
const LAST_FIRST_MOVE: u8 = 90;

#[derive(clap::Args)]
pub struct Args {
    /// Even freestyle openings, one a line
    openings: PathBuf,
    /// The games of each match between weak levels
    #[arg(long, default_value_t = 720)]
    games: usize,
    /// Games at once
    #[arg(long, default_value_t = 1)]
    jobs: usize,
}

pub fn run(args: &Args) -> Result<()> {
    let read =
        |line: &str| Ok(Game::from_position(RuleSet::default(), &line.parse::<Position>()?)?);
    let openings = lines::read(&args.openings, read)?;
    ensure!(!openings.is_empty(), "{} has no opening", args.openings.display());
    writeln!(stdout(), "level rating {}", RULES.map(Rule::name).join(" "))?;
    let (mut rating, mut below, mut first_moves) = (WEAKEST_RATING, None, [0.0; RULES.len()]);
    for (tenths, fewer) in LEVELS {
        let (level, games) = (Level::from_tenths(tenths)?, args.games / fewer);
        if let Some(below) = below.replace(level) {
            let pairing = |number: usize| {
                let color = Color::ALL[number % 2];
                let levels = ByColor::from_fn(|side| if side == color { level } else { below });
                (openings[number / 2 % openings.len()].clone(), levels, color)
            };
            rating += lead(games, args.jobs, pairing)?;
        }
        for (rule, worth) in
            RULES.iter().zip(&mut first_moves).filter(|_| tenths <= LAST_FIRST_MOVE)
        {
            let empty = Game::new(RuleSet::new(Default::default(), *rule, Default::default())?);
            let pairing = |_| (empty.clone(), ByColor::from_fn(|_| level), Color::Black);
            *worth = lead(games / 3, args.jobs, pairing)?;
        }
        let worths = first_moves.map(|worth| format!("{worth:.0}")).join(" ");
        writeln!(stdout(), "{level} {rating:.0} {worths}")?;
    }
    Ok(())
}

/// The Elo by which one side leads. `pairing` gives each game's start, its players and that side.
fn lead(
    games: usize,
    jobs: usize,
    pairing: impl Fn(usize) -> (Game, ByColor<Level>, Color) + Sync,
) -> Result<f64> {
    let worker = || {
        let (mut engine, pairing) = (Engine::new(Native), &pairing);
        Ok(move |number: usize| {
            let (start, levels, side) = pairing(number);
            let winner = play(&mut engine, start, levels, number as u64)?;
            Ok(winner.map_or(0.5, |winner| f64::from(winner == side)))
        })
    };
    // One more game, drawn, keeps a clean sweep finite.
    let mut points = 0.5;
    pool::run(jobs, 0..games, worker, |score: f64| {
        points += score;
        Ok(ControlFlow::Continue(()))
    })?;
    Ok(400.0 * (points / (games as f64 + 1.0 - points)).log10())
}
