//! One module for each file format, and how to tell them apart.

pub(crate) mod moves;
pub(crate) mod sgf;

use crate::read::{Cause, Parser};

/// The parser for some text.
pub(crate) fn detect(text: &str) -> Result<Parser, Cause> {
    if text.trim().is_empty() {
        Err(Cause::Empty)
    } else if sgf::find_tree(text, 0).is_some() {
        Ok(Box::new(sgf::next_game))
    } else {
        Err(Cause::UnknownFormat)
    }
}
