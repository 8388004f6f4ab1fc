//! Two people at one table from afar: who sits where, who is here, and what both must agree to.
//!
//! Like a table, a room does no I/O and has no clock of its own.

mod chat;
mod commands;
mod fixture;
mod messages;
mod saved;
mod state;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::time::Duration;

use web_time::Instant;
use wuziqi_record::Record;
use wuziqi_rules::Color;

use crate::library::{GameId, Owner, Unsaved};
use crate::play::{LiveGame, PlainText, Search, SearchId, SearchResult, SeatId};
use crate::settings::Settings;
pub use fixture::{ClubGame, EventRound, Fixture, PairedGame};
pub use messages::{RoomCommand, RoomMessage, RoomRequest};
use saved::{Party, SavedState};
pub use state::RoomState;

/// Somebody who has not yet come to a paired game is waited for so many times as long as one who left.
const NO_SHOW_PATIENCE: u32 = 5;

/// The times that a server allows.
#[derive(Clone, Copy, Debug)]
pub struct RoomTimes {
    /// How long a player must be gone before the other can claim the game.
    pub claim_after: Duration,
    /// The most that a move's time on the network is refunded.
    pub lag_allowance: Duration,
}

/// A room as the library holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredRoom {
    pub maker: Owner,
    pub guest: Option<Owner>,
    pub sgf: String,
    /// The rest of what the room remembers, as JSON.
    pub saved: String,
    pub turn_time: Duration,
    pub is_over: bool,
}

/// What needs the opponent's yes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ask {
    Undo,
    Draw,
    Rematch,
}

pub struct Room {
    game: LiveGame,
    maker: Owner,
    guest: Option<Owner>,
    saved: SavedState,
    times: RoomTimes,
    /// How many sockets each person has open, players and spectators alike.
    sockets: HashMap<Owner, usize>,
    /// When each player's last socket closed.
    left_at: [Instant; 2],
    /// Whether both players have been at the board in this game, since the room was loaded. Until
    /// then the clocks wait, and a friend cannot claim.
    have_met: bool,
    /// What has been asked in this position, so that nobody can nag.
    asked: Vec<(Party, Ask)>,
    undo_request: Option<Party>,
    rematch_offer: Option<Party>,
    /// Why each player's library does not have the finished game.
    unfiled_causes: [Option<Unsaved>; 2],
    recent_chat: [Vec<Instant>; 2],
    revision: u64,
}

impl Room {
    /// A room with its maker in one seat.
    pub fn new(
        settings: Settings,
        (maker, name, moves_first): (Owner, PlainText, bool),
        times: RoomTimes,
        now: Instant,
    ) -> Room {
        let saved = SavedState::new(name, if moves_first { Party::Maker } else { Party::Guest });
        Room::around(LiveGame::between_people(settings, now), maker, None, saved, times, now)
    }

    /// The room as it was stored; none if that cannot be read. The seed is for a balanced start.
    pub fn restore(stored: &StoredRoom, times: RoomTimes, seed: u64, now: Instant) -> Option<Room> {
        let record = Record::from_sgf(&stored.sgf).ok()?;
        let game = LiveGame::resume(&record, stored.turn_time, seed, now)?;
        let saved = serde_json::from_str(&stored.saved).ok()?;
        Some(Room::around(game, stored.maker, stored.guest, saved, times, now))
    }

    fn around(
        mut game: LiveGame,
        maker: Owner,
        guest: Option<Owner>,
        saved: SavedState,
        times: RoomTimes,
        now: Instant,
    ) -> Room {
        game.set_paused(true, now);
        Room {
            game,
            maker,
            guest,
            saved,
            times,
            sockets: HashMap::new(),
            left_at: [now; 2],
            have_met: false,
            asked: Vec::new(),
            undo_request: None,
            rematch_offer: None,
            unfiled_causes: [None; 2],
            recent_chat: Default::default(),
            revision: 0,
        }
    }

    /// All that a restart must bring back.
    pub fn stored(&self, now: Instant) -> StoredRoom {
        StoredRoom {
            maker: self.maker,
            guest: self.guest,
            sgf: self.record().to_sgf(),
            saved: serde_json::to_string(&self.saved).expect("the state is plain data"),
            turn_time: self.game.turn_time(now),
            is_over: self.game.is_over(),
        }
    }

    /// A finished game that the players' libraries have yet to be given, and those players.
    pub fn unfiled(&self) -> Option<(Record, [Owner; 2])> {
        let is_filed = matches!(self.saved.filed, Some([Some(_), Some(_)]));
        let guest = self.guest.filter(|_| self.game.is_over() && !is_filed)?;
        Some((self.record(), [self.maker, guest]))
    }

    /// Notes the game's number in the maker's library and in the guest's, or why it has none.
    /// Returns whether that is news.
    pub fn set_filed(&mut self, games: [Result<GameId, Unsaved>; 2]) -> bool {
        let before = (self.saved.filed, self.unfiled_causes);
        (self.saved.filed, self.unfiled_causes) =
            (Some(games.map(Result::ok)), games.map(Result::err));
        before != (self.saved.filed, self.unfiled_causes)
    }

    /// Counts a socket in. Returns whether that has put the room back on a player's list.
    pub fn enter(&mut self, person: Owner, now: Instant) -> bool {
        *self.sockets.entry(person).or_default() += 1;
        self.set_clocks(now);
        let party = self.party_of(person);
        party.is_some_and(|party| std::mem::take(&mut self.saved.unlisted[party.index()]))
    }

