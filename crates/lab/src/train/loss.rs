//! How far a judge's scores and priorities are from the labels.

use std::fmt;

use wuziqi_engine::internals::network::View;

use super::data::Sample;
use super::heads::{tables_priority, tables_value};
use crate::odds::{cross_entropy, softmax};

/// Means over the positions so far.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    /// The divergence of the predicted chance from the label's, which is 0 at best.
    value: f64,
    positions: u32,
    /// The cross-entropy of the search's move.
    policy: f64,
    choices: u32,
}

impl Loss {
    /// The value and priorities are logarithms of odds.
    pub fn add(&mut self, sample: &Sample, view: &View, value: f32, priorities: &[f32]) {
        let chance = sample.chance;
        let surprise = |chance: f32| -chance * chance.max(f32::MIN_POSITIVE).ln();
        self.value +=
            f64::from(cross_entropy(value, chance) - surprise(chance) - surprise(1.0 - chance));
        self.positions += 1;
        if let Some(best) = sample.best(view) {
            self.policy += f64::from(softmax(&mut priorities.to_vec(), best, 0.0));
            self.choices += 1;
        }
    }

    pub fn add_tables(&mut self, sample: &Sample, view: &View) {
        let priorities: Vec<_> = view.moves.iter().map(tables_priority).collect();
        self.add(sample, view, tables_value(view), &priorities);
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mean = |sum: f64, count: u32| sum / f64::from(count.max(1));
        let (value, policy) = (mean(self.value, self.positions), mean(self.policy, self.choices));
        write!(out, "value {value:.4}, policy {policy:.3}")
    }
}
