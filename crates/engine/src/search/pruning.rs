//! Pruning margins, late-move pruning and late-move reductions (LMR).

use super::logarithm::{LOG_SCALE, log};
use super::node::Node;
use super::{ONE_PLY, Searcher, USUAL_RISK};
use crate::cell::Cell;
use crate::classical::{PRIORITY_SCALE, Pressure};
use crate::pattern::Threat;
use crate::score::{DECISIVE, LIKELY_LOSS, MAX_ESTIMATE, is_decisive};
use crate::transposition::{Bound, Entry};

const MIN_ROOT_MOVES: usize = 4;
/// The policy's doubt in an ordinary position, where the top move's probability is near a half.
const USUAL_DOUBT: i32 = 100;
/// A larger downside earns no more depth.
const MAX_RISK: i32 = 600;

impl Searcher<'_> {
    /// The best guess at a node's score, and the depth that the margins must allow for. A stored
    /// bound is a better guess than the evaluation that it contradicts, and has seen some of that.
    #[inline]
    pub(super) fn refine_by_table(
        &self,
        score: i32,
        depth: i32,
        entry: Option<Entry>,
    ) -> (i32, i32) {
        let contradicts = |entry: &Entry| match entry.bound {
            _ if is_decisive(entry.score) => false,
            Bound::Lower => entry.score > score,
            Bound::Upper => entry.score < score,
            Bound::Exact => true,
        };
        entry.filter(contradicts).map_or((score, depth), |entry| {
            (entry.score, (depth - entry.depth.min(depth) * self.tuning.margin_known / 16).max(0))
        })
    }

    /// Reverse futility pruning: a node whose estimate is this far above beta is not searched.
    pub(super) fn futility_margin(&self, depth: i32, downside: i32) -> i32 {
        let pressed =
            if self.board.pressure() == Pressure::Free { 0 } else { self.tuning.futility_pressed };
        let margin =
            self.tuning.futility_base + self.tuning.futility_per_ply * depth / ONE_PLY + pressed;
        scale_by_risk(margin, downside, self.tuning.futility_risk)
    }

    /// Razoring: a node whose estimate is this far below alpha gets only the search for a win by
    /// fours.
    pub(super) fn razor_margin(&self, depth: i32, upside: i32) -> i32 {
        let margin = self.tuning.razor_base + self.tuning.razor_per_ply * depth / ONE_PLY;
        scale_by_risk(margin, upside, self.tuning.razor_risk)
    }

    /// Whether to skip the remaining moves, because enough have been tried for this depth or their
    /// policy is too low.
    #[inline]
    pub(super) fn late_move_pruning(
        &self,
        node: Node,
        tried: i32,
        policy_gap: i32,
        best: i32,
    ) -> bool {
        let tuning = self.tuning;
        let move_limit = (tuning.moves_base + tuning.moves_per_ply * node.depth / ONE_PLY) / 16;
        if self.is_exact {
            false
        } else if best > LIKELY_LOSS {
            tried >= move_limit
                || policy_gap > tuning.gap_base + tuning.gap_per_ply * node.depth / ONE_PLY
        } else {
            let is_confirming_loss = best < -DECISIVE && node.alpha <= LIKELY_LOSS;
            !is_confirming_loss
                && self.board.pressure() != Pressure::OpenThree
                && tried >= move_limit + tuning.moves_when_losing
        }
    }

    /// Whether an unlikely root move waits for a deeper iteration. None does while all others lose.
    pub(super) fn root_pruning(
        &self,
        node: Node,
        tried: usize,
        policy_gap: i32,
        best: i32,
    ) -> bool {
        let limit = self.tuning.gap_root + self.tuning.gap_per_ply * node.depth / ONE_PLY;
        let is_losing = best <= LIKELY_LOSS || node.alpha <= -MAX_ESTIMATE;
        tried >= MIN_ROOT_MOVES && policy_gap > limit && !is_losing && !self.is_exact
    }

    /// The depth that a move uses up. Forcing and forced moves cost less, which extends their
    /// lines.
    #[inline]
    pub(super) fn move_cost(&self, cell: Cell) -> i32 {
        match self.board.pressure() {
            _ if self.is_exact => ONE_PLY,
            _ if self.board.combo(self.board.turn(), cell).is_forcing() => self.tuning.four_cost,
            Pressure::OpenThree => self.tuning.defence_cost,
            Pressure::FourThree => self.tuning.pressed_cost,
            Pressure::Free if self.makes_open_three(cell) => self.tuning.three_cost,
            Pressure::Free => ONE_PLY,
        }
    }

    /// Taken off the cost of all of a node's moves: more where the policy is sure of its move, and
    /// where the score may fall far. It is negative in the opposite cases.
    #[inline]
    pub(super) fn move_discount(&mut self, downside: i32) -> i32 {
        if self.evaluator.is_none() || self.is_exact {
            return 0;
        }
        self.tuning.discount_sure * (USUAL_DOUBT - self.likely_moves().doubt()) / PRIORITY_SCALE
            + self.tuning.discount_risk * (downside.min(MAX_RISK) - USUAL_RISK) / (2 * USUAL_RISK)
    }

    /// How much less deeply a late or unlikely move is searched at first.
    #[inline]
    pub(super) fn late_move_reduction(
        &self,
        node: Node,
        cell: Cell,
        tried: i32,
        policy_gap: i32,
    ) -> i32 {
        if self.is_exact {
            return 0;
        }
        let tuning = self.tuning;
        tuning.reduction_late * log(node.depth / ONE_PLY + 1) * log(tried + 1)
            / (LOG_SCALE * LOG_SCALE)
            + tuning.reduction_gap * policy_gap / PRIORITY_SCALE
            - tuning.reduction_principal * i32::from(node.is_pv())
            + tuning.reduction_cut * i32::from(node.is_cut_node)
            - tuning.reduction_defence * i32::from(self.board.pressure() == Pressure::OpenThree)
            - tuning.reduction_attack * i32::from(self.makes_open_three(cell))
    }

    #[inline]
    fn makes_open_three(&self, cell: Cell) -> bool {
        (Threat::OpenThree..=Threat::DoubleThree)
            .contains(&self.board.threat(self.board.turn(), cell))
    }
}

/// Makes `share` sixteenths of a margin proportional to the position's downside or upside.
#[inline]
fn scale_by_risk(margin: i32, risk: i32, share: i32) -> i32 {
    (margin + margin * share * (risk - USUAL_RISK) / (16 * USUAL_RISK)).max(0)
}
