//! The search's board, which keeps every empty cell's shapes up to date as stones come and go.

mod evaluation;
mod fouls;
mod tactics;
#[cfg(test)]
mod tests;
mod update;
mod zobrist;

use std::sync::Arc;

use wuziqi_rules::{Color, Game, Rule, RuleSet};

pub use zobrist::stone_key;

use crate::cell::{CELLS, Cell, CellSet};
use crate::lookup_tables::LookupTables;
use crate::pattern::{Shape, ShapeCombo, THREATS, Threat};

/// The shapes that each colour would make on a cell. They are not updated while a stone is there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(8))]
struct CellShapes {
    /// A byte for each direction, as the line table gives it.
    shapes: u32,
    combos: [ShapeCombo; 2],
}

/// One colour's threat counts and evaluation weights, summed over the vacant cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct ColorTotals {
    counts: [u16; THREATS],
    /// Two sums in one, as [`LookupTables::cell_values`] packs them.
    value_sum: i64,
}

/// Each colour's totals over all vacant cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Totals {
    sums: [ColorTotals; 2],
    /// The cells that make a four or a five.
    forcing: [CellSet; 2],
}

/// The state that a move overwrote, saved so that it can be undone.
#[derive(Clone)]
struct Undo {
    totals: Totals,
    hash: u64,
    last_moves: [Cell; 2],
    /// How many of `cells` and `cell_shapes` are in use.
    changed: usize,
    cells: [Cell; 64],
    cell_shapes: [CellShapes; 64],
}

/// A position of any rule set.
#[derive(Clone)]
pub struct Board {
    rules: RuleSet,
    tables: Arc<LookupTables>,
    /// For each direction, every line as two bits a point.
    lines: [[u64; 64]; 4],
    cell_shapes: Box<[CellShapes; CELLS]>,
    totals: Totals,
    vacant: CellSet,
    stones: CellSet,
    stone_count: usize,
    turn: Color,
    hash: u64,
    /// The last move and the one before it.
    last_moves: [Cell; 2],
    /// The first `ply` are in use. The rest are kept to avoid allocating them again.
    undos: Vec<Undo>,
    ply: usize,
    nodes: u64,
}

impl Board {
    /// The position of a game. `tables` must be made for the game's rules.
    pub fn new(tables: Arc<LookupTables>, game: &Game) -> Board {
        let stones = game.board().stones().map(|(point, color)| (point.into(), color));
        let mut board = Board::with_stones(tables, game.rules(), stones, game.turn());
        for (slot, played) in board.last_moves.iter_mut().zip(game.moves().iter().rev()) {
            *slot = played.point().map_or(Cell::NONE, Cell::from);
        }
        board
    }

    /// The position after some moves from the empty board, which are taken to be legal.
    #[cfg(feature = "internals")]
    pub fn after(tables: Arc<LookupTables>, rules: RuleSet, moves: &[Cell]) -> Board {
        let colors = Color::ALL.into_iter().cycle();
        let stones = moves.iter().copied().zip(colors).filter(|stone| stone.0 != Cell::NONE);
        let mut board = Board::with_stones(tables, rules, stones, Color::ALL[moves.len() % 2]);
        board.last_moves.iter_mut().zip(moves.iter().rev()).for_each(|(slot, &cell)| *slot = cell);
        board
    }

    /// The same position without some of its stones.
    pub fn without(&self, removed: &[Cell]) -> Board {
        let stones = self
            .stones
            .iter()
            .filter(|cell| !removed.contains(cell))
            .filter_map(|cell| Some((cell, self.stone(cell)?)));
        Board {
            last_moves: self.last_moves,
            ..Board::with_stones(self.tables.clone(), self.rules, stones, self.turn)
        }
    }

    fn with_stones(
        tables: Arc<LookupTables>,
        rules: RuleSet,
        stones: impl Iterator<Item = (Cell, Color)>,
        turn: Color,
    ) -> Board {
        let mut board = Board {
            rules,
            tables,
            lines: [[0; 64]; 4],
            cell_shapes: Box::new([CellShapes::default(); CELLS]),
            totals: Totals::default(),
            vacant: rules.size().points().map(Cell::from).collect(),
            stones: CellSet::default(),
            stone_count: 0,
            turn,
            hash: zobrist::empty_board_key(rules, turn),
            last_moves: [Cell::NONE; 2],
            undos: Vec::new(),
            ply: 0,
            nodes: 0,
        };
        board.fill(stones);
        board
    }

