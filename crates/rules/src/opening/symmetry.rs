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
    /// The point itself, and those to which a rotation or reflection takes it that leaves the
    /// stones as they are, colours included. It may be about any point or line: the edges do not
    /// count.
    ///
    /// ```
    /// use wuziqi_rules::{Game, RuleSet};
    ///
    /// //  9  a O b
    /// //  8  . X .
    /// //     g h i
    /// let game = Game::from_position(RuleSet::default(), &"h8h9".parse()?)?;
    /// assert_eq!(game.board().symmetric_points("g9".parse()?), ["g9".parse()?, "i9".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn symmetric_points(&self, point: Point) -> Vec<Point> {
        // Any symmetry keeps the stones' centre of mass in place. Scaling keeps offsets whole.
        let stones: Vec<_> = self.stones().collect();
        let scale = stones.len().max(1) as i32;
        let points = stones.iter().map(|stone| coordinates(stone.0));
        let total = points.fold((0, 0), |total, (x, y)| (total.0 + x, total.1 + y));
        let image = |turn: fn(Offset) -> Offset, point| {
            let (x, y) = coordinates(point);
            let (x, y) = turn((scale * x - total.0, scale * y - total.1));
            let line = |sum: i32| u8::try_from(sum / scale).ok().filter(|_| sum % scale == 0);
            Point::new(line(x + total.0)?, line(y + total.1)?)
        };
        let keeps_stones = |turn: &fn(Offset) -> Offset| {
            stones
                .iter()
                .all(|&(at, color)| image(*turn, at).and_then(|to| self.get(to)) == Some(color))
        };
        let turns = SYMMETRIES.into_iter().filter(keeps_stones);
        let mut twins: Vec<_> = turns.filter_map(|turn| image(turn, point)).collect();
        twins.retain(|&twin| self.size().contains(twin) && (twin == point || !stones.is_empty()));
        twins.sort_unstable();
        twins.dedup();
        twins
    }
}
