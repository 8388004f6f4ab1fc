//! Puts the choices that start a game into words.

use OpeningRule::*;
use wuziqi_engine::Level;
use wuziqi_rules::{
    Color, Direction, OpeningRule, Rule, RuleSet, RuleSetError, Size, UnfitOpening,
};

use super::{Preset, SettingsError, TimeControl};
use crate::text::{Key, Text};
use crate::{key, tr};

impl Text {
    /// A level for a menu: "5 · steady".
    pub fn level(self, level: Level) -> String {
        tr!(self, "level", level = level.number())
    }

    /// An opening rule's name for a menu: "Swap2".
    pub fn opening_rule(self, rule: OpeningRule) -> String {
        self.get(opening_keys(rule).0)
    }

    /// The rule in one sentence.
    pub fn about_opening(self, rule: OpeningRule) -> String {
        self.get(opening_keys(rule).1)
    }

    /// "First, opening" or "Second" for a menu, where the colour that one starts with may not last.
    pub fn starting_side(self, color: Color, rule: OpeningRule) -> Option<String> {
        let key = if color == Color::Black {
            key!("opening-menu-opens")
        } else {
            key!("opening-menu-answers")
        };
        rule.has_swaps().then(|| self.get(key))
    }

    pub fn unfit_opening(self, cause: UnfitOpening) -> String {
        let (key, rule) = match cause {
            UnfitOpening::NeedsRenju(rule) => (key!("opening-needs-renju"), rule),
            UnfitOpening::NeedsRoom(rule) => (key!("opening-needs-room"), rule),
            _ => return tr!(self, "opening-needs-empty-board"),
        };
        self.with(key, [("rule", self.opening_rule(rule).into())])
    }

    /// The board and the rule in plain words: "15 × 15 · five or more in a row wins".
    pub fn rules(self, rules: RuleSet) -> String {
        format!("{} · {}", self.size(rules.size()), self.what_wins(rules))
    }

    pub fn size(self, size: Size) -> String {
        format!("{} × {}", size.width(), size.height())
    }

    /// "five or more in a row wins".
    pub fn what_wins(self, rules: RuleSet) -> String {
        let connect = rules.connect();
        let count = |length: u8| tr!(self, "count", count = length).into();
        match connect.uniform() {
            Some(length) => self.with(rule_keys(rules.rule()).1, [("count", count(length))]),
            None => {
                let differ =
                    connect.length(Direction::Rising) != connect.length(Direction::Falling);
                let key = if differ { key!("rules-lengths-four") } else { key!("rules-lengths") };
                let [across, up, rising, falling] =
                    Direction::ALL.map(|direction| count(connect.length(direction)));
                let lengths =
                    [("across", across), ("up", up), ("rising", rising), ("falling", falling)];
                let lengths = self.with(key, lengths);
                let args = [("lengths", lengths.into()), ("rule", rules.rule().name().into())];
                self.with(key!("rules-mixed"), args)
            }
        }
    }

    /// A rule's name for a menu.
    pub fn rule_name(self, rule: Rule) -> String {
        self.get(rule_keys(rule).0)
    }

    pub fn preset(self, preset: Preset) -> String {
        self.get(preset_keys(preset).0)
    }

    /// The game in one sentence.
    pub fn about_preset(self, preset: Preset) -> String {
        self.get(preset_keys(preset).1)
    }

    /// A time control for a menu: "5 min + 3 s".
    pub fn time_control(self, control: Option<TimeControl>) -> String {
        let Some(TimeControl { initial, increment }) = control else {
            return tr!(self, "clock-none");
        };
        let minutes = (initial.as_secs_f64() / 60.0 * 100.0).round() / 100.0;
        let seconds = increment.as_secs_f64();
        tr!(self, "clock-control", minutes = minutes, seconds = seconds)
    }

    pub fn settings_error(self, error: &SettingsError) -> String {
        self.get(match error {
            SettingsError::Position(cause) => {
                return tr!(self, "saving-bad-position", cause = cause);
            }
            SettingsError::PositionInRoom => key!("room-no-position"),
            SettingsError::Size => key!("settings-bad-size"),
            SettingsError::Rule => key!("settings-bad-rule"),
            SettingsError::Connect => key!("settings-bad-connect"),
            SettingsError::Opening => key!("opening-bad-rule"),
            SettingsError::UnfitOpening(cause) => return self.unfit_opening(*cause),
            SettingsError::Player => key!("settings-bad-player"),
            SettingsError::UnfitEngine => key!("engines-unfit"),
            SettingsError::Clock => key!("settings-bad-clock"),
            SettingsError::Combination(RuleSetError::RenjuNeedsFive(_)) => {
                key!("settings-renju-five")
            }
            SettingsError::Combination(RuleSetError::OmokNeedsFive(_)) => {
                key!("settings-omok-five")
            }
            SettingsError::Combination(_) => key!("settings-no-line-fits"),
        })
    }
}

/// A name, and what wins.
fn rule_keys(rule: Rule) -> (Key, Key) {
    match rule {
        Rule::Standard => (key!("rule-standard"), key!("rules-standard")),
        Rule::Renju => (key!("rule-renju"), key!("rules-renju")),
        Rule::Caro => (key!("rule-caro"), key!("rules-caro")),
        Rule::CaroOverline => (key!("rule-caro-overline"), key!("rules-caro-overline")),
        Rule::Omok => (key!("rule-omok"), key!("rules-omok")),
        _ => (key!("rule-freestyle"), key!("rules-freestyle")),
    }
}

/// A name and a description.
fn opening_keys(rule: OpeningRule) -> (Key, Key) {
    match rule {
        Pro => (key!("opening-pro"), key!("opening-about-pro")),
        LongPro => (key!("opening-long-pro"), key!("opening-about-long-pro")),
        Swap => (key!("opening-swap"), key!("opening-about-swap")),
        Swap2 => (key!("opening-swap2"), key!("opening-about-swap2")),
        Rif => (key!("opening-rif"), key!("opening-about-rif")),
        Yamaguchi => (key!("opening-yamaguchi"), key!("opening-about-yamaguchi")),
        Soosyrv8 => (key!("opening-soosyrv-8"), key!("opening-about-soosyrv-8")),
        Taraguchi10 => (key!("opening-taraguchi-10"), key!("opening-about-taraguchi-10")),
        Balanced => (key!("opening-balanced"), key!("opening-about-balanced")),
        _ => (key!("opening-free"), key!("opening-about-free")),
    }
}

/// A name and a description.
fn preset_keys(preset: Preset) -> (Key, Key) {
    match preset {
        Preset::Gomoku => (key!("preset-gomoku"), key!("web-about-gomoku")),
        Preset::Standard => (key!("preset-standard"), key!("web-about-standard")),
        Preset::Renju => (key!("preset-renju"), key!("web-about-renju")),
        Preset::Caro => (key!("preset-caro"), key!("web-about-caro")),
        Preset::Omok => (key!("preset-omok"), key!("web-about-omok")),
        Preset::TicTacToe => (key!("preset-tic-tac-toe"), key!("web-about-tic-tac-toe")),
        Preset::TournamentGomoku => {
            (key!("preset-tournament-gomoku"), key!("web-about-tournament-gomoku"))
        }
        Preset::TournamentRenju => {
            (key!("preset-tournament-renju"), key!("web-about-tournament-renju"))
        }
    }
}
