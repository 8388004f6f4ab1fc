//! `lab quantise`: from the trained floating-point weights to the engine's integers.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use wuziqi_engine::internals::network::{FEATURE_UNIT, Network, ROW_UNIT, WEIGHT_UNIT};
use wuziqi_engine::internals::{PRIORITY_SCALE, SCORE_SCALE};

use super::checkpoint::Checkpoint;
use super::data::Data;
use super::learner::Learner;
use super::loss::Loss;
use super::model::{Blends, Model, Recipes};
use super::vector::Vector;

/// A feature is the sum of six rows, which must not overflow.
const LARGEST_IN_ROW: f32 = (i16::MAX / 6) as f32;
/// The engine rounds a feature down. With this added to its blend, it rounds to the nearest.
const ROUNDING: f32 = 0.5 / FEATURE_UNIT as f32;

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
        let before = Learner::new().measure(&model, &data, &data.held_out);
        let after = measure(&network, &data);
        writeln!(std::io::stdout(), "held out: trained {before}; quantised {after}")?;
    }
    std::fs::write(&args.output, network.to_bytes())
        .with_context(|| format!("cannot write {}", args.output.display()))
}

fn measure(network: &Network, data: &Data) -> Loss {
    let mut loss = Loss::default();
    for sample in &data.held_out {
        let (view, (lens, moves)) = (data.view(sample), data.position(sample));
        let cells: Vec<_> = view.moves.iter().map(|candidate| candidate.cell).collect();
        let (score, priorities) = lens.judge(network, moves, &cells);
        let priorities: Vec<_> =
            priorities.iter().map(|&priority| priority as f32 / PRIORITY_SCALE as f32).collect();
        loss.add(sample, &view, score as f32 / SCORE_SCALE as f32, &priorities);
    }
    loss
}

pub fn quantise(model: &Model) -> Result<Box<Network>> {
    let (mut flat, mut network) = (bytemuck::zeroed_box::<Model>(), bytemuck::zeroed_box());
    flat.numbers_mut().copy_from_slice(model.numbers());
    Recipes::new().compose(model, &mut flat.blends);
    shift_own_rows(&mut flat.blends, ROUNDING);
    let mut all_fit = true;
    pair_up(&mut flat, &mut network, |float, integer, unit| {
        let scaled = (*float * f32::from(unit)).round();
        all_fit &= scaled.abs() <= if unit == ROW_UNIT { LARGEST_IN_ROW } else { i16::MAX.into() };
        *integer = scaled as i16;
    });
    ensure!(all_fit, "some weights are too large for 16 bits; train with a lower --rate");
    Ok(network)
}

/// A model that judges as the network does, to go on training from.
pub fn restore(network: &Network) -> Box<Model> {
    let (mut model, mut copy) = (bytemuck::zeroed_box::<Model>(), bytemuck::zeroed_box());
    bytemuck::bytes_of_mut::<Network>(&mut copy).copy_from_slice(bytemuck::bytes_of(network));
    pair_up(&mut model, &mut copy, |float, integer, unit| {
        *float = f32::from(*integer) / f32::from(unit);
    });
    shift_own_rows(&mut model.blends, -ROUNDING);
    Recipes::new().factor(&mut model);
    model
}

fn shift_own_rows(blends: &mut Blends, by: f32) {
    blends.as_flattened_mut().iter_mut().flat_map(|[own, _]| own).for_each(|weight| *weight += by);
}

/// Shows `visit` each weight in both forms, with the integer that stands for 1.
fn pair_up(
    model: &mut Model,
    network: &mut Network,
    mut visit: impl FnMut(&mut f32, &mut i16, i16),
) {
    use bytemuck::cast_slice_mut as flat;
    let in_order: [(&mut [f32], &mut [i16], i16); 9] = [
        (flat(&mut model.windows), flat(&mut network.windows), ROW_UNIT),
        (flat(&mut model.blends), flat(&mut network.blends), ROW_UNIT),
        (flat(&mut model.lines), flat(&mut network.lines), WEIGHT_UNIT),
        (flat(&mut model.first_biases), flat(&mut network.first_biases), WEIGHT_UNIT),
        (&mut model.second_biases, &mut network.second_biases, WEIGHT_UNIT),
        (&mut model.value, &mut network.value, WEIGHT_UNIT),
        (flat(&mut model.policy_biases), flat(&mut network.policy_biases), WEIGHT_UNIT),
        (&mut model.score_shares, &mut network.score_shares, WEIGHT_UNIT),
        (&mut model.priority_shares, &mut network.priority_shares, WEIGHT_UNIT),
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
                visit(float, &mut pair[input % 2], WEIGHT_UNIT);
            }
        }
    }
}
