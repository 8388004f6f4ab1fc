//! Points, the directions between them, and moves.

use std::fmt;
use std::str::FromStr;

use crate::Size;

/// A place for a stone, written as a column letter and a row number from the bottom.
///
/// ```
/// use wuziqi_rules::Point;
///
/// let point: Point = "H8".parse()?;
/// assert_eq!((point.column(), point.row()), (7, 7));
/// assert_eq!(point.to_string(), "h8");
/// # Ok::<(), wuziqi_rules::ParsePointError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    column: u8,
    row: u8,
}

impl Point {
    /// The point at a column and row counted from 0 at the bottom left, or `None` if no board is
    /// that large.
    pub const fn new(column: u8, row: u8) -> Option<Point> {
        if column < Size::MAX_SIDE && row < Size::MAX_SIDE {
            Some(Point { column, row })
        } else {
            None
        }
    }

    /// The column, from 0 on the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, from 0 at the bottom.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// How many columns or rows away another point is, whichever is more.
    pub fn distance(self, other: Point) -> u8 {
        self.column.abs_diff(other.column).max(self.row.abs_diff(other.row))
    }

    /// The point `steps` along a direction (backwards if negative), or `None` if no board has it.
    pub fn step(self, direction: Direction, steps: i8) -> Option<Point> {
        let (across, up) = direction.delta();
        let column = self.column.checked_add_signed(steps.checked_mul(across)?)?;
        let row = self.row.checked_add_signed(steps.checked_mul(up)?)?;
        Point::new(column, row)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", char::from(b'a' + self.column), self.row + 1))
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Point, ParsePointError> {
        let point = || {
            let (letter, digits) = text.as_bytes().split_first()?;
            if !letter.is_ascii_alphabetic() || !digits.iter().all(u8::is_ascii_digit) {
                return None;
            }
            let row = text[1..].parse::<u8>().ok()?.checked_sub(1)?;
            Point::new(letter.to_ascii_lowercase() - b'a', row)
        };
        point().ok_or_else(|| ParsePointError::new(text))
    }
}

/// Text that is not a point.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a point: write a column letter and a row from 1 to 26, such as h8")]
pub struct ParsePointError {
    text: String,
}

impl ParsePointError {
    pub(crate) fn new(text: &str) -> ParsePointError {
        ParsePointError { text: text.to_owned() }
    }

    /// The text that was refused.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// One of the four directions in which a line can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Along a row, to the right.
    Across,
    /// Along a column, upwards.
    Up,
    /// Up and to the right.
    Rising,
    /// Down and to the right.
    Falling,
}

impl Direction {
    /// All four, in the order in which line lengths are written.
    pub const ALL: [Direction; 4] =
        [Direction::Across, Direction::Up, Direction::Rising, Direction::Falling];

    /// How one step changes the column and the row.
    pub const fn delta(self) -> (i8, i8) {
        match self {
            Direction::Across => (1, 0),
            Direction::Up => (0, 1),
            Direction::Rising => (1, 1),
            Direction::Falling => (1, -1),
        }
    }
}

/// What a player does in a turn, written `h8` or `pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Puts a stone on a point.
    Place(Point),
    /// Gives up the turn, which only renju allows.
    Pass,
}

impl Move {
    /// Where the stone goes, unless this is a pass.
    pub const fn point(self) -> Option<Point> {
        match self {
            Move::Place(point) => Some(point),
            Move::Pass => None,
        }
    }
}

impl From<Point> for Move {
    fn from(point: Point) -> Move {
        Move::Place(point)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Place(point) => point.fmt(f),
            Move::Pass => f.pad("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Move, ParsePointError> {
        if text.eq_ignore_ascii_case("pass") {
            Ok(Move::Pass)
        } else {
            text.parse().map(Move::Place)
        }
    }
}
