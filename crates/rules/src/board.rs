//! Stones on a grid, with no rules attached.

use std::fmt;

use crate::{Color, Point, Size};

/// The stones of a game. It displays as rows of `X` (Black), `O` (White) and `.`, top row first.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    points: Vec<Option<Color>>,
    stone_count: usize,
}

impl Board {
    pub(crate) fn new(size: Size) -> Board {
        Board { size, points: vec![None; size.area()], stone_count: 0 }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The stone on a point; `None` if it is empty or off the board.
    pub fn get(&self, point: Point) -> Option<Color> {
        if self.size.contains(point) { self.points[self.index(point)] } else { None }
    }

    /// Whether the point is on the board and has no stone.
    pub fn is_vacant(&self, point: Point) -> bool {
        self.size.contains(point) && self.get(point).is_none()
    }

    /// How many stones there are.
    pub fn stone_count(&self) -> usize {
        self.stone_count
    }

    /// Every stone, row by row from `a1`.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> + '_ {
        self.size.points().filter_map(|point| Some((point, self.get(point)?)))
    }

    /// Every empty point, row by row from `a1`.
    pub fn vacant_points(&self) -> impl Iterator<Item = Point> + '_ {
        self.size.points().filter(|&point| self.is_vacant(point))
    }

    pub(crate) fn is_full(&self) -> bool {
        self.stone_count == self.size.area()
    }

    pub(crate) fn set(&mut self, point: Point, stone: Option<Color>) {
        let index = self.index(point);
        self.stone_count -= usize::from(self.points[index].is_some());
        self.stone_count += usize::from(stone.is_some());
        self.points[index] = stone;
    }

    fn index(&self, point: Point) -> usize {
        usize::from(point.row()) * usize::from(self.size.width()) + usize::from(point.column())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.points.chunks(self.size.width().into()).rev() {
            let marks = row.iter().map(|stone| match stone {
                Some(Color::Black) => "X",
                Some(Color::White) => "O",
                None => ".",
            });
            writeln!(f, "{}", marks.collect::<Vec<_>>().join(" "))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
