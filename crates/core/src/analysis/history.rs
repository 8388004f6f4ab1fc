//! Undo and redo. Applying an edit gives the edit that takes it back, so no tree is ever copied.

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;

use wuziqi_record::{GameResult, Mark, NodeId, Record, Tree};
use wuziqi_rules::Point;

use super::Place;
use crate::book::touch;

/// Older changes are forgotten here, and found among the library's earlier versions.
const MOST_CHANGES: usize = 1000;
/// The same for the moves and letters that they hold.
const MOST_WEIGHT: usize = 500_000;

pub enum Edit {
    /// Puts a move at this place among its alternatives, or with none takes it out.
    Place {
        node: NodeId,
        index: Option<usize>,
    },
    Comment {
        node: NodeId,
        text: String,
    },
    Label {
        node: NodeId,
        point: Point,
        text: String,
    },
    Mark {
        node: NodeId,
        mark: Option<Mark>,
    },
    Title(String),
    Result(Option<GameResult>),
    Record(Arc<Record>),
}

/// Edits to apply from last to first, which lead from one place to another.
pub struct Change {
    edits: Vec<Edit>,
    to: Place,
    from: Place,
    weight: usize,
}

#[derive(Default)]
pub struct History {
    undo: VecDeque<Change>,
    redo: VecDeque<Change>,
    /// Whether the last thing done was to write in a comment.
    pub is_typing: bool,
}

impl Edit {
    pub fn apply(self, record: &mut Arc<Record>) -> Edit {
        match self {
            Edit::Place { node, index } => {
                let tree = tree_around(record, node);
                let parent = tree.parent(node).unwrap_or(NodeId::ROOT);
                let old = tree.children(parent).position(|child| child == node);
                match index {
                    Some(index) => tree.place(node, index),
                    None => tree.remove(node),
                }
                Edit::Place { node, index: old }
            }
            Edit::Comment { node, text } => {
                let old = record.tree().comment(node).to_owned();
                tree_around(record, node).set_comment(node, &text);
                Edit::Comment { node, text: old }
            }
            Edit::Label { node, point, text } => {
                let old = record.tree().labels(node).find(|label| label.0 == point);
                let old = old.map_or("", |label| label.1).to_owned();
                tree_around(record, node).set_label(node, point, &text);
                Edit::Label { node, point, text: old }
            }
            Edit::Mark { node, mark } => {
                let old = record.tree().mark(node);
                tree_around(record, node).set_mark(node, mark);
                Edit::Mark { node, mark: old }
            }
            Edit::Title(title) => {
                Edit::Title(mem::replace(&mut Arc::make_mut(record).info_mut().title, title))
            }
            Edit::Result(result) => {
                Edit::Result(mem::replace(&mut Arc::make_mut(record).info_mut().result, result))
            }
            Edit::Record(other) => Edit::Record(mem::replace(record, other)),
        }
    }

    fn weight(&self) -> usize {
        match self {
            Edit::Place { .. } | Edit::Label { .. } | Edit::Mark { .. } | Edit::Result(_) => 1,
            Edit::Comment { text, .. } | Edit::Title(text) => text.len(),
            Edit::Record(record) => record.tree().nodes().take(MOST_WEIGHT).count(),
        }
    }
}

impl Change {
    pub fn new(edits: Vec<Edit>, to: Place, from: Place) -> Change {
        Change { weight: edits.iter().map(Edit::weight).sum(), edits, to, from }
    }

    /// Returns the change that takes this one back.
    fn apply(self, record: &mut Arc<Record>) -> Change {
        let edits = self.edits.into_iter().rev().map(|edit| edit.apply(record));
        Change::new(edits.collect(), self.from, self.to)
    }
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn add(&mut self, undo: Change) {
        (self.redo, self.is_typing) = (VecDeque::new(), false);
        push(&mut self.undo, undo);
    }

    pub fn add_oldest(&mut self, undo: Change) {
        self.undo.push_front(undo);
    }

    /// Returns where the change was made.
    pub fn undo(&mut self, record: &mut Arc<Record>) -> Option<Place> {
        self.is_typing = false;
        shift(&mut self.undo, &mut self.redo, record)
    }

    pub fn redo(&mut self, record: &mut Arc<Record>) -> Option<Place> {
        self.is_typing = false;
        shift(&mut self.redo, &mut self.undo, record)
    }

    /// Whether a comment's new text belongs to the last change: all of it only adds letters, or
    /// only removes them. So whatever was written and then wiped can be had back.
    pub fn goes_on_typing(&self, at: NodeId, old: &str, new: &str) -> bool {
        let last = self.undo.back().filter(|_| self.is_typing);
        let Some([Edit::Comment { node, text: first }]) = last.map(|last| &last.edits[..]) else {
            return false;
        };
        *node == at
            && (is_part_of(first, old) && is_part_of(old, new)
                || is_part_of(old, first) && is_part_of(new, old))
    }
}

/// The tree, for a change to a node or to its place, both of which are in its parent's part.
fn tree_around(record: &mut Arc<Record>, node: NodeId) -> &mut Tree {
    let tree = Arc::make_mut(record).tree_mut();
    tree.parent(node).into_iter().for_each(|parent| touch(tree, parent));
    tree
}

fn shift(
    from: &mut VecDeque<Change>,
    to: &mut VecDeque<Change>,
    record: &mut Arc<Record>,
) -> Option<Place> {
    let back = from.pop_back()?.apply(record);
    let place = back.from.clone();
    push(to, back);
    Some(place)
}

fn push(changes: &mut VecDeque<Change>, change: Change) {
    changes.push_back(change);
    let mut weight: usize = changes.iter().map(|change| change.weight).sum();
    while changes.len() > MOST_CHANGES || (weight > MOST_WEIGHT && changes.len() > 1) {
        weight -= changes.pop_front().map_or(0, |oldest| oldest.weight);
    }
}

/// Whether adding letters alone turns one text into the other.
fn is_part_of(part: &str, whole: &str) -> bool {
    let mut whole = whole.chars();
    part.chars().all(|letter| whole.any(|other| other == letter))
}
