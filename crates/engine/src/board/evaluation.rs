//! Scores a board and its moves with the classical evaluation.

use super::Board;
use crate::cell::{CELLS, Cell, STRIDE};
use crate::classical::{Feature, MAX_THREAT_COUNT, OFFSET_CLASSES, Pressure, Role};
use crate::pattern::{THREATS, Threat};
use crate::score::MAX_ESTIMATE;

/// By the difference of two cells' numbers: a number for their offset, the same for all its
/// rotations and reflections, or 0 if they are more than four apart.
static OFFSET_CLASS: [u8; 2 * CELLS] = {
    let mut table = [0; 2 * CELLS];
    let mut offset = 0;
    while offset < 81 {
        let (across, up): (i32, i32) = (offset % 9 - 4, offset / 9 - 4);
        let (short, long) = if across.abs() < up.abs() {
            (across.abs(), up.abs())
        } else {
            (up.abs(), across.abs())
        };
        table[(CELLS as i32 + up * STRIDE as i32 + across) as usize] =
            (long * (long + 1) / 2 + short) as u8;
        offset += 1;
    }
    table
};

impl Board {
    /// The position's score for the side to move, without search.
    #[inline]
    pub fn evaluate(&self) -> i32 {
        let weights = &self.tables().weights[self.turn() as usize];
        let mut score = self.value_sum();
        self.count_features(|feature| score += weights.get(feature));
        score.clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// The classical policy: how likely a move is to be best, on the scale of [`PRIORITY_SCALE`].
    #[inline(always)]
    pub fn priority(&self, pressure: Pressure, cell: Cell) -> i32 {
        let weights = &self.tables().weights[self.turn() as usize];
        self.move_features(pressure, cell).into_iter().map(|feature| weights.get(feature)).sum()
    }

    #[inline]
    pub fn pressure(&self) -> Pressure {
        if self.has(!self.turn(), Threat::OpenFour) {
            Pressure::OpenThree
        } else if self.has(!self.turn(), Threat::FourThree) {
            Pressure::FourThree
        } else {
            Pressure::Free
        }
    }

    #[inline(always)]
    pub fn count_features(&self, mut visit: impl FnMut(Feature)) {
        for (role, color) in [(Role::Mover, self.turn()), (Role::Opponent, !self.turn())] {
            for threat in Threat::DoubleTwo as usize..THREATS - 1 {
                let count = usize::from(self.counts(color)[threat]).min(MAX_THREAT_COUNT);
                visit(Feature::ThreatCount { role, threat, count });
            }
        }
    }

    #[inline(always)]
    pub fn move_features(&self, pressure: Pressure, cell: Cell) -> [Feature; 5] {
        let (own, other) = (self.combo(self.turn(), cell), self.combo(!self.turn(), cell));
        let (mover, opponent) = (own.threat() as usize, other.threat() as usize);
        let [last, before] = self.last_moves();
        let offset_class = |stone: Cell| {
            usize::from(OFFSET_CLASS[CELLS + cell.index() - stone.index()]) % OFFSET_CLASSES
        };
        [
            Feature::MoveCombo { pressure, role: Role::Mover, combo: own.index() },
            Feature::MoveCombo { pressure, role: Role::Opponent, combo: other.index() },
            Feature::ThreatPair { pressure, mover, opponent },
            Feature::Offset {
                pressure,
                role: Role::Mover,
                threat: mover,
                offset_class: offset_class(before),
            },
            Feature::Offset {
                pressure,
                role: Role::Opponent,
                threat: opponent,
                offset_class: offset_class(last),
            },
        ]
    }
}
