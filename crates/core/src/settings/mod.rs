//! The choices that start a game.

mod engine_name;
mod preset;
mod time_control;
mod words;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuziqi_engine::Level;
use wuziqi_rules::{ByColor, OpeningRule, Rule, RuleSet, RuleSetError, UnfitOpening};

pub use engine_name::EngineName;
pub use preset::Preset;
pub use time_control::TimeControl;

/// Who sits in a seat, written `human`, as the computer's level, or `engine:NAME`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Human,
    Computer(Level),
    /// Another program.
    Engine(EngineName),
}

impl Player {
    /// The level of the opponent that you get without asking for one.
    pub fn default_level() -> Level {
        Level::new(Level::MAX.number() / 2).unwrap_or(Level::MAX)
    }

    pub fn is_human(self) -> bool {
        self == Player::Human
    }
}

const COMPUTER: &str = "wuziqi level ";

/// What a record calls the computer.
pub fn computer_name(level: Level) -> String {
    format!("{COMPUTER}{level}")
}

/// A record has a level's number. Only the name has its tenths.
pub fn level_of(name: &str, number: u8) -> Option<Level> {
    let named = name.strip_prefix(COMPUTER).and_then(|level| level.parse::<Level>().ok());
    named.filter(|level| level.number() == number).or(Level::new(number).ok())
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Player::Human => f.write_str("human"),
            Player::Computer(level) => level.fmt(f),
            Player::Engine(name) => write!(f, "{}{name}", EngineName::PREFIX),
        }
    }
}

impl FromStr for Player {
    type Err = PlayerError;

    fn from_str(text: &str) -> Result<Player, PlayerError> {
        if text.eq_ignore_ascii_case("human") {
            return Ok(Player::Human);
        }
        let player = match text.strip_prefix(EngineName::PREFIX) {
            Some(name) => name.parse().map(Player::Engine).ok(),
            None => text.parse().map(Player::Computer).ok(),
        };
        player.ok_or_else(|| PlayerError(text.to_owned()))
    }
}

/// Text that names no player.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a player: write human, a level from 0 to 10, or engine:NAME")]
pub struct PlayerError(String);

/// A game that can be played, and who plays it. In JSON it is a [`SettingsForm`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "SettingsForm")]
pub struct Settings {
    pub rules: RuleSet,
    pub opening: OpeningRule,
    /// Who starts with each colour. Black opens.
    pub players: ByColor<Player>,
    /// Without one, the clocks count up.
    pub clock: Option<TimeControl>,
}

impl Default for Settings {
    fn default() -> Settings {
        let white = Player::Computer(Player::default_level());
        let players = ByColor { black: Player::Human, white };
        Settings { rules: RuleSet::default(), opening: OpeningRule::Free, players, clock: None }
    }
}

/// Settings that nothing has checked yet, each written like the flag of the same name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct SettingsForm {
    pub size: String,
    pub rule: String,
    pub connect: String,
    pub opening: String,
    pub black: String,
    pub white: String,
    /// Empty for clocks that count up.
    pub clock: String,
}

impl Default for SettingsForm {
    fn default() -> SettingsForm {
        Settings::default().into()
    }
}

impl From<Settings> for SettingsForm {
    fn from(Settings { rules, opening, players, clock }: Settings) -> SettingsForm {
        SettingsForm {
            size: rules.size().to_string(),
            rule: rules.rule().to_string(),
            connect: rules.connect().to_string(),
            opening: opening.to_string(),
            black: players.black.to_string(),
            white: players.white.to_string(),
            clock: clock.map(|clock| clock.to_string()).unwrap_or_default(),
        }
    }
}

impl<'de> Deserialize<'de> for Settings {
    fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Settings, D::Error> {
        let settings = SettingsForm::deserialize(source)?.parse();
        settings.map_err(|error| serde::de::Error::custom(format_args!("bad setting: {error:?}")))
    }
}

impl SettingsForm {
    /// Checks each choice, and that they make sense together.
    pub fn parse(&self) -> Result<Settings, SettingsError> {
        fn field<T: FromStr>(text: &str, error: SettingsError) -> Result<T, SettingsError> {
            text.trim().parse().map_err(|_| error)
        }
        let rules = RuleSet::new(
            field(&self.size, SettingsError::Size)?,
            field(&self.rule, SettingsError::Rule)?,
            field(&self.connect, SettingsError::Connect)?,
        )
        .map_err(SettingsError::Combination)?;
        let opening: OpeningRule = field(&self.opening, SettingsError::Opening)?;
        opening.check(rules).map_err(SettingsError::UnfitOpening)?;
        let players = ByColor {
            black: field(&self.black, SettingsError::Player)?,
            white: field(&self.white, SettingsError::Player)?,
        };
        let clock = match self.clock.trim() {
            "" => None,
            clock => Some(field(clock, SettingsError::Clock)?),
        };
        Settings { rules, opening, players, clock }.checked()
    }
}

impl Settings {
    /// The other engines that have a seat.
    pub fn engines(&self) -> impl Iterator<Item = EngineName> {
        [self.players.black, self.players.white].into_iter().filter_map(|player| match player {
            Player::Engine(name) => Some(name),
            _ => None,
        })
    }

    /// Refuses another engine a game that the Gomocup protocol cannot tell it of.
    pub fn checked(self) -> Result<Settings, SettingsError> {
        let fits = self.rules.connect().uniform() == Some(5)
            && self.rules.rule() != Rule::Omok
            && matches!(self.opening, OpeningRule::Free | OpeningRule::Balanced);
        (fits || self.engines().next().is_none()).then_some(self).ok_or(SettingsError::UnfitEngine)
    }
}

/// Which choice of a [`SettingsForm`] is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingsError {
    Size,
    Rule,
    Connect,
    Opening,
    UnfitOpening(UnfitOpening),
    Player,
    UnfitEngine,
    Clock,
    Combination(RuleSetError),
    /// The position to start from, with what is wrong with it.
    Position(String),
    PositionInRoom,
}
