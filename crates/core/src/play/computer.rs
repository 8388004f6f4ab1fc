//! What a table asks of the computer, and what it does with the answers.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use web_time::Instant;
use wuziqi_engine::{Engine, Level, Limits};
use wuziqi_rules::{Action, Contest, Direction, Move, Point, Position};

use super::snapshot::Thinking;
use super::{EngineFault, LiveGame, Notice, SeatId};
use crate::board::ContestText;
use crate::hint::{HintReason, hint};
use crate::settings::{EngineName, Player};

const HINT_TIME: Duration = Duration::from_millis(500);
/// For each proof of a hint's reason: about a tenth of a second.
const HINT_PROOF_NODES: u64 = 150_000;
/// In tenths. It searches 11,000 nodes.
const LAST_QUICK_LEVEL: u8 = 80;

/// Ties an answer to the position that it was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

/// A search for the service to run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Search {
    pub id: SearchId,
    #[serde(with = "As::<ContestText>")]
    pub contest: Contest,
    purpose: Thinking,
    #[serde(with = "As::<DisplayFromStr>")]
    level: Level,
    pub seed: u64,
    /// What the computer has left, and what each move adds.
    pub clock: Option<(Duration, Duration)>,
    /// The other engine that is to answer. Such a search is never a job.
    #[serde(skip)]
    pub engine: Option<EngineName>,
    /// Whether a player has asked for the answer at once.
    pub hurried: bool,
}

