//! Finds a position in a tree, in any orientation and by any order of moves.
//!
//! It needs no index: only moves that are stones of the position can lead to it, and those are few.

use std::collections::HashSet;

use wuziqi_record::{Mark, NodeId, Record, Tree};
use wuziqi_rules::{Game, Move, Point, Symmetry};

use super::{Digest, attach, digest_of};
use crate::position_key::Hashes;

/// Far more than any book has ways to one position, but for lines of passes.
const MOST_VISITS: usize = 200_000;

/// What a book says of a position, turned to fit the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BookPage {
    /// The book's own way to the position, unturned.
    pub line: Vec<Move>,
    /// One for each way that has another.
    pub comments: Vec<String>,
    pub labels: Vec<(Point, String)>,
    /// Of moves that the position's symmetry makes equal, only one.
    pub moves: Vec<BookMove>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BookMove {
    pub played: Move,
    pub mark: Option<Mark>,
    pub comment: String,
}

impl BookPage {
    /// None if the book does not reach the position. A part that cannot be had is passed over.
    pub fn find<E>(
        book: &mut Record,
        game: &Game,
        mut fetch: impl FnMut(Digest) -> Result<Option<String>, E>,
    ) -> Result<Option<BookPage>, E> {
        let (start, board, hashes) = (book.position(NodeId::ROOT), game.board(), Hashes::of(game));
        let symmetries = Symmetry::all_for(game.rules()).filter(|_| book.rules() == game.rules());
        let (mut page, mut found, mut visits) = (None, HashSet::new(), 0..MOST_VISITS);
        for symmetry in symmetries.collect::<Vec<_>>() {
            let has = |point, color| board.get(symmetry.point(board.size(), point)) == Some(color);
            let fits = start.setup().iter().all(|&(point, color)| has(point, color));
            let root = (NodeId::ROOT, start.setup().len(), start.first_turn());
            let mut waiting = Vec::from_iter(fits.then_some(root));
            while let Some(((node, stones, turn), _)) = waiting.pop().zip(visits.next()) {
                if let Some(digest) = book.tree().absent_part(node).map(digest_of) {
                    fetch(digest)?.map(|sgf| attach(book.tree_mut(), node, &sgf));
                }
                let tree = book.tree();
                if (stones, turn) == (board.stone_count(), game.turn()) && found.insert(node) {
                    let first = || BookPage { line: tree.moves_to(node), ..BookPage::default() };
                    let image = |played| symmetry.played(board.size(), played);
                    page.get_or_insert_with(first).add(tree, node, &hashes, image);
                }
                let onward = tree.children(node).filter_map(|child| match tree.played(child)? {
                    Move::Place(point) => has(point, turn).then_some((child, stones + 1, !turn)),
                    Move::Pass => Some((child, stones, !turn)),
                });
                waiting.extend(onward.collect::<Vec<_>>().into_iter().rev());
            }
        }
        Ok(page)
    }

    pub fn label(&self, played: Move) -> Option<&str> {
        self.labels.iter().find(|label| Move::from(label.0) == played).map(|it| it.1.as_str())
    }

    fn add(&mut self, tree: &Tree, node: NodeId, board: &Hashes, image: impl Fn(Move) -> Move) {
        let comment = tree.comment(node);
        if !comment.is_empty() && !self.comments.iter().any(|known| known == comment) {
            self.comments.push(comment.to_owned());
        }
        for (point, text) in tree.labels(node) {
            let point = image(point.into()).point().filter(|&it| self.label(it.into()).is_none());
            self.labels.extend(point.map(|point| (point, text.to_owned())));
        }
        for child in tree.children(node) {
            let Some(played) = tree.played(child).map(&image) else { continue };
            let (mark, comment) = (tree.mark(child), tree.comment(child).to_owned());
            let twins = board.images(board.canonical(played));
            match self.moves.iter_mut().find(|known| twins.contains(&known.played)) {
                Some(known) if known.comment.is_empty() => {
                    (known.mark, known.comment) = (known.mark.or(mark), comment);
                }
                Some(known) => known.mark = known.mark.or(mark),
                None => self.moves.push(BookMove { played, mark, comment }),
            }
        }
    }
}
