//! `lab quantise`: from the trained floating-point weights to the engine's integers.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use wuziqi_engine::internals::network::{FEATURE_SCALE, Network, ROW_SCALE, WEIGHT_SCALE};
use wuziqi_engine::internals::{PRIORITY_SCALE, SCORE_SCALE};

use super::checkpoint::Checkpoint;
use super::data::Data;
use super::model::{ComboRows, Factorizer, Model};
use super::trainer::{Loss, Trainer};
use super::vector::Vector;

/// A feature is the sum of six rows, which must not overflow.
const LARGEST_IN_ROW: f32 = (i16::MAX / 6) as f32;
/// Rows are rounded to a multiple of this, which hardly changes the loss and shortens the download.
const ROW_STEP: f32 = 2.0;
/// The engine rounds a feature down. With this added to its shape combo, it rounds to the nearest.
const ROUNDING: f32 = 0.5 / FEATURE_SCALE as f32;

#[derive(clap::Args)]
pub struct Args {
    /// The file that `train` wrote
    checkpoint: PathBuf,
    /// Files that `selfplay` wrote, on whose held-out games the loss is measured before and after
    data: Vec<PathBuf>,
    /// The network's file; the engine's is crates/engine/weights/network.bin
    #[arg(long, value_name = "FILE")]
    output: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    let model = Checkpoint::read(&args.checkpoint)?.model;
    let network = quantise(&model)?;
    if !args.data.is_empty() {
        let data = Data::read(&args.data)?;
        let before = Trainer::new().measure(&model, &data, &data.held_out);
        let after = measure(&network, &data);
        writeln!(std::io::stdout(), "held out: trained {before}; quantised {after}")?;
    }
    std::fs::write(&args.output, network.to_bytes())
        .with_context(|| format!("cannot write {}", args.output.display()))
}

fn measure(network: &Network, data: &Data) -> Loss {
    let mut loss = Loss::default();
    for sample in &data.held_out {
        let (encoded, (encoder, moves)) = (data.encode(sample), data.position(sample));
        let cells: Vec<_> = encoded.moves.iter().map(|candidate| candidate.cell).collect();
        let (estimate, priorities) = encoder.evaluate(network, moves, &cells);
        let priorities: Vec<_> =
            priorities.iter().map(|&priority| priority as f32 / PRIORITY_SCALE as f32).collect();
        loss.add(
            sample,
            &data.shares(sample, &encoded),
            estimate.score as f32 / SCORE_SCALE as f32,
            &priorities,
        );
    }
    loss
}

pub fn quantise(model: &Model) -> Result<Box<Network>> {
    let (mut flat, mut network) = (bytemuck::zeroed_box::<Model>(), bytemuck::zeroed_box());
    flat.numbers_mut().copy_from_slice(model.numbers());
    Factorizer::new().compose(model, &mut flat.combos);
    shift_own_rows(&mut flat.combos, ROUNDING);
    let mut all_fit = true;
    for_each_weight(&mut flat, &mut network, |float, integer, unit| {
        let step = if unit == ROW_SCALE { ROW_STEP } else { 1.0 };
        let scaled = (*float * f32::from(unit) / step).round() * step;
        all_fit &= scaled.abs() <= if unit == ROW_SCALE { LARGEST_IN_ROW } else { i16::MAX.into() };
        *integer = scaled as i16;
    });
    ensure!(all_fit, "some weights are too large for 16 bits; train with a lower --rate");
    Ok(network)
}

/// A floating-point model with the network's outputs, to continue training from.
pub fn dequantise(network: &Network) -> Box<Model> {
    let (mut model, mut copy) = (bytemuck::zeroed_box::<Model>(), bytemuck::zeroed_box());
    bytemuck::bytes_of_mut::<Network>(&mut copy).copy_from_slice(bytemuck::bytes_of(network));
    for_each_weight(&mut model, &mut copy, |float, integer, unit| {
        *float = f32::from(*integer) / f32::from(unit);
    });
    shift_own_rows(&mut model.combos, -ROUNDING);
    Factorizer::new().factor(&mut model);
    model
}

fn shift_own_rows(combos: &mut ComboRows, by: f32) {
    combos.as_flattened_mut().iter_mut().flat_map(|[own, _]| own).for_each(|weight| *weight += by);
}

/// Calls `visit` with each weight in both forms, and with its fixed-point scale.
fn for_each_weight(
    model: &mut Model,
    network: &mut Network,
    mut visit: impl FnMut(&mut f32, &mut i16, i16),
) {
    use bytemuck::cast_slice_mut as flat;
    let in_order: [(&mut [f32], &mut [i16], i16); 11] = [
        (flat(&mut model.windows), flat(&mut network.windows), ROW_SCALE),
        (flat(&mut model.combos), flat(&mut network.combos), ROW_SCALE),
        (flat(&mut model.lines), flat(&mut network.lines), WEIGHT_SCALE),
        (flat(&mut model.first_biases), flat(&mut network.first_biases), WEIGHT_SCALE),
        (&mut model.second_biases, &mut network.second_biases, WEIGHT_SCALE),
        (&mut model.value, &mut network.value, WEIGHT_SCALE),
        (flat(&mut model.risks), flat(&mut network.risks), WEIGHT_SCALE),
        (&mut model.risk_biases, &mut network.risk_biases, WEIGHT_SCALE),
        (flat(&mut model.policy_biases), flat(&mut network.policy_biases), WEIGHT_SCALE),
        (&mut model.classical_value_weights, &mut network.classical_value_weights, WEIGHT_SCALE),
        (&mut model.classical_policy_weights, &mut network.classical_policy_weights, WEIGHT_SCALE),
    ];
    for (floats, integers, unit) in in_order {
        floats.iter_mut().zip(integers).for_each(|(float, integer)| visit(float, integer, unit));
    }
    let layers: [(&mut [Vector], &mut [_]); 3] = [
        (&mut model.first, &mut network.first),
        (&mut model.second, &mut network.second),
        (model.policy.as_flattened_mut(), network.policy.as_flattened_mut()),
    ];
    for (rows, pairs) in layers {
        for (input, row) in rows.iter_mut().enumerate() {
            for (float, pair) in row.iter_mut().zip(&mut pairs[input / 2]) {
                visit(float, &mut pair[input % 2], WEIGHT_SCALE);
            }
        }
    }
}
