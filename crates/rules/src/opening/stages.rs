//! Each opening rule as a list of stages.

use super::{Action, Area, OpeningRule};
use crate::Color::{self, Black, White};

/// Yamaguchi sets no limit. The smallest board always has this many different fifth moves.
const MOST_YAMAGUCHI_OFFERS: u8 = 16;

/// A task, and the colour whose holder does it. The opener holds Black until somebody swaps.
pub type Stage = (Color, Task);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Place(Area),
    /// Take either colour.
    Swap,
    /// Take either colour, or leave by this action for other stages.
    SwapOr(Action, &'static [Stage]),
    /// Name the number of offers, up to this.
    Count(u8),
    Offer,
    Keep,
}

const ANYWHERE: Task = Task::Place(Area::Anywhere);
const OFFER: Stage = (Black, Task::Offer);
const KEEP: Stage = (White, Task::Keep);

const fn within(side: u8) -> Task {
    Task::Place(Area::Within(side))
}

const fn pro(side: u8) -> [Stage; 3] {
    [(Black, within(1)), (White, ANYWHERE), (Black, Task::Place(Area::Outside(side)))]
}

const SWAP: &[Stage] =
    &[(Black, ANYWHERE), (Black, ANYWHERE), (Black, ANYWHERE), (White, Task::Swap)];

const TWO_MORE: &[Stage] = &[(White, ANYWHERE), (White, ANYWHERE), (Black, Task::Swap)];

const SWAP2: &[Stage] = &[
    (Black, ANYWHERE),
    (Black, ANYWHERE),
    (Black, ANYWHERE),
    (White, Task::SwapOr(Action::AddTwo, TWO_MORE)),
];

const RIF: &[Stage] = &[
    (Black, within(1)),
    (Black, within(3)),
    (Black, within(5)),
    (White, Task::Swap),
    (White, ANYWHERE),
    OFFER,
    KEEP,
];

const YAMAGUCHI: &[Stage] = &[
    (Black, within(1)),
    (Black, within(3)),
    (Black, within(5)),
    (Black, Task::Count(MOST_YAMAGUCHI_OFFERS)),
    (White, Task::Swap),
    (White, ANYWHERE),
    OFFER,
    KEEP,
];

const SOOSYRV_8: &[Stage] = &[
    (Black, within(1)),
    (Black, within(3)),
    (Black, within(5)),
    (White, Task::Swap),
    (White, ANYWHERE),
    (White, Task::Count(8)),
    (Black, Task::Swap),
    OFFER,
    KEEP,
];

const TARAGUCHI_10: &[Stage] = &[
    (Black, within(1)),
    (White, Task::Swap),
    (White, within(3)),
    (Black, Task::Swap),
    (Black, within(5)),
    (White, Task::Swap),
    (White, within(7)),
    (Black, Task::SwapOr(Action::OfferTen, &[OFFER, KEEP])),
    (Black, within(9)),
    (White, Task::Swap),
];

impl OpeningRule {
    /// Whether the players may end up with other colours than they began with.
    pub fn has_swaps(self) -> bool {
        self.stages().iter().any(|stage| matches!(stage.1, Task::Swap | Task::SwapOr(..)))
    }

    pub(super) fn stages(self) -> &'static [Stage] {
        match self {
            OpeningRule::Free | OpeningRule::Balanced => &[],
            OpeningRule::Pro => &const { pro(5) },
            OpeningRule::LongPro => &const { pro(7) },
            OpeningRule::Swap => SWAP,
            OpeningRule::Swap2 => SWAP2,
            OpeningRule::Rif => RIF,
            OpeningRule::Yamaguchi => YAMAGUCHI,
            OpeningRule::Soosyrv8 => SOOSYRV_8,
            OpeningRule::Taraguchi10 => TARAGUCHI_10,
        }
    }

    /// The number of offers, where the rule itself settles it.
    pub(super) fn fixed_offers(self) -> Option<u8> {
        (self == OpeningRule::Rif).then_some(2)
    }
}
