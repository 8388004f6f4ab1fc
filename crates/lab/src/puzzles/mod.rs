//! `lab puzzles`: mines proven puzzles from games between the playing levels.

mod entry;
mod miner;

use std::collections::{HashMap, HashSet};
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use wuziqi_core::puzzles::Kind;
use wuziqi_rules::{Rule, RuleSet};

use crate::lines;
use entry::Entry;
pub use entry::{Fingerprint, fingerprint};
use miner::Miner;

/// Puzzles up to this length are the ones that most players meet, so twice as many are kept.
const SHORT: usize = 4;

#[derive(clap::Args)]
pub struct Args {
    /// The file to append to; mining goes on after the last seed that it has for the rule
    output: PathBuf,
    /// freestyle, standard, renju, caro or omok
    #[arg(long, default_value = "freestyle")]
    rule: Rule,
    /// Play the games whose seeds are below this
    #[arg(long, default_value_t = 1_000)]
    games: u64,
    /// The most puzzles of one rule, kind and length; twice as many up to a length of four
    #[arg(long, default_value_t = 12)]
    each: usize,
    /// Keep only defences, which are the scarcest
    #[arg(long)]
    defences: bool,
    /// Print the file with its ratings and themes worked out again, and mine nothing
    #[arg(long)]
    relabel: bool,
}

/// What the file holds so far.
#[derive(Default)]
struct Collection {
    last_id: u32,
    next_seed: u64,
    positions: HashSet<Fingerprint>,
    counts: HashMap<(Kind, usize), usize>,
}

impl Collection {
    fn add(&mut self, entry: &Entry, rule: Rule) {
        self.last_id = self.last_id.max(entry.id);
        self.positions.insert(fingerprint(&entry.puzzle.game));
        if entry.puzzle.game.rules().rule() == rule {
            self.next_seed = self.next_seed.max(entry.seed + 1);
            *self.counts.entry(bucket(entry.puzzle.kind, entry.puzzle.length)).or_default() += 1;
        }
    }

    fn wants(&self, kind: Kind, length: usize, each: usize) -> bool {
        let most = if length <= SHORT { 2 * each } else { each };
        self.counts.get(&bucket(kind, length)).copied().unwrap_or(0) < most
    }
}

/// The longest puzzles of a kind are counted together.
fn bucket(kind: Kind, length: usize) -> (Kind, usize) {
    (kind, length.min(if kind == Kind::Defence { 8 } else { 11 }))
}

pub fn run(args: &Args) -> Result<()> {
    let rules = RuleSet::new(Default::default(), args.rule, Default::default())?;
    if args.relabel {
        let entries = lines::read(&args.output, str::parse::<Entry>)?;
        return Ok(entries.iter().try_for_each(|entry| writeln!(std::io::stdout(), "{entry}"))?);
    }
    let name = args.output.display();
    let mut file = lines::append_to(&args.output)?;
    let mut collection = Collection::default();
    for entry in lines::read(&args.output, str::parse::<Entry>)? {
        collection.add(&entry, args.rule);
    }

    for seed in collection.next_seed..args.games {
        let wants = |kind, length| collection.wants(kind, length, args.each);
        let puzzle = Miner::new(&wants).mine(rules, seed, args.defences)?;
        if let Some(puzzle) =
            puzzle.filter(|puzzle| !collection.positions.contains(&fingerprint(&puzzle.game)))
        {
            let entry = Entry { id: collection.last_id + 1, seed, puzzle };
            file.write_all(format!("{entry}\n").as_bytes())
                .with_context(|| format!("cannot write {name}"))?;
            collection.add(&entry, args.rule);
        }
        if (seed + 1) % 100 == 0 {
            eprintln!("{} games, {} puzzles", seed + 1, collection.positions.len());
        }
    }
    Ok(writeln!(std::io::stdout(), "{name} holds {} puzzles", collection.positions.len())?)
}
