//! Making and undoing moves, where the engine spends most of its time.

use wuziqi_rules::Color;

use super::{Board, CellShapes, ColorTotals, Undo, stone_key, zobrist};
use crate::cell::{Cell, STEPS};
use crate::lookup_tables::LookupTables;
use crate::pattern::{EMPTY, MAX_REACH, SHAPE_COMBOS, ShapeCombo, THREATS, stone_bits};

/// The line that a cell is on in a direction, and the lowest of its two bits there.
#[inline(always)]
fn locate(cell: Cell, direction: usize) -> (usize, u32) {
    let (column, row) = (cell.column(), cell.row());
    let (line, place) = match direction {
        0 => (row, column),
        1 => (column, row),
        2 => (column + 31 - row, column),
        _ => (column + row, column),
    };
    (line, 2 * place as u32)
}

impl CellShapes {
    #[inline(always)]
    fn new(shapes: u32, tables: &LookupTables) -> CellShapes {
        // The order of the four shapes does not matter, so they are gathered the cheapest way.
        let gather = |spread: u32| (spread | spread >> 12) as u16 as usize;
        let [black, white] = tables.patterns.combos;
        CellShapes {
            shapes,
            combos: [black[gather(shapes & 0x0f0f_0f0f)], white[gather(shapes >> 4 & 0x0f0f_0f0f)]],
        }
    }
}

/// A one-hot row for each threat. Adding whole rows keeps the counts in vector registers.
static ONE_HOT: [[u16; THREATS]; THREATS] = {
    let mut units = [[0; THREATS]; THREATS];
    let mut threat = 0;
    while threat < THREATS {
        units[threat][threat] = 1;
        threat += 1;
    }
    units
};

/// The direction of a bit in the mask of a move's neighbours. Each half of the mask interleaves two
/// directions.
const fn direction_of(bit: usize) -> usize {
    bit / 32 * 2 + bit % 2
}

/// For each such bit, what to add to the move's cell. The move is at `MAX_REACH` in its line.
static OFFSETS: [u16; 64] = {
    let mut offsets = [0; 64];
    let mut bit = 0;
    while bit < 64 {
        offsets[bit] =
            (STEPS[direction_of(bit)] * ((bit % 32 / 2) as i32 - MAX_REACH as i32)) as u16;
        bit += 1;
    }
    offsets
};

impl ColorTotals {
    #[inline(always)]
    fn add(&mut self, combo: ShapeCombo, cell_values: &[i64; SHAPE_COMBOS]) {
        let unit = &ONE_HOT[combo.threat() as usize];
        self.counts = std::array::from_fn(|threat| self.counts[threat].wrapping_add(unit[threat]));
        self.value_sum += cell_values[combo.index()];
    }

    #[inline(always)]
    fn subtract(&mut self, combo: ShapeCombo, cell_values: &[i64; SHAPE_COMBOS]) {
        let unit = &ONE_HOT[combo.threat() as usize];
        self.counts = std::array::from_fn(|threat| self.counts[threat].wrapping_sub(unit[threat]));
        self.value_sum -= cell_values[combo.index()];
    }
}

impl Board {
    /// Computes a new board's lines and shapes from scratch.
    pub(super) fn fill(&mut self, stones: impl Iterator<Item = (Cell, Color)>) {
        for cell in self.vacant.clone().iter() {
            self.flip_lines(cell, EMPTY);
        }
        for (cell, color) in stones {
            self.flip_stone(cell, color);
            self.stone_count += 1;
            self.hash ^= stone_key(color, cell);
        }
        for cell in self.vacant.iter() {
            let shapes =
                [0, 1, 2, 3].map(|direction| self.look_up(direction, self.window(cell, direction)));
            let cell_shapes = CellShapes::new(u32::from_le_bytes(shapes), &self.tables);
            self.cell_shapes[cell.index()] = cell_shapes;
            for (color, combo) in cell_shapes.combos.into_iter().enumerate() {
                self.totals.sums[color].add(combo, &self.tables.cell_values[color]);
                self.totals.forcing[color].toggle_if(cell, combo.is_forcing());
            }
        }
    }

    /// Puts a stone of the side to move on a vacant cell, whether or not that is a foul.
    pub fn place(&mut self, cell: Cell) {
        debug_assert!(self.vacant.contains(cell));
        let color = self.turn;
        self.begin_move(cell);
        self.flip_stone(cell, color);
        self.stone_count += 1;
        self.nodes += 1;
        self.hash ^= stone_key(color, cell);
        self.refresh_around(cell);
    }

    /// Passes the turn.
    pub fn pass(&mut self) {
        self.begin_move(Cell::NONE);
    }

    /// Takes back the last stone or pass.
    pub fn undo(&mut self) {
        let cell = self.last_moves[0];
        self.ply -= 1;
        let undo = &self.undos[self.ply];
        (self.totals, self.hash, self.last_moves) = (undo.totals, undo.hash, undo.last_moves);
        for (changed, &cell_shapes) in undo.cells.iter().zip(&undo.cell_shapes).take(undo.changed) {
            self.cell_shapes[changed.index()] = cell_shapes;
        }
        self.turn = !self.turn;
        if cell != Cell::NONE {
            self.flip_stone(cell, self.turn);
            self.stone_count -= 1;
        }
    }

