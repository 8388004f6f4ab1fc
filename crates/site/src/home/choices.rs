//! The home page's form, and the game that it asks for.

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;
use wuziqi_core::settings::{EngineName, Player, Preset, Settings, SettingsError, SettingsForm};
use wuziqi_rules::{Game, OpeningRule, Position, RuleSetError, UnfitOpening};

/// The form as it was filled in, kept as text so that a refused one can be shown again.
#[derive(Deserialize)]
#[serde(default)]
pub struct Choices {
    /// A preset, or `custom` for the next three fields.
    pub game: String,
    pub size: String,
    pub rule: String,
    pub connect: String,
    /// Counts unless the preset has an opening rule of its own.
    pub opening: String,
    /// `computer`, `friend`, `online` or `engine`.
    pub opponent: String,
    /// The name of another engine, and who plays it: `human`, a level or `engine:NAME`.
    pub engine: String,
    pub rival: String,
    /// `rank` for a rated game against the computer, which then picks its level and your colour.
    pub strength: String,
    pub level: String,
    /// Yours against the computer or online: `black`, `white` or `random`.
    pub color: String,
    pub clock: String,
    /// Where the game starts, if not on an empty board.
    pub position: String,
    /// Yours in a room.
    pub name: String,
}

impl Default for Choices {
    fn default() -> Choices {
        let SettingsForm { rule, connect, opening, clock, .. } = SettingsForm::default();
        Choices {
            game: Preset::Gomoku.id().into(),
            size: "19".into(),
            rule,
            connect,
            opening,
            opponent: "computer".into(),
            engine: String::new(),
            rival: Player::Human.to_string(),
            strength: "level".into(),
            level: Player::default_level().to_string(),
            color: "black".into(),
            clock,
            position: String::new(),
            name: String::new(),
        }
    }
}

/// The name of the field that an error is about, if the form shows one.
pub fn field_at_fault(error: &SettingsError) -> Option<&'static str> {
    Some(match error {
        SettingsError::Size | SettingsError::Combination(RuleSetError::NoLineFits(..)) => "size",
        SettingsError::Connect | SettingsError::Combination(_) => "connect",
        SettingsError::Rule => "rule",
        SettingsError::Opening | SettingsError::UnfitOpening(_) => "opening",
        SettingsError::Player => "level",
        SettingsError::UnfitEngine => "engine",
        SettingsError::Clock => "clock",
        SettingsError::Position(_) | SettingsError::PositionInRoom => return None,
    })
}

impl Choices {
    /// What the page first offers. A game that cannot be rated is at level 1, which overlooks
    /// threats and so loses even at tic-tac-toe.
    pub fn for_newcomer() -> Choices {
        Choices { strength: "rank".into(), level: "1".into(), ..Choices::default() }
    }

    /// The game that the form describes, between two people.
    pub fn between_people(self) -> Result<Settings, SettingsError> {
        Choices { opponent: "online".into(), clock: self.clock.nfkc().collect(), ..self }.settings()
    }

    pub fn is_side_random(&self) -> bool {
        self.color == "random"
    }

    pub fn wants_rating(&self) -> bool {
        self.opponent == "computer" && self.strength == "rank" && self.position.is_empty()
    }

    pub fn preset(&self) -> Option<Preset> {
        Preset::ALL.into_iter().find(|preset| preset.id() == self.game)
    }

    pub fn settings(&self) -> Result<Settings, SettingsError> {
        let [black, white] = self.players()?;
        let board = match self.preset() {
            Some(preset) => Settings { rules: preset.rules(), ..Settings::default() }.into(),
            // Chinese keyboards type full-width digits and commas.
            None if self.game == "custom" => SettingsForm {
                size: self.size.nfkc().collect(),
                rule: self.rule.clone(),
                connect: self.connect.nfkc().collect(),
                ..SettingsForm::default()
            },
            None => return Err(SettingsError::Rule),
        };
        let fixed = self.preset().and_then(Preset::opening);
        let opening = fixed.map_or_else(|| self.opening.clone(), |opening| opening.to_string());
        SettingsForm { opening, black, white, clock: self.clock.clone(), ..board }.parse()
    }

    /// The game, and the position that it starts from.
    pub fn start(&self) -> Result<(Settings, Game), SettingsError> {
        let settings = self.settings()?;
        let position = self.position.parse::<Position>().map_err(|error| error.to_string());
        let game = position.and_then(|position| {
            Game::from_position(settings.rules, &position).map_err(|error| error.to_string())
        });
        let game = game.map_err(SettingsError::Position)?;
        if settings.opening != OpeningRule::Free && game != Game::new(settings.rules) {
            return Err(SettingsError::UnfitOpening(UnfitOpening::NeedsEmptyBoard(
                settings.opening,
            )));
        }
        Ok((settings, game))
    }

    /// The game for a room, and whether its maker moves first.
    pub fn room(&self) -> Result<(Settings, bool), SettingsError> {
        if !self.position.is_empty() {
            return Err(SettingsError::PositionInRoom);
        }
        Ok((self.settings()?, self.you_start()?))
    }

    fn you_start(&self) -> Result<bool, SettingsError> {
        match self.color.as_str() {
            "black" => Ok(true),
            "white" => Ok(false),
            "random" => Ok(fastrand::bool()),
            _ => Err(SettingsError::Player),
        }
    }

    /// Black's player, then White's.
    fn players(&self) -> Result<[String; 2], SettingsError> {
        let human = Player::Human.to_string();
        let (you, opponent) = match self.opponent.as_str() {
            "computer" => (human, self.level.clone()),
            "friend" | "online" => (human.clone(), human),
            "engine" => (self.rival.clone(), format!("{}{}", EngineName::PREFIX, self.engine)),
            _ => return Err(SettingsError::Player),
        };
        Ok(if self.you_start()? { [you, opponent] } else { [opponent, you] })
    }
}
