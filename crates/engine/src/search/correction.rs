//! Correction history: where searches have kept finding the network's score too high or too low,
//! positions with the same fours in hand, last moves or lines through the last move have theirs
//! shifted.

use super::history::Tally;
use super::{ONE_PLY, Tuning};
use crate::board::Board;
use crate::transposition::{Bound, Entry};

const SLOTS: usize = 1 << 13;
/// How many points either side of the last move count as in line with it.
const SPAN: usize = 4;
/// A larger error is a tactic of one position, which says little about others.
const MAX_ERROR: i32 = 300;
/// A search of one ply changes a tally by its error divided by this.
const ERROR_DIVISOR: i32 = 2;

/// By the side to move, and then as [`slots`] lists them.
pub struct Corrections(Box<[[[Tally; SLOTS]; 6]; 2]>);

impl Corrections {
    pub fn new() -> Corrections {
        Corrections(bytemuck::zeroed_box())
    }

    /// What to add to the network's score.
    #[inline]
    pub fn get(&self, board: &Board, tuning: &Tuning) -> i32 {
        let tallies = self.0[board.turn() as usize].iter().zip(slots(board));
        tallies.zip(limits(tuning)).map(|((table, slot), most)| table[slot].scaled_to(most)).sum()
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

/// For the mover's points for a four, the opponent's, the last move, the last two, the last three,
/// and the stones in line with the last.
#[inline]
fn slots(board: &Board) -> [usize; 6] {
    let hash =
        |key: u64| (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOTS.ilog2())) as usize;
    let [own, other] = [board.turn(), !board.turn()].map(|color| board.forcing(color).folded());
    let [last, before] = board.last_moves();
    let pair = (before.index() << 16 | last.index()) as u64;
    let triple = (board.third_last_move().index() as u64) << 32 | pair;
    let lines = (0..4).fold(last.index() as u64, |key, direction| {
        let window = board.line_around(last, direction, SPAN) % (1 << (2 * (2 * SPAN + 1)));
        key.rotate_left(13) ^ window
    });
    [hash(own), hash(other), last.index(), hash(pair), hash(triple), hash(lines)]
}

/// The largest correction from each of the [`slots`].
#[inline]
fn limits(tuning: &Tuning) -> [i32; 6] {
    let fours = tuning.correction_fours;
    [
        fours,
        fours,
        tuning.correction_move,
        tuning.correction_pair,
        tuning.correction_triple,
        tuning.correction_lines,
    ]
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
        let most = 2 * tuning.correction_fours
            + tuning.correction_move
            + tuning.correction_pair
            + tuning.correction_triple
            + tuning.correction_lines;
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
        assert_eq!(
            get("h8i9k7h9"),
            get("h8i9j10g7") + tuning.correction_move + tuning.correction_lines
        );
        assert_eq!(get("h8i9h11h9"), get("h8i9j10g7") + tuning.correction_move);
        assert_eq!(get("h8i9h9"), 0);
    }
}
