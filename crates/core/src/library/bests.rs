//! A person's best scores, by name: the stars of a stage, a rush, or a day on which they practised.

use std::collections::HashMap;

/// A score only ever rises, so two libraries are merged by keeping the higher.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bests(pub HashMap<String, u32>);

impl Bests {
    pub fn get(&self, name: &str) -> u32 {
        self.0.get(name).copied().unwrap_or(0)
    }
}
