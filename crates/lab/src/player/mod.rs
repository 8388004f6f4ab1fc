//! The kinds of player in a match.

mod built_in;
mod script;

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result};
use wuziqi_engine::Level;
pub use wuziqi_manager::Forfeit;
use wuziqi_manager::{Allowance, Log, ProtocolEngine, Wish};
use wuziqi_rules::{Action, Contest, Game, Move, RuleSet};

pub use built_in::{BuiltIn, read_network, read_weights};

pub trait Player {
    /// Gets ready for a new game.
    fn begin(&mut self, seed: u64) -> Result<(), Forfeit>;

    /// A move in a game that is not over, and the time that it took.
    fn choose(&mut self, game: &Game, time: Allowance) -> Result<(Move, Duration), Forfeit>;

    /// All that it does in its turn of a Swap2 opening, and the time that this took.
    fn swap2(&mut self, _: &Contest, _: Allowance) -> Result<(Vec<Action>, Duration), Forfeit> {
        Err(Forfeit::Crash("this player knows no Swap2".to_owned()))
    }
}

impl Player for ProtocolEngine {
    fn begin(&mut self, _seed: u64) -> Result<(), Forfeit> {
        ProtocolEngine::begin(self)
    }

    fn choose(&mut self, game: &Game, time: Allowance) -> Result<(Move, Duration), Forfeit> {
        let (point, took) = ProtocolEngine::choose(self, game, time, &|| Wish::Wait)?;
        Ok((point.into(), took))
    }

    fn swap2(
        &mut self,
        contest: &Contest,
        time: Allowance,
    ) -> Result<(Vec<Action>, Duration), Forfeit> {
        ProtocolEngine::swap2(self, contest.game(), time)
    }
}

/// Settings written `NAME=VALUE,NAME=VALUE`.
#[derive(Clone, Default)]
pub struct Settings(Vec<(String, String)>);

impl FromStr for Settings {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Settings> {
        let setting = |part: &str| {
            let (name, value) =
                part.split_once('=').with_context(|| format!("{part:?} is not NAME=VALUE"))?;
            Ok((name.to_owned(), value.to_owned()))
        };
        text.split(',')
            .filter(|part| !part.is_empty())
            .map(setting)
            .collect::<Result<_>>()
            .map(Settings)
    }
}

/// A player as the command line names it.
#[derive(Clone)]
pub struct PlayerSpec {
    text: String,
    kind: Kind,
}

#[derive(Clone)]
enum Kind {
    Protocol(String, Settings),
    BuiltIn(Settings),
    Level(Level),
    Script,
}

impl PlayerSpec {
    /// The grace and the log are for a protocol engine.
    pub fn create(
        &self,
        rules: RuleSet,
        grace: Duration,
        log: Option<Log>,
    ) -> Result<Box<dyn Player>> {
        Ok(match &self.kind {
            Kind::Protocol(..) => {
                let mut engine = self.launch(rules, grace)?;
                engine.log = log;
                Box::new(engine)
            }
            Kind::BuiltIn(settings) => Box::new(BuiltIn::new(settings, rules)?),
            Kind::Level(level) => Box::new(BuiltIn::at_level(*level)),
            Kind::Script => Box::new(script::Script::default()),
        })
    }

    pub fn launch(&self, rules: RuleSet, grace: Duration) -> Result<ProtocolEngine> {
        let Kind::Protocol(path, settings) = &self.kind else {
            anyhow::bail!("{self} is not the path of an engine")
        };
        ProtocolEngine::launch(path.as_ref(), rules, &settings.0, grace)
            .with_context(|| format!("cannot run {path}"))
    }
}

impl FromStr for PlayerSpec {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<PlayerSpec> {
        let kind = match (text.strip_prefix("level="), text.split_once(',').unwrap_or((text, ""))) {
            (Some(level), _) => Kind::Level(level.parse()?),
            (_, ("script", "")) => Kind::Script,
            (_, ("self", settings)) => Kind::BuiltIn(settings.parse()?),
            (_, (path, settings)) => Kind::Protocol(path.to_owned(), settings.parse()?),
        };
        Ok(PlayerSpec { text: text.to_owned(), kind })
    }
}

impl fmt::Display for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}
