//! Tests of reviews, and shorthand for the tests of everything that uses them.

mod claims;
mod verdicts;
mod words;

use wuziqi_engine::{Engine, Limits, Native};
use wuziqi_record::Record;

use super::{Plan, Review};
use crate::api::tests::settings;

/// Few nodes, which are enough for the short tactics of the tests.
pub const UNIT: u64 = 2_000;

/// Black has an open three, h8 to j8, and plays a1. White answers a15, and Black wins after all.
pub const MISSED_THREE: &str = "black:h8i8j8/white:h9j9i7/turn:black/a1a15g8f8k8";

pub fn record(rules: &str, position: &str) -> Record {
    Record::from_position(settings(rules).rules, &position.parse().unwrap())
}

pub fn reviewed(rules: &str, position: &str) -> Review {
    finish(&mut Engine::new(Native), Review::new(&record(rules, position)), UNIT)
}

pub fn finish(engine: &mut Engine, review: Review, unit: u64) -> Review {
    let mut plan = Plan::new(review, unit);
    while let Some(task) = plan.next_task() {
        plan.take(task.run(engine, &Limits::new));
    }
    assert!(plan.review().is_final());
    plan.review().clone()
}
