//! The defender's turn in the proof search.
//!
//! The replies come from first letting the defender pass: only moves in the zone of the proof
//! against a pass can make any difference.

use std::sync::Arc;

use super::{AttackMoves, Graph, NodeId, PROVEN, REFUTED, ROUNDING_SLACK, SWITCH_FACTOR};
use crate::board::Board;
use crate::cell::{Cell, CellSet};
use crate::pattern::Threat;
use crate::solver::Workspace;
use crate::solver::heuristics::{QUIET_MOVE_COST, VERY_QUIET_MOVE_COST};
use crate::solver::proof::Proof;
use crate::solver::simulation::model_after;
use crate::solver::vcf::VcfScope;

/// A position with the defender to move.
#[derive(Default)]
pub struct Defence {
    /// The position after a pass, to be won by threats and by quiet moves. Until one of them is
    /// proven, the replies are unknown.
    after_pass: [Option<NodeId>; 2],
    pub otherwise: Option<Arc<Proof>>,
    open: Vec<(Cell, NodeId)>,
    pub proven_replies: Vec<(Cell, Arc<Proof>)>,
    pub(super) relies_on_foul: bool,
    is_listed: bool,
    /// The step of a similar proof that has the same attack.
    pub(super) model: Option<Arc<Proof>>,
}

impl Defence {
    /// How many replies are refuted, and how many there are.
    pub fn refuted(&self) -> Option<(usize, usize)> {
        let refuted = self.proven_replies.len();
        self.is_listed.then_some((refuted, refuted + self.open.len()))
    }

    /// The proof to copy after `reply`, which has just been played. Once a counter-four is blocked
    /// the same threat stands again, so its model is what has been proven here.
    fn model_after(&self, board: &Board, reply: Cell) -> Option<Arc<Proof>> {
        if board.has(!board.turn(), Threat::Five) && self.otherwise.is_some() {
            let (replies, otherwise) = (self.proven_replies.clone(), self.otherwise.clone());
            return Some(Arc::new(Proof::new(Cell::NONE, replies, otherwise, false)));
        }
        let copied = self.model.as_ref().and_then(|model| model_after(board, model, reply));
        // A win by fours would have been found already.
        copied.or(self.otherwise.as_ref().filter(|proof| proof.has_early_threat())).cloned()
    }
}

impl Graph {
    /// Works on the defender's turn until it is decided or costs more than `limit`; returns the cost.
    pub(super) fn defend(
        &mut self,
        work: &mut Workspace,
        defence: &mut Defence,
        attack_moves: AttackMoves,
        limit: f32,
    ) -> f32 {
        if !defence.is_listed
            && let Some(cost) = self.list_replies(work, defence, attack_moves, limit)
        {
            return cost;
        }
        loop {
            defence.open.retain(|&(cell, id)| {
                let proof = self.nodes[id as usize].proof.clone();
                proof.map(|proof| defence.proven_replies.push((cell, proof))).is_none()
            });
            let cost = |reply: &(Cell, NodeId)| self.nodes[reply.1 as usize].cost;
            // Another thread's reply comes last.
            let is_free =
                |reply: &(Cell, NodeId)| !work.proofs.is_busy(work.board.hash_after(reply.0));
            let Some(&(cell, id)) = (defence.open.iter())
                .max_by(|a, b| is_free(a).cmp(&is_free(b)).then(cost(a).total_cmp(&cost(b))))
            else {
                return PROVEN;
            };
            let (own, total) = (cost(&(cell, id)), defence.open.iter().map(cost).sum::<f32>());
            if total == REFUTED || total > limit || self.must_pause(work) {
                return total;
            }
            work.board.place(cell);
            work.proofs.set_busy(work.board.hash(), true);
            if self.nodes[id as usize].is_new()
                && let Some(model) = defence.model_after(&work.board, cell)
            {
                self.simulate(work, id, model, attack_moves);
            }
            self.attack(work, id, attack_moves, (own + (limit - total)) * ROUNDING_SLACK);
            work.proofs.set_busy(work.board.hash(), false);
            work.board.undo();
        }
    }

    /// Finds the replies that matter, or else returns what the position costs without them.
    fn list_replies(
        &mut self,
        work: &mut Workspace,
        defence: &mut Defence,
        attack_moves: AttackMoves,
        limit: f32,
    ) -> Option<f32> {
        let defender = work.board.turn();
        let replies: CellSet = if work.board.has(defender, Threat::Five) {
            return Some(REFUTED);
        } else if work.board.has(!defender, Threat::Five) {
            defence.relies_on_foul = work.board.block_is_foul();
            work.board.blocks().into_iter().collect()
        } else if work.board.has(defender, Threat::OpenFour) || work.board.vacant_count() == 0 {
            return Some(REFUTED);
        } else {
            work.board.pass();
            let threat = self.prove_threat(work, defence, attack_moves, limit);
            let zone = threat.map(|proof| defence.otherwise.insert(proof).zone(&mut work.board));
            work.board.undo();
            match zone {
                Ok(zone) => zone,
                Err(cost) => return Some(cost),
            }
        };
        for cell in replies.iter() {
            if !work.board.vacant().contains(cell) {
                continue;
            } else if !work.board.allows(cell) {
                defence.relies_on_foul = true;
                continue;
            }
            work.board.place(cell);
            defence.open.push((cell, self.node(work, attack_moves)));
            work.board.undo();
        }
        defence.is_listed = true;
        None
    }

    /// The attacker's win after a pass, or what the position before the pass costs without it.
    fn prove_threat(
        &mut self,
        work: &mut Workspace,
        defence: &mut Defence,
        attack_moves: AttackMoves,
        limit: f32,
    ) -> Result<Arc<Proof>, f32> {
        if attack_moves == AttackMoves::Threats {
            let proof = work.win_by_fours(self.threat_test);
            let was_cut_short = self.threat_test == VcfScope::Complete && work.must_pause();
            return proof.ok_or(if was_cut_short { 1.0 } else { REFUTED });
        }
        let ways = [
            (AttackMoves::Threats, QUIET_MOVE_COST),
            (AttackMoves::QuietMoves, VERY_QUIET_MOVE_COST),
        ];
        loop {
            let first = *defence.after_pass[0].get_or_insert_with(|| self.node(work, ways[0].0));
            let first_guess = self.nodes[first as usize].initial_cost;
            let mut costs = [0.0; 2];
            for (way, id) in defence.after_pass.iter().enumerate() {
                let node = id.map(|id| &self.nodes[id as usize]);
                if let Some(proof) = node.and_then(|node| node.proof.clone()) {
                    return Ok(proof);
                }
                costs[way] = node.map_or(first_guess, |node| node.cost) * ways[way].1;
            }
            let way = usize::from(costs[1] < costs[0]);
            if costs[way] == REFUTED || costs[way] > limit || self.must_pause(work) {
                return Err(costs[way]);
            }
            let (attack_moves, factor) = ways[way];
            let id = *defence.after_pass[way].get_or_insert_with(|| self.node(work, attack_moves));
            if self.nodes[id as usize].is_new()
                && let Some(model) =
                    defence.model.as_ref().and_then(|model| model.otherwise.clone())
            {
                self.simulate(work, id, model, attack_moves);
            }
            let limit = limit.min(costs[1 - way] * SWITCH_FACTOR);
            self.attack(work, id, attack_moves, limit / factor * ROUNDING_SLACK);
        }
    }
}
