//! Merges games into one tree, and writes it as a RenLib library.

use std::io::{self, Write};

use wuziqi_rules::{Move, Point};

use super::code_page::{self, fits as is_in};
use super::*;
use crate::read::Encoding;
use crate::text::{TITLE_END, clean};
use crate::{NodeId, Record, Tree};

#[derive(Debug, Default)]
pub(crate) struct Library {
    tree: Tree,
    /// Settled by the first game whose text is not ASCII.
    pub encoding: Option<Encoding>,
}

fn fits(point: Point) -> bool {
    point.column() < SIDE && point.row() < SIDE
}

fn byte(played: Option<Move>) -> u8 {
    let point = played.and_then(Move::point);
    point.map_or(0, |point| 16 * (SIDE - 1 - point.row()) + point.column() + 1)
}

impl Library {
    /// An empty one in the same code page.
    pub fn like(other: &Library) -> Library {
        Library { tree: Tree::default(), encoding: other.encoding }
    }

    /// Adds a game after some opening moves, unless a point of either is off the board.
    pub fn add(&mut self, opening: &[Move], record: &Record) -> bool {
        let tree = &record.tree;
        let played =
            tree.nodes().filter_map(|node| tree.played(node)).chain(opening.iter().copied());
        let labelled = tree.nodes().flat_map(|node| tree.labels(node)).map(|label| label.0);
        if !played.filter_map(Move::point).chain(labelled).all(fits) {
            return false;
        }
        self.encoding = self.encoding.or_else(|| code_page::choose(record));
        let merged = &mut self.tree;
        let root = opening.iter().fold(NodeId::ROOT, |parent, &played| merged.add(parent, played));
        // The line to the current node, in both trees.
        let mut line: Vec<(NodeId, NodeId)> = Vec::new();
        for node in tree.nodes() {
            while line.pop_if(|(ancestor, _)| Some(*ancestor) != tree.parent(node)).is_some() {}
            let step = line.last().zip(tree.played(node));
            let copy = step.map_or(root, |(&(_, parent), played)| merged.add(parent, played));
            line.push((node, copy));
            merged.extend_comment(copy, tree.comment(node));
            if tree.is_untitled(node) {
                merged.set_untitled(copy);
            }
            tree.labels(node).for_each(|(point, label)| merged.set_label(copy, point, label));
            if let Some(mark) = tree.mark(node) {
                merged.set_mark(copy, Some(mark));
            }
        }
        true
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let (tree, encoding) = (&self.tree, self.encoding.unwrap_or(Encoding(encoding_rs::UTF_8)));
        let needs_root = self.needs_root();
        out.write_all(SIGNATURE)?;
        out.write_all(&[3, if needs_root { 4 } else { 0 }])?;
        out.write_all(&[0xff; HEADER_LENGTH - SIGNATURE.len() - 2])?;
        let (mut node, mut out) = (NodeId::ROOT, Records { out, encoding });
        if needs_root {
            self.write_node(node, &mut out)?;
        }
        loop {
            let mut next = tree.children(node).next();
            // Labels on points that are no move come after the moves, as records of their own.
            while next.is_none() {
                let mut labels = self.spare_labels(node).peekable();
                while let Some((point, label)) = labels.next() {
                    let more = if labels.peek().is_some() { HAS_SIBLING } else { 0 };
                    let flags = IS_ONLY_A_LABEL | HAS_NO_CHILD | more;
                    out.record(byte(Some(point.into())), flags, "", label)?;
                }
                let Some(parent) = tree.parent(node) else { return Ok(()) };
                (next, node) = (tree.next_sibling(node), parent);
            }
            node = next.unwrap_or(node);
            self.write_node(node, &mut out)?;
        }
    }

    fn write_node(&self, node: NodeId, out: &mut Records<impl Write>) -> io::Result<()> {
        let tree = &self.tree;
        let (played, parent) = (tree.played(node), tree.parent(node));
        let has_spare = |node| self.spare_labels(node).next().is_some();
        let flags = [
            (HAS_SIBLING, tree.next_sibling(node).is_some() || parent.is_some_and(has_spare)),
            (HAS_NO_CHILD, tree.children(node).next().is_none() && !has_spare(node)),
            (IS_MARKED, tree.mark(node).is_some()),
        ];
        let flags = flags.iter().filter(|flag| flag.1).map(|flag| flag.0).sum();
        let mut labels = parent.into_iter().flat_map(|parent| tree.labels(parent));
        let label = labels.find(|label| Some(label.0.into()) == played).map_or("", |label| label.1);
        out.record(byte(played), flags, &self.comment(node), label)
    }

    /// A comment as RenLib has it: a title of one line, a mark, and the body.
    fn comment(&self, node: NodeId) -> String {
        let comment = clean(self.tree.comment(node));
        let text = match comment.split_once('\n') {
            _ if comment.is_empty() => String::new(),
            _ if self.tree.is_untitled(node) => format!("{TITLE_END}{comment}"),
            Some((title, body)) if !title.is_empty() && !body.is_empty() => {
                format!("{title}{TITLE_END}{body}")
            }
            Some(_) => format!("{TITLE_END}{comment}"),
            None => comment.into_owned(),
        };
        text.replace('\n', "\r\n")
    }

    fn spare_labels(&self, node: NodeId) -> impl Iterator<Item = (Point, &str)> {
        self.tree.labels(node).filter(move |label| self.tree.child(node, label.0.into()).is_none())
    }

    /// Version 3.0, which every program reads, starts at h8 and has no pass.
    fn needs_root(&self) -> bool {
        let (tree, root) = (&self.tree, NodeId::ROOT);
        !tree.children(root).map(|first| byte(tree.played(first))).eq([CENTER])
            || tree.nodes().any(|node| tree.played(node) == Some(Move::Pass))
            || !tree.comment(root).is_empty()
            || tree.mark(root).is_some()
            || self.spare_labels(root).next().is_some()
    }
}

struct Records<W> {
    out: W,
    encoding: Encoding,
}

impl<W: Write> Records<W> {
    fn record(&mut self, point: u8, mut flags: u8, comment: &str, label: &str) -> io::Result<()> {
        flags |= if comment.is_empty() { 0 } else { HAS_COMMENT };
        if label.is_empty() {
            self.out.write_all(&[point, flags])?;
        } else {
            self.out.write_all(&[point, flags | IS_EXTENDED, 0, HAS_LABEL])?;
        }
        if !comment.is_empty() {
            self.text(comment)?;
        }
        if label.is_empty() { Ok(()) } else { self.text(&clean(label)) }
    }

    fn text(&mut self, text: &str) -> io::Result<()> {
        let text = text.replace(|character| !is_in(character, self.encoding), "?");
        let (bytes, ..) = self.encoding.0.encode(&text);
        self.out.write_all(&bytes)?;
        self.out.write_all(&[0, 0][bytes.len() % 2..])
    }
}
