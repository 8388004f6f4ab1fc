//! What a long solve reports while it runs.

use std::time::Duration;

use super::checkpoint;
use super::proof_table::ProofTable;
use crate::budget::Budget;

/// How far the solver has come.
pub struct SolveProgress<'a> {
    pub(super) budget: &'a Budget<'a>,
    pub(super) proofs: &'a ProofTable,
    pub(super) defences: Option<(usize, usize)>,
}

impl SolveProgress<'_> {
    /// The stones placed in search so far.
    pub fn nodes(&self) -> u64 {
        self.budget.nodes()
    }

    /// The time so far.
    pub fn elapsed(&self) -> Duration {
        self.budget.elapsed()
    }

    /// How many positions on the way are proven, leaving out the easy ones.
    pub fn proven_positions(&self) -> usize {
        self.proofs.read(|proofs| proofs.len())
    }

    /// How many defences are refuted, and how many need it: those of the side to move if it seems
    /// lost, or else those against its most promising move. `None` until they are known.
    pub fn refuted_defences(&self) -> Option<(usize, usize)> {
        self.defences
    }

    /// What has been proven, for [`Engine::resume`](crate::Engine::resume).
    pub fn checkpoint(&self) -> Vec<u8> {
        checkpoint::write(self.proofs)
    }
}
