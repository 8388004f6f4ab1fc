//! All that the engine knows about one kind of game: its pattern tables and fitted weights.

use wuziqi_rules::{Color, RuleSet};

use crate::pattern::{BLENDS, Patterns};
use crate::weights::{Feature, Role, Weights};

/// Shared by every board of one rule and set of winning lengths, whatever its size.
pub struct Model {
    pub(crate) patterns: Patterns,
    /// The weights for each side to move.
    pub(crate) weights: [Weights; 2],
    /// For each colour, a blend's weight when it is to move, plus 2³² times that when it is not.
    /// One addition then keeps up both sums.
    pub(crate) worth: [[i64; BLENDS]; 2],
}

impl Model {
    /// A model with the weights that are built in.
    pub fn new(rules: RuleSet) -> Model {
        Model::with_weights(rules, Color::ALL.map(|mover| Weights::built_in(rules.rule(), mover)))
    }

    /// A model with other weights: those for Black to move, then those for White.
    pub fn with_weights(rules: RuleSet, weights: [Weights; 2]) -> Model {
        let worth = [0, 1].map(|color| {
            std::array::from_fn(|blend| {
                let weight = |mover: usize, role| {
                    i64::from(weights[mover].get(Feature::Worth { role, blend }))
                };
                weight(color, Role::Mover) + (weight(1 - color, Role::Waiter) << 32)
            })
        });
        Model { patterns: Patterns::new(rules), weights, worth }
    }
}
