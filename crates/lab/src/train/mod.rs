//! `lab train`: the network learns self-play games' outcomes and their searches' moves.

mod body;
mod checkpoint;
mod data;
mod heads;
mod learner;
mod loss;
mod model;
pub mod quantise;
#[cfg(test)]
mod tests;
mod vector;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use fastrand::Rng;

use crate::player::read_network;
use checkpoint::Checkpoint;
use data::Data;
use learner::{BATCH, Learner, Step};
use loss::Loss;
use model::Model;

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
    let (mut run, mut learner) = (begin(args, &data)?, Learner::new());
    let mut tables = Loss::default();
    data.held_out.iter().for_each(|sample| tables.add_tables(sample, &data.view(sample)));
    let (count, held_out) = (data.learn.len(), data.held_out.len());
    writeln!(std::io::stdout(), "{count} positions, {held_out} held out; the tables: {tables}")?;
    let spread: Vec<_> = data.learn.iter().copied().step_by(count.div_ceil(held_out)).collect();
    while run.epochs_done < args.epochs {
        epoch(args, &data, &mut run, &mut learner);
        run.write(&args.output)?;
        let [learnt, held_out] =
            [&spread, &data.held_out].map(|samples| learner.measure(&run.model, &data, samples));
        let epoch = run.epochs_done;
        writeln!(std::io::stdout(), "epoch {epoch}: learnt {learnt}; held out {held_out}")?;
    }
    Ok(())
}

fn begin(args: &Args, data: &Data) -> Result<Checkpoint> {
    let model = match &args.from {
        Some(path) => quantise::restore(&*read_network(path)?),
        None => Model::new(&mut Rng::with_seed(args.seed)),
    };
    let mut plan = DefaultHasher::new();
    (args.seed, args.epochs, args.rate.to_bits(), bytemuck::bytes_of(&*model)).hash(&mut plan);
    data.learn.iter().for_each(|sample| sample.chance.to_bits().hash(&mut plan));
    if !args.output.exists() {
        return Ok(Checkpoint::new(plan.finish(), model));
    }
    let run = Checkpoint::read(&args.output)?;
    ensure!(
        run.plan == plan.finish(),
        "{} was trained on other games or with other flags; name another --output",
        args.output.display()
    );
    Ok(run)
}

/// One pass, which depends on nothing but the checkpoint, the data and the flags.
fn epoch(args: &Args, data: &Data, run: &mut Checkpoint, learner: &mut Learner) {
    let mut random = Rng::with_seed(args.seed ^ (run.epochs_done + 1) << 32);
    let mut samples = data.learn.clone();
    random.shuffle(&mut samples);
    let batches = samples.len().div_ceil(BATCH) as u64;
    let steps = batches * args.epochs;
    for (number, batch) in (run.epochs_done * batches + 1..).zip(samples.chunks(BATCH)) {
        let left = (steps - number + 1) as f32 / steps as f32;
        let rate = args.rate * left.min(number as f32 / WARM_UP_STEPS);
        learner.learn(run, data, &Step { batch, number, rate }, &mut random);
        if number % STEPS_PER_REPORT == 0 {
            eprintln!("step {number} of {steps}");
        }
    }
    run.epochs_done += 1;
}
