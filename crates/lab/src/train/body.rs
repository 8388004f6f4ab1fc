//! The network as far as its heads: the cells' features and their sums, forwards and backwards.

use wuziqi_engine::internals::network::{
    CHANNELS, Cell, FEATURE_UNIT, HALF, INPUTS, LINES, MAX_FEATURE, MAX_SUM, POOL_DIVISOR, TILE,
    View, lines_through,
};
use wuziqi_rules::{Rule, Size};

use super::model::{Blends, Model};
use super::vector::{Vector, ZERO, add, add_scaled, clip, join, unclipped, zip_with};

const MOST_FEATURE: f32 = MAX_FEATURE as f32 / FEATURE_UNIT as f32;
pub const MOST_SUM: f32 = MAX_SUM as f32 / FEATURE_UNIT as f32;
const POOL_FACTOR: f32 = 1.0 / POOL_DIVISOR as f32;
/// Tiles in a row: those of the largest board, one for the shift, and an empty one at each end.
const TILES: usize = (Size::MAX_SIDE as usize).div_ceil(TILE) + 3;
const CORNERS: [usize; 4] = [0, 1, TILES, TILES + 1];

/// For the mover and the waiter.
pub type Roles = [Vector; 2];

/// A position's values, or their errors.
pub struct Body {
    /// In the order of the view's sights.
    pub cells: Vec<Roles>,
    /// The first half of the mover's channels, and then of the waiter's.
    pub lines: [Vector; LINES],
    pub inputs: [f32; INPUTS],
    tiles: [Roles; TILES * TILES],
    /// Each with the number of its lowest tile.
    regions: Vec<(usize, Roles)>,
    /// Columns and rows by which the tiles are moved, which shows one position in nine ways.
    shift: [usize; 2],
}

impl Body {
    pub fn new() -> Body {
        Body {
            cells: Vec::new(),
            lines: [ZERO; LINES],
            inputs: [0.0; INPUTS],
            tiles: [[ZERO; 2]; TILES * TILES],
            regions: Vec::new(),
            shift: [0; 2],
        }
    }

    #[inline(always)]
    pub fn clear(&mut self, view: &View) {
        self.cells.clear();
        self.cells.resize(view.sights.len(), [ZERO; 2]);
        self.lines.fill(ZERO);
        self.inputs.fill(0.0);
        self.tiles.fill([ZERO; 2]);
        self.regions.clear();
    }

    #[inline(always)]
    pub fn forward(&mut self, model: &Model, blends: &Blends, view: &View, shift: [usize; 2]) {
        self.clear(view);
        self.shift = shift;
        let (fouls, mut is_region) = (fouls(view), [false; TILES * TILES]);
        for (at, (cell, sight)) in view.sights.iter().enumerate() {
            let tile = self.tile_of(*cell);
            for role in 0..2 {
                let (own, other) = colors(view, role);
                let mut sum = blends[fouls[own]][sight.blends[own].index()][0];
                add(&mut sum, &blends[fouls[other]][sight.blends[other].index()][1]);
                for window in sight.windows {
                    add(&mut sum, &model.windows[usize::from(window[own])]);
                }
                self.cells[at][role] = clip(sum, MOST_FEATURE);
                add(&mut self.tiles[tile][role], &self.cells[at][role]);
            }
            let halves = join(&self.cells[at][0], &self.cells[at][1]);
            for line in lines_through(*cell) {
                add(&mut self.lines[line], &halves);
            }
            for corner in CORNERS {
                is_region[tile - corner] = true;
            }
        }
        self.pool(&is_region);
    }

    #[inline(always)]
    fn pool(&mut self, is_region: &[bool]) {
        let (mut sums, mut products) = ([ZERO; 2], [ZERO; 2]);
        for lowest in (0..TILES * TILES).filter(|&lowest| is_region[lowest]) {
            let mut region = [ZERO; 2];
            for role in 0..2 {
                for corner in CORNERS {
                    add_scaled(&mut region[role], &self.tiles[lowest + corner][role], 0.5);
                }
                region[role] = clip(region[role], MOST_SUM);
                let product = zip_with(region[role], &swap_halves(&region[role]), |a, b| a * b);
                add_scaled(&mut products[role], &product, POOL_FACTOR);
                add_scaled(&mut sums[role], &self.tiles[lowest][role], POOL_FACTOR);
            }
            self.regions.push((lowest, region));
        }
        for (role, inputs) in self.inputs.chunks_exact_mut(INPUTS / 2).enumerate() {
            inputs[..CHANNELS].copy_from_slice(&sums[role]);
            inputs[CHANNELS..].copy_from_slice(&products[role][..HALF]);
        }
    }

    /// Adds to the gradient, given what the heads found of the cells', lines' and inputs' errors.
    #[inline(always)]
    pub fn backward(&self, errors: &mut Body, view: &View, gradient: &mut Model) {
        let mut of_sums = [ZERO; 2];
        for (role, inputs) in errors.inputs.chunks_exact(INPUTS / 2).enumerate() {
            add_scaled(&mut of_sums[role], &join(inputs, &inputs[HALF..]), POOL_FACTOR);
            let of_products = join(&inputs[CHANNELS..], &inputs[CHANNELS..]);
            for (lowest, region) in &self.regions {
                let error = zip_with(swap_halves(&region[role]), &of_products, |a, b| a * b);
                let error = unclipped(error, &region[role], MOST_SUM);
                for corner in CORNERS {
                    add_scaled(&mut errors.tiles[lowest + corner][role], &error, 0.5 * POOL_FACTOR);
                }
            }
        }
        let fouls = fouls(view);
        for (at, (cell, sight)) in view.sights.iter().enumerate() {
            let mut of_lines = ZERO;
            for line in lines_through(*cell) {
                add(&mut of_lines, &errors.lines[line]);
            }
            for role in 0..2 {
                let mut error = join(&of_lines[role * HALF..], &ZERO);
                add(&mut error, &errors.cells[at][role]);
                add(&mut error, &errors.tiles[self.tile_of(*cell)][role]);
                add(&mut error, &of_sums[role]);
                let error = unclipped(error, &self.cells[at][role], MOST_FEATURE);
                let (own, other) = colors(view, role);
                add(&mut gradient.blends[fouls[own]][sight.blends[own].index()][0], &error);
                add(&mut gradient.blends[fouls[other]][sight.blends[other].index()][1], &error);
                for window in sight.windows {
                    add(&mut gradient.windows[usize::from(window[own])], &error);
                }
            }
        }
    }

    #[inline(always)]
    fn tile_of(&self, cell: Cell) -> usize {
        let (column, row) = (cell.column() + self.shift[0], cell.row() + self.shift[1]);
        (row / TILE + 1) * TILES + column / TILE + 1
    }
}

/// The colour that has a role, and the other.
#[inline(always)]
fn colors(view: &View, role: usize) -> (usize, usize) {
    let own = role ^ view.mover as usize;
    (own, 1 - own)
}

/// Which table of blends each colour has.
#[inline(always)]
fn fouls(view: &View) -> [usize; 2] {
    [usize::from(view.rule == Rule::Renju), 0]
}

#[inline(always)]
fn swap_halves(vector: &Vector) -> Vector {
    join(&vector[HALF..], vector)
}
