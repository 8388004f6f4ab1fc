//! What every format's reader works with: options, decoded text, a draft of a game, and problems.

mod draft;
mod encoding;
mod options;
mod problem;
mod settle;

pub(crate) use draft::{Draft, RuleClaim};
pub(crate) use encoding::decode;
pub use encoding::{Encoding, ParseEncodingError};
pub use options::ReadOptions;
pub(crate) use options::rule_in;
pub use problem::{Basis, Cause, Notice, Place, ReadError};
pub(crate) use problem::{Fault, Locator};
pub(crate) use settle::{iso_date, settle};

use crate::Record;

pub(crate) const MAX_BYTES: usize = 256 << 20;
pub(crate) const MAX_NODES: usize = 20_000_000;

/// A game that was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The game. Every point is on the board, and no line puts a stone on another.
    pub record: Record,
    /// What was assumed or left out. Notices about the whole file come with its first game.
    pub notices: Vec<Notice>,
}

/// Decoded text, and how far a parser has got in it.
#[derive(Clone, Copy)]
pub(crate) struct Input<'a> {
    pub text: &'a str,
    pub at: usize,
    pub options: &'a ReadOptions,
}

/// Reads the next game and moves past it, even if it is broken.
pub(crate) type Parser = Box<dyn FnMut(&mut Input<'_>) -> Option<Result<Draft, Fault>> + Send>;
