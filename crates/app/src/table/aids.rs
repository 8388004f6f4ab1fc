//! What a table does for a person who plays the computer, and for nobody else.

use std::time::Instant;

use wuziqi_engine::Level;
use wuziqi_rules::Color;

use super::Table;
use crate::api::{Player, StandingThreat};
use crate::coach::shapes;

impl Table {
    /// Where the settings have the computer, if its opponent is a person.
    pub(super) fn lone_computer(&self) -> Option<Color> {
        let is_human = |color: Color| self.settings.players[color].is_human();
        Color::ALL.into_iter().find(|&color| !is_human(color) && is_human(!color))
    }

    /// Both sides' open threes and fours, for as long as they matter.
    pub(super) fn threats(&self) -> Option<Vec<StandingThreat>> {
        self.lone_computer()?;
        let of = |color| {
            let threats = shapes::standing(self.game(), color).into_iter();
            threats.map(move |threat| StandingThreat { color, threat })
        };
        Some(Color::ALL.into_iter().filter(|_| !self.is_over()).flat_map(of).collect())
    }

    pub(super) fn restart_at(&mut self, level: Level, now: Instant) {
        if let Some(color) = self.lone_computer() {
            self.settings.players[color] = Player::Computer(level);
            self.restart(now);
        }
    }
}
