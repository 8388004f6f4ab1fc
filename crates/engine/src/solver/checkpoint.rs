//! A table of proofs as bytes, from which another process can go on.
//!
//! After the signature come little-endian numbers: the root's key; a count of steps, each after
//! those that it leads to; a count of entries; and a CRC-32 of all that is before it.

use std::collections::HashMap;
use std::sync::Arc;

use super::graph::AttackMoves;
use super::proof::Proof;
use super::proof_table::ProofTable;
use crate::cell::Cell;

const SIGNATURE: &[u8] = b"wuziqi proofs 1\n";
const NO_STEP: u32 = u32::MAX;

/// Why a solve cannot be resumed from some bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CheckpointError {
    /// They are something else, or have been changed.
    #[error("this is not a checkpoint of the solver, or it is damaged")]
    Unreadable,
    /// The stones, the side to move or the rules differ.
    #[error("the checkpoint is of another position or other rules")]
    OtherPosition,
}

pub fn write(table: &ProofTable) -> Vec<u8> {
    let mut entries: Vec<_> = table.read(|proofs| proofs.clone().into_iter().collect());
    entries.sort_unstable_by_key(|&((hash, attack_moves), _)| (hash, attack_moves as u8));
    let (mut steps, mut list) = (Steps::default(), (entries.len() as u32).to_le_bytes().to_vec());
    for ((hash, attack_moves), proof) in &entries {
        list.extend(hash.to_le_bytes());
        list.push(u8::from(*attack_moves == AttackMoves::QuietMoves));
        list.extend(steps.add(proof).to_le_bytes());
    }
    let count = (steps.numbers.len() as u32).to_le_bytes();
    let mut bytes = [SIGNATURE, &table.root.to_le_bytes(), &count, &steps.bytes, &list].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

pub fn read(bytes: &[u8], table: &ProofTable) -> Result<(), CheckpointError> {
    let (content, sum) = bytes.split_last_chunk().ok_or(CheckpointError::Unreadable)?;
    let whole = content.strip_prefix(SIGNATURE);
    let whole = whole.filter(|_| crc32fast::hash(content).to_le_bytes() == *sum);
    let mut reader = Reader(whole.ok_or(CheckpointError::Unreadable)?);
    if reader.take() != Some(table.root.to_le_bytes()) {
        return Err(CheckpointError::OtherPosition);
    }
    reader.fill(table).ok_or(CheckpointError::Unreadable)
}

/// Writes each step once, however many lines lead to it.
#[derive(Default)]
struct Steps {
    bytes: Vec<u8>,
    numbers: HashMap<*const Proof, u32>,
}

impl Steps {
    fn add(&mut self, proof: &Arc<Proof>) -> u32 {
        if let Some(&number) = self.numbers.get(&Arc::as_ptr(proof)) {
            return number;
        }
        let otherwise = proof.otherwise.as_ref().map_or(NO_STEP, |next| self.add(next));
        let replies: Vec<_> =
            proof.replies.iter().map(|(cell, next)| (*cell, self.add(next))).collect();
        self.bytes.push(proof.relies_on_foul.into());
        self.bytes.extend((replies.len() as u16).to_le_bytes());
        for (cell, next) in [(proof.attack, otherwise)].into_iter().chain(replies) {
            self.bytes.extend((cell.index() as u16).to_le_bytes());
            self.bytes.extend(next.to_le_bytes());
        }
        let number = self.numbers.len() as u32;
        self.numbers.insert(Arc::as_ptr(proof), number);
        number
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (first, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(*first)
    }

    fn fill(&mut self, table: &ProofTable) -> Option<()> {
        let mut steps = Vec::new();
        for _ in 0..u32::from_le_bytes(self.take()?) {
            let (relies_on_foul, count) = (self.take()? == [1], u16::from_le_bytes(self.take()?));
            let (attack, otherwise) = (self.cell()?, self.step(&steps));
            let replies = (0..count).map(|_| self.cell().zip(self.step(&steps)));
            let replies = replies.collect::<Option<_>>()?;
            steps.push(Arc::new(Proof::new(attack, replies, otherwise, relies_on_foul)));
        }
        for _ in 0..u32::from_le_bytes(self.take()?) {
            let hash = u64::from_le_bytes(self.take()?);
            let attack_moves =
                if self.take()? == [1] { AttackMoves::QuietMoves } else { AttackMoves::Threats };
            table.insert((hash, attack_moves), &self.step(&steps)?);
        }
        Some(())
    }

    fn cell(&mut self) -> Option<Cell> {
        Some(Cell::from_index(u16::from_le_bytes(self.take()?).into()))
    }

    fn step(&mut self, steps: &[Arc<Proof>]) -> Option<Arc<Proof>> {
        steps.get(u32::from_le_bytes(self.take()?) as usize).cloned()
    }
}
