//! What a stone on an empty point would make, looked up in tables derived from the rule set.
//!
//! The names are those of five-in-a-row, whatever the winning length: a *five* wins, a *four* is
//! one move from a five, a *three* is one move from a four, and so on. A shape is *open* if it
//! grows into a four that no single stone can stop, and *closed* otherwise.

mod line_table;
mod shape;
mod threat;

pub use line_table::{EMPTY, LineTable, MAX_REACH, stone_bits};
pub use shape::Shape;
#[cfg(feature = "internals")]
pub use threat::combo_table;
pub use threat::{SHAPE_COMBOS, ShapeCombo, THREATS, Threat};

use wuziqi_rules::{Color, Rule, RuleSet};

/// Every table for one rule and set of winning lengths.
pub struct Patterns {
    pub lines: LineTable,
    /// For each colour, the combination of four shapes packed four bits each.
    pub combos: [&'static [ShapeCombo; 1 << 16]; 2],
}

impl Patterns {
    pub fn new(rules: RuleSet) -> Patterns {
        let combos = Color::ALL.map(|color| threat::combo_table(Fouls::of(rules.rule(), color)));
        Patterns { lines: LineTable::new(rules), combos }
    }
}

/// What is forbidden to one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fouls {
    /// Nothing.
    None,
    /// The double three, as in omok.
    DoubleThree,
    /// The double three, the double four and the overline, as for Black in renju.
    All,
}

impl Fouls {
    fn of(rule: Rule, color: Color) -> Fouls {
        match rule {
            _ if !rule.has_fouls(color) => Fouls::None,
            Rule::Renju => Fouls::All,
            _ => Fouls::DoubleThree,
        }
    }
}
