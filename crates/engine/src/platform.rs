//! The clock and the threads that the host gives the engine.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// The engine's only contact with the outside, so that it can run where the standard library has
/// no clock or threads.
pub trait Platform: Send + Sync {
    /// The time since some fixed moment. It must never go backwards.
    fn now(&self) -> Duration;

    /// Called a few thousand times a second during a search. A platform whose threads share no
    /// memory can look for a message here, and use the search's [`Stop`](crate::Stop).
    fn poll(&self) {}

    /// Runs `main` on this thread and each helper beside it, and returns when all have finished.
    /// Helpers end when `main` does, so a platform without threads may drop them unrun.
    fn run(&self, main: &mut dyn FnMut(), helpers: Vec<Box<dyn FnOnce() + Send + '_>>);
}

/// The operating system's clock and threads.
#[derive(Clone, Copy, Debug, Default)]
pub struct Native;

impl Platform for Native {
    fn now(&self) -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed()
    }

    fn run(&self, main: &mut dyn FnMut(), helpers: Vec<Box<dyn FnOnce() + Send + '_>>) {
        std::thread::scope(|scope| {
            for helper in helpers {
                // A helper that the system refuses to start only makes the search slower.
                let _ = std::thread::Builder::new().spawn_scoped(scope, helper);
            }
            main();
        });
    }
}
