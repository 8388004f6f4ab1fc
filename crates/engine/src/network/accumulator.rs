//! The cells' features and their sums, brought up to date only when the search asks.
//!
//! Many nodes are never evaluated, so nothing happens when a stone is placed. Instead the
//! accumulator goes back to a position on the board's path, and then redoes the cells that the
//! moves since have touched. Features and tiles are stacked, so going back needs no arithmetic.

use bytemuck::Zeroable;
use fearless_simd::{i16x32, prelude::*};
use wuziqi_rules::Size;

use super::vector::{Both, by_halves, load};
use super::{
    FEATURE_UNIT, LINES, MAX_FEATURE, Network, ROW_UNIT, TILE, WindowTable, lines_through,
};
use crate::board::Board;
use crate::cell::{CELLS, Cell};

const ROW_SHIFT: u32 = (ROW_UNIT / FEATURE_UNIT).ilog2();

/// The first half of the channels, and the second.
pub type Features = [Both; 2];

/// A position that the accumulator has been at.
#[derive(Clone, Copy)]
struct Frame {
    height: usize,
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
    places: Box<[u16; CELLS]>,
    /// Zeros for every tile, and then each frame's sums.
    tiles: Vec<Features>,
    /// The sums of the first half of the channels.
    lines: Box<[Both; LINES]>,
    /// How many changes the lines have had. Only the policy needs them, so they lag behind.
    lined: usize,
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
            places: bytemuck::zeroed_box(),
            tiles: vec![Features::zeroed(); across * up],
            lines: bytemuck::zeroed_box(),
            lined: 0,
            tiling: (across, across * up),
        }
    }

    #[inline(always)]
    pub fn cell(&self, cell: Cell) -> &Features {
        &self.features[usize::from(self.places[cell.index()])]
    }

    /// The tiles row by row, and a row of empty ones for what lies beyond the edge.
    #[inline(always)]
    pub fn tiles(&self) -> (&[Features], &[Features]) {
        let (across, count) = self.tiling;
        (&self.tiles[self.tiles.len() - count..], &self.tiles[..across])
    }

    #[inline(always)]
    pub fn lines(&self) -> &[Both; LINES] {
        &self.lines
    }

    /// Makes the cells and tiles those of the board's position.
    #[inline(always)]
    pub fn follow<S: Simd>(&mut self, simd: S, network: &Network, board: &Board) {
        while self.frames.pop_if(|top| board.hash_at(top.height) != Some(top.hash)).is_some() {}
        let top = self.frames.last().copied();
        self.take_back(simd, top.map_or(0, |top| top.changes));
        let touched = match top {
            Some(top) if top.height == board.height() => return,
            Some(top) => board.touched_since(top.height),
            None => *board.vacant(),
        };
        let (table, (across, count), start) =
            (WindowTable::shared(), self.tiling, self.tiles.len());
        self.tiles.extend_from_within(start - count..);
        let tiles = &mut self.tiles[start..];
        for cell in touched.iter() {
            let new = features(simd, network, table, board, cell);
            let place = self.features.len() as u16;
            let old = std::mem::replace(&mut self.places[cell.index()], place);
            let tile = &mut tiles[cell.row() / TILE * across + cell.column() / TILE];
            for half in 0..2 {
                tile[half].add(new[half] - self.features[usize::from(old)][half].load(simd));
            }
            self.features.push([Both::new(new[0]), Both::new(new[1])]);
            self.changes.push(Change { cell, old });
        }
        let changes = self.changes.len();
        self.frames.push(Frame { height: board.height(), hash: board.hash(), changes });
    }

    /// Makes the lines agree with the cells.
    #[inline(always)]
    pub fn update_lines<S: Simd>(&mut self, simd: S) {
        self.move_lines::<S, false>(simd, self.lined..self.changes.len());
        self.lined = self.changes.len();
    }

    #[inline(always)]
    fn take_back<S: Simd>(&mut self, simd: S, kept: usize) {
        if kept < self.lined {
            self.move_lines::<S, true>(simd, kept..self.lined);
            self.lined = kept;
        }
        for change in self.changes[kept..].iter().rev() {
            self.places[change.cell.index()] = change.old;
        }
        self.changes.truncate(kept);
        self.features.truncate(kept + 1);
        self.tiles.truncate((self.frames.len() + 1) * self.tiling.1);
    }

    /// Adds some changes to the lines, or takes them back.
    #[inline(always)]
    fn move_lines<S: Simd, const BACK: bool>(&mut self, simd: S, range: std::ops::Range<usize>) {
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
        && let Some(sight) = table.sight(board, cell)
    {
        let blends = [
            &network.blends[usize::from(board.is_renju())][sight.blends[0].index()],
            &network.blends[0][sight.blends[1].index()],
        ];
        for (color, row) in rows.iter_mut().enumerate() {
            let mut sum = load(simd, &blends[color][0]) + load(simd, &blends[1 - color][1]);
            for window in sight.windows {
                sum += load(simd, &network.windows[usize::from(window[color])]);
            }
            *row = (sum >> ROW_SHIFT).max(zero).min(i16x32::splat(simd, MAX_FEATURE));
        }
    }
    by_halves(rows[0], rows[1])
}
