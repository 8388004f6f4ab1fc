//! Cuts moves into words, however they are spaced, numbered and annotated.

use super::result::{color, result};
use super::{after, fold};
use crate::{Color, Move, Point};

/// A part of some written moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Word {
    /// A point, `pass` or `--`.
    Move(Move),
    /// A letter and a number that no board has, such as `h0`.
    OffBoard,
    /// The number of the next move, or pair of moves.
    Number(usize),
    /// The colour of the next move.
    Color(Color),
    /// `!`, `?` or two of them, about the last move.
    Mark,
    /// Words in brackets, about the last move.
    Comment,
    /// The bracket that begins a variation, which takes the place of the last move.
    Open,
    /// The bracket that ends it.
    Close,
    /// The winner, or `None` for a draw.
    Result(Option<Color>),
    /// The side to move gives up.
    Resign,
    /// Anything else, and a number or colour that does not fit the moves before it.
    Other,
}

impl Word {
    /// Whether it is written like a move, on a board or not.
    pub fn is_move(self) -> bool {
        matches!(self, Word::Move(_) | Word::OffBoard)
    }
}

/// Each [`Word`] of a game, with its slice of the text.
#[derive(Clone, Debug, Default)]
pub struct Words<'a> {
    text: &'a str,
    /// How many variations are open.
    depth: usize,
    /// Whether brackets only group moves, as they do if the first move is inside one.
    is_grouped: bool,
    /// The moves of the main line so far.
    moves: usize,
    /// The last number, and how many moves came before it.
    number: Option<(usize, usize)>,
    /// How many moves came before the last colour.
    colored: Option<usize>,
}

