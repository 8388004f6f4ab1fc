//! What is drawn on a board, in every view of every feature. In JSON, points, moves and colours
//! are written as on the command line.

mod as_text;
mod words;

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use ts_rs::TS;
use wuziqi_rules::{Color, Foul, FoulKind, Game, Move, NearWinKind, Outcome, Point, RuleSet};

pub use as_text::{ContestText, GameForm, GameText, read_game, write_game};

type Word = As<DisplayFromStr>;
type MaybeWord = As<Option<DisplayFromStr>>;
type Words = As<Vec<DisplayFromStr>>;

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

/// A point that is forbidden to one colour.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Forbidden {
    #[serde(with = "Word")]
    #[ts(type = "string")]
    pub point: Point,
    #[serde(with = "Word")]
    #[ts(type = "'black' | 'white'")]
    pub color: Color,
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

impl BoardStyle {
    /// The style in which a game is usually played.
    pub fn of(rules: RuleSet) -> BoardStyle {
        if rules.is_played_in_squares() { BoardStyle::Marks } else { BoardStyle::Stones }
    }
}

impl Grid {
    pub fn of(rules: RuleSet) -> Grid {
        let (size, style) = (rules.size(), BoardStyle::of(rules));
        let stars =
            if style == BoardStyle::Stones { size.star_points().collect() } else { Vec::new() };
        Grid { width: size.width(), height: size.height(), style, stars }
    }
}

impl PlayedMove {
    /// Moves with their colours, the first by `color`.
    pub fn alternate(color: Color, moves: &[Move]) -> Vec<PlayedMove> {
        let colors = [color, !color].into_iter().cycle();
        colors.zip(moves).map(|(color, &played)| PlayedMove { color, played }).collect()
    }

    pub fn all_of(game: &Game) -> Vec<PlayedMove> {
        let first = game.position().first_turn();
        let colors = [first, !first].into_iter().cycle();
        colors.zip(game.moves()).map(|(color, &played)| PlayedMove { color, played }).collect()
    }
}

impl Stone {
    /// The set-up stones, then the others in the order of play.
    pub fn all_of(game: &Game) -> Vec<Stone> {
        let setup = game.position().setup().iter();
        let moves = PlayedMove::all_of(game).into_iter().zip(1..);
        setup
            .map(|&(point, color)| Stone { point, color, number: None })
            .chain(moves.filter_map(|(PlayedMove { color, played }, number)| {
                Some(Stone { point: played.point()?, color, number: Some(number) })
            }))
            .collect()
    }
}

impl Forbidden {
    pub fn new(point: Point, foul: &Foul) -> Forbidden {
        Forbidden { point, color: foul.color(), foul: foul.kind(), lines: foul.lines().to_vec() }
    }

    pub fn all_of(game: &Game) -> Vec<Forbidden> {
        game.forbidden_points().iter().map(|(point, foul)| Forbidden::new(*point, foul)).collect()
    }
}

impl NearWin {
    pub fn of(game: &Game) -> Option<NearWin> {
        let line = game.near_win()?;
        let reason = match line.kind() {
            NearWinKind::Blocked => NearWinReason::Blocked,
            _ => NearWinReason::Overline,
        };
        Some(NearWin { reason, points: line.points().to_vec() })
    }
}

impl GameResult {
    /// The result that the moves alone decide.
    pub fn of(game: &Game) -> Option<GameResult> {
        let outcome = game.outcome()?;
        let (ending, line) = match outcome {
            Outcome::Line { points, .. } => (Ending::Line, points.clone()),
            Outcome::Foul { .. } => (Ending::Foul, Vec::new()),
            Outcome::BothPassed => (Ending::BothPassed, Vec::new()),
            _ => (Ending::BoardFull, Vec::new()),
        };
        Some(GameResult { winner: outcome.winner(), ending, line })
    }
}

/// All that is drawn of a position.
#[derive(Serialize, TS)]
pub struct Diagram {
    grid: Grid,
    stones: Vec<Stone>,
    forbidden: Vec<Forbidden>,
    near_win: Option<NearWin>,
    result: Option<GameResult>,
}

impl Diagram {
    pub fn of(game: &Game) -> Diagram {
        Diagram {
            grid: Grid::of(game.rules()),
            stones: Stone::all_of(game),
            forbidden: Forbidden::all_of(game),
            near_win: NearWin::of(game),
            result: GameResult::of(game),
        }
    }
}
