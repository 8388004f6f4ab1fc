//! Tests of the public API.

mod arbitrary;
mod openings;
mod round_trips;
