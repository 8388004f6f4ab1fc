//! The rules of five-in-a-row and its relatives: freestyle and standard gomoku, renju, caro, omok,
//! and every smaller game down to tic-tac-toe.
//!
//! A [`RuleSet`] says which game is played, a [`Position`] is the text form of a game, and a
//! [`Game`] is a position that the rules have accepted. A [`Contest`] is a game that starts by an
//! [`OpeningRule`].
//!
//! ```
//! use wuziqi_rules::{Color, Game, Position, RuleSet};
//!
//! //  9  O O O O .
//! //  8  X X X X X
//! //     h i j k l
//! let position: Position = "h8h9i8i9j8j9k8k9l8".parse()?;
//! let game = Game::from_position(RuleSet::default(), &position)?;
//! assert_eq!(game.outcome().and_then(|outcome| outcome.winner()), Some(Color::Black));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod color;
mod foul;
mod game;
mod line;
pub mod notation;
mod opening;
mod outcome;
mod point;
mod position;
mod rule_set;
mod size;
mod symmetry;

pub use board::Board;
pub use color::{ByColor, Color, ParseColorError};
pub use foul::{Foul, FoulKind};
pub use game::{Game, IllegalMove, IllegalPosition};
pub use line::{NearWin, NearWinKind};
pub use opening::{
    Action, Area, Contest, IllegalAction, OpeningRule, ParseActionError, ParseOpeningError,
    RenjuOpening, Side, Step, UnfitOpening,
};
pub use outcome::Outcome;
pub use point::{Direction, Move, ParsePointError, Point};
pub use position::{ParsePositionError, Position};
pub use rule_set::{Connect, ConnectError, ParseRuleError, Rule, RuleSet, RuleSetError};
pub use size::{Size, SizeError};
pub use symmetry::Symmetry;
