//! `lab proofs`: how many labelled positions the solver proves.

use std::collections::BTreeMap;
use std::io::Write;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use wuziqi_engine::{Engine, Limits, Mode, Native, Solution, Verdict, internals};
use wuziqi_rules::{Game, RuleSet};

use crate::flags::Jobs;
use crate::{lines, pool};

#[derive(clap::Args)]
pub struct Args {
    /// 15×15 positions, one a line: {"rule": "renju", "moves": "h8i9", "result": "win" or "loss"}
    cases: PathBuf,
    /// Time for each position
    #[arg(long, default_value = "1s", value_parser = humantime::parse_duration)]
    time: Duration,
    /// Nodes for each position, instead of time
    #[arg(long, conflicts_with = "time")]
    nodes: Option<u64>,
    /// Threads for each position
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// The hash table in megabytes; the solver may use five times as much again
    #[arg(long, value_name = "MB", default_value_t = 16)]
    hash: usize,
    /// Give each proof to the independent checker, whose time is counted too
    #[arg(long)]
    check: bool,
    /// fours, threats or any
    #[arg(long, default_value = "any", value_parser = parse_mode)]
    mode: Mode,
    #[command(flatten)]
    jobs: Jobs,
}

fn parse_mode(text: &str) -> Result<Mode> {
    Ok(match text {
        "fours" => Mode::Fours,
        "threats" => Mode::Threats,
        "any" => Mode::Any,
        _ => bail!("choose fours, threats or any"),
    })
}

#[derive(Deserialize)]
struct Case {
    rule: String,
    moves: String,
    result: Label,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "lowercase")]
pub enum Label {
    Win,
    Loss,
}

#[derive(Default)]
struct Count {
    cases: u32,
    proven: u32,
    exhausted: u32,
    contradicted: u32,
    time: Duration,
}

pub fn read_cases(file: &Path) -> Result<Vec<(Game, Label)>> {
    lines::read(file, |line: &str| -> Result<(Game, Label)> {
        let case: Case = serde_json::from_str(line)?;
        let rules = RuleSet::new(Default::default(), case.rule.parse()?, Default::default())?;
        Ok((Game::from_position(rules, &case.moves.parse()?)?, case.result))
    })
}

pub fn run(args: &Args) -> Result<()> {
    let (name, cases) = (args.cases.display(), read_cases(&args.cases)?);
    let limits =
        args.nodes.map_or(Limits::new().time(args.time), |nodes| Limits::new().nodes(nodes));
    let limits = limits.threads(args.threads);
    let worker = || {
        let (mut engine, limits) = (Engine::new(Native), &limits);
        engine.try_set_memory(args.hash.saturating_mul(1 << 20))?;
        Ok(move |(game, label): (Game, Label)| {
            if args.check {
                internals::begin_audit(&mut engine);
            }
            // Neighbouring cases often come from one game, and must not help each other.
            engine.forget();
            let started = Instant::now();
            let solution = engine
                .solve(&game, args.mode, limits)
                .with_context(|| game.position().to_string())?;
            let holds = internals::end_audit(&mut engine).iter().all(|audit| audit.holds);
            ensure!(holds, "the checker refuses the proof of {}", game.position());
            Ok((game, label, solution, started.elapsed()))
        })
    };
    let (mut counts, mut out) = (BTreeMap::<Label, Count>::new(), std::io::stdout());
    pool::run(
        args.jobs.count(),
        cases.into_iter(),
        worker,
        |(game, label, solution, time): (Game, Label, Solution, Duration)| {
            let count = counts.entry(label).or_default();
            (count.cases, count.time) = (count.cases + 1, count.time + time);
            match (label, solution.verdict()) {
                (Label::Win, Verdict::Win) | (Label::Loss, Verdict::Loss) => count.proven += 1,
                (_, Verdict::Unknown) => count.exhausted += u32::from(solution.is_exhausted()),
                (_, verdict) => {
                    count.contradicted += 1;
                    writeln!(
                        out,
                        "{verdict:?}, not {label:?}: {} {}",
                        game.rules().rule(),
                        game.position()
                    )?;
                }
            }
            Ok(ControlFlow::Continue(()))
        },
    )?;
    ensure!(!counts.is_empty(), "{name} has no cases");
    for (label, Count { cases, proven, exhausted, contradicted, time }) in counts {
        let (share, mean) =
            (100.0 * f64::from(proven) / f64::from(cases), (time / cases).as_millis());
        writeln!(
            out,
            "{label:?}: {proven} of {cases} proven ({share:.1}%), {exhausted} exhausted, {contradicted} contradicted, {mean} ms each"
        )?;
    }
    Ok(())
}
