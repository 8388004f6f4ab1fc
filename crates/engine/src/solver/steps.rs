//! Makes the steps of proofs, so that equal ones are stored once.
//!
//! Most positions of a long proof differ only in stones that play no part in the win, such as a
//! spent four and its block, and are won by the very same moves.

use std::sync::Arc;

use super::proof::Proof;
use crate::cell::Cell;

/// The most that a slot keeps alive as a rule: itself, and a step with one reply.
const BYTES_PER_SLOT: usize = 128;
const FIRST_SLOTS: usize = 256;

/// A cache of recent steps. A miss only costs memory.
pub struct StepCache {
    slots: Vec<Option<Arc<Proof>>>,
    max_slots: usize,
    /// The steps made since it last grew. It starts small, as most solves are short.
    made: usize,
}

impl StepCache {
    pub fn new(bytes: usize) -> StepCache {
        StepCache { slots: vec![None; FIRST_SLOTS], max_slots: bytes / BYTES_PER_SLOT, made: 0 }
    }

    /// A five, or a four that cannot be stopped.
    pub fn immediate(&mut self, attack: Cell) -> Arc<Proof> {
        self.step(attack, Vec::new(), None, false)
    }

    pub fn step(
        &mut self,
        attack: Cell,
        mut replies: Vec<(Cell, Arc<Proof>)>,
        otherwise: Option<Arc<Proof>>,
        relies_on_foul: bool,
    ) -> Arc<Proof> {
        replies.sort_unstable_by_key(|reply| reply.0);
        let step = Proof::new(attack, replies, otherwise, relies_on_foul);
        let slot = self.slot(&step);
        if let Some(known) = slot.as_ref().filter(|known| known.is_same_step(&step)) {
            return known.clone();
        }
        let step = slot.insert(Arc::new(step)).clone();
        self.made += 1;
        if self.made > self.slots.len() / 4 && 2 * self.slots.len() <= self.max_slots {
            self.grow();
        }
        step
    }

    fn slot(&mut self, step: &Proof) -> &mut Option<Arc<Proof>> {
        let at = step.fingerprint as usize & (self.slots.len() - 1);
        &mut self.slots[at]
    }

    fn grow(&mut self) {
        let larger = vec![None; 2 * self.slots.len()];
        for step in std::mem::replace(&mut self.slots, larger).into_iter().flatten() {
            let slot = self.slot(&step);
            *slot = Some(step);
        }
        self.made = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_steps_are_stored_once_and_unequal_ones_are_not_confused() {
        let (mut steps, [a, b, c]) = (StepCache::new(1 << 20), [1, 2, 3].map(Cell::from_index));
        let mut make = |replies: [Cell; 2], relies_on_foul| {
            let replies = replies.map(|reply| (reply, steps.immediate(reply.step(1, 1))));
            steps.step(a, replies.into(), None, relies_on_foul)
        };
        let first = make([b, c], false);
        assert!(Arc::ptr_eq(&first, &make([c, b], false)));
        // This one has the same fingerprint.
        assert!(make([b, c], true).relies_on_foul);
    }
}
