//! An event as its page and the API show it.

use serde::Serialize;

use super::{Event, Outcome, Plan, Standing};
use crate::library::Owner;
use crate::play::PlainText;

#[derive(Serialize)]
#[serde(tag = "type", rename = "event")]
pub struct EventView {
    #[serde(flatten)]
    pub plan: Plan,
    pub is_over: bool,
    /// The round that can be paired now, if one can.
    pub next_round: Option<usize>,
    /// The reader's number, if they have entered, and the room in which they are due.
    pub you: Option<usize>,
    pub your_room: Option<String>,
    pub standings: Vec<Standing>,
    pub rounds: Vec<RoundView>,
}

#[derive(Serialize)]
pub struct RoundView {
    pub boards: Vec<BoardView>,
    pub byes: Vec<PlainText>,
}

#[derive(Serialize)]
pub struct BoardView {
    /// By their numbers. The first opens.
    pub players: [usize; 2],
    pub names: [PlainText; 2],
    pub room: Option<String>,
    pub result: Option<Outcome>,
    /// Whether that is the organiser's.
    pub is_entered: bool,
    pub moves: String,
}

impl Event {
    pub fn view(&self, reader: Owner) -> EventView {
        let (you, is_over) = (self.entrant_of(reader), self.is_over());
        let name = |number: usize| self.entrants[number].name.clone();
        let board = |board: &super::Board| BoardView {
            players: board.players.map(|number| number + 1),
            names: board.players.map(name),
            room: board.room.clone(),
            result: board.outcome(),
            is_entered: board.entered.is_some(),
            moves: board.moves.clone(),
        };
        let round = |round: &super::Round| RoundView {
            boards: round.boards.iter().map(board).collect(),
            byes: round.byes.iter().copied().map(name).collect(),
        };
        let mut open = self.boards().filter(|board| board.outcome().is_none());
        let yours = you
            .filter(|_| !is_over)
            .and_then(|you| open.find(|board| board.players.contains(&you)));
        EventView {
            plan: self.plan.clone(),
            is_over,
            next_round: (!is_over && !self.is_round_open()).then_some(self.rounds.len() + 1),
            you: you.map(|you| you + 1),
            your_room: yours.and_then(|board| board.room.clone()),
            standings: self.standings(),
            rounds: self.rounds.iter().map(round).collect(),
        }
    }
}
