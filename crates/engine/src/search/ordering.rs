//! Move ordering: the hash move, then by policy with the history and countermove heuristics.

use super::cache::{LIKELY_MOVES, LikelyMoves, MAX_GAP};
use super::{RootMove, Searcher};
use crate::cell::{CELLS, Cell, CellSet};
use crate::classical::Pressure;
use crate::network::priorities_of;

/// A move with its priority, packed so that comparing two is one instruction.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate(i32);

impl Candidate {
    #[inline]
    fn new(cell: Cell, priority: i32) -> Candidate {
        Candidate(priority * CELLS as i32 + cell.index() as i32)
    }

    #[inline]
    fn cell(self) -> Cell {
        Cell::from_index(self.0 as usize)
    }

    #[inline]
    fn priority(self) -> i32 {
        self.0 >> CELLS.ilog2()
    }
}

/// The moves that a picker generates when it next runs out.
#[derive(Clone, Copy)]
enum Stage {
    HashMove,
    /// The network's few best, which are cached.
    Likely,
    Rest,
    Done,
}

/// Yields a node's moves in stages, as most nodes need only the first few.
pub struct MovePicker {
    next: Stage,
    hash_cell: Cell,
    likely: Option<LikelyMoves>,
    /// Where this node's moves begin in the searcher's list.
    start: usize,
    top_priority: Option<i32>,
}

impl Searcher<'_> {
    pub(super) fn picker(&self, hash_cell: Cell) -> MovePicker {
        let start = self.candidates.len();
        MovePicker { next: Stage::HashMove, hash_cell, likely: None, start, top_priority: None }
    }

    /// The next move, and how far its priority is below the top one. It may be a foul.
    #[inline]
    pub(super) fn pick(&mut self, picker: &mut MovePicker) -> Option<(Cell, i32)> {
        loop {
            let left = &self.candidates[picker.start..];
            if let Some(best) = left.iter().copied().max() {
                let at = left.iter().position(|&candidate| candidate == best)?;
                self.candidates.swap_remove(picker.start + at);
                let top = *picker.top_priority.get_or_insert(best.priority());
                // Two positions may share a key, and so a slot of the cache.
                if best.cell() != picker.hash_cell && self.board.vacant().contains(best.cell()) {
                    return Some((best.cell(), top - best.priority()));
                }
                continue;
            }
            match picker.next {
                Stage::HashMove => {
                    let has_policy = self.evaluator.is_some() && !self.is_exact;
                    picker.next = if has_policy { Stage::Likely } else { Stage::Rest };
                    if self.board.vacant().contains(picker.hash_cell) {
                        return Some((picker.hash_cell, 0));
                    }
                }
                Stage::Likely => {
                    picker.next = Stage::Rest;
                    let likely = picker.likely.insert(self.likely_moves());
                    let bonus = self.memory.history.bonuses(&self.board, self.tuning);
                    let candidate =
                        |(cell, gap): (Cell, i32)| Candidate::new(cell, bonus(cell) - gap);
                    self.candidates.extend(likely.iter().map(candidate));
                }
                Stage::Rest => {
                    picker.next = Stage::Done;
                    self.generate_rest(picker.likely);
                }
                Stage::Done => return None,
            }
        }
    }

    /// About the least gap below the top priority that the next move can have.
    #[inline]
    pub(super) fn least_gap_left(&self, picker: &MovePicker) -> i32 {
        let has_all_near = picker.likely.as_ref().is_some_and(|likely| !likely.is_full());
        if has_all_near && self.candidates.len() == picker.start { MAX_GAP } else { 0 }
    }

    pub(super) fn drop_picker(&mut self, picker: MovePicker) {
        self.candidates.truncate(picker.start);
    }

    /// Fills `cells` with the node's moves and `priorities` with theirs, and returns the highest.
    fn generate(&mut self) -> i32 {
        let board = &self.board;
        let tries_all = self.is_exact && board.pressure() != Pressure::OpenThree;
        let cells = if tries_all { *board.vacant() } else { board.candidates() };
        self.cells.clear();
        self.cells.extend(cells.iter());
        let priorities = &mut self.priorities[..self.cells.len()];
        priorities_of(self.evaluator.as_mut(), board, &self.cells, priorities);
        priorities.iter().copied().max().unwrap_or(0)
    }

    #[inline]
    pub(super) fn likely_moves(&mut self) -> LikelyMoves {
        let key = self.board.hash();
        self.memory.cache.likely_moves(key).unwrap_or_else(|| {
            let likely = self.find_likely_moves();
            self.memory.cache.store_likely_moves(key, likely);
            likely
        })
    }

    fn find_likely_moves(&mut self) -> LikelyMoves {
        let (top, mut count) = (self.generate(), 0);
        // The near ones are gathered at the front, in place and without a branch.
        for (at, &cell) in self.cells.iter().enumerate() {
            let gap = top - self.priorities[at];
            self.priorities[count] = Candidate::new(cell, gap).0;
            count += usize::from(gap <= MAX_GAP);
        }
        let near = &mut self.priorities[..count];
        if count > LIKELY_MOVES {
            near.select_nth_unstable(LIKELY_MOVES);
        }
        let moves = near.iter().map(|&packed| Candidate(packed));
        LikelyMoves::new(self.board.hash(), moves.map(|it| (it.cell(), it.priority())))
    }

    fn generate_rest(&mut self, likely: Option<LikelyMoves>) {
        let top = self.generate();
        let picked: CellSet = likely.iter().flat_map(|it| it.iter()).map(|it| it.0).collect();
        let bonus = self.memory.history.bonuses(&self.board, self.tuning);
        let rest = self.cells.iter().zip(&self.priorities).filter(|it| !picked.contains(*it.0));
        let candidate = |(&cell, priority)| Candidate::new(cell, priority - top + bonus(cell));
        self.candidates.extend(rest.map(candidate));
    }

    /// Sorts the root moves by the network's policy, if there is a network.
    pub(super) fn order_by_policy(&mut self, moves: &mut [RootMove]) {
        let Some(evaluator) = &mut self.evaluator else { return };
        let cells: Vec<_> = moves.iter().map(|root| root.line[0]).collect();
        let priorities = &mut self.priorities[..cells.len()];
        evaluator.policy(&self.board, &cells, priorities);
        let (top, score) = (priorities.iter().copied().max(), evaluator.value(&self.board).score);
        for (root, priority) in moves.iter_mut().zip(priorities) {
            (root.policy_gap, root.score) = (top.unwrap_or(0) - *priority, score);
        }
        moves.sort_by_key(|root| root.policy_gap);
    }
}
