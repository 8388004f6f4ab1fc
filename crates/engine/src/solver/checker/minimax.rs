//! Checks an exact value, which comes with no proof, by trying the moves of both sides.

use std::collections::HashMap;

use wuziqi_rules::{Color, Game, Move};

use super::grid::Grid;

/// A check that would take more positions than this fails.
const MAX_POSITIONS: usize = 5_000_000;

/// Whether `winner`, or nobody, can force a win in the game and after each move of the line.
pub fn check(game: &Game, winner: Option<Color>, line: &[Move]) -> bool {
    let mut game = game.clone();
    let mut search = Search { grid: Grid::new(&game), known: HashMap::new() };
    let mut holds = |game: &Game| {
        if let Some(outcome) = game.outcome() {
            return outcome.winner() == winner;
        }
        search.grid = Grid::new(game);
        let has_passed = game.moves().last() == Some(&Move::Pass);
        let mut wins = |color| search.wins(color, game.turn(), has_passed);
        match winner {
            Some(winner) => wins(winner) == Some(true),
            None => Color::ALL.map(wins) == [Some(false); 2],
        }
    };
    holds(&game) && line.iter().all(|&played| game.play(played).is_ok() && holds(&game))
}

struct Search {
    grid: Grid,
    known: HashMap<(u128, Color, Color, bool), bool>,
}

impl Search {
    /// Whether `attacker` can force a win; `None` if that takes too long to tell.
    fn wins(&mut self, attacker: Color, mover: Color, has_passed: bool) -> Option<bool> {
        let (grid, key) = (&self.grid, (self.grid.key, attacker, mover, has_passed));
        if grid.winning_point(mover).is_some() {
            return Some(mover == attacker);
        }
        let mut moves = grid.vacant_points();
        // With no window left to fill there is no win: nobody is ever forced into a foul.
        if grid.gaps(attacker, moves.len()).next().is_none() {
            return Some(false);
        }
        if let Some(&answer) = self.known.get(&key) {
            return Some(answer);
        }
        if self.known.len() >= MAX_POSITIONS {
            return None;
        }
        moves.retain(|&point| !grid.is_foul(point, mover));
        let urgent: Vec<_> =
            grid.gaps(attacker, 3).chain(grid.gaps(!mover, 1)).map(|gap| gap.0).collect();
        moves.sort_by_cached_key(|point| {
            std::cmp::Reverse(urgent.iter().filter(|&at| at == point).count())
        });
        let mut succeeds = false;
        for point in moves {
            self.grid.put(point, mover);
            let answer = self.wins(attacker, !mover, false);
            self.grid.take(point, mover);
            succeeds = answer? == (mover == attacker);
            if succeeds {
                break;
            }
        }
        if !succeeds && self.grid.may_pass() {
            succeeds = (!has_passed && self.wins(attacker, !mover, true)?) == (mover == attacker);
        }
        let answer = succeeds == (mover == attacker);
        self.known.insert(key, answer);
        Some(answer)
    }
}
