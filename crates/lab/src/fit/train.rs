//! Gradient descent (Adam) on the factors of a linear model.

use fastrand::Rng;
use wuziqi_engine::internals::Feature;

use super::factors::Factors;

const BATCH: usize = 2048;
const MOMENTUM_DECAY: f32 = 0.9;
const SCALE_DECAY: f32 = 0.995;
/// Keeps a factor that is hardly ever seen from taking full-sized steps.
const LEAST_SCALE: f32 = 0.3;

pub trait Example {
    const LEARNING_RATE: f32;
    /// How hard every factor is pulled towards zero, against the summed loss of all examples.
    const PRIOR: f32;

    /// Returns the loss, and adds its gradient by the weights to `gradient`.
    fn learn(&self, weights: &[f32], gradient: &mut [f32]) -> f32;
}

pub struct Examples<E> {
    pub learn: Vec<E>,
    held_out: Vec<E>,
}

impl<E> Default for Examples<E> {
    fn default() -> Self {
        Examples { learn: Vec::new(), held_out: Vec::new() }
    }
}

impl<E> Examples<E> {
    pub fn add(&mut self, example: E, is_held_out: bool) {
        if is_held_out { &mut self.held_out } else { &mut self.learn }.push(example);
    }
}

pub struct Fitted {
    /// A whole table, in natural log-odds.
    pub weights: Vec<f32>,
    pub loss: f64,
    pub held_out_loss: f64,
}

#[derive(Clone, Copy, Default)]
struct Parameter {
    value: f32,
    gradient: f32,
    momentum: f32,
    mean_square: f32,
}

/// Fits what the examples add to the weights in `base`.
pub fn fit<E: Example>(
    factors: &Factors,
    base: &[f32],
    examples: &mut Examples<E>,
    epochs: u32,
) -> Fitted {
    let mut parameters = vec![Parameter::default(); factors.count()];
    let (mut weights, mut gradient) = (vec![0.0; Feature::COUNT], vec![0.0; Feature::COUNT]);
    factors.features.iter().for_each(|&(feature, _)| weights[feature] = base[feature]);
    let batches = examples.learn.len().div_ceil(BATCH);
    let (mut random, mut step, steps) = (Rng::with_seed(0), 0, batches * epochs as usize);
    for _ in 0..epochs {
        random.shuffle(&mut examples.learn);
        for batch in examples.learn.chunks(BATCH) {
            gradient.fill(0.0);
            for example in batch {
                example.learn(&weights, &mut gradient);
            }
            for (feature, numbers) in
                factors.features.iter().filter(|(feature, _)| gradient[*feature] != 0.0)
            {
                numbers
                    .iter()
                    .for_each(|&number| parameters[number].gradient += gradient[*feature]);
            }
            let rate = E::LEARNING_RATE * (1.0 - step as f32 / steps as f32);
            step += 1;
            let warmed = 1.0 - SCALE_DECAY.powi(step);
            for parameter in &mut parameters {
                let slope = std::mem::take(&mut parameter.gradient)
                    + E::PRIOR / batches as f32 * parameter.value;
                parameter.momentum += (1.0 - MOMENTUM_DECAY) * (slope - parameter.momentum);
                parameter.mean_square +=
                    (1.0 - SCALE_DECAY) * (slope * slope - parameter.mean_square);
                parameter.value -= rate * parameter.momentum
                    / ((parameter.mean_square / warmed).sqrt() + LEAST_SCALE);
            }
            for (feature, numbers) in &factors.features {
                weights[*feature] = base[*feature]
                    + numbers.iter().map(|&number| parameters[number].value).sum::<f32>();
            }
        }
    }
    let [loss, held_out_loss] = [&examples.learn, &examples.held_out].map(|examples| {
        examples
            .iter()
            .map(|example| f64::from(example.learn(&weights, &mut gradient)))
            .sum::<f64>()
            / examples.len() as f64
    });
    Fitted { weights, loss, held_out_loss }
}
