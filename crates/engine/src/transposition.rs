//! The transposition table, which all threads of a search share without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::cell::Cell;
use crate::prefetch::prefetch;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

/// What a search found out about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// [`Cell::NONE`] if no move stood out.
    pub best: Cell,
    pub score: i32,
    /// In the search's fractions of a ply, stored in steps of a quarter ply.
    pub depth: i32,
    pub bound: Bound,
}

/// An entry fills one word, so no thread can see half of one. From the lowest bit: bound 2,
/// age 4, depth 8, best move 10, score 16, and 24 bits of the key.
const AGE_SHIFT: u32 = 2;
const DEPTH_SHIFT: u32 = 6;
const BEST_SHIFT: u32 = 14;
const SCORE_SHIFT: u32 = 24;
const KEY_SHIFT: u32 = 40;
const AGES: u64 = 16;
const DEPTH_STEP: i32 = crate::search::ONE_PLY / 4;
/// When a slot is needed, each search that has passed counts as this much less stored depth.
const AGE_PENALTY: i64 = 16;
const BUCKET_SIZE: usize = 4;

impl Entry {
    fn pack(self, key: u64, age: u64) -> u64 {
        let depth = (self.depth / DEPTH_STEP).clamp(0, 255) as u64;
        key << KEY_SHIFT
            | u64::from(self.score as i16 as u16) << SCORE_SHIFT
            | (self.best.index() as u64) << BEST_SHIFT
            | depth << DEPTH_SHIFT
            | age << AGE_SHIFT
            | self.bound as u64
    }

    #[inline]
    fn unpack(word: u64) -> Entry {
        Entry {
            best: Cell::from_index((word >> BEST_SHIFT) as usize),
            score: ((word >> SCORE_SHIFT) as i16).into(),
            // Rounded up within its step, so that an entry is deep enough for the search that
            // stored it.
            depth: i32::from((word >> DEPTH_SHIFT) as u8) * DEPTH_STEP + DEPTH_STEP - 1,
            bound: match word & 3 {
                1 => Bound::Upper,
                2 => Bound::Lower,
                _ => Bound::Exact,
            },
        }
    }
}

pub struct TranspositionTable {
    buckets: Box<[[AtomicU64; BUCKET_SIZE]]>,
    age: u64,
}

impl TranspositionTable {
    /// The memory comes zeroed from the system, which hands it over only as it is used. If there
    /// is not that much, the table is smaller.
    pub fn new(bytes: usize) -> TranspositionTable {
        let count = (bytes / size_of::<[AtomicU64; BUCKET_SIZE]>()).max(1);
        match bytemuck::try_zeroed_slice_box(count) {
            Ok(buckets) => TranspositionTable { buckets, age: 0 },
            Err(()) => TranspositionTable::new(bytes / 2),
        }
    }

    /// Makes all entries older, and so quicker to be replaced.
    pub fn begin_search(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    #[inline]
    pub fn probe(&self, key: u64) -> Option<Entry> {
        let mut words = self.bucket(key).iter().map(|slot| slot.load(Relaxed));
        words.find(|&word| matches_key(word, key)).map(Entry::unpack)
    }

    #[inline]
    pub fn store(&self, key: u64, mut entry: Entry) {
        let bucket = self.bucket(key);
        let keep_priority = |slot: &&AtomicU64| {
            let word = slot.load(Relaxed);
            let searches_ago = self.age.wrapping_sub(word >> AGE_SHIFT) % AGES;
            match word {
                _ if matches_key(word, key) => i64::MIN,
                0 => i64::MIN + 1,
                _ => i64::from((word >> DEPTH_SHIFT) as u8) - AGE_PENALTY * searches_ago as i64,
            }
        };
        let slot = bucket.iter().min_by_key(keep_priority).unwrap_or(&bucket[0]);
        let word = slot.load(Relaxed);
        if matches_key(word, key) {
            let old = Entry::unpack(word);
            let is_much_shallower = entry.depth + 3 * crate::search::ONE_PLY < old.depth;
            if is_much_shallower
                && entry.bound != Bound::Exact
                && (word >> AGE_SHIFT) % AGES == self.age
            {
                return;
            }
            if entry.best == Cell::NONE {
                entry.best = old.best;
            }
        }
        slot.store(entry.pack(key, self.age), Relaxed);
    }

    #[inline]
    pub fn prefetch(&self, key: u64) {
        prefetch(self.bucket(key));
    }

    /// The key's high bits choose the bucket, and its low bits are stored.
    #[inline]
    fn bucket(&self, key: u64) -> &[AtomicU64; BUCKET_SIZE] {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }
}

#[inline]
fn matches_key(word: u64, key: u64) -> bool {
    word != 0 && word >> KEY_SHIFT == key << KEY_SHIFT >> KEY_SHIFT
}
