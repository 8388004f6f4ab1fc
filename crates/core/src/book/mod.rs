//! Books: trees of moves that are looked up by position, merged, turned, and stored in parts.

mod lookup;
mod merge;
mod parts;
#[cfg(test)]
mod tests;

use serde::Deserialize;
use ts_rs::TS;
use wuziqi_record::{NodeId, Record, Tree};
use wuziqi_rules::{Action, Move, Point, Position, RuleSet, Symmetry};

pub use lookup::{BookMove, BookPage};
pub use merge::Merger;
pub use parts::{Digest, Part, TreeSize, attach, digest_of, load_all, split, touch};

/// A way to move every stone of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Transform {
    /// A quarter turn clockwise, or half a turn where the game has no other.
    Rotate,
    Mirror,
    Left,
    Right,
    Up,
    Down,
}

impl Transform {
    /// Where a point goes. None if off the board, or if the game has no such symmetry.
    pub fn point(self, rules: RuleSet, point: Point) -> Option<Point> {
        let turned = |ways: &[Symmetry]| {
            Some(ways.iter().find(|way| way.keeps(rules))?.point(rules.size(), point))
        };
        let shifted = |across, up| {
            let column = point.column().checked_add_signed(across)?;
            let to = Point::new(column, point.row().checked_add_signed(up)?);
            to.filter(|&to| rules.size().contains(to))
        };
        match self {
            Transform::Rotate => turned(&[Symmetry::QUARTER_TURN, Symmetry::HALF_TURN]),
            Transform::Mirror => turned(&[Symmetry::MIRROR]),
            Transform::Left => shifted(-1, 0),
            Transform::Right => shifted(1, 0),
            Transform::Up => shifted(0, 1),
            Transform::Down => shifted(0, -1),
        }
    }

    pub fn played(self, rules: RuleSet, played: Move) -> Option<Move> {
        played.point().map_or(Some(played), |point| self.point(rules, point).map(Move::Place))
    }

    /// A whole record, unless a stone or a label would leave the board.
    pub fn record(self, record: &Record) -> Option<Record> {
        let (rules, tree, start) = (record.rules(), record.tree(), record.position(NodeId::ROOT));
        let image = |point| self.point(rules, point);
        let fits = |node| {
            let labelled = tree.labels(node).map(|label| label.0);
            labelled.chain(tree.played(node).and_then(Move::point)).all(|at| image(at).is_some())
        };
        let setup = start.setup().iter().map(|&(point, color)| Some((image(point)?, color)));
        let setup = setup.collect::<Option<_>>().filter(|_| tree.nodes().all(fits))?;
        let mut moved =
            Record::from_position(rules, &Position::new(setup, start.first_turn(), vec![]));
        *moved.info_mut() = record.info().clone();
        for choice in &mut moved.info_mut().opening.choices {
            if let Action::Offer(point) = &mut choice.action {
                *point = image(*point)?;
            }
        }
        moved.tree_mut().add_notes(NodeId::ROOT, tree, NodeId::ROOT, image);
        copy_below(moved.tree_mut(), NodeId::ROOT, tree, NodeId::ROOT, image, |_| None);
        Some(moved)
    }
}

/// Copies what follows a node of one tree to a node of another. Where `part` names one, that
/// stands for what follows.
fn copy_below<'a>(
    target: &mut Tree,
    to: NodeId,
    source: &Tree,
    from: NodeId,
    image: impl Fn(Point) -> Option<Point>,
    part: impl Fn(NodeId) -> Option<&'a str>,
) {
    let mut waiting = vec![(to, from)];
    while let Some((to, from)) = waiting.pop() {
        for child in source.children(from) {
            let point = source.played(child).and_then(Move::point);
            let copy = target.add(to, point.and_then(&image).map_or(Move::Pass, Move::Place));
            target.add_notes(copy, source, child, &image);
            match part(child) {
                Some(name) => target.set_part(copy, name),
                None => waiting.push((copy, child)),
            }
        }
    }
}
