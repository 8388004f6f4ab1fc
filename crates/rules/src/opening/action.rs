//! What a player can do in an opening, and why it may be refused.

use std::fmt;
use std::str::FromStr;

use super::Area;
use crate::{Color, IllegalMove, Move, Point};

/// One thing that a player does, written `h8`, `pass`, `black`, `white`, `add-two`, `offer-ten`,
/// `count:3` or `offer:h8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Makes the next move of the game. This is also how an offer is kept.
    Play(Move),
    /// Takes a colour, which is a swap if the player held the other.
    Take(Color),
    /// Swap2: places two more stones, and lets the opener choose.
    AddTwo,
    /// Taraguchi-10: stays Black for good, and offers ten fifth moves.
    OfferTen,
    /// Names the number of fifth moves.
    Count(u8),
    /// Offers a fifth move.
    Offer(Point),
}

impl Action {
    /// The point that is played or offered.
    pub const fn point(self) -> Option<Point> {
        match self {
            Action::Play(played) => played.point(),
            Action::Offer(point) => Some(point),
            _ => None,
        }
    }
}

impl From<Move> for Action {
    fn from(played: Move) -> Action {
        Action::Play(played)
    }
}

impl From<Point> for Action {
    fn from(point: Point) -> Action {
        Action::Play(point.into())
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Play(played) => played.fmt(f),
            Action::Take(color) => color.fmt(f),
            Action::AddTwo => f.write_str("add-two"),
            Action::OfferTen => f.write_str("offer-ten"),
            Action::Count(count) => write!(f, "count:{count}"),
            Action::Offer(point) => write!(f, "offer:{point}"),
        }
    }
}

impl FromStr for Action {
    type Err = ParseActionError;

    fn from_str(text: &str) -> Result<Action, ParseActionError> {
        let lower = text.to_ascii_lowercase();
        let action = match lower.split_once(':').ok_or(lower.as_str()) {
            Ok(("count", count)) => count.parse().ok().map(Action::Count),
            Ok(("offer", point)) => point.parse().ok().map(Action::Offer),
            Ok(_) => None,
            Err("black") => Some(Action::Take(Color::Black)),
            Err("white") => Some(Action::Take(Color::White)),
            Err("add-two") => Some(Action::AddTwo),
            Err("offer-ten") => Some(Action::OfferTen),
            Err(played) => played.parse().ok().map(Action::Play),
        };
        action.ok_or_else(|| ParseActionError { text: text.to_owned() })
    }
}

/// Text that is not an action.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{text:?} is not an action: write h8, pass, black, white, add-two, offer-ten, count:3 or \
     offer:h8"
)]
pub struct ParseActionError {
    text: String,
}

/// Why an action cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalAction {
    /// The game itself allows no such move.
    #[error(transparent)]
    Move(#[from] IllegalMove),
    /// The step asks for something else.
    #[error("the opening rule does not allow that now")]
    NotDue,
    /// The stone has to go in this area.
    #[error("the stone must go {0}")]
    NotInArea(Area),
    /// The point is on offer already.
    #[error("the point is already on offer")]
    AlreadyOffered,
    /// A rotation or reflection of the stones turns the offer into this earlier one.
    #[error("by symmetry it is the same move as {0}, which is already on offer")]
    Symmetric(Point),
    /// Only an offer can be kept.
    #[error("the point is not one of the offers")]
    NotOffered,
}
