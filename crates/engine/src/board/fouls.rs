//! The forbidden points of renju and omok, decided from the line tables.

use wuziqi_rules::Color;

use super::{Board, shape_in};
use crate::cell::Cell;
use crate::pattern::Shape;

impl Board {
    /// Whether the side to move may play on a vacant cell.
    #[inline]
    pub fn allows(&mut self, cell: Cell) -> bool {
        !self.is_foul(self.turn, cell)
    }

    #[inline]
    pub fn is_foul(&mut self, color: Color, cell: Cell) -> bool {
        self.threat(color, cell).may_be_foul()
            && self.is_forbidden(color, cell, self.read_shapes(color, cell))
    }

    /// Reads the lines directly, because the trial stones below do not refresh `cell_shapes`.
    fn read_shapes(&self, color: Color, cell: Cell) -> [Shape; 4] {
        [0, 1, 2, 3]
            .map(|direction| shape_in(self.look_up(direction, self.window(cell, direction)), color))
    }

    /// Whether a stone that makes `shapes`, none of them a five, is a foul.
    fn is_forbidden(&mut self, color: Color, cell: Cell, shapes: [Shape; 4]) -> bool {
        let fours = shapes.iter().filter(|&&shape| shape >= Shape::Four).count();
        if self.is_renju()
            && (fours >= 2
                || shapes.contains(&Shape::DoubleFour)
                || shapes.contains(&Shape::Overline))
        {
            return true;
        }
        if shapes.iter().filter(|shape| shape.is_open_three()).count() < 2 {
            return false;
        }
        self.flip_stone(cell, color);
        let threes = (0..4).filter(|&direction| {
            shapes[direction].is_open_three() && self.is_real_three(color, cell, direction)
        });
        let forbidden = threes.take(2).count() == 2;
        self.flip_stone(cell, color);
        forbidden
    }

    /// Whether `color` may grow the three through `stone` into a straight four.
    fn is_real_three(&mut self, color: Color, stone: Cell, direction: usize) -> bool {
        [-1, 1].into_iter().any(|sign| {
            let mut end = stone;
            while self.stone(end) == Some(color) {
                end = end.step(direction, sign);
            }
            if !self.vacant.contains(end) {
                return false;
            }
            let shapes = self.read_shapes(color, end);
            shapes[direction] == Shape::OpenFour
                && (self.is_renju() || self.makes_unbroken_four(color, end, direction))
                && !shapes.contains(&Shape::Five)
                && !self.is_forbidden(color, end, shapes)
        })
    }

    /// Tells a straight four from two fours on one line, which in omok have the same shape.
    fn makes_unbroken_four(&self, color: Color, cell: Cell, direction: usize) -> bool {
        let arm = |sign: i32| {
            let is_own =
                |&steps: &i32| self.stone(cell.step(direction, sign * steps)) == Some(color);
            (1..).take_while(is_own).count()
        };
        arm(-1) + 1 + arm(1) == 4
    }
}
