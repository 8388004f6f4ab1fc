//! What players can do in a game: each command, its check and its effect. Draws are decided here.

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use ts_rs::TS;
use web_time::Instant;
use wuziqi_engine::Level;
use wuziqi_rules::{Action, Move, Point};

use super::refusal::OpeningRefusal;
use super::{LiveGame, Notice, Refusal, SeatId};
use crate::board::Ending;

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Command {
    /// Places a stone or, where the opening's step asks for that, offers the point or keeps it.
    Place {
        #[serde(with = "As::<DisplayFromStr>")]
        #[ts(type = "string")]
        point: Point,
    },
    Pass,
    /// Makes one of the choices of the opening's step.
    Choose {
        #[serde(with = "As::<DisplayFromStr>")]
        #[ts(type = "string")]
        choice: Action,
    },
    /// Takes back a move; against the computer, all the way to your last turn.
    Undo,
    Redo,
    Hint,
    /// Makes the computer play the best move that it has found so far.
    MoveNow,
    /// Gives up the rating of a game against the computer, which a hint, a takeback, "move now" or
    /// showing the threats needs first.
    Unrate,
    Resign,
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    /// Starts a new game with the same settings, whether or not this one is over.
    PlayAgain,
    /// The same, with the computer at another level.
    PlayLevel {
        #[serde(with = "As::<DisplayFromStr>")]
        #[ts(type = "string")]
        level: Level,
    },
}

impl LiveGame {
    /// Carries out a command from the device that the players share. A refused command changes
    /// nothing.
    pub fn apply(&mut self, command: Command, now: Instant) -> Result<(), Refusal> {
        self.tick(now);
        self.check(command)?;
        require(!self.would_unrate(command), Refusal::Rated)?;
        self.carry_out(self.speaker(command), command, now);
        Ok(())
    }

    /// Carries out a seat's command that has been checked.
    pub fn carry_out(&mut self, seat: SeatId, command: Command, now: Instant) {
        match command {
            Command::Place { point } => self.make_move(self.contest.action_at(point), now),
            Command::Choose { choice } => self.make_move(choice, now),
            Command::Pass => self.make_move(Move::Pass.into(), now),
            Command::Undo => self.undo(now),
            Command::Redo => self.redo(now),
            Command::Hint => self.request_hint(),
            Command::Unrate => self.note_aid(),
            Command::Resign => self.decide(Some(!self.color_of(seat)), Ending::Resignation, now),
            Command::OfferDraw => self.offer_draw(seat, now),
            Command::AcceptDraw => self.answer_draw(true, now),
            Command::DeclineDraw => self.answer_draw(false, now),
            Command::PlayAgain => self.restart(now),
            Command::PlayLevel { level } => self.restart_at(level, now),
            Command::MoveNow => self.hurry(),
        }
    }

    /// Whether a command would be carried out.
    pub(super) fn check(&self, command: Command) -> Result<(), Refusal> {
        self.check_as(self.speaker(command), command)
    }

    /// The same for one seat's command.
    pub fn check_as(&self, seat: SeatId, command: Command) -> Result<(), Refusal> {
        match command {
            Command::PlayAgain => Ok(()),
            Command::PlayLevel { .. } => {
                require(self.lone_computer().is_some(), Refusal::NoComputer)
            }
            Command::Unrate if self.is_over() => Err(Refusal::GameOver),
            Command::Unrate => require(self.lone_computer().is_some(), Refusal::NoComputer),
            Command::MoveNow => require(self.can_hurry(), Refusal::NotThinking),
            _ if !self.player(seat).is_human() => Err(Refusal::NotPlaying),
            Command::Undo => require(self.can_undo(), Refusal::NothingToUndo),
            Command::Redo => require(self.can_redo(), Refusal::NothingToRedo),
            _ if self.is_over() => Err(Refusal::GameOver),
            _ if self.awaits_stones() => Err(Refusal::Opening(OpeningRefusal::NotReady)),
            Command::Resign => Ok(()),
            Command::OfferDraw => require(self.draw_offer.is_none(), Refusal::DrawAlreadyOffered),
            Command::AcceptDraw | Command::DeclineDraw => {
                require(self.draw_offer == Some(seat.other()), Refusal::NoDrawOffer)
            }
            _ if seat != self.mover() => Err(Refusal::NotYourTurn),
            Command::Hint => Ok(()),
            Command::Place { point } => self.check_action(self.contest.action_at(point)),
            Command::Choose { choice } => self.check_choice(choice),
            Command::Pass => self.check_action(Move::Pass.into()),
        }
    }

    pub(super) fn check_move(&self, candidate: Move) -> Result<(), Refusal> {
        Refusal::check(self.game(), candidate)
    }

    /// The seat that a command speaks for: the one that is due to act, unless only the other has a
    /// person in it.
    fn speaker(&self, command: Command) -> SeatId {
        let due = match (command, self.draw_offer) {
            (Command::AcceptDraw | Command::DeclineDraw, Some(offerer)) => offerer.other(),
            _ => self.mover(),
        };
        if self.player(due).is_human() { due } else { due.other() }
    }

    fn offer_draw(&mut self, seat: SeatId, now: Instant) {
        self.notice = None;
        self.draw_offer = Some(seat);
        if !self.player(seat.other()).is_human() {
            self.answer_draw(self.computer_accepts_draw(seat.other()), now);
        }
    }

    fn answer_draw(&mut self, accepted: bool, now: Instant) {
        if accepted {
            self.decide(None, Ending::Agreement, now);
        } else {
            self.draw_offer = None;
            self.notice = Some(Notice::DrawDeclined);
        }
    }
}

fn require(condition: bool, refusal: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(refusal) }
}
