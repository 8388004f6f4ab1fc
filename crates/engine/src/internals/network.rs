//! What the lab needs to train a network, and to play with one that is not built in.

use std::sync::Arc;

use fearless_simd::Level;
use wuziqi_rules::{Color, Rule, RuleSet};

use crate::Engine;
use crate::board::Board;
pub use crate::cell::{CELLS, Cell};
use crate::model::Model;
pub use crate::network::*;
use crate::pattern::Threat;
pub use crate::pattern::{BLENDS, blend_table};
use crate::search::Tuning;
use crate::weights::Pressure;

/// Has the engine use this network for every game, or with `None` the fitted tables alone.
pub fn set_network(engine: &mut Engine, network: Option<Arc<Network>>) {
    engine.network = Some(network);
}

/// Has the engine run the portable code that stands in where there are no vector instructions.
pub fn forgo_vectors(engine: &mut Engine) {
    engine.vectors = Level::fallback();
}

/// What the network is shown of a position.
pub struct View {
    pub rule: Rule,
    pub mover: Color,
    pub pressure: Pressure,
    /// The fitted tables' score.
    pub score: i32,
    pub sights: Vec<(Cell, Sight)>,
    pub moves: Vec<Candidate>,
}

/// A move that a search considers.
pub struct Candidate {
    pub cell: Cell,
    /// For each direction, its place in [`Network::lines`].
    pub shapes: [u8; 4],
    /// The fitted tables' priority.
    pub priority: i32,
}

/// Shows positions of one rule set, each given as legal moves from the empty board with
/// [`Cell::NONE`] for a pass.
pub struct Lens {
    rules: RuleSet,
    model: Arc<Model>,
}

impl Lens {
    pub fn new(rules: RuleSet) -> Lens {
        Lens { rules, model: Arc::new(Model::new(rules)) }
    }

    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    pub fn view(&self, moves: &[Cell]) -> View {
        let board = self.board(moves);
        let (table, mover, pressure) = (WindowTable::shared(), board.turn(), board.pressure());
        let mut sights = Vec::with_capacity(board.vacant_count());
        for cell in board.vacant().iter() {
            if let Some(sight) = table.sight(&board, cell) {
                sights.push((cell, sight));
            }
        }
        let cells = board.candidates();
        let mut moves = Vec::with_capacity(cells.len());
        for cell in cells.iter() {
            let shapes = board.shapes(cell).to_le_bytes().map(|both| as_seen_by(mover, both) as u8);
            moves.push(Candidate { cell, shapes, priority: board.priority(pressure, cell) });
        }
        View { rule: self.rules.rule(), mover, pressure, score: board.evaluate(), sights, moves }
    }

    /// Whether a search would ask the network: no four has to be blocked, and fours do not win.
    pub fn is_open(&self, moves: &[Cell]) -> bool {
        let mut board = self.board(moves);
        !Color::ALL.into_iter().any(|color| board.has(color, Threat::Five))
            && !super::wins_by_fours(&mut board, &Tuning::NETWORK)
    }

    /// A network's score, and its priorities for these cells, exactly as a search gets them.
    pub fn judge(&self, network: &Network, moves: &[Cell], cells: &[Cell]) -> (i32, Vec<i32>) {
        let (board, mut priorities) = (self.board(moves), vec![0; cells.len()]);
        let mut evaluator = Evaluator::new(network, Level::new(), self.rules.size());
        evaluator.prioritize(&board, cells, &mut priorities);
        (evaluator.score(&board), priorities)
    }

    fn board(&self, moves: &[Cell]) -> Board {
        Board::after(self.model.clone(), self.rules, moves)
    }
}
