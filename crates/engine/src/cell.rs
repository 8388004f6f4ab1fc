//! The engine's own numbering of points, and sets of them.

use std::ops::{BitAndAssign, BitOrAssign};

use wuziqi_rules::{Point, Size};

/// Cells in a row. The six beyond the widest board stand for its edge.
pub const STRIDE: usize = 32;
pub const CELLS: usize = STRIDE * STRIDE;
/// What one step in each direction adds to a cell's number.
pub const STEPS: [i32; 4] = [1, STRIDE as i32, STRIDE as i32 + 1, 1 - STRIDE as i32];

/// A point, numbered row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(u16);

impl Cell {
    /// No cell: it is off every board, and far from every point.
    pub const NONE: Cell = Cell(CELLS as u16 - 1);

    #[inline]
    pub const fn from_index(index: usize) -> Cell {
        Cell((index % CELLS) as u16)
    }

    /// The remainder lets the compiler drop the bounds check on any array of all cells.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % CELLS
    }

    #[inline]
    pub const fn column(self) -> usize {
        self.index() % STRIDE
    }

    #[inline]
    pub const fn row(self) -> usize {
        self.index() / STRIDE
    }

    #[inline]
    pub const fn step(self, direction: usize, steps: i32) -> Cell {
        Cell::from_index((self.0 as i32 + STEPS[direction] * steps) as usize)
    }

    /// Whether the two cells share a line, at most `reach` steps apart.
    #[inline]
    pub fn is_in_line_with(self, other: Cell, reach: usize) -> bool {
        let (across, up) =
            (self.column().abs_diff(other.column()), self.row().abs_diff(other.row()));
        (across.max(up) <= reach) & ((across == 0) | (up == 0) | (across == up))
    }

    pub fn point(self) -> Point {
        Point::new(self.column() as u8, self.row() as u8)
            .expect("only cells on the board are played")
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Cell {
        Cell::from_index(usize::from(point.row()) * STRIDE + usize::from(point.column()))
    }
}

const WORDS: usize = Size::MAX_SIDE as usize * STRIDE / 64;

/// A set of cells on the board, two rows to a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0.get(cell.index() / 64).is_some_and(|word| word >> (cell.index() % 64) & 1 == 1)
    }

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    /// Adds or removes the cell if `condition` holds, without a branch.
    #[inline]
    pub fn toggle_if(&mut self, cell: Cell, condition: bool) {
        self.0[cell.index() / 64] ^= u64::from(condition) << (cell.index() % 64);
    }

    /// The members in one word, which two sets seldom share.
    #[inline]
    pub fn folded(&self) -> u64 {
        self.0.iter().zip(0..).fold(0, |folded, (word, at)| folded ^ word.rotate_left(11 * at))
    }

    /// How many cells are in only one of the two sets.
    pub fn distance(&self, other: &CellSet) -> u32 {
        self.0.iter().zip(other.0).map(|(word, other)| (word ^ other).count_ones()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; WORDS]
    }

    #[cfg(feature = "internals")]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn iter(&self) -> Cells<'_> {
        let filled = self
            .0
            .iter()
            .enumerate()
            .fold(0, |mask, (at, &word)| mask | u32::from(word != 0) << at);
        Cells { words: &self.0, filled, word: 0, base: 0 }
    }

    /// The cells within two steps of a member in any direction, or three along a line.
    pub fn surroundings(&self) -> CellSet {
        const MARGIN: usize = 3;
        let mut rows = [0u32; 2 * WORDS + 2 * MARGIN];
        for (at, word) in self.0.iter().enumerate() {
            rows[MARGIN + 2 * at] = *word as u32;
            rows[MARGIN + 2 * at + 1] = (word >> 32) as u32;
        }
        let near: [u32; 2 * WORDS] = std::array::from_fn(|row| {
            let band =
                rows[row + 1] | rows[row + 2] | rows[row + 3] | rows[row + 4] | rows[row + 5];
            let outer = rows[row] | rows[row + 6];
            let tips = outer | rows[row + MARGIN];
            band | band << 1 | band >> 1 | band << 2 | band >> 2 | outer | tips << 3 | tips >> 3
        });
        CellSet(std::array::from_fn(|at| {
            u64::from(near[2 * at]) | u64::from(near[2 * at + 1]) << 32
        }))
    }
}

impl BitOrAssign<&CellSet> for CellSet {
    #[inline]
    fn bitor_assign(&mut self, other: &CellSet) {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word |= other);
    }
}

impl BitAndAssign<&CellSet> for CellSet {
    #[inline]
    fn bitand_assign(&mut self, other: &CellSet) {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word &= other);
    }
}

impl Extend<Cell> for CellSet {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| self.insert(cell));
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        let mut set = CellSet::default();
        set.extend(cells);
        set
    }
}

/// The members of a [`CellSet`], in order.
pub struct Cells<'a> {
    words: &'a [u64; WORDS],
    /// A bit for each non-empty word that is still to be visited.
    filled: u32,
    word: u64,
    base: usize,
}

impl Iterator for Cells<'_> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        if self.word == 0 {
            let at = self.filled.trailing_zeros() as usize;
            self.word = *self.words.get(at)?;
            self.filled &= self.filled - 1;
            self.base = at * 64;
        }
        let bit = self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(Cell::from_index(self.base + bit))
    }
}
