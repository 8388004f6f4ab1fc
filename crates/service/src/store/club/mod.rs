//! What only a server keeps: members and their devices, paired games, events and shared studies.

mod events;
mod games;
mod members;
mod profile;
mod shares;

pub use events::{ListedEvent, StoredEvent};
pub use members::KnownDevice;
pub use shares::Share;
