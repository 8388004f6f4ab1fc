//! The choices that more than one form offers.

use wuziqi_core::settings::{Preset, TimeControl};
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};
use wuziqi_engine::Level;
use wuziqi_record::Format;
use wuziqi_rules::{OpeningRule, Rule};

/// The value and name of each rule.
pub fn rules(text: &Text) -> Vec<(String, String)> {
    Rule::ALL.iter().map(|&rule| (rule.to_string(), text.rule_name(rule))).collect()
}

/// The name of each level, from 0 up.
pub fn levels(text: &Text) -> Vec<String> {
    let levels = (0..=Level::MAX.number()).filter_map(|number| Level::new(number).ok());
    levels.map(|level| text.level(level)).collect()
}

/// The value and name of each format, and whether it is a picture, which shows one game.
pub fn formats(text: &Text) -> Vec<(&'static str, String, bool)> {
    let describe = |format: &Format| {
        let name = text.get(match format {
            Format::Moves => key!("games-format-moves"),
            Format::Psq => key!("games-format-psq"),
            Format::Lib => key!("games-format-lib"),
            Format::Svg => key!("games-format-svg"),
            Format::Png => key!("games-format-png"),
            Format::Gif => key!("games-format-gif"),
            _ => key!("games-format-sgf"),
        });
        (format.name(), name, format.media_type().starts_with("image/"))
    };
    Format::ALL.iter().map(describe).collect()
}

/// The value, name and description of each game on offer.
pub fn games(text: &Text) -> Vec<(&'static str, String, String)> {
    let words = |preset: Preset| (preset.id(), text.preset(preset), text.about_preset(preset));
    let custom = ("custom", tr!(text, "preset-custom"), tr!(text, "web-about-custom"));
    Preset::ALL.into_iter().map(words).chain([custom]).collect()
}

/// The same of each opening rule.
pub fn openings(text: &Text) -> Vec<(&'static str, String, String)> {
    let words =
        |&rule: &OpeningRule| (rule.name(), text.opening_rule(rule), text.about_opening(rule));
    OpeningRule::ALL.iter().map(words).collect()
}

/// The value and name of no time control, and of each common one.
pub fn clocks(text: &Text) -> Vec<(String, String)> {
    let controls = [None].into_iter().chain(TimeControl::COMMON.map(Some));
    let value = |control: Option<TimeControl>| control.map(|control| control.to_string());
    controls.map(|it| (value(it).unwrap_or_default(), text.time_control(it))).collect()
}
