//! Everything that a view needs to draw a table, so that no view has to know a rule.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use ts_rs::TS;
use wuziqi_rules::{Action, Color, FoulKind, Move, Point};

use super::{
    GameId, HintReason, OpeningState, Player, RoomView, Settings, SettingsForm, StandingThreat,
    Suggestion, Unsaved,
};

type Word = As<DisplayFromStr>;
type MaybeWord = As<Option<DisplayFromStr>>;
type Words = As<Vec<DisplayFromStr>>;

/// A table at one moment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Snapshot {
    #[ts(as = "SettingsForm")]
    pub settings: Settings,
    pub grid: Grid,
    pub stones: Vec<Stone>,
    pub moves: Vec<PlayedMove>,
    /// The colour that is held by the seat that acts next; none once the game is over.
    #[serde(with = "MaybeWord")]
    #[ts(type = "'black' | 'white' | null")]
    pub turn: Option<Color>,
    pub opening: OpeningState,
    /// Black's seat, then White's, as the colours are held now.
    pub seats: [Seat; 2],
    pub actions: Actions,
    /// The points that the side to move may not play.
    pub forbidden: Vec<Forbidden>,
    /// The line that the last move made, if it is long enough and yet did not win.
    pub near_win: Option<NearWin>,
    /// The move that was suggested to the side to move.
    #[serde(with = "MaybeWord")]
    #[ts(type = "string | null")]
    pub hint: Option<Move>,
    /// None for a hint in an opening's step.
    pub hint_reason: Option<HintReason>,
    /// The threats on the board; none unless a person plays the computer.
    pub threats: Option<Vec<StandingThreat>>,
    /// Only once the game is over.
    pub suggestion: Option<Suggestion>,
    pub thinking: Option<Thinking>,
    /// The colour whose offer of a draw awaits an answer.
    #[serde(with = "MaybeWord")]
    #[ts(type = "'black' | 'white' | null")]
    pub draw_offer: Option<Color>,
    pub notice: Option<Notice>,
    pub result: Option<GameResult>,
    /// The game in the library, if that has every move.
    pub game: Option<GameId>,
    /// Why the game will not outlast the program.
    pub unsaved: Option<Unsaved>,
    /// Only in an online room.
    pub room: Option<Box<RoomView>>,
}

impl Snapshot {
    pub fn seat(&self, color: Color) -> &Seat {
        &self.seats[usize::from(color == Color::White)]
    }

    /// Whether a person has moved, and the game is not over.
    pub fn is_under_way(&self) -> bool {
        self.actions.resign && self.actions.undo
    }

    /// Whether anybody has moved or chosen.
    pub fn has_begun(&self) -> bool {
        !self.moves.is_empty() || !self.opening.log.is_empty()
    }

    /// Whether a snapshot from another program is safe to draw.
    pub fn is_sound(&self) -> bool {
        let (rules, acts) = (self.settings.rules, self.opening.log.iter());
        let moves = self.moves.iter().filter_map(|played| played.played.point());
        let mut points = self
            .stones
            .iter()
            .map(|stone| stone.point)
            .chain(moves)
            .chain(self.hint.and_then(Move::point));
        self.grid == Grid::of(rules)
            && points.all(|point| rules.size().contains(point))
            && acts.filter(|act| matches!(act.action, Action::Play(_))).count() <= self.moves.len()
    }

    /// The point of the last move, unless that was a pass.
    /// Whether the opening's step rules out a point that is empty.
    pub fn excludes(&self, point: Point) -> bool {
        let allowed = self.opening.step.as_ref().and_then(|step| step.allowed.as_ref());
        allowed.is_some_and(|allowed| !allowed.contains(&point))
            && self.stones.iter().all(|stone| stone.point != point)
    }

    pub fn last_point(&self) -> Option<Point> {
        self.moves.last()?.played.point()
    }

    /// Moves the running clock on.
    pub fn advance(&mut self, time: Duration) {
        let millis = time.as_millis() as u64;
        for seat in self.seats.iter_mut().filter(|seat| seat.running) {
            seat.used_ms += millis;
            seat.left_ms = seat.left_ms.map(|left| left.saturating_sub(millis));
        }
    }
}

