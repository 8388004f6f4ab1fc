//! Refereeing one game between two players.

use std::time::Duration;

use wuziqi_rules::{Color, Game};

use crate::player::{Forfeit, Player};

/// A finished game.
pub struct PlayedGame {
    pub game: Game,
    /// The colour of the pair's first player.
    pub first_color: Color,
    pub winner: Option<Color>,
    /// Why the loser lost, if not on the board.
    pub forfeit: Option<Forfeit>,
    /// What each player of the pair took over each move.
    pub times: [Vec<Duration>; 2],
}

impl PlayedGame {
    /// What the pair's first player scored.
    pub fn points(&self) -> f64 {
        points_for(self.first_color, self.winner)
    }
}

pub fn points_for(color: Color, winner: Option<Color>) -> f64 {
    winner.map_or(0.5, |winner| f64::from(winner == color))
}

/// Plays an opening twice, the players changing colours. A game of `longest` moves is a draw.
pub fn play_pair(
    players: &mut [Box<dyn Player>; 2],
    opening: &Game,
    seed: u64,
    longest: usize,
) -> [PlayedGame; 2] {
    Color::ALL.map(|first_color| {
        let mut played = PlayedGame {
            game: opening.clone(),
            first_color,
            winner: None,
            forfeit: None,
            times: Default::default(),
        };
        match play(players, &mut played, seed, longest) {
            Ok(()) => played.winner = played.game.outcome().and_then(|outcome| outcome.winner()),
            Err((loser, forfeit)) => {
                (played.winner, played.forfeit) = (Some(!loser), Some(forfeit))
            }
        }
        played
    })
}

fn play(
    players: &mut [Box<dyn Player>; 2],
    played: &mut PlayedGame,
    seed: u64,
    longest: usize,
) -> Result<(), (Color, Forfeit)> {
    let PlayedGame { game, first_color, times, .. } = played;
    let seat = |color| usize::from(color != *first_color);
    for color in Color::ALL {
        players[seat(color)].begin(seed).map_err(|forfeit| (color, forfeit))?;
    }
    while game.outcome().is_none() && game.moves().len() < longest {
        let color = game.turn();
        let (chosen, took) =
            players[seat(color)].choose(game).map_err(|forfeit| (color, forfeit))?;
        times[seat(color)].push(took);
        let foul = chosen.point().and_then(|point| game.foul(point));
        game.play(chosen)
            .map_err(|cause| (color, Forfeit::Illegal(format!("{chosen}: {cause}"))))?;
        if let Some(foul) = foul {
            return Err((color, Forfeit::Foul(foul.kind())));
        }
    }
    Ok(())
}
