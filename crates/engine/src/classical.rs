//! The classical evaluation: the fitted weights whose sums score positions and moves.
//!
//! A file holds the weights in the order of [`Feature::index`], as little-endian `i16`. The lab's
//! `fit` command writes them.

use wuziqi_rules::{Color, Rule};

use crate::pattern::{SHAPE_COMBOS, THREATS};

/// More cells with one threat than this count as this many.
pub const MAX_THREAT_COUNT: usize = 3;
/// An upper bound on the number of offset classes: offsets between two moves, up to symmetry.
pub const OFFSET_CLASSES: usize = 16;

/// Whose stone a feature is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// The side to move.
    Mover,
    /// The other side.
    Opponent,
}

/// The opponent's strongest threat against the side to move. Each kind has its own move weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pressure {
    /// Neither of the threats below.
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
    /// A vacant cell offers `role` this combination of shapes.
    CellValue { role: Role, combo: usize },
    /// So many vacant cells offer `role` this threat.
    ThreatCount { role: Role, threat: usize, count: usize },
    /// The move is on a cell that offers `role` this shape combo.
    MoveCombo { pressure: Pressure, role: Role, combo: usize },
    /// The move is on a cell that offers the mover and the opponent these threats.
    ThreatPair { pressure: Pressure, mover: usize, opponent: usize },
    /// The move has this offset from `role`'s last stone, on a cell that offers `role` this threat.
    Offset { pressure: Pressure, role: Role, threat: usize, offset_class: usize },
}

impl Feature {
    const THREAT_COUNTS_START: usize = 2 * SHAPE_COMBOS;
    const MOVE_COMBOS_START: usize =
        Feature::THREAT_COUNTS_START + 2 * THREATS * (MAX_THREAT_COUNT + 1);
    const THREAT_PAIRS_START: usize = Feature::MOVE_COMBOS_START + 3 * 2 * SHAPE_COMBOS;
    const OFFSETS_START: usize = Feature::THREAT_PAIRS_START + 3 * THREATS * THREATS;
    /// The number of weights in a table.
    pub const COUNT: usize = Feature::OFFSETS_START + 3 * 2 * THREATS * OFFSET_CLASSES;

    /// The feature's place in a table.
    #[inline(always)]
    pub fn index(self) -> usize {
        match self {
            Feature::CellValue { role, combo } => role as usize * SHAPE_COMBOS + combo,
            Feature::ThreatCount { role, threat, count } => {
                Feature::THREAT_COUNTS_START
                    + (role as usize * THREATS + threat) * (MAX_THREAT_COUNT + 1)
                    + count
            }
            Feature::MoveCombo { pressure, role, combo } => {
                Feature::MOVE_COMBOS_START
                    + (pressure as usize * 2 + role as usize) * SHAPE_COMBOS
                    + combo
            }
            Feature::ThreatPair { pressure, mover, opponent } => {
                Feature::THREAT_PAIRS_START
                    + (pressure as usize * THREATS + mover) * THREATS
                    + opponent
            }
            Feature::Offset { pressure, role, threat, offset_class } => {
                Feature::OFFSETS_START
                    + ((pressure as usize * 2 + role as usize) * THREATS + threat) * OFFSET_CLASSES
                    + offset_class
            }
        }
    }
}

/// The classical evaluation's fitted weights for one side to move under one rule.
#[derive(Clone)]
pub struct ClassicalEval(pub(crate) Box<[i16; Feature::COUNT]>);

impl ClassicalEval {
    /// The name of the table that serves a side to move. Shapes already allow for overlines and
    /// blocked lines, so only renju has tables of its own. Omok makes do with the common one.
    pub fn name(rule: Rule, mover: Color) -> &'static str {
        match (rule, mover) {
            (Rule::Renju, Color::Black) => "renju-black",
            (Rule::Renju, Color::White) => "renju-white",
            _ => "freestyle",
        }
    }

    pub(crate) fn built_in(rule: Rule, mover: Color) -> ClassicalEval {
        let bytes: &[u8; 2 * Feature::COUNT] = match ClassicalEval::name(rule, mover) {
            "renju-black" => include_bytes!("../weights/renju-black.bin"),
            "renju-white" => include_bytes!("../weights/renju-white.bin"),
            _ => include_bytes!("../weights/freestyle.bin"),
        };
        ClassicalEval::from_bytes(bytes).expect("the length is checked at compile time")
    }

    /// Reads a file's contents; `None` if they have the wrong length.
    pub fn from_bytes(bytes: &[u8]) -> Option<ClassicalEval> {
        let (pairs, []) = bytes.as_chunks() else { return None };
        let weights: Box<[i16]> = pairs.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        weights.try_into().ok().map(ClassicalEval)
    }

    #[inline(always)]
    pub(crate) fn get(&self, feature: Feature) -> i32 {
        self.0[feature.index()].into()
    }
}

/// A move's priority is the logarithm of its odds of being best, times this.
pub const PRIORITY_SCALE: i32 = 128;
