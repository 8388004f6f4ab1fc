//! An event: its entrants, its rounds and their results. It is stored as JSON, so fields may only be added.

mod export;
mod round_robin;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;
mod view;

use serde::{Deserialize, Serialize};

use crate::club::{ClubRefusal, letters_of};
use crate::library::Owner;
use crate::play::PlainText;
use crate::room::{ClubGame, EventRound, Fixture, PairedGame};
use crate::settings::Settings;
pub use standings::{Encounter, Standing};
pub use view::{BoardView, EventView, RoundView};

pub const MAX_ENTRANTS: usize = 200;
pub const MAX_ROUND_ROBIN_ENTRANTS: usize = 30;
pub const MAX_SWISS_ROUNDS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub plan: Plan,
    /// They are never taken out, so each is known by its place here.
    pub entrants: Vec<Entrant>,
    pub rounds: Vec<Round>,
    /// Who had entered a round robin when it began.
    field: Vec<usize>,
    /// Whether the organiser has ended it early.
    pub is_stopped: bool,
}

/// What the organiser chose at the start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub name: PlainText,
    #[serde(flatten)]
    pub system: System,
    pub settings: Settings,
    /// Whether two members who meet get a room.
    pub is_online: bool,
    pub is_rated: bool,
    /// Whether it and its games are listed.
    pub is_public: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "system", rename_all = "kebab-case")]
pub enum System {
    RoundRobin,
    Swiss { rounds_planned: usize },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    /// A member's person and name come from the roster, and are gone once the profile is.
    #[serde(skip)]
    pub person: Option<Owner>,
    pub name: PlainText,
    /// Otherwise the organiser has typed the name.
    pub is_member: bool,
    is_withdrawn: bool,
    /// How many rounds there were when they last entered.
    entered_after: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub boards: Vec<Board>,
    pub byes: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// The first opens, as Black unless the opening rule swaps them.
    pub players: [usize; 2],
    pub room: Option<String>,
    /// The room's result. It is read from the room's game each time, and so counts exactly once.
    #[serde(skip)]
    pub played: Option<Outcome>,
    /// The organiser's, which goes before that.
    pub entered: Option<Outcome>,
    /// Those of a game over the board, if they were typed in.
    pub moves: String,
}

/// How a board has ended for its first player and its second. A sign is a forfeit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    #[serde(rename = "1-0")]
    First,
    #[serde(rename = "1/2")]
    Draw,
    #[serde(rename = "0-1")]
    Second,
    #[serde(rename = "+/-")]
    SecondAbsent,
    #[serde(rename = "-/+")]
    FirstAbsent,
    #[serde(rename = "-/-")]
    BothAbsent,
}

impl Outcome {
    pub const ALL: [Outcome; 6] = {
        use Outcome::*;
        [First, Draw, Second, SecondAbsent, FirstAbsent, BothAbsent]
    };

    pub fn name(self) -> &'static str {
        ["1-0", "1/2", "0-1", "+/-", "-/+", "-/-"][self as usize]
    }

    /// Each player's score in half points.
    pub fn halves(self) -> [u32; 2] {
        [[2, 0], [1, 1], [0, 2], [2, 0], [0, 2], [0, 0]][self as usize]
    }

    pub fn is_forfeit(self) -> bool {
        !matches!(self, Outcome::First | Outcome::Draw | Outcome::Second)
    }

    pub fn of(game: &ClubGame) -> Outcome {
        match (game.halves, game.is_forfeit) {
            (1, _) => Outcome::Draw,
            (0, false) => Outcome::Second,
            (0, true) => Outcome::FirstAbsent,
            (_, false) => Outcome::First,
            (_, true) => Outcome::SecondAbsent,
        }
    }
}

impl Board {
    fn new(players: [usize; 2]) -> Board {
        Board { players, room: None, played: None, entered: None, moves: String::new() }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.entered.or(self.played)
    }
}

impl Event {
    pub fn new(plan: Plan) -> Event {
        let (entrants, rounds, field) = Default::default();
        Event { plan, entrants, rounds, field, is_stopped: false }
    }

