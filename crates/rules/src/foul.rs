//! Forbidden moves: Black's in renju, by the International Rules of Renju, and either colour's
//! double three in omok.
//!
//! A *four* is four stones that one more turns into exactly five. A *straight four* is a run of
//! four with two such points. A *three* is three stones that one more turns into a straight four;
//! it counts only if its owner would be allowed to play that stone, which makes the test recursive.

use std::fmt;

use crate::line::Run;
use crate::{Board, Color, Direction, Point, Rule};

const FIVE: u8 = 5;

/// Why a point is forbidden. See [`Game::foul`](crate::Game::foul).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Foul {
    kind: FoulKind,
    color: Color,
    lines: Vec<Vec<Point>>,
}

impl Foul {
    /// The kind of foul. Of several, an overline is named first, then a double four.
    pub fn kind(&self) -> FoulKind {
        self.kind
    }

    /// The colour to which the point is forbidden.
    pub fn color(&self) -> Color {
        self.color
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

/// The foul that a stone on the vacant `point` would be, for a colour that has fouls under `rule`.
/// The board is left as it was.
pub(crate) fn foul(board: &mut Board, rule: Rule, color: Color, point: Point) -> Option<Foul> {
    Trial { board, rule, color }.foul(point)
}

/// A board on which one colour's stones are tried.
struct Trial<'a> {
    board: &'a mut Board,
    rule: Rule,
    color: Color,
}

impl Trial<'_> {
    fn foul(&mut self, point: Point) -> Option<Foul> {
        if self.makes_five(point) {
            return None;
        }
        self.board.set(point, Some(self.color));
        let found = match self.rule {
            Rule::Renju => self.overline(point).or_else(|| self.double_four(point)),
            _ => None,
        };
        let found = found.or_else(|| self.double_three(point));
        self.board.set(point, None);
        found
    }

    fn run(&self, point: Point, direction: Direction) -> Run {
        Run::through(self.board, point, direction, self.color)
    }

    fn makes_five(&self, point: Point) -> bool {
        Direction::ALL.into_iter().any(|direction| self.run(point, direction).length == FIVE)
    }

    fn overline(&self, point: Point) -> Option<Foul> {
        let runs = Direction::ALL.into_iter().map(|direction| self.run(point, direction));
        let lines: Vec<_> = runs.filter(|run| run.length > FIVE).map(Run::points).collect();
        (!lines.is_empty()).then_some(Foul { kind: FoulKind::Overline, color: self.color, lines })
    }

    fn double_four(&self, point: Point) -> Option<Foul> {
        let mut lines = Vec::new();
        for direction in Direction::ALL {
            let fives = self.extensions(point, direction, FIVE);
            lines.extend(fives.map(|(gap, five)| stones_of(five, gap)));
        }
        // Both ends of a straight four complete the same four stones.
        lines.dedup();
        (lines.len() >= 2).then_some(Foul { kind: FoulKind::DoubleFour, color: self.color, lines })
    }

    fn double_three(&mut self, point: Point) -> Option<Foul> {
        let shapes = Direction::ALL.map(|direction| self.straight_fours(point, direction));
        if shapes.iter().filter(|fours| !fours.is_empty()).count() < 2 {
            return None;
        }
        let mut lines = Vec::new();
        for fours in shapes {
            let playable = fours
                .into_iter()
                .find(|&(gap, _)| !self.makes_five(gap) && self.foul(gap).is_none());
            lines.extend(playable.map(|(gap, four)| stones_of(four, gap)));
        }
        (lines.len() >= 2).then_some(Foul { kind: FoulKind::DoubleThree, color: self.color, lines })
    }

    /// The points that turn the stones around `point` into a straight four, each with that four.
    fn straight_fours(&mut self, point: Point, direction: Direction) -> Vec<(Point, Run)> {
        let mut fours: Vec<_> = self.extensions(point, direction, FIVE - 1).collect();
        fours.retain(|&(gap, _)| {
            self.board.set(gap, Some(self.color));
            let is_straight = self.extensions(point, direction, FIVE).count() == 2;
            self.board.set(gap, None);
            is_straight
        });
        fours
    }

    /// The points that grow the run through `point` to exactly `length`, each with the grown run.
    fn extensions(
        &self,
        point: Point,
        direction: Direction,
        length: u8,
    ) -> impl Iterator<Item = (Point, Run)> {
        let ends = self.run(point, direction).ends().into_iter().flatten();
        ends.filter(|&end| self.board.is_vacant(end))
            .map(move |end| (end, self.run(end, direction)))
            .filter(move |(_, run)| run.length == length)
    }
}

fn stones_of(run: Run, gap: Point) -> Vec<Point> {
    run.points().into_iter().filter(|&point| point != gap).collect()
}
