//! `lab fit`: fits the classical evaluation to self-play games.
//!
//! Position weights are fitted by logistic regression to a mix of the search's score and the game's
//! result, and move weights by a softmax over the legal moves to the search's choice.

mod factors;
mod samples;
mod train;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use wuziqi_engine::internals::{self, Feature, PRIORITY_SCALE, SCORE_SCALE};
use wuziqi_engine::{Engine, Native};

use crate::player::read_weights;
use crate::record;
use samples::Samples;

#[derive(clap::Args)]
pub struct Args {
    /// Files that `selfplay` wrote; renju games go to the renju tables, all others to freestyle's
    #[arg(required = true)]
    data: Vec<PathBuf>,
    /// The folder for the tables; the engine's are in crates/engine/weights
    #[arg(long)]
    output: PathBuf,
    /// A table to start from and stay near, which lets a rule with few games borrow from another
    #[arg(long, value_name = "FILE")]
    base: Option<PathBuf>,
    /// Passes over the data
    #[arg(long, default_value_t = 6)]
    epochs: u32,
    /// The share of a position's label that is the game's result rather than the search's score
    #[arg(long, default_value_t = 0.3)]
    result_share: f32,
}

pub fn run(args: &Args) -> Result<()> {
    std::fs::create_dir_all(&args.output)
        .with_context(|| format!("cannot make {}", args.output.display()))?;
    let base = args.base.as_deref().map(read_weights).transpose()?;
    let start = |scale: i32| match &base {
        Some(base) => {
            internals::values(base).iter().map(|&weight| f32::from(weight) / scale as f32).collect()
        }
        None => vec![0.0; Feature::COUNT],
    };
    let (mut engine, mut tables) = (Engine::new(Native), BTreeMap::<&str, Samples>::new());
    for path in &args.data {
        record::read(path, |record| {
            samples::extract(&mut engine, &record, args.result_share, &mut tables)
        })?;
    }
    ensure!(!tables.is_empty(), "the files hold no games");
    for (name, mut samples) in tables {
        let value = train::fit(
            &factors::of_positions(),
            &start(SCORE_SCALE),
            &mut samples.positions,
            args.epochs,
        );
        let policy = train::fit(
            &factors::of_moves(),
            &start(PRIORITY_SCALE),
            &mut samples.choices,
            args.epochs,
        );
        for (kind, count, fitted) in [
            ("positions", samples.positions.training.len(), &value),
            ("moves", samples.choices.training.len(), &policy),
        ] {
            writeln!(
                std::io::stdout(),
                "{name}: {count} {kind}, loss {:.4}, held out {:.4}",
                fitted.loss,
                fitted.held_out_loss
            )?;
        }
        // No feature belongs to both models, so their sum is the table.
        let weights = value.weights.iter().zip(&policy.weights);
        let scaled = weights.map(|(value, policy)| {
            (value * SCORE_SCALE as f32 + policy * PRIORITY_SCALE as f32).round() as i16
        });
        let path = args.output.join(name).with_extension("bin");
        let bytes: Vec<u8> = scaled.flat_map(i16::to_le_bytes).collect();
        std::fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
