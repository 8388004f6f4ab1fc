//! Checks who may do what, and carries it out.

use std::time::Duration;

use web_time::Instant;

use super::messages::MAX_REQUEST_ID_BYTES;
use super::saved::Party;
use super::{Ask, Room, RoomCommand, RoomRequest};
use crate::library::Owner;
use crate::play::{Command, Notice, Refusal, RoomRefusal};

impl Room {
    /// Carries out a person's command, which spent `lag` on the network. A refused command changes
    /// nothing, and neither does one that has been carried out before.
    pub fn handle(
        &mut self,
        person: Owner,
        RoomRequest { id, at, command }: RoomRequest,
        lag: Duration,
        now: Instant,
    ) -> Result<(), Refusal> {
        self.tick(now);
        let party = self.party_of(person);
        match (party, &id) {
            (_, Some(id)) if id.len() > MAX_REQUEST_ID_BYTES => Err(RoomRefusal::BadId)?,
            (Some(party), Some(id)) if self.saved.has_done(party, id) => return Ok(()),
            _ if at.is_some_and(|at| at != self.saved.version) => Err(RoomRefusal::Stale)?,
            _ => {}
        }
        match (command, party) {
            (RoomCommand::Ping, _) => return Ok(()),
            (RoomCommand::Sit { name }, _) => self.sit(person, name, now)?,
            (_, None) => Err(RoomRefusal::Watching)?,
            (RoomCommand::Say { text }, Some(party)) => self.say(party, text, now)?,
            (RoomCommand::AcceptUndo, Some(party)) => self.answer_undo(party, true, now)?,
            (RoomCommand::DeclineUndo, Some(party)) => self.answer_undo(party, false, now)?,
            (RoomCommand::DeclineRematch, Some(party)) => self.drop_rematch(party.other(), true)?,
            (RoomCommand::WithdrawRematch, Some(party)) => self.drop_rematch(party, false)?,
            (RoomCommand::Claim, Some(party)) => self.claim(party, now)?,
            (RoomCommand::Play(command), Some(party)) => self.play(party, command, lag, now)?,
        }
        self.revision += 1;
        if let (Some(party), Some(id)) = (self.party_of(person), id) {
            self.saved.note_done(party, id);
        }
        Ok(())
    }

    /// Whether a player's command for the table would be carried out.
    pub(super) fn check(&self, party: Party, command: Command) -> Result<(), Refusal> {
        let (seat, is_over) = (self.seat(party), self.game.is_over());
        let has_asked = |ask| self.asked.contains(&(party, ask));
        match command {
            Command::Hint | Command::MoveNow | Command::Redo => Err(RoomRefusal::NotInRoom)?,
            Command::Undo if self.is_rated() || self.event().is_some() => {
                Err(RoomRefusal::NotInRoom)?
            }
            Command::PlayAgain if self.event().is_some() => Err(RoomRefusal::NotInRoom)?,
            _ if self.guest.is_none() => Err(RoomRefusal::NoOpponent)?,
            Command::PlayAgain if !is_over => Err(RoomRefusal::GameNotOver)?,
            Command::Undo if is_over => Err(Refusal::GameOver),
            Command::Undo if !self.game.has_acted(seat) => Err(Refusal::NothingToUndo),
            Command::PlayAgain if self.rematch_offer == Some(party.other()) => Ok(()),
            _ if ask_in(command).is_some_and(has_asked) => Err(RoomRefusal::AlreadyAsked)?,
            Command::Undo if self.undo_request.is_some() => Err(RoomRefusal::AlreadyAsked)?,
            Command::Undo | Command::PlayAgain => Ok(()),
            _ => self.game.check_as(seat, command),
        }
    }

    pub(super) fn can_claim(&self, party: Party, now: Instant) -> bool {
        self.claim_time(party).is_some_and(|time| time <= now)
    }

    fn play(
        &mut self,
        party: Party,
        command: Command,
        lag: Duration,
        now: Instant,
    ) -> Result<(), Refusal> {
        self.check(party, command)?;
        let seat = self.seat(party);
        self.asked.extend(ask_in(command).map(|ask| (party, ask)));
        match command {
            Command::Undo => self.undo_request = Some(party),
            Command::PlayAgain if self.rematch_offer.is_some() => self.rematch(now),
            Command::PlayAgain => self.rematch_offer = Some(party),
            Command::OfferDraw | Command::DeclineDraw => self.game.carry_out(seat, command, now),
            _ => {
                if self.game.mover() == seat {
                    self.game.refund(lag.min(self.times.lag_allowance), now);
                    // The allowance is for a move that was sent in time, and for no other.
                    self.game.tick(now);
                }
                let was_in_time = !self.game.is_over();
                if was_in_time {
                    self.game.carry_out(seat, command, now);
                }
                self.game_has_changed(now);
                return if was_in_time { Ok(()) } else { Err(Refusal::GameOver) };
            }
        }
        Ok(())
    }

    fn answer_undo(
        &mut self,
        party: Party,
        accepts: bool,
        now: Instant,
    ) -> Result<(), RoomRefusal> {
        let asker = self.undo_request.take_if(|&mut asker| asker != party);
        let asker = asker.ok_or(RoomRefusal::NoUndoRequest)?;
        if accepts {
            self.game.take_back(self.seat(asker), now);
            self.game_has_changed(now);
        } else {
            self.game.set_notice(Notice::UndoDeclined);
        }
        Ok(())
    }

    /// An offer that was withdrawn may be made again, and one that was declined may not.
    fn drop_rematch(&mut self, offerer: Party, is_declined: bool) -> Result<(), RoomRefusal> {
        self.rematch_offer.take_if(|by| *by == offerer).ok_or(RoomRefusal::NoRematchOffer)?;
        match is_declined {
            true => self.game.set_notice(Notice::RematchDeclined),
            false => self.asked.retain(|&asked| asked != (offerer, Ask::Rematch)),
        }
        Ok(())
    }

    fn claim(&mut self, party: Party, now: Instant) -> Result<(), RoomRefusal> {
        if !self.can_claim(party, now) {
            return Err(RoomRefusal::CannotClaim);
        }
        self.game.forfeit(self.seat(party.other()), now);
        self.game_has_changed(now);
        Ok(())
    }

    /// The other player opens the next game.
    fn rematch(&mut self, now: Instant) {
        (self.saved.wins, self.saved.draws) = self.score();
        self.saved.first = self.saved.first.other();
        (self.saved.filed, self.saved.date) = (None, String::new());
        (self.unfiled_causes, self.have_met) = ([None; 2], false);
        self.game.carry_out(self.game.mover(), Command::PlayAgain, now);
        self.game_has_changed(now);
    }

    /// The wins of maker and guest, and the draws, this game included.
    pub(super) fn score(&self) -> ([u32; 2], u32) {
        let (mut wins, mut draws) = (self.saved.wins, self.saved.draws);
        match self.game.result().map(|result| result.winner) {
            Some(Some(winner)) => wins[self.holder(winner).index()] += 1,
            Some(None) => draws += 1,
            None => {}
        }
        (wins, draws)
    }
}

fn ask_in(command: Command) -> Option<Ask> {
    match command {
        Command::Undo => Some(Ask::Undo),
        Command::OfferDraw => Some(Ask::Draw),
        Command::PlayAgain => Some(Ask::Rematch),
        _ => None,
    }
}
