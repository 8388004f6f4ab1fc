//! Making moves, taking them back and making them again, clocks included.

use std::time::Duration;

use web_time::Instant;
use wuziqi_rules::Action;

use super::clocks::{Clocks, Readings};
use super::opening::contest_at;
use super::{LiveGame, SeatId, TableFlags};

/// The moves and the opening's choices that were made, and those that were taken back.
#[derive(Debug, Default)]
pub struct History {
    made: Vec<Turn>,
    /// The next move to redo is last.
    undone: Vec<Turn>,
}

#[derive(Clone, Copy, Debug)]
struct Turn {
    seat: SeatId,
    played: Action,
    clocks_after: Readings,
}

impl History {
    /// The clocks as they were when this turn began.
    pub fn readings(&self) -> Readings {
        self.made.last().map(|turn| turn.clocks_after).unwrap_or_default()
    }

    /// How many turns came before a seat's last.
    pub(super) fn last_turn_of(&self, seat: SeatId) -> Option<usize> {
        self.made.iter().rposition(|turn| turn.seat == seat)
    }

    /// Each move and the time that it took, rounded so that the errors do not add up.
    pub fn timed_moves(&self) -> impl Iterator<Item = (Action, Duration)> {
        self.made.iter().scan(Readings::default(), |before, turn| {
            let millis = |readings: Readings| readings.used(turn.seat).as_millis() as u64;
            let time = millis(turn.clocks_after) - millis(*before);
            *before = turn.clocks_after;
            Some((turn.played, Duration::from_millis(time)))
        })
    }
}

impl LiveGame {
    /// Whether a move has been made since the position that the table started from.
    pub fn has_moves(&self) -> bool {
        !self.history.made.is_empty()
    }

    /// Whether a person has moved, or anybody in a game between computers.
    pub fn has_been_played(&self) -> bool {
        let has_person = [SeatId::First, SeatId::Second].map(|seat| self.player(seat).is_human());
        self.last_human_turn().is_some() || (has_person == [false; 2] && self.has_moves())
    }

    /// Takes an action that has been checked. The increment comes when the turn passes.
    pub(super) fn make_move(&mut self, played: Action, now: Instant) {
        let seat = self.mover();
        if self.contest.act(played).is_ok() {
            self.clocks.switch_to(None, now);
            if self.mover() != seat {
                self.clocks.credit(seat);
            }
            self.history.made.push(Turn { seat, played, clocks_after: self.clocks.readings() });
            self.history.undone.clear();
            self.ended_unaided = false;
            self.begin_turn(now);
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        self.decision.is_some() || self.last_human_turn().is_some()
    }

    /// Goes back to the last turn in which a person could act.
    pub(super) fn undo(&mut self, now: Instant) {
        let ended_unaided = self.ended_unaided || (self.is_over() && !self.flags.is_aided);
        self.note_aid();
        self.ended_unaided = ended_unaided;
        let ended_on_own_turn =
            self.decision.take().is_some() && self.player(self.mover()).is_human();
        if let Some(kept) = self.last_human_turn().filter(|_| !ended_on_own_turn) {
            self.take_back_to(kept);
        }
        self.rewind_clocks(now);
    }

    pub(super) fn take_back_to(&mut self, kept: usize) {
        for turn in self.history.made.drain(kept..).rev() {
            self.contest.undo();
            self.history.undone.push(turn);
        }
    }

    pub(super) fn can_redo(&self) -> bool {
        self.decision.is_none() && !self.history.undone.is_empty()
    }

    /// Makes the next undone move again, and the computer's answer to it.
    pub(super) fn redo(&mut self, now: Instant) {
        while let Some(turn) = self.history.undone.pop() {
            if self.contest.act(turn.played).is_ok() {
                self.history.made.push(turn);
            }
            if self.player(self.mover()).is_human() {
                break;
            }
        }
        self.flags.is_aided &= !(self.ended_unaided && self.is_over());
        self.rewind_clocks(now);
    }

    pub(super) fn restart(&mut self, now: Instant) {
        self.flags = TableFlags { draws_lots: self.flags.draws_lots, ..TableFlags::default() };
        self.ended_unaided = false;
        if self.flags.draws_lots && self.rng.bool() {
            let players = &mut self.settings.players;
            std::mem::swap(&mut players.black, &mut players.white);
        }
        self.contest = contest_at(&self.start, self.settings.opening);
        self.round += 1;
        self.clocks = Clocks::new(self.settings.clock);
        self.history = History::default();
        self.decision = None;
        self.begin_turn(now);
    }

    fn last_human_turn(&self) -> Option<usize> {
        self.history.made.iter().rposition(|turn| self.player(turn.seat).is_human())
    }

    /// Starts the turn afresh, with the clocks as they were when it first began.
    pub(super) fn rewind_clocks(&mut self, now: Instant) {
        self.clocks.restore(self.history.readings());
        self.begin_turn(now);
    }
}
