//! The board on which the lab plays by Monte Carlo tree search, and finds the positions to learn.

use wuziqi_rules::Color;

use crate::board::Board;
use crate::cell::Cell;
use crate::classical::PRIORITY_SCALE;
use crate::network::Evaluator;
use crate::pattern::Threat;
use crate::score::{MAX_ESTIMATE, SCORE_SCALE};
use crate::search::Tuning;

/// What fours and fouls say of a position, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactics {
    Won,
    Lost,
    Drawn,
    /// The only block of a four.
    Forced(Cell),
    /// In caro, a four that can be blocked on either of two points.
    TwoBlocks,
    /// A position that a search evaluates.
    Quiet,
}

/// What a network makes of a position.
pub struct Evaluation {
    /// The logarithm of the mover's odds of winning.
    pub log_odds: f32,
    /// The legal moves that a search considers, each with its logit.
    pub moves: Vec<(Cell, f32)>,
}

/// A position in which moves are made and undone.
pub struct TacticalBoard(pub(super) Board);

impl TacticalBoard {
    pub fn turn(&self) -> Color {
        self.0.turn()
    }

    pub fn stone(&self, cell: Cell) -> Option<Color> {
        self.0.stone(cell)
    }

    /// How many moves can be taken back.
    pub fn ply(&self) -> usize {
        self.0.ply()
    }

    /// Makes a move that is taken to be legal; [`Cell::NONE`] passes.
    pub fn play(&mut self, cell: Cell) {
        if cell == Cell::NONE { self.0.pass() } else { self.0.place(cell) }
    }

    pub fn undo_to(&mut self, ply: usize) {
        while self.0.ply() > ply {
            self.0.undo();
        }
    }

    /// The same as [`Tactics::Forced`], without a search for fours.
    pub fn forced_move(&mut self) -> Option<Cell> {
        let blocks = self.0.has(!self.0.turn(), Threat::Five).then(|| self.0.blocks())?;
        blocks.first().copied().filter(|_| blocks.len() == 1)
    }

    pub fn tactics(&mut self) -> Tactics {
        let (mover, board) = (self.0.turn(), &mut self.0);
        if board.has(mover, Threat::Five) {
            Tactics::Won
        } else if board.has(!mover, Threat::Five) {
            match board.blocks()[..] {
                [] => Tactics::Lost,
                [block] => Tactics::Forced(block),
                _ => Tactics::TwoBlocks,
            }
        } else if super::wins_by_fours(board, &Tuning::NETWORK) {
            Tactics::Won
        } else if board.has(!mover, Threat::OpenFour) && board.defences().is_empty() {
            Tactics::Lost
        } else if board.cannot_win(mover) && board.cannot_win(!mover) {
            Tactics::Drawn
        } else {
            Tactics::Quiet
        }
    }

    pub fn evaluate(&mut self, evaluator: &mut Evaluator) -> Evaluation {
        if self.0.has(!self.0.turn(), Threat::Five) {
            return self.evaluate_blocks(evaluator);
        }
        let (cells, board) = (self.0.candidates(), &mut self.0);
        let mut legal = Vec::with_capacity(cells.len());
        legal.extend(cells.iter().filter(|&cell| board.allows(cell)));
        let mut priorities = vec![0; legal.len()];
        evaluator.policy(board, &legal, &mut priorities);
        let logits = priorities.into_iter().map(|it| it as f32 / PRIORITY_SCALE as f32);
        Evaluation {
            log_odds: evaluator.value(board).score as f32 / SCORE_SCALE as f32,
            moves: legal.into_iter().zip(logits).collect(),
        }
    }

    /// The network has never learnt a position with a four, so it is asked after each block.
    fn evaluate_blocks(&mut self, evaluator: &mut Evaluator) -> Evaluation {
        let mut moves = Vec::new();
        for block in self.0.blocks() {
            self.0.place(block);
            moves.push((block, -self.evaluate(evaluator).log_odds));
            self.0.undo();
        }
        let lost = -MAX_ESTIMATE as f32 / SCORE_SCALE as f32;
        Evaluation { log_odds: moves.iter().map(|it| it.1).fold(lost, f32::max), moves }
    }
}
