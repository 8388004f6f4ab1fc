//! Black's forbidden moves in renju, by the International Rules of Renju.
//!
//! A *four* is four stones that one more turns into exactly five. A *straight four* is a run of
//! four with two such points. A *three* is three stones that one more turns into a straight four;
//! it counts only if Black would be allowed to play that stone, which makes the test recursive.

use std::fmt;

use crate::line::Run;
use crate::{Board, Color, Direction, Point};

const FIVE: u8 = 5;

/// Why a point is forbidden to Black. See [`Game::foul`](crate::Game::foul).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Foul {
    kind: FoulKind,
    lines: Vec<Vec<Point>>,
}

impl Foul {
    /// The kind of foul. Of several, an overline is named first, then a double four.
    pub fn kind(&self) -> FoulKind {
        self.kind
    }

    /// The stones of each overline, four or three, in order along the line. Each list includes the
    /// forbidden point.
    pub fn lines(&self) -> &[Vec<Point>] {
        &self.lines
    }
}

/// A kind of forbidden move, written `overline`, `double-four` or `double-three`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FoulKind {
    /// Six or more in a row.
    Overline,
    /// Two fours at once, which may lie on one line.
    DoubleFour,
    /// Two threes at once.
    DoubleThree,
}

impl fmt::Display for FoulKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            FoulKind::Overline => "overline",
            FoulKind::DoubleFour => "double-four",
            FoulKind::DoubleThree => "double-three",
        })
    }
}

/// The foul that a black stone on the vacant `point` would be. The board is left as it was.
pub(crate) fn foul(board: &mut Board, point: Point) -> Option<Foul> {
    if makes_five(board, point) {
        return None;
    }
    board.set(point, Some(Color::Black));
    let found = overline(board, point)
        .or_else(|| double_four(board, point))
        .or_else(|| double_three(board, point));
    board.set(point, None);
    found
}

fn black_run(board: &Board, point: Point, direction: Direction) -> Run {
    Run::through(board, point, direction, Color::Black)
}

fn makes_five(board: &Board, point: Point) -> bool {
    Direction::ALL.into_iter().any(|direction| black_run(board, point, direction).length == FIVE)
}

fn overline(board: &Board, point: Point) -> Option<Foul> {
    let runs = Direction::ALL.into_iter().map(|direction| black_run(board, point, direction));
    let lines: Vec<_> = runs.filter(|run| run.length > FIVE).map(Run::points).collect();
    (!lines.is_empty()).then_some(Foul { kind: FoulKind::Overline, lines })
}

fn double_four(board: &Board, point: Point) -> Option<Foul> {
    let mut lines = Vec::new();
    for direction in Direction::ALL {
        let fives = extensions(board, point, direction, FIVE);
        lines.extend(fives.map(|(gap, five)| stones_of(five, gap)));
    }
    // Both ends of a straight four complete the same four stones.
    lines.dedup();
    (lines.len() >= 2).then_some(Foul { kind: FoulKind::DoubleFour, lines })
}

fn double_three(board: &mut Board, point: Point) -> Option<Foul> {
    let shapes = Direction::ALL.map(|direction| straight_fours(board, point, direction));
    if shapes.iter().filter(|fours| !fours.is_empty()).count() < 2 {
        return None;
    }
    let mut lines = Vec::new();
    for fours in shapes {
        let playable = fours
            .into_iter()
            .find(|&(gap, _)| !makes_five(board, gap) && foul(board, gap).is_none());
        lines.extend(playable.map(|(gap, four)| stones_of(four, gap)));
    }
    (lines.len() >= 2).then_some(Foul { kind: FoulKind::DoubleThree, lines })
}

/// The points that turn the stones around `point` into a straight four, each with that four.
fn straight_fours(board: &mut Board, point: Point, direction: Direction) -> Vec<(Point, Run)> {
    let mut fours: Vec<_> = extensions(board, point, direction, FIVE - 1).collect();
    fours.retain(|&(gap, _)| {
        board.set(gap, Some(Color::Black));
        let is_straight = extensions(board, point, direction, FIVE).count() == 2;
        board.set(gap, None);
        is_straight
    });
    fours
}

/// The points that grow the run through `point` to exactly `length`, each with the grown run.
fn extensions(
    board: &Board,
    point: Point,
    direction: Direction,
    length: u8,
) -> impl Iterator<Item = (Point, Run)> {
    let ends = black_run(board, point, direction).ends().into_iter().flatten();
    ends.filter(|&end| board.is_vacant(end))
        .map(move |end| (end, black_run(board, end, direction)))
        .filter(move |(_, run)| run.length == length)
}

fn stones_of(run: Run, gap: Point) -> Vec<Point> {
    run.points().into_iter().filter(|&point| point != gap).collect()
}
