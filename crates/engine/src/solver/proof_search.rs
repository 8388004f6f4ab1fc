//! A proof search for a win or a loss, whose graph is kept from round to round.

use super::graph::{AttackMoves, Defence, Graph, Progress};
use super::vcf::VcfScope;
use super::{ProvenResult, Solver, Workspace};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Win,
    Loss,
}

/// A proof search that can be paused and resumed.
pub struct ProofSearch {
    graph: Graph,
    pub goal: Goal,
    attack_moves: AttackMoves,
    defence: Defence,
    pub is_refuted: bool,
}

impl ProofSearch {
    pub fn new(
        solver: &Solver,
        goal: Goal,
        attack_moves: AttackMoves,
        threat_test: VcfScope,
    ) -> ProofSearch {
        let is_refuted = goal == Goal::Loss && solver.can_draw_by_pass;
        ProofSearch {
            graph: Graph::new(solver.memory / 2 * 3, threat_test),
            goal,
            attack_moves,
            defence: Defence::default(),
            is_refuted,
        }
    }

    pub fn is_over(&self) -> bool {
        self.is_refuted || self.graph.is_full()
    }

    pub fn resume(&mut self, work: &mut Workspace) -> Option<ProvenResult> {
        if self.is_over() {
            return None;
        }
        match self.goal {
            Goal::Win => match self.graph.prove_win(work, self.attack_moves) {
                Progress::Proven(proof) => return Some(ProvenResult::Win(proof)),
                progress => self.is_refuted = matches!(progress, Progress::Refuted),
            },
            Goal::Loss => match self.graph.prove_loss(work, &mut self.defence, self.attack_moves) {
                Progress::Proven(()) => {
                    return Some(ProvenResult::Loss(
                        std::mem::take(&mut self.defence.proven_replies),
                        self.defence.otherwise.take(),
                    ));
                }
                progress => self.is_refuted = matches!(progress, Progress::Refuted),
            },
        }
        None
    }
}
