//! The search's scale of scores, always for the side to move.
//!
//! A win is scored by how many stones are on the board when it is complete. That belongs to the
//! position rather than to the path, so scores pass through the hash table unchanged.

use crate::cell::CELLS;

/// An estimate is the logarithm of the odds of winning, times this.
pub const SCORE_SCALE: i32 = 200;
pub const MAX_ESTIMATE: i32 = 4000;
/// The score of a position in which every likely move loses, and the others were not tried.
pub const LIKELY_LOSS: i32 = -MAX_ESTIMATE - 500;
pub const DRAW: i32 = 0;
const WIN: i32 = 30_000;
pub const INFINITE: i32 = WIN + 1;
/// Every win scores more than this.
pub const DECISIVE: i32 = WIN - CELLS as i32;

/// The score of a win whose last stone is the board's `stones`th.
#[inline]
pub const fn win_at(stones: usize) -> i32 {
    WIN - stones as i32
}

/// How many stones are on the board at the end of a won or lost line.
pub const fn stones_at_end(score: i32) -> usize {
    (WIN - score.abs()) as usize
}

#[inline]
pub const fn is_decisive(score: i32) -> bool {
    score.abs() > DECISIVE
}
