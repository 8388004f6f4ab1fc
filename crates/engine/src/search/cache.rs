//! The network's outputs for recent positions. Each iteration revisits most of the one before.

use bytemuck::{Pod, Zeroable};

use super::logarithm::{LOG_SCALE, log};
use crate::cell::{CELLS, Cell};
use crate::classical::PRIORITY_SCALE;
use crate::network::Estimate;
use crate::prefetch::prefetch;

const SCORE_SLOTS: usize = 1 << 16;
const POLICY_SLOTS: usize = 1 << 14;
pub const LIKELY_MOVES: usize = 13;
/// A gap below the top priority is stored in steps of this.
const GAP_STEP: i32 = 12;
/// The largest gap that fits beside a cell's number.
pub const MAX_GAP: i32 = (u16::MAX as i32 / CELLS as i32) * GAP_STEP;

/// A downside or an upside is stored in steps of this.
const RISK_STEP: i32 = 8;

/// By steps of the gap, a move's odds against the top move's, in 1,024ths.
static ODDS: [u16; 64] = {
    let (mut odds, mut step) = ([1024; 64], 1);
    while step < odds.len() {
        let before = odds[step - 1] as i32;
        odds[step] = (before - before * GAP_STEP / PRIORITY_SCALE) as u16;
        step += 1;
    }
    odds
};

/// An estimate, with the high bits of its position's key. The lowest bit of `check` says that the
/// position has no win by fours.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct ScoreSlot {
    check: u16,
    score: i16,
    risks: [u8; 2],
}

/// The moves that the policy likes best in one position, in no order.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(32))]
pub struct LikelyMoves {
    check: u32,
    count: u8,
    doubt: u8,
    moves: [u16; LIKELY_MOVES],
}

impl LikelyMoves {
    /// Takes at most `LIKELY_MOVES` cells, each with a gap of at most `MAX_GAP`.
    #[inline]
    pub fn new(key: u64, moves: impl Iterator<Item = (Cell, i32)>) -> LikelyMoves {
        let mut likely = LikelyMoves { check: policy_check(key), ..Zeroable::zeroed() };
        let mut odds = 0;
        for (slot, (cell, gap)) in likely.moves.iter_mut().zip(moves) {
            *slot = (gap / GAP_STEP * CELLS as i32) as u16 + cell.index() as u16;
            likely.count += 1;
            odds += i32::from(ODDS[(gap / GAP_STEP) as usize % ODDS.len()]);
        }
        likely.doubt = (log(odds.max(ODDS[0].into())) - log(ODDS[0].into())) as u8;
        likely
    }

    /// Minus the logarithm of the top move's probability, on the scale of priorities.
    #[inline]
    pub fn doubt(&self) -> i32 {
        i32::from(self.doubt) * PRIORITY_SCALE / LOG_SCALE
    }

    /// Whether other moves may be within `MAX_GAP` too.
    #[inline]
    pub fn is_full(&self) -> bool {
        usize::from(self.count) == LIKELY_MOVES
    }

    /// Each move, and how far its priority is below the top one.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Cell, i32)> {
        let unpack = |&packed: &u16| {
            (Cell::from_index(packed.into()), i32::from(packed) / CELLS as i32 * GAP_STEP)
        };
        self.moves.iter().take(self.count.into()).map(unpack)
    }
}

pub struct NetworkCache {
    scores: Box<[ScoreSlot; SCORE_SLOTS]>,
    policies: Box<[LikelyMoves; POLICY_SLOTS]>,
}

impl NetworkCache {
    pub fn new() -> NetworkCache {
        NetworkCache { scores: bytemuck::zeroed_box(), policies: bytemuck::zeroed_box() }
    }

    #[inline]
    pub fn prefetch(&self, key: u64) {
        prefetch(&self.scores[key as usize % SCORE_SLOTS]);
        prefetch(&self.policies[key as usize % POLICY_SLOTS]);
    }

    #[inline]
    pub fn estimate_or(&mut self, key: u64, compute: impl FnOnce() -> Estimate) -> Estimate {
        let slot = &mut self.scores[key as usize % SCORE_SLOTS];
        if slot.check & !1 != score_check(key) {
            let Estimate { score, downside, upside } = compute();
            let risks = [downside, upside].map(|risk| (risk / RISK_STEP).clamp(1, 255) as u8);
            *slot = ScoreSlot { check: score_check(key), score: score as i16, risks };
        }
        let [downside, upside] = slot.risks.map(|risk| i32::from(risk) * RISK_STEP);
        Estimate { score: slot.score.into(), downside, upside }
    }

    #[inline]
    pub fn has_no_win_by_fours(&self, key: u64) -> bool {
        self.scores[key as usize % SCORE_SLOTS].check == score_check(key) | 1
    }

    /// It is kept only for as long as the position's score is.
    #[inline]
    pub fn note_no_win_by_fours(&mut self, key: u64) {
        let slot = &mut self.scores[key as usize % SCORE_SLOTS];
        slot.check |= u16::from(slot.check == score_check(key));
    }

    #[inline]
    pub fn likely_moves(&self, key: u64) -> Option<LikelyMoves> {
        Some(self.policies[key as usize % POLICY_SLOTS]).filter(|it| it.check == policy_check(key))
    }

    #[inline]
    pub fn store_likely_moves(&mut self, key: u64, moves: LikelyMoves) {
        self.policies[key as usize % POLICY_SLOTS] = moves;
    }
}

/// Never zero, which marks an empty slot.
#[inline]
fn score_check(key: u64) -> u16 {
    (key >> 48) as u16 & !1 | 2
}

#[inline]
fn policy_check(key: u64) -> u32 {
    (key >> 32) as u32 | 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn likely_moves_come_back_with_their_gaps() {
        let (key, mut cache) = (0x1234_5678_9abc_def0, NetworkCache::new());
        let moves = [(0, 0), (825, MAX_GAP), (33, 2 * GAP_STEP)];
        let moves = moves.map(|(index, gap)| (Cell::from_index(index), gap));
        cache.store_likely_moves(key, LikelyMoves::new(key, moves.into_iter()));
        assert!(cache.likely_moves(key).unwrap().iter().eq(moves));
        assert!(cache.likely_moves(key ^ 1 << 60).is_none());
    }

    #[test]
    fn doubt_is_the_logarithm_of_how_many_moves_are_as_good() {
        let doubt =
            |gaps: &[i32]| LikelyMoves::new(1, gaps.iter().map(|&gap| (Cell::NONE, gap))).doubt();
        assert_eq!((doubt(&[0]), doubt(&[0, MAX_GAP])), (0, 0));
        let expected = 4_f32.ln() * PRIORITY_SCALE as f32;
        assert!((doubt(&[0; 4]) as f32 / expected - 1.0).abs() < 0.06);
    }

    #[test]
    fn a_position_that_takes_a_slot_inherits_nothing() {
        let (first, second, mut cache) = (7, 7 | 1 << 60, NetworkCache::new());
        let old = Estimate { score: -30, downside: 80, upside: 400 };
        let new = Estimate { score: 99, downside: 240, upside: 16 };
        assert_eq!(cache.estimate_or(first, || old), old);
        cache.note_no_win_by_fours(first);
        assert!(cache.has_no_win_by_fours(first) && !cache.has_no_win_by_fours(second));
        assert_eq!(cache.estimate_or(first, || new), old);
        assert_eq!(cache.estimate_or(second, || new), new);
        cache.note_no_win_by_fours(first);
        assert!(!cache.has_no_win_by_fours(first) && !cache.has_no_win_by_fours(second));
    }
}
