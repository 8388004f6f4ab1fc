//! Keeps a pupil's attempts at the puzzles of a set.

use std::collections::BTreeMap;

use wuziqi_core::drill::Drill;
use wuziqi_core::library::{Owner, digest};
use wuziqi_core::sets::Attempt;

use crate::library::Autosave;
use crate::store::Store;

pub struct Homework {
    pupil: Owner,
    set: [u8; 16],
    /// By number, those that the library may not have yet.
    attempts: BTreeMap<usize, Attempt>,
}

impl Homework {
    pub fn new(pupil: Owner, set: &str) -> Homework {
        Homework { pupil, set: digest(set), attempts: BTreeMap::new() }
    }

    pub(super) fn follow(&mut self, number: usize, drill: &Drill, autosave: &Autosave<()>) {
        if !autosave.is_behind() {
            self.attempts.retain(|&kept, _| kept == number);
        }
        let attempt = self.attempts.entry(number).or_default();
        let before = attempt.clone();
        attempt.follow(drill);
        if *attempt == before {
            return;
        }
        let (pupil, set, attempts) = (self.pupil, self.set, self.attempts.clone());
        autosave.put(move |store: &Store, (): &()| {
            for (&number, attempt) in &attempts {
                store.merge_attempt(pupil, set, number as u32, attempt.clone())?;
            }
            if attempts.values().any(|it| it.is_solved) { store.practise(pupil) } else { Ok(()) }
        });
    }
}
