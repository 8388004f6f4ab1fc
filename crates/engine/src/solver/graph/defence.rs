//! The defender's turn in the proof search.
//!
//! The replies come from first letting the defender pass: only moves in the zone of the proof
//! against a pass can make any difference.

use std::rc::Rc;

use super::{AttackMoves, Graph, NodeId, PROVEN, REFUTED, ROUNDING_SLACK};
use crate::cell::{Cell, CellSet};
use crate::pattern::Threat;
use crate::solver::proof::Proof;
use crate::solver::vcf::VcfScope;
use crate::solver::{Workspace, heuristics};

/// A position with the defender to move.
#[derive(Default)]
pub struct Defence {
    /// The position after a pass, while it is unproven and so the replies are unknown.
    after_pass: Option<NodeId>,
    pub otherwise: Option<Rc<Proof>>,
    open: Vec<(Cell, NodeId)>,
    pub proven_replies: Vec<(Cell, Rc<Proof>)>,
    pub(super) relies_on_foul: bool,
    is_listed: bool,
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
            let Some(&(cell, id)) = defence.open.iter().max_by(|a, b| cost(a).total_cmp(&cost(b)))
            else {
                return PROVEN;
            };
            let (highest, total) = (cost(&(cell, id)), defence.open.iter().map(cost).sum::<f32>());
            if total == REFUTED || total > limit || self.must_pause(work) {
                return total;
            }
            work.board.place(cell);
            self.attack(work, id, attack_moves, (highest + (limit - total)) * ROUNDING_SLACK);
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
    ) -> Result<Rc<Proof>, f32> {
        if attack_moves == AttackMoves::Threats {
            let proof = work.win_by_fours(self.threat_test);
            let was_cut_short = self.threat_test == VcfScope::Complete && work.must_pause();
            return proof.ok_or(if was_cut_short { 1.0 } else { REFUTED });
        }
        let id = *defence.after_pass.get_or_insert_with(|| self.node(work, AttackMoves::Threats));
        self.attack(
            work,
            id,
            AttackMoves::Threats,
            limit / heuristics::QUIET_MOVE_COST * ROUNDING_SLACK,
        );
        let node = &self.nodes[id as usize];
        node.proof.clone().ok_or(node.cost * heuristics::QUIET_MOVE_COST)
    }
}
