//! Queries on a person's games as a collection: listing, counting, importing, exporting and deleting.

mod bin;
mod export;
mod filter;
mod import;
mod listing;
mod scores;
#[cfg(test)]
mod tests;

pub use bin::{DAYS_KEPT, Deletion};
pub use export::OutgoingGame;
pub(super) use filter::Condition;
pub use import::{Batch, Import, ImportCounts, IncomingGame, Provenance};
pub use listing::Listing;
pub(super) use listing::rules_of;
pub use scores::Score;

/// Games come and go in batches that keep memory small and the file's lock short. One ends at
/// whichever of these it reaches first.
const BATCH_GAMES: usize = 1000;
const BATCH_BYTES: usize = 4 << 20;

/// The SGF properties in which an export carries what the library knows beyond a game's record: its
/// source, the file that it is listed under, and the seconds used on a move that is to be continued.
pub const SOURCE_TAG: &str = "ZS";
const FILE_TAG: &str = "ZF";
const CONTINUE_TAG: &str = "ZC";
