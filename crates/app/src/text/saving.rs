//! Words for saved games, and for games that are not being saved.

use wuziqi_rules::Color;

use super::Text;
use crate::api::{Preset, Snapshot, Unsaved};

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
            Unsaved::Failed => "saving-failed",
        });
        Some(self.with("saving-off", [("cause", cause.into())]))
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
