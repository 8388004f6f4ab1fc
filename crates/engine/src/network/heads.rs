//! The value head, which scores a position, and the policy head, which gives its moves' priorities.

use fearless_simd::{i16x32, i32x16, prelude::*};
use wuziqi_rules::Color;

use super::accumulator::{Accumulator, ColorPair, Features, by_halves, not_unrolled};
use super::{
    Dense, FEATURE_SCALE, HALF, HIDDEN, INPUTS, Lanes, MAX_SUM, Network, POOL_DIVISOR,
    WEIGHT_SCALE, color_bucket, lines_through,
};
use crate::board::Board;
use crate::cell::Cell;
use crate::classical::{PRIORITY_SCALE, Pressure};
use crate::score::{MAX_ESTIMATE, SCORE_SCALE};

/// The fractional bits of a feature, a weight, and a dense layer's input.
const FEATURE_BITS: u32 = FEATURE_SCALE.ilog2();
const WEIGHT_BITS: u32 = WEIGHT_SCALE.ilog2();
const INPUT_BITS: u32 = 8;

/// The outputs of a dense layer.
pub type Hidden = [i16; HIDDEN];

/// What the value head makes of a position, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estimate {
    pub score: i32,
    /// How much lower the score turns out to be, a few moves later, one time in ten.
    pub downside: i32,
    /// The same for how much higher.
    pub upside: i32,
}

/// [`Network::lines`] by colour rather than by role, for each side to move.
pub type LineWeights = [[ColorPair; 256]; 2];

pub fn line_weights(network: &Network) -> Box<LineWeights> {
    let mut table: Box<LineWeights> = bytemuck::zeroed_box();
    for (mover, weights) in Color::ALL.into_iter().zip(&mut *table) {
        for (shapes, weights) in (0..=u8::MAX).zip(weights) {
            let by_role = &network.lines[as_seen_by(mover, shapes)];
            *weights = ColorPair([by_role[mover as usize], by_role[!mover as usize]]);
        }
    }
    table
}

/// Both colours' shapes in one direction, with the mover's in the low four bits.
pub fn as_seen_by(mover: Color, shapes: u8) -> usize {
    shapes.rotate_left(4 * mover as u32).into()
}

/// The layer that both heads start from.
#[inline(always)]
pub fn first_layer<S: Simd>(
    simd: S,
    network: &Network,
    sums: &Accumulator,
    board: &Board,
) -> Hidden {
    let mover = board.turn();
    let inputs = pool(simd, sums, mover);
    let biases =
        &network.first_biases[board.pressure() as usize][color_bucket(board.rules().rule(), mover)];
    relu(dense(simd, inputs.as_flattened(), &network.first, biases, WEIGHT_BITS)).to_array()
}

#[inline(always)]
pub fn value_head<S: Simd>(simd: S, network: &Network, first: &Hidden, board: &Board) -> Estimate {
    let second = relu(dense(simd, first, &network.second, &network.second_biases, WEIGHT_BITS));
    let classical =
        i32::from(network.classical_value_weights[board.pressure() as usize]) * board.evaluate();
    let [down, up] = network.risk_biases.map(|bias| i32::from(bias) * SCORE_SCALE);
    Estimate {
        score: output(second, &network.value, classical).clamp(-MAX_ESTIMATE, MAX_ESTIMATE),
        downside: output(second, &network.risks[0], down),
        upside: output(second, &network.risks[1], up),
    }
}

/// One number on the scale of scores. `offset` has a weight's fractional bits.
#[inline(always)]
fn output<S: Simd>(inputs: i16x32<S>, weights: &[i16; HIDDEN], offset: i32) -> i32 {
    let sum = dot(inputs, i16x32::load_array_ref(inputs.simd, weights)).reduce_sum();
    ((sum >> INPUT_BITS) * SCORE_SCALE + offset) >> WEIGHT_BITS
}

/// The policy head, made ready for one position.
pub struct PolicyHead<'a, S: Simd> {
    sums: &'a Accumulator,
    board: &'a Board,
    pressure: Pressure,
    /// How much the classical evaluation's priority counts.
    classical_weight: i32,
    feature_weights: [i16x32<S>; 2],
    line_weights: &'a [ColorPair; 256],
}

