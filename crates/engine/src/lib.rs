//! A computer player, analyst and proof solver for every game of [`wuziqi_rules`].
//!
//! ```
//! use wuziqi_engine::{Engine, Limits, Native, Score};
//! use wuziqi_rules::{Game, RuleSet};
//!
//! //  9  . O O . .
//! //  8  . X X X .      Black makes an open four.
//! //     g h i j k
//! let game = Game::from_position(RuleSet::default(), &"h8h9i8i9j8a1".parse()?)?;
//! let analysis = Engine::new(Native).analyze(&game, &Limits::new().nodes(10_000), |_| ())?;
//! assert_eq!(analysis.lines()[0].score(), Score::WinIn(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Items that only the hidden `internals` module exports are no part of the documented API.
#![cfg_attr(feature = "internals", allow(missing_docs))]

mod analysis;
mod board;
mod budget;
mod cell;
mod classical;
mod defence;
mod engine;
mod handicap;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod level;
mod limits;
mod lookup_tables;
mod memory;
mod network;
mod opening;
mod pattern;
mod platform;
mod prefetch;
mod score;
mod search;
mod solution;
mod solver;
mod solving;
mod strategy;
#[cfg(test)]
mod test_games;
mod transposition;

pub use analysis::{Analysis, Line, Score};
pub use defence::{Defence, DefenceMap};
pub use engine::{Engine, GameOver};
pub use level::{Level, LevelError};
pub use limits::{Limits, Stop};
pub use memory::OutOfMemory;
pub use platform::{Native, Platform};
pub use solution::{Mode, Solution, Verdict};
pub use solver::{CheckpointError, SolveProgress};
pub use strategy::{ParseStrategyError, Strategy, Walk};
