//! The network's two heads and their losses, forwards and backwards.

use wuziqi_engine::internals::network::{
    CELLS, Candidate, EncodedPosition, color_bucket, lines_through,
};
use wuziqi_engine::internals::{PRIORITY_SCALE, SCORE_SCALE};

use super::body::{Body, ByRole, SUM_CLIP};
use super::data::Shares;
use super::model::{ComboRows, Model};
use super::vector::{
    Vector, ZERO, add, add_scaled, clip, clip_backward, dense, dense_backward, dot, total, zip_with,
};
use crate::logits::softmax;

/// Moves less likely than this are skipped in the backward pass, to save time.
const MIN_PROBABILITY: f32 = 5e-4;
/// What a won position counts as, when the value's error is measured.
const MAX_LOG_ODDS: f32 = 7.0;

/// One position's activations and gradients.
pub struct Activations {
    body: Body,
    errors: Body,
    first: Vector,
    second: Vector,
    /// The policy's weights for a cell's features.
    weights: ByRole,
    /// For each move, its index among the encoded position's cells.
    places: Vec<Option<u16>>,
    /// The logarithm of the mover's odds of winning.
    pub value: f32,
    /// The downside and the upside of that logarithm.
    pub risks: [f32; 2],
    /// For each move, the logarithm of its odds of being best.
    pub priorities: Vec<f32>,
}

impl Activations {
    pub fn new() -> Box<Activations> {
        Box::new(Activations {
            body: Body::new(),
            errors: Body::new(),
            first: ZERO,
            second: ZERO,
            weights: [ZERO; 2],
            places: Vec::new(),
            value: 0.0,
            risks: [0.0; 2],
            priorities: Vec::new(),
        })
    }

    #[inline(always)]
    pub fn forward(
        &mut self,
        model: &Model,
        combos: &ComboRows,
        encoded: &EncodedPosition,
        shift: [usize; 2],
    ) {
        self.body.forward(model, combos, encoded, shift);
        let pressure = encoded.pressure as usize;
        let biases = &model.first_biases[pressure][color_bucket(encoded.rule, encoded.mover)];
        self.first = clip(dense(&self.body.inputs, &model.first, biases), f32::MAX);
        self.second = clip(dense(&self.first, &model.second, &model.second_biases), f32::MAX);
        self.value = dot(&self.second, &model.value)
            + model.classical_value_weights[pressure] * classical_value(encoded);
        for side in 0..2 {
            self.risks[side] = dot(&self.second, &model.risks[side]) + model.risk_biases[side];
        }

        for role in 0..2 {
            let biases = &model.policy_biases[pressure][role];
            self.weights[role] = dense(&self.first, &model.policy[role], biases);
        }
        let mut place_of = [None; CELLS];
        for (place, (cell, _)) in (0..).zip(&encoded.cells) {
            place_of[cell.index()] = Some(place);
        }
        self.places.clear();
        self.priorities.clear();
        for candidate in &encoded.moves {
            let (place, mut sum) = (place_of[candidate.cell.index()], ZERO);
            if let Some(place) = place {
                for (features, weights) in
                    self.body.cells[usize::from(place)].iter().zip(&self.weights)
                {
                    add(&mut sum, &zip_with(*features, weights, |a, b| a * b));
                }
            }
            for (line, shapes) in lines_through(candidate.cell).into_iter().zip(candidate.shapes) {
                let along = clip(self.body.lines[line], SUM_CLIP);
                add(&mut sum, &zip_with(along, &model.lines[usize::from(shapes)], |a, b| a * b));
            }
            self.places.push(place);
            let share = model.classical_policy_weights[pressure];
            self.priorities.push(total(sum) + share * classical_priority(candidate));
        }
    }

