//! Puts the choices that start a game into words.

use wuziqi_rules::{Direction, Rule, RuleSet, RuleSetError, Size};

use super::Text;
use crate::api::{Preset, SettingsError, TimeControl};

impl Text {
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
        let count = |length: u8| self.with("count", [("count", length.into())]).into();
        match connect.uniform() {
            Some(length) => {
                self.with(&format!("rules-{}", rules.rule()), [("count", count(length))])
            }
            None => {
                let differ =
                    connect.length(Direction::Rising) != connect.length(Direction::Falling);
                let key = if differ { "rules-lengths-four" } else { "rules-lengths" };
                let [across, up, rising, falling] =
                    Direction::ALL.map(|direction| count(connect.length(direction)));
                let lengths =
                    [("across", across), ("up", up), ("rising", rising), ("falling", falling)];
                let lengths = self.with(key, lengths);
                let args = [("lengths", lengths.into()), ("rule", rules.rule().name().into())];
                self.with("rules-mixed", args)
            }
        }
    }

    /// A rule's name for a menu.
    pub fn rule_name(self, rule: Rule) -> String {
        self.get(&format!("rule-{rule}"))
    }

    pub fn preset(self, preset: Preset) -> String {
        self.get(&format!("preset-{}", preset.id()))
    }

    /// A time control for a menu: "5 min + 3 s".
    pub fn time_control(self, control: Option<TimeControl>) -> String {
        let Some(TimeControl { initial, increment }) = control else {
            return self.get("clock-none");
        };
        let minutes = (initial.as_secs_f64() / 60.0 * 100.0).round() / 100.0;
        let seconds = increment.as_secs_f64();
        self.with("clock-control", [("minutes", minutes.into()), ("seconds", seconds.into())])
    }

    pub fn settings_error(self, error: &SettingsError) -> String {
        self.get(match error {
            SettingsError::Position(cause) => {
                return self.with("saving-bad-position", [("cause", cause.into())]);
            }
            SettingsError::PositionInRoom => "room-no-position",
            SettingsError::Size => "settings-bad-size",
            SettingsError::Rule => "settings-bad-rule",
            SettingsError::Connect => "settings-bad-connect",
            SettingsError::Opening => "opening-bad-rule",
            SettingsError::UnfitOpening(cause) => return self.unfit_opening(*cause),
            SettingsError::Player => "settings-bad-player",
            SettingsError::Clock => "settings-bad-clock",
            SettingsError::Combination(RuleSetError::RenjuNeedsFive(_)) => "settings-renju-five",
            SettingsError::Combination(_) => "settings-no-line-fits",
        })
    }
}
