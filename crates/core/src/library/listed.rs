//! What a list shows of a game.

use wuziqi_record::Record;
use wuziqi_rules::{ByColor, Color, Game, Position, RuleSet};

use super::{GameId, Origin};

/// What a list shows of a game.
#[derive(Clone, Debug)]
pub struct Listed {
    pub id: GameId,
    pub origin: Origin,
    pub names: ByColor<String>,
    /// The computer's level, in the seats that it had.
    pub levels: ByColor<Option<u8>>,
    pub title: String,
    pub event: String,
    pub date: String,
    pub rules: RuleSet,
    /// The winner, or `Some(None)` for a draw.
    pub result: Option<Option<Color>>,
    /// The end of the main line.
    pub position: Position,
    /// The moves of all variations.
    pub tree_moves: usize,
    /// The name of the file that it was imported from, or nothing.
    pub file_name: String,
}

impl Listed {
    /// The main line, as far as the rules allow it.
    pub fn game(&self) -> Game {
        Record::from_position(self.rules, &self.position).game()
    }

    /// Whether it is a study or an opening library, and so known by its title and not by players.
    pub fn is_tree(&self) -> bool {
        let has_player = |color| !self.names[color].is_empty() || self.levels[color].is_some();
        let is_branched =
            self.origin == Origin::Imported && self.tree_moves > self.position.moves().len();
        (is_branched || self.origin == Origin::Study) && !Color::ALL.into_iter().any(has_player)
    }

    /// The moves of a game, or all those of a tree.
    pub fn size(&self) -> usize {
        if self.is_tree() { self.tree_moves } else { self.position.moves().len() }
    }

    pub fn can_be_continued(&self) -> bool {
        self.origin == Origin::Played && self.result.is_none()
    }
}
