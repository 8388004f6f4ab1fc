//! What a thread keeps from one search for the next, beside the transposition table.

use wuziqi_rules::RuleSet;

use super::cache::NetworkCache;
use super::correction::Corrections;
use super::history::History;
use crate::board::Board;
use crate::cell::CellSet;

/// A position that differs from the last one in more points is taken to be of another game.
const MAX_NEW_POINTS: u32 = 6;

pub struct SearchMemory {
    /// The rules and the vacant cells at the last root.
    root: (RuleSet, CellSet),
    pub(super) history: History,
    pub(super) corrections: Corrections,
    pub(super) cache: NetworkCache,
}

impl SearchMemory {
    /// The memory for a search of this board: `kept` if that is from the same game, or an empty one.
    pub(super) fn for_root(board: &Board, kept: Option<SearchMemory>) -> SearchMemory {
        let root = (board.rules(), *board.vacant());
        let is_near = |kept: &SearchMemory| {
            kept.root.0 == root.0 && kept.root.1.distance(&root.1) <= MAX_NEW_POINTS
        };
        match kept.filter(is_near) {
            Some(kept) => SearchMemory { root, ..kept },
            None => SearchMemory {
                root,
                history: History::new(),
                corrections: Corrections::new(),
                cache: NetworkCache::new(),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::network::Estimate;
    use crate::test_games::board_after;

    #[test]
    fn memory_is_kept_within_a_game_and_dropped_between_games() {
        let estimate = |score| Estimate { score, downside: 0, upside: 0 };
        for (next, is_kept) in [("h8i9j10h9i8g7", true), ("h8i9", true), ("c3d4e5d3", false)] {
            let mut memory = SearchMemory::for_root(&board_after("h8i9j10h9"), None);
            memory.cache.estimate_or(1, || estimate(50));
            let mut memory = SearchMemory::for_root(&board_after(next), Some(memory));
            assert_eq!(memory.cache.estimate_or(1, || estimate(0)).score == 50, is_kept, "{next}");
        }
    }
}
