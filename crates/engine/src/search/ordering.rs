//! Move ordering: the hash move, then by policy with the history and countermove heuristics.

use super::{ONE_PLY, RootMove, Searcher};
use crate::board::Board;
use crate::cell::{CELLS, Cell};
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

const MAX_HISTORY: i32 = 4096;

/// Which moves have caused cut-offs in this search.
pub struct History {
    /// By colour, by whether an open three had to be answered, and by cell.
    scores: Box<[[[i16; CELLS]; 2]; 2]>,
    /// By colour and by the opponent's last move.
    countermoves: Box<[[Cell; CELLS]; 2]>,
}

impl History {
    pub fn new() -> History {
        History {
            scores: Box::new([[[0; CELLS]; 2]; 2]),
            countermoves: Box::new([[Cell::NONE; CELLS]; 2]),
        }
    }

    /// Rewards the move that refuted the last one, at the cost of those tried before it.
    pub fn update(&mut self, board: &Board, cutoff_move: Cell, failures: &[Cell], depth: i32) {
        let color = board.turn() as usize;
        let scores = &mut self.scores[color][usize::from(board.pressure() == Pressure::OpenThree)];
        let bonus = (depth * depth / ONE_PLY + 2 * depth).min(MAX_HISTORY / 4);
        let changes = failures.iter().map(|&cell| (cell, -bonus)).chain([(cutoff_move, bonus)]);
        for (cell, change) in changes {
            let history_score = &mut scores[cell.index()];
            *history_score += (change - i32::from(*history_score) * bonus / MAX_HISTORY) as i16;
        }
        self.countermoves[color][board.last_moves()[0].index()] = cutoff_move;
    }
}

/// Yields a node's moves in stages: the others are generated only after the hash move is tried.
pub struct MovePicker {
    pressure: Pressure,
    hash_cell: Cell,
    hash_move_done: bool,
    /// Where this node's moves begin in the searcher's list.
    start: usize,
    top_priority: Option<i32>,
}

impl Searcher<'_> {
    pub(super) fn picker(&self, hash_cell: Cell, pressure: Pressure) -> MovePicker {
        let hash_move_done = !self.board.vacant().contains(hash_cell);
        MovePicker {
            pressure,
            hash_cell,
            hash_move_done,
            start: self.candidates.len(),
            top_priority: None,
        }
    }

    /// The next move, and how far its priority is below the top one. It may be a foul.
    #[inline]
    pub(super) fn pick(&mut self, picker: &mut MovePicker) -> Option<(Cell, i32)> {
        if !std::mem::replace(&mut picker.hash_move_done, true) {
            return Some((picker.hash_cell, 0));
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
            if best.cell() != picker.hash_cell {
                return Some((best.cell(), top - best.priority()));
            }
        }
    }

    pub(super) fn drop_picker(&mut self, picker: MovePicker) {
        self.candidates.truncate(picker.start);
    }

    fn generate(&mut self, pressure: Pressure) {
        let board = &self.board;
        let tries_all = self.is_exact && pressure != Pressure::OpenThree;
        let cells = if tries_all { *board.vacant() } else { board.candidates() };
        let color = board.turn() as usize;
        let scores = &self.history.scores[color][usize::from(pressure == Pressure::OpenThree)];
        let countermove = self.history.countermoves[color][board.last_moves()[0].index()];
        let (history_weight, counter_bonus) =
            (self.tuning.history_weight, self.tuning.counter_bonus);
        self.cells.clear();
        self.cells.extend(cells.iter());
        let priorities = &mut self.priorities[..self.cells.len()];
        priorities_of(self.evaluator.as_mut(), board, &self.cells, priorities);
        self.candidates.extend(self.cells.iter().zip(priorities).map(|(&cell, priority)| {
            let history_score =
                (i32::from(scores[cell.index()]) * history_weight) >> MAX_HISTORY.ilog2();
            Candidate::new(
                cell,
                *priority + history_score + i32::from(cell == countermove) * counter_bonus,
            )
        }));
    }

    /// Sorts the root moves by the network's policy, if there is a network.
    pub(super) fn order_by_policy(&mut self, moves: &mut [RootMove]) {
        let Some(evaluator) = &mut self.evaluator else { return };
        let cells: Vec<_> = moves.iter().map(|root| root.line[0]).collect();
        let priorities = &mut self.priorities[..cells.len()];
        evaluator.policy(&self.board, &cells, priorities);
        let (top, score) = (priorities.iter().copied().max(), evaluator.value(&self.board));
        for (root, priority) in moves.iter_mut().zip(priorities) {
            (root.policy_gap, root.score) = (top.unwrap_or(0) - *priority, score);
        }
        moves.sort_by_key(|root| root.policy_gap);
    }
}