impl<'a> Words<'a> {
    /// The words of a line.
    pub fn new(text: &'a str) -> Words<'a> {
        Words { text, ..Words::default() }
    }

    /// Goes on with the next line of the same game.
    pub fn continue_with(&mut self, text: &'a str) {
        self.text = text;
    }

    /// How many variations are open.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// The word at the start of the text, or `None` for a separator, and what follows it.
    fn cut(&mut self, first: char) -> (Option<Word>, &'a str) {
        let (text, rest) = (self.text, &self.text[first.len_utf8()..]);
        match fold(first) {
            '(' | '[' | '{' => self.bracket(rest),
            ')' | ']' if self.depth > 0 => {
                self.depth -= 1;
                (Some(Word::Close), rest)
            }
            '-' if let Some(rest) = dashed_pass(text) => (Some(Word::Move(Move::Pass)), rest),
            '-' => (None, text.trim_start_matches(|next| fold(next) == '-')),
            '%' if let Some(rest) = after(rest, &["20", "2c"]) => (None, rest),
            '!' | '?' => (Some(Word::Mark), after(rest, &["!", "?"]).unwrap_or(rest)),
            _ if is_separator(first) => (None, rest),
            _ => {
                let (word, rest) = plain_word(text);
                (Some(word), rest)
            }
        }
    }

    /// A bracket holds a variation, a comment, or only a move's number or colour.
    fn bracket(&mut self, inside: &'a str) -> (Option<Word>, &'a str) {
        let end = inside.find(|next| opens(next) || closes(next)).unwrap_or(inside.len());
        let (mut has_move, mut has_other) = (false, false);
        for (word, _) in Words::new(&inside[..end]) {
            has_move |= word.is_move();
            has_other |= word == Word::Other;
        }
        let is_closed = inside[end..].starts_with(closes);
        if has_other {
            let mut depth = 1;
            let ends = |next| {
                depth += i32::from(opens(next)) - i32::from(closes(next));
                depth == 0
            };
            inside
                .split_once(ends)
                .map_or((Some(Word::Other), ""), |(_, rest)| (Some(Word::Comment), rest))
        } else if !has_move && is_closed {
            (None, inside[end..].strip_prefix(closes).unwrap_or_default())
        } else if self.moves == 0 || self.is_grouped {
            self.is_grouped = true;
            (None, inside)
        } else {
            self.depth += 1;
            (Some(Word::Open), inside)
        }
    }

    /// Counts a word of the main line. A number that fits no way of counting is likelier a move
    /// that has lost its letter, and a colour before several moves a list of stones.
    fn count(&mut self, word: Word) -> Word {
        let fits = match word {
            Word::Number(number) => match self.number.replace((number, self.moves)) {
                None => {
                    let is_next_pair = self.moves.is_multiple_of(2) && number == self.moves / 2 + 1;
                    self.moves == 0 || is_next_pair || number.wrapping_sub(self.moves) <= 1
                }
                Some((last, before)) => match (number.checked_sub(last), self.moves - before) {
                    (_, 0) => number == 1,
                    (Some(0), 1) | (Some(1), 2) => true,
                    (step, moves) => step == Some(moves),
                },
            },
            Word::Color(_) => self.colored.replace(self.moves).is_none_or(|at| self.moves - at < 2),
            _ => {
                self.moves += usize::from(word.is_move());
                true
            }
        };
        if fits { word } else { Word::Other }
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = (Word, &'a str);

    fn next(&mut self) -> Option<(Word, &'a str)> {
        loop {
            let text = self.text;
            let (word, rest) = self.cut(text.chars().next()?);
            self.text = rest;
            if let Some(word) = word {
                let word = if self.depth == 0 { self.count(word) } else { word };
                return Some((word, &text[..text.len() - rest.len()]));
            }
        }
    }
}

fn opens(character: char) -> bool {
    matches!(fold(character), '(' | '[' | '{')
}

fn closes(character: char) -> bool {
    matches!(fold(character), ')' | ']' | '}')
}

fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || closes(character)
        || matches!(fold(character), ',' | ';' | '.' | ':' | '-' | '_' | '+' | '|' | '*' | '>')
        || matches!(fold(character), '"' | '\'' | '、' | '。' | '→' | '–' | '—' | '…' | '①'..='⑳')
        || matches!(character, '第' | '手' | '步' | '\u{200b}' | '\u{feff}')
}

/// What follows a `--` that stands alone, unlike one in `h8--i9`, `-->` or a rule of dashes.
fn dashed_pass(text: &str) -> Option<&str> {
    let is_joined = |next| fold(next).is_ascii_alphanumeric() || matches!(fold(next), '-' | '>');
    after(text, &["--"]).filter(|rest| !rest.starts_with(is_joined))
}

/// A word that begins with a letter or a digit, and what follows it.
fn plain_word(text: &str) -> (Word, &str) {
    let is_digit = |next| fold(next).is_ascii_digit();
    let ends =
        |next| is_digit(next) || is_separator(next) || opens(next) || matches!(next, '!' | '?');
    let (letters, rest) = text.split_at(text.find(ends).unwrap_or(text.len()));
    let (digits, rest) = rest.split_at(rest.find(|next| !is_digit(next)).unwrap_or(rest.len()));
    let number = digits.chars().try_fold(0_usize, |number, digit| {
        number.checked_mul(10)?.checked_add(fold(digit).to_digit(10)? as usize)
    });
    let mut letters = letters.chars().map(fold);
    let word = match (letters.next(), letters.next(), number.filter(|_| !digits.is_empty())) {
        (Some(column @ 'a'..='z'), None, Some(row @ ..100)) => {
            let point =
                (row as u8).checked_sub(1).and_then(|row| Point::new(column as u8 - b'a', row));
            return (point.map_or(Word::OffBoard, |point| Word::Move(point.into())), rest);
        }
        (None, _, Some(number)) => Word::Number(number),
        _ => Word::Other,
    };
    known_word(text).unwrap_or((word, rest))
}

fn known_word(text: &str) -> Option<(Word, &str)> {
    if let Some((winner, rest)) = result(text) {
        return Some((Word::Result(winner), rest));
    }
    let colored = || {
        let (color, rest) = color(text)?;
        Some((Word::Color(color), after(rest, &["先"]).unwrap_or(rest)))
    };
    let resigned =
        || Some((Word::Resign, after(text, &["resigns", "resign", "认输", "認輸", "投了"])?));
    let passed = || Some((Word::Move(Move::Pass), after(text, &["pass"])?));
    // Moves may be run together, so a word ends before a point, but not before other letters.
    let has_ended = |rest: &str| {
        let mut next = rest.chars().map(fold);
        !next.next().is_some_and(char::is_alphabetic)
            || next.next().is_some_and(|second| second.is_ascii_digit())
            || after(rest, &["pass", "第"]).is_some()
    };
    colored().or_else(resigned).or_else(passed).filter(|(_, rest)| has_ended(rest))
}
