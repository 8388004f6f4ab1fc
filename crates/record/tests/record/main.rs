//! Tests of the public API.

mod arbitrary;
mod round_trips;
