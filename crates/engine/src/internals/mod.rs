//! What the lab needs to fit and tune the engine, and what tests need to audit it. Any of it may
//! change in any release.

pub mod network;
mod tactical_board;

use std::sync::Arc;
use std::time::Duration;

use wuziqi_rules::{Game, Point, RuleSet};

use crate::board::Board;
use crate::budget::{Budget, ThreadBudget};
pub use crate::classical::{
    ClassicalEval, Feature, MAX_THREAT_COUNT, OFFSET_CLASSES, PRIORITY_SCALE, Pressure, Role,
};
use crate::lookup_tables::LookupTables;
pub use crate::opening::scatter;
use crate::pattern::Threat;
pub use crate::pattern::{Shape, ShapeCombo, THREATS};
pub use crate::score::SCORE_SCALE;
pub use crate::search::Tuning;
use crate::search::VcfSearch;
use crate::solver::{ProvenResult, checker};
use crate::{Engine, Limits, Native, Solution};
pub use tactical_board::{Evaluation, TacticalBoard, Tactics};

/// What the evaluation sees in a position.
pub struct Features {
    /// The features whose weights sum to the score.
    pub position: Vec<Feature>,
    /// Whether a leaf of the search would find a win here.
    pub wins_by_fours: bool,
    /// The moves that the search considers, each with the features that sum to its priority.
    pub moves: Vec<(Point, [Feature; 5])>,
}

/// A solution, and whether the independent checker accepts its proof.
pub struct Audit {
    pub game: Game,
    pub solution: Solution,
    pub holds: bool,
}

impl Audit {
    pub(crate) fn new(game: &Game, result: &ProvenResult, solution: &Solution) -> Audit {
        let holds = checker::check(game, result, solution.line());
        Audit { game: game.clone(), solution: solution.clone(), holds }
    }
}

/// Checks each of the solver's proofs from now on, which can take longer than finding it.
pub fn begin_audit(engine: &mut Engine) {
    engine.audits = Some(Vec::new());
}

pub fn end_audit(engine: &mut Engine) -> Vec<Audit> {
    engine.audits.take().unwrap_or_default()
}

/// The parameters with which the engine analyses this game.
pub fn tuning(engine: &mut Engine, rules: RuleSet) -> &mut Tuning {
    if engine.search_config(rules).network.is_some() {
        &mut engine.network_tuning
    } else {
        &mut engine.tuning
    }
}

/// A table's weights, in the order of [`Feature::index`].
pub fn values(weights: &ClassicalEval) -> &[i16] {
    &*weights.0
}

/// Replaces the weights for Black and for White to move, until the engine plays another rule.
pub fn set_weights(engine: &mut Engine, rules: RuleSet, weights: [ClassicalEval; 2]) {
    engine.tables =
        Some((rules.rule(), rules.connect(), Arc::new(LookupTables::with_weights(rules, weights))));
}

/// `None` for a position that the search never evaluates, because a four decides the move.
pub fn features(engine: &mut Engine, game: &Game) -> Option<Features> {
    let mut board = engine.board(game).ok()?;
    let mover = board.turn();
    if board.has(mover, Threat::Five)
        || board.has(!mover, Threat::Five)
        || board.has(mover, Threat::OpenFour)
    {
        return None;
    }
    let mut position = Vec::new();
    for (role, color) in [(Role::Mover, mover), (Role::Opponent, !mover)] {
        position.extend(
            board
                .vacant()
                .iter()
                .map(|cell| Feature::CellValue { role, combo: board.combo(color, cell).index() }),
        );
    }
    board.count_features(|feature| position.push(feature));
    let cells = crate::search::root_moves(&mut board, 1).into_iter().map(|root| root.line[0]);
    Some(Features {
        position,
        wins_by_fours: wins_by_fours(&mut board, &engine.tuning),
        moves: cells
            .map(|cell| (cell.point(), board.move_features(board.pressure(), cell)))
            .collect(),
    })
}

/// Whether a leaf of the search would find a win. Neither side may have a four on the board.
fn wins_by_fours(board: &mut Board, tuning: &Tuning) -> bool {
    let limits = Limits::new();
    let budget = Budget::new(&Native, &limits, Duration::ZERO);
    VcfSearch::new(board, &mut ThreadBudget::new(&budget, 0), tuning).win().is_some()
}
