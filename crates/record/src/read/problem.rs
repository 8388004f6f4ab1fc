//! Problems found in reading: an error loses a game, and a notice does not.

use std::fmt;

use wuziqi_rules::{IllegalMove, Move, Point, Rule, RuleSetError, Size};

use super::{Encoding, MAX_BYTES, MAX_NODES};

/// Why a file, or one game in it, cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub struct ReadError {
    /// Which game of the file, counted from 1. `None` if the whole file is refused.
    pub game: Option<usize>,
    /// Where the fault is.
    pub place: Option<Place>,
    /// What it is.
    pub cause: Cause,
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> ReadError {
        ReadError { game: None, place: None, cause }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(game) = self.game {
            write!(f, "game {game}, ")?;
        }
        match self.place {
            Some(Place::Text { line, column }) => write!(f, "line {line}, column {column}: ")?,
            Some(Place::Byte(offset)) => write!(f, "byte {offset}: ")?,
            None => {}
        }
        write!(f, "{}", self.cause)
    }
}

/// A place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// In a text file.
    Text {
        /// Counted from 1.
        line: usize,
        /// In characters, counted from 1.
        column: usize,
    },
    /// In a binary file, counted from 0.
    Byte(usize),
}

/// What is wrong. Quoted input is short and has no control characters.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The file has more than [`MAX_BYTES`].
    #[error("the file is larger than {} MB", MAX_BYTES >> 20)]
    TooLarge,
    /// A game has more than [`MAX_NODES`].
    #[error("the game has more than {} moves", MAX_NODES)]
    TooManyNodes,
    /// The file is empty, or is of a known format and has no game.
    #[error("the file holds no game")]
    Empty,
    /// The content is not of any format that is read.
    #[error("this is not a game record in a known format")]
    UnknownFormat,
    /// A game has a header, and no move.
    #[error("the game has no moves")]
    NoMoves,
    /// Each line is one pair of numbers, which says neither where they count from nor whether the
    /// lines are one game.
    #[error("each line is one pair of numbers, which may be a game whose origin is unknown")]
    LonePairs,
    /// The format is known, but not this version of it.
    #[error("version {0} of this format cannot be read")]
    Version(String),
    /// The game stops before its end.
    #[error("the game is cut off")]
    Truncated,
    /// The format has no place for this text.
    #[error("{0:?} does not belong here")]
    Unexpected(String),
    /// This stands where a point should.
    #[error("{0:?} is not a point")]
    NotAPoint(String),
    /// A point, as the file writes it, is beyond the edge of this board.
    #[error("{0:?} is off the {1} board")]
    OffBoard(String, Size),
    /// A stone is put on another.
    #[error("{0} is already taken")]
    Occupied(Point),
    /// This stands where the size of the board should.
    #[error("{0:?} is not a board size from 3 to 26")]
    BadSize(String),
    /// The size, rule and line length make no sense together.
    #[error("{0}")]
    Rules(RuleSetError),
    /// Stones are added or taken off after play has begun, which a record cannot hold.
    #[error("stones are set up after the first move")]
    LateSetup,
}

/// Something that was assumed, mended or left out in a game that was read.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notice {
    /// The file states no rule that is known, and this one was taken.
    Rule(Rule, Basis),
    /// The file states no size, and this one was taken.
    Size(Size, Basis),
    /// The text is not in Unicode, and was read in this encoding, which is declared or guessed.
    Encoding(Encoding),
    /// Some bytes are not text in this encoding, and became U+FFFD.
    BadText(Encoding),
    /// This text is not moves, and was taken for a title.
    Title(String),
    /// This text or property means nothing to a record, and was left out.
    Ignored(String),
    /// Each line has a single move or a pair, and all were taken for one game.
    OneGame,
    /// One colour moves twice running, so a pass was put in between.
    PassAdded,
    /// So many variations are broken, and were left out. The error is that of the first.
    BadVariations(usize, ReadError),
    /// The rules refuse the move of the main line that has this number. The record keeps it.
    Illegal(usize, Move, IllegalMove),
}

/// What an assumption rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Basis {
    /// A word in the file, such as the name of a league.
    Content,
    /// A word in the name of the file or its folders.
    FileName,
    /// The moves, which the usual choice does not allow.
    Moves,
    /// Nothing: it is the usual choice for the format.
    Usual,
}

/// A cause, at an offset into the bytes or the decoded text.
#[derive(Debug)]
pub(crate) struct Fault {
    pub offset: usize,
    pub cause: Cause,
}

impl Cause {
    pub(crate) fn at(self, offset: usize) -> Fault {
        Fault { offset, cause: self }
    }
}

/// Finds lines and columns. It only moves forward, so that a file full of faults is scanned once.
#[derive(Debug, Default)]
pub(crate) struct Locator {
    offset: usize,
    lines: usize,
    columns: usize,
}

impl Locator {
    pub fn place(&mut self, text: &str, offset: usize) -> Place {
        let bytes = text.as_bytes();
        for at in self.offset..offset.min(bytes.len()) {
            match bytes[at] {
                b'\r' if bytes.get(at + 1) == Some(&b'\n') => {}
                b'\n' | b'\r' => (self.lines, self.columns) = (self.lines + 1, 0),
                _ => self.columns += usize::from(text.is_char_boundary(at)),
            }
        }
        self.offset = self.offset.max(offset);
        Place::Text { line: self.lines + 1, column: self.columns + 1 }
    }
}
