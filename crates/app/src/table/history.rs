//! Making moves, taking them back and making them again, clocks included.

use std::time::Instant;

use wuziqi_rules::{Game, Move};

use super::clocks::{Clocks, Readings};
use super::{SeatId, Table};

/// The moves that were made and those that were taken back.
#[derive(Debug, Default)]
pub struct History {
    made: Vec<Turn>,
    /// The next move to redo is last.
    undone: Vec<Turn>,
}

#[derive(Clone, Copy, Debug)]
struct Turn {
    seat: SeatId,
    played: Move,
    clocks_after: Readings,
}

impl Table {
    /// Makes a move that has been checked.
    pub(super) fn make_move(&mut self, played: Move, now: Instant) {
        let seat = self.mover();
        if self.game.play(played).is_ok() {
            self.clocks.switch_to(None, now);
            self.clocks.credit(seat);
            self.history.made.push(Turn { seat, played, clocks_after: self.clocks.readings() });
            self.history.undone.clear();
            self.begin_turn(now);
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        self.decision.is_some() || self.last_human_turn().is_some()
    }

    /// Goes back to the last turn in which a person could act.
    pub(super) fn undo(&mut self, now: Instant) {
        let ended_on_own_turn =
            self.decision.take().is_some() && self.player(self.mover()).is_human();
        if let Some(kept) = self.last_human_turn().filter(|_| !ended_on_own_turn) {
            for turn in self.history.made.drain(kept..).rev() {
                self.game.undo();
                self.history.undone.push(turn);
            }
        }
        self.resume(now);
    }

    pub(super) fn can_redo(&self) -> bool {
        self.decision.is_none() && !self.history.undone.is_empty()
    }

    /// Makes the next undone move again, and the computer's answer to it.
    pub(super) fn redo(&mut self, now: Instant) {
        while let Some(turn) = self.history.undone.pop() {
            if self.game.play(turn.played).is_ok() {
                self.history.made.push(turn);
            }
            if self.player(self.mover()).is_human() {
                break;
            }
        }
        self.resume(now);
    }

    pub(super) fn restart(&mut self, now: Instant) {
        self.game = Game::new(self.settings.rules);
        self.clocks = Clocks::new(self.settings.clock);
        self.history = History::default();
        self.decision = None;
        self.begin_turn(now);
    }

    fn last_human_turn(&self) -> Option<usize> {
        self.history.made.iter().rposition(|turn| self.player(turn.seat).is_human())
    }

    /// Starts the turn afresh, with the clocks as they were when it first began.
    fn resume(&mut self, now: Instant) {
        let readings = self.history.made.last().map(|turn| turn.clocks_after);
        self.clocks.restore(readings.unwrap_or_default());
        self.begin_turn(now);
    }
}
