//! The cells' features and their sums, brought up to date only when the search asks.
//!
//! Many nodes are never evaluated, so nothing happens when a stone is placed. Instead the
//! accumulator goes back to a position on the board's path, and then redoes the cells that the
//! moves since have touched. Features and tiles are stacked, so going back needs no arithmetic.

use bytemuck::{Pod, Zeroable};
use fearless_simd::{i16x32, prelude::*};
use wuziqi_rules::Size;

use super::{
    CHANNELS, FEATURE_SCALE, LINES, Lanes, MAX_FEATURE, Network, ROW_SCALE, Row, TILE, WindowTable,
    lines_through,
};
use crate::board::Board;
use crate::cell::{CELLS, Cell};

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
    /// Zeros, and then the features that each change gave.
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
        let touched = match top {
            Some(top) if top.ply == board.ply() => return,
            Some(top) => board.touched_since(top.ply),
            None => *board.vacant(),
        };
        let (table, (across, count), start) =
            (WindowTable::shared(), self.tiling, self.tiles.len());
        self.tiles.extend_from_within(start - count..);
        let tiles = &mut self.tiles[start..];
        for cell in touched.iter() {
            let new = features(simd, network, table, board, cell);
            let place = self.features.len() as u16;
            let old = std::mem::replace(&mut self.feature_indexes[cell.index()], place);
            let tile = &mut tiles[cell.row() / TILE * across + cell.column() / TILE];
            for half in 0..2 {
                tile[half].add(new[half] - self.features[usize::from(old)][half].load(simd));
            }
            self.features.push([ColorPair::new(new[0]), ColorPair::new(new[1])]);
            self.changes.push(Change { cell, old });
        }
        let changes = self.changes.len();
        self.frames.push(Frame { ply: board.ply(), hash: board.hash(), changes });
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
        self.features.truncate(kept + 1);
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

/// A cell's features from scratch; zero if it holds a stone.
#[inline(always)]
fn features<S: Simd>(
    simd: S,
    network: &Network,
    table: &WindowTable,
    board: &Board,
    cell: Cell,
) -> [i16x32<S>; 2] {
    let zero = i16x32::splat(simd, 0);
    let mut rows = [zero; 2];
    if board.vacant().contains(cell)
        && let Some(cell_inputs) = table.cell_inputs(board, cell)
    {
        let combos = [
            &network.combos[usize::from(board.is_renju())][cell_inputs.combos[0].index()],
            &network.combos[0][cell_inputs.combos[1].index()],
        ];
        for (color, row) in rows.iter_mut().enumerate() {
            let mut sum = load(simd, &combos[color][0]) + load(simd, &combos[1 - color][1]);
            for window in cell_inputs.windows {
                sum += load(simd, &network.windows[usize::from(window[color])]);
            }
            *row = (sum >> ROW_SHIFT).max(zero).min(i16x32::splat(simd, MAX_FEATURE));
        }
    }
    by_halves(rows[0], rows[1])
}
