//! `lab selfplay`: games of the engine against itself, each decided by its seed.

use std::collections::HashSet;
use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use wuziqi_engine::{Engine, Level, Limits, Native};
use wuziqi_rules::{Color, RuleSet};

use crate::arena::points_for;
use crate::flags::{GameFlags, Jobs};
use crate::openings::{self, Balance};
use crate::player::Settings;
use crate::record::{self, Record};
use crate::{lines, pool};

/// Openings are only roughly even, so that the data covers advantages of every size.
const OPENING: Balance = Balance { nodes: 2_000, tolerance: 0.25 };
/// One move in this many is a weak level's, since a search mostly visits positions after poor moves.
const MOVES_PER_SLIP: u32 = 24;
const SLIP_LEVEL: u8 = 4;
const LONGEST_GAME: usize = 140;
const TABLE_BYTES_PER_NODE: u64 = 32;

#[derive(clap::Args)]
pub struct Args {
    /// The file to append to; games whose seeds it already has are not played again
    output: PathBuf,
    #[command(flatten)]
    game: GameFlags,
    /// How many games the seeds cover
    #[arg(long, default_value_t = 10_000)]
    games: u64,
    /// The first game's seed; give each machine its own range
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Nodes for each move
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,
    /// Other weights or parameters, as in a match: weights=DIR,NAME=VALUE
    #[arg(long, default_value = "")]
    engine: Settings,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(args: &Args) -> Result<()> {
    let rules = args.game.rules()?;
    let name = args.output.display();
    let mut file = lines::append_to(&args.output)?;
    let mut done = HashSet::new();
    let whole_lines = record::read(&args.output, |record| {
        ensure!(
            record.rules()? == rules,
            "this file holds games of {} on {}",
            record.rule,
            record.size
        );
        done.insert(record.seed);
        Ok(())
    })?;
    file.set_len(whole_lines)?;

    let worker = || {
        let mut engine = Engine::new(Native);
        args.engine.apply(&mut engine, rules)?;
        engine.set_memory(args.nodes.saturating_mul(TABLE_BYTES_PER_NODE).min(1 << 28) as usize);
        Ok(move |seed| play(&mut engine, rules, args.nodes, seed))
    };
    let seeds =
        (args.seed..args.seed.saturating_add(args.games)).filter(|seed| !done.contains(seed));
    let mut games = done.len();
    pool::run(args.jobs.count(), seeds, worker, |record: Record| {
        file.write_all((serde_json::to_string(&record)? + "\n").as_bytes())
            .with_context(|| format!("cannot write {name}"))?;
        games += 1;
        if games % 1_000 == 0 {
            eprintln!("{games} games");
        }
        Ok(ControlFlow::Continue(()))
    })?;
    Ok(writeln!(std::io::stdout(), "{name} holds {games} games")?)
}

fn play(engine: &mut Engine, rules: RuleSet, nodes: u64, seed: u64) -> Result<Record> {
    let mut random = Rng::with_seed(seed);
    let mut game = openings::generate(engine, rules, OPENING, &mut random)?;
    let opening = game.position().to_string();
    let (mut played, mut best, mut scores) = (String::new(), String::new(), Vec::new());
    while game.outcome().is_none() && game.moves().len() < LONGEST_GAME {
        let analysis = engine.analyze(&game, &Limits::new().nodes(nodes), |_| ())?;
        let slips = random.u32(0..MOVES_PER_SLIP) == 0;
        let chosen = if slips {
            engine.choose(&game, Level::new(SLIP_LEVEL)?, seed, &Limits::new())?
        } else {
            analysis.best()
        };
        game.play(chosen)?;
        played += &chosen.to_string();
        best += &analysis.best().to_string();
        scores.push(record::encode_score(analysis.lines()[0].score()));
    }
    let result =
        points_for(Color::Black, game.outcome().and_then(|outcome| outcome.winner())) as f32;
    let (size, rule, connect) =
        (rules.size().to_string(), rules.rule().to_string(), rules.connect().to_string());
    Ok(Record { seed, size, rule, connect, opening, played, best, scores, result })
}
