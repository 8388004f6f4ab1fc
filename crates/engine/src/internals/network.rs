//! What the lab needs to train a network, and to play with one that is not built in.

use std::sync::Arc;

use fearless_simd::Level;
use wuziqi_rules::{Color, Game, Rule, RuleSet};

use super::TacticalBoard;
use crate::Engine;
use crate::board::Board;
pub use crate::cell::{CELLS, Cell};
use crate::classical::Pressure;
use crate::lookup_tables::LookupTables;
pub use crate::network::*;
pub use crate::pattern::{Fouls, SHAPE_COMBOS, combo_table};

/// Makes the engine use this network for every game, or with `None` only the classical evaluation.
pub fn set_network(engine: &mut Engine, network: Option<Arc<Network>>) {
    engine.network = Some(network);
}

/// The network that the engine has for this game, if any.
pub fn network(engine: &mut Engine, rules: RuleSet) -> Option<Arc<Network>> {
    engine.search_config(rules).network.map(|(network, _)| network)
}

/// Makes the engine use the scalar fallback instead of SIMD instructions.
pub fn disable_simd(engine: &mut Engine) {
    engine.simd_level = Level::fallback();
}

/// The network's inputs for one position.
pub struct EncodedPosition {
    pub rule: Rule,
    pub mover: Color,
    pub pressure: Pressure,
    /// The classical evaluation's score.
    pub score: i32,
    pub cells: Vec<(Cell, CellInputs)>,
    pub moves: Vec<Candidate>,
}

/// A move that a search considers.
pub struct Candidate {
    pub cell: Cell,
    /// For each direction, its place in [`Network::lines`].
    pub shapes: [u8; 4],
    /// The classical evaluation's priority.
    pub priority: i32,
}

/// Encodes positions of one rule set, each given as legal moves from the empty board with
/// [`Cell::NONE`] for a pass.
pub struct Encoder {
    rules: RuleSet,
    tables: Arc<LookupTables>,
}

impl Encoder {
    pub fn new(rules: RuleSet) -> Encoder {
        Encoder { rules, tables: Arc::new(LookupTables::new(rules)) }
    }

    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    pub fn encode(&self, moves: &[Cell]) -> EncodedPosition {
        let board = self.board(moves);
        let (table, mover, pressure) = (WindowTable::shared(), board.turn(), board.pressure());
        let mut cells = Vec::with_capacity(board.vacant_count());
        for cell in board.vacant().iter().filter(|&cell| makes_two(&board, cell)) {
            cells.push((cell, table.inputs(&board, cell)));
        }
        let candidates = board.candidates();
        let mut moves = Vec::with_capacity(candidates.len());
        for cell in candidates.iter() {
            let shapes = board.shapes(cell).to_le_bytes().map(|both| as_seen_by(mover, both) as u8);
            moves.push(Candidate { cell, shapes, priority: board.priority(pressure, cell) });
        }
        EncodedPosition {
            rule: self.rules.rule(),
            mover,
            pressure,
            score: board.evaluate(),
            cells,
            moves,
        }
    }

    pub fn tactical_board(&self, game: &Game) -> TacticalBoard {
        TacticalBoard(Board::new(self.tables.clone(), game))
    }

    pub fn evaluator<'a>(&self, network: &'a Network) -> Evaluator<'a> {
        Evaluator::new(network, Level::new(), self.rules.size())
    }

    /// A network's estimate, and its priorities for these cells, exactly as a search gets them.
    pub fn evaluate(
        &self,
        network: &Network,
        moves: &[Cell],
        cells: &[Cell],
    ) -> (Estimate, Vec<i32>) {
        let (board, mut priorities) = (self.board(moves), vec![0; cells.len()]);
        let mut evaluator = self.evaluator(network);
        evaluator.policy(&board, cells, &mut priorities);
        (evaluator.value(&board), priorities)
    }

    fn board(&self, moves: &[Cell]) -> Board {
        Board::after(self.tables.clone(), self.rules, moves)
    }
}
