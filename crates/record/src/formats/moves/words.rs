//! Cuts a line of moves into words, however it is spaced and numbered.

use wuziqi_rules::{Color, Move, Point};

use crate::GameResult;
use crate::read::{Cause, Draft};
use crate::text::{excerpt, fold};

const RESULTS: [(Option<Color>, [&str; 3]); 3] = [
    (Some(Color::Black), ["1-0", "黑胜", "黑勝"]),
    (Some(Color::White), ["0-1", "白胜", "白勝"]),
    (None, ["1/2-1/2", "½-½", "和棋"]),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Word {
    /// A column from 0 and a row from 1, which may be off any board.
    Point(u8, u8),
    Pass,
    Number(usize),
    Result(GameResult),
    Other,
}

impl Word {
    pub fn is_move(self) -> bool {
        matches!(self, Word::Point(..) | Word::Pass)
    }

    /// Plays the word if it is a move, and refuses it if it is not understood.
    pub fn play(self, written: &str, draft: &mut Draft) -> Result<(), Cause> {
        let played = match self {
            Word::Point(column, row) => {
                let point = row.checked_sub(1).and_then(|row| Point::new(column, row));
                point.ok_or_else(|| Cause::OffBoard(excerpt(written), draft.size))?.into()
            }
            Word::Pass => Move::Pass,
            Word::Number(_) | Word::Result(_) => return Ok(()),
            Word::Other => return Err(Cause::NotAPoint(excerpt(written))),
        };
        draft.play(played).map(drop)
    }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || matches!(fold(character), ',' | ';' | '.' | ':' | '-' | '|' | '*' | '>' | '"' | '\'')
        || matches!(fold(character), '(' | ')' | '[' | ']' | '、' | '。' | '→' | '–' | '\u{200b}')
}

/// Each word, with its slice of the text.
pub(crate) fn words(mut text: &str) -> impl Iterator<Item = (Word, &str)> {
    std::iter::from_fn(move || {
        text = text.trim_start_matches(is_separator);
        let (word, length) = first_word(text)?;
        let (written, rest) = text.split_at(length);
        text = rest;
        Some((word, written))
    })
}

fn first_word(text: &str) -> Option<(Word, usize)> {
    let first = text.chars().next()?;
    for (winner, spellings) in RESULTS.iter().filter(|_| !first.is_ascii_alphabetic()) {
        if let Some(written) = spellings.iter().find(|&written| text.starts_with(written)) {
            return Some((Word::Result(GameResult::new(*winner, None)), written.len()));
        }
    }
    if text.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("pass")) {
        return Some((Word::Pass, 4));
    }
    let is_digit = |character| fold(character).is_ascii_digit();
    let letters = text.find(|c| is_digit(c) || is_separator(c)).unwrap_or(text.len());
    let length = text.len() - text[letters..].trim_start_matches(is_digit).len();
    let number = text[letters..length].chars().try_fold(0_usize, |number, digit| {
        number.checked_mul(10)?.checked_add(fold(digit).to_digit(10)? as usize)
    });
    let is_column = letters == first.len_utf8() && fold(first).is_ascii_lowercase();
    let word = match number.filter(|_| length > letters) {
        Some(number) if letters == 0 => Word::Number(number),
        Some(row @ ..100) if is_column => Word::Point(fold(first) as u8 - b'a', row as u8),
        _ => Word::Other,
    };
    Some((word, length))
}
