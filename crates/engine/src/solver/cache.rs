//! A fixed-size hash table of yes-or-no results for positions.

/// Unlike the search's table it keeps the whole key, since a proof must not rest on a collision.
pub struct ResultCache(Vec<u64>);

impl ResultCache {
    /// The cache is smaller if the system cannot allocate that much.
    pub fn new(bytes: usize) -> ResultCache {
        let words = bytemuck::allocation::try_zeroed_vec((bytes / size_of::<u64>()).max(1));
        words.map_or_else(|()| ResultCache::new(bytes / 2), ResultCache)
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<bool> {
        let word = self.0[self.slot(key)];
        (word >> 1 == key >> 1).then_some(word & 1 == 1)
    }

    #[inline]
    pub fn put(&mut self, key: u64, answer: bool) {
        let slot = self.slot(key);
        self.0[slot] = key & !1 | u64::from(answer);
    }

    #[inline]
    fn slot(&self, key: u64) -> usize {
        ((u128::from(key) * self.0.len() as u128) >> 64) as usize
    }
}
