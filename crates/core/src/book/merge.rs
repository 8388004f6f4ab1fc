//! Merges games and trees into one, each turned to follow the lines that are already there.

use wuziqi_record::{NodeId, Reader, Record, Tree};
use wuziqi_rules::{Color, Move, Size, Symmetry};

use crate::position_key::Hashes;
use crate::text::Text;
use crate::tr;

/// A book in the making. It has the rules and the start of the first record.
pub struct Merger {
    book: Option<Record>,
    /// How many moves of each line are taken.
    depth: usize,
    moves: usize,
    pub merged: usize,
    /// Records of another game or start, or that came once the book was full.
    pub left_out: usize,
}

/// A node of a record, and its place in the book.
#[derive(Clone, Copy)]
struct Visit {
    from: NodeId,
    to: NodeId,
    depth: usize,
    own: Hashes,
    in_book: Hashes,
}

impl Merger {
    pub fn new(depth: Option<usize>) -> Merger {
        Merger { book: None, depth: depth.unwrap_or(usize::MAX), moves: 0, merged: 0, left_out: 0 }
    }

    pub fn add(&mut self, record: &Record, text: Text) {
        let (rules, source, start) = (record.rules(), record.tree(), record.position(NodeId::ROOT));
        let book = self.book.get_or_insert_with(|| Record::from_position(rules, &start));
        let own = Hashes::at_start(rules, &start);
        let in_book = Hashes::at_start(book.rules(), &book.position(NodeId::ROOT));
        if own.key() != in_book.key() || self.moves + source.nodes().count() > Reader::MAX_NODES {
            self.left_out += 1;
            return;
        }
        let (tree, size, end) = (book.tree_mut(), rules.size(), source.main_line().last());
        let root = Visit { from: NodeId::ROOT, to: NodeId::ROOT, depth: 0, own, in_book };
        let mut waiting = vec![root];
        while let Some(visit) = waiting.pop() {
            let Visit { from, to, depth, own, in_book } = visit;
            let turn = own.turns_into(&in_book).next().unwrap_or_default();
            tree.add_notes(to, source, from, |point| Some(turn.point(size, point)));
            if Some(from) == end
                && let Some(name) = game_name(record, text)
            {
                let comment = [tree.comment(to), &name].join("\n");
                tree.set_comment(to, comment.trim_start());
            }
            for child in source.children(from).filter(|_| depth < self.depth) {
                let Some(played) = source.played(child) else { continue };
                let image = image_in(tree, &visit, size, played);
                self.moves += usize::from(tree.child(to, image).is_none());
                let (own, in_book) = (own.after(played), in_book.after(image));
                waiting.push(Visit {
                    from: child,
                    to: tree.add(to, image),
                    depth: depth + 1,
                    own,
                    in_book,
                });
            }
        }
        self.merged += 1;
    }

    /// None if there was no record.
    pub fn finish(self, title: &str, text: Text) -> Option<Record> {
        let mut book = self.book?;
        book.info_mut().title = match title.trim() {
            "" => tr!(text, "book-title", count = self.merged),
            title => title.to_owned(),
        };
        if self.left_out > 0 {
            let note = tr!(text, "book-left-out", count = self.left_out);
            let comment = [&note, book.tree().comment(NodeId::ROOT)].join("\n");
            book.tree_mut().set_comment(NodeId::ROOT, comment.trim_end());
        }
        Some(book)
    }
}

/// A move on the book's board. Where the position's symmetry leaves a choice, one that the book has.
fn image_in(book: &Tree, visit: &Visit, size: Size, played: Move) -> Move {
    let images =
        || visit.own.turns_into(&visit.in_book).map(|it: Symmetry| it.played(size, played));
    let known = images().find(|&image| book.child(visit.to, image).is_some());
    known.or_else(|| images().next()).unwrap_or(played)
}

/// What marks the end of a game whose players are known.
fn game_name(record: &Record, text: Text) -> Option<String> {
    let info = record.info();
    let [black, white] = Color::ALL.map(|color| info.players[color].name.as_str());
    let score = info.result.map_or("", |result| match result.winner {
        Some(Color::Black) => "1–0",
        Some(Color::White) => "0–1",
        None => "½–½",
    });
    let pairing = tr!(text, "saving-pairing", black = black, white = white);
    let parts = [pairing.as_str(), score, &info.date].into_iter().filter(|part| !part.is_empty());
    (!black.is_empty() || !white.is_empty()).then(|| parts.collect::<Vec<_>>().join(" · "))
}
