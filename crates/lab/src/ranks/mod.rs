//! Measures what the players' ranks rest on.

pub mod anchors;
pub mod careers;

use anyhow::Result;
use wuziqi_engine::{Engine, Level, Limits};
use wuziqi_rules::{ByColor, Color, Game};

/// A game of this many moves is a draw.
const LONGEST_GAME: usize = 120;

/// Plays a game between two levels to its end, and returns the winner.
fn play(
    engine: &mut Engine,
    mut game: Game,
    levels: ByColor<Level>,
    seed: u64,
) -> Result<Option<Color>> {
    let mut random = fastrand::Rng::with_seed(seed);
    while game.outcome().is_none() && game.moves().len() < LONGEST_GAME {
        game.play(engine.choose(&game, levels[game.turn()], random.u64(..), &Limits::new())?)?;
    }
    Ok(game.outcome().and_then(|outcome| outcome.winner()))
}
