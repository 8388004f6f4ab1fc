//! A proof search for a win or a loss, whose graph is kept from round to round.

use super::graph::{AttackMoves, Defence, Graph, Progress};
use super::vcf::VcfScope;
use super::{ProvenResult, Solver, Workspace};

/// After this many garbage collections with no new proof in the table, a graph is taken to be too
/// small: it may be finding and forgetting the same things for ever.
const MAX_FRUITLESS_COLLECTIONS: u32 = 32;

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
    /// Whether the graph has no room, even after a garbage collection.
    is_full: bool,
    /// The table's proofs at the last garbage collection, and the collections since they grew.
    proven: usize,
    fruitless_collections: u32,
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
            graph: Graph::new(solver.memory, threat_test),
            goal,
            attack_moves,
            defence: Defence::default(),
            is_refuted,
            is_full: false,
            proven: 0,
            fruitless_collections: 0,
        }
    }

    pub fn is_over(&self) -> bool {
        self.is_refuted || self.is_full
    }

    pub fn refuted_defences(&self, work: &Workspace) -> Option<(usize, usize)> {
        match self.goal {
            Goal::Win => self.graph.best_defence(work, self.attack_moves)?.refuted(),
            Goal::Loss => self.defence.refuted(),
        }
    }

    fn make_room(&mut self, proven: usize) {
        if std::mem::replace(&mut self.proven, proven) < proven {
            self.fruitless_collections = 0;
        }
        if self.fruitless_collections < MAX_FRUITLESS_COLLECTIONS {
            self.fruitless_collections += 1;
            self.defence = Defence::default();
            self.graph.collect_garbage();
        }
    }

    pub fn resume(&mut self, work: &mut Workspace) -> Option<ProvenResult> {
        if self.graph.is_full() && !work.proofs.is_full() {
            self.make_room(work.proofs.read(|proofs| proofs.len()));
        }
        self.is_full = self.graph.is_full();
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
