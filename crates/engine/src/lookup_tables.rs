//! The pattern tables and evaluation weights for one rule and set of winning lengths.

use wuziqi_rules::{Color, RuleSet};

use crate::classical::{ClassicalEval, Feature, Role};
use crate::pattern::{Patterns, SHAPE_COMBOS};

/// Shared by every board of one rule and set of winning lengths, whatever its size.
pub struct LookupTables {
    pub(crate) patterns: Patterns,
    /// The weights for each side to move.
    pub(crate) weights: [ClassicalEval; 2],
    /// For each colour, a shape combo's weight when it is to move, plus 2³² times that when it is
    /// not. One addition then keeps up both sums.
    pub(crate) cell_values: [[i64; SHAPE_COMBOS]; 2],
}

impl LookupTables {
    /// A model with the weights that are built in.
    pub fn new(rules: RuleSet) -> LookupTables {
        LookupTables::with_weights(
            rules,
            Color::ALL.map(|mover| ClassicalEval::built_in(rules.rule(), mover)),
        )
    }

    /// A model with other weights: those for Black to move, then those for White.
    pub fn with_weights(rules: RuleSet, weights: [ClassicalEval; 2]) -> LookupTables {
        let cell_values = [0, 1].map(|color| {
            std::array::from_fn(|combo| {
                let weight = |mover: usize, role| {
                    i64::from(weights[mover].get(Feature::CellValue { role, combo }))
                };
                weight(color, Role::Mover) + (weight(1 - color, Role::Opponent) << 32)
            })
        });
        LookupTables { patterns: Patterns::new(rules), weights, cell_values }
    }
}
