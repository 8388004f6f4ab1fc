//! Which game is played: the board, the rule, and how long a winning line is.

use std::fmt;
use std::str::FromStr;

use crate::{Color, Direction, Size};

/// What wins, and what is forbidden. An *overline* is a run longer than the winning length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Five or more in a row wins.
    #[default]
    Freestyle,
    /// Exactly five wins; an overline is allowed but does not win.
    Standard,
    /// Black needs exactly five and may not make an overline, a double four or a double three.
    /// White wins with five or more. Either player may pass.
    Renju,
    /// Exactly five wins, unless enemy stones stand directly beyond both ends.
    Caro,
    /// Like caro, but an overline wins, blocked or not.
    CaroOverline,
    /// Exactly five wins, and neither player may make a double three. An overline and a double
    /// four are allowed.
    Omok,
}

impl Rule {
    /// Every rule.
    pub const ALL: &'static [Rule] =
        &[Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroOverline, Rule::Omok];

    /// The name by which the rule is written and parsed, such as `caro-overline`.
    pub const fn name(self) -> &'static str {
        match self {
            Rule::Freestyle => "freestyle",
            Rule::Standard => "standard",
            Rule::Renju => "renju",
            Rule::Caro => "caro",
            Rule::CaroOverline => "caro-overline",
            Rule::Omok => "omok",
        }
    }

    /// Whether a run longer than the winning length wins for this colour.
    pub const fn overline_wins(self, color: Color) -> bool {
        match self {
            Rule::Freestyle | Rule::CaroOverline => true,
            Rule::Standard | Rule::Caro | Rule::Omok => false,
            Rule::Renju => matches!(color, Color::White),
        }
    }

    /// Whether some moves are forbidden to this colour.
    pub const fn has_fouls(self, color: Color) -> bool {
        matches!((self, color), (Rule::Renju, Color::Black) | (Rule::Omok, _))
    }

    /// Whether a run of just the winning length wins with an enemy stone at each end.
    pub const fn blocked_line_wins(self) -> bool {
        !matches!(self, Rule::Caro | Rule::CaroOverline)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Rule {
    type Err = ParseRuleError;

    fn from_str(text: &str) -> Result<Rule, ParseRuleError> {
        let named = Rule::ALL.iter().find(|rule| rule.name().eq_ignore_ascii_case(text));
        named.copied().ok_or_else(|| ParseRuleError { text: text.to_owned() })
    }
}

/// Text that names no rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a rule: choose freestyle, standard, renju, caro, caro-overline or omok")]
pub struct ParseRuleError {
    text: String,
}

/// How many stones in a row win in each direction, from 3 to 6. Written `5`, or `4,5,5,5` for
/// across, up, rising diagonal and falling diagonal. The default is 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Connect([u8; 4]);

impl Connect {
    /// The shortest winning length.
    pub const MIN: u8 = 3;
    /// The longest winning length.
    pub const MAX: u8 = 6;

    /// The lengths in the order of [`Direction::ALL`].
    pub fn new(lengths: [u8; 4]) -> Result<Connect, ConnectError> {
        let connect = Connect(lengths);
        if lengths.iter().all(|length| (Connect::MIN..=Connect::MAX).contains(length)) {
            Ok(connect)
        } else {
            Err(ConnectError { text: connect.to_string() })
        }
    }

    /// The winning length in a direction.
    pub const fn length(self, direction: Direction) -> u8 {
        self.0[direction as usize]
    }

    /// The winning length, if it is the same in every direction.
    pub fn uniform(self) -> Option<u8> {
        (self.0 == [self.0[0]; 4]).then_some(self.0[0])
    }
}

impl Default for Connect {
    fn default() -> Connect {
        Connect([5; 4])
    }
}

impl fmt::Display for Connect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [across, up, rising, falling] = self.0;
        match self.uniform() {
            Some(length) => write!(f, "{length}"),
            None => write!(f, "{across},{up},{rising},{falling}"),
        }
    }
}

impl FromStr for Connect {
    type Err = ConnectError;

    fn from_str(text: &str) -> Result<Connect, ConnectError> {
        let lengths: Option<Vec<u8>> =
            text.split([',', '，']).map(|length| length.trim().parse().ok()).collect();
        let connect = match lengths.as_deref() {
            Some(&[length]) => Connect::new([length; 4]).ok(),
            Some(&[across, up, rising, falling]) => {
                Connect::new([across, up, rising, falling]).ok()
            }
            _ => None,
        };
        connect.ok_or_else(|| ConnectError { text: text.to_owned() })
    }
}

/// Winning lengths that no game has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a line length: write one number from 3 to 6, or four such as 4,5,5,5")]
pub struct ConnectError {
    text: String,
}

/// A game that can be played. The default is freestyle five-in-a-row on 15×15.
///
/// ```
/// use wuziqi_rules::{Rule, RuleSet};
///
/// let tic_tac_toe = RuleSet::new("3".parse()?, Rule::Freestyle, "3".parse()?)?;
/// assert_eq!(tic_tac_toe.size().area(), 9);
/// assert!(RuleSet::new("15".parse()?, Rule::Renju, "4".parse()?).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RuleSet {
    size: Size,
    rule: Rule,
    connect: Connect,
}

impl RuleSet {
    /// Combines the three choices, unless they make no sense together.
    pub fn new(size: Size, rule: Rule, connect: Connect) -> Result<RuleSet, RuleSetError> {
        if rule == Rule::Renju && connect.uniform() != Some(5) {
            return Err(RuleSetError::RenjuNeedsFive(connect));
        }
        if rule == Rule::Omok && connect.uniform() != Some(5) {
            return Err(RuleSetError::OmokNeedsFive(connect));
        }
        let room = |direction| match direction {
            Direction::Across => size.width(),
            Direction::Up => size.height(),
            Direction::Rising | Direction::Falling => size.width().min(size.height()),
        };
        if Direction::ALL.into_iter().all(|direction| room(direction) < connect.length(direction)) {
            return Err(RuleSetError::NoLineFits(size, connect));
        }
        Ok(RuleSet { size, rule, connect })
    }

    /// The size of the board.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The rule.
    pub const fn rule(self) -> Rule {
        self.rule
    }

    /// The winning lengths.
    pub const fn connect(self) -> Connect {
        self.connect
    }

    /// Whether the game is usually drawn as X and O inside squares, as caro and the smallest boards
    /// are, rather than as stones on the crossings.
    pub fn is_played_in_squares(self) -> bool {
        const FEWEST_LINES_FOR_STONES: u8 = 6;
        self.size.width().min(self.size.height()) < FEWEST_LINES_FOR_STONES
            || matches!(self.rule, Rule::Caro | Rule::CaroOverline)
    }
}

/// Choices that make no sense together.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum RuleSetError {
    /// Renju's fouls are defined for five in a row only.
    #[error("renju is played with five in a row, not with connect {0}")]
    RenjuNeedsFive(Connect),
    /// Nobody could ever win.
    #[error("a {0} board is too small for any line of connect {1}")]
    NoLineFits(Size, Connect),
    /// Omok's double three is defined for five in a row only.
    #[error("omok is played with five in a row, not with connect {0}")]
    OmokNeedsFive(Connect),
}
