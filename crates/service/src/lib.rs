//! Runs the features of `wuziqi-core`: their sessions, timers, autosaves and engine jobs.
//!
//! It knows no transport. A view holds a [`Session`](session::Session) or a handle, and what differs
//! between the program and a browser is in [`runtime`].

#![allow(missing_docs, reason = "only the workspace's own crates use this one")]

pub mod analysis;
pub mod connection_limit;
pub mod drill;
pub mod engine;
pub mod event;
pub mod explorer;
pub mod insights;
pub mod library;
pub mod lobby;
pub mod owner_locks;
pub mod play;
pub mod profile;
pub mod puzzles;
pub mod rank;
pub mod repertoire;
pub mod review;
pub mod room;
pub mod roster;
pub mod runtime;
pub mod series;
pub mod session;
pub mod sets;
pub mod share;
pub mod store;
pub mod today;
pub mod token;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use wuziqi_core::library::Owner;

use engine::{OtherEngines, Pool};
use insights::Coach;
use library::Library;

/// The engine's threads and the library, which every feature shares.
#[derive(Clone)]
pub struct Service {
    pool: Pool,
    library: Library,
    coach: Coach,
    others: OtherEngines,
    is_indexing: Arc<AtomicBool>,
}

impl Service {
    pub fn new(pool: Pool, library: Library) -> Service {
        let (coach, others, is_indexing) = Default::default();
        Service { pool, library, coach, others, is_indexing }
    }

    pub fn with_engines(self, others: OtherEngines) -> Service {
        Service { others, ..self }
    }

    /// The other engines that a person may run. Each is a process, so a visitor has none.
    pub fn other_engines(&self, person: Owner) -> OtherEngines {
        if person == Owner::Host { self.others.clone() } else { OtherEngines::default() }
    }

    /// One with a single engine thread.
    #[cfg(any(test, feature = "testing"))]
    pub fn on(library: Library) -> Service {
        Service::new(Pool::new(1).unwrap(), library)
    }

    /// The same, with a library in memory.
    #[cfg(any(test, feature = "testing"))]
    pub fn in_memory() -> Service {
        Service::on(Library::turned_off().unwrap())
    }

    /// The same service, with its engine work queued in a person's name.
    pub fn of(&self, person: Owner) -> Service {
        Service { pool: self.pool.of(person), ..self.clone() }
    }

    pub fn pool(&self) -> &Pool {
        &self.pool
    }

    pub fn library(&self) -> &Library {
        &self.library
    }
}
