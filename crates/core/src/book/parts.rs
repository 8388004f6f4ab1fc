//! Cuts a large tree into parts, so that opening it or saving an edit touches only a few.
//!
//! A part is the SGF of what follows one node, and that node holds the part's name: a digest of
//! the text, and the size of all that follows. Parts name further parts, and the *head* of the
//! record has its main line. A part never changes, so an edit writes new ones from its node up to
//! the head, and an earlier head is a whole earlier version.

use std::collections::{HashMap, HashSet};
use std::iter::successors;

use wuziqi_record::{NodeId, Record, Tree};

use super::copy_below;
use crate::library::digest;
use crate::position_key::{number_of, scramble};

/// A record with more than this, and with variations, is large.
const MOST_WHOLE: TreeSize = TreeSize { moves: 2000, bytes: 48 << 10 };
/// Nothing is cut out of a subtree of fewer bytes than this.
const LEAST_DIVIDED: u64 = 6 << 10;
const SMALLEST_PART: u64 = 256;
/// The largest child stays with its parent up to this, so that a deep line crosses few parts.
const MOST_KEPT: u64 = 3 << 10;
const NAME_BYTES: u64 = 48;

pub type Digest = [u8; 16];

#[derive(Clone, Debug)]
pub struct Part {
    pub digest: Digest,
    pub sgf: String,
}

/// How much follows a node, with its parts. The bytes are an estimate of its SGF.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TreeSize {
    pub moves: u64,
    bytes: u64,
}

impl TreeSize {
    pub fn below(tree: &Tree, node: NodeId) -> TreeSize {
        let (mut size, mut waiting) = (TreeSize::default(), vec![node]);
        while let Some(node) = waiting.pop() {
            match TreeSize::in_name(tree.part(node)) {
                Some(known) => size.add(known),
                None => {
                    for child in tree.children(node) {
                        size.add(TreeSize::of_node(tree, child));
                        waiting.push(child);
                    }
                }
            }
        }
        size
    }

    /// Whether a record of this size is too large to be indexed or written whole.
    pub fn is_large(self, record: &Record) -> bool {
        let tree = record.tree();
        let branches = |node| tree.children(node).nth(1).is_some() || !tree.part(node).is_empty();
        match self.moves > MOST_WHOLE.moves || self.bytes > MOST_WHOLE.bytes {
            true => tree.nodes().any(branches),
            false => tree.nodes().any(|node| !tree.part(node).is_empty()),
        }
    }

    fn of_node(tree: &Tree, node: NodeId) -> TreeSize {
        let labels: usize = tree.labels(node).map(|(_, text)| 6 + text.len()).sum();
        TreeSize { moves: 1, bytes: (8 + labels + tree.comment(node).len()) as u64 }
    }

    fn in_name(name: &str) -> Option<TreeSize> {
        let mut numbers = name.split(' ').skip(1).map(|number| number.parse::<u32>().ok());
        Some(TreeSize { moves: numbers.next()??.into(), bytes: numbers.next()??.into() })
    }

    fn add(&mut self, more: TreeSize) {
        (self.moves, self.bytes) = (self.moves + more.moves, self.bytes + more.bytes);
    }
}

/// The digest in a part's name.
pub fn digest_of(name: &str) -> Digest {
    let number = name.split(' ').next().and_then(|hex| u128::from_str_radix(hex, 16).ok());
    number.unwrap_or_default().to_be_bytes()
}

/// Gives a node the moves of its absent part. False if the text is not that part.
pub fn attach(tree: &mut Tree, node: NodeId, sgf: &str) -> bool {
    let is_right = tree.absent_part(node).is_some_and(|name| digest_of(name) == digest(sgf));
    let Some(part) = is_right.then(|| Record::from_sgf(sgf).ok()).flatten() else { return false };
    let part = part.tree();
    copy_below(tree, node, part, NodeId::ROOT, Some, |node| part.absent_part(node));
    tree.absent_part(node).is_none()
}

/// Says that what follows a node is about to change, so that it and those above need new parts.
pub fn touch(tree: &mut Tree, node: NodeId) {
    let above: Vec<_> = successors(Some(node), |&node| tree.parent(node)).collect();
    above.into_iter().for_each(|node| tree.set_part(node, ""));
}

