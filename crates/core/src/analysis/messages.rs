//! What an analysis board and the server say to each other.

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use ts_rs::TS;
use wuziqi_rules::{Color, Move, Point, Position};

use super::StudyView;
use super::address::RulesForm;
use super::cursor::Step;
use crate::book::Transform;
use crate::evaluation::{EngineMessage, EngineSettings};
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
    /// Replaces a label of the position on the board. Empty text removes it.
    Label {
        #[serde(with = "Word")]
        #[ts(type = "string")]
        point: Point,
        text: String,
    },
    /// Replaces the mark of the last move on the board: `!`, `?!` and so on, or nothing.
    Mark {
        signs: String,
    },
    /// Moves every stone of the record.
    Transform {
        how: Transform,
    },
    /// Adds the moves on the board to the repertoire, or every line that goes on from them.
    Repertoire {
        #[serde(with = "Word")]
        #[ts(type = "'black' | 'white'")]
        color: Color,
        with_variations: bool,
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
    /// Each is held to what the person may ask for.
    Settings {
        settings: EngineSettings,
    },
    /// Keeps the best and the most even moves off these points, until the position changes.
    Exclude {
        #[serde(with = "Words")]
        #[ts(type = "Array<string>")]
        points: Vec<Point>,
    },
    FindWin,
    /// The same with no limit of time.
    KeepGoing,
    /// Stops the solver, or the search for even stones.
    Stop,
    /// Finds the most even stone, or two.
    Balance {
        is_pair: bool,
    },
    /// Turns the defence map on or off.
    Defences {
        on: bool,
    },
    /// Starts or stops the analysis of all that follows the move on the board.
    Survey {
        on: bool,
    },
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
    #[serde(untagged)]
    Engine(EngineMessage),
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
