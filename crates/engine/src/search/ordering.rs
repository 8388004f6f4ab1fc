//! The order in which a node tries its moves.

use super::{PLY, RootMove, Searcher};
use crate::board::Board;
use crate::cell::{CELLS, Cell};
use crate::weights::Pressure;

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

const MAX_RECORD: i32 = 4096;

/// Which moves have caused cut-offs in this search.
pub struct History {
    /// By colour, by whether an open three had to be answered, and by cell.
    records: Box<[[[i16; CELLS]; 2]; 2]>,
    /// By colour and by the opponent's last move.
    counters: Box<[[Cell; CELLS]; 2]>,
}

impl History {
    pub fn new() -> History {
        History {
            records: Box::new([[[0; CELLS]; 2]; 2]),
            counters: Box::new([[Cell::NONE; CELLS]; 2]),
        }
    }

    /// Rewards the move that refuted the last one, at the cost of those tried before it.
    pub fn learn(&mut self, board: &Board, refutation: Cell, failures: &[Cell], depth: i32) {
        let color = board.turn() as usize;
        let records =
            &mut self.records[color][usize::from(board.pressure() == Pressure::OpenThree)];
        let bonus = (depth * depth / PLY + 2 * depth).min(MAX_RECORD / 4);
        let changes = failures.iter().map(|&cell| (cell, -bonus)).chain([(refutation, bonus)]);
        for (cell, change) in changes {
            let record = &mut records[cell.index()];
            *record += (change - i32::from(*record) * bonus / MAX_RECORD) as i16;
        }
        self.counters[color][board.recent()[0].index()] = refutation;
    }
}

/// Hands out a node's moves: the table's first, and only then are the others generated.
pub struct Picker {
    pressure: Pressure,
    first: Cell,
    gave_first: bool,
    /// Where this node's moves begin in the searcher's list.
    start: usize,
    top_priority: Option<i32>,
}

impl Searcher<'_> {
    pub(super) fn picker(&self, first: Cell, pressure: Pressure) -> Picker {
        let gave_first = !self.board.vacant().contains(first);
        Picker { pressure, first, gave_first, start: self.candidates.len(), top_priority: None }
    }

    /// The next move, and how far its priority is below the top one. It may be a foul.
    #[inline]
    pub(super) fn pick(&mut self, picker: &mut Picker) -> Option<(Cell, i32)> {
        if !std::mem::replace(&mut picker.gave_first, true) {
            return Some((picker.first, 0));
        }
        if picker.top_priority.is_none() {
            self.generate(picker.pressure);
        }
        loop {
            let left = &self.candidates[picker.start..];
            let best = left.iter().copied().max()?;
            let at = left.iter().position(|&candidate| candidate == best)?;
            self.candidates.swap_remove(picker.start + at);
            let top = *picker.top_priority.get_or_insert(best.priority());
            if best.cell() != picker.first {
                return Some((best.cell(), top - best.priority()));
            }
        }
    }

    pub(super) fn drop_picker(&mut self, picker: Picker) {
        self.candidates.truncate(picker.start);
    }

    fn generate(&mut self, pressure: Pressure) {
        let board = &self.board;
        let tries_all = self.is_exact && pressure != Pressure::OpenThree;
        let cells = if tries_all { *board.vacant() } else { board.candidates() };
        let color = board.turn() as usize;
        let records = &self.history.records[color][usize::from(pressure == Pressure::OpenThree)];
        let counter = self.history.counters[color][board.recent()[0].index()];
        let (history_weight, counter_bonus) =
            (self.tuning.history_weight, self.tuning.counter_bonus);
        self.cells.clear();
        self.cells.extend(cells.iter());
        let priorities = &mut self.priorities[..self.cells.len()];
        match &mut self.evaluator {
            Some(evaluator) => evaluator.prioritize(board, &self.cells, priorities),
            None => {
                for (priority, &cell) in priorities.iter_mut().zip(&self.cells) {
                    *priority = board.priority(pressure, cell);
                }
            }
        }
        self.candidates.extend(self.cells.iter().zip(priorities).map(|(&cell, priority)| {
            let record = (i32::from(records[cell.index()]) * history_weight) >> MAX_RECORD.ilog2();
            Candidate::new(cell, *priority + record + i32::from(cell == counter) * counter_bonus)
        }));
    }

    /// Puts the root's moves in the network's order, if there is one.
    pub(super) fn reorder(&mut self, moves: &mut [RootMove]) {
        let Some(evaluator) = &mut self.evaluator else { return };
        let cells: Vec<_> = moves.iter().map(|root| root.line[0]).collect();
        let priorities = &mut self.priorities[..cells.len()];
        evaluator.prioritize(&self.board, &cells, priorities);
        let (top, score) = (priorities.iter().copied().max(), evaluator.score(&self.board));
        for (root, priority) in moves.iter_mut().zip(priorities) {
            (root.gap, root.score) = (top.unwrap_or(0) - *priority, score);
        }
        moves.sort_by_key(|root| root.gap);
    }
}
