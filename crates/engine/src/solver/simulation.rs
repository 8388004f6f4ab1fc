//! Simulation: proving a position by copying the attacker's moves from the proof of a similar one,
//! its *model*. Every defence is still found and answered here, so a wrong model only wastes time.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::Workspace;
use super::graph::AttackMoves;
use super::proof::Proof;
use super::proof_table::Key;
use super::vcf::VcfScope;
use crate::board::Board;
use crate::cell::{Cell, CellSet};
use crate::pattern::Threat;

/// A simulation gives up after this many nodes, and the search goes on with its parts.
const MAX_NODES: u64 = 20_000;
/// A result with its place in a table, and its share of the steps that it keeps alive.
const BYTES_PER_RESULT: usize = 128;

/// Runs simulations, and remembers their recent results.
pub struct Simulator {
    proven: HashMap<Key, Arc<Proof>>,
    /// Positions, each with the fingerprint of a model that did not fit.
    failed: HashSet<(u64, u32)>,
    capacity: usize,
    give_up_at: u64,
}

impl Simulator {
    pub fn new(bytes: usize) -> Simulator {
        let (proven, failed) = Default::default();
        Simulator { proven, failed, capacity: bytes / BYTES_PER_RESULT, give_up_at: 0 }
    }

    /// A win for the side to move that follows `model`.
    pub fn simulate(
        &mut self,
        work: &mut Workspace,
        model: &Arc<Proof>,
        attack_moves: AttackMoves,
    ) -> Option<Arc<Proof>> {
        if self.proven.len() + self.failed.len() >= self.capacity {
            self.proven.clear();
            self.failed.clear();
        }
        self.give_up_at = work.board.nodes() + MAX_NODES;
        self.attack(work, model, attack_moves)
    }

    fn attack(
        &mut self,
        work: &mut Workspace,
        model: &Arc<Proof>,
        attack_moves: AttackMoves,
    ) -> Option<Arc<Proof>> {
        let hash = work.board.hash();
        let known = work.win_by_fours(VcfScope::QUICK);
        if let Some(proof) = known.or_else(|| self.proven.get(&(hash, attack_moves)).cloned()) {
            return Some(proof);
        }
        if self.must_give_up(work) || self.failed.contains(&(hash, model.fingerprint)) {
            return None;
        }
        let cell = copied_attack(&mut work.board, model)?;
        work.board.place(cell);
        let proof = self.defend(work, cell, model, attack_moves);
        work.board.undo();
        match &proof {
            Some(proof) => drop(self.proven.insert((hash, attack_moves), proof.clone())),
            None if self.must_give_up(work) => {}
            None => drop(self.failed.insert((hash, model.fingerprint))),
        }
        proof
    }

    fn defend(
        &mut self,
        work: &mut Workspace,
        attack: Cell,
        model: &Arc<Proof>,
        attack_moves: AttackMoves,
    ) -> Option<Arc<Proof>> {
        let (defender, mut otherwise, mut relies_on_foul) = (work.board.turn(), None, false);
        let cells: CellSet = if work.board.has(defender, Threat::Five) {
            return None;
        } else if work.board.has(!defender, Threat::Five) {
            relies_on_foul = work.board.block_is_foul();
            work.board.blocks().into_iter().collect()
        } else if work.board.has(defender, Threat::OpenFour) {
            return None;
        } else {
            work.board.pass();
            otherwise = match (attack_moves, &model.otherwise) {
                (AttackMoves::QuietMoves, Some(model)) => self.attack(work, model, attack_moves),
                _ => work.win_by_fours(VcfScope::QUICK),
            };
            let zone = otherwise.as_ref().map(|proof| proof.zone(&mut work.board));
            work.board.undo();
            zone?
        };
        let mut cells: Vec<_> =
            cells.iter().filter(|&at| work.board.vacant().contains(at)).collect();
        // A misfit shows soonest after a defence that the model has no answer to.
        cells.sort_by_key(|&cell| {
            (work.board.forcing(defender).contains(cell), model.reply(cell).is_some())
        });
        let mut replies = Vec::with_capacity(cells.len());
        for cell in cells {
            if !work.board.allows(cell) {
                relies_on_foul = true;
                continue;
            }
            work.board.place(cell);
            let proof = match model_after(&work.board, model, cell) {
                Some(model) => self.attack(work, model, attack_moves),
                None => work.win_by_fours(VcfScope::QUICK),
            };
            work.board.undo();
            replies.push((cell, proof?));
        }
        Some(work.steps.step(attack, replies, otherwise, relies_on_foul))
    }

    fn must_give_up(&self, work: &mut Workspace) -> bool {
        work.budget.check(work.board.nodes()) || work.board.nodes() >= self.give_up_at
    }
}

/// The model's move if it is legal, or else the block of a counter-four.
pub fn copied_attack(board: &mut Board, model: &Proof) -> Option<Cell> {
    if board.has(!board.turn(), Threat::Five) {
        return board.blocks().first().copied();
    }
    Some(model.attack).filter(|&cell| board.vacant().contains(cell) && board.allows(cell))
}

/// The model for the position after `defence`, which has just been played. A counter-four that is
/// new to the model is blocked, and then the same step stands again.
pub fn model_after<'a>(
    board: &Board,
    model: &'a Arc<Proof>,
    defence: Cell,
) -> Option<&'a Arc<Proof>> {
    match board.find(!board.turn(), Threat::Five) {
        Some(block) => model.reply(defence).filter(|next| next.attack == block).or(Some(model)),
        None => model.reply(defence).or(model.otherwise.as_ref()),
    }
}
