//! Why a command changed nothing.

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use ts_rs::TS;
use wuziqi_rules::{Game, IllegalMove, Move, Point};

use super::RoomRefusal;
use super::opening::OpeningArea;
use crate::board::Forbidden;

/// Why a command changed nothing. Only its sender is told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Refusal {
    Occupied {
        #[serde(with = "As::<DisplayFromStr>")]
        #[ts(type = "string")]
        point: Point,
    },
    OffBoard,
    Forbidden(Forbidden),
    Opening(OpeningRefusal),
    Room(RoomRefusal),
    GameOver,
    NotYourTurn,
    PassNotAllowed,
    PassTooEarly,
    NothingToUndo,
    NothingToRedo,
    NotThinking,
    DrawAlreadyOffered,
    NoDrawOffer,
    /// Both seats are the computer's.
    NotPlaying,
    /// The command is for a game between a person and the computer.
    NoComputer,
    /// The command is an aid, and the game is rated until `unrate`.
    Rated,
    TableClosed,
}

/// Why the opening rule refuses a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "cause", rename_all = "kebab-case")]
pub enum OpeningRefusal {
    NotInArea {
        area: OpeningArea,
    },
    AlreadyOffered,
    /// By symmetry, the point is the same move as an earlier offer.
    Symmetric {
        #[serde(with = "As::<DisplayFromStr>")]
        #[ts(type = "string")]
        point: Point,
        #[serde(with = "As::<DisplayFromStr>")]
        #[ts(type = "string")]
        offer: Point,
    },
    NotOffered,
    /// One of the step's choices is due, not a stone.
    ChooseFirst,
    NoSuchChoice,
    NoPass,
    /// The stones of a balanced start are not on the board yet.
    NotReady,
}

impl Refusal {
    /// Whether a player may make a move. A foul is refused, so that nobody loses by one.
    pub fn check(game: &Game, candidate: Move) -> Result<(), Refusal> {
        match (game.check(candidate), candidate) {
            (Ok(()), Move::Pass) => Ok(()),
            (Ok(()), Move::Place(point)) => match game.foul(point) {
                Some(foul) => Err(Refusal::Forbidden(Forbidden::new(point, &foul))),
                None => Ok(()),
            },
            (Err(IllegalMove::GameOver), _) => Err(Refusal::GameOver),
            (Err(IllegalMove::Occupied), Move::Place(point)) => Err(Refusal::Occupied { point }),
            (Err(_), Move::Place(_)) => Err(Refusal::OffBoard),
            (Err(IllegalMove::PassTooEarly), Move::Pass) => Err(Refusal::PassTooEarly),
            (Err(_), Move::Pass) => Err(Refusal::PassNotAllowed),
        }
    }
}
