//! Writes a record as SGF.

use wuziqi_rules::{Color, Move, Point};

use super::{MARKS, header};
use crate::text::{clean, seconds};
use crate::{NodeId, Record};

/// A line is broken before the next node once it is this long.
const LINE_LENGTH: usize = 72;

struct Sgf<'a> {
    record: &'a Record,
    text: String,
    line_start: usize,
    pass: &'static str,
}

/// SGF for other programs. RenLib reads only `tt` as a pass, which is no point on boards up to 19.
pub(crate) fn to_file(record: &Record) -> String {
    let size = record.rules.size();
    write(record, if size.width().max(size.height()) < 20 { "tt" } else { "" })
}

pub(super) fn write(record: &Record, pass: &'static str) -> String {
    let mut sgf = Sgf { record, text: String::from("(;FF[4]GM[4]CA[UTF-8]"), line_start: 0, pass };
    sgf.root();
    sgf.moves();
    sgf.text + ")\n"
}

pub(super) fn letter(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}

impl Sgf<'_> {
    fn root(&mut self) {
        let record = self.record;
        let properties = header::properties(record);
        for (name, value) in properties.iter().filter(|(_, value)| !value.is_empty()) {
            self.property(name, value);
        }
        let mut last = "";
        for (name, value) in record.info.tags() {
            self.property(if name == last { "" } else { name }, value);
            last = name;
        }
        for (color, mut name) in [(Color::Black, "AB"), (Color::White, "AW")] {
            for &(point, _) in record.setup.iter().filter(|stone| stone.1 == color) {
                self.point_property(std::mem::take(&mut name), point, None);
            }
        }
        if !record.setup.is_empty() || record.first_turn != Color::Black {
            self.property("PL", letter(record.first_turn));
        }
        self.notes(NodeId::ROOT);
    }

    /// Walks the tree by its links, with brackets around each move that has a rival.
    fn moves(&mut self) {
        let tree = &self.record.tree;
        let (mut node, mut mover) = (NodeId::ROOT, !self.record.first_turn);
        loop {
            if let Some(child) = tree.children(node).next() {
                (node, mover) = (child, !mover);
                self.node(node, mover, tree.next_sibling(node).is_some());
                continue;
            }
            node = loop {
                let Some(parent) = tree.parent(node) else { return };
                if tree.children(parent).nth(1).is_some() {
                    self.text.push(')');
                }
                match tree.next_sibling(node) {
                    Some(sibling) => break sibling,
                    None => (node, mover) = (parent, !mover),
                }
            };
            self.node(node, mover, true);
        }
    }

    fn node(&mut self, node: NodeId, mover: Color, is_branch: bool) {
        if is_branch || self.line_start == 0 || self.text.len() - self.line_start > LINE_LENGTH {
            self.text.push('\n');
            self.line_start = self.text.len();
        }
        self.text.push_str(if is_branch { "(;" } else { ";" });
        match self.record.tree.played(node).and_then(Move::point) {
            Some(point) => self.point_property(letter(mover), point, None),
            None => self.property(letter(mover), self.pass),
        }
        self.notes(node);
    }

    fn notes(&mut self, node: NodeId) {
        let tree = &self.record.tree;
        if let Some(time) = tree.time(node) {
            self.property("TU", &seconds(time));
        }
        if let Some((_, name, value)) = MARKS.iter().find(|mark| Some(mark.0) == tree.mark(node)) {
            self.property(name, value);
        }
        if let Some(part) = tree.absent_part(node) {
            self.property("ZP", part);
        }
        let mut name = "LB";
        for (point, label) in tree.labels(node) {
            self.point_property(std::mem::take(&mut name), point, Some(label));
        }
        if !tree.comment(node).is_empty() {
            self.property("C", tree.comment(node));
            if tree.is_untitled(node) {
                self.property("UT", "1");
            }
        }
    }

    fn property(&mut self, name: &str, value: &str) {
        self.text.extend([name, "["]);
        self.escape(value, &[']', '\\']);
        self.text.push(']');
    }

    fn point_property(&mut self, name: &str, point: Point, label: Option<&str>) {
        self.text.extend([name, "["]);
        // A point above the board becomes one that reading refuses, not another point.
        let from_top = self.record.rules.size().height().checked_sub(point.row() + 1);
        let row = from_top.map_or('?', |row| char::from(b'a' + row));
        self.text.extend([char::from(b'a' + point.column()), row]);
        if let Some(label) = label {
            self.text.push(':');
            self.escape(label, &[']', '\\', ':']);
        }
        self.text.push(']');
    }

    fn escape(&mut self, value: &str, special: &[char]) {
        for character in clean(value).chars() {
            self.text.extend(special.contains(&character).then_some('\\'));
            self.text.push(character);
        }
    }
}