/// Makes a tree whole from a node on, and says how many parts were missing or damaged.
pub fn load_all<E>(
    tree: &mut Tree,
    from: NodeId,
    mut fetch: impl FnMut(Digest) -> Result<Option<String>, E>,
) -> Result<usize, E> {
    let (mut waiting, mut seen, mut lost) = (vec![from], HashSet::new(), 0);
    while let Some(node) = waiting.pop() {
        if let Some(digest) = tree.absent_part(node).map(digest_of) {
            // No honest part is used twice, and a few that were could stand for any number of moves.
            let sgf = if seen.insert(digest) { fetch(digest)? } else { None };
            lost += usize::from(!sgf.is_some_and(|sgf| attach(tree, node, &sgf)));
        }
        tree.set_part(node, "");
        waiting.extend(tree.children(node));
    }
    Ok(lost)
}

/// A node whose subtree has been measured.
struct Subtree {
    node: NodeId,
    /// A hash of the moves to the node, which makes its part unlike any other.
    path: u64,
    is_main: bool,
    size: TreeSize,
    /// The bytes that it adds to its parent's part.
    kept: u64,
}

struct Splitter<'a> {
    record: &'a Record,
    names: HashMap<NodeId, String>,
    parts: Vec<Part>,
}

/// The head of a record, and the parts that are new. A node that still has its part's name costs nothing.
pub fn split(record: &Record) -> (Record, Vec<Part>) {
    let tree = record.tree();
    let mut splitter = Splitter { record, names: HashMap::new(), parts: Vec::new() };
    let subtree =
        |node, path, is_main| Subtree { node, path, is_main, size: TreeSize::default(), kept: 0 };
    // A node is met twice: before its children, and with the place where they begin in `done`.
    let (mut waiting, mut done) = (vec![(subtree(NodeId::ROOT, 0, true), None)], Vec::new());
    while let Some((own, children)) = waiting.pop() {
        let Subtree { node, path, is_main, .. } = own;
        let is_stored = !is_main || tree.absent_part(node).is_some();
        if let Some(start) = children {
            let finished = splitter.finish(own, &done[start..]);
            done.splice(start.., [finished]);
        } else if let Some(size) = TreeSize::in_name(tree.part(node)).filter(|_| is_stored) {
            splitter.names.insert(node, tree.part(node).to_owned());
            done.push(Subtree { size, kept: NAME_BYTES, ..own });
        } else {
            waiting.push((own, Some(done.len())));
            waiting.extend(tree.children(node).enumerate().map(|(index, child)| {
                let played = tree.played(child).map_or(0, number_of);
                (subtree(child, scramble(path ^ u64::from(played)), is_main && index == 0), None)
            }));
        }
    }
    let mut head = Record::from_position(record.rules(), &record.position(NodeId::ROOT));
    *head.info_mut() = record.info().clone();
    head.tree_mut().add_notes(NodeId::ROOT, tree, NodeId::ROOT, Some);
    splitter.copy(&mut head, NodeId::ROOT);
    (head, splitter.parts)
}

impl Splitter<'_> {
    /// Measures a node, and cuts those of its children that do not stay with it.
    fn finish(&mut self, mut own: Subtree, children: &[Subtree]) -> Subtree {
        for child in children {
            let size = TreeSize::of_node(self.record.tree(), child.node);
            own.kept += size.bytes;
            own.size.add(size);
            own.size.add(child.size);
        }
        let largest = children.iter().max_by_key(|child| (child.is_main, child.size.bytes));
        for child in children {
            let stays = own.size.bytes < LEAST_DIVIDED
                || child.size.bytes < SMALLEST_PART
                || child.is_main
                || child.kept < MOST_KEPT && largest.is_some_and(|it| it.node == child.node)
                || self.names.contains_key(&child.node);
            own.kept += if stays { child.kept } else { self.cut(child) };
        }
        own
    }

    fn cut(&mut self, &Subtree { node, path, size, .. }: &Subtree) -> u64 {
        let mut part = Record::new(self.record.rules());
        part.info_mut().title = format!("{path:x}");
        self.copy(&mut part, node);
        let sgf = part.to_sgf();
        let digest = digest(&sgf);
        let name = format!("{:x} {} {}", u128::from_be_bytes(digest), size.moves, size.bytes);
        self.names.insert(node, name);
        self.parts.push(Part { digest, sgf });
        NAME_BYTES
    }

    fn copy(&self, to: &mut Record, from: NodeId) {
        let name = |node| self.names.get(&node).map(String::as_str);
        copy_below(to.tree_mut(), NodeId::ROOT, self.record.tree(), from, Some, name);
    }
}
