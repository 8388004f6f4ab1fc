//! Rotations and reflections.

use crate::{Board, Point};

/// Columns to the right and rows up from some origin.
pub type Offset = (i32, i32);

/// The eight ways to turn or mirror a square.
pub const SYMMETRIES: [fn(Offset) -> Offset; 8] = [
    |(x, y)| (x, y),
    |(x, y)| (-x, y),
    |(x, y)| (x, -y),
    |(x, y)| (-x, -y),
    |(x, y)| (y, x),
    |(x, y)| (-y, x),
    |(x, y)| (y, -x),
    |(x, y)| (-y, -x),
];

pub fn coordinates(point: Point) -> Offset {
    (point.column().into(), point.row().into())
}

impl Board {
    /// Whether a rotation or reflection leaves the stones as they are, colours included, and takes
    /// one point to the other. It may be about any point or line: the edges do not count.
    ///
    /// ```
    /// use wuziqi_rules::{Game, RuleSet};
    ///
    /// //  9  a O b
    /// //  8  . X .
    /// //     g h i
    /// let game = Game::from_position(RuleSet::default(), &"h8h9".parse()?)?;
    /// assert!(game.board().are_symmetric("g9".parse()?, "i9".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn are_symmetric(&self, first: Point, second: Point) -> bool {
        // Any symmetry keeps the stones' centre of mass in place. Scaling keeps offsets whole.
        let stones: Vec<_> = self.stones().collect();
        let scale = stones.len() as i32;
        let points = stones.iter().map(|stone| coordinates(stone.0));
        let total = points.fold((0, 0), |total, (x, y)| (total.0 + x, total.1 + y));
        let offset = |point| {
            let (x, y) = coordinates(point);
            (scale * x - total.0, scale * y - total.1)
        };
        SYMMETRIES.iter().any(|turn| {
            let maps = |from, to| turn(offset(from)) == offset(to);
            maps(first, second)
                && stones.iter().all(|&(from, color)| {
                    stones.iter().any(|&(to, other)| color == other && maps(from, to))
                })
        })
    }
}
