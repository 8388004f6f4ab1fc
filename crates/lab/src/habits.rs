//! `lab habits`: games of a bot with a planted habit and of one without, for testing the insights.

use std::io::{Write, stdout};

use anyhow::Result;
use wuziqi_core::threats::{self, ThreatKind};
use wuziqi_engine::{Engine, Level, Limits, Native};
use wuziqi_record::Record;
use wuziqi_rules::{Color, Game, Move, Position, RuleSet};

/// The lowest level that overlooks nothing.
const LEVEL: u8 = 8;
const LONGEST_GAME: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    /// The games of each bot
    #[arg(long, default_value_t = 30)]
    games: u64,
}

/// Prints SGF in which "Planted", who never blocks a broken three, and "Sound" each play "Rival".
pub fn run(args: &Args) -> Result<()> {
    let mut engine = Engine::new(Native);
    for (name, has_habit, first_seed) in [("Planted", true, 0), ("Sound", false, args.games)] {
        for seed in first_seed..first_seed + args.games {
            let (own, mut game) = (Color::ALL[seed as usize % 2], Game::new(RuleSet::default()));
            while game.outcome().is_none() && game.moves().len() < LONGEST_GAME {
                let is_blind = has_habit && game.turn() == own;
                game.play(choose(&mut engine, &game, is_blind, seed)?)?;
            }
            let mut record = Record::from_position(game.rules(), game.position());
            let players = &mut record.info_mut().players;
            (players[own].name, players[!own].name) = (name.into(), "Rival".into());
            write!(stdout(), "{}", record.to_sgf())?;
        }
    }
    Ok(())
}

/// A bot that is blind to a broken three plays as if its stones were not there.
fn choose(engine: &mut Engine, game: &Game, is_blind: bool, seed: u64) -> Result<Move> {
    let (level, limits) = (Level::new(LEVEL)?, Limits::new());
    let facing = threats::standing(game, !game.turn()).into_iter().next();
    let Some(three) =
        facing.filter(|it| is_blind && it.kind == ThreatKind::OpenThree && it.is_broken())
    else {
        return Ok(engine.choose(game, level, seed, &limits)?);
    };
    let seen = game.board().stones().filter(|stone| !three.lines[0].contains(&stone.0));
    let seen =
        Game::from_position(game.rules(), &Position::new(seen.collect(), game.turn(), vec![]))?;
    let analysis = engine.analyze(&seen, &limits.nodes(5_000).lines(8), |_| ())?;
    let mut wishes = analysis.lines().iter().filter_map(|line| line.moves()[0].point());
    let is_idle = |point: &_| game.board().is_vacant(*point) && !three.defences.contains(point);
    let chosen = wishes.find(is_idle).or_else(|| game.board().vacant_points().find(is_idle));
    Ok(chosen.map_or(Move::Pass, Move::from))
}
