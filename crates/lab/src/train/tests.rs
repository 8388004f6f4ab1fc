//! The hand-written gradient against differences, the integers against the floats, and resuming.

use fastrand::Rng;
use wuziqi_engine::internals::network::{Cell, Lens, View};
use wuziqi_engine::internals::{PRIORITY_SCALE, SCORE_SCALE};
use wuziqi_rules::{Position, Rule, RuleSet};

use super::heads::{Pass, Slopes};
use super::model::{Blends, Model, Recipes};
use super::quantise::{quantise, restore};
use super::{Args, Data, Learner, begin, epoch};

const MOVES: &str = "h8i9g9i7i8g8j9f7h10h7g7j6k5e6d5f10";

fn position(rule: Rule, length: usize) -> (Lens, Vec<Cell>) {
    let rules = RuleSet::new(Default::default(), rule, Default::default()).unwrap();
    let moves = MOVES.parse::<Position>().unwrap();
    let cells = moves.moves().iter().take(length).map(|played| played.point().unwrap().into());
    (Lens::new(rules), cells.collect())
}

/// A model in which every weight counts.
fn noisy_model() -> Box<Model> {
    let mut random = Rng::with_seed(3);
    let mut model = Model::new(&mut random);
    model.numbers_mut().iter_mut().for_each(|weight| *weight += 0.06 * (random.f32() - 0.5));
    model
}

fn forward(model: &Model, view: &View, shift: [usize; 2]) -> Box<Pass> {
    let (mut blends, mut pass) = (bytemuck::zeroed_box::<Blends>(), Pass::new());
    Recipes::new().compose(model, &mut blends);
    pass.forward(model, &blends, view, shift);
    pass
}

#[test]
fn the_gradient_of_each_field_is_the_slope_of_the_outputs() {
    let (lens, moves) = position(Rule::Renju, 16);
    let (view, mut model, mut random) = (lens.view(&moves), noisy_model(), Rng::with_seed(4));
    let priorities = view.moves.iter().map(|_| 0.2 * (random.f32() - 0.5)).collect();
    let slopes = Slopes { value: 1.0, priorities };
    let loss = |model: &Model| {
        let pass = forward(model, &view, [1, 2]);
        pass.value + pass.priorities.iter().zip(&slopes.priorities).map(|(a, b)| a * b).sum::<f32>()
    };
    let mut gradient = bytemuck::zeroed_box::<Model>();
    forward(&model, &view, [1, 2]).backward(&model, &view, &slopes, &mut gradient);
    Recipes::new().decompose(&mut gradient);

    macro_rules! starts {
        ($($field:ident)+) => { [$((stringify!($field), std::mem::offset_of!(Model, $field) / 4)),+] };
    }
    let fields = starts!(windows blends parts lines first first_biases second second_biases value
        policy policy_biases score_shares priority_shares);
    let ends = fields.iter().skip(1).map(|field| field.1).chain([gradient.numbers().len()]);
    for (&(name, start), end) in fields.iter().zip(ends) {
        const STEP: f32 = 5e-4;
        let along = &gradient.numbers()[start..end];
        let length = along.iter().map(|slope| slope * slope).sum::<f32>().sqrt();
        let mut step = |by: f32| {
            let weights = model.numbers_mut()[start..end].iter_mut();
            weights.zip(along).for_each(|(weight, slope)| *weight += by * slope / length);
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
        let (lens, moves) = position(rule, length);
        let view = lens.view(&moves);
        let cells: Vec<_> = view.moves.iter().map(|candidate| candidate.cell).collect();
        let (pass, (score, priorities)) =
            (forward(&model, &view, [0; 2]), lens.judge(&network, &moves, &cells));
        assert!((score as f32 / SCORE_SCALE as f32 - pass.value).abs() < 0.03, "{score}");
        for (&integer, float) in priorities.iter().zip(&pass.priorities) {
            assert!(
                (integer as f32 / PRIORITY_SCALE as f32 - float).abs() < 0.06,
                "{integer} {float}"
            );
        }
    }
    assert!(quantise(&restore(&network)).unwrap().to_bytes() == network.to_bytes());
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
    let (mut run, mut learner) = (begin(&args, &data).unwrap(), Learner::new());
    epoch(&args, &data, &mut run, &mut learner);
    run.write(&args.output).unwrap();
    epoch(&args, &data, &mut run, &mut learner);

    let mut resumed = begin(&args, &data).unwrap();
    assert!(resumed.epochs_done == 1 && resumed.model.numbers() != run.model.numbers());
    epoch(&args, &data, &mut resumed, &mut Learner::new());
    assert!(resumed.model.numbers() == run.model.numbers());
}
