//! Placing and lifting stones: the engine's hottest code.

use wuziqi_rules::Color;

use super::{Board, Prospects, Sums, Undo, hash, stone_key};
use crate::cell::{Cell, STEPS};
use crate::model::Model;
use crate::pattern::{BLENDS, Blend, EMPTY, MAX_REACH, THREATS, stone_bits};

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

impl Prospects {
    #[inline(always)]
    fn new(shapes: u32, model: &Model) -> Prospects {
        // The order of the four shapes does not matter, so they are gathered the cheapest way.
        let gather = |spread: u32| (spread | spread >> 12) as u16 as usize;
        let [black, white] = model.patterns.blends;
        Prospects {
            shapes,
            blends: [black[gather(shapes & 0x0f0f_0f0f)], white[gather(shapes >> 4 & 0x0f0f_0f0f)]],
        }
    }
}

/// For each threat, a one in its own place. Adding whole rows keeps the counts in vector registers.
static UNITS: [[u16; THREATS]; THREATS] = {
    let mut units = [[0; THREATS]; THREATS];
    let mut threat = 0;
    while threat < THREATS {
        units[threat][threat] = 1;
        threat += 1;
    }
    units
};

/// A bit for each neighbour of a move: two directions take turns in each half of a word. For each
/// bit, this is its direction.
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

impl Sums {
    #[inline(always)]
    fn add(&mut self, blend: Blend, worths: &[i64; BLENDS]) {
        let unit = &UNITS[blend.threat() as usize];
        self.counts = std::array::from_fn(|threat| self.counts[threat].wrapping_add(unit[threat]));
        self.worth += worths[blend.index()];
    }

    #[inline(always)]
    fn subtract(&mut self, blend: Blend, worths: &[i64; BLENDS]) {
        let unit = &UNITS[blend.threat() as usize];
        self.counts = std::array::from_fn(|threat| self.counts[threat].wrapping_sub(unit[threat]));
        self.worth -= worths[blend.index()];
    }
}

impl Board {
    /// Works out a new board's lines and prospects from nothing.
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
            let prospects = Prospects::new(u32::from_le_bytes(shapes), &self.model);
            self.prospects[cell.index()] = prospects;
            for (color, blend) in prospects.blends.into_iter().enumerate() {
                self.tally.sums[color].add(blend, &self.model.worth[color]);
                self.tally.forcing[color].toggle_if(cell, blend.is_forcing());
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
        self.placed += 1;
        self.hash ^= stone_key(color, cell);
        self.refresh_around(cell);
    }

    /// Gives the turn away.
    pub fn pass(&mut self) {
        self.begin_move(Cell::NONE);
    }

    /// Takes back the last stone or pass.
    pub fn undo(&mut self) {
        let cell = self.recent[0];
        self.height -= 1;
        let undo = &self.undos[self.height];
        (self.tally, self.hash, self.recent) = (undo.tally, undo.hash, undo.recent);
        for (changed, &prospects) in undo.cells.iter().zip(&undo.prospects).take(undo.changed) {
            self.prospects[changed.index()] = prospects;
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

    /// The line through a cell, turned so that the cell is `before` points from the bottom. The
    /// unused end of the word wraps round as the edge on both sides.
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
        self.model.patterns.lines.shapes(direction, window)
    }

    /// How far along a line a stone has any effect.
    #[inline]
    pub fn reach(&self) -> usize {
        self.model.patterns.lines.reach
    }

    #[inline(always)]
    fn begin_move(&mut self, cell: Cell) {
        if self.height == self.undos.len() {
            self.grow_undos();
        }
        let undo = &mut self.undos[self.height];
        (undo.tally, undo.hash, undo.recent, undo.changed) =
            (self.tally, self.hash, self.recent, 0);
        self.height += 1;
        self.recent = [cell, self.recent[0]];
        self.turn = !self.turn;
        self.hash ^= hash::TURN_KEY;
    }

    #[cold]
    fn grow_undos(&mut self) {
        let (cells, prospects) = ([Cell::NONE; 64], [Prospects::default(); 64]);
        self.undos.push(Undo {
            tally: self.tally,
            hash: 0,
            recent: self.recent,
            changed: 0,
            cells,
            prospects,
        });
    }

    /// Adds or removes a stone, leaving the prospects around it as they are.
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
        let (model, undo) = (&*self.model, &mut self.undos[self.height - 1]);
        let (prospects, forcing) = (&mut *self.prospects, &mut self.tally.forcing);
        let table = &model.patterns.lines;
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
        let mut sums = self.tally.sums;
        for (color, blend) in prospects[center.index()].blends.into_iter().enumerate() {
            sums[color].subtract(blend, &model.worth[color]);
            forcing[color].toggle_if(center, blend.is_forcing());
        }
        let mut changed = 0;
        while neighbors != 0 {
            let bit = neighbors.trailing_zeros() as usize;
            neighbors &= neighbors - 1;
            let (direction, cell) =
                (direction_of(bit), Cell::from_index(center.index() + usize::from(OFFSETS[bit])));
            let old = prospects[cell.index()];
            let fresh = u32::from(table.shapes(direction, spans[direction] >> (bit & 30)));
            let new = Prospects::new(
                old.shapes & !(0xff << (8 * direction)) | fresh << (8 * direction),
                model,
            );
            prospects[cell.index()] = new;
            (undo.cells[changed % 64], undo.prospects[changed % 64]) = (cell, old);
            changed += 1;
            for color in 0..2 {
                sums[color].subtract(old.blends[color], &model.worth[color]);
                sums[color].add(new.blends[color], &model.worth[color]);
                forcing[color].toggle_if(
                    cell,
                    old.blends[color].is_forcing() != new.blends[color].is_forcing(),
                );
            }
        }
        (self.tally.sums, undo.changed) = (sums, changed);
    }
}
