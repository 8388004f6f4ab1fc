//! This build's engine as a player, with no process or protocol in between.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use wuziqi_engine::internals::network::{self, Network};
use wuziqi_engine::internals::{self, ClassicalEval};
use wuziqi_engine::{Engine, Level, Limits, Native};
use wuziqi_rules::{Color, Game, Move, RuleSet};

use super::{Forfeit, Player, Settings};

/// A small table is quick to empty between games, which matters when games take milliseconds.
const TABLE_BYTES_PER_NODE: u64 = 64;
const LARGEST_TABLE: u64 = 16 << 20;

pub struct BuiltIn {
    engine: Engine,
    limits: Limits,
    level: Option<Level>,
    seed: u64,
}

impl BuiltIn {
    pub fn new(settings: &Settings, rules: RuleSet, time: Duration) -> Result<BuiltIn> {
        let mut engine = Engine::new(Native);
        let (limiting, others) =
            settings.0.iter().cloned().partition(|(name, _)| name == "nodes" || name == "threads");
        Settings(others).apply(&mut engine, rules)?;
        let limiting = Settings(limiting);
        let limits = match limiting.number("nodes")? {
            Some(nodes) => {
                engine.set_memory(
                    nodes.saturating_mul(TABLE_BYTES_PER_NODE).min(LARGEST_TABLE) as usize
                );
                Limits::new().nodes(nodes)
            }
            None => Limits::new().time(time),
        };
        let limits =
            limits.threads(limiting.number("threads")?.unwrap_or(1) as usize).quick_when_forced();
        Ok(BuiltIn { engine, limits, level: None, seed: 0 })
    }

    pub fn at_level(level: Level) -> BuiltIn {
        BuiltIn { engine: Engine::new(Native), limits: Limits::new(), level: Some(level), seed: 0 }
    }
}

impl Player for BuiltIn {
    fn begin(&mut self, seed: u64) -> Result<(), Forfeit> {
        self.seed = seed;
        self.engine.forget();
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<(Move, Duration), Forfeit> {
        let started = Instant::now();
        let chosen = match self.level {
            Some(level) => self.engine.choose(game, level, self.seed, &self.limits),
            None => self.engine.analyze(game, &self.limits, |_| ()).map(|analysis| analysis.best()),
        };
        Ok((chosen.map_err(|error| Forfeit::Crash(error.to_string()))?, started.elapsed()))
    }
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
