//! What a player can ask of a table, and why a table says no.

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use ts_rs::TS;
use wuziqi_rules::Point;

use super::Forbidden;

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Command {
    Place {
        #[serde(with = "As::<DisplayFromStr>")]
        #[ts(type = "string")]
        point: Point,
    },
    Pass,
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
}

/// Why a command changed nothing. Only its sender is told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Refusal {
    Occupied {
        #[serde(with = "As::<DisplayFromStr>")]
        #[ts(type = "string")]
        point: Point,
    },
    OffBoard,
    Forbidden(Forbidden),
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
    TableClosed,
}
