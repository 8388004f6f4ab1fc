//! One game or study.

use wuziqi_rules::{Color, Game, Point, Position, RuleSet};

use crate::{Info, NodeId, Tree};

/// A game or study. No rule has checked its moves:
/// [`Game::from_position`](wuziqi_rules::Game::from_position) does that for a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) rules: RuleSet,
    pub(crate) setup: Vec<(Point, Color)>,
    pub(crate) first_turn: Color,
    pub(crate) info: Info,
    pub(crate) tree: Tree,
}

impl Record {
    /// An empty board with Black to move.
    pub fn new(rules: RuleSet) -> Record {
        Record::from_position(rules, &Position::default())
    }

    /// A record with the position's set-up stones, and its moves as the main line.
    pub fn from_position(rules: RuleSet, position: &Position) -> Record {
        let mut tree = Tree::default();
        position.moves().iter().fold(NodeId::ROOT, |parent, &played| tree.add(parent, played));
        let (mut setup, first_turn) = (position.setup().to_vec(), position.first_turn());
        setup.sort_by_key(|stone| stone.1 == Color::White);
        Record { rules, setup, first_turn, info: Info::default(), tree }
    }

    /// The game that is played.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// Who played, when, and with what result.
    pub fn info(&self) -> &Info {
        &self.info
    }

    /// The same, to change it.
    pub fn info_mut(&mut self) -> &mut Info {
        &mut self.info
    }

    /// The moves.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The same, to change it.
    pub fn tree_mut(&mut self) -> &mut Tree {
        &mut self.tree
    }

    /// The set-up stones, and the moves that lead to a node.
    pub fn position(&self, node: NodeId) -> Position {
        Position::new(self.setup.clone(), self.first_turn, self.tree.moves_to(node))
    }

    /// The position at the end of the main line.
    pub fn main_line(&self) -> Position {
        self.position(self.tree.main_line().last().unwrap_or(NodeId::ROOT))
    }

    /// The main line as far as the rules allow it. Real files go on after a five. A pass is
    /// taken under any rule. Set-up stones that the rules refuse give an empty board.
    pub fn game(&self) -> Game {
        let Ok(mut game) = Game::from_position(self.rules, &self.position(NodeId::ROOT)) else {
            return Game::new(self.rules);
        };
        for played in self.tree.main_line().filter_map(|node| self.tree.played(node)) {
            if game.replay(played).is_err() {
                break;
            }
        }
        game
    }
}
