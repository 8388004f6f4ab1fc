//! Renju's forbidden points, decided from the line tables.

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
        self.threat(color, cell).may_be_foul() && self.is_forbidden(cell, self.black_shapes(cell))
    }

    /// Reads the lines directly, because the trial stones below do not refresh `cell_shapes`.
    fn black_shapes(&self, cell: Cell) -> [Shape; 4] {
        [0, 1, 2, 3].map(|direction| {
            shape_in(self.look_up(direction, self.window(cell, direction)), Color::Black)
        })
    }

    /// Whether a black stone that makes `shapes`, none of them a five, is a foul.
    fn is_forbidden(&mut self, cell: Cell, shapes: [Shape; 4]) -> bool {
        let fours = shapes.iter().filter(|&&shape| shape >= Shape::Four).count();
        if fours >= 2 || shapes.contains(&Shape::DoubleFour) || shapes.contains(&Shape::Overline) {
            return true;
        }
        if shapes.iter().filter(|shape| shape.is_open_three()).count() < 2 {
            return false;
        }
        self.flip_stone(cell, Color::Black);
        let threes = (0..4).filter(|&direction| {
            shapes[direction].is_open_three() && self.is_real_three(cell, direction)
        });
        let forbidden = threes.take(2).count() == 2;
        self.flip_stone(cell, Color::Black);
        forbidden
    }

    /// Whether Black may grow the three through `stone` into a straight four.
    fn is_real_three(&mut self, stone: Cell, direction: usize) -> bool {
        [-1, 1].into_iter().any(|sign| {
            let mut end = stone;
            while self.stone(end) == Some(Color::Black) {
                end = end.step(direction, sign);
            }
            if !self.vacant.contains(end) {
                return false;
            }
            let shapes = self.black_shapes(end);
            shapes[direction] == Shape::OpenFour
                && !shapes.contains(&Shape::Five)
                && !self.is_forbidden(end, shapes)
        })
    }
}
