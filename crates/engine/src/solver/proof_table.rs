//! The hard-won proofs on the way to one position's result. Threads share them, and they outlive
//! the search graphs, so a solve that is stopped or runs short of memory does not find them twice.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, PoisonError, RwLock};

use super::ProvenResult;
use super::graph::AttackMoves;
use super::proof::Proof;
use crate::Mode;
use crate::cell::Cell;

const ENTRY_BYTES: usize = 64;
const BUSY_SLOTS: usize = 1024;

/// A position's key, and what the attacker may play in its proof.
pub type Key = (u64, AttackMoves);

pub struct ProofTable {
    /// The key of the position that is being solved.
    pub root: u64,
    proofs: RwLock<HashMap<Key, Arc<Proof>>>,
    bytes: AtomicUsize,
    capacity: usize,
    /// The keys of positions that a thread is working on. A collision only wastes work.
    busy: [AtomicU64; BUSY_SLOTS],
}

impl ProofTable {
    pub fn new(root: u64, capacity: usize) -> ProofTable {
        let (proofs, bytes) = Default::default();
        ProofTable { root, proofs, bytes, capacity, busy: bytemuck::Zeroable::zeroed() }
    }

    pub fn get(&self, key: Key) -> Option<Arc<Proof>> {
        self.read(|proofs| {
            proofs.get(&(key.0, AttackMoves::Threats)).or_else(|| proofs.get(&key)).cloned()
        })
    }

    pub fn insert(&self, key: Key, proof: &Arc<Proof>) {
        self.bytes.fetch_add(ENTRY_BYTES + proof.count_bytes(), Relaxed);
        self.proofs.write().unwrap_or_else(PoisonError::into_inner).insert(key, proof.clone());
    }

    /// The root's win or loss, if a solve has finished it with moves that `mode` allows.
    pub fn result(&self, mode: Mode) -> Option<ProvenResult> {
        let [win, loss] = self.result_keys(mode)?.map(|key| self.get(key));
        let loss = loss.map(|it| ProvenResult::Loss(it.replies.to_vec(), it.otherwise.clone()));
        win.map(ProvenResult::Win).or(loss)
    }

    pub fn keep_result(&self, mode: Mode, result: &ProvenResult) {
        let Some([win, loss]) = self.result_keys(mode) else { return };
        match result {
            ProvenResult::Win(proof) => self.insert(win, proof),
            ProvenResult::Loss(replies, otherwise) => {
                let step = Proof::new(Cell::NONE, replies.clone(), otherwise.clone(), false);
                self.insert(loss, &Arc::new(step));
            }
            ProvenResult::Exact(..) => {}
        }
    }

    /// A loss is a step with no attack. It has the inverted key, so no search takes it for a win.
    fn result_keys(&self, mode: Mode) -> Option<[Key; 2]> {
        let attack_moves = match mode {
            Mode::Fours => return None,
            Mode::Threats => AttackMoves::Threats,
            Mode::Any => AttackMoves::QuietMoves,
        };
        Some([(self.root, attack_moves), (!self.root, attack_moves)])
    }

    pub fn is_full(&self) -> bool {
        self.bytes.load(Relaxed) >= self.capacity
    }

    pub fn read<T>(&self, read: impl FnOnce(&HashMap<Key, Arc<Proof>>) -> T) -> T {
        read(&self.proofs.read().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn is_busy(&self, hash: u64) -> bool {
        self.busy[hash as usize % BUSY_SLOTS].load(Relaxed) == hash
    }

    pub fn set_busy(&self, hash: u64, is_busy: bool) {
        self.busy[hash as usize % BUSY_SLOTS].store(if is_busy { hash } else { 0 }, Relaxed);
    }
}
