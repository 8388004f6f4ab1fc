//! Gradient descent (Adam) on the factors of a linear model.

use fastrand::Rng;
use wuziqi_engine::internals::Feature;

use super::factors::Factors;

const BATCH_SIZE: usize = 2048;
const ADAM_BETA1: f32 = 0.9;
const ADAM_BETA2: f32 = 0.995;
/// Keeps a factor that is hardly ever seen from taking full-sized steps.
const ADAM_EPSILON: f32 = 0.3;

pub trait Example {
    const LEARNING_RATE: f32;
    /// The L2 regularisation of every factor, relative to the summed loss of all examples.
    const L2_PENALTY: f32;

    /// Returns the loss, and adds its gradient by the weights to `gradient`.
    fn loss_and_gradient(&self, weights: &[f32], gradient: &mut [f32]) -> f32;
}

pub struct Examples<E> {
    pub training: Vec<E>,
    held_out: Vec<E>,
}

impl<E> Default for Examples<E> {
    fn default() -> Self {
        Examples { training: Vec::new(), held_out: Vec::new() }
    }
}

impl<E> Examples<E> {
    pub fn add(&mut self, example: E, is_held_out: bool) {
        if is_held_out { &mut self.held_out } else { &mut self.training }.push(example);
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
    let batches = examples.training.len().div_ceil(BATCH_SIZE);
    let (mut random, mut step, steps) = (Rng::with_seed(0), 0, batches * epochs as usize);
    for _ in 0..epochs {
        random.shuffle(&mut examples.training);
        for batch in examples.training.chunks(BATCH_SIZE) {
            gradient.fill(0.0);
            for example in batch {
                example.loss_and_gradient(&weights, &mut gradient);
            }
            for (feature, numbers) in
                factors.features.iter().filter(|(feature, _)| gradient[*feature] != 0.0)
            {
                numbers
                    .iter()
                    .for_each(|&number| parameters[number].gradient += gradient[*feature]);
            }
            let learning_rate = E::LEARNING_RATE * (1.0 - step as f32 / steps as f32);
            step += 1;
            let bias_correction = 1.0 - ADAM_BETA2.powi(step);
            for parameter in &mut parameters {
                let grad = std::mem::take(&mut parameter.gradient)
                    + E::L2_PENALTY / batches as f32 * parameter.value;
                parameter.momentum += (1.0 - ADAM_BETA1) * (grad - parameter.momentum);
                parameter.mean_square += (1.0 - ADAM_BETA2) * (grad * grad - parameter.mean_square);
                parameter.value -= learning_rate * parameter.momentum
                    / ((parameter.mean_square / bias_correction).sqrt() + ADAM_EPSILON);
            }
            for (feature, numbers) in &factors.features {
                weights[*feature] = base[*feature]
                    + numbers.iter().map(|&number| parameters[number].value).sum::<f32>();
            }
        }
    }
    let [loss, held_out_loss] = [&examples.training, &examples.held_out].map(|examples| {
        examples
            .iter()
            .map(|example| f64::from(example.loss_and_gradient(&weights, &mut gradient)))
            .sum::<f64>()
            / examples.len() as f64
    });
    Fitted { weights, loss, held_out_loss }
}
