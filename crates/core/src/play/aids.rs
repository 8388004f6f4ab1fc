//! What a table does for a person who plays the computer, and for nobody else.

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use ts_rs::TS;
use web_time::Instant;
use wuziqi_engine::Level;
use wuziqi_rules::Color;

use super::LiveGame;
use crate::settings::Player;
use crate::threats::{self, Threat};

/// An open three or a four that stands on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct StandingThreat {
    #[serde(with = "As::<DisplayFromStr>")]
    #[ts(type = "'black' | 'white'")]
    pub color: Color,
    pub threat: Threat,
}

/// Another level to try, after a run of wins or losses against one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Suggestion {
    #[serde(with = "As::<DisplayFromStr>")]
    #[ts(type = "string")]
    pub level: Level,
    /// Whether the run was of wins.
    pub is_harder: bool,
    /// How many games it had.
    pub run: u32,
}

impl LiveGame {
    /// Where the settings have the computer, if its opponent is a person.
    pub(super) fn lone_computer(&self) -> Option<Color> {
        let is_human = |color: Color| self.settings.players[color].is_human();
        Color::ALL.into_iter().find(|&color| !is_human(color) && is_human(!color))
    }

    /// Both sides' open threes and fours, for as long as they matter.
    pub(super) fn threats(&self) -> Option<Vec<StandingThreat>> {
        self.lone_computer()?;
        let of = |color| {
            let threats = threats::standing(self.game(), color).into_iter();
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
