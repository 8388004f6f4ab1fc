//! The opening rules by name, and the games that each fits.

use std::fmt;
use std::str::FromStr;

use crate::{Direction, Rule, RuleSet};

/// The largest square that any step speaks of.
const SMALLEST_SIDE: u8 = 9;
/// With shorter lines, the stones of an opening could decide the game.
const SHORTEST_LINE: u8 = 5;

/// A way to start a game that takes away Black's advantage. A [`Contest`](crate::Contest) leads
/// through its steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OpeningRule {
    /// No steps: Black starts anywhere.
    #[default]
    Free,
    /// Black starts on the centre, and puts stone 3 outside the central 5×5.
    Pro,
    /// Like Pro, with stone 3 outside the central 7×7.
    LongPro,
    /// One player places three stones, and the other picks a colour.
    Swap,
    /// Like Swap, but the second player may add two stones and hand the choice back.
    Swap2,
    /// Renju: one of the 26 openings, a swap, and two fifth moves of which White keeps one.
    Rif,
    /// Like RIF, but the opener names the number of fifth moves.
    Yamaguchi,
    /// Like RIF, but White names up to 8 fifth moves with stone 4, and a second swap follows.
    Soosyrv8,
    /// Renju: a swap after each of five stones in growing squares, or ten fifth moves.
    Taraguchi10,
    /// No steps: play starts from set-up stones that a computer finds even.
    Balanced,
}

impl OpeningRule {
    /// Every opening rule.
    pub const ALL: &'static [OpeningRule] = &[
        OpeningRule::Free,
        OpeningRule::Pro,
        OpeningRule::LongPro,
        OpeningRule::Swap,
        OpeningRule::Swap2,
        OpeningRule::Rif,
        OpeningRule::Yamaguchi,
        OpeningRule::Soosyrv8,
        OpeningRule::Taraguchi10,
        OpeningRule::Balanced,
    ];

    /// The name by which it is written and parsed, such as `taraguchi-10`.
    pub const fn name(self) -> &'static str {
        match self {
            OpeningRule::Free => "free",
            OpeningRule::Pro => "pro",
            OpeningRule::LongPro => "long-pro",
            OpeningRule::Swap => "swap",
            OpeningRule::Swap2 => "swap2",
            OpeningRule::Rif => "rif",
            OpeningRule::Yamaguchi => "yamaguchi",
            OpeningRule::Soosyrv8 => "soosyrv-8",
            OpeningRule::Taraguchi10 => "taraguchi-10",
            OpeningRule::Balanced => "balanced",
        }
    }

    /// Whether a game can start this way.
    pub fn check(self, rules: RuleSet) -> Result<(), UnfitOpening> {
        use OpeningRule::{Free, Rif, Soosyrv8, Taraguchi10, Yamaguchi};
        let is_short = |direction| rules.connect().length(direction) < SHORTEST_LINE;
        match self {
            Free => Ok(()),
            Rif | Yamaguchi | Soosyrv8 | Taraguchi10 if rules.rule() != Rule::Renju => {
                Err(UnfitOpening::NeedsRenju(self))
            }
            _ if rules.size().width().min(rules.size().height()) < SMALLEST_SIDE
                || Direction::ALL.into_iter().any(is_short) =>
            {
                Err(UnfitOpening::NeedsRoom(self))
            }
            _ => Ok(()),
        }
    }
}

impl fmt::Display for OpeningRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for OpeningRule {
    type Err = ParseOpeningError;

    fn from_str(text: &str) -> Result<OpeningRule, ParseOpeningError> {
        let mut rules = OpeningRule::ALL.iter().copied();
        rules
            .find(|rule| rule.name().eq_ignore_ascii_case(text))
            .ok_or_else(|| ParseOpeningError { text: text.to_owned() })
    }
}

/// Text that names no opening rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{text:?} is not an opening rule: choose free, pro, long-pro, swap, swap2, rif, yamaguchi, \
     soosyrv-8, taraguchi-10 or balanced"
)]
pub struct ParseOpeningError {
    text: String,
}

/// Why a game cannot start by an opening rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum UnfitOpening {
    /// The opening belongs to renju.
    #[error("the {0} opening is played only with the renju rule")]
    NeedsRenju(OpeningRule),
    /// The board or the winning line is too small.
    #[error("the {0} opening needs a board of at least 9x9, and five or six in a row")]
    NeedsRoom(OpeningRule),
    /// The game has begun already.
    #[error("the {0} opening starts from an empty board")]
    NeedsEmptyBoard(OpeningRule),
}
