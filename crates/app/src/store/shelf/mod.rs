//! A person's games as a collection: finding, counting, importing, exporting and deleting them.

mod bin;
mod filter;
mod listing;
mod scores;
#[cfg(test)]
mod tests;
mod transfer;

pub use bin::{DAYS_KEPT, Deletion};
pub use filter::{BadFilter, Day, Filter, Needle, Verdict};
pub use listing::{Listed, Listing};
pub use scores::Score;
pub use transfer::{Import, Outgoing};
