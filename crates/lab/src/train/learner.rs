//! Gradient descent by Adam, a batch at a time.

use fastrand::Rng;
use fearless_simd::{Level, dispatch};
use wuziqi_engine::internals::network::TILE;

use super::checkpoint::Checkpoint;
use super::data::{Data, Sample};
use super::heads::{Pass, Slopes, policy_slopes};
use super::loss::Loss;
use super::model::{Blends, Model, Recipes};
use crate::odds::logistic;

pub const BATCH: usize = 256;
/// The policy's loss is some twenty times the value's, and would crowd it out.
const POLICY_WEIGHT: f32 = 0.1;
const MEMORIES: [f32; 2] = [0.9, 0.995];
/// Far larger than is usual, so that a pattern which is seldom seen moves little.
const EPSILON: f32 = 0.02;
/// The pull to zero on the rows of single windows and blends, and on all other weights.
const DECAYS: [f32; 2] = [0.1, 0.01];
/// Added to each gradient: a mean that fades to a subnormal number is very slow to work with.
const FLOOR: f32 = 1e-12;

pub struct Learner {
    recipes: Recipes,
    blends: Box<Blends>,
    gradient: Box<Model>,
    pass: Box<Pass>,
}

/// One step of descent.
pub struct Step<'a> {
    pub batch: &'a [Sample],
    /// Counted from 1.
    pub number: u64,
    pub rate: f32,
}

impl Learner {
    pub fn new() -> Learner {
        let (blends, gradient) = (bytemuck::zeroed_box(), bytemuck::zeroed_box());
        Learner { recipes: Recipes::new(), blends, gradient, pass: Pass::new() }
    }

    pub fn learn(&mut self, run: &mut Checkpoint, data: &Data, step: &Step, random: &mut Rng) {
        dispatch!(Level::new(), _ => self.accumulate(&run.model, data, step.batch, random));
        dispatch!(Level::new(), _ => descend(run, &mut self.gradient, step));
    }

    pub fn measure(&mut self, model: &Model, data: &Data, samples: &[Sample]) -> Loss {
        dispatch!(Level::new(), _ => self.sum_losses(model, data, samples))
    }

    #[inline(always)]
    fn sum_losses(&mut self, model: &Model, data: &Data, samples: &[Sample]) -> Loss {
        self.recipes.compose(model, &mut self.blends);
        let mut loss = Loss::default();
        for sample in samples {
            let view = data.view(sample);
            self.pass.forward(model, &self.blends, &view, [0; 2]);
            loss.add(sample, &view, self.pass.value, &self.pass.priorities);
        }
        loss
    }

    #[inline(always)]
    fn accumulate(&mut self, model: &Model, data: &Data, batch: &[Sample], random: &mut Rng) {
        self.recipes.compose(model, &mut self.blends);
        for sample in batch {
            let (view, shift) =
                (data.view(sample), [(); 2].map(|()| random.u8(..TILE as u8).into()));
            self.pass.forward(model, &self.blends, &view, shift);
            let of_policy = |best| policy_slopes(&self.pass.priorities, best, POLICY_WEIGHT);
            let slopes = Slopes {
                value: logistic(self.pass.value) - sample.chance,
                priorities: sample.best(&view).map(of_policy).unwrap_or_default(),
            };
            self.pass.backward(model, &view, &slopes, &mut self.gradient);
        }
        self.recipes.decompose(&mut self.gradient);
    }
}

/// Moves the weights against the gradient, which is left at zero.
#[inline(always)]
fn descend(run: &mut Checkpoint, gradient: &mut Model, step: &Step) {
    let [of_mean, of_square] = MEMORIES.map(|memory| 1.0 / (1.0 - memory.powf(step.number as f32)));
    let [means, squares] = run.moments.each_mut().map(|moment| moment.numbers_mut());
    let (weights, slopes) = (run.model.numbers_mut(), gradient.numbers_mut());
    let ranges = [0..Model::PARTICULAR, Model::PARTICULAR..weights.len()];
    for (range, decay) in ranges.into_iter().zip(DECAYS) {
        let moments = means[range.clone()].iter_mut().zip(&mut squares[range.clone()]);
        let weights = weights[range.clone()].iter_mut().zip(&mut slopes[range]);
        for ((weight, slope), (mean, square)) in weights.zip(moments) {
            let slope = std::mem::take(slope) + FLOOR;
            *mean = slope + MEMORIES[0] * (*mean - slope);
            *square = slope * slope + MEMORIES[1] * (*square - slope * slope);
            let push = *mean * of_mean / ((*square * of_square).sqrt() + EPSILON);
            *weight -= step.rate * (push + decay * *weight);
        }
    }
}
