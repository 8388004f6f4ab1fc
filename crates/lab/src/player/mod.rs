//! The kinds of player in a match.

mod built_in;
mod script;

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result};
use wuziqi_engine::Level;
pub use wuziqi_manager::Forfeit;
use wuziqi_manager::{ProtocolEngine, Wish};
use wuziqi_rules::{Game, Move, RuleSet};

pub use built_in::{BuiltIn, read_network, read_weights};

pub trait Player {
    /// Gets ready for a new game.
    fn begin(&mut self, seed: u64) -> Result<(), Forfeit>;

    /// A move in a game that is not over, and the time that it took.
    fn choose(&mut self, game: &Game) -> Result<(Move, Duration), Forfeit>;
}

/// An engine in another process, with its time for a move.
struct Outsider(ProtocolEngine, Duration);

impl Player for Outsider {
    fn begin(&mut self, _seed: u64) -> Result<(), Forfeit> {
        self.0.begin()
    }

    fn choose(&mut self, game: &Game) -> Result<(Move, Duration), Forfeit> {
        self.0.choose(game, self.1, &|| Wish::Wait).map(|(point, took)| (point.into(), took))
    }
}

/// How long players may think.
#[derive(Clone, Copy, clap::Args)]
pub struct TimeControl {
    /// Time for each move, unless the player is limited by nodes
    #[arg(long, default_value = "200ms", value_parser = humantime::parse_duration)]
    pub time: Duration,
    /// How late a protocol engine may answer before it forfeits
    #[arg(long, default_value = "1s", value_parser = humantime::parse_duration)]
    pub grace: Duration,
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
    pub fn create(&self, rules: RuleSet, time_control: TimeControl) -> Result<Box<dyn Player>> {
        Ok(match &self.kind {
            Kind::Protocol(..) => {
                Box::new(Outsider(self.launch(rules, time_control)?, time_control.time))
            }
            Kind::BuiltIn(settings) => Box::new(BuiltIn::new(settings, rules, time_control.time)?),
            Kind::Level(level) => Box::new(BuiltIn::at_level(*level)),
            Kind::Script => Box::new(script::Script::default()),
        })
    }

    pub fn launch(&self, rules: RuleSet, time_control: TimeControl) -> Result<ProtocolEngine> {
        let Kind::Protocol(path, settings) = &self.kind else {
            anyhow::bail!("{self} is not the path of an engine")
        };
        ProtocolEngine::launch(path.as_ref(), rules, &settings.0, time_control.grace)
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
