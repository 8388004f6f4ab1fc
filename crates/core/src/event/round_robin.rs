//! Pairs everybody with everybody, by the circle method. Those who enter late play whoever is free,
//! and then have rounds of their own.

use super::{Board, Event, Outcome, Round, swiss};

pub fn has_next(event: &Event) -> bool {
    let (met, playing) = (event.met(), event.playing());
    let lacks_a_game = |&one: &usize| playing.iter().any(|&other| other != one && !met[one][other]);
    !scheduled(&event.field, event.rounds.len()).is_empty() || playing.iter().any(lacks_a_game)
}

/// Somebody who has withdrawn forfeits the games that they had left.
pub fn pair(event: &Event) -> Round {
    let board = |players: [usize; 2]| {
        let entered = match players.map(|player| event.is_playing(player)) {
            [true, true] => None,
            [true, false] => Some(Outcome::SecondAbsent),
            [false, true] => Some(Outcome::FirstAbsent),
            [false, false] => Some(Outcome::BothAbsent),
        };
        Board { entered, ..Board::new(players) }
    };
    let pairs = scheduled(&event.field, event.rounds.len());
    let (mut free, mut barred) = (event.playing(), event.met());
    free.retain(|player| !pairs.as_flattened().contains(player));
    for &one in &event.field {
        event.field.iter().for_each(|&other| barred[one][other] = true);
    }
    let mut round = swiss::pair(event, &free, &barred);
    round.boards.splice(..0, pairs.into_iter().map(board));
    round
}

/// The pairs of a round, counted from 0. The last seat stays, and the others turn past it.
fn scheduled(field: &[usize], round: usize) -> Vec<[usize; 2]> {
    let turning = field.len().next_multiple_of(2).saturating_sub(1);
    let seats = |board: usize| {
        let [ahead, behind] = [round + board, round + turning - board].map(|seat| seat % turning);
        match board {
            0 if round.is_multiple_of(2) => [ahead, turning],
            0 => [turning, ahead],
            _ if board.is_multiple_of(2) => [ahead, behind],
            _ => [behind, ahead],
        }
    };
    let boards = (0..turning.div_ceil(2)).filter(|_| round < turning).map(seats);
    boards.filter_map(|[one, other]| Some([*field.get(one)?, *field.get(other)?])).collect()
}
