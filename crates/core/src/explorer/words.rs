//! The explorer's words.

use wuziqi_record::Mark;
use wuziqi_rules::{Game, Position};

use super::{Exploration, Reached};
use crate::book::{BookMove, BookPage};
use crate::play::OpeningName;
use crate::text::Text;
use crate::tr;

const MOVES_OF_A_SEQUEL: usize = 4;
const CHARACTERS_OF_A_NOTE: usize = 120;

impl Exploration {
    /// The renju opening that a game's first three stones make, in whichever order Black's came.
    pub fn opening(game: &Game, text: Text) -> Option<String> {
        let swapped = || {
            let (&[first, second, third, ..], start) = (game.moves(), game.position()) else {
                return None;
            };
            let position = Position::new(
                start.setup().to_vec(),
                start.first_turn(),
                vec![third, second, first],
            );
            OpeningName::of(&Game::from_position(game.rules(), &position).ok()?)
        };
        OpeningName::of(game).or_else(swapped).map(|name| text.opening_name(&name))
    }

    pub fn summary(&self, text: Text) -> String {
        match self.results.games {
            0 => tr!(text, "explorer-no-games"),
            count => tr!(text, "games-count", count = count),
        }
    }
}

impl Reached {
    /// How the game went on.
    pub fn sequel(&self, text: Text) -> String {
        let next = self.turned.moves().iter().skip(self.ply).take(MOVES_OF_A_SEQUEL);
        next.map(|&played| text.move_name(played)).collect::<Vec<_>>().join(" ")
    }
}

impl BookMove {
    /// The point with its mark.
    pub fn name(&self, text: Text) -> String {
        text.move_name(self.played) + self.mark.and_then(Mark::signs).unwrap_or_default()
    }
}

impl BookPage {
    /// A move's label and the start of its comment, on one line.
    pub fn note(&self, book_move: &BookMove) -> String {
        let words =
            self.label(book_move.played).into_iter().chain(book_move.comment.split_whitespace());
        let note = words.collect::<Vec<_>>().join(" ");
        match note.char_indices().nth(CHARACTERS_OF_A_NOTE) {
            Some((end, _)) => format!("{}…", &note[..end]),
            None => note,
        }
    }
}
