//! A room whose players the lobby or an event has paired, and the result that it gives the club.

use serde::{Deserialize, Serialize};
use web_time::Instant;
use wuziqi_rules::{Color, Rule};

use super::saved::Party;
use super::{Room, RoomTimes};
use crate::board::Ending;
use crate::library::Owner;
use crate::play::PlainText;
use crate::settings::Settings;

/// A game that ends with fewer moves than this was not played.
const MOVES_OF_A_GAME: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixture {
    pub is_rated: bool,
    /// Whether the lobby and the players' pages list it.
    pub is_public: bool,
    pub event: Option<EventRound>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EventRound {
    pub id: String,
    pub name: PlainText,
    pub round: usize,
}

/// A paired game that is not over. Its first player opened the room's first game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PairedGame {
    pub players: [(Owner, PlainText); 2],
    pub settings: Settings,
    pub fixture: Fixture,
}

/// A paired game that has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClubGame {
    /// How many games the room had before it.
    pub number: u32,
    pub players: [Owner; 2],
    /// The first player's at the end, after any swap.
    pub first_color: Color,
    /// The first player's score, in half points.
    pub halves: u8,
    /// Whether the loser never came.
    pub is_forfeit: bool,
    pub is_rated: bool,
    pub is_public: bool,
    pub rule: Rule,
    pub sgf: String,
}

impl Room {
    /// A room with both seats taken.
    pub fn paired(game: PairedGame, times: RoomTimes, now: Instant) -> Room {
        let [(first, first_name), (second, second_name)] = game.players;
        let mut room = Room::new(game.settings, (first, first_name, true), times, now);
        (room.guest, room.saved.names[1]) = (Some(second), second_name);
        room.saved.fixture = Some(game.fixture);
        room
    }

    pub fn paired_game(&self) -> Option<PairedGame> {
        let fixture = self.saved.fixture.clone().filter(|_| !self.game.is_over())?;
        let [first, second] = self.saved.names.clone();
        let players = [(self.maker, first), (self.guest?, second)];
        Some(PairedGame { players, settings: self.game.settings(), fixture })
    }

    pub fn club_game(&self) -> Option<ClubGame> {
        let (fixture, result) = (self.saved.fixture.as_ref()?, self.game.result()?);
        let record = self.record();
        let is_played = record.main_line().moves().len() >= MOVES_OF_A_GAME;
        let is_first = |color| self.holder(color) == Party::Maker;
        Some(ClubGame {
            number: self.saved.wins.iter().sum::<u32>() + self.saved.draws,
            players: [self.maker, self.guest?],
            first_color: self.color(Party::Maker),
            halves: result.winner.map_or(1, |winner| 2 * u8::from(is_first(winner))),
            is_forfeit: !is_played && result.ending == Ending::Abandonment,
            is_rated: is_played && fixture.is_rated,
            is_public: is_played && fixture.is_public,
            rule: record.rules().rule(),
            sgf: record.to_sgf(),
        })
    }

    /// Gives one person's seat to another, unless that one has the other seat. Returns whether it has.
    pub fn replace_person(&mut self, old: Owner, new: Owner) -> bool {
        match self.party_of(old).filter(|_| self.party_of(new).is_none()) {
            Some(Party::Maker) => self.maker = new,
            Some(Party::Guest) => self.guest = Some(new),
            None => return false,
        }
        true
    }

    /// Lets the game go on without a rating, and says whether it had one.
    pub fn make_unrated(&mut self) -> bool {
        let fixture = self.saved.fixture.as_mut().filter(|_| !self.game.is_over());
        let was_rated = fixture.is_some_and(|fixture| std::mem::take(&mut fixture.is_rated));
        self.revision += u64::from(was_rated);
        was_rated
    }

    pub fn has_moves(&self) -> bool {
        self.game.has_moves()
    }

    pub fn event(&self) -> Option<&EventRound> {
        self.saved.fixture.as_ref()?.event.as_ref()
    }

    pub(super) fn is_rated(&self) -> bool {
        self.saved.fixture.as_ref().is_some_and(|fixture| fixture.is_rated)
    }
}
