//! The cells' features and their sums, brought up to date only when the search asks.
//!
//! Many nodes are never evaluated, so nothing happens when a stone is placed. Instead the
//! accumulator goes back to a position on the board's path, and then redoes the cells that the
//! moves since have touched. Features and tiles are stacked, so going back needs no arithmetic.

use bytemuck::{Pod, Zeroable};
use fearless_simd::{i16x32, prelude::*};
use wuziqi_rules::Size;

use super::inputs::{CellInputs, makes_two};
use super::{
    CHANNELS, FEATURE_SCALE, LINES, Lanes, MAX_FEATURE, Network, ROW_SCALE, Row, TILE, WindowTable,
    lines_through,
};
use crate::board::Board;
use crate::cell::{CELLS, Cell};
use crate::pattern::SHAPE_COMBOS;

const ROW_SHIFT: u32 = (ROW_SCALE / FEATURE_SCALE).ilog2();

/// Half of the channels for Black and then for White: 32 numbers, or one AVX-512 register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct ColorPair(pub [Lanes; 2]);

impl ColorPair {
    #[inline(always)]
    pub fn new<S: Simd>(vector: i16x32<S>) -> ColorPair {
        ColorPair(bytemuck::cast(vector.to_array()))
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        load(simd, &self.0)
    }

    #[inline(always)]
    pub fn add<S: Simd>(&mut self, step: i16x32<S>) {
        *self = ColorPair::new(self.load(step.simd) + step);
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, row: &Row) -> i16x32<S> {
    i16x32::load_array_ref(simd, bytemuck::cast_ref::<_, [i16; CHANNELS]>(row))
}

/// Turns a row for each colour into the two halves of the channels.
#[inline(always)]
pub fn by_halves<S: Simd>(black: i16x32<S>, white: i16x32<S>) -> [i16x32<S>; 2] {
    let (black, white) = (black.split(), white.split());
    [black.0.combine(white.0), black.1.combine(white.1)]
}

/// Keeps a loop over `items` a loop in WebAssembly. Unrolled, all its loads come first, and a
/// browser runs out of registers for them.
#[inline(always)]
pub fn not_unrolled<T>(items: &[T]) -> &[T] {
    if cfg!(target_family = "wasm") { &items[..std::hint::black_box(items.len())] } else { items }
}

/// The first half of the channels, and the second.
pub type Features = [ColorPair; 2];

/// A position on the current search path for which the sums are stored.
#[derive(Clone, Copy)]
struct Frame {
    ply: usize,
    hash: u64,
    /// How many changes lead to it.
    changes: usize,
}

/// A cell that was given new features, and the place of its old ones.
#[derive(Clone, Copy)]
struct Change {
    cell: Cell,
    old: u16,
}

pub struct Accumulator {
    frames: Vec<Frame>,
    changes: Vec<Change>,
    /// A buffer for one update.
    inputs: Vec<CellInputs>,
    /// Zeros, and then the features that each change gave. Those of undone changes are left there.
    features: Vec<Features>,
    /// For each cell, its place in `features`.
    feature_indexes: Box<[u16; CELLS]>,
    /// Zeros for every tile, and then each frame's sums.
    tiles: Vec<Features>,
    /// The sums of the first half of the channels.
    lines: Box<[ColorPair; LINES]>,
    /// How many changes the lines have had. Only the policy needs them, so they lag behind.
    changes_in_lines: usize,
    /// The tiles in a row, and on the whole board.
    tiling: (usize, usize),
}

impl Accumulator {
    pub fn new(size: Size) -> Accumulator {
        let [across, up] =
            [size.width(), size.height()].map(|side| usize::from(side).div_ceil(TILE));
        Accumulator {
            frames: Vec::new(),
            changes: Vec::new(),
            inputs: Vec::new(),
            features: vec![Features::zeroed()],
            feature_indexes: bytemuck::zeroed_box(),
            tiles: vec![Features::zeroed(); across * up],
            lines: bytemuck::zeroed_box(),
            changes_in_lines: 0,
            tiling: (across, across * up),
        }
    }

    #[inline(always)]
    pub fn cell(&self, cell: Cell) -> &Features {
        &self.features[usize::from(self.feature_indexes[cell.index()])]
    }

    /// The tiles row by row, and a row of empty ones for what lies beyond the edge.
    #[inline(always)]
    pub fn tiles(&self) -> (&[Features], &[Features]) {
        let (across, count) = self.tiling;
        (&self.tiles[self.tiles.len() - count..], &self.tiles[..across])
    }

    #[inline(always)]
    pub fn lines(&self) -> &[ColorPair; LINES] {
        &self.lines
    }

