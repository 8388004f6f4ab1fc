//! The network in floating point, as it is trained.

use bytemuck::{Pod, Zeroable};
use fastrand::Rng;
use wuziqi_engine::internals::network::{
    COLOR_BUCKETS, Fouls, HIDDEN, INPUTS, PRESSURE_BUCKETS, SHAPE_COMBOS, WINDOWS, combo_table,
};
use wuziqi_engine::internals::{ShapeCombo, THREATS};

use super::vector::{Vector, ZERO, add, add_scaled};

const SHAPES: usize = 16;
const FACTORING_ROUNDS: usize = 8;

/// What an input adds to the features of its own colour, and to those of the other.
pub type Sides = [Vector; 2];
/// For a colour without fouls, and for Black in renju.
pub type ComboRows = [[Sides; SHAPE_COMBOS]; 2];

/// The fields are those of the engine's `Network`, except that a shape combo's rows are a sum of
/// parts. Most shape combos are rare, and learn from the others that have the same shapes or the
/// same threat.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Model {
    pub windows: [Vector; WINDOWS],
    pub combos: ComboRows,
    pub parts: [[Sides; SHAPES + THREATS]; 2],
    /// The weights for the mover's sum along a line, and then for the opponent's.
    pub lines: [Vector; 256],
    pub first: [Vector; INPUTS],
    pub first_biases: [[Vector; COLOR_BUCKETS]; PRESSURE_BUCKETS],
    pub second: [Vector; HIDDEN],
    pub second_biases: Vector,
    pub value: Vector,
    pub risks: [Vector; 2],
    pub policy: [[Vector; HIDDEN]; 2],
    pub policy_biases: [[Vector; 2]; PRESSURE_BUCKETS],
    pub classical_value_weights: [f32; PRESSURE_BUCKETS],
    pub classical_policy_weights: [f32; PRESSURE_BUCKETS],
    pub risk_biases: [f32; 2],
    padding: [f32; 14 - 2 * PRESSURE_BUCKETS],
}

impl Model {
    /// How many of the first weights belong to one window or one shape combo alone.
    pub const SPARSE_WEIGHTS: usize = std::mem::offset_of!(Model, parts) / size_of::<f32>();

    /// A model that starts near the classical evaluation, with small random weights to break the
    /// symmetry between channels.
    pub fn new(random: &mut Rng) -> Box<Model> {
        let mut model: Box<Model> = bytemuck::zeroed_box();
        let mut scatter = |rows: &mut [Vector], middle: f32, spread: f32| {
            rows.as_flattened_mut().fill_with(|| middle + spread * (2.0 * random.f32() - 1.0));
        };
        let (shapes, threats) = model.parts[0].split_at_mut(SHAPES);
        scatter(shapes.as_flattened_mut(), -0.01, 0.2);
        scatter(threats.as_flattened_mut(), 0.0, 0.1);
        scatter(&mut model.first, 0.0, 0.12);
        scatter(model.first_biases.as_flattened_mut(), 0.1, 0.0);
        scatter(&mut model.second, 0.0, 0.3);
        scatter(std::slice::from_mut(&mut model.value), 0.0, 0.1);
        scatter(model.policy.as_flattened_mut(), 0.0, 0.02);
        (model.classical_value_weights, model.classical_policy_weights) =
            ([1.0; PRESSURE_BUCKETS], [1.0; PRESSURE_BUCKETS]);
        model
    }

    pub fn numbers(&self) -> &[f32] {
        bytemuck::cast_slice(std::slice::from_ref(self))
    }

    pub fn numbers_mut(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }
}

/// For each shape combo, without fouls and with: the parts that are its four shapes and its threat.
pub struct Factorizer(Vec<[[usize; 5]; 2]>);

impl Factorizer {
    pub fn new() -> Factorizer {
        let parts = ShapeCombo::all_shapes().map(|shapes| {
            let [a, b, c, d] = shapes.map(|shape| shape as usize);
            [Fouls::None, Fouls::All].map(|fouls| {
                let threat = combo_table(fouls)[a << 12 | b << 8 | c << 4 | d].threat();
                [a, b, c, d, SHAPES + threat as usize]
            })
        });
        Factorizer(parts.collect())
    }

    /// Sums each shape combo's parts. Those for Black in renju come on top of the others.
    #[inline(always)]
    pub fn compose(&self, model: &Model, combos: &mut ComboRows) {
        for (combo, combo_parts) in self.0.iter().enumerate() {
            let mut sums = [ZERO; 2];
            for (fouls, parts) in combo_parts.iter().enumerate() {
                for (side, sum) in sums.iter_mut().enumerate() {
                    add(sum, &model.combos[fouls][combo][side]);
                    for &part in parts {
                        add(sum, &model.parts[fouls][part][side]);
                    }
                }
                combos[fouls][combo] = sums;
            }
        }
    }

    /// The reverse of [`Factorizer::compose`], for a model without parts: gives each part the mean
    /// of the shape combos that it is in, and leaves them the rest. Otherwise weight decay would
    /// shrink what the combos share.
    pub fn factor(&self, model: &mut Model) {
        let [free, restricted] =
            model.combos.each_mut().map(|combos| combos[..self.0.len()].as_flattened_mut());
        for (restricted, free) in restricted.iter_mut().zip(free) {
            add_scaled(restricted, free, -1.0);
        }
        let parts = (0..FACTORING_ROUNDS).flat_map(|_| 0..SHAPES + THREATS);
        for (part, fouls) in parts.flat_map(|part| [(part, 0), (part, 1)]) {
            let times = |parts: &[[usize; 5]; 2]| {
                parts[fouls].iter().filter(|&&other| other == part).count() as f32
            };
            let users: Vec<_> =
                self.0.iter().map(times).enumerate().filter(|user| user.1 > 0.0).collect();
            let weight: f32 = users.iter().map(|(_, times)| times * times).sum();
            for side in 0..2 {
                let mut mean = ZERO;
                for &(combo, times) in &users {
                    add_scaled(&mut mean, &model.combos[fouls][combo][side], times / weight);
                }
                add(&mut model.parts[fouls][part][side], &mean);
                for &(combo, times) in &users {
                    add_scaled(&mut model.combos[fouls][combo][side], &mean, -times);
                }
            }
        }
    }

    /// Turns the gradient of the composed shape combos into that of their parts.
    #[inline(always)]
    pub fn decompose(&self, gradient: &mut Model) {
        for (combo, combo_parts) in self.0.iter().enumerate() {
            for side in 0..2 {
                let mut sum = ZERO;
                for (fouls, parts) in combo_parts.iter().enumerate().rev() {
                    add(&mut sum, &gradient.combos[fouls][combo][side]);
                    gradient.combos[fouls][combo][side] = sum;
                    for &part in parts {
                        add(&mut gradient.parts[fouls][part][side], &sum);
                    }
                }
            }
        }
    }
}
