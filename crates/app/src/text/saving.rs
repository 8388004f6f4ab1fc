//! Words for saved games, and for games that are not being saved.

use wuziqi_rules::Color;

use super::Text;
use crate::api::{Preset, Snapshot, Unsaved};
use crate::store::Rescue;

impl Text {
    /// "Not being saved: the disk is full." Somebody who turned saving off needs no warning.
    pub fn unsaved(self, unsaved: Option<Unsaved>) -> Option<String> {
        let cause = self.get(match unsaved? {
            Unsaved::TurnedOff => return None,
            Unsaved::ReadOnly => "saving-read-only",
            Unsaved::DiskFull => "saving-disk-full",
            Unsaved::Locked => "saving-locked",
            Unsaved::Damaged => "saving-damaged",
            Unsaved::Newer => "saving-newer",
            Unsaved::OverQuota => "saving-over-quota",
            Unsaved::ServerFull => "saving-server-full",
            Unsaved::Failed => "saving-failed",
        });
        Some(self.with("saving-off", [("cause", cause.into())]))
    }

    /// That a damaged library has been set aside, and what was carried over.
    pub fn rescue(self, rescue: &Rescue) -> String {
        self.about_damage("saving-rescued", rescue)
    }

    /// That a library is damaged, and how much of it can be read.
    pub fn damage(self, rescue: &Rescue) -> String {
        self.about_damage("saving-read-around", rescue)
    }

    fn about_damage(self, key: &str, Rescue { damaged, rescued, lost }: &Rescue) -> String {
        let file = super::printable(&damaged.to_string_lossy()).into();
        self.with(key, [("file", file), ("rescued", (*rescued).into()), ("lost", (*lost).into())])
    }

    /// "You vs Computer".
    pub fn pairing(self, game: &Snapshot) -> String {
        let [black, white] = Color::ALL.map(|color| self.seat_name(game, color).into());
        self.with("saving-pairing", [("black", black), ("white", white)])
    }

    /// "Gomoku · 15 × 15 · 12 moves".
    pub fn progress(self, game: &Snapshot) -> String {
        let rules = game.settings.rules;
        let preset = Preset::of(rules, game.settings.opening);
        let name = preset.map_or_else(|| self.rule_name(rules.rule()), |p| self.preset(p));
        let moves = self.with("web-move-count", [("count", game.moves.len().into())]);
        format!("{name} · {} · {moves}", self.size(rules.size()))
    }
}
