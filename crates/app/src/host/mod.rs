//! Runs tables: gives them the time, fires their timers, queues their searches and saves them.
//!
//! Each table is a task that sleeps until a command, an answer or a flag fall wakes it.

mod adviser;
#[cfg(test)]
mod aid_tests;
mod library;
mod pool;
mod practice;
mod priority;
mod puzzles;
mod review;
mod rooms;
mod searching;
mod studies;
mod table_saver;
#[cfg(test)]
mod table_saver_tests;
mod tables;
mod task;
#[cfg(test)]
mod tests;
mod turns;

use std::time::Instant;
use std::{future, io};

use wuziqi_core::library::Owner;

pub use adviser::{SOLVER_TIME, Stream};
pub use library::{Library, UnsavedGame};
pub use pool::Pool;
pub use practice::Practice;
pub use priority::lower_priority;
pub use puzzles::Attempt;
pub use review::{EngineFailed, REVIEW_THREADS, Reviewer};
pub use rooms::{Filing, RoomRules, Rooms, TurnedAway, Visit};
pub use studies::{OpenStudy, Studies, StudyEvent};
pub use tables::{Booking, TableHandle, Unfinished};
pub use task::{Message, Published};

/// Opens tables, which share its engine threads and its library.
#[derive(Clone)]
pub struct Host {
    pool: Pool,
    library: Library,
}

impl Host {
    pub fn with_library(engine_threads: usize, library: Library) -> io::Result<Host> {
        Ok(Host { pool: Pool::new(engine_threads)?, library })
    }

    /// A host whose engine gives way to the program's other work.
    pub fn for_server(engine_threads: usize, library: Library) -> io::Result<Host> {
        Ok(Host { pool: Pool::with_threads(engine_threads, lower_priority)?, library })
    }

    /// The same host, with its engine work queued in a person's name.
    pub fn of(&self, person: Owner) -> Host {
        Host { pool: self.pool.of(person), library: self.library.clone() }
    }

    /// A host whose library is in memory.
    #[cfg(test)]
    pub fn new(engine_threads: usize) -> io::Result<Host> {
        Host::with_library(engine_threads, Library::turned_off()?)
    }

    /// The engine's threads, for work that is not a game's.
    pub fn pool(&self) -> &Pool {
        &self.pool
    }

    pub fn library(&self) -> &Library {
        &self.library
    }
}

/// The date here, as records write it.
pub fn today() -> String {
    jiff::ZonedDateTime::now().date().to_string()
}

/// Tokio's clock, which tests can pause.
fn now() -> Instant {
    tokio::time::Instant::now().into_std()
}

async fn wait_until(deadline: Option<Instant>) {
    match deadline {
        Some(deadline) => tokio::time::sleep_until(deadline.into()).await,
        None => future::pending().await,
    }
}
