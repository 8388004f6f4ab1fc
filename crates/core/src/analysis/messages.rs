//! What an analysis board and the server say to each other.

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use ts_rs::TS;
use wuziqi_rules::{Color, Move, Position};

use super::StudyView;
use super::address::RulesForm;
use super::cursor::Step;
use crate::board::PlayedMove;
use crate::play::Refusal;

type Word = As<DisplayFromStr>;
type Words = As<Vec<DisplayFromStr>>;

/// Something that is done on an analysis board.
#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum StudyCommand {
    /// A point or `pass`. A move that the tree has is followed; any other is added.
    Play {
        #[serde(with = "Word")]
        #[ts(type = "string")]
        played: Move,
    },
    Step {
        step: Step,
    },
    /// Follows moves from the root, as far as the tree has them.
    Go {
        #[serde(with = "Words")]
        #[ts(type = "Array<string>")]
        moves: Vec<Move>,
    },
    /// Adds moves after the one on the board, and stays there.
    AddLine {
        #[serde(with = "Words")]
        #[ts(type = "Array<string>")]
        moves: Vec<Move>,
    },
    /// Replaces the comment that follows these moves from the root.
    Comment {
        #[serde(with = "Words")]
        #[ts(type = "Array<string>")]
        moves: Vec<Move>,
        text: String,
    },
    Rename {
        title: String,
    },
    Promote,
    Delete,
    /// Undoes the last edit, or goes back to an earlier version.
    Restore {
        #[ts(optional, type = "number")]
        revision: Option<i64>,
    },
    Redo,
    /// Asks for the earlier versions.
    Versions,
    /// Keeps a board in the library although its address holds all of it, or copies a game.
    Save,
    /// Replaces the board by a position.
    Open {
        rules: RulesForm,
        #[serde(with = "Word")]
        #[ts(type = "string")]
        position: Position,
    },
    /// Replaces the board by the first game in a record's text.
    Paste {
        text: String,
    },
    /// Turns the stream of best moves on or off. It starts off.
    Engine {
        on: bool,
    },
    FindWin,
}

/// A message from an analysis board's socket.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum StudyMessage {
    /// Sent on connecting and after each change.
    Study { study: Box<StudyView>, occasion: StudyOccasion },
    /// A command changed nothing. A refused move has a `refusal`.
    Refused { refusal: Option<Refusal>, reason: String },
    /// The earlier versions, the latest first.
    Versions { versions: Vec<StudyVersion> },
    /// The best moves in the position last sent, best first.
    Advice { lines: Vec<AdvisedLine>, depth: u32, is_final: bool, summary: String },
    /// The solver's answer for the position last sent, and the line that shows it.
    Finding { verdict: WinVerdict, line: Vec<PlayedMove>, words: String },
}

/// Why a study is sent.
#[derive(Clone, Copy, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum StudyOccasion {
    Connected,
    /// A command was carried out.
    Changed,
    /// A command put another board in its place.
    Replaced,
    /// A save has ended, well or badly.
    Saved,
    /// Another window has edited it.
    Edited,
}

/// A study as it once was.
#[derive(Serialize, TS)]
pub struct StudyVersion {
    #[ts(type = "number")]
    pub revision: i64,
    /// Milliseconds since 1970.
    #[ts(type = "number")]
    pub saved_at: i64,
    /// How many moves it has, in words.
    pub moves: String,
}

/// A move and the play that is expected to follow it.
#[derive(Serialize, TS)]
pub struct AdvisedLine {
    pub moves: Vec<PlayedMove>,
    /// Of the side to move, from 0 to 1.
    pub chance: f64,
    /// That the search sees the game end, if it does.
    pub outlook: Option<String>,
}

/// Whether the side to move has a forced win.
#[derive(Clone, Copy, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum WinVerdict {
    Win,
    Loss,
    Draw,
    /// It has none of any kind.
    NoWin,
    /// It has none by continuous threats. One with a quiet move was not ruled out.
    NoThreats,
    /// The budget ran out first.
    Unknown,
}

/// Moves with their colours, the first by `color`.
pub fn alternate(color: Color, moves: impl IntoIterator<Item = Move>) -> Vec<PlayedMove> {
    let colors = [color, !color].into_iter().cycle();
    colors.zip(moves).map(|(color, played)| PlayedMove { color, played }).collect()
}