    pub fn entrant_of(&self, person: Owner) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.person == Some(person))
    }

    /// Enters a member, or with no person a name. Somebody who has entered before comes back, and a
    /// member takes the place that was typed in under their name.
    pub fn enter(&mut self, person: Option<Owner>, name: PlainText) -> Result<(), ClubRefusal> {
        let letters = letters_of(&name.to_string());
        let is_namesake = |it: &Entrant| {
            letters_of(&it.name.to_string()) == letters && (person.is_none() || !it.is_member)
        };
        let own = person.and_then(|person| self.entrant_of(person));
        if let Some(number) = own.or_else(|| self.entrants.iter().position(is_namesake)) {
            let known = &mut self.entrants[number];
            if person.is_some() {
                (known.person, known.is_member) = (person, true);
            } else if known.name != name {
                return Err(ClubRefusal::NameTaken);
            }
            return self.set_withdrawn(number, false);
        }
        let is_swiss = self.plan.system != System::RoundRobin;
        let limit = if is_swiss { MAX_ENTRANTS } else { MAX_ROUND_ROBIN_ENTRANTS };
        // A newcomer revives a Swiss that has only run out of pairs.
        let has_rounds_left = matches!(self.plan.system, System::Swiss { rounds_planned } if self.rounds.len() < rounds_planned);
        if self.is_stopped || (self.is_over() && !has_rounds_left) {
            return Err(ClubRefusal::EventOver);
        } else if self.entrants.len() >= limit {
            return Err(ClubRefusal::TooMany(limit));
        }
        let (is_member, entered_after) = (person.is_some(), self.rounds.len());
        self.entrants.push(Entrant { person, name, is_member, is_withdrawn: false, entered_after });
        Ok(())
    }

    /// It takes effect with the next round.
    pub fn set_withdrawn(&mut self, entrant: usize, is_withdrawn: bool) -> Result<(), ClubRefusal> {
        let entrant = self.entrants.get_mut(entrant).ok_or(ClubRefusal::NotFound)?;
        if !is_withdrawn && entrant.is_member && entrant.person.is_none() {
            return Err(ClubRefusal::EntrantGone);
        }
        (entrant.is_withdrawn, entrant.entered_after) = (is_withdrawn, self.rounds.len());
        Ok(())
    }

    /// Whether an entrant is to be paired. A Swiss leaves out a no-show until they enter again.
    pub fn is_playing(&self, number: usize) -> bool {
        let entrant = &self.entrants[number];
        let since = self.rounds.iter().skip(entrant.entered_after).flat_map(|it| &it.boards);
        let last = since.rev().find(|board| board.players.contains(&number));
        let was_absent = last.is_some_and(|board| {
            let side = usize::from(board.players[1] == number);
            board.outcome().is_some_and(|it| it.is_forfeit() && it.halves()[side] == 0)
        });
        let is_missing = self.plan.system != System::RoundRobin && was_absent;
        !entrant.is_withdrawn && !is_missing && entrant.is_member == entrant.person.is_some()
    }

    /// Whether a game is still without a result.
    pub fn is_round_open(&self) -> bool {
        self.boards().any(|board| board.outcome().is_none())
    }

    pub fn is_over(&self) -> bool {
        let has_next = || match self.plan.system {
            System::Swiss { rounds_planned } => {
                let pairs = self.entrants.len() * self.entrants.len().saturating_sub(1) / 2;
                self.rounds.len() < rounds_planned && self.boards().count() < pairs
            }
            System::RoundRobin => round_robin::has_next(self),
        };
        self.is_stopped || !(self.rounds.is_empty() || self.is_round_open() || has_next())
    }

    /// Pairs the round of this number, counted from 1. Asking again changes nothing.
    pub fn pair(&mut self, number: usize) -> Result<(), ClubRefusal> {
        if number <= self.rounds.len() {
            return Ok(());
        } else if self.is_over() {
            return Err(ClubRefusal::EventOver);
        } else if self.is_round_open() || number > self.rounds.len() + 1 {
            return Err(ClubRefusal::RoundOpen);
        }
        let round = match self.plan.system {
            System::Swiss { .. } => swiss::pair(self, &self.playing(), &self.met()),
            System::RoundRobin => {
                if self.rounds.is_empty() {
                    self.field = self.playing();
                }
                round_robin::pair(self)
            }
        };
        if round.boards.is_empty() {
            return Err(ClubRefusal::NoPairing);
        }
        self.rounds.push(round);
        Ok(())
    }

    /// Both are counted from 1.
    pub fn board_mut(&mut self, round: usize, board: usize) -> Result<&mut Board, ClubRefusal> {
        let round = self.rounds.get_mut(round.wrapping_sub(1));
        round.and_then(|it| it.boards.get_mut(board.wrapping_sub(1))).ok_or(ClubRefusal::NotFound)
    }

    /// Names a room for each open board of two members that has none, and returns those rooms' games.
    pub fn add_rooms(
        &mut self,
        id: &str,
        mut new_id: impl FnMut() -> String,
    ) -> Vec<(String, PairedGame)> {
        let Plan { ref name, settings, is_online, is_rated, is_public, .. } = self.plan;
        let seat = |number: usize| {
            Some((self.entrants[number].person?, self.entrants[number].name.clone()))
        };
        let mut games = Vec::new();
        for (round, Round { boards, .. }) in (1..).zip(&mut self.rounds).filter(|_| is_online) {
            for board in boards.iter_mut().filter(|it| it.room.is_none() && it.outcome().is_none())
            {
                let [Some(first), Some(second)] = board.players.map(seat) else { continue };
                let event = Some(EventRound { id: id.to_owned(), name: name.clone(), round });
                let (players, fixture) = ([first, second], Fixture { is_rated, is_public, event });
                games.push((
                    board.room.insert(new_id()).clone(),
                    PairedGame { players, settings, fixture },
                ));
            }
        }
        games
    }

    /// The rooms whose games are not over, and can no longer decide their boards.
    pub fn overruled_rooms(&self) -> Vec<String> {
        let open = self.boards().filter(|board| board.played.is_none());
        let overruled = open.filter(|board| self.is_stopped || board.entered.is_some());
        overruled.filter_map(|board| board.room.clone()).collect()
    }

    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.rounds.iter().flat_map(|round| &round.boards)
    }

    /// Whether every board names two entrants, which a damaged file need not.
    pub fn is_sound(&self) -> bool {
        let byes = self.rounds.iter().flat_map(|round| &round.byes);
        let mut named =
            self.boards().flat_map(|board| &board.players).chain(byes).chain(&self.field);
        named.all(|&number| number < self.entrants.len())
    }

    fn playing(&self) -> Vec<usize> {
        (0..self.entrants.len()).filter(|&number| self.is_playing(number)).collect()
    }

    /// For each two entrants, whether they have been paired.
    fn met(&self) -> Vec<Vec<bool>> {
        let mut met = vec![vec![false; self.entrants.len()]; self.entrants.len()];
        for [one, other] in self.boards().map(|board| board.players) {
            (met[one][other], met[other][one]) = (true, true);
        }
        met
    }
}
