//! Correction history: where searches have kept finding the network's score too high or too low,
//! positions with the same fours in hand or the same last moves have theirs shifted.

use super::history::Tally;
use super::{ONE_PLY, Tuning};
use crate::board::Board;
use crate::transposition::{Bound, Entry};

const SLOTS: usize = 1 << 12;
/// A larger error is a tactic of one position, which says little about others.
const MAX_ERROR: i32 = 300;
/// A search of one ply changes a tally by its error divided by this.
const ERROR_DIVISOR: i32 = 2;

/// By the side to move, and then as [`slots`] lists them.
pub struct Corrections(Box<[[[Tally; SLOTS]; 4]; 2]>);

impl Corrections {
    pub fn new() -> Corrections {
        Corrections(bytemuck::zeroed_box())
    }

    /// What to add to the network's score.
    #[inline]
    pub fn get(&self, board: &Board, tuning: &Tuning) -> i32 {
        let Tuning { correction_fours: fours, correction_move, correction_pair, .. } = *tuning;
        let tallies = self.0[board.turn() as usize].iter().zip(slots(board));
        (tallies.zip([fours, fours, correction_move, correction_pair]))
            .map(|((table, slot), most)| table[slot].scaled_to(most))
            .sum()
    }

    /// Learns from a search of this position, unless its bound agrees with the corrected score.
    pub fn update(&mut self, board: &Board, corrected: i32, result: Entry) {
        let error = match result.bound {
            Bound::Exact => (result.score - corrected).clamp(-MAX_ERROR, MAX_ERROR),
            Bound::Lower => (result.score - corrected).clamp(0, MAX_ERROR),
            Bound::Upper => (result.score - corrected).clamp(-MAX_ERROR, 0),
        };
        let change = error * (result.depth + ONE_PLY) / (2 * ONE_PLY * ERROR_DIVISOR);
        for (table, slot) in self.0[board.turn() as usize].iter_mut().zip(slots(board)) {
            table[slot].add(change);
        }
    }
}

/// For the mover's points for a four, the opponent's, the last move, and the last two moves.
#[inline]
fn slots(board: &Board) -> [usize; 4] {
    let hash =
        |key: u64| (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOTS.ilog2())) as usize;
    let [own, other] = [board.turn(), !board.turn()].map(|color| board.forcing(color).folded());
    let [last, before] = board.last_moves().map(|cell| cell.index());
    [hash(own), hash(other), last, hash(before as u64) ^ last]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cell::Cell;
    use crate::test_games::board_after;

    fn learn(score: i32, bound: Bound) -> Corrections {
        let (board, mut corrections) = (board_after("h8i9j10h9"), Corrections::new());
        for _ in 0..1_000 {
            corrections.update(&board, 0, Entry { best: Cell::NONE, score, depth: 900, bound });
        }
        corrections
    }

    #[test]
    fn a_correction_follows_the_search_up_to_its_limit() {
        let (board, tuning) = (board_after("h8i9j10h9"), Tuning::NETWORK);
        let most = 2 * tuning.correction_fours + tuning.correction_move + tuning.correction_pair;
        for (score, bound, expected) in [
            (29_000, Bound::Lower, most),
            (-29_000, Bound::Exact, -most),
            (500, Bound::Upper, 0),
            (-500, Bound::Lower, 0),
        ] {
            assert_eq!(learn(score, bound).get(&board, &tuning), expected, "{score} {bound:?}");
        }
    }

    #[test]
    fn positions_share_only_the_corrections_of_what_they_have_in_common() {
        let (corrections, tuning) = (learn(500, Bound::Exact), Tuning::NETWORK);
        let get = |moves| corrections.get(&board_after(moves), &tuning);
        assert_eq!(get("h8i9j10g7"), 2 * tuning.correction_fours);
        assert_eq!(get("h8i9k7h9"), get("h8i9j10g7") + tuning.correction_move);
        assert_eq!(get("h8i9h9"), 0);
    }
}
