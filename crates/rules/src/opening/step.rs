//! What an opening asks for next.

use std::fmt;

use crate::{Point, Size};

/// What the player who acts has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// Place the next stone, whose colour need not be the player's own.
    #[non_exhaustive]
    Place {
        /// Where it may go.
        area: Area,
        /// How many stones the player has yet to place in a row, this one included.
        left: u8,
        /// Whether the opponent will pick a colour next, so that an even position is best.
        is_proposal: bool,
    },
    /// Take a colour, or another of the [`choices`](crate::Contest::choices).
    Choose,
    /// Name how many fifth moves Black will have to offer.
    Count,
    /// Offer one more fifth move.
    Offer,
    /// Play the one of the [`offers`](crate::Contest::offers) that stays.
    Keep,
}

/// A part of the board. Squares are centred on [`Size::center`], and their sides are odd.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Area {
    /// The whole board.
    Anywhere,
    /// The square with this side; 1 is the centre alone.
    Within(u8),
    /// All but the square with this side.
    Outside(u8),
}

impl Area {
    /// Whether the point is on the board and in the area.
    pub fn contains(self, size: Size, point: Point) -> bool {
        let distance = point.distance(size.center());
        size.contains(point)
            && match self {
                Area::Anywhere => true,
                Area::Within(side) => distance <= side / 2,
                Area::Outside(side) => distance > side / 2,
            }
    }
}

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Area::Anywhere => f.write_str("anywhere"),
            Area::Within(1) => f.write_str("on the centre"),
            Area::Within(side) => write!(f, "within the central {side}x{side}"),
            Area::Outside(side) => write!(f, "outside the central {side}x{side}"),
        }
    }
}
