//! The cells' features and their sums, brought up to date only when the search asks.
//!
//! Many nodes are never evaluated, so nothing happens when a stone is placed. Instead the
//! accumulator takes back its changes until it is at a position on the board's path, and then
//! redoes the cells that the moves since have touched.

use bytemuck::{Pod, Zeroable};
use fearless_simd::{i16x16, prelude::*};
use wuziqi_rules::Size;

use super::{
    FEATURE_UNIT, LINES, Lanes, MAX_FEATURE, Network, ROW_UNIT, Row, TILE, WindowTable,
    lines_through,
};
use crate::board::Board;
use crate::cell::{CELLS, Cell};

/// Tiles in a row, with an empty one at each end.
pub const TILES: usize = (Size::MAX_SIDE as usize).div_ceil(TILE) + 2;
const ROW_SHIFT: u32 = (ROW_UNIT / FEATURE_UNIT).ilog2();

/// A row for Black and one for White.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Features(pub [Row; 2]);

/// The first half of each colour's channels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct LineSum(pub [Lanes; 2]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Sums {
    pub cells: [Features; CELLS],
    pub tiles: [Features; TILES * TILES],
    pub lines: [LineSum; LINES],
}

/// A position that the accumulator has been at.
#[derive(Clone, Copy)]
struct Frame {
    height: usize,
    hash: u64,
    /// How many changes lead to it.
    changes: usize,
}

pub struct Accumulator {
    pub sums: Box<Sums>,
    frames: Vec<Frame>,
    /// What was added to a cell's features, and which cell that was.
    steps: Vec<Features>,
    cells: Vec<Cell>,
    /// How many changes the lines have had. Only the policy needs them, so they lag behind.
    lined: usize,
}

type Vectors<S> = [[i16x16<S>; 2]; 2];

impl Accumulator {
    pub fn new() -> Accumulator {
        let (frames, steps, cells, lined) = Default::default();
        Accumulator { sums: bytemuck::zeroed_box(), frames, steps, cells, lined }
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
        let table = WindowTable::shared();
        for cell in touched.iter() {
            let new = features(simd, network, table, board, cell);
            let kept = &mut self.sums.cells[cell.index()];
            let mut step = Features::zeroed();
            for (color, half) in QUARTERS {
                let slot = &mut kept.0[color][half];
                step.0[color][half] = (new[color][half] - load(simd, slot)).to_array();
                *slot = new[color][half].to_array();
            }
            self.sums.tiles[tile_of(cell)].add(simd, &step);
            self.steps.push(step);
            self.cells.push(cell);
        }
        let changes = self.cells.len();
        self.frames.push(Frame { height: board.height(), hash: board.hash(), changes });
    }

    /// Makes the lines agree with the cells.
    #[inline(always)]
    pub fn update_lines<S: Simd>(&mut self, simd: S) {
        for (step, &cell) in self.steps.iter().zip(&self.cells).skip(self.lined) {
            add_to_lines(
                &mut self.sums,
                cell,
                [load(simd, &step.0[0][0]), load(simd, &step.0[1][0])],
            );
        }
        self.lined = self.cells.len();
    }

    #[inline(always)]
    fn take_back<S: Simd>(&mut self, simd: S, kept: usize) {
        for (at, (step, &cell)) in self.steps.iter().zip(&self.cells).enumerate().skip(kept) {
            self.sums.cells[cell.index()].subtract(simd, step);
            self.sums.tiles[tile_of(cell)].subtract(simd, step);
            if at < self.lined {
                let back = [-load(simd, &step.0[0][0]), -load(simd, &step.0[1][0])];
                add_to_lines(&mut self.sums, cell, back);
            }
        }
        self.steps.truncate(kept);
        self.cells.truncate(kept);
        self.lined = self.lined.min(kept);
    }
}

/// Each colour with each half of its row.
pub const QUARTERS: [(usize, usize); 4] = [(0, 0), (0, 1), (1, 0), (1, 1)];

impl Features {
    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, other: &Features) {
        for (color, half) in QUARTERS {
            let slot = &mut self.0[color][half];
            *slot = (load(simd, slot) + load(simd, &other.0[color][half])).to_array();
        }
    }

    #[inline(always)]
    fn subtract<S: Simd>(&mut self, simd: S, other: &Features) {
        for (color, half) in QUARTERS {
            let slot = &mut self.0[color][half];
            *slot = (load(simd, slot) - load(simd, &other.0[color][half])).to_array();
        }
    }
}

#[inline(always)]
pub fn load<S: Simd>(simd: S, lanes: &Lanes) -> i16x16<S> {
    i16x16::load_array_ref(simd, lanes)
}

#[inline(always)]
fn add_to_lines<S: Simd>(sums: &mut Sums, cell: Cell, steps: [i16x16<S>; 2]) {
    for line in lines_through(cell) {
        for (slot, step) in sums.lines[line].0.iter_mut().zip(steps) {
            *slot = (load(step.simd, slot) + step).to_array();
        }
    }
}

#[inline(always)]
fn tile_of(cell: Cell) -> usize {
    static TILE_OF: [u8; CELLS] = {
        let mut tiles = [0; CELLS];
        let mut at = 0;
        while at < CELLS {
            let cell = Cell::from_index(at);
            tiles[at] = ((cell.row() / TILE + 1) * TILES + cell.column() / TILE + 1) as u8;
            at += 1;
        }
        tiles
    };
    TILE_OF[cell.index()].into()
}

/// A cell's features from scratch; zero if it holds a stone.
#[inline(always)]
fn features<S: Simd>(
    simd: S,
    network: &Network,
    table: &WindowTable,
    board: &Board,
    cell: Cell,
) -> Vectors<S> {
    let zero = i16x16::splat(simd, 0);
    let mut features = [[zero; 2]; 2];
    if board.vacant().contains(cell)
        && let Some(sight) = table.sight(board, cell)
    {
        let blends = [
            &network.blends[usize::from(board.is_renju())][sight.blends[0].index()],
            &network.blends[0][sight.blends[1].index()],
        ];
        let most = i16x16::splat(simd, MAX_FEATURE);
        for (color, half) in QUARTERS {
            let mut sum =
                load(simd, &blends[color][0][half]) + load(simd, &blends[1 - color][1][half]);
            for window in sight.windows {
                sum += load(simd, &network.windows[usize::from(window[color])][half]);
            }
            features[color][half] = (sum >> ROW_SHIFT).max(zero).min(most);
        }
    }
    features
}