    pub fn stone(&self, cell: Cell) -> Option<Color> {
        let (line, shift) = locate(cell, 0);
        Color::ALL.into_iter().find(|&color| self.lines[0][line] >> shift & 3 == stone_bits(color))
    }

    /// The line through a cell, rotated so that the cell is `before` points from the lowest bits.
    /// The word's unused bits wrap around and read as the edge on both sides.
    #[inline(always)]
    pub fn line_around(&self, cell: Cell, direction: usize, before: usize) -> u64 {
        let (line, shift) = locate(cell, direction);
        self.lines[direction][line].rotate_right(shift.wrapping_sub(2 * before as u32))
    }

    #[inline]
    pub(super) fn window(&self, cell: Cell, direction: usize) -> u64 {
        self.line_around(cell, direction, self.reach())
    }

    #[inline]
    pub(super) fn look_up(&self, direction: usize, window: u64) -> u8 {
        self.tables.patterns.lines.shapes(direction, window)
    }

    /// How far along a line a stone has any effect.
    #[inline]
    pub fn reach(&self) -> usize {
        self.tables.patterns.lines.reach
    }

    #[inline(always)]
    fn begin_move(&mut self, cell: Cell) {
        if self.ply == self.undos.len() {
            self.grow_undos();
        }
        let undo = &mut self.undos[self.ply];
        (undo.totals, undo.hash, undo.last_moves, undo.changed) =
            (self.totals, self.hash, self.last_moves, 0);
        self.ply += 1;
        self.last_moves = [cell, self.last_moves[0]];
        self.turn = !self.turn;
        self.hash ^= zobrist::TURN_KEY;
    }

    #[cold]
    fn grow_undos(&mut self) {
        let (cells, cell_shapes) = ([Cell::NONE; 64], [CellShapes::default(); 64]);
        self.undos.push(Undo {
            totals: self.totals,
            hash: 0,
            last_moves: self.last_moves,
            changed: 0,
            cells,
            cell_shapes,
        });
    }

    /// Adds or removes a stone without updating the shapes around it.
    #[inline(always)]
    pub(super) fn flip_stone(&mut self, cell: Cell, color: Color) {
        self.flip_lines(cell, EMPTY ^ stone_bits(color));
        self.vacant.toggle_if(cell, true);
        self.stones.toggle_if(cell, true);
    }

    #[inline(always)]
    fn flip_lines(&mut self, cell: Cell, bits: u64) {
        for direction in 0..4 {
            let (line, shift) = locate(cell, direction);
            self.lines[direction][line] ^= bits << shift;
        }
    }

    /// Updates the vacant cells in line with a new stone. One loop serves all directions, and no
    /// store's address waits on a table, so the processor overlaps the cells' look-ups.
    #[inline(always)]
    fn refresh_around(&mut self, center: Cell) {
        const LOW_BITS: u64 = 0x5555_5555_5555_5555;
        let (tables, undo) = (&*self.tables, &mut self.undos[self.ply - 1]);
        let (cell_shapes, forcing) = (&mut *self.cell_shapes, &mut self.totals.forcing);
        let table = &tables.patterns.lines;
        let in_reach = ((1 << (4 * table.reach + 2)) - 1) << (2 * (MAX_REACH - table.reach));
        let (mut spans, mut neighbors) = ([0; 4], 0);
        for (direction, span) in spans.iter_mut().enumerate() {
            let (line, shift) = locate(center, direction);
            let line =
                self.lines[direction][line].rotate_right(shift.wrapping_sub(2 * MAX_REACH as u32));
            neighbors |=
                (line & line >> 1 & LOW_BITS & in_reach) << (direction / 2 * 32 + direction % 2);
            *span = line.rotate_left(2 * table.reach as u32);
        }
        let mut sums = self.totals.sums;
        for (color, combo) in cell_shapes[center.index()].combos.into_iter().enumerate() {
            sums[color].subtract(combo, &tables.cell_values[color]);
            forcing[color].toggle_if(center, combo.is_forcing());
        }
        let mut changed = 0;
        while neighbors != 0 {
            let bit = neighbors.trailing_zeros() as usize;
            neighbors &= neighbors - 1;
            let (direction, cell) =
                (direction_of(bit), Cell::from_index(center.index() + usize::from(OFFSETS[bit])));
            let old = cell_shapes[cell.index()];
            let fresh = u32::from(table.shapes(direction, spans[direction] >> (bit & 30)));
            let new = CellShapes::new(
                old.shapes & !(0xff << (8 * direction)) | fresh << (8 * direction),
                tables,
            );
            cell_shapes[cell.index()] = new;
            (undo.cells[changed % 64], undo.cell_shapes[changed % 64]) = (cell, old);
            changed += 1;
            for color in 0..2 {
                sums[color].subtract(old.combos[color], &tables.cell_values[color]);
                sums[color].add(new.combos[color], &tables.cell_values[color]);
                forcing[color].toggle_if(
                    cell,
                    old.combos[color].is_forcing() != new.combos[color].is_forcing(),
                );
            }
        }
        (self.totals.sums, undo.changed) = (sums, changed);
    }
}
