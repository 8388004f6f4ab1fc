//! What a teacher would say about a game. Nothing here waits or does I/O: the host runs it.

pub mod drill;
pub mod hint;
pub mod primer;
pub mod puzzles;
pub mod review;
pub mod shapes;
pub mod trial;
