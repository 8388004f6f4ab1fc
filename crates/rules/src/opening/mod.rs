//! Opening rules: how two players place the first stones and settle who has which colour.

mod action;
mod contest;
mod names;
mod rule;
mod stages;
mod step;
pub(crate) mod symmetry;

pub use action::{Action, IllegalAction, ParseActionError};
pub use contest::{Contest, Side};
pub use names::RenjuOpening;
pub use rule::{OpeningRule, ParseOpeningError, UnfitOpening};
pub use step::{Area, Step};
