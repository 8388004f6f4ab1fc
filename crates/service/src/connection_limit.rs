//! Limits how many sockets or transfers visitors have at once. The owner is exempt.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use wuziqi_core::library::Owner;

use crate::store::Full;

/// Counts something that visitors hold for a while.
#[derive(Clone)]
pub struct ConnectionLimit {
    each: usize,
    in_all: usize,
    counts: Arc<Mutex<Counts>>,
}

#[derive(Default)]
struct Counts {
    by_visitor: HashMap<Owner, usize>,
    total: usize,
}

/// One place under a limit, until this is dropped.
pub struct Permit {
    counted: Option<(Arc<Mutex<Counts>>, Owner)>,
}

impl ConnectionLimit {
    pub fn new(each: usize, in_all: usize) -> ConnectionLimit {
        ConnectionLimit { each, in_all, counts: Arc::default() }
    }

    pub fn admit(&self, person: Owner) -> Result<Permit, Full> {
        if person == Owner::Host {
            return Ok(Permit { counted: None });
        }
        let mut counts = self.counts.lock().unwrap_or_else(PoisonError::into_inner);
        if counts.by_visitor.get(&person).copied().unwrap_or(0) >= self.each {
            return Err(Full::Yours);
        }
        if counts.total >= self.in_all {
            return Err(Full::Server);
        }
        counts.total += 1;
        *counts.by_visitor.entry(person).or_default() += 1;
        Ok(Permit { counted: Some((Arc::clone(&self.counts), person)) })
    }

    pub fn total(&self) -> usize {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner).total
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let Some((counts, person)) = &self.counted else { return };
        let mut counts = counts.lock().unwrap_or_else(PoisonError::into_inner);
        counts.total -= 1;
        if let Some(count @ 2..) = counts.by_visitor.remove(person) {
            counts.by_visitor.insert(*person, count - 1);
        }
    }
}
