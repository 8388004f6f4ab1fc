//! `lab bench`: fixed positions, for a fingerprint of the search and for its speed.

use std::io::Write;
use std::time::Duration;

use anyhow::{Context, Result};
use wuziqi_engine::{Engine, Limits, Native};
use wuziqi_manager::Wish;
use wuziqi_rules::{Game, Rule, RuleSet};

use crate::player::{PlayerSpec, Settings};

const DEPTH: u32 = 12;

/// Even positions from self-play, one a line: the rule, the size and the moves.
const POSITIONS: &str = include_str!("bench.txt");

#[derive(clap::Args)]
pub struct Args {
    /// Protocol engines to time on the freestyle 15×15 positions, taking turns. They must report
    /// their nodes as Yixin-Board's show_detail asks. With none, this build searches to a fixed depth
    engines: Vec<PlayerSpec>,
    /// Settings for this build's search, as in a match: network=none or vectors=none
    #[arg(long, default_value = "", conflicts_with = "engines")]
    engine: Settings,
    /// A protocol engine's time for each position
    #[arg(long, default_value = "200ms", value_parser = humantime::parse_duration)]
    time: Duration,
    /// How late it may answer
    #[arg(long, default_value = "1s", value_parser = humantime::parse_duration)]
    grace: Duration,
}

#[derive(Clone, Copy, Default)]
struct Work {
    nodes: u64,
    time: Duration,
}

pub fn run(args: &Args) -> Result<()> {
    let results = if args.engines.is_empty() {
        vec![(format!("depth {DEPTH}"), fixed_depth(&args.engine)?)]
    } else {
        args.engines
            .iter()
            .map(PlayerSpec::to_string)
            .zip(side_by_side(&args.engines, args)?)
            .collect()
    };
    for (name, Work { nodes, time }) in results {
        let speed = nodes as f64 / time.as_secs_f64();
        writeln!(
            std::io::stdout(),
            "{name}: {nodes} nodes in {} ms, {speed:.0} a second",
            time.as_millis()
        )?;
    }
    Ok(())
}

fn positions() -> Result<Vec<Game>> {
    let parse = |line: &str| {
        let [rule, size, moves] = line.split(' ').collect::<Vec<_>>()[..] else {
            anyhow::bail!("bad position {line}")
        };
        let rules = RuleSet::new(size.parse()?, rule.parse::<Rule>()?, Default::default())?;
        Ok(Game::from_position(rules, &moves.parse()?)?)
    };
    POSITIONS.lines().map(parse).collect()
}

fn fixed_depth(settings: &Settings) -> Result<Work> {
    let (mut engine, mut work) = (Engine::new(Native), Work::default());
    for game in positions()? {
        settings.apply(&mut engine, game.rules())?;
        let analysis = engine.analyze(&game, &Limits::new().depth(DEPTH), |_| ())?;
        work = Work { nodes: work.nodes + analysis.nodes(), time: work.time + analysis.elapsed() };
    }
    Ok(work)
}

fn side_by_side(engines: &[PlayerSpec], args: &Args) -> Result<Vec<Work>> {
    let rules = RuleSet::default();
    let mut processes = engines
        .iter()
        .map(|engine| engine.launch(rules, args.grace))
        .collect::<Result<Vec<_>>>()?;
    let mut totals = vec![Work::default(); engines.len()];
    for game in positions()?.iter().filter(|game| game.rules() == rules) {
        for ((process, total), name) in processes.iter_mut().zip(&mut totals).zip(engines) {
            process
                .begin()
                .and_then(|()| process.send("INFO show_detail 2\n"))
                .with_context(|| name.to_string())?;
            process
                .choose(game, args.time.into(), &|| Wish::Wait)
                .with_context(|| name.to_string())?;
            let last = |key: &str| {
                let value = process.info(key).and_then(|value| value.trim().parse::<u64>().ok());
                value.with_context(|| format!("{name} sent no {key} line"))
            };
            total.nodes += last("INFO TOTALNODES")?;
            total.time += Duration::from_millis(last("INFO TOTALTIME")?);
        }
    }
    Ok(totals)
}