    /// Updates the cells and tiles to the board's position.
    #[inline(always)]
    pub fn update<S: Simd>(&mut self, simd: S, network: &Network, board: &Board) {
        while self.frames.pop_if(|top| board.hash_at(top.ply) != Some(top.hash)).is_some() {}
        let top = self.frames.last().copied();
        self.undo_changes(simd, top.map_or(0, |top| top.changes));
        if top.is_some_and(|top| top.ply == board.ply()) {
            return;
        }
        let first = self.changes.len();
        match top {
            Some(top) => {
                for ply in top.ply..board.ply() {
                    let (stone, neighbors) = board.touched_at(ply);
                    self.add_changes(stone.as_slice(), first);
                    self.add_changes(neighbors, first);
                }
            }
            None => self.add_changes(&board.vacant().iter().collect::<Vec<_>>(), first),
        }
        let (changes, table) = (&self.changes[first..], WindowTable::shared());
        let ((across, count), start) = (self.tiling, self.tiles.len());
        self.tiles.extend_from_within(start - count..);
        let (tiles, combos) =
            (&mut self.tiles[start..], &network.combos[usize::from(board.is_renju())]);
        let end = first + 1 + changes.len();
        if self.features.len() < end {
            self.features.resize(end, Features::zeroed());
        }
        let (older, newer) = self.features.split_at_mut(first + 1);
        // With the look-ups in a loop of their own, the processor waits for many at once.
        if self.inputs.len() < changes.len() {
            self.inputs.resize(changes.len(), CellInputs::default());
        }
        for (inputs, change) in self.inputs.iter_mut().zip(changes) {
            *inputs = table.inputs(board, change.cell);
        }
        for ((&Change { cell, old }, inputs), slot) in changes.iter().zip(&self.inputs).zip(newer) {
            let is_active = board.vacant().contains(cell) & makes_two(board, cell);
            let new = features(simd, network, combos, inputs, is_active);
            let tile = &mut tiles[cell.row() / TILE * across + cell.column() / TILE];
            for half in 0..2 {
                tile[half].add(new[half] - older[usize::from(old)][half].load(simd));
                slot[half] = ColorPair::new(new[half]);
            }
        }
        let changes = self.changes.len();
        self.frames.push(Frame { ply: board.ply(), hash: board.hash(), changes });
    }

    /// Gives each cell a place for new features, unless it has had one since change `first`.
    #[inline(always)]
    fn add_changes(&mut self, cells: &[Cell], first: usize) {
        let mut count = self.changes.len();
        self.changes.resize(count + cells.len(), Change { cell: Cell::NONE, old: 0 });
        let (changes, indexes) = (&mut self.changes[..], &mut *self.feature_indexes);
        for &cell in cells {
            let old = indexes[cell.index()];
            let is_new = usize::from(old) <= first;
            changes[count] = Change { cell, old };
            count += usize::from(is_new);
            indexes[cell.index()] = std::hint::select_unpredictable(is_new, count as u16, old);
        }
        self.changes.truncate(count);
    }

    /// Applies the pending changes to the line sums.
    #[inline(always)]
    pub fn update_lines<S: Simd>(&mut self, simd: S) {
        self.apply_to_lines::<S, false>(simd, self.changes_in_lines..self.changes.len());
        self.changes_in_lines = self.changes.len();
    }

    #[inline(always)]
    fn undo_changes<S: Simd>(&mut self, simd: S, kept: usize) {
        if kept < self.changes_in_lines {
            self.apply_to_lines::<S, true>(simd, kept..self.changes_in_lines);
            self.changes_in_lines = kept;
        }
        for change in self.changes[kept..].iter().rev() {
            self.feature_indexes[change.cell.index()] = change.old;
        }
        self.changes.truncate(kept);
        self.tiles.truncate((self.frames.len() + 1) * self.tiling.1);
    }

    /// Adds some changes to the lines, or takes them back.
    #[inline(always)]
    fn apply_to_lines<S: Simd, const BACK: bool>(
        &mut self,
        simd: S,
        range: std::ops::Range<usize>,
    ) {
        for (change, new) in self.changes[range.clone()].iter().zip(&self.features[1..][range]) {
            let (old, new) =
                (self.features[usize::from(change.old)][0].load(simd), new[0].load(simd));
            let step = if BACK { old - new } else { new - old };
            for line in lines_through(change.cell) {
                self.lines[line].add(step);
            }
        }
    }
}

/// A cell's features from scratch, or zeros. `black_combos` differs from White's in renju.
#[inline(always)]
fn features<S: Simd>(
    simd: S,
    network: &Network,
    black_combos: &[[Row; 2]; SHAPE_COMBOS],
    inputs: &CellInputs,
    is_active: bool,
) -> [i16x32<S>; 2] {
    // Clipping to zero is quicker than a branch that cannot be predicted.
    let (zero, most) =
        (i16x32::splat(simd, 0), i16x32::splat(simd, MAX_FEATURE * i16::from(is_active)));
    let combos =
        [&black_combos[inputs.combos[0].index()], &network.combos[0][inputs.combos[1].index()]];
    let mut rows = [zero; 2];
    for (color, row) in rows.iter_mut().enumerate() {
        *row = load(simd, &combos[color][0]) + load(simd, &combos[1 - color][1]);
    }
    for window in not_unrolled(&inputs.windows) {
        for (row, &window) in rows.iter_mut().zip(window) {
            *row += load(simd, &network.windows[usize::from(window)]);
        }
    }
    for row in &mut rows {
        *row = (*row >> ROW_SHIFT).max(zero).min(most);
    }
    by_halves(rows[0], rows[1])
}
