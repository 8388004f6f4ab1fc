//! The neural network, which corrects the fitted tables' scores and priorities.
//!
//! Each vacant cell has features as Black sees it and as White does: the clipped sum of a row for
//! each of its four line windows and a row for each colour's blend. The value head pools them over
//! the board, and multiplies them in pairs over overlapping 6×6 regions, which lets it see threats
//! that can work together. The policy head weighs a cell's own features and those of its lines.
//!
//! All arithmetic is on integers, so every machine gets the same result.

mod accumulator;
mod evaluator;
mod heads;
mod sight;
#[cfg(test)]
mod tests;
mod vector;

use std::sync::{Arc, LazyLock};

use bytemuck::{Pod, Zeroable};
use wuziqi_rules::{Color, Rule, RuleSet};

pub use evaluator::Evaluator;
#[cfg(feature = "internals")]
pub use heads::as_seen_by;
#[cfg(feature = "internals")]
pub use sight::Sight;
pub use sight::{WINDOWS, WindowTable};

use crate::pattern::BLENDS;

/// The features of a cell from one colour's side.
pub const CHANNELS: usize = 32;
/// The first half of the channels are summed along lines, and multiplied by the second in regions.
pub const HALF: usize = CHANNELS / 2;
/// The pooled features and products of the side to move, and then those of the other.
pub const INPUTS: usize = 2 * (CHANNELS + HALF);
pub const HIDDEN: usize = 32;
/// The side of a tile of cells. A region is two tiles by two.
pub const TILE: usize = 3;
/// Each degree of pressure on the side to move has its own biases.
pub const PRESSURES: usize = 3;
/// So has each colour in renju, as against either colour under another rule.
pub const STANDINGS: usize = 3;

/// What stands for 1 in the rows of windows and blends.
pub const ROW_UNIT: i16 = 512;
/// What stands for 1 in a feature.
pub const FEATURE_UNIT: i16 = 64;
/// What stands for 1 in all other weights and biases.
pub const WEIGHT_UNIT: i16 = 1024;
pub const MAX_FEATURE: i16 = 95;
/// The most that a line's sum, or half a region's, counts for. Its square fits 15 bits.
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
    /// For a colour without fouls and for Black in renju: what its blend adds to its own features,
    /// and to the other colour's.
    pub blends: [[[Row; 2]; BLENDS]; 2],
    /// By the mover's shape plus 16 times the waiter's: weights for each one's sum along that line.
    pub lines: [[Lanes; 2]; 256],
    pub first: Dense<{ INPUTS / 2 }>,
    pub first_biases: [[[i16; HIDDEN]; STANDINGS]; PRESSURES],
    pub second: Dense<{ HIDDEN / 2 }>,
    pub second_biases: [i16; HIDDEN],
    pub value: [i16; HIDDEN],
    /// From the first layer to the policy's weights for the mover's features and the waiter's.
    pub policy: [Dense<{ HIDDEN / 2 }>; 2],
    pub policy_biases: [[[i16; CHANNELS]; 2]; PRESSURES],
    /// By pressure, how much the fitted tables' score counts.
    pub score_shares: [i16; PRESSURES],
    /// The same for their priorities.
    pub priority_shares: [i16; PRESSURES],
    /// Zeros, to fill the last cache line.
    pub padding: [i16; 32 - 2 * PRESSURES],
}

impl Network {
    /// The network in the binary, for the games in which it has beaten the fitted tables.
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

/// Which of the [`STANDINGS`] a colour has.
pub fn standing(rule: Rule, color: Color) -> usize {
    if rule == Rule::Renju { 1 + color as usize } else { 0 }
}

/// The four lines through a cell, numbered below [`LINES`].
#[inline(always)]
pub fn lines_through(cell: crate::cell::Cell) -> [usize; 4] {
    let (column, row) = (cell.column(), cell.row());
    [row, 32 + column, 64 + 31 + column - row, 128 + column + row]
}

pub const LINES: usize = 192;
