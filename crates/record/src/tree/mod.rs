//! Moves with their variations and notes, kept flat so that no depth can overflow the stack.

mod notes;

use std::iter::successors;
use std::num::NonZeroU32;

use wuziqi_rules::Move;

pub use notes::Mark;
use notes::{Note, NoteId};

/// A node of one [`Tree`]. Using it with another tree may panic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    /// The position before the first move.
    pub const ROOT: NodeId = NodeId(NonZeroU32::MIN);

    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// Moves by alternate colours. A node's first child continues its line, and the others are
/// variations.
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    notes: Vec<Note>,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    played: Move,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    first_note: Option<NoteId>,
}

impl Node {
    fn new(played: Move, parent: Option<NodeId>) -> Node {
        Node { played, parent, first_child: None, next_sibling: None, first_note: None }
    }
}

impl Default for Tree {
    fn default() -> Tree {
        Tree { nodes: vec![Node::new(Move::Pass, None)], notes: Vec::new() }
    }
}

impl Tree {
    /// The move that leads to a node; the root has none.
    pub fn played(&self, node: NodeId) -> Option<Move> {
        (node != NodeId::ROOT).then(|| self.nodes[node.index()].played)
    }

    /// The node before this one.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.index()].parent
    }

    /// The moves that follow a node, the main one first.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        let first = self.nodes[node.index()].first_child;
        successors(first, |child| self.nodes[child.index()].next_sibling)
    }

    /// The child that a move leads to.
    pub fn child(&self, node: NodeId, played: Move) -> Option<NodeId> {
        self.children(node).find(|&child| self.played(child) == Some(played))
    }

    /// The nodes of the main line, without the root.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> + '_ {
        successors(Some(NodeId::ROOT), |&node| self.children(node).next()).skip(1)
    }

    /// Every node from the root on, each before its children and those in order.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> + '_ {
        successors(Some(NodeId::ROOT), |&node| {
            let later_sibling = |node| self.next_sibling(node);
            self.children(node).next().or_else(|| self.ancestry(node).find_map(later_sibling))
        })
    }

    /// The moves from the root to a node.
    pub fn moves_to(&self, node: NodeId) -> Vec<Move> {
        let mut moves: Vec<_> = self.ancestry(node).filter_map(|node| self.played(node)).collect();
        moves.reverse();
        moves
    }

    /// Adds a move as the last child of a node, unless it is there already, and returns its node.
    pub fn add(&mut self, parent: NodeId, played: Move) -> NodeId {
        let mut last = None;
        for child in self.children(parent) {
            if self.nodes[child.index()].played == played {
                return child;
            }
            last = Some(child);
        }
        let count = u32::try_from(self.nodes.len()).ok();
        let id = count.and_then(|count| NodeId::ROOT.0.checked_add(count));
        let id = NodeId(id.expect("a tree has fewer than 2³² nodes"));
        match last {
            Some(last) => self.nodes[last.index()].next_sibling = Some(id),
            None => self.nodes[parent.index()].first_child = Some(id),
        }
        self.nodes.push(Node::new(played, Some(parent)));
        id
    }

    /// Takes a move out of the tree, with all that follows it. The root stays.
    pub fn remove(&mut self, node: NodeId) {
        let Node { parent: Some(parent), next_sibling, .. } = self.nodes[node.index()] else {
            return;
        };
        let is_before = |other: &NodeId| self.nodes[other.index()].next_sibling == Some(node);
        let before = self.children(parent).find(is_before);
        if let Some(before) = before {
            self.nodes[before.index()].next_sibling = next_sibling;
        } else if self.nodes[parent.index()].first_child == Some(node) {
            self.nodes[parent.index()].first_child = next_sibling;
        }
    }

    /// Moves a node to this place among its parent's children, or to the last if there are fewer.
    /// One that was removed comes back with all that followed it.
    pub fn place(&mut self, node: NodeId, index: usize) {
        let Some(parent) = self.parent(node) else { return };
        self.remove(node);
        let link = match self.children(parent).take(index).last() {
            Some(before) => &mut self.nodes[before.index()].next_sibling,
            None => &mut self.nodes[parent.index()].first_child,
        };
        self.nodes[node.index()].next_sibling = link.replace(node);
    }

    /// Makes the line that leads to a node the main line.
    pub fn promote(&mut self, mut node: NodeId) {
        while let Some(parent) = self.parent(node) {
            self.place(node, 0);
            node = parent;
        }
    }

    /// The variation that comes after this one.
    pub(crate) fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.index()].next_sibling
    }

    /// A node, its parent, and so on up to the root.
    fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        successors(Some(node), |&node| self.parent(node))
    }

    /// All that tells one node from another, in whatever order their trees were built.
    fn content(&self, node: NodeId) -> impl PartialEq + '_ {
        let labels: Vec<_> = self.labels(node).collect();
        let notes = (self.comment(node), labels, self.mark(node), self.time(node));
        (self.played(node), self.children(node).count(), notes, self.absent_part(node))
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Tree) -> bool {
        let theirs = other.nodes().map(|node| other.content(node));
        self.nodes().map(|node| self.content(node)).eq(theirs)
    }
}

impl Eq for Tree {}
