//! Scoring positions and moves as sums of fitted weights.

use crate::board::Board;
use crate::cell::{CELLS, Cell, STRIDE};
use crate::pattern::{THREATS, Threat};
use crate::score::MAX_ESTIMATE;
use crate::weights::{Feature, MOST_COUNTED, NEARNESSES, Pressure, Role};

/// A move's priority is the logarithm of its odds of being best, times this.
pub const PRIORITY_SCALE: i32 = 128;

/// By the difference of two cells' numbers: a number for their offset, the same for all its
/// rotations and reflections, or 0 if they are more than four apart.
static NEARNESS: [u8; 2 * CELLS] = {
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
        let weights = &self.model().weights[self.turn() as usize];
        let mut score = self.worth();
        self.count_features(|feature| score += weights.get(feature));
        score.clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// How promising a move is.
    #[inline(always)]
    pub fn priority(&self, pressure: Pressure, cell: Cell) -> i32 {
        let weights = &self.model().weights[self.turn() as usize];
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
        for (role, color) in [(Role::Mover, self.turn()), (Role::Waiter, !self.turn())] {
            for threat in Threat::DoubleTwo as usize..THREATS - 1 {
                let count = usize::from(self.counts(color)[threat]).min(MOST_COUNTED);
                visit(Feature::Count { role, threat, count });
            }
        }
    }

    #[inline(always)]
    pub fn move_features(&self, pressure: Pressure, cell: Cell) -> [Feature; 5] {
        let (own, other) = (self.blend(self.turn(), cell), self.blend(!self.turn(), cell));
        let (mover, waiter) = (own.threat() as usize, other.threat() as usize);
        let [last, before] = self.recent();
        let nearness =
            |stone: Cell| usize::from(NEARNESS[CELLS + cell.index() - stone.index()]) % NEARNESSES;
        [
            Feature::Urge { pressure, role: Role::Mover, blend: own.index() },
            Feature::Urge { pressure, role: Role::Waiter, blend: other.index() },
            Feature::Clash { pressure, mover, waiter },
            Feature::Near {
                pressure,
                role: Role::Mover,
                threat: mover,
                nearness: nearness(before),
            },
            Feature::Near {
                pressure,
                role: Role::Waiter,
                threat: waiter,
                nearness: nearness(last),
            },
        ]
    }
}
