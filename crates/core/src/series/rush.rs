//! Chooses the puzzles of a rush.

use fastrand::Rng;
use wuziqi_rules::Rule;

use crate::puzzles::Puzzle;

/// More than anybody solves in three minutes.
pub const LONGEST: usize = 60;

/// The rule's puzzles are sorted by rating and cut into as many bands as a rush has steps. So each
/// is harder than the last, and none comes twice.
pub fn puzzle(rule: Rule, seed: u64, step: usize) -> &'static Puzzle {
    let of = |rule| Puzzle::set().iter().filter(move |puzzle| puzzle.rules.rule() == rule);
    let rule = if of(rule).count() >= LONGEST { rule } else { Rule::Freestyle };
    let mut sorted: Vec<_> = of(rule).collect();
    sorted.sort_by_key(|puzzle| puzzle.rating);
    let band = sorted.len() / LONGEST;
    sorted[step * band + Rng::with_seed(seed.wrapping_add(step as u64)).u32(..band as u32) as usize]
}