/// The empty board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Grid {
    pub width: u8,
    pub height: u8,
    pub style: BoardStyle,
    #[serde(with = "Words")]
    #[ts(type = "string[]")]
    pub stars: Vec<Point>,
}

/// How a board is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum BoardStyle {
    /// Black and white stones on the crossings.
    Stones,
    /// X for Black and O for White, inside squares.
    Marks,
}

/// A stone on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Stone {
    #[serde(with = "Word")]
    #[ts(type = "string")]
    pub point: Point,
    #[serde(with = "Word")]
    #[ts(type = "'black' | 'white'")]
    pub color: Color,
    /// The move that placed it, counted from 1; none for a set-up stone.
    pub number: Option<usize>,
}

/// A line of the move log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PlayedMove {
    #[serde(with = "Word")]
    #[ts(type = "'black' | 'white'")]
    pub color: Color,
    /// A point, or `pass`.
    #[serde(with = "Word")]
    #[ts(type = "string")]
    pub played: Move,
}

/// A player and their clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Seat {
    #[serde(with = "Word")]
    #[ts(type = "'black' | 'white'")]
    pub color: Color,
    /// `human`, or the computer's level.
    #[serde(with = "Word")]
    #[ts(type = "string")]
    pub player: Player,
    /// Whether this is the player who began as Black, and so opens.
    pub opens: bool,
    /// The total thinking time.
    #[ts(type = "number")]
    pub used_ms: u64,
    /// The time that remains, under a time control.
    #[ts(type = "number | null")]
    pub left_ms: Option<u64>,
    /// Whether the clock runs. Views count on by themselves; ticks bring no snapshot.
    pub running: bool,
}

/// The commands that make sense now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, Default)]
pub struct Actions {
    pub place: bool,
    /// Making one of the choices of an opening's step.
    pub choose: bool,
    pub pass: bool,
    pub undo: bool,
    pub redo: bool,
    pub hint: bool,
    pub move_now: bool,
    pub resign: bool,
    pub offer_draw: bool,
    /// Accepting or declining a draw.
    pub answer_draw: bool,
    pub play_again: bool,
}

/// A point that renju forbids to Black.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Forbidden {
    #[serde(with = "Word")]
    #[ts(type = "string")]
    pub point: Point,
    #[serde(serialize_with = "Word::serialize", deserialize_with = "foul_kind")]
    #[ts(type = "'overline' | 'double-four' | 'double-three'")]
    pub foul: FoulKind,
    /// The stones of each line that causes the foul, in order, the point included.
    #[serde(with = "As::<Vec<Vec<DisplayFromStr>>>")]
    #[ts(type = "string[][]")]
    pub lines: Vec<Vec<Point>>,
}

fn foul_kind<'de, D: serde::Deserializer<'de>>(source: D) -> Result<FoulKind, D::Error> {
    let name = String::deserialize(source)?;
    let kinds = [FoulKind::Overline, FoulKind::DoubleFour, FoulKind::DoubleThree];
    let kind = kinds.into_iter().find(|kind| kind.to_string() == name);
    kind.ok_or_else(|| serde::de::Error::custom("an unknown foul"))
}

/// A line that is long enough and still does not win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct NearWin {
    pub reason: NearWinReason,
    #[serde(with = "Words")]
    #[ts(type = "string[]")]
    pub points: Vec<Point>,
}

/// Why a line does not win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum NearWinReason {
    Overline,
    Blocked,
}

/// What the computer is working on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Thinking {
    Move,
    Hint,
    /// The stones of a balanced start.
    Stones,
}

/// Something that has just happened and does not show on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Notice {
    DrawDeclined,
    UndoDeclined,
    RematchDeclined,
    /// A search gave no usable answer.
    SearchFailed,
}

/// How the game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct GameResult {
    /// None for a draw.
    #[serde(with = "MaybeWord")]
    #[ts(type = "'black' | 'white' | null")]
    pub winner: Option<Color>,
    pub ending: Ending,
    /// The winning line from end to end, if there is one.
    #[serde(with = "Words")]
    #[ts(type = "string[]")]
    pub line: Vec<Point>,
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Line,
    Foul,
    Resignation,
    Timeout,
    BoardFull,
    BothPassed,
    Agreement,
    /// The loser had left the room, and the winner claimed the game.
    Abandonment,
}
