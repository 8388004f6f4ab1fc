//! How much of the tree is left out: margins, move counts and reductions.

use super::node::Node;
use super::{PLY, Searcher};
use crate::cell::Cell;
use crate::evaluation::PRIORITY_SCALE;
use crate::pattern::Threat;
use crate::score::{DECISIVE, DOOMED};
use crate::weights::Pressure;

impl Searcher<'_> {
    /// How far above beta a score must be to stand without search.
    pub(super) fn futility_margin(&self, depth: i32) -> i32 {
        let pressed =
            if self.board.pressure() == Pressure::Free { 0 } else { self.tuning.futility_pressed };
        self.tuning.futility_base + self.tuning.futility_per_ply * depth / PLY + pressed
    }

    /// How far below alpha a score must be for nothing but fours to be tried.
    pub(super) fn razor_margin(&self, depth: i32) -> i32 {
        self.tuning.razor_base + self.tuning.razor_per_ply * depth / PLY
    }

    /// Whether the remaining moves are too many, or too unlikely, for the depth that is left.
    #[inline]
    pub(super) fn has_tried_enough(&self, node: Node, tried: i32, gap: i32, best: i32) -> bool {
        let tuning = self.tuning;
        let enough = (tuning.moves_base + tuning.moves_per_ply * node.depth / PLY) / 16;
        if self.is_exact {
            false
        } else if best > DOOMED {
            tried >= enough || gap > tuning.gap_base + tuning.gap_per_ply * node.depth / PLY
        } else {
            let is_confirming_loss = best < -DECISIVE && node.alpha <= DOOMED;
            !is_confirming_loss
                && self.board.pressure() != Pressure::OpenThree
                && tried >= enough + tuning.moves_when_losing
        }
    }

    /// The depth that a move uses up: less where there was little choice.
    #[inline]
    pub(super) fn move_cost(&self, cell: Cell) -> i32 {
        let cost = match self.board.pressure() {
            _ if self.is_exact => PLY,
            _ if self.board.blend(self.board.turn(), cell).is_forcing() => self.tuning.four_cost,
            Pressure::OpenThree => self.tuning.defence_cost,
            Pressure::FourThree => self.tuning.pressed_cost,
            Pressure::Free => PLY,
        };
        cost.max(1)
    }

    /// How much less deeply a late or unlikely move is searched at first.
    #[inline]
    pub(super) fn reduction(&self, node: Node, cell: Cell, tried: i32, gap: i32) -> i32 {
        if self.is_exact {
            return 0;
        }
        let tuning = self.tuning;
        let attacks = (Threat::OpenThree..=Threat::DoubleThree)
            .contains(&self.board.threat(self.board.turn(), cell));
        tuning.reduction_late * log(node.depth / PLY + 1) * log(tried + 1) / (LOG_SCALE * LOG_SCALE)
            + tuning.reduction_gap * gap / PRIORITY_SCALE
            - tuning.reduction_principal * i32::from(node.is_principal())
            + tuning.reduction_cut * i32::from(node.expects_cut)
            - tuning.reduction_attack * i32::from(attacks)
    }
}

const LOG_SCALE: i32 = 44;

/// About `LOG_SCALE` times the natural logarithm, in integers so that every machine agrees.
#[inline]
fn log(number: i32) -> i32 {
    let whole = number.ilog2();
    (32 * whole + ((32 * number as u32) >> whole) - 32) as i32
}
