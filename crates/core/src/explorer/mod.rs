//! What a library knows of a position: the moves played from it, its games, and its books.

mod words;

use std::collections::HashMap;

use wuziqi_record::{NodeId, Record};
use wuziqi_rules::{Color, Game, Move, Position};

use crate::book::BookPage;
use crate::library::Listed;
use crate::position_key::{Hashes, Key, number_of};

/// No game is longer, but a file's line of passes may be.
const MOVES_INDEXED: usize = 1400;

/// How some games ended. Those without a result count only among `games`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub games: usize,
    pub black: usize,
    pub white: usize,
    pub draws: usize,
}

/// A move that was played, and those that the position's symmetry makes equal to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveRow {
    pub images: Vec<Move>,
    pub results: Results,
}

/// A game that reached the position.
#[derive(Clone, Debug)]
pub struct Reached {
    pub game: Listed,
    /// Its moves, turned to fit the board on view.
    pub turned: Position,
    /// How many of them it took.
    pub ply: usize,
}

/// A book that has the position.
#[derive(Clone, Debug)]
pub struct Book {
    pub listed: Listed,
    pub page: BookPage,
}

#[derive(Clone, Debug, Default)]
pub struct Exploration {
    pub results: Results,
    /// The most played first.
    pub moves: Vec<MoveRow>,
    /// The latest few.
    pub games: Vec<Reached>,
    pub books: Vec<Book>,
    /// How many of the library's records are not in its index yet.
    pub unindexed: usize,
}

/// Adds up games by their canonical next move.
#[derive(Default)]
pub struct MoveCounts {
    all: Results,
    by_move: HashMap<Move, Results>,
}

/// The positions of a record, for the index.
#[derive(Clone, Debug, Default)]
pub struct Positions {
    /// Those of the main line, each with its canonical next move.
    pub line: Vec<(Key, Option<Move>)>,
    /// Those of its variations.
    pub variations: Vec<Key>,
}

impl Results {
    /// Counts a game with this winner: `Some(None)` for a draw.
    fn add(&mut self, result: Option<Option<Color>>) {
        self.games += 1;
        match result {
            Some(Some(Color::Black)) => self.black += 1,
            Some(Some(Color::White)) => self.white += 1,
            Some(None) => self.draws += 1,
            None => {}
        }
    }
}

impl MoveCounts {
    pub fn add(&mut self, next: Option<Move>, result: Option<Option<Color>>) {
        self.all.add(result);
        next.inspect(|&next| self.by_move.entry(next).or_default().add(result));
    }

    /// The counts, with their moves on a board.
    pub fn on(self, board: &Hashes) -> Exploration {
        let row = |(canonical, results)| MoveRow { images: board.images(canonical), results };
        let mut moves: Vec<_> = self.by_move.into_iter().map(row).collect();
        moves.sort_by_key(|row| (usize::MAX - row.results.games, number_of(row.images[0])));
        Exploration { results: self.all, moves, ..Exploration::default() }
    }
}

impl Reached {
    pub fn of(game: Listed, board: &Game) -> Option<Reached> {
        let wanted = Hashes::of(board);
        let (ply, symmetry) = Hashes::along(game.rules, &game.position)
            .enumerate()
            .find_map(|(ply, hashes)| Some((ply, hashes.turns_into(&wanted).next()?)))?;
        Some(Reached { turned: symmetry.position(game.rules.size(), &game.position), game, ply })
    }
}

impl Positions {
    pub fn of(record: &Record, with_variations: bool) -> Positions {
        let (tree, mut found) = (record.tree(), Positions::default());
        let mut hashes = Hashes::at_start(record.rules(), &record.position(NodeId::ROOT));
        let mut waiting = Vec::new();
        for node in [NodeId::ROOT].into_iter().chain(tree.main_line()).take(MOVES_INDEXED) {
            hashes = tree.played(node).map_or(hashes, |played| hashes.after(played));
            let mut children = tree.children(node);
            let next = children.next().and_then(|main| tree.played(main));
            found.line.push((hashes.key(), next.map(|next| hashes.canonical(next))));
            waiting.extend(children.filter(|_| with_variations).map(|child| (child, hashes)));
        }
        while let Some((node, before)) = waiting.pop() {
            let hashes = tree.played(node).map_or(before, |played| before.after(played));
            found.variations.push(hashes.key());
            waiting.extend(tree.children(node).map(|child| (child, hashes)));
        }
        found
    }
}