    pub fn leave(&mut self, person: Owner, now: Instant) {
        let Some(count) = self.sockets.get_mut(&person) else { return };
        *count -= 1;
        if *count == 0 {
            self.sockets.remove(&person);
            if let Some(party) = self.party_of(person) {
                self.left_at[party.index()] = now;
            }
        }
    }

    /// Whether a person could come in without making more than so many spectators.
    pub fn has_room_for(&self, person: Owner, max_spectators: usize) -> bool {
        self.party_of(person).is_some()
            || self.sockets.contains_key(&person)
            || self.spectators() < max_spectators + usize::from(self.guest.is_none())
    }

    /// Grows with everything that happens, other than people coming and going.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether a person may remove the room, which must hold no move, score or chat.
    pub fn may_close(&self, person: Owner) -> bool {
        let is_unused = self.score() == ([0; 2], 0) && self.saved.chat.is_empty();
        let is_free = !self.game.has_moves() && self.event().is_none();
        self.party_of(person).is_some() && is_free && is_unused
    }

    /// Takes the room off a player's list until they come in again. The other keeps all of it.
    pub fn unlist(&mut self, person: Owner) {
        if let Some(party) = self.party_of(person) {
            self.saved.unlisted[party.index()] = true;
        }
    }

    /// The balanced start that the engine has yet to find, once both seats are taken.
    pub fn search(&self, now: Instant) -> Option<Search> {
        self.game.search(now).filter(|_| self.guest.is_some())
    }

    pub fn answer(&mut self, id: SearchId, found: Option<SearchResult>, now: Instant) {
        self.game.answer(id, found, now);
        self.game_has_changed(now);
    }

    pub fn is_empty(&self) -> bool {
        self.sockets.is_empty()
    }

    /// When a flag falls. A move that is still on the network is waited for.
    pub fn deadline(&self) -> Option<Instant> {
        Some(self.game.deadline()? + self.times.lag_allowance)
    }

    /// When, later than now, a player comes to be able to claim the game.
    pub fn next_claim(&self, now: Instant) -> Option<Instant> {
        let times = Party::BOTH.into_iter().filter_map(|party| self.claim_time(party));
        times.filter(|&time| time > now).min()
    }

    /// Lets time pass, which ends the game if a clock has run out.
    pub fn tick(&mut self, now: Instant) {
        if self.deadline().is_some_and(|deadline| deadline <= now) {
            self.game.tick(now);
            self.game_has_changed(now);
        }
    }

    /// From when a player may claim the game, if nothing changes.
    fn claim_time(&self, party: Party) -> Option<Instant> {
        let is_at_stake = (self.have_met || self.saved.fixture.is_some()) && !self.game.is_over();
        (is_at_stake && self.is_here(party) && !self.is_here(party.other()))
            .then(|| self.left_at[party.other().index()] + self.claim_after())
    }

    fn claim_after(&self) -> Duration {
        let is_awaited = self.saved.fixture.is_some() && !self.have_met;
        self.times.claim_after * if is_awaited { NO_SHOW_PATIENCE } else { 1 }
    }

    fn game_has_changed(&mut self, now: Instant) {
        self.saved.version += 1;
        self.revision += 1;
        self.asked.clear();
        (self.undo_request, self.rematch_offer) = (None, None);
        self.set_clocks(now);
    }

    /// Between friends the first move of a game is free, as its player may not yet be looking.
    fn set_clocks(&mut self, now: Instant) {
        let are_here = Party::BOTH.into_iter().all(|party| self.is_here(party));
        let is_on = self.game.has_moves() || self.saved.fixture.is_some();
        self.have_met = is_on && (self.have_met || are_here);
        self.game.set_paused(!self.have_met, now);
    }

    fn record(&self) -> Record {
        let mut record = self.game.record();
        let info = record.info_mut();
        for color in Color::ALL {
            info.players[color].name = self.saved.name(self.holder(color)).to_string();
        }
        info.date.clone_from(&self.saved.date);
        if let Some(EventRound { name, round, .. }) = self.event() {
            (info.event, info.round) = (name.to_string(), round.to_string());
        }
        record
    }

    /// Gives the game its date, if it has begun and has none.
    pub fn date_game(&mut self, today: impl FnOnce() -> String) {
        if self.saved.date.is_empty() && (self.game.has_moves() || self.game.is_over()) {
            self.saved.date = today();
        }
    }

    fn person(&self, party: Party) -> Option<Owner> {
        if party == Party::Maker { Some(self.maker) } else { self.guest }
    }

    fn party_of(&self, person: Owner) -> Option<Party> {
        Party::BOTH.into_iter().find(|&party| self.person(party) == Some(person))
    }

    fn is_here(&self, party: Party) -> bool {
        self.person(party).is_some_and(|person| self.sockets.contains_key(&person))
    }

    fn spectators(&self) -> usize {
        self.sockets.len() - Party::BOTH.into_iter().filter(|&party| self.is_here(party)).count()
    }

    fn seat(&self, party: Party) -> SeatId {
        if party == self.saved.first { SeatId::First } else { SeatId::Second }
    }

    fn color(&self, party: Party) -> Color {
        self.game.color_of(self.seat(party))
    }

    fn holder(&self, color: Color) -> Party {
        if self.color(Party::Maker) == color { Party::Maker } else { Party::Guest }
    }
}
