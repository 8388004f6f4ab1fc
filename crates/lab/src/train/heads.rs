//! The network's two heads and their losses, forwards and backwards.

use wuziqi_engine::internals::network::{CELLS, Candidate, View, lines_through, standing};
use wuziqi_engine::internals::{PRIORITY_SCALE, SCORE_SCALE};

use super::body::{Body, MOST_SUM, Roles};
use super::model::{Blends, Model};
use super::vector::{
    Vector, ZERO, add, add_scaled, clip, dense, dense_back, dot, total, unclipped, zip_with,
};
use crate::odds::softmax;

/// Moves less likely than this teach too little to be worth the time.
const NEGLIGIBLE: f32 = 5e-4;

/// One position on its way through the network.
pub struct Pass {
    body: Body,
    errors: Body,
    first: Vector,
    second: Vector,
    /// The policy's weights for a cell's features.
    weights: Roles,
    /// For each move, its place among the view's sights.
    places: Vec<Option<u16>>,
    /// The logarithm of the mover's odds of winning.
    pub value: f32,
    /// For each move, the logarithm of its odds of being best.
    pub priorities: Vec<f32>,
}

impl Pass {
    pub fn new() -> Box<Pass> {
        Box::new(Pass {
            body: Body::new(),
            errors: Body::new(),
            first: ZERO,
            second: ZERO,
            weights: [ZERO; 2],
            places: Vec::new(),
            value: 0.0,
            priorities: Vec::new(),
        })
    }

    #[inline(always)]
    pub fn forward(&mut self, model: &Model, blends: &Blends, view: &View, shift: [usize; 2]) {
        self.body.forward(model, blends, view, shift);
        let pressure = view.pressure as usize;
        let biases = &model.first_biases[pressure][standing(view.rule, view.mover)];
        self.first = clip(dense(&self.body.inputs, &model.first, biases), f32::MAX);
        self.second = clip(dense(&self.first, &model.second, &model.second_biases), f32::MAX);
        self.value =
            dot(&self.second, &model.value) + model.score_shares[pressure] * tables_value(view);

        for role in 0..2 {
            let biases = &model.policy_biases[pressure][role];
            self.weights[role] = dense(&self.first, &model.policy[role], biases);
        }
        let mut place_of = [None; CELLS];
        for (place, (cell, _)) in (0..).zip(&view.sights) {
            place_of[cell.index()] = Some(place);
        }
        self.places.clear();
        self.priorities.clear();
        for candidate in &view.moves {
            let (place, mut sum) = (place_of[candidate.cell.index()], ZERO);
            if let Some(place) = place {
                for (features, weights) in
                    self.body.cells[usize::from(place)].iter().zip(&self.weights)
                {
                    add(&mut sum, &zip_with(*features, weights, |a, b| a * b));
                }
            }
            for (line, shapes) in lines_through(candidate.cell).into_iter().zip(candidate.shapes) {
                let along = clip(self.body.lines[line], MOST_SUM);
                add(&mut sum, &zip_with(along, &model.lines[usize::from(shapes)], |a, b| a * b));
            }
            self.places.push(place);
            let share = model.priority_shares[pressure];
            self.priorities.push(total(sum) + share * tables_priority(candidate));
        }
    }

    /// Adds to the gradient, given the loss's slope in the value and in each priority.
    #[inline(always)]
    pub fn backward(&mut self, model: &Model, view: &View, slopes: &Slopes, gradient: &mut Model) {
        self.errors.clear(view);
        let (pressure, mut of_first) = (view.pressure as usize, ZERO);
        let of_weights = self.policy_back(model, view, &slopes.priorities, gradient);
        for (role, errors) in of_weights.iter().enumerate() {
            add(&mut gradient.policy_biases[pressure][role], errors);
            let weights = (&model.policy[role][..], &mut gradient.policy[role][..]);
            dense_back(errors, (&self.first, &mut of_first), weights);
        }

        gradient.score_shares[pressure] += slopes.value * tables_value(view);
        add_scaled(&mut gradient.value, &self.second, slopes.value);
        let mut of_second = ZERO;
        add_scaled(&mut of_second, &unclipped(model.value, &self.second, f32::MAX), slopes.value);
        add(&mut gradient.second_biases, &of_second);
        dense_back(&of_second, (&self.first, &mut of_first), (&model.second, &mut gradient.second));

        add(&mut gradient.first_biases[pressure][standing(view.rule, view.mover)], &of_first);
        let inputs = (&self.body.inputs[..], &mut self.errors.inputs[..]);
        dense_back(&of_first, inputs, (&model.first, &mut gradient.first));
        self.body.backward(&mut self.errors, view, gradient);
    }

    /// Returns the errors of the policy's weights.
    #[inline(always)]
    fn policy_back(
        &mut self,
        model: &Model,
        view: &View,
        slopes: &[f32],
        gradient: &mut Model,
    ) -> Roles {
        let mut of_weights = [ZERO; 2];
        for ((candidate, &slope), place) in view.moves.iter().zip(slopes).zip(&self.places) {
            if slope == 0.0 {
                continue;
            }
            gradient.priority_shares[view.pressure as usize] += slope * tables_priority(candidate);
            if let Some(place) = place.map(usize::from) {
                for (role, of_weights) in of_weights.iter_mut().enumerate() {
                    add_scaled(of_weights, &self.body.cells[place][role], slope);
                    add_scaled(&mut self.errors.cells[place][role], &self.weights[role], slope);
                }
            }
            for (line, shapes) in lines_through(candidate.cell).into_iter().zip(candidate.shapes) {
                let (along, shapes) = (clip(self.body.lines[line], MOST_SUM), usize::from(shapes));
                add_scaled(&mut gradient.lines[shapes], &along, slope);
                let weights = unclipped(model.lines[shapes], &along, MOST_SUM);
                add_scaled(&mut self.errors.lines[line], &weights, slope);
            }
        }
        of_weights
    }
}

/// How the loss changes with each of the network's outputs.
pub struct Slopes {
    pub value: f32,
    pub priorities: Vec<f32>,
}

/// The slopes of the cross-entropy of `best` under a softmax of these priorities.
pub fn policy_slopes(priorities: &[f32], best: usize, weight: f32) -> Vec<f32> {
    let mut slopes = priorities.to_vec();
    softmax(&mut slopes, best, NEGLIGIBLE);
    slopes.iter_mut().for_each(|slope| *slope *= weight);
    slopes[best] -= weight;
    slopes
}

pub fn tables_value(view: &View) -> f32 {
    view.score as f32 / SCORE_SCALE as f32
}

pub fn tables_priority(candidate: &Candidate) -> f32 {
    candidate.priority as f32 / PRIORITY_SCALE as f32
}
