//! Counts the cores that a pool's jobs are using, so that level 10 can have the free ones.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// More threads than this add little to a search of two seconds.
const MOST_FOR_ONE_JOB: usize = 8;

pub struct Cores {
    count: usize,
    used: AtomicUsize,
}

/// A job's cores, until this is dropped.
pub struct Claim<'a> {
    cores: &'a Cores,
    pub count: usize,
}

impl Cores {
    pub fn new(count: usize) -> Cores {
        Cores { count, used: AtomicUsize::new(0) }
    }

    /// A job that finds none free shares one, for as long as the search that took them lasts.
    pub fn claim(&self, wants_free_ones: bool) -> Claim<'_> {
        let most = if wants_free_ones { MOST_FOR_ONE_JOB } else { 1 };
        let share = |used: usize| self.count.saturating_sub(used).clamp(1, most);
        let used = self.used.update(Relaxed, Relaxed, |used| used + share(used));
        Claim { cores: self, count: share(used) }
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.cores.used.fetch_sub(self.count, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_takes_only_the_cores_that_are_free_and_gives_them_back() {
        let cores = Cores::new(4);
        let claims = [false, true, true].map(|wants_free_ones| cores.claim(wants_free_ones));
        assert_eq!(claims.map(|claim| claim.count), [1, 3, 1]);
        assert_eq!(cores.claim(true).count, 4);
    }
}
