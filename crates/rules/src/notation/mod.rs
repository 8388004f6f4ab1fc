//! Moves as people write them. [`Position`](crate::Position) and the readers of files share this,
//! so that what one accepts the other does too.
//!
//! ```
//! use wuziqi_rules::notation::{MoveLine, Words};
//!
//! let line = MoveLine::new("Round 1: 1. h8 i9! 1-0 # a short one");
//! assert_eq!((line.title, line.remark), ("Round 1", " a short one"));
//! let moves = Words::new(line.moves).filter(|(word, _)| word.is_move());
//! assert!(moves.map(|(_, written)| written).eq(["h8", "i9"]));
//! ```

mod line;
mod result;
mod words;

pub use line::MoveLine;
pub use words::{Word, Words};

/// Lower case, with the full-width forms that Chinese input methods type turned into ASCII.
pub fn fold(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        _ => character,
    }
    .to_ascii_lowercase()
}

/// What follows the first of these beginnings that the text has, in any case or width.
fn after<'a>(text: &'a str, beginnings: &[&str]) -> Option<&'a str> {
    beginnings.iter().find_map(|beginning| {
        let mut rest = text.chars();
        let fits = beginning.chars().all(|wanted| rest.next().map(fold) == Some(wanted));
        fits.then_some(rest.as_str())
    })
}
