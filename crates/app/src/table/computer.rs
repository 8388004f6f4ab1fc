//! What a table asks of the computer, and what it does with the answers.

use std::time::{Duration, Instant};

use wuziqi_engine::{Level, Limits};
use wuziqi_rules::{Direction, Game, Move, Point};

use super::{SeatId, Table};
use crate::api::{Notice, Player, Thinking};

const HINT_TIME: Duration = Duration::from_millis(500);

/// Ties an answer to the position that it was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchId(u64);

/// The one answer that a table is waiting for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Request {
    id: SearchId,
    pub(super) purpose: Thinking,
    level: Level,
    seed: u64,
    hurried: bool,
}

/// A search for the host to run.
#[derive(Clone, Debug)]
pub struct Search {
    pub id: SearchId,
    pub game: Game,
    pub level: Level,
    pub seed: u64,
    pub limits: Limits,
    /// Whether a player has asked for the answer at once.
    pub hurried: bool,
}

impl Table {
    /// The search that the table is waiting for. Any other can be stopped.
    pub fn search(&self, now: Instant) -> Option<Search> {
        let Request { id, purpose, level, seed, hurried } = self.request?;
        let limits = match (purpose, self.settings.clock, self.clocks.left(self.mover(), now)) {
            (Thinking::Hint, ..) => Limits::new().time(HINT_TIME),
            (_, Some(control), Some(left)) => Limits::new().clock(left, control.increment),
            _ => Limits::new(),
        };
        Some(Search { id, game: self.game.clone(), level, seed, limits, hurried })
    }

    /// Takes the move that a search found, or `None` if it failed. An answer for a position that is
    /// gone is dropped.
    pub fn answer(&mut self, id: SearchId, found: Option<Move>, now: Instant) {
        self.tick(now);
        let Some(request) = self.request.take_if(|request| request.id == id) else { return };
        match (found.filter(|&found| self.check_move(found).is_ok()), request.purpose) {
            (Some(found), Thinking::Move) => self.make_move(found, now),
            (Some(found), Thinking::Hint) => self.hint = Some(found),
            (None, _) => self.notice = Some(Notice::SearchFailed),
        }
    }

    /// Replaces any request with one for the computer's move, if it is to move.
    pub(super) fn request_move(&mut self) {
        self.request = None;
        if let Some(level) = self.computer_to_move() {
            let seed = self.rng.u64(..);
            self.make_request(Thinking::Move, level, seed);
        }
    }

    pub(super) fn request_hint(&mut self) {
        self.notice = None;
        if self.hint.is_none() && self.request.is_none() {
            // Peeking at the next seed keeps hints from changing how a seeded game goes.
            self.make_request(Thinking::Hint, Level::MAX, self.rng.get_seed());
        }
    }

    pub(super) fn can_hurry(&self) -> bool {
        self.computer_to_move().is_some()
    }

    /// Asks for the computer's move at once, or again if its search failed.
    pub(super) fn hurry(&mut self) {
        match &mut self.request {
            Some(request) => request.hurried = true,
            None => {
                self.notice = None;
                self.request_move();
            }
        }
    }

    /// The computer plays on while there is room anywhere for a line of its own.
    pub(super) fn computer_accepts_draw(&self, seat: SeatId) -> bool {
        let (board, rules, color) = (self.game.board(), self.game.rules(), self.color_of(seat));
        let is_usable = |point: Point| board.is_vacant(point) || board.get(point) == Some(color);
        let has_room = |start: Point, direction| {
            (0..rules.connect().length(direction) as i8)
                .all(|steps| start.step(direction, steps).is_some_and(is_usable))
        };
        !rules.size().points().any(|start| Direction::ALL.iter().any(|&way| has_room(start, way)))
    }

    fn computer_to_move(&self) -> Option<Level> {
        match self.player(self.mover()) {
            Player::Computer(level) if !self.is_over() => Some(level),
            _ => None,
        }
    }

    fn make_request(&mut self, purpose: Thinking, level: Level, seed: u64) {
        self.requests_made += 1;
        let id = SearchId(self.requests_made);
        self.request = Some(Request { id, purpose, level, seed, hurried: false });
    }
}