impl<'a, S: Simd> PolicyHead<'a, S> {
    #[inline(always)]
    pub fn new(
        simd: S,
        (network, lines): (&Network, &'a LineWeights),
        sums: &'a Accumulator,
        first: &Hidden,
        board: &'a Board,
    ) -> Self {
        let (pressure, mover) = (board.pressure(), board.turn() as usize);
        let biases = &network.policy_biases[pressure as usize];
        let feature_weights = by_halves(
            dense(simd, first, &network.policy[mover], &biases[mover], INPUT_BITS),
            dense(simd, first, &network.policy[1 - mover], &biases[1 - mover], INPUT_BITS),
        );
        let classical_weight = network.classical_policy_weights[pressure as usize].into();
        PolicyHead {
            sums,
            board,
            pressure,
            classical_weight,
            feature_weights,
            line_weights: &lines[mover],
        }
    }

    #[inline(always)]
    pub fn priority(&self, cell: Cell) -> i32 {
        let (simd, features) = (self.feature_weights[0].simd, self.sums.cell(cell));
        let mut sum = dot(features[0].load(simd), self.feature_weights[0])
            + dot(features[1].load(simd), self.feature_weights[1]);
        let shapes = self.board.shapes(cell).to_le_bytes();
        for (&line, shapes) in not_unrolled(&lines_through(cell)).iter().zip(shapes) {
            let along = self.sums.lines()[line].load(simd).min(i16x32::splat(simd, MAX_SUM));
            sum += dot(along, self.line_weights[usize::from(shapes)].load(simd));
        }
        let learned = (sum.reduce_sum() >> FEATURE_BITS) * PRIORITY_SCALE;
        (learned + self.classical_weight * self.board.priority(self.pressure, cell)) >> WEIGHT_BITS
    }
}

/// For the mover and then the opponent: the sums of the channels over the board, and the sums over
/// all regions of the first half of the channels times the second.
#[inline(always)]
fn pool<S: Simd>(simd: S, sums: &Accumulator, mover: Color) -> [Lanes; INPUTS / HALF] {
    let (tiles, beyond) = sums.tiles();
    let (mut pooled, mut lower) = ([i16x32::splat(simd, 0); 3], beyond);
    for upper in tiles.chunks_exact(beyond.len()) {
        pool_row(&mut pooled, lower, upper);
        lower = upper;
    }
    pool_row(&mut pooled, lower, beyond);
    let mut inputs = [[0; HALF]; INPUTS / HALF];
    for (at, pooled) in pooled.into_iter().enumerate() {
        let both = ColorPair::new(pooled >> (FEATURE_BITS + POOL_DIVISOR.ilog2() - INPUT_BITS));
        for (color, lanes) in both.0.into_iter().enumerate() {
            inputs[3 * (color ^ mover as usize) + at] = lanes;
        }
    }
    inputs
}

/// Adds the lower of two rows of tiles, and the regions that lie on both.
#[inline(always)]
fn pool_row<S: Simd>(pooled: &mut [i16x32<S>; 3], lower: &[Features], upper: &[Features]) {
    let simd = pooled[0].simd;
    let beyond = [i16x32::splat(simd, 0); 2];
    let mut left = beyond;
    for (lower, upper) in lower.iter().zip(upper) {
        let mut right = beyond;
        for half in 0..2 {
            pooled[half] = pooled[half].saturating_add(lower[half].load(simd));
            right[half] = lower[half].load(simd) + upper[half].load(simd);
        }
        pooled[2] = pooled[2].saturating_add(product(left, right));
        left = right;
    }
    pooled[2] = pooled[2].saturating_add(product(left, beyond));
}

/// The first half of a region's channels times the second, given the sums of its two columns.
#[inline(always)]
fn product<S: Simd>(left: [i16x32<S>; 2], right: [i16x32<S>; 2]) -> i16x32<S> {
    let most = i16x32::splat(left[0].simd, MAX_SUM);
    let (first, second) = ((left[0] + right[0]) >> 1, (left[1] + right[1]) >> 1);
    (first.min(most) * second.min(most) + FEATURE_SCALE / 2) >> FEATURE_BITS
}

/// A layer's outputs, shifted right by `bits`.
#[inline(always)]
fn dense<S: Simd, const PAIRS: usize>(
    simd: S,
    inputs: &[i16],
    weights: &Dense<PAIRS>,
    biases: &[i16; HIDDEN],
    bits: u32,
) -> i16x32<S> {
    let (low, high) = simd.widen_i16x32(i16x32::load_array_ref(simd, biases));
    let mut sums = [low << INPUT_BITS, high << INPUT_BITS];
    for (&pair, weights) in inputs.as_chunks::<2>().0.iter().zip(weights) {
        let pair = i32x16::splat(simd, bytemuck::cast::<_, i32>(pair)).bitcast();
        for (sum, weights) in sums.iter_mut().zip(weights.as_flattened().as_chunks().0) {
            *sum += dot(pair, i16x32::load_array_ref(simd, weights));
        }
    }
    simd.saturating_narrow_i32x16(sums[0] >> bits, sums[1] >> bits)
}

/// The products of the numbers, summed in pairs.
#[inline(always)]
fn dot<S: Simd>(a: i16x32<S>, b: i16x32<S>) -> i32x16<S> {
    a.simd.pairwise_dot_product_i16x32(a, b)
}

#[inline(always)]
fn relu<S: Simd>(outputs: i16x32<S>) -> i16x32<S> {
    outputs.max(i16x32::splat(outputs.simd, 0))
}
