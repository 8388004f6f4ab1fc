//! What a teacher would say about a game. Nothing here waits or does I/O: the host runs it.

pub mod drill;
pub mod hint;
pub mod primer;
pub mod puzzles;
#[allow(dead_code, unused_imports, reason = "its views are about to land")]
pub mod review;
#[allow(dead_code, reason = "its users are about to land")]
pub mod shapes;
pub mod trial;
