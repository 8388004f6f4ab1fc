//! `lab train`: trains the network on the outcomes and searched moves of self-play games.

mod body;
mod checkpoint;
mod data;
mod heads;
mod model;
pub mod quantise;
#[cfg(test)]
mod tests;
mod trainer;
mod vector;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use fastrand::Rng;

use crate::player::read_network;
use checkpoint::Checkpoint;
use data::Data;
use model::Model;
use trainer::{BATCH_SIZE, Loss, Step, Trainer};

const WARM_UP_STEPS: f32 = 30.0;
const STEPS_PER_REPORT: u64 = 1_000;

#[derive(clap::Args)]
pub struct Args {
    /// Files that `selfplay` wrote, of any rules and sizes
    #[arg(required = true)]
    data: Vec<PathBuf>,
    /// The checkpoint, written after each pass; if it is there already, training goes on from it
    #[arg(long, value_name = "FILE")]
    output: PathBuf,
    /// A network to start from, in place of random weights
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Passes over the data
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u64).range(1..=1_000))]
    epochs: u64,
    /// The learning rate at the start; it falls evenly to zero
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    /// Decides the first weights and the order of the positions
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    ensure!(args.rate > 0.0 && args.rate <= 1.0, "--rate must be above 0 and at most 1");
    let data = Data::read(&args.data)?;
    let (mut run, mut trainer) = (begin(args, &data)?, Trainer::new());
    let mut classical = Loss::default();
    data.held_out.iter().for_each(|sample| classical.add_classical(&data, sample));
    let (count, held_out) = (data.training.len(), data.held_out.len());
    writeln!(std::io::stdout(), "{count} positions, {held_out} held out; the tables: {classical}")?;
    let train_subset: Vec<_> =
        data.training.iter().copied().step_by(count.div_ceil(held_out)).collect();
    while run.epochs_done < args.epochs {
        epoch(args, &data, &mut run, &mut trainer);
        run.write(&args.output)?;
        let [learnt, held_out] = [&train_subset, &data.held_out]
            .map(|samples| trainer.measure(&run.model, &data, samples));
        let epoch = run.epochs_done;
        writeln!(std::io::stdout(), "epoch {epoch}: learnt {learnt}; held out {held_out}")?;
    }
    Ok(())
}

fn begin(args: &Args, data: &Data) -> Result<Checkpoint> {
    let model = match &args.from {
        Some(path) => quantise::dequantise(&*read_network(path)?),
        None => Model::new(&mut Rng::with_seed(args.seed)),
    };
    let mut fingerprint = DefaultHasher::new();
    (args.seed, args.epochs, args.rate.to_bits(), bytemuck::bytes_of(&*model))
        .hash(&mut fingerprint);
    data.training.iter().for_each(|sample| sample.chance.to_bits().hash(&mut fingerprint));
    if !args.output.exists() {
        return Ok(Checkpoint::new(fingerprint.finish(), model));
    }
    let run = Checkpoint::read(&args.output)?;
    ensure!(
        run.fingerprint == fingerprint.finish(),
        "{} was trained on other games or with other flags; name another --output",
        args.output.display()
    );
    Ok(run)
}

/// One pass, which depends on nothing but the checkpoint, the data and the flags.
fn epoch(args: &Args, data: &Data, run: &mut Checkpoint, trainer: &mut Trainer) {
    let mut random = Rng::with_seed(args.seed ^ (run.epochs_done + 1) << 32);
    let mut samples = data.training.clone();
    random.shuffle(&mut samples);
    let batches = samples.len().div_ceil(BATCH_SIZE) as u64;
    let steps = batches * args.epochs;
    for (number, batch) in (run.epochs_done * batches + 1..).zip(samples.chunks(BATCH_SIZE)) {
        let left = (steps - number + 1) as f32 / steps as f32;
        let learning_rate = args.rate * left.min(number as f32 / WARM_UP_STEPS);
        trainer.step(run, data, &Step { batch, number, learning_rate }, &mut random);
        if number % STEPS_PER_REPORT == 0 {
            eprintln!("step {number} of {steps}");
        }
    }
    run.epochs_done += 1;
}
