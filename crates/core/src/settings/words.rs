//! Puts the choices that start a game into words.

use wuziqi_engine::Level;
use wuziqi_rules::{
    Color, Direction, OpeningRule, Rule, RuleSet, RuleSetError, Size, UnfitOpening,
};

use super::{Preset, SettingsError, TimeControl};
use crate::text::Text;

impl Text {
    /// A level for a menu: "5 · steady".
    pub fn level(self, level: Level) -> String {
        self.with("level", [("level", level.number().into())])
    }

    /// An opening rule's name for a menu: "Swap2".
    pub fn opening_rule(self, rule: OpeningRule) -> String {
        self.get(&format!("opening-{rule}"))
    }

    /// The rule in one sentence.
    pub fn about_opening(self, rule: OpeningRule) -> String {
        self.get(&format!("opening-about-{rule}"))
    }

    /// "First, opening" or "Second" for a menu, where the colour that one starts with may not last.
    pub fn starting_side(self, color: Color, rule: OpeningRule) -> Option<String> {
        let key = if color == Color::Black { "opening-menu-opens" } else { "opening-menu-answers" };
        rule.has_swaps().then(|| self.get(key))
    }

    pub fn unfit_opening(self, cause: UnfitOpening) -> String {
        let (key, rule) = match cause {
            UnfitOpening::NeedsRenju(rule) => ("opening-needs-renju", rule),
            UnfitOpening::NeedsRoom(rule) => ("opening-needs-room", rule),
            _ => return self.get("opening-needs-empty-board"),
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
