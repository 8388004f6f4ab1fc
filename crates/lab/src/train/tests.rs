//! Tests the gradient against finite differences, the quantised network against the floats, and
//! resuming from a checkpoint.

use fastrand::Rng;
use wuziqi_engine::internals::network::{Cell, EncodedPosition, Encoder};
use wuziqi_engine::internals::{PRIORITY_SCALE, SCORE_SCALE};
use wuziqi_rules::{Position, Rule, RuleSet};

use super::heads::{Activations, OutputGradients, risk_gradients};
use super::model::{ComboRows, Factorizer, Model};
use super::quantise::{dequantise, quantise};
use super::{Args, Data, Trainer, begin, epoch};
use crate::logits::logistic;

const MOVES: &str = "h8i9g9i7i8g8j9f7h10h7g7j6k5e6d5f10";

fn position(rule: Rule, length: usize) -> (Encoder, Vec<Cell>) {
    let rules = RuleSet::new(Default::default(), rule, Default::default()).unwrap();
    let moves = MOVES.parse::<Position>().unwrap();
    let cells = moves.moves().iter().take(length).map(|played| played.point().unwrap().into());
    (Encoder::new(rules), cells.collect())
}

/// A model in which every weight counts.
fn noisy_model() -> Box<Model> {
    let mut random = Rng::with_seed(3);
    let mut model = Model::new(&mut random);
    model.numbers_mut().iter_mut().for_each(|weight| *weight += 0.06 * (random.f32() - 0.5));
    model
}

fn forward(model: &Model, encoded: &EncodedPosition, shift: [usize; 2]) -> Box<Activations> {
    let (mut combos, mut activations) = (bytemuck::zeroed_box::<ComboRows>(), Activations::new());
    Factorizer::new().compose(model, &mut combos);
    activations.forward(model, &combos, encoded, shift);
    activations
}

#[test]
fn the_gradient_of_each_field_is_the_slope_of_the_outputs() {
    let (encoder, moves) = position(Rule::Renju, 16);
    let (encoded, mut model, mut random) =
        (encoder.encode(&moves), noisy_model(), Rng::with_seed(4));
    let priorities = encoded.moves.iter().map(|_| 0.2 * (random.f32() - 0.5)).collect();
    let grads = OutputGradients { value: 1.0, risks: [0.7, -0.4], priorities };
    let loss = |model: &Model| {
        let activations = forward(model, &encoded, [1, 2]);
        activations.value + 0.7 * activations.risks[0] - 0.4 * activations.risks[1]
            + activations.priorities.iter().zip(&grads.priorities).map(|(a, b)| a * b).sum::<f32>()
    };
    let mut gradient = bytemuck::zeroed_box::<Model>();
    forward(&model, &encoded, [1, 2]).backward(&model, &encoded, &grads, &mut gradient);
    Factorizer::new().decompose(&mut gradient);

    macro_rules! starts {
        ($($field:ident)+) => { [$((stringify!($field), std::mem::offset_of!(Model, $field) / 4)),+] };
    }
    let fields = starts!(windows combos parts lines first first_biases second second_biases value
        risks policy policy_biases classical_value_weights classical_policy_weights risk_biases);
    let ends = fields.iter().skip(1).map(|field| field.1).chain([gradient.numbers().len()]);
    for (&(name, start), end) in fields.iter().zip(ends) {
        const STEP: f32 = 5e-4;
        let along = &gradient.numbers()[start..end];
        let length = along.iter().map(|grad| grad * grad).sum::<f32>().sqrt();
        let mut step = |by: f32| {
            let weights = model.numbers_mut()[start..end].iter_mut();
            weights.zip(along).for_each(|(weight, grad)| *weight += by * grad / length);
            loss(&model)
        };
        let measured = (step(STEP) - step(-2.0 * STEP)) / (2.0 * STEP);
        assert!((measured / length - 1.0).abs() < 0.03, "{name}: {measured} against {length}");
    }
}

#[test]
fn the_engine_judges_as_the_model_does_and_a_restored_model_is_the_same_network() {
    let model = noisy_model();
    let network = quantise(&model).unwrap();
    for (rule, length) in [(Rule::Freestyle, 5), (Rule::Renju, 15), (Rule::Renju, 16)] {
        let (encoder, moves) = position(rule, length);
        let encoded = encoder.encode(&moves);
        let cells: Vec<_> = encoded.moves.iter().map(|candidate| candidate.cell).collect();
        let (activations, (estimate, priorities)) =
            (forward(&model, &encoded, [0; 2]), encoder.evaluate(&network, &moves, &cells));
        let integers = [estimate.score, estimate.downside, estimate.upside];
        let floats = [activations.value, activations.risks[0], activations.risks[1]];
        for (integer, float) in integers.into_iter().zip(floats) {
            assert!((integer as f32 / SCORE_SCALE as f32 - float).abs() < 0.03, "{estimate:?}");
        }
        for (&integer, float) in priorities.iter().zip(&activations.priorities) {
            assert!(
                (integer as f32 / PRIORITY_SCALE as f32 - float).abs() < 0.06,
                "{integer} {float}"
            );
        }
    }
    assert!(quantise(&dequantise(&network)).unwrap().to_bytes() == network.to_bytes());
}

#[test]
fn each_risk_settles_where_one_error_in_ten_exceeds_it() {
    // The errors are spread evenly from -1 to 3.
    let chances: Vec<_> = (0..400).map(|step| logistic(step as f32 / 100.0 - 1.0)).collect();
    let mut risks = [0.0; 2];
    for _ in 0..500 {
        let grads: Vec<_> =
            chances.iter().map(|&chance| risk_gradients(0.0, risks, chance, 1e-3)).collect();
        risks = [0, 1].map(|side| risks[side] - grads.iter().map(|grad| grad[side]).sum::<f32>());
    }
    assert!((risks[0] - 0.6).abs() < 0.05 && (risks[1] - 2.6).abs() < 0.05, "{risks:?}");
}

#[test]
fn a_weight_that_would_overflow_is_refused() {
    for weight in [20.0, f32::NAN] {
        let mut model = noisy_model();
        model.windows[5][0] = weight;
        assert!(quantise(&model).is_err());
    }
}

#[test]
fn a_run_that_is_interrupted_ends_with_the_same_weights() {
    let folder = tempfile::tempdir().unwrap();
    let (games, output) = (folder.path().join("games"), folder.path().join("run"));
    let game = |seed| {
        let game = serde_json::json!({
            "seed": seed, "size": "15", "rule": "freestyle", "connect": "5", "opening": "h8i9",
            "played": "g9i7", "best": "g9i8", "scores": [90, -40], "result": 1,
        });
        format!("{game}\n")
    };
    std::fs::write(&games, game(0) + &game(1)).unwrap();
    let args = Args { data: vec![games], output, from: None, epochs: 2, rate: 0.01, seed: 5 };
    let data = Data::read(&args.data).unwrap();
    let (mut run, mut trainer) = (begin(&args, &data).unwrap(), Trainer::new());
    epoch(&args, &data, &mut run, &mut trainer);
    run.write(&args.output).unwrap();
    epoch(&args, &data, &mut run, &mut trainer);

    let mut resumed = begin(&args, &data).unwrap();
    assert!(resumed.epochs_done == 1 && resumed.model.numbers() != run.model.numbers());
    epoch(&args, &data, &mut resumed, &mut Trainer::new());
    assert!(resumed.model.numbers() == run.model.numbers());
}
