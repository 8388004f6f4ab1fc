//! From the accumulator's sums to a position's score and its moves' priorities.

use fearless_simd::{i16x16, i32x8, prelude::*};
use wuziqi_rules::Color;

use super::accumulator::{QUARTERS, Sums, TILES, load};
use super::{
    Dense, FEATURE_UNIT, HALF, HIDDEN, INPUTS, Lanes, MAX_SUM, Network, POOL_DIVISOR, TILE,
    WEIGHT_UNIT, lines_through, standing,
};
use crate::board::Board;
use crate::cell::Cell;
use crate::evaluation::PRIORITY_SCALE;
use crate::score::{MAX_ESTIMATE, SCORE_SCALE};
use crate::weights::Pressure;

/// The logarithms of what stands for 1 in a feature, a weight, and a dense layer's input.
const FEATURE_BITS: u32 = FEATURE_UNIT.ilog2();
const WEIGHT_BITS: u32 = WEIGHT_UNIT.ilog2();
const INPUT_BITS: u32 = 8;

/// The outputs of a dense layer.
pub type Hidden = [Lanes; HIDDEN / HALF];

/// The layer that both heads start from.
#[inline(always)]
pub fn first_layer<S: Simd>(simd: S, network: &Network, sums: &Sums, board: &Board) -> Hidden {
    let (inputs, mover) = (pool(simd, sums, board), board.turn());
    let biases =
        &network.first_biases[board.pressure() as usize][standing(board.rules().rule(), mover)];
    rectify(dense(simd, inputs.as_flattened(), &network.first, biases, WEIGHT_BITS))
}

#[inline(always)]
pub fn score<S: Simd>(simd: S, network: &Network, first: &Hidden, board: &Board) -> i32 {
    let (weights, biases) = (&network.second, &network.second_biases);
    let second = rectify(dense(simd, first.as_flattened(), weights, biases, WEIGHT_BITS));
    let mut sum = i32x8::splat(simd, 0);
    for (inputs, weights) in second.iter().zip(network.value.as_chunks().0) {
        sum += simd.pairwise_dot_product_i16x16(load(simd, inputs), load(simd, weights));
    }
    let own = (sum.reduce_sum() >> INPUT_BITS) * SCORE_SCALE;
    let tables = i32::from(network.score_shares[board.pressure() as usize]) * board.evaluate();
    ((own + tables) >> WEIGHT_BITS).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
}

/// The policy head, made ready for one position.
pub struct Policy<'a, S: Simd> {
    network: &'a Network,
    sums: &'a Sums,
    board: &'a Board,
    pressure: Pressure,
    /// For the mover's features and the waiter's.
    weights: [[i16x16<S>; 2]; 2],
}

impl<'a, S: Simd> Policy<'a, S> {
    #[inline(always)]
    pub fn new(
        simd: S,
        network: &'a Network,
        sums: &'a Sums,
        first: &Hidden,
        board: &'a Board,
    ) -> Self {
        let (pressure, first) = (board.pressure(), first.as_flattened());
        let biases = &network.policy_biases[pressure as usize];
        let weights = [
            dense(simd, first, &network.policy[0], &biases[0], INPUT_BITS),
            dense(simd, first, &network.policy[1], &biases[1], INPUT_BITS),
        ];
        Policy { network, sums, board, pressure, weights }
    }

    #[inline(always)]
    pub fn priority(&self, cell: Cell) -> i32 {
        let (simd, mover) = (self.weights[0][0].simd, self.board.turn());
        let (features, most) = (&self.sums.cells[cell.index()], i16x16::splat(simd, MAX_SUM));
        let mut sum = i32x8::splat(simd, 0);
        for (role, half) in QUARTERS {
            let features = load(simd, &features.0[role ^ mover as usize][half]);
            sum += simd.pairwise_dot_product_i16x16(features, self.weights[role][half]);
        }
        let shapes = self.board.shapes(cell).to_le_bytes();
        for (line, shapes) in lines_through(cell).into_iter().zip(shapes) {
            let weights = &self.network.lines[as_seen_by(mover, shapes)];
            for (role, weights) in weights.iter().enumerate() {
                let along = load(simd, &self.sums.lines[line].0[role ^ mover as usize]).min(most);
                sum += simd.pairwise_dot_product_i16x16(along, load(simd, weights));
            }
        }
        let share = i32::from(self.network.priority_shares[self.pressure as usize]);
        let own = (sum.reduce_sum() >> FEATURE_BITS) * PRIORITY_SCALE;
        (own + share * self.board.priority(self.pressure, cell)) >> WEIGHT_BITS
    }
}

