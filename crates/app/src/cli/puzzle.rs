//! `wuziqi puzzle`: puzzles in the terminal.

use std::process::ExitCode;

use wuziqi_core::puzzles::{GRADES, PuzzleFilter, PuzzleId, Topic};
use wuziqi_rules::Rule;

use super::data::{self, SaveFlag};
use super::play::ViewFlags;
use crate::terminal::{self, PuzzleRun};

#[derive(clap::Args)]
pub struct Args {
    /// The puzzle to begin with: a number, or g12-25 for move 25 of your game 12
    #[arg(value_name = "PUZZLE")]
    first: Option<PuzzleId>,
    /// From 1, a win in two, to 5 [default: your own grade]
    #[arg(long, value_parser = grade)]
    grade: Option<u8>,
    /// fours, threats, defence, or mine for those from your reviewed games [default: any]
    #[arg(long)]
    kind: Option<Topic>,
    /// freestyle or renju; your own games may have other rules [default: any]
    #[arg(long)]
    rule: Option<Rule>,
    /// Makes the choice of puzzles repeatable
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,
    #[command(flatten)]
    view: ViewFlags,
    #[command(flatten)]
    save: SaveFlag,
}

fn grade(text: &str) -> Result<u8, String> {
    let grade = text.parse().ok().filter(|grade| GRADES.contains(grade));
    grade.ok_or_else(|| format!("choose a grade from {} to {}", GRADES.start(), GRADES.end()))
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let filter = PuzzleFilter { grade: args.grade, topic: args.kind, rule: args.rule };
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..));
    let (service, text) = (args.view.service(&args.save)?, args.view.text());
    let puzzles = PuzzleRun::new(service.clone(), filter, seed, args.view.is_plain());
    data::losing_nothing(service.library(), text, || terminal::solve(puzzles, args.first, text))
}
