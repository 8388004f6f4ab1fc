//! Mini-batch gradient descent with AdamW, and the losses that it reports.

use std::fmt;

use fastrand::Rng;
use fearless_simd::{Level, dispatch};
use wuziqi_engine::internals::network::TILE;

use super::checkpoint::Checkpoint;
use super::data::{Data, Sample, Shares};
use super::heads::{
    Activations, OutputGradients, classical_priority, classical_value, policy_gradients,
    risk_gradients,
};
use super::model::{ComboRows, Factorizer, Model};
use crate::logits::{cross_entropy, logistic, softmax};

pub const BATCH_SIZE: usize = 1_024;
/// The policy loss is ten or twenty times the value loss, and would otherwise dominate it.
const POLICY_WEIGHT: f32 = 0.1;
/// Small, so that the risks take little of the network from the value.
const RISK_WEIGHT: f32 = 0.1;
const ADAM_BETAS: [f32; 2] = [0.9, 0.995];
/// Far larger than is usual, so that a pattern which is seldom seen moves little.
const ADAM_EPSILON: f32 = 0.02;
/// Weight decay for the rows of single windows and shape combos, and for all other weights.
const WEIGHT_DECAYS: [f32; 2] = [0.05, 0.01];
/// Added to each gradient so that Adam's moments never decay to subnormal numbers, which are slow.
const GRADIENT_FLOOR: f32 = 1e-12;

/// The value and policy losses, which are displayed as means over the positions added.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    /// The divergence of the predicted chance from the label's, which is 0 at best.
    value: f64,
    positions: u32,
    /// The same for the policy and the search's votes.
    policy: f64,
    choices: u32,
}

impl Loss {
    /// The value and priorities are logarithms of odds.
    pub fn add(&mut self, sample: &Sample, shares: &Shares, value: f32, priorities: &[f32]) {
        let chance = sample.chance;
        let entropy_term = |chance: f32| -chance * chance.max(f32::MIN_POSITIVE).ln();
        self.value += f64::from(
            cross_entropy(value, chance) - entropy_term(chance) - entropy_term(1.0 - chance),
        );
        self.positions += 1;
        if let Some(&(first, _)) = shares.first() {
            let of_first = softmax(&mut priorities.to_vec(), first, 0.0);
            for &(place, share) in shares {
                let loss = of_first + priorities[first] - priorities[place];
                self.policy += f64::from(share * (loss + share.ln()));
            }
            self.choices += 1;
        }
    }

    pub fn add_classical(&mut self, data: &Data, sample: &Sample) {
        let encoded = data.encode(sample);
        let priorities: Vec<_> = encoded.moves.iter().map(classical_priority).collect();
        self.add(sample, &data.shares(sample, &encoded), classical_value(&encoded), &priorities);
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mean = |sum: f64, count: u32| sum / f64::from(count.max(1));
        let (value, policy) = (mean(self.value, self.positions), mean(self.policy, self.choices));
        write!(out, "value {value:.4}, policy {policy:.3}")
    }
}

pub struct Trainer {
    factorizer: Factorizer,
    combos: Box<ComboRows>,
    gradient: Box<Model>,
    activations: Box<Activations>,
}

/// One step of descent.
pub struct Step<'a> {
    pub batch: &'a [Sample],
    /// Counted from 1.
    pub number: u64,
    pub learning_rate: f32,
}

impl Trainer {
    pub fn new() -> Trainer {
        let (combos, gradient) = (bytemuck::zeroed_box(), bytemuck::zeroed_box());
        Trainer { factorizer: Factorizer::new(), combos, gradient, activations: Activations::new() }
    }

    pub fn step(&mut self, run: &mut Checkpoint, data: &Data, step: &Step, random: &mut Rng) {
        dispatch!(Level::new(), _ => self.accumulate(&run.model, data, step.batch, random));
        dispatch!(Level::new(), _ => adam_step(run, &mut self.gradient, step));
    }

    pub fn measure(&mut self, model: &Model, data: &Data, samples: &[Sample]) -> Loss {
        dispatch!(Level::new(), _ => self.sum_losses(model, data, samples))
    }

    #[inline(always)]
    fn sum_losses(&mut self, model: &Model, data: &Data, samples: &[Sample]) -> Loss {
        self.factorizer.compose(model, &mut self.combos);
        let mut loss = Loss::default();
        for sample in samples {
            let encoded = data.encode(sample);
            self.activations.forward(model, &self.combos, &encoded, [0; 2]);
            let shares = data.shares(sample, &encoded);
            loss.add(sample, &shares, self.activations.value, &self.activations.priorities);
        }
        loss
    }

    #[inline(always)]
    fn accumulate(&mut self, model: &Model, data: &Data, batch: &[Sample], random: &mut Rng) {
        self.factorizer.compose(model, &mut self.combos);
        for sample in batch {
            let (encoded, shift) =
                (data.encode(sample), [(); 2].map(|()| random.u8(..TILE as u8).into()));
            self.activations.forward(model, &self.combos, &encoded, shift);
            let shares = data.shares(sample, &encoded);
            let Activations { value, risks, .. } = *self.activations;
            let grads = OutputGradients {
                value: logistic(value) - sample.chance,
                risks: risk_gradients(value, risks, sample.chance, RISK_WEIGHT),
                priorities: policy_gradients(&self.activations.priorities, &shares, POLICY_WEIGHT),
            };
            self.activations.backward(model, &encoded, &grads, &mut self.gradient);
        }
        self.factorizer.decompose(&mut self.gradient);
    }
}

/// Moves the weights against the gradient, which is left at zero.
#[inline(always)]
fn adam_step(run: &mut Checkpoint, gradient: &mut Model, step: &Step) {
    let [mean_correction, square_correction] =
        ADAM_BETAS.map(|beta| 1.0 / (1.0 - beta.powf(step.number as f32)));
    let [means, squares] = run.moments.each_mut().map(|moment| moment.numbers_mut());
    let (weights, grads) = (run.model.numbers_mut(), gradient.numbers_mut());
    let ranges = [0..Model::SPARSE_WEIGHTS, Model::SPARSE_WEIGHTS..weights.len()];
    for (range, decay) in ranges.into_iter().zip(WEIGHT_DECAYS) {
        let moments = means[range.clone()].iter_mut().zip(&mut squares[range.clone()]);
        let weights = weights[range.clone()].iter_mut().zip(&mut grads[range]);
        for ((weight, grad), (mean, square)) in weights.zip(moments) {
            let grad = std::mem::take(grad) + GRADIENT_FLOOR;
            *mean = grad + ADAM_BETAS[0] * (*mean - grad);
            *square = grad * grad + ADAM_BETAS[1] * (*square - grad * grad);
            let update =
                *mean * mean_correction / ((*square * square_correction).sqrt() + ADAM_EPSILON);
            *weight -= step.learning_rate * (update + decay * *weight);
        }
    }
}
