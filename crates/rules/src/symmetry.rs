//! Rotations and reflections of a whole board.

use crate::opening::symmetry::{SYMMETRIES, coordinates};
use crate::{Direction, Move, Point, Position, RuleSet, Size};

/// One of the eight ways to turn or mirror a board about its centre.
///
/// ```
/// use wuziqi_rules::{Position, RuleSet, Symmetry};
///
/// //  9  . O X      9  X O .
/// //  8  . X .  ->  8  . X .
/// //     g h i         g h i
/// let (position, size) = ("h8h9i9".parse::<Position>()?, RuleSet::default().size());
/// assert_eq!(Symmetry::MIRROR.position(size, &position).to_string(), "h8h9g9");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Symmetry(u8);

impl Symmetry {
    /// Leaves every point where it is.
    pub const IDENTITY: Symmetry = Symmetry(0);
    /// Swaps left and right.
    pub const MIRROR: Symmetry = Symmetry(1);
    /// Turns the board upside down.
    pub const HALF_TURN: Symmetry = Symmetry(3);
    /// Turns the board clockwise.
    pub const QUARTER_TURN: Symmetry = Symmetry(6);

    /// Those that leave a game the same, the identity first: eight on a square board and four on
    /// an oblong, or fewer where the winning length depends on the direction.
    pub fn all_for(rules: RuleSet) -> impl Iterator<Item = Symmetry> + Clone {
        (0..SYMMETRIES.len() as u8).map(Symmetry).filter(move |symmetry| symmetry.keeps(rules))
    }

    /// Whether it leaves the board's shape and the winning lengths as they are.
    pub fn keeps(self, rules: RuleSet) -> bool {
        let (size, connect, turn) = (rules.size(), rules.connect(), SYMMETRIES[self.index()]);
        let step = |direction: Direction| (direction.delta().0.into(), direction.delta().1.into());
        let keeps_length = |from: Direction| {
            let (x, y) = turn(step(from));
            let is_image = |to: &Direction| [(x, y), (-x, -y)].contains(&step(*to));
            let image = Direction::ALL.into_iter().find(is_image);
            image.is_some_and(|to| connect.length(to) == connect.length(from))
        };
        (!self.swaps_axes() || size.width() == size.height())
            && Direction::ALL.into_iter().all(keeps_length)
    }

    /// From 0 to 7.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The one that undoes it.
    pub fn inverse(self) -> Symmetry {
        match self.0 {
            5 => Symmetry(6),
            6 => Symmetry(5),
            _ => self,
        }
    }

    /// Where it takes a point of a board of this size.
    pub fn point(self, size: Size, point: Point) -> Point {
        // Offsets from the centre are doubled, which keeps them whole on an even board.
        let (across, up) = (i32::from(size.width()) - 1, i32::from(size.height()) - 1);
        let (x, y) = coordinates(point);
        let (x, y) = SYMMETRIES[self.index()]((2 * x - across, 2 * y - up));
        let (across, up) = if self.swaps_axes() { (up, across) } else { (across, up) };
        Point::new(((x + across) / 2) as u8, ((y + up) / 2) as u8).unwrap_or(point)
    }

    /// The same for a move. A pass stays one.
    pub fn played(self, size: Size, played: Move) -> Move {
        played.point().map_or(played, |point| self.point(size, point).into())
    }

    /// The same for every stone and move of a position.
    pub fn position(self, size: Size, position: &Position) -> Position {
        let setup = position.setup().iter().map(|&(point, color)| (self.point(size, point), color));
        let moves = position.moves().iter().map(|&played| self.played(size, played));
        Position::new(setup.collect(), position.first_turn(), moves.collect())
    }

    fn swaps_axes(self) -> bool {
        self.0 >= 4
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rule;

    #[test]
    fn a_game_has_the_symmetries_of_its_board_and_lengths_and_each_can_be_undone() {
        for (size, connect, count) in [
            ("15", "5", 8),
            ("20", "5", 8),
            ("12x9", "5", 4),
            ("9", "4,5,5,5", 4),
            ("9", "4,5,4,5", 2),
        ] {
            let rules =
                RuleSet::new(size.parse().unwrap(), Rule::Freestyle, connect.parse().unwrap());
            let (rules, size): (_, Size) = (rules.unwrap(), size.parse().unwrap());
            assert_eq!(Symmetry::all_for(rules).count(), count);
            for symmetry in Symmetry::all_for(rules) {
                for point in size.points() {
                    let image = symmetry.point(size, point);
                    assert!(size.contains(image));
                    assert_eq!(symmetry.inverse().point(size, image), point);
                }
            }
        }
        let turned = Symmetry::QUARTER_TURN.point(Size::default(), "h9".parse().unwrap());
        assert_eq!(turned.to_string(), "i8");
    }
}
