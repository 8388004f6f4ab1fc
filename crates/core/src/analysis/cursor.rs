//! One window's way through a record: the line that it follows, and the move that it shows.

use std::iter::successors;

use serde::Deserialize;
use ts_rs::TS;
use wuziqi_record::{NodeId, Record, Tree};
use wuziqi_rules::{Game, IllegalPosition, Move, Position};

/// No game is this long, but a file's line may be. What lies deeper is kept, and not shown.
pub(super) const LONGEST_LINE: usize = 1400;

/// A record, the line through it that is being followed, and the move of that line on the board.
pub struct Cursor<'a> {
    record: &'a Record,
    /// From the root to a leaf, so that going back and forward again stays in the same variation.
    line: Vec<NodeId>,
    depth: usize,
}

/// Where a cursor was, as moves, which still mean something after another window's edit.
#[derive(Clone, Default)]
pub struct Place {
    line: Vec<Move>,
    depth: usize,
}

impl Place {
    /// At the end of some moves from the root.
    pub fn after(line: Vec<Move>) -> Place {
        Place { depth: line.len(), line }
    }

    /// The same place in a record whose stones have been moved.
    pub(super) fn moved(&self, image: impl Fn(Move) -> Option<Move>) -> Place {
        Place { line: self.line.iter().map_while(|&played| image(played)).collect(), ..*self }
    }
}

/// A way through the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "StudyStep")]
pub enum Step {
    First,
    Back,
    Forward,
    Last,
    /// To the alternative before this one, at this move or else at the last fork.
    PreviousVariation,
    NextVariation,
}

impl<'a> Cursor<'a> {
    /// On the main line: at its start if variations leave it, and otherwise at its end.
    pub fn new(record: &'a Record) -> Cursor<'a> {
        let mut cursor = Cursor::at(record, &Place::default());
        if cursor.line.iter().all(|&node| cursor.tree().children(node).nth(1).is_none()) {
            cursor.step(Step::Last);
        }
        cursor
    }

    /// At a place, or as near as the record now allows.
    pub fn at(record: &'a Record, place: &Place) -> Cursor<'a> {
        let mut cursor = Cursor { record, line: Vec::new(), depth: 0 };
        cursor.go_along(&place.line);
        cursor.depth = cursor.depth.min(place.depth);
        cursor
    }

    pub fn place(&self) -> Place {
        Place { line: self.tree().moves_to(self.line[self.line.len() - 1]), depth: self.depth }
    }

    pub fn record(&self) -> &'a Record {
        self.record
    }

    pub fn tree(&self) -> &'a Tree {
        self.record.tree()
    }

    /// The nodes of the line that is being followed, the root first.
    pub fn line(&self) -> &[NodeId] {
        &self.line
    }

    /// How many moves of the line are on the board.
    pub fn depth(&self) -> usize {
        self.depth
    }

    pub fn node(&self) -> NodeId {
        self.line[self.depth]
    }

    /// How many moves the line shares with the main line.
    pub fn main_moves(&self) -> usize {
        let main = self.tree().main_line().zip(&self.line[1..]);
        main.take_while(|&(main, &own)| main == own).count()
    }

    /// Whether the board shows the last move of the main line.
    pub fn is_at_main_end(&self) -> bool {
        self.depth == self.main_moves() && self.depth + 1 == self.line.len()
    }

    /// The position at the end of the line.
    pub fn whole_line(&self) -> Position {
        self.record.position(self.line[self.line.len() - 1])
    }

    /// Whether the record is one legal line and nothing more, which an address can hold.
    pub fn is_bare(&self) -> bool {
        let (rules, line) = (self.record.rules(), self.whole_line());
        Game::from_history(rules, &line).is_ok()
            && *self.record == Record::from_position(rules, &line)
    }

    /// The game on the board. If the rules refuse a move of the record, it stops short and says why.
    pub fn game(&self) -> (Game, Option<IllegalPosition>) {
        let rules = self.record.rules();
        let at = |node| Game::from_history(rules, &self.record.position(node));
        match at(self.node()) {
            Ok(game) => (game, None),
            Err(flaw) => {
                let last_good = match flaw {
                    IllegalPosition::Move { number, .. } => at(self.line[number - 1]).ok(),
                    _ => None,
                };
                (last_good.unwrap_or_else(|| Game::new(rules)), Some(flaw))
            }
        }
    }

    pub fn step(&mut self, step: Step) {
        match step {
            Step::First => self.go_to_move(0),
            Step::Back => self.go_to_move(self.depth.saturating_sub(1)),
            Step::Forward => self.go_to_move(self.depth + 1),
            Step::Last => self.go_to_move(usize::MAX),
            Step::PreviousVariation => self.switch_variation(-1),
            Step::NextVariation => self.switch_variation(1),
        }
    }

    /// Shows so many moves of the line, or all that it has.
    pub fn go_to_move(&mut self, depth: usize) {
        self.depth = depth.min(self.line.len() - 1);
    }

    /// Follows moves from the root, as far as the tree has them.
    pub fn go_along(&mut self, moves: &[Move]) {
        self.go(self.walk(moves).last().unwrap_or(NodeId::ROOT));
    }

    /// The root, and the node of each move until the tree lacks one.
    pub(super) fn walk(&self, moves: &[Move]) -> impl Iterator<Item = NodeId> {
        let mut moves = moves.iter().take(LONGEST_LINE);
        successors(Some(NodeId::ROOT), move |&node| self.tree().child(node, *moves.next()?))
    }

    pub(super) fn go(&mut self, node: NodeId) {
        match self.line.iter().position(|&known| known == node) {
            Some(depth) => self.depth = depth,
            None => self.follow(node),
        }
    }

    /// Goes to a node, and takes its main continuation as the line.
    fn follow(&mut self, node: NodeId) {
        let tree = self.record.tree();
        self.line = successors(Some(node), |&node| tree.parent(node)).collect();
        self.line.reverse();
        self.depth = self.line.len() - 1;
        let onward = successors(Some(node), |&node| tree.children(node).next()).skip(1);
        self.line.extend(onward.take(LONGEST_LINE.saturating_sub(self.depth)));
    }

    fn switch_variation(&mut self, by: isize) {
        let other = self.line[..=self.depth].windows(2).rev().find_map(|pair| {
            let choices: Vec<_> = self.tree().children(pair[0]).collect();
            let own = choices.iter().position(|&choice| choice == pair[1])?;
            let index = (own as isize + by).rem_euclid(choices.len() as isize);
            (choices.len() > 1).then(|| choices[index as usize])
        });
        if let Some(other) = other {
            self.follow(other);
        }
    }
}
