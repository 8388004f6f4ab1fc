//! The text form of a game, before any rule has been applied to it.

use std::fmt;
use std::str::FromStr;

use crate::{Color, Move, ParsePointError, Point};

/// Set-up stones and moves that no rule has checked yet;
/// [`Game::from_position`](crate::Game::from_position) does that.
///
/// As text it is the moves run together, Black first, in any case, with spaces or commas if you
/// like. Set-up stones and the side to move come first, in parts separated by `/`.
///
/// ```
/// use wuziqi_rules::Position;
///
/// let played: Position = "H8, i9 pass j10".parse()?;
/// assert_eq!(played.to_string(), "h8i9passj10");
///
/// let set_up: Position = "black:h8i9/white:j10/turn:white/g7".parse()?;
/// assert_eq!((set_up.setup().len(), set_up.moves().len()), (3, 1));
/// # Ok::<(), wuziqi_rules::ParsePositionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    setup: Vec<(Point, Color)>,
    first_turn: Color,
    moves: Vec<Move>,
}

impl Position {
    /// A position of set-up stones, the colour that moves first after them, and the moves.
    pub fn new(setup: Vec<(Point, Color)>, first_turn: Color, moves: Vec<Move>) -> Position {
        Position { setup, first_turn, moves }
    }

    /// The stones that are on the board before the first move.
    pub fn setup(&self) -> &[(Point, Color)] {
        &self.setup
    }

    /// The colour of the first move. If the text has no `turn:`, it is White when Black has more
    /// set-up stones, and otherwise Black.
    pub fn first_turn(&self) -> Color {
        self.first_turn
    }

    /// The moves, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(crate) fn moves_mut(&mut self) -> &mut Vec<Move> {
        &mut self.moves
    }
}

impl Default for Position {
    fn default() -> Position {
        Position::new(Vec::new(), Color::Black, Vec::new())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.setup.is_empty() || self.first_turn != Color::Black {
            for color in Color::ALL {
                write!(f, "{color}:")?;
                let mut stones = self.setup.iter().filter(|stone| stone.1 == color);
                stones.try_for_each(|(point, _)| write!(f, "{point}"))?;
                f.write_str("/")?;
            }
            write!(f, "turn:{}", self.first_turn)?;
            if !self.moves.is_empty() {
                f.write_str("/")?;
            }
        }
        self.moves.iter().try_for_each(|played| write!(f, "{played}"))
    }
}

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Position, ParsePositionError> {
        let text: String = text.chars().map(fold).collect();
        let mut parts = text.split('/').map(str::trim).filter(|part| !part.is_empty()).peekable();
        let (mut setup, mut turn) = (Vec::new(), None);
        while let Some(part) = parts.next_if(|part| part.contains(':')) {
            let (label, value) = part.split_once(':').unwrap_or_default();
            match (parse_color(label), label.trim(), parse_color(value)) {
                (Some(color), _, _) => {
                    for token in tokens(value) {
                        setup.push((token.parse().map_err(ParsePositionError::Stone)?, color));
                    }
                }
                (None, "turn", Some(color)) if turn.is_none() => turn = Some(color),
                _ => return Err(ParsePositionError::Part(part.to_owned())),
            }
        }
        let numbered = tokens(parts.next().unwrap_or_default()).zip(1..);
        let moves = numbered
            .map(|(token, number)| {
                token.parse().map_err(|cause| ParsePositionError::Move { number, cause })
            })
            .collect::<Result<_, _>>()?;
        if let Some(part) = parts.next() {
            return Err(ParsePositionError::Part(part.to_owned()));
        }
        let black_stones = setup.iter().filter(|stone| stone.1 == Color::Black).count();
        let due = if 2 * black_stones > setup.len() { Color::White } else { Color::Black };
        Ok(Position::new(setup, turn.unwrap_or(due), moves))
    }
}

/// Lower case, with the full-width forms that Chinese input methods type turned into ASCII.
fn fold(character: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '！'..='～' => {
            char::from((character as u32 - FULL_WIDTH_OFFSET) as u8).to_ascii_lowercase()
        }
        '、' => ',',
        '\u{feff}' => ' ',
        _ => character.to_ascii_lowercase(),
    }
}

fn parse_color(text: &str) -> Option<Color> {
    text.trim().parse().ok()
}

/// Cuts text into moves. Each ends after `pass`, after its digits, or at a separator.
fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| character.is_whitespace() || character == ',').flat_map(
        |mut word| {
            std::iter::from_fn(move || {
                let length = if word.starts_with("pass") {
                    "pass".len()
                } else {
                    let digits = word
                        .find(|character: char| character.is_ascii_digit())
                        .unwrap_or(word.len());
                    word.len()
                        - word[digits..]
                            .trim_start_matches(|character: char| character.is_ascii_digit())
                            .len()
                };
                let (token, rest) = word.split_at(length);
                word = rest;
                (!token.is_empty()).then_some(token)
            })
        },
    )
}

/// Text that is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// A move is neither a point nor `pass`.
    #[error("move {number}: {cause}")]
    #[non_exhaustive]
    Move {
        /// Which move, counted from 1.
        number: usize,
        /// What stood there.
        cause: ParsePointError,
    },
    /// A set-up stone is not a point.
    #[error("set-up stone: {0}")]
    Stone(ParsePointError),
    /// A part between slashes is unknown, repeated or out of order.
    #[error(
        "{0:?} does not belong here: write a set-up position as black:h8i9/white:j10/turn:white/MOVES"
    )]
    Part(String),
}
