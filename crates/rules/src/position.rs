//! The text form of a game, before any rule has been applied to it.

use std::fmt;
use std::str::FromStr;

use crate::notation::{MoveLine, Word, Words, fold};
use crate::{Color, Move, ParsePointError, Point};

/// Set-up stones and moves that no rule has checked yet;
/// [`Game::from_position`](crate::Game::from_position) does that.
///
/// As text it is the moves run together, Black first, or written in any way that
/// [`notation`](crate::notation) knows. Set-up stones and the side to move come first, in parts separated by `/`.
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
        let line = MoveLine::new(text.trim());
        // Words before a colon are a title only if moves follow.
        let text = if line.is_moves() { line.moves } else { text };
        let text: String = text.chars().map(fold).collect();
        let (mut setup, mut turn, mut rest) = (Vec::new(), None, text.as_str());
        while let Some((label, after)) = labelled(rest) {
            let (value, later) = after.split_once('/').unwrap_or((after, ""));
            match (parse_color(label), parse_color(value)) {
                (Some(color), _) => {
                    for (word, written) in Words::new(value) {
                        let Word::Move(Move::Place(point)) = word else {
                            return Err(ParsePositionError::Stone(ParsePointError::new(written)));
                        };
                        setup.push((point, color));
                    }
                }
                (None, Some(color)) if turn.is_none() => turn = Some(color),
                _ => return Err(ParsePositionError::Part(format!("{label}:{value}"))),
            }
            rest = later;
        }
        let black_stones = setup.iter().filter(|stone| stone.1 == Color::Black).count();
        let due = if 2 * black_stones > setup.len() { Color::White } else { Color::Black };
        let mut position = Position::new(setup, turn.unwrap_or(due), Vec::new());
        position.read_moves(rest.trim_end_matches('/'))?;
        if position == Position::default()
            && !text.trim().is_empty()
            && turn.is_none()
            && rest == text
        {
            // Only a number, say.
            return Err(position.refusal(text.trim()));
        }
        Ok(position)
    }
}

impl Position {
    /// Takes the main line, and passes over variations, marks and a result.
    fn read_moves(&mut self, text: &str) -> Result<(), ParsePositionError> {
        let mut words = Words::new(text);
        while let Some((word, written)) = words.next() {
            let turn =
                if self.moves.len().is_multiple_of(2) { self.first_turn } else { !self.first_turn };
            match word {
                Word::Other if let Some(part) = written.strip_prefix('/') => {
                    return Err(ParsePositionError::Part(part.to_owned()));
                }
                Word::Other | Word::OffBoard => return Err(self.refusal(written)),
                _ if words.depth() > 0 => {}
                Word::Move(played) => self.moves.push(played),
                Word::Color(color) if self.moves.is_empty() => self.first_turn = color,
                Word::Color(color) if color != turn => return Err(self.refusal(written)),
                _ => {}
            }
        }
        if words.depth() > 0 { Err(self.refusal("(")) } else { Ok(()) }
    }

    fn refusal(&self, written: &str) -> ParsePositionError {
        ParsePositionError::Move {
            number: self.moves.len() + 1,
            cause: ParsePointError::new(written),
        }
    }
}

/// The label of the set-up part that the text begins with, and what follows its colon.
fn labelled(text: &str) -> Option<(&str, &str)> {
    let is_padding = |next: char| next.is_whitespace() || matches!(next, '/' | '\u{feff}');
    let (label, rest) = text.trim_start_matches(is_padding).split_once(':')?;
    ["black", "white", "turn"].contains(&label.trim()).then_some((label, rest))
}

fn parse_color(text: &str) -> Option<Color> {
    text.trim().parse().ok()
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
