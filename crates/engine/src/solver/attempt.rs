//! One goal and the graph that works on it, kept from round to round.

use super::fours::Breadth;
use super::graph::{Defence, Graph, Progress, Repertoire};
use super::{Finding, Solver, Workspace};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Win,
    Loss,
}

/// A proof search that can be taken up again.
pub struct Attempt {
    graph: Graph,
    pub goal: Goal,
    repertoire: Repertoire,
    defence: Defence,
    pub is_refuted: bool,
}

impl Attempt {
    pub fn new(
        solver: &Solver,
        goal: Goal,
        repertoire: Repertoire,
        threat_test: Breadth,
    ) -> Attempt {
        let is_refuted = goal == Goal::Loss && solver.can_draw_by_pass;
        Attempt {
            graph: Graph::new(solver.memory / 2 * 3, threat_test),
            goal,
            repertoire,
            defence: Defence::default(),
            is_refuted,
        }
    }

    pub fn is_over(&self) -> bool {
        self.is_refuted || self.graph.is_full()
    }

    pub fn go_on(&mut self, work: &mut Workspace) -> Option<Finding> {
        if self.is_over() {
            return None;
        }
        match self.goal {
            Goal::Win => match self.graph.prove_win(work, self.repertoire) {
                Progress::Proven(proof) => return Some(Finding::Win(proof)),
                progress => self.is_refuted = matches!(progress, Progress::Refuted),
            },
            Goal::Loss => match self.graph.prove_loss(work, &mut self.defence, self.repertoire) {
                Progress::Proven(()) => {
                    return Some(Finding::Loss(
                        std::mem::take(&mut self.defence.beaten),
                        self.defence.otherwise.take(),
                    ));
                }
                progress => self.is_refuted = matches!(progress, Progress::Refuted),
            },
        }
        None
    }
}
