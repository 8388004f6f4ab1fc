//! Lets each person do one thing of a kind at a time, so that nobody's work piles up before others'.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::OwnedMutexGuard;
use wuziqi_core::library::Owner;

type Turn = tokio::sync::Mutex<()>;

#[derive(Default)]
pub struct OwnerLocks(Mutex<HashMap<Owner, Weak<Turn>>>);

impl OwnerLocks {
    /// Waits for the person's earlier turns to end. This one ends when the guard is dropped.
    pub async fn take(&self, person: Owner) -> OwnedMutexGuard<()> {
        self.of(person).lock_owned().await
    }

    fn of(&self, person: Owner) -> Arc<Turn> {
        let mut turns = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        turns.get(&person).and_then(Weak::upgrade).unwrap_or_else(|| {
            let turn = Arc::default();
            turns.retain(|_, turn| turn.strong_count() > 0);
            turns.insert(person, Arc::downgrade(&turn));
            turn
        })
    }
}
