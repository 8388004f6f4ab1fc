//! The search's board, which keeps every empty cell's shapes up to date as stones come and go.

mod fouls;
mod hash;
mod tactics;
#[cfg(test)]
mod tests;
mod update;

use std::sync::Arc;

use wuziqi_rules::{Color, Game, Rule, RuleSet};

pub use hash::stone_key;

use crate::cell::{CELLS, Cell, CellSet};
use crate::model::Model;
use crate::pattern::{Blend, Shape, THREATS, Threat};

/// What each colour would make on a cell. It is left as it was while a stone stands there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(8))]
struct Prospects {
    /// A byte for each direction, as the line table gives it.
    shapes: u32,
    blends: [Blend; 2],
}

/// What is summed over the vacant cells for one colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Sums {
    counts: [u16; THREATS],
    /// Two sums in one, as [`Model::worth`] packs them.
    worth: i64,
}

/// What is known about the vacant cells as a whole, for each colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Tally {
    sums: [Sums; 2],
    /// The cells that make a four or a five.
    forcing: [CellSet; 2],
}

/// What a move overwrote.
#[derive(Clone)]
struct Undo {
    tally: Tally,
    hash: u64,
    recent: [Cell; 2],
    /// How many of `cells` and `prospects` are in use.
    changed: usize,
    cells: [Cell; 64],
    prospects: [Prospects; 64],
}

/// A position of any rule set.
#[derive(Clone)]
pub struct Board {
    rules: RuleSet,
    model: Arc<Model>,
    /// For each direction, every line as two bits a point.
    lines: [[u64; 64]; 4],
    prospects: Box<[Prospects; CELLS]>,
    tally: Tally,
    vacant: CellSet,
    stones: CellSet,
    stone_count: usize,
    turn: Color,
    hash: u64,
    /// The last move and the one before it.
    recent: [Cell; 2],
    /// The first `height` are in use; the rest are kept to save making them again.
    undos: Vec<Undo>,
    height: usize,
    placed: u64,
}

impl Board {
    /// The position of a game. `model` must be made for the game's rules.
    pub fn new(model: Arc<Model>, game: &Game) -> Board {
        let stones = game.board().stones().map(|(point, color)| (point.into(), color));
        let mut board = Board::with_stones(model, game.rules(), stones, game.turn());
        for (slot, played) in board.recent.iter_mut().zip(game.moves().iter().rev()) {
            *slot = played.point().map_or(Cell::NONE, Cell::from);
        }
        board
    }

    /// The position after some moves from the empty board, which are taken to be legal.
    #[cfg(feature = "internals")]
    pub fn after(model: Arc<Model>, rules: RuleSet, moves: &[Cell]) -> Board {
        let colors = Color::ALL.into_iter().cycle();
        let stones = moves.iter().copied().zip(colors).filter(|stone| stone.0 != Cell::NONE);
        let mut board = Board::with_stones(model, rules, stones, Color::ALL[moves.len() % 2]);
        board.recent.iter_mut().zip(moves.iter().rev()).for_each(|(slot, &cell)| *slot = cell);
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
            recent: self.recent,
            ..Board::with_stones(self.model.clone(), self.rules, stones, self.turn)
        }
    }

    fn with_stones(
        model: Arc<Model>,
        rules: RuleSet,
        stones: impl Iterator<Item = (Cell, Color)>,
        turn: Color,
    ) -> Board {
        let mut board = Board {
            rules,
            model,
            lines: [[0; 64]; 4],
            prospects: Box::new([Prospects::default(); CELLS]),
            tally: Tally::default(),
            vacant: rules.size().points().map(Cell::from).collect(),
            stones: CellSet::default(),
            stone_count: 0,
            turn,
            hash: hash::empty_board_key(rules, turn),
            recent: [Cell::NONE; 2],
            undos: Vec::new(),
            height: 0,
            placed: 0,
        };
        board.fill(stones);
        board
    }

    #[inline]
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    #[inline]
    pub fn model(&self) -> &Model {
        &self.model
    }

    pub fn shared_model(&self) -> Arc<Model> {
        self.model.clone()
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
        self.hash ^ stone_key(self.turn, cell) ^ hash::TURN_KEY
    }

    /// How many moves can be taken back.
    #[inline]
    pub fn height(&self) -> usize {
        self.height
    }

    /// The key of the position at a height, if the board has come that far.
    #[inline]
    pub fn hash_at(&self, height: usize) -> Option<u64> {
        let earlier = self.undos[..self.height].get(height).map(|undo| undo.hash);
        earlier.or((height == self.height).then_some(self.hash))
    }

    /// The stones placed since a height, and the cells that were vacant within their reach.
    #[inline]
    pub fn touched_since(&self, height: usize) -> CellSet {
        let (mut touched, mut stone) = (CellSet::default(), self.recent[0]);
        for undo in self.undos[height..self.height].iter().rev() {
            touched.extend((stone != Cell::NONE).then_some(stone));
            touched.extend(undo.cells.iter().copied().take(undo.changed));
            stone = undo.recent[0];
        }
        touched
    }

    /// The last move and the one before it; [`Cell::NONE`] for a pass or no move.
    #[inline]
    pub fn recent(&self) -> [Cell; 2] {
        self.recent
    }

    /// How many stones have been placed since the board was made: the search's node count.
    #[inline]
    pub fn placed(&self) -> u64 {
        self.placed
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
        shape_in((self.prospects[cell.index()].shapes >> (8 * direction)) as u8, color)
    }

    /// Both colours' shapes on a vacant cell, a byte for each direction.
    #[inline]
    pub fn shapes(&self, cell: Cell) -> u32 {
        self.prospects[cell.index()].shapes
    }

    #[inline]
    pub fn blends(&self, cell: Cell) -> [Blend; 2] {
        self.prospects[cell.index()].blends
    }

    /// What a stone on a vacant cell would make in all directions.
    #[inline]
    pub fn blend(&self, color: Color, cell: Cell) -> Blend {
        self.prospects[cell.index()].blends[color as usize]
    }

    #[inline]
    pub fn threat(&self, color: Color, cell: Cell) -> Threat {
        self.blend(color, cell).threat()
    }

    /// How many vacant cells offer each threat.
    #[inline]
    pub fn counts(&self, color: Color) -> &[u16; THREATS] {
        &self.tally.sums[color as usize].counts
    }

    #[inline]
    pub fn has(&self, color: Color, threat: Threat) -> bool {
        self.counts(color)[threat as usize] > 0
    }

    /// The vacant cells that make a four or a five.
    #[inline]
    pub fn forcing(&self, color: Color) -> &CellSet {
        &self.tally.forcing[color as usize]
    }

    /// The summed weights of the vacant cells, for the side to move.
    #[inline]
    pub fn worth(&self) -> i32 {
        let [own, other] =
            [self.turn, !self.turn].map(|color| self.tally.sums[color as usize].worth);
        own as i32 + ((other + (1 << 31)) >> 32) as i32
    }
}

/// One colour's half of a byte from the line table.
#[inline]
fn shape_in(shapes: u8, color: Color) -> Shape {
    Shape::from_bits(u16::from(shapes) >> (4 * color as usize))
}
