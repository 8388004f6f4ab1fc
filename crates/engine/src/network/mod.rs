//! The neural network, which corrects the classical evaluation's scores and priorities.
//!
//! Each vacant cell has features as Black sees it and as White does: the clipped sum of a row for
//! each of its four line windows and a row for each colour's shape combo. The value head pools them
//! over the board, and multiplies them in pairs over overlapping 6×6 regions, which lets it see
//! threats that can work together. It also says how far off its score may be. The policy head weighs
//! a cell's own features and those of its lines.
//!
//! All arithmetic is on integers, so every machine gets the same result.

mod accumulator;
mod evaluator;
mod heads;
mod inputs;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use bytemuck::{Pod, Zeroable};
use wuziqi_rules::{Color, Rule, RuleSet};

pub use evaluator::{Evaluator, priorities_of};
pub use heads::Estimate;
#[cfg(feature = "internals")]
pub use heads::as_seen_by;
#[cfg(feature = "internals")]
pub use inputs::{CellInputs, makes_two};
pub use inputs::{WINDOWS, WindowTable};

use crate::pattern::SHAPE_COMBOS;

/// The features of a cell from one colour's side.
pub const CHANNELS: usize = 32;
/// The first half of the channels are summed along lines, and multiplied by the second in regions.
pub const HALF: usize = CHANNELS / 2;
/// The pooled features and products of the side to move, and then those of the other.
pub const INPUTS: usize = 2 * (CHANNELS + HALF);
pub const HIDDEN: usize = 32;
/// The side of a tile of cells. A region is two tiles by two.
pub const TILE: usize = 3;
/// Each kind of pressure on the side to move has its own biases.
pub const PRESSURE_BUCKETS: usize = 3;
/// There are separate biases for Black in renju, White in renju, and either colour under other
/// rules.
pub const COLOR_BUCKETS: usize = 3;

/// The fixed-point scale of the rows of windows and shape combos.
pub const ROW_SCALE: i16 = 512;
/// The fixed-point scale of a feature.
pub const FEATURE_SCALE: i16 = 64;
/// The fixed-point scale of all other weights and biases.
pub const WEIGHT_SCALE: i16 = 1024;
pub const MAX_FEATURE: i16 = 95;
/// A line's sum, or half a region's, is clipped to this. Its square fits 15 bits.
pub const MAX_SUM: i16 = 180;
/// The value head's inputs are its pooled sums divided by this.
pub const POOL_DIVISOR: i16 = 16;

/// Half of the channels.
pub type Lanes = [i16; HALF];
/// One colour's channels.
pub type Row = [Lanes; 2];

/// A fully connected layer. For each pair of inputs, each output has its two weights side by side.
pub type Dense<const PAIRS: usize> = [[[i16; 2]; HIDDEN]; PAIRS];

/// The weights. A file is these fields in order, as little-endian `i16`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Network {
    pub windows: [Row; WINDOWS],
    /// For a colour without fouls and for Black in renju: what its shape combo adds to its own
    /// features, and to the other colour's.
    pub combos: [[[Row; 2]; SHAPE_COMBOS]; 2],
    /// By the mover's shape plus 16 times the opponent's: weights for each one's sum along that
    /// line.
    pub lines: [[Lanes; 2]; 256],
    pub first: Dense<{ INPUTS / 2 }>,
    pub first_biases: [[[i16; HIDDEN]; COLOR_BUCKETS]; PRESSURE_BUCKETS],
    pub second: Dense<{ HIDDEN / 2 }>,
    pub second_biases: [i16; HIDDEN],
    pub value: [i16; HIDDEN],
    /// From the second layer to the downside and the upside.
    pub risks: [[i16; HIDDEN]; 2],
    /// From the first layer to the policy's weights for the mover's features and the opponent's.
    pub policy: [Dense<{ HIDDEN / 2 }>; 2],
    pub policy_biases: [[[i16; CHANNELS]; 2]; PRESSURE_BUCKETS],
    /// By pressure, how much the classical evaluation's score counts.
    pub classical_value_weights: [i16; PRESSURE_BUCKETS],
    /// The same for its priorities.
    pub classical_policy_weights: [i16; PRESSURE_BUCKETS],
    pub risk_biases: [i16; 2],
    /// Zeros, to fill the last cache line.
    pub padding: [i16; 30 - 2 * PRESSURE_BUCKETS],
}

impl Network {
    /// The network in the binary, for the games in which it has beaten the classical evaluation.
    pub(crate) fn built_in(rules: RuleSet) -> Option<Arc<Network>> {
        static NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| {
            let bytes = include_bytes!("../../weights/network.bin");
            Network::from_bytes(bytes).expect("a test loads this file")
        });
        let size = rules.size();
        let serves = Network::fits(rules) && size.width().min(size.height()) >= 13;
        serves.then(|| NETWORK.clone())
    }

    /// Whether a network can play this game at all: its windows are made for five in a row.
    pub fn fits(rules: RuleSet) -> bool {
        rules.connect() == RuleSet::default().connect()
    }

    /// Reads a file's contents; `None` if they have the wrong length.
    pub fn from_bytes(bytes: &[u8]) -> Option<Arc<Network>> {
        if bytes.len() != size_of::<Network>() {
            return None;
        }
        let mut network = Arc::<Network>::from(bytemuck::zeroed_box::<Network>());
        let numbers = bytemuck::cast_slice_mut(std::slice::from_mut(Arc::get_mut(&mut network)?));
        for (number, &pair) in numbers.iter_mut().zip(bytes.as_chunks().0) {
            *number = i16::from_le_bytes(pair);
        }
        Some(network)
    }

    #[cfg(feature = "internals")]
    pub fn to_bytes(&self) -> Vec<u8> {
        let numbers: &[i16] = bytemuck::cast_slice(std::slice::from_ref(self));
        numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
    }
}

/// Which of the [`COLOR_BUCKETS`] a colour has.
pub fn color_bucket(rule: Rule, color: Color) -> usize {
    if rule == Rule::Renju { 1 + color as usize } else { 0 }
}

/// The four lines through a cell, numbered below [`LINES`].
#[inline(always)]
pub fn lines_through(cell: crate::cell::Cell) -> [usize; 4] {
    let (column, row) = (cell.column(), cell.row());
    [row, 32 + column, 64 + 31 + column - row, 128 + column + row]
}

pub const LINES: usize = 192;
