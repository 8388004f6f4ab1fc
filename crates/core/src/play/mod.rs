//! One game in progress: seats, clocks, offers and what the computer is asked.
//!
//! A table does no I/O and has no clock of its own. Commands, answers and the time go in;
//! snapshots, a deadline and a search to run come out.

mod aids;
mod clocks;
mod commands;
mod computer;
mod history;
mod messages;
mod online;
mod opening;
mod rated;
mod record;
mod refusal;
mod remote;
mod snapshot;
#[cfg(test)]
mod tests;
mod words;

use web_time::Instant;
use wuziqi_rules::{Action, Color, Contest, Game, Side};

use crate::board::{Ending, GameResult};
use crate::hint::HintReason;
use crate::settings::{Player, Settings};
pub use aids::Suggestion;
use clocks::Clocks;
pub use commands::Command;
use computer::Request;
pub use computer::{Search, SearchId, SearchResult};
use history::History;
pub use messages::ServerMessage;
pub use online::{
    ChatLine, MAX_CHAT_CHARS, MAX_NAME_CHARS, PlainText, RoomActions, RoomPlayer, RoomRefusal,
    RoomView,
};
use opening::contest_at;
pub use opening::{OpeningName, OpeningTask};
pub use rated::{RatedView, TableFlags, rated_game};
pub use refusal::Refusal;
pub use snapshot::{Actions, EngineFault, Notice, Seat, Snapshot};

/// A place at the table. Players and clocks belong to seats, whichever colour these hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatId {
    First,
    Second,
}

impl SeatId {
    /// The first seat opens.
    fn of(side: Side) -> SeatId {
        if side == Side::Opener { SeatId::First } else { SeatId::Second }
    }

    fn index(self) -> usize {
        self as usize
    }

    fn other(self) -> SeatId {
        match self {
            SeatId::First => SeatId::Second,
            SeatId::Second => SeatId::First,
        }
    }
}

/// A game, its players and their clocks.
#[derive(Debug)]
pub struct LiveGame {
    settings: Settings,
    /// The position from which each game at this table begins.
    start: Game,
    /// How many games came before this one.
    round: u32,
    flags: TableFlags,
    /// Whether the only aid so far is a look back from the end, which redoing takes back.
    ended_unaided: bool,
    contest: Contest,
    clocks: Clocks,
    is_paused: bool,
    /// Whether the computer is waiting for a thread, which is not on its clock.
    is_queued: bool,
    history: History,
    /// An end that is not on the board: a resignation, a flag fall or an agreed draw.
    decision: Option<GameResult>,
    draw_offer: Option<SeatId>,
    hint: Option<Action>,
    hint_reason: Option<HintReason>,
    notice: Option<Notice>,
    request: Option<Request>,
    requests_made: u64,
    rng: fastrand::Rng,
}

impl LiveGame {
    /// Starts a game from a position. The seed decides how the computer varies its play.
    pub fn at(settings: Settings, start: Game, seed: u64, now: Instant) -> LiveGame {
        let contest = contest_at(&start, settings.opening);
        let mut table = LiveGame {
            settings: Settings { opening: contest.rule(), ..settings },
            contest,
            start,
            round: 0,
            flags: TableFlags::default(),
            ended_unaided: false,
            clocks: Clocks::new(settings.clock),
            is_paused: false,
            is_queued: false,
            history: History::default(),
            decision: None,
            draw_offer: None,
            hint: None,
            hint_reason: None,
            notice: None,
            request: None,
            requests_made: 0,
            rng: fastrand::Rng::with_seed(seed),
        };
        table.begin_turn(now);
        table
    }

    /// Makes every later game at this table draw lots for who opens.
    pub fn draw_lots_for_each_game(&mut self) {
        self.flags.draws_lots = true;
    }

    /// When a flag will fall if nobody moves. Call [`tick`](LiveGame::tick) then.
    pub fn deadline(&self) -> Option<Instant> {
        self.clocks.deadline()
    }

    /// Lets time pass, which ends the game if a clock has run out.
    pub fn tick(&mut self, now: Instant) {
        if let Some(deadline) = self.deadline().filter(|&deadline| deadline <= now) {
            self.decide(Some(!self.color_of(self.mover())), Ending::Timeout, deadline);
        }
    }

    /// Changes each time that a new game begins.
    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn is_over(&self) -> bool {
        self.decision.is_some() || self.game().outcome().is_some()
    }

    fn game(&self) -> &Game {
        self.contest.game()
    }

    pub fn result(&self) -> Option<GameResult> {
        self.decision.clone().or_else(|| GameResult::of(self.game()))
    }

    fn seat_of(&self, color: Color) -> SeatId {
        SeatId::of(self.contest.holder(color))
    }

    pub fn color_of(&self, seat: SeatId) -> Color {
        if seat == self.seat_of(Color::Black) { Color::Black } else { Color::White }
    }

    /// The seat that acts next, in an opening's step or after them, or would if the game were not over.
    pub fn mover(&self) -> SeatId {
        SeatId::of(self.contest.actor())
    }

    fn player(&self, seat: SeatId) -> Player {
        match seat {
            SeatId::First => self.settings.players.black,
            SeatId::Second => self.settings.players.white,
        }
    }

    /// Ends the game off the board.
    fn decide(&mut self, winner: Option<Color>, ending: Ending, now: Instant) {
        self.decision = Some(GameResult { winner, ending, line: Vec::new() });
        self.begin_turn(now);
    }

    /// Drops all that belonged to the previous position, and sets clock and computer going.
    fn begin_turn(&mut self, now: Instant) {
        self.draw_offer = None;
        (self.hint, self.hint_reason) = (None, None);
        (self.notice, self.is_queued) = (None, false);
        self.run_clock(now);
        self.request_move();
    }

    fn run_clock(&mut self, now: Instant) {
        let is_waiting = self.awaits_stones() || self.is_paused || self.is_queued;
        let is_running = !self.is_over() && !is_waiting;
        self.clocks.switch_to(is_running.then(|| self.mover()), now);
    }
}