/// Both colours' shapes in one direction, with the mover's in the low four bits.
#[inline(always)]
pub fn as_seen_by(mover: Color, shapes: u8) -> usize {
    shapes.rotate_left(4 * mover as u32).into()
}

/// For the mover and then the waiter: the sums of the channels over the board, and the sums over
/// all regions of the first half of the channels times the second.
#[inline(always)]
fn pool<S: Simd>(simd: S, sums: &Sums, board: &Board) -> [Lanes; INPUTS / HALF] {
    let size = board.rules().size();
    let [across, up] = [size.width(), size.height()].map(|side| usize::from(side).div_ceil(TILE));
    let (zero, most) = (i16x16::splat(simd, 0), i16x16::splat(simd, MAX_SUM));
    let mut inputs = [[0; HALF]; INPUTS / HALF];
    for (role, inputs) in inputs.as_chunks_mut::<3>().0.iter_mut().enumerate() {
        let color = role ^ board.turn() as usize;
        let mut pooled = [zero; 3];
        for row in 0..=up {
            let [lower, upper] =
                [row, row + 1].map(|row| &sums.tiles[row * TILES + 1..][..=across]);
            let mut left = [zero; 2];
            for (lower, upper) in lower.iter().zip(upper) {
                let mut region = [zero; 2];
                for half in 0..2 {
                    let tile = load(simd, &lower.0[color][half]);
                    let right = tile + load(simd, &upper.0[color][half]);
                    pooled[half] = pooled[half].saturating_add(tile);
                    region[half] = ((left[half] + right) >> 1).min(most);
                    left[half] = right;
                }
                let product = (region[0] * region[1] + FEATURE_UNIT / 2) >> FEATURE_BITS;
                pooled[2] = pooled[2].saturating_add(product);
            }
        }
        for (input, pooled) in inputs.iter_mut().zip(pooled) {
            *input = (pooled >> (FEATURE_BITS + POOL_DIVISOR.ilog2() - INPUT_BITS)).to_array();
        }
    }
    inputs
}

/// A layer's outputs, shifted right by `bits`.
#[inline(always)]
fn dense<S: Simd, const PAIRS: usize>(
    simd: S,
    inputs: &[i16],
    weights: &Dense<PAIRS>,
    biases: &[i16; HIDDEN],
    bits: u32,
) -> [i16x16<S>; 2] {
    let mut sums = [i32x8::splat(simd, 0); HIDDEN / 8];
    for (sums, biases) in sums.as_chunks_mut().0.iter_mut().zip(biases.as_chunks().0) {
        let (low, high) = simd.widen_i16x16(load(simd, biases));
        *sums = [low << INPUT_BITS, high << INPUT_BITS];
    }
    for (&pair, weights) in inputs.as_chunks::<2>().0.iter().zip(weights) {
        let pair: i16x16<S> = i32x8::splat(simd, bytemuck::cast::<_, i32>(pair)).bitcast();
        for (sum, weights) in sums.iter_mut().zip(weights.as_flattened().as_chunks().0) {
            *sum += simd.pairwise_dot_product_i16x16(pair, load(simd, weights));
        }
    }
    [
        simd.saturating_narrow_i32x8(sums[0] >> bits, sums[1] >> bits),
        simd.saturating_narrow_i32x8(sums[2] >> bits, sums[3] >> bits),
    ]
}

#[inline(always)]
fn rectify<S: Simd>([low, high]: [i16x16<S>; 2]) -> Hidden {
    let zero = i16x16::splat(low.simd, 0);
    [low.max(zero).to_array(), high.max(zero).to_array()]
}