/// What a search answers.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum SearchResult {
    /// A move, or what the computer does in a row in an opening.
    Actions(#[serde(with = "As::<Vec<DisplayFromStr>>")] Vec<Action>),
    /// A move to suggest, once any opening is over.
    Hint(#[serde(with = "As::<DisplayFromStr>")] Move, HintReason),
    /// A balanced start.
    Stones(#[serde(with = "As::<DisplayFromStr>")] Position),
    Failed(EngineFault),
}

impl Search {
    /// Whether it is sure to take no more than some milliseconds.
    pub fn is_quick(&self) -> bool {
        self.is_plain_move() && self.level.tenths() <= LAST_QUICK_LEVEL
    }

    /// Whether it is a move of the level that only time limits.
    pub fn is_at_full_strength(&self) -> bool {
        self.is_plain_move() && self.level == Level::MAX
    }

    fn is_plain_move(&self) -> bool {
        self.purpose == Thinking::Move && self.contest.step().is_none()
    }

    /// Does the work, on a thread that may block.
    pub fn run(self, engine: &mut Engine, limits: Limits) -> Option<SearchResult> {
        let Search { contest, level, seed, .. } = &self;
        let limits = match (self.purpose, self.clock) {
            (Thinking::Hint, _) => limits.time(HINT_TIME),
            (Thinking::Move, Some((left, increment))) => limits.clock(left, increment),
            _ => limits,
        };
        if self.purpose == Thinking::Stones {
            return Some(SearchResult::Stones(engine.balanced(
                contest.game().rules(),
                *seed,
                &limits,
            )));
        }
        if self.purpose == Thinking::Hint && contest.step().is_none() {
            let (played, reason) = hint(
                engine,
                contest.game(),
                *seed,
                &limits,
                limits.clone().nodes(HINT_PROOF_NODES),
            )?;
            return Some(SearchResult::Hint(played, reason));
        }
        engine.decide(contest, *level, *seed, &limits).ok().map(SearchResult::Actions)
    }
}

impl LiveGame {
    /// The search that the table is waiting for. Any other can be stopped.
    pub fn search(&self, now: Instant) -> Option<Search> {
        let Request { id, purpose, level, seed, hurried } = self.request?;
        let increment = self.settings.clock.map(|control| control.increment);
        let clock = self.clocks.left(self.mover(), now).zip(increment);
        let engine = match self.player(self.mover()) {
            Player::Engine(name) if purpose == Thinking::Move => Some(name),
            _ => None,
        };
        Some(Search {
            id,
            contest: self.contest.clone(),
            purpose,
            level,
            seed,
            clock,
            engine,
            hurried,
        })
    }

    /// Gives the computer back the time for which it has waited for a thread, and stops its clock if
    /// it is still waiting. Says whether that clock has stopped or started.
    pub fn wait_for_engine(&mut self, waited: Duration, is_queued: bool, now: Instant) -> bool {
        if self.request.is_none_or(|request| request.purpose != Thinking::Move) {
            return false;
        }
        let was_queued = std::mem::replace(&mut self.is_queued, is_queued);
        self.refund(waited, now);
        was_queued != is_queued
    }

    /// Takes what a search found, or `None` if it failed. An answer for a position that is
    /// gone is dropped.
    pub fn answer(&mut self, id: SearchId, found: Option<SearchResult>, now: Instant) {
        self.tick(now);
        let Some(request) = self.request.take_if(|request| request.id == id) else { return };
        let taken = match (found, request.purpose) {
            (Some(SearchResult::Stones(stones)), Thinking::Stones) => self.set_up(&stones, now),
            (Some(SearchResult::Actions(actions)), Thinking::Move)
                if self.is_one_turn(&actions) =>
            {
                actions.into_iter().for_each(|action| self.make_move(action, now));
                Some(())
            }
            (Some(SearchResult::Actions(actions)), Thinking::Hint)
                if self.is_one_turn(&actions) =>
            {
                self.hint = Some(actions[0]);
                Some(())
            }
            (Some(SearchResult::Hint(played, reason)), Thinking::Hint)
                if self.is_one_turn(&[played.into()]) =>
            {
                (self.hint, self.hint_reason) = (Some(played.into()), Some(reason));
                Some(())
            }
            (Some(SearchResult::Failed(fault)), _) => {
                // Its clock waits, so that no flag decides a game in which nobody is thinking.
                (self.notice, self.is_queued) = (Some(Notice::Engine(fault)), true);
                self.run_clock(now);
                Some(())
            }
            _ => None,
        };
        if taken.is_none() {
            self.notice = Some(Notice::SearchFailed);
        }
    }

    /// Whether there are actions, and the seat that is due may take them all in a row.
    fn is_one_turn(&self, actions: &[Action]) -> bool {
        let mut trial = self.contest.clone();
        let is_own = |&action| trial.actor() == self.contest.actor() && trial.act(action).is_ok();
        actions.first().is_some_and(|&first| self.check_action(first).is_ok())
            && actions.iter().all(is_own)
    }

    /// Replaces any request with one for the computer's move, if it is to move.
    pub(super) fn request_move(&mut self) {
        self.request = None;
        if self.awaits_stones() {
            let seed = self.rng.u64(..);
            self.make_request(Thinking::Stones, Level::MAX, seed);
        } else if let Some(level) = self.computer_to_move() {
            let seed = self.rng.u64(..);
            self.make_request(Thinking::Move, level, seed);
        }
    }

    pub(super) fn request_hint(&mut self) {
        self.note_aid();
        self.notice = None;
        if self.hint.is_none() && self.request.is_none() {
            // Peeking at the next seed keeps hints from changing how a seeded game goes.
            self.make_request(Thinking::Hint, Level::MAX, self.rng.get_seed());
        }
    }

    pub(super) fn can_hurry(&self) -> bool {
        self.awaits_stones() || self.computer_to_move().is_some()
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
        let (board, rules, color) = (self.game().board(), self.game().rules(), self.color_of(seat));
        let is_usable = |point: Point| board.is_vacant(point) || board.get(point) == Some(color);
        let has_room = |start: Point, direction| {
            (0..rules.connect().length(direction) as i8)
                .all(|steps| start.step(direction, steps).is_some_and(is_usable))
        };
        !rules.size().points().any(|start| Direction::ALL.iter().any(|&way| has_room(start, way)))
    }

    fn computer_to_move(&self) -> Option<Level> {
        match self.player(self.mover()) {
            _ if self.is_over() => None,
            Player::Computer(level) => Some(level),
            Player::Engine(_) => Some(Level::MAX),
            Player::Human => None,
        }
    }

    fn make_request(&mut self, purpose: Thinking, level: Level, seed: u64) {
        self.requests_made += 1;
        let id = SearchId(self.requests_made);
        self.request = Some(Request { id, purpose, level, seed, hurried: false });
    }
}
