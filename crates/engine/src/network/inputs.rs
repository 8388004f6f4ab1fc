//! The network's inputs for a vacant cell.

use std::sync::LazyLock;

use crate::board::Board;
use crate::cell::Cell;
use crate::pattern::{EMPTY, ShapeCombo};

/// How many points either side of a cell make up its window on a line.
const SPAN: usize = 4;
/// Up to four points before the edge, each empty, black or white.
const SIDES: usize = 1 + 3 + 9 + 27 + 81;
/// A window and its mirror image count as one.
pub const WINDOWS: usize = SIDES * (SIDES + 1) / 2;

/// The line patterns through a vacant cell.
#[derive(Clone, Copy, Debug, Default)]
pub struct CellInputs {
    /// For each direction, the window's number as Black sees it and as White does.
    pub windows: [[u16; 2]; 4],
    pub combos: [ShapeCombo; 2],
}

/// Numbers the windows, so that "own stone" and "enemy stone" mean the same for both colours.
pub struct WindowTable {
    rows: [u16; 256],
    columns: [u8; 256],
    numbers: Box<[[u16; 2]; 1 << 14]>,
}

impl WindowTable {
    pub fn shared() -> &'static WindowTable {
        static TABLE: LazyLock<WindowTable> = LazyLock::new(WindowTable::new);
        &TABLE
    }

    fn new() -> WindowTable {
        let points = |bits: usize| (0..SPAN).map(move |at| bits >> (2 * at) & 3);
        let columns = std::array::from_fn(|bits| side(points(bits)) as u8);
        let rows = std::array::from_fn(|bits| (side(points(bits).rev()) * SIDES) as u16);
        let mut for_white = [0; SIDES];
        for bits in 0..256 {
            let swapped = points(bits).map(|point| [0, 2, 1, EMPTY as usize][point]);
            for_white[side(points(bits))] = side(swapped);
        }
        let fold = |a: usize, b: usize| (a.max(b) * (a.max(b) + 1) / 2 + a.min(b)) as u16;
        let mut numbers = Box::new([[0; 2]; 1 << 14]);
        for (at, number) in numbers.iter_mut().enumerate().take(SIDES * SIDES) {
            let (before, after) = (at / SIDES, at % SIDES);
            *number = [fold(before, after), fold(for_white[before], for_white[after])];
        }
        WindowTable { rows, columns, numbers }
    }

    #[inline(always)]
    pub fn inputs(&self, board: &Board, cell: Cell) -> CellInputs {
        let mut windows = [[0; 2]; 4];
        for (direction, window) in windows.iter_mut().enumerate() {
            let bits = board.line_around(cell, direction, SPAN);
            let row = self.rows[usize::from(bits as u8)];
            let column = self.columns[usize::from((bits >> (2 * SPAN + 2)) as u8)];
            *window = self.numbers[(usize::from(row) + usize::from(column)) % (1 << 14)];
        }
        CellInputs { windows, combos: board.combos(cell) }
    }
}

/// Whether a stone here would make at least a two for either colour. Other cells add nothing to the
/// network's sums, so the size of the board does not either.
#[inline(always)]
pub fn makes_two(board: &Board, cell: Cell) -> bool {
    const TWO_OR_MORE: u32 = 0xcccc_cccc;
    board.shapes(cell) & TWO_OR_MORE != 0
}

/// A number below [`SIDES`] for the points on one side, nearest first, as far as the edge.
fn side(points: impl Iterator<Item = usize>) -> usize {
    points.take_while(|&point| point != 0).fold(0, |number, point| 3 * number + point)
}
