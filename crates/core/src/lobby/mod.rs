//! The lobby: who is in it, their open challenges, and who plays whom.

#[cfg(test)]
mod tests;
mod view;

use std::collections::HashMap;
use std::time::Duration;

use web_time::Instant;
use wuziqi_rules::Color;

use crate::club::ClubRefusal;
use crate::library::Owner;
use crate::settings::Settings;
pub use view::{ChallengeView, GameView, LobbyMessage, LobbyView, Yours};

/// A challenge outlasts its maker's last socket by this long, so that they can change pages.
const GRACE: Duration = Duration::from_secs(15);

/// The game that somebody wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub maker: Owner,
    pub settings: Settings,
    pub is_rated: bool,
    /// The maker's at the start; with none it is drawn.
    pub color: Option<Color>,
}

#[derive(Default)]
pub struct Lobby {
    /// With their numbers, the oldest first. A person has one at most.
    challenges: Vec<(u64, Challenge)>,
    last_number: u64,
    sockets: HashMap<Owner, usize>,
    /// When the challenge of each maker who has no socket ends.
    lapses: HashMap<Owner, Instant>,
}

impl Challenge {
    /// A rated game needs a clock, or its loser could stall for ever.
    pub fn checked(self) -> Result<Challenge, ClubRefusal> {
        let is_fit = !self.is_rated || self.settings.clock.is_some();
        is_fit.then_some(self).ok_or(ClubRefusal::NeedsClock)
    }

    fn suits(&self, other: &Challenge) -> bool {
        (self.settings, self.is_rated) == (other.settings, other.is_rated)
            && self.maker != other.maker
            && (self.color.is_none() || self.color != other.color)
    }

    /// The maker and an opponent who wishes for a colour, the one who opens first.
    pub fn seats(&self, opponent: Owner, wish: Option<Color>, lot: Color) -> [Owner; 2] {
        match self.color.or(wish.map(|wish| !wish)).unwrap_or(lot) {
            Color::Black => [self.maker, opponent],
            Color::White => [opponent, self.maker],
        }
    }
}

impl Lobby {
    /// Numbers go on from this one, so that a page from before a restart names no new challenge.
    pub fn new(last_number: u64) -> Lobby {
        Lobby { last_number, ..Lobby::default() }
    }

    pub fn enter(&mut self, person: Owner) {
        *self.sockets.entry(person).or_default() += 1;
        self.lapses.remove(&person);
    }

    pub fn leave(&mut self, person: Owner, now: Instant) {
        if let Some(count @ 2..) = self.sockets.remove(&person) {
            self.sockets.insert(person, count - 1);
        }
        self.start_grace(person, now);
    }

    pub fn is_here(&self, person: Owner) -> bool {
        self.sockets.contains_key(&person)
    }

    pub fn people(&self) -> impl ExactSizeIterator<Item = Owner> {
        self.sockets.keys().copied()
    }

    /// Takes the place of any other challenge of its maker's.
    pub fn post(&mut self, challenge: Challenge, now: Instant) {
        self.withdraw(challenge.maker);
        self.last_number += 1;
        self.challenges.push((self.last_number, challenge));
        self.start_grace(challenge.maker, now);
    }

    pub fn withdraw(&mut self, person: Owner) {
        self.challenges.retain(|(_, challenge)| challenge.maker != person);
        self.lapses.remove(&person);
    }

    pub fn challenges(&self) -> &[(u64, Challenge)] {
        &self.challenges
    }

    pub fn challenge_of(&self, person: Owner) -> Option<(u64, Challenge)> {
        self.challenges.iter().copied().find(|(_, challenge)| challenge.maker == person)
    }

    /// The challenges that ask for the same game, the oldest first.
    pub fn suiting(&self, wanted: &Challenge) -> impl Iterator<Item = Challenge> {
        self.challenges.iter().map(|it| it.1).filter(|challenge| challenge.suits(wanted))
    }

    /// When a person's challenge ends, unless they come back.
    pub fn lapse_of(&self, person: Owner) -> Option<Instant> {
        self.lapses.get(&person).copied()
    }

    /// Ends the challenges of those who have gone, and says whether there were any.
    pub fn tick(&mut self, now: Instant) -> bool {
        let gone: Vec<_> = self.lapses.extract_if(|_, lapse| *lapse <= now).collect();
        gone.iter().for_each(|&(person, _)| self.withdraw(person));
        !gone.is_empty()
    }

    fn start_grace(&mut self, person: Owner, now: Instant) {
        if !self.is_here(person) && self.challenge_of(person).is_some() {
            self.lapses.insert(person, now + GRACE);
        }
    }
}
