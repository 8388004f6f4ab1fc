//! The width and height of a board.

use std::fmt;
use std::str::FromStr;

use crate::Point;

/// A board's width and height, each from 3 to 26, written `15` or `12x9`. The default is 15.
///
/// ```
/// use wuziqi_rules::Size;
///
/// let size: Size = "12x9".parse()?;
/// assert!(size.contains("l9".parse()?));
/// assert!(!size.contains("l10".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    /// The shortest side that a board can have.
    pub const MIN_SIDE: u8 = 3;
    /// The longest side that a board can have: one column for each letter.
    pub const MAX_SIDE: u8 = 26;

    /// A board of `width` columns and `height` rows.
    pub fn new(width: u8, height: u8) -> Result<Size, SizeError> {
        let sides = Size::MIN_SIDE..=Size::MAX_SIDE;
        if sides.contains(&width) && sides.contains(&height) {
            Ok(Size { width, height })
        } else {
            Err(SizeError { text: format!("{width}x{height}") })
        }
    }

    /// The number of columns.
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u8 {
        self.height
    }

    /// The number of points.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether the point is on the board.
    pub const fn contains(self, point: Point) -> bool {
        point.column() < self.width && point.row() < self.height
    }

    /// The middle point; on an even side, the one just right of or above the middle.
    pub fn center(self) -> Point {
        Point::new(self.width / 2, self.height / 2).expect("half a side is on the board")
    }

    /// The dots of a wooden board: one near each corner, the centre, and on large boards the middle of
    /// each side.
    pub fn star_points(self) -> impl Iterator<Item = Point> {
        let shortest = self.width().min(self.height());
        let is_corner = move |line: u8, side: u8| {
            let inset = if shortest >= 13 { 3 } else { 2 };
            shortest >= 8 && (line == inset || line == side - 1 - inset)
        };
        let is_middle = move |line: u8, side: u8| 2 * line + 1 == side;
        let is_star = move |point: &Point| {
            let lines = [(point.column(), self.width()), (point.row(), self.height())];
            let corners = lines.iter().filter(|&&(line, side)| is_corner(line, side)).count();
            let middles = lines.iter().filter(|&&(line, side)| is_middle(line, side)).count();
            corners == 2 || middles == 2 || (shortest >= 17 && corners + middles == 2)
        };
        self.points().filter(is_star)
    }

    /// Every point, row by row from `a1`.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height)
            .flat_map(move |row| (0..self.width).filter_map(move |column| Point::new(column, row)))
    }
}

impl Default for Size {
    fn default() -> Size {
        Size { width: 15, height: 15 }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Size, SizeError> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let size = || Size::new(width.trim().parse().ok()?, height.trim().parse().ok()?).ok();
        size().ok_or_else(|| SizeError { text: text.to_owned() })
    }
}

/// A size that no board has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a board size: write 15 or 12x9, with each side from 3 to 26")]
pub struct SizeError {
    text: String,
}
