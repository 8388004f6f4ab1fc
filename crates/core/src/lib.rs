//! What each feature of wuziqi is: its state, its messages and its wording.
//!
//! Nothing here does I/O or waits, and only a running job reads a clock. Commands and the time go
//! in; snapshots and jobs for the engine come out. `wuziqi-service` runs it.

#![allow(missing_docs, reason = "only the workspace's own crates use this one")]

pub mod analysis;
pub mod board;
pub mod book;
pub mod club;
pub mod drill;
pub mod evaluation;
pub mod event;
pub mod explorer;
pub mod hint;
pub mod insights;
pub mod job;
pub mod learn;
pub mod library;
pub mod lobby;
pub mod play;
pub mod position_key;
pub mod puzzles;
pub mod rank;
pub mod records;
pub mod repertoire;
pub mod review;
pub mod room;
pub mod series;
pub mod sets;
pub mod settings;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
pub mod text;
pub mod threats;
pub mod today;
