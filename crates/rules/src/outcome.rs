//! How a game ends on the board.

use crate::{Color, Foul, Point};

/// How a game ended by its moves. Resigning and running out of time are no business of the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// A player completed a line.
    #[non_exhaustive]
    Line {
        /// Whose line it is.
        winner: Color,
        /// Its stones, from end to end.
        points: Vec<Point>,
    },
    /// A player made a forbidden move, and lost.
    #[non_exhaustive]
    Foul {
        /// Who made it.
        loser: Color,
        /// What was forbidden about it.
        foul: Foul,
    },
    /// A draw: no point is left.
    BoardFull,
    /// A draw: both players passed, one after the other.
    BothPassed,
}

impl Outcome {
    /// The winner, or `None` for a draw.
    pub fn winner(&self) -> Option<Color> {
        match self {
            Outcome::Line { winner, .. } => Some(*winner),
            Outcome::Foul { loser, .. } => Some(!*loser),
            Outcome::BoardFull | Outcome::BothPassed => None,
        }
    }
}
