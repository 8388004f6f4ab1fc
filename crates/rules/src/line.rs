//! Runs of stones, and whether they win.

use crate::{Board, Color, Direction, Point, RuleSet};

/// An unbroken stretch of one colour, at its full length.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    first: Point,
    direction: Direction,
    color: Color,
    pub(crate) length: u8,
}

impl Run {
    /// The run that a stone of `color` on `point` is, or would be, part of.
    pub(crate) fn through(board: &Board, point: Point, direction: Direction, color: Color) -> Run {
        let stones = |sign: i8| {
            (1..).map_while(move |steps| {
                point.step(direction, sign * steps).filter(|&p| board.get(p) == Some(color))
            })
        };
        let first = stones(-1).last().unwrap_or(point);
        Run { first, direction, color, length: (stones(-1).count() + 1 + stones(1).count()) as u8 }
    }

    pub(crate) fn points(self) -> Vec<Point> {
        (0..self.length as i8).filter_map(|steps| self.first.step(self.direction, steps)).collect()
    }

    /// The points directly beyond each end, which may be off the board.
    pub(crate) fn ends(self) -> [Option<Point>; 2] {
        [-1, self.length as i8].map(|steps| self.first.step(self.direction, steps))
    }

    pub(crate) fn wins(self, board: &Board, rules: RuleSet) -> bool {
        self.length >= rules.connect().length(self.direction) && self.flaw(board, rules).is_none()
    }

    /// Why a run that is long enough does not win.
    pub(crate) fn near_win(self, board: &Board, rules: RuleSet) -> Option<NearWin> {
        self.flaw(board, rules).map(|kind| NearWin { kind, points: self.points() })
    }

    fn flaw(self, board: &Board, rules: RuleSet) -> Option<NearWinKind> {
        let needed = rules.connect().length(self.direction);
        let is_enemy =
            |end: &Option<Point>| end.and_then(|point| board.get(point)) == Some(!self.color);
        if self.length > needed && !rules.rule().overline_wins(self.color) {
            Some(NearWinKind::Overline)
        } else if self.length == needed
            && !rules.rule().blocked_line_wins()
            && self.ends().iter().all(is_enemy)
        {
            Some(NearWinKind::Blocked)
        } else {
            None
        }
    }
}

/// The run through a stone that wins, if there is one.
pub(crate) fn winning_run(
    board: &Board,
    rules: RuleSet,
    point: Point,
    color: Color,
) -> Option<Run> {
    let runs = Direction::ALL.map(|direction| Run::through(board, point, direction, color));
    runs.into_iter().find(|run| run.wins(board, rules))
}

/// A line that is long enough and still does not win. See [`Game::near_win`](crate::Game::near_win).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NearWin {
    kind: NearWinKind,
    points: Vec<Point>,
}

impl NearWin {
    /// Why it does not win.
    pub fn kind(&self) -> NearWinKind {
        self.kind
    }

    /// Its stones, from end to end.
    pub fn points(&self) -> &[Point] {
        &self.points
    }
}

/// Why a line does not win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NearWinKind {
    /// It is too long: `XXXXXX` under the standard rule.
    Overline,
    /// It has an enemy stone at each end: `OXXXXXO` in caro.
    Blocked,
}
