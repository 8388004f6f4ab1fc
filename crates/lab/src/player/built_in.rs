//! This build's engine as a player, with no process or protocol in between.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use wuziqi_engine::internals::network::{self, Network};
use wuziqi_engine::internals::{self, ClassicalEval};
use wuziqi_engine::{Engine, Level, Limits, Native};
use wuziqi_manager::Allowance;
use wuziqi_rules::{Action, Color, Contest, Game, Move, RuleSet};

use super::{Forfeit, Player, Settings};

/// A small table is quick to empty between games, which matters when games take milliseconds.
const TABLE_BYTES_PER_NODE: u64 = 64;
const LARGEST_TABLE: u64 = 16 << 20;

pub struct BuiltIn {
    engine: Engine,
    limits: Limits,
    level: Option<Level>,
    /// Whether the time for a move limits it, as it does without nodes or a level.
    is_timed: bool,
    seed: u64,
}

impl BuiltIn {
    pub fn new(settings: &Settings, rules: RuleSet) -> Result<BuiltIn> {
        let mut engine = Engine::new(Native);
        let (limiting, others) =
            settings.0.iter().cloned().partition(|(name, _)| name == "nodes" || name == "threads");
        Settings(others).apply(&mut engine, rules)?;
        let limiting = Settings(limiting);
        let nodes = limiting.number("nodes")?;
        let limits = match nodes {
            Some(nodes) => {
                engine.set_memory(
                    nodes.saturating_mul(TABLE_BYTES_PER_NODE).min(LARGEST_TABLE) as usize
                );
                Limits::new().nodes(nodes)
            }
            None => Limits::new(),
        };
        let limits =
            limits.threads(limiting.number("threads")?.unwrap_or(1) as usize).quick_when_forced();
        Ok(BuiltIn { engine, limits, level: None, is_timed: nodes.is_none(), seed: 0 })
    }

    pub fn at_level(level: Level) -> BuiltIn {
        BuiltIn {
            engine: Engine::new(Native),
            limits: Limits::new(),
            level: Some(level),
            is_timed: false,
            seed: 0,
        }
    }

    /// The limits of each search, when one answer needs so many.
    fn limits(&self, time: Allowance, searches: u32) -> Limits {
        let limits = self.limits.clone();
        let limits = if self.is_timed { limits.time(time.per_move / searches) } else { limits };
        time.clock.into_iter().fold(limits, |it, clock| it.clock(clock.left, clock.increment))
    }
}

impl Player for BuiltIn {
    fn begin(&mut self, seed: u64) -> Result<(), Forfeit> {
        self.seed = seed;
        self.engine.forget();
        Ok(())
    }

    fn choose(&mut self, game: &Game, time: Allowance) -> Result<(Move, Duration), Forfeit> {
        let (started, limits) = (Instant::now(), self.limits(time, 1));
        let chosen = match self.level {
            Some(level) => self.engine.choose(game, level, self.seed, &limits),
            None => self.engine.analyze(game, &limits, |_| ()).map(|analysis| analysis.best()),
        };
        Ok((chosen.map_err(crash)?, started.elapsed()))
    }

    fn swap2(
        &mut self,
        contest: &Contest,
        time: Allowance,
    ) -> Result<(Vec<Action>, Duration), Forfeit> {
        let (started, limits) = (Instant::now(), self.limits(time, 2));
        let (mut after, mut actions) = (contest.clone(), Vec::new());
        while after.actor() == contest.actor() && after.step().is_some() {
            let level = self.level.unwrap_or(Level::MAX);
            for action in self.engine.decide(&after, level, self.seed, &limits).map_err(crash)? {
                after.act(action).map_err(crash)?;
                actions.push(action);
            }
        }
        Ok((actions, started.elapsed()))
    }
}

fn crash(error: impl ToString) -> Forfeit {
    Forfeit::Crash(error.to_string())
}

impl Settings {
    /// Gives an engine these weights and search parameters.
    pub fn apply(&self, engine: &mut Engine, rules: RuleSet) -> Result<()> {
        // The network comes first, since it has parameters of its own.
        let (networks, others): (Vec<_>, _) =
            self.0.iter().partition(|(name, _)| name == "network");
        for (name, value) in networks.into_iter().chain(others) {
            match (name.as_str(), value.as_str()) {
                ("weights", folder) => {
                    let [black, white] = Color::ALL
                        .map(|mover| {
                            Path::new(folder).join(ClassicalEval::name(rules.rule(), mover))
                        })
                        .map(|path| read_weights(&path.with_extension("bin")));
                    internals::set_weights(engine, rules, [black?, white?]);
                }
                ("network", "none") => network::set_network(engine, None),
                ("network", path) => {
                    ensure!(Network::fits(rules), "a network plays only five in a row");
                    network::set_network(engine, Some(read_network(Path::new(path))?));
                }
                ("vectors", "none") => network::disable_simd(engine),
                _ => {
                    let parameters = internals::tuning(engine, rules).parameters();
                    let (_, slot, _) = (parameters.into_iter().find(|slot| slot.0 == name))
                        .with_context(|| format!("the search has no parameter {name:?}"))?;
                    *slot = value.parse::<u16>().with_context(|| format!("{name}={value}"))?.into();
                }
            }
        }
        Ok(())
    }

    fn number(&self, wanted: &str) -> Result<Option<u64>> {
        let found = self.0.iter().rfind(|(name, _)| name == wanted);
        found
            .map(|(name, value)| value.parse().with_context(|| format!("{name}={value}")))
            .transpose()
    }
}

pub fn read_weights(path: &Path) -> Result<ClassicalEval> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    ClassicalEval::from_bytes(&bytes)
        .with_context(|| format!("{} has the wrong length for a table of weights", path.display()))
}

pub fn read_network(path: &Path) -> Result<Arc<Network>> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Network::from_bytes(&bytes)
        .with_context(|| format!("{} has the wrong length for a network", path.display()))
}
