//! Tests of reviews.

mod claims;
mod verdicts;
mod words;
