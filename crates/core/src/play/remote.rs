//! What a table does for people who are at the other end of a network.

use std::time::Duration;

use web_time::Instant;
use wuziqi_rules::{ByColor, Game};

use super::{LiveGame, Notice, SeatId};
use crate::board::Ending;
use crate::settings::{Player, Settings};

impl LiveGame {
    pub fn between_people(settings: Settings, now: Instant) -> LiveGame {
        let settings = Settings { players: ByColor::from_fn(|_| Player::Human), ..settings };
        LiveGame::at(settings, Game::new(settings.rules), 0, now)
    }

    /// Stops the clocks until further notice, or lets them run. Play goes on either way.
    pub fn set_paused(&mut self, is_paused: bool, now: Instant) {
        if self.is_paused != is_paused {
            self.is_paused = is_paused;
            self.run_clock(now);
        }
    }

    /// Gives back some of the time that the current turn has taken.
    pub fn refund(&mut self, time: Duration, now: Instant) {
        let time = time.min(self.turn_time(now));
        self.clocks.switch_to(None, now);
        self.clocks.refund(self.mover(), time);
        self.run_clock(now);
    }

    /// Stops the clocks of a player who has not been heard for a time, and gives that time back.
    /// With none, they are there again.
    pub fn set_absent(&mut self, silence: Option<Duration>, now: Instant) {
        if let Some(silence) = silence.filter(|_| self.player(self.mover()).is_human()) {
            self.refund(silence, now);
        }
        self.set_paused(silence.is_some(), now);
    }

    pub fn has_acted(&self, seat: SeatId) -> bool {
        self.history.last_turn_of(seat).is_some()
    }

    /// Goes back to before a seat's last move.
    pub fn take_back(&mut self, seat: SeatId, now: Instant) {
        if let Some(kept) = self.history.last_turn_of(seat) {
            self.take_back_to(kept);
            self.rewind_clocks(now);
        }
    }

    pub fn set_notice(&mut self, notice: Notice) {
        self.notice = Some(notice);
    }

    /// Ends the game against a player who has left it.
    pub fn forfeit(&mut self, loser: SeatId, now: Instant) {
        self.decide(Some(!self.color_of(loser)), Ending::Abandonment, now);
    }
}
