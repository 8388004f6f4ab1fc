//! What a player can ask of a table, and why a table says no.

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use ts_rs::TS;
use wuziqi_engine::Level;
use wuziqi_rules::{Action, Point};

use super::{Forbidden, OpeningArea, RoomRefusal};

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
