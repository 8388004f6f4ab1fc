//! The forward and backward passes of the layers before the heads: cell features and pooling.

use wuziqi_engine::internals::network::{
    CHANNELS, Cell, EncodedPosition, FEATURE_SCALE, HALF, INPUTS, LINES, MAX_FEATURE, MAX_SUM,
    POOL_DIVISOR, TILE, lines_through,
};
use wuziqi_rules::{Rule, Size};

use super::model::{ComboRows, Model};
use super::vector::{Vector, ZERO, add, add_scaled, clip, clip_backward, join, zip_with};

const FEATURE_CLIP: f32 = MAX_FEATURE as f32 / FEATURE_SCALE as f32;
pub const SUM_CLIP: f32 = MAX_SUM as f32 / FEATURE_SCALE as f32;
const POOL_FACTOR: f32 = 1.0 / POOL_DIVISOR as f32;
/// Tiles in a row: those of the largest board, one for the shift, and an empty one at each end.
const TILES: usize = (Size::MAX_SIDE as usize).div_ceil(TILE) + 3;
const CORNERS: [usize; 4] = [0, 1, TILES, TILES + 1];

/// For the mover and the opponent.
pub type ByRole = [Vector; 2];

/// A position's activations, or their gradients.
pub struct Body {
    /// In the order of the encoded position's cells.
    pub cells: Vec<ByRole>,
    /// The first half of the mover's channels, and then of the opponent's.
    pub lines: [Vector; LINES],
    pub inputs: [f32; INPUTS],
    tiles: [ByRole; TILES * TILES],
    /// Each with the number of its lowest tile.
    regions: Vec<(usize, ByRole)>,
    /// Data augmentation: the columns and rows by which the tiles are shifted, in one of nine ways.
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
    pub fn clear(&mut self, encoded: &EncodedPosition) {
        self.cells.clear();
        self.cells.resize(encoded.cells.len(), [ZERO; 2]);
        self.lines.fill(ZERO);
        self.inputs.fill(0.0);
        self.tiles.fill([ZERO; 2]);
        self.regions.clear();
    }

    #[inline(always)]
    pub fn forward(
        &mut self,
        model: &Model,
        combos: &ComboRows,
        encoded: &EncodedPosition,
        shift: [usize; 2],
    ) {
        self.clear(encoded);
        self.shift = shift;
        let (fouls, mut is_region) = (fouls(encoded), [false; TILES * TILES]);
        for (at, (cell, cell_inputs)) in encoded.cells.iter().enumerate() {
            let tile = self.tile_of(*cell);
            for role in 0..2 {
                let (own, other) = colors(encoded, role);
                let mut sum = combos[fouls[own]][cell_inputs.combos[own].index()][0];
                add(&mut sum, &combos[fouls[other]][cell_inputs.combos[other].index()][1]);
                for window in cell_inputs.windows {
                    add(&mut sum, &model.windows[usize::from(window[own])]);
                }
                self.cells[at][role] = clip(sum, FEATURE_CLIP);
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
                region[role] = clip(region[role], SUM_CLIP);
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

    /// Adds to the gradient. `errors` holds the heads' gradients for the cells, lines and inputs.
    #[inline(always)]
    pub fn backward(&self, errors: &mut Body, encoded: &EncodedPosition, gradient: &mut Model) {
        let mut sums_grad = [ZERO; 2];
        for (role, inputs) in errors.inputs.chunks_exact(INPUTS / 2).enumerate() {
            add_scaled(&mut sums_grad[role], &join(inputs, &inputs[HALF..]), POOL_FACTOR);
            let products_grad = join(&inputs[CHANNELS..], &inputs[CHANNELS..]);
            for (lowest, region) in &self.regions {
                let error = zip_with(swap_halves(&region[role]), &products_grad, |a, b| a * b);
                let error = clip_backward(error, &region[role], SUM_CLIP);
                for corner in CORNERS {
                    add_scaled(&mut errors.tiles[lowest + corner][role], &error, 0.5 * POOL_FACTOR);
                }
            }
        }
        let fouls = fouls(encoded);
        for (at, (cell, cell_inputs)) in encoded.cells.iter().enumerate() {
            let mut lines_grad = ZERO;
            for line in lines_through(*cell) {
                add(&mut lines_grad, &errors.lines[line]);
            }
            for role in 0..2 {
                let mut error = join(&lines_grad[role * HALF..], &ZERO);
                add(&mut error, &errors.cells[at][role]);
                add(&mut error, &errors.tiles[self.tile_of(*cell)][role]);
                add(&mut error, &sums_grad[role]);
                let error = clip_backward(error, &self.cells[at][role], FEATURE_CLIP);
                let (own, other) = colors(encoded, role);
                add(&mut gradient.combos[fouls[own]][cell_inputs.combos[own].index()][0], &error);
                add(
                    &mut gradient.combos[fouls[other]][cell_inputs.combos[other].index()][1],
                    &error,
                );
                for window in cell_inputs.windows {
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
fn colors(encoded: &EncodedPosition, role: usize) -> (usize, usize) {
    let own = role ^ encoded.mover as usize;
    (own, 1 - own)
}

/// Which table of shape combos each colour has.
#[inline(always)]
fn fouls(encoded: &EncodedPosition) -> [usize; 2] {
    [usize::from(encoded.rule == Rule::Renju), 0]
}

#[inline(always)]
fn swap_halves(vector: &Vector) -> Vector {
    join(&vector[HALF..], vector)
}
