//! A computer player for every game of [`wuziqi_rules`].

mod engine;
mod level;
mod limits;
mod platform;

pub use engine::{Engine, GameOver};
pub use level::{Level, LevelError};
pub use limits::{Limits, Stop};
pub use platform::{Native, Platform};
