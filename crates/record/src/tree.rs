//! Moves with their variations and notes, kept flat so that no depth can overflow the stack.

use std::collections::HashMap;
use std::iter::successors;
use std::num::NonZeroU32;
use std::time::Duration;

use wuziqi_rules::{Move, Point};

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

/// A judgement of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// `!`
    Good,
    /// `!?`
    Interesting,
    /// `?!`
    Doubtful,
    /// `?`
    Bad,
    /// `??`
    VeryBad,
}

/// Moves by alternate colours. A node's first child continues its line, and the others are
/// variations.
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    notes: HashMap<NodeId, Notes>,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    played: Move,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Notes {
    comment: String,
    labels: Vec<(Point, String)>,
    mark: Option<Mark>,
    time: Option<Duration>,
}

impl Default for Tree {
    fn default() -> Tree {
        let root = Node { played: Move::Pass, parent: None, first_child: None, next_sibling: None };
        Tree { nodes: vec![root], notes: HashMap::new() }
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
            let later_sibling = |node: NodeId| self.nodes[node.index()].next_sibling;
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
        if let Some(known) = self.child(parent, played) {
            return known;
        }
        let count = u32::try_from(self.nodes.len()).ok();
        let id = count.and_then(|count| NodeId::ROOT.0.checked_add(count));
        let id = NodeId(id.expect("a tree has fewer than 2³² nodes"));
        match self.children(parent).last() {
            Some(last) => self.nodes[last.index()].next_sibling = Some(id),
            None => self.nodes[parent.index()].first_child = Some(id),
        }
        let parent = Some(parent);
        self.nodes.push(Node { played, parent, first_child: None, next_sibling: None });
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

    /// Makes the line that leads to a node the main line.
    pub fn promote(&mut self, mut node: NodeId) {
        while let Some(parent) = self.parent(node) {
            self.remove(node);
            self.nodes[node.index()].next_sibling = self.nodes[parent.index()].first_child;
            self.nodes[parent.index()].first_child = Some(node);
            node = parent;
        }
    }

    /// The comment on a node, or nothing.
    pub fn comment(&self, node: NodeId) -> &str {
        self.notes.get(&node).map_or("", |notes| &notes.comment)
    }

    /// Replaces the comment on a node.
    pub fn set_comment(&mut self, node: NodeId, comment: &str) {
        self.notes.entry(node).or_default().comment = comment.to_owned();
    }

    /// The short texts that the position of a node shows on points.
    pub fn labels(&self, node: NodeId) -> impl Iterator<Item = (Point, &str)> {
        let labels = self.notes.get(&node).into_iter().flat_map(|notes| &notes.labels);
        labels.map(|(point, text)| (*point, text.as_str()))
    }

    /// Replaces the label on a point. Empty text removes it.
    pub fn set_label(&mut self, node: NodeId, point: Point, text: &str) {
        let labels = &mut self.notes.entry(node).or_default().labels;
        labels.retain(|label| label.0 != point);
        if !text.is_empty() {
            labels.push((point, text.to_owned()));
        }
    }

    /// The judgement of a move.
    pub fn mark(&self, node: NodeId) -> Option<Mark> {
        self.notes.get(&node)?.mark
    }

    /// Replaces the judgement of a move.
    pub fn set_mark(&mut self, node: NodeId, mark: Option<Mark>) {
        self.notes.entry(node).or_default().mark = mark;
    }

    /// How long a move took, to the millisecond.
    pub fn time(&self, node: NodeId) -> Option<Duration> {
        self.notes.get(&node)?.time
    }

    /// Says how long a move took.
    pub fn set_time(&mut self, node: NodeId, time: Duration) {
        let time = Duration::from_millis(time.as_millis() as u64);
        self.notes.entry(node).or_default().time = Some(time);
    }

    /// A node, its parent, and so on up to the root.
    fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        successors(Some(node), |&node| self.parent(node))
    }

    /// All that tells one node from another, in whatever order their trees were built.
    fn content(&self, node: NodeId) -> impl PartialEq + '_ {
        let notes = self.notes.get(&node).filter(|notes| **notes != Notes::default());
        (self.played(node), self.children(node).count(), notes)
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Tree) -> bool {
        let theirs = other.nodes().map(|node| other.content(node));
        self.nodes().map(|node| self.content(node)).eq(theirs)
    }
}

impl Eq for Tree {}