    #[inline]
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    #[inline]
    pub fn tables(&self) -> &LookupTables {
        &self.tables
    }

    pub fn shared_tables(&self) -> Arc<LookupTables> {
        self.tables.clone()
    }

    #[inline]
    pub fn is_renju(&self) -> bool {
        self.rules.rule() == Rule::Renju
    }

    #[inline]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// A key for the rules, the stones and the side to move.
    #[inline]
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// The key that the position will have after a move.
    #[inline]
    pub fn hash_after(&self, cell: Cell) -> u64 {
        self.hash ^ stone_key(self.turn, cell) ^ zobrist::TURN_KEY
    }

    /// How many moves can be taken back.
    #[inline]
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// The key of the position at an earlier or the current ply; `None` for a later one.
    #[inline]
    pub fn hash_at(&self, ply: usize) -> Option<u64> {
        let earlier = self.undos[..self.ply].get(ply).map(|undo| undo.hash);
        earlier.or((ply == self.ply).then_some(self.hash))
    }

    /// The stone that was placed at an earlier ply, and the vacant cells whose shapes it may have
    /// changed.
    #[inline(always)]
    pub fn touched_at(&self, ply: usize) -> (Option<Cell>, &[Cell]) {
        let (undo, next) = (&self.undos[ply], self.undos[..self.ply].get(ply + 1));
        let stone = next.map_or(self.last_moves, |next| next.last_moves)[0];
        ((stone != Cell::NONE).then_some(stone), &undo.cells[..undo.changed])
    }

    /// The last move and the one before it; [`Cell::NONE`] for a pass or no move.
    #[inline]
    pub fn last_moves(&self) -> [Cell; 2] {
        self.last_moves
    }

    /// The move before those; [`Cell::NONE`] until a move has been made on this board.
    #[inline]
    pub fn third_last_move(&self) -> Cell {
        self.undos[..self.ply].last().map_or(Cell::NONE, |undo| undo.last_moves[1])
    }

    /// How many stones have been placed since the board was made: the search's node count.
    #[inline]
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    #[inline]
    pub fn stone_count(&self) -> usize {
        self.stone_count
    }

    #[inline]
    pub fn vacant_count(&self) -> usize {
        self.rules.size().area() - self.stone_count
    }

    #[inline]
    pub fn vacant(&self) -> &CellSet {
        &self.vacant
    }

    /// What a stone on a vacant cell would make in one direction.
    #[inline]
    pub fn shape(&self, color: Color, cell: Cell, direction: usize) -> Shape {
        shape_in((self.cell_shapes[cell.index()].shapes >> (8 * direction)) as u8, color)
    }

    /// Both colours' shapes on a vacant cell, a byte for each direction.
    #[inline]
    pub fn shapes(&self, cell: Cell) -> u32 {
        self.cell_shapes[cell.index()].shapes
    }

    #[inline]
    pub fn combos(&self, cell: Cell) -> [ShapeCombo; 2] {
        self.cell_shapes[cell.index()].combos
    }

    /// What a stone on a vacant cell would make in all directions.
    #[inline]
    pub fn combo(&self, color: Color, cell: Cell) -> ShapeCombo {
        self.cell_shapes[cell.index()].combos[color as usize]
    }

    #[inline]
    pub fn threat(&self, color: Color, cell: Cell) -> Threat {
        self.combo(color, cell).threat()
    }

    /// How many vacant cells offer each threat.
    #[inline]
    pub fn counts(&self, color: Color) -> &[u16; THREATS] {
        &self.totals.sums[color as usize].counts
    }

    #[inline]
    pub fn has(&self, color: Color, threat: Threat) -> bool {
        self.counts(color)[threat as usize] > 0
    }

    /// The vacant cells that make a four or a five.
    #[inline]
    pub fn forcing(&self, color: Color) -> &CellSet {
        &self.totals.forcing[color as usize]
    }

    /// The summed weights of the vacant cells, for the side to move.
    #[inline]
    pub fn value_sum(&self) -> i32 {
        let [own, other] =
            [self.turn, !self.turn].map(|color| self.totals.sums[color as usize].value_sum);
        own as i32 + ((other + (1 << 31)) >> 32) as i32
    }
}

/// One colour's half of a byte from the line table.
#[inline]
fn shape_in(shapes: u8, color: Color) -> Shape {
    Shape::from_bits(u16::from(shapes) >> (4 * color as usize))
}
