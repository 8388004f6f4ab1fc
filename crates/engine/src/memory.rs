//! Finds out how much memory the system will give, before a search depends on it.

use std::hint::black_box;

/// Bytes left for the rest of the engine and for the program around it.
const HEADROOM: usize = 16 << 20;
/// The solver may use this many times its memory setting, in addition to the hash table.
const SOLVER_FACTOR: usize = 5;

/// The system will not give the memory for a hash table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the system will not give this process the memory for a hash table of {} MB", bytes >> 20)]
#[non_exhaustive]
pub struct OutOfMemory {
    /// The size that was asked for.
    pub bytes: usize,
}

/// The solver's memory setting for a hash table of this size: the same size, or as much as fits.
pub(crate) fn solver_memory_for(table: usize) -> Result<usize, OutOfMemory> {
    let _held = reserve([table, HEADROOM]).ok_or(OutOfMemory { bytes: table })?;
    let mut share = table;
    while reserve([share; SOLVER_FACTOR]).is_none() {
        share /= 2;
    }
    Ok(share)
}

/// Allocates blocks without touching them, so that it takes almost no time.
fn reserve<const N: usize>(sizes: [usize; N]) -> Option<Vec<Vec<u8>>> {
    let block = |size| {
        let mut block = Vec::new();
        block.try_reserve_exact(size).ok()?;
        // The compiler may otherwise drop an allocation that is not used, and call it a success.
        Some(black_box(block))
    };
    sizes.into_iter().map(block).collect()
}