    /// Adds to the weights' gradient, given the loss's gradient in each output.
    #[inline(always)]
    pub fn backward(
        &mut self,
        model: &Model,
        encoded: &EncodedPosition,
        grads: &OutputGradients,
        gradient: &mut Model,
    ) {
        self.errors.clear(encoded);
        let (pressure, mut first_grad) = (encoded.pressure as usize, ZERO);
        let weights_grad = self.policy_backward(model, encoded, &grads.priorities, gradient);
        for (role, errors) in weights_grad.iter().enumerate() {
            add(&mut gradient.policy_biases[pressure][role], errors);
            let weights = (&model.policy[role][..], &mut gradient.policy[role][..]);
            dense_backward(errors, (&self.first, &mut first_grad), weights);
        }

        gradient.classical_value_weights[pressure] += grads.value * classical_value(encoded);
        add_scaled(&mut gradient.value, &self.second, grads.value);
        let mut second_grad = ZERO;
        add_scaled(&mut second_grad, &model.value, grads.value);
        for (side, grad) in grads.risks.into_iter().enumerate() {
            gradient.risk_biases[side] += grad;
            add_scaled(&mut gradient.risks[side], &self.second, grad);
            add_scaled(&mut second_grad, &model.risks[side], grad);
        }
        let second_grad = clip_backward(second_grad, &self.second, f32::MAX);
        add(&mut gradient.second_biases, &second_grad);
        dense_backward(
            &second_grad,
            (&self.first, &mut first_grad),
            (&model.second, &mut gradient.second),
        );

        add(
            &mut gradient.first_biases[pressure][color_bucket(encoded.rule, encoded.mover)],
            &first_grad,
        );
        let inputs = (&self.body.inputs[..], &mut self.errors.inputs[..]);
        dense_backward(&first_grad, inputs, (&model.first, &mut gradient.first));
        self.body.backward(&mut self.errors, encoded, gradient);
    }

    /// Returns the gradient of the policy's weights.
    #[inline(always)]
    fn policy_backward(
        &mut self,
        model: &Model,
        encoded: &EncodedPosition,
        grads: &[f32],
        gradient: &mut Model,
    ) -> ByRole {
        let mut weights_grad = [ZERO; 2];
        for ((candidate, &grad), place) in encoded.moves.iter().zip(grads).zip(&self.places) {
            if grad == 0.0 {
                continue;
            }
            gradient.classical_policy_weights[encoded.pressure as usize] +=
                grad * classical_priority(candidate);
            if let Some(place) = place.map(usize::from) {
                for (role, weights_grad) in weights_grad.iter_mut().enumerate() {
                    add_scaled(weights_grad, &self.body.cells[place][role], grad);
                    add_scaled(&mut self.errors.cells[place][role], &self.weights[role], grad);
                }
            }
            for (line, shapes) in lines_through(candidate.cell).into_iter().zip(candidate.shapes) {
                let (along, shapes) = (clip(self.body.lines[line], SUM_CLIP), usize::from(shapes));
                add_scaled(&mut gradient.lines[shapes], &along, grad);
                let weights = clip_backward(model.lines[shapes], &along, SUM_CLIP);
                add_scaled(&mut self.errors.lines[line], &weights, grad);
            }
        }
        weights_grad
    }
}

/// How the loss changes with each of the network's outputs.
pub struct OutputGradients {
    pub value: f32,
    pub risks: [f32; 2],
    pub priorities: Vec<f32>,
}

/// The gradient of the quantile ("pinball") loss, by which each risk comes to be exceeded one time
/// in ten.
pub fn risk_gradients(value: f32, risks: [f32; 2], chance: f32, weight: f32) -> [f32; 2] {
    let error = (chance / (1.0 - chance)).ln().clamp(-MAX_LOG_ODDS, MAX_LOG_ODDS) - value;
    [-error > risks[0], error > risks[1]].map(|is_exceeded| weight * (0.1 - f32::from(is_exceeded)))
}

/// The gradient of the cross-entropy of `shares` under a softmax of these priorities.
pub fn policy_gradients(priorities: &[f32], shares: &Shares, weight: f32) -> Vec<f32> {
    let Some(&(first, _)) = shares.first() else { return Vec::new() };
    let mut grads = priorities.to_vec();
    softmax(&mut grads, first, MIN_PROBABILITY);
    grads.iter_mut().for_each(|grad| *grad *= weight);
    shares.iter().for_each(|&(place, share)| grads[place] -= weight * share);
    grads
}

pub fn classical_value(encoded: &EncodedPosition) -> f32 {
    encoded.score as f32 / SCORE_SCALE as f32
}

pub fn classical_priority(candidate: &Candidate) -> f32 {
    candidate.priority as f32 / PRIORITY_SCALE as f32
}
