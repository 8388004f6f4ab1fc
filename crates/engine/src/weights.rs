//! The fitted tables: one weight for each feature of a position or a move.
//!
//! A file is the weights in the order of [`Feature::index`], as little-endian `i16`. The lab's
//! `fit` command writes them.

use wuziqi_rules::{Color, Rule};

use crate::pattern::{BLENDS, THREATS};

/// More cells with one threat than this count as this many.
pub const MOST_COUNTED: usize = 3;
/// Room for the ways in which a move can lie to a recent one.
pub const NEARNESSES: usize = 16;

/// Whose stone a feature is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// The side to move.
    Mover,
    /// The other side.
    Waiter,
}

/// How hard the side to move is pressed. Each degree has its own weights for moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pressure {
    /// Not at all.
    Free,
    /// The opponent can make a four and a three at once.
    FourThree,
    /// The opponent can make an open four.
    OpenThree,
}

/// Something that has a weight. The first two kinds sum to a position's score, the others to a
/// move's priority.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Feature {
    /// A vacant cell offers `role` this blend of shapes.
    Worth { role: Role, blend: usize },
    /// So many vacant cells offer `role` this threat.
    Count { role: Role, threat: usize, count: usize },
    /// The move is on a cell that offers `role` this blend.
    Urge { pressure: Pressure, role: Role, blend: usize },
    /// The move is on a cell that offers the mover and the waiter these threats.
    Clash { pressure: Pressure, mover: usize, waiter: usize },
    /// The move lies like this to `role`'s last stone, on a cell that offers `role` this threat.
    Near { pressure: Pressure, role: Role, threat: usize, nearness: usize },
}

impl Feature {
    const COUNTS: usize = 2 * BLENDS;
    const URGES: usize = Feature::COUNTS + 2 * THREATS * (MOST_COUNTED + 1);
    const CLASHES: usize = Feature::URGES + 3 * 2 * BLENDS;
    const NEARS: usize = Feature::CLASHES + 3 * THREATS * THREATS;
    /// The number of weights in a table.
    pub const COUNT: usize = Feature::NEARS + 3 * 2 * THREATS * NEARNESSES;

    /// The feature's place in a table.
    #[inline(always)]
    pub fn index(self) -> usize {
        match self {
            Feature::Worth { role, blend } => role as usize * BLENDS + blend,
            Feature::Count { role, threat, count } => {
                Feature::COUNTS + (role as usize * THREATS + threat) * (MOST_COUNTED + 1) + count
            }
            Feature::Urge { pressure, role, blend } => {
                Feature::URGES + (pressure as usize * 2 + role as usize) * BLENDS + blend
            }
            Feature::Clash { pressure, mover, waiter } => {
                Feature::CLASHES + (pressure as usize * THREATS + mover) * THREATS + waiter
            }
            Feature::Near { pressure, role, threat, nearness } => {
                Feature::NEARS
                    + ((pressure as usize * 2 + role as usize) * THREATS + threat) * NEARNESSES
                    + nearness
            }
        }
    }
}

/// The weights for one side to move under one rule.
#[derive(Clone)]
pub struct Weights(pub(crate) Box<[i16; Feature::COUNT]>);

impl Weights {
    /// The name of the table that serves a side to move. Shapes already allow for overlines and
    /// blocked lines, so only renju's fouls need tables of their own.
    pub fn name(rule: Rule, mover: Color) -> &'static str {
        match (rule, mover) {
            (Rule::Renju, Color::Black) => "renju-black",
            (Rule::Renju, Color::White) => "renju-white",
            _ => "freestyle",
        }
    }

    pub(crate) fn built_in(rule: Rule, mover: Color) -> Weights {
        let bytes: &[u8; 2 * Feature::COUNT] = match Weights::name(rule, mover) {
            "renju-black" => include_bytes!("../weights/renju-black.bin"),
            "renju-white" => include_bytes!("../weights/renju-white.bin"),
            _ => include_bytes!("../weights/freestyle.bin"),
        };
        Weights::from_bytes(bytes).expect("the length is checked at compile time")
    }

    /// Reads a file's contents; `None` if they have the wrong length.
    pub fn from_bytes(bytes: &[u8]) -> Option<Weights> {
        let (pairs, []) = bytes.as_chunks() else { return None };
        let weights: Box<[i16]> = pairs.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        weights.try_into().ok().map(Weights)
    }

    #[inline(always)]
    pub(crate) fn get(&self, feature: Feature) -> i32 {
        self.0[feature.index()].into()
    }
}
