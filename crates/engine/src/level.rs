//! Playing levels, and the handicaps that weaken levels 1 to 9.

use std::fmt;
use std::str::FromStr;

use fastrand::Rng;
use wuziqi_rules::Direction;

use crate::board::Board;
use crate::cell::Cell;
use crate::pattern::Threat;

/// A playing strength. Level 0 moves at random, and level 10 is the whole engine with 2 seconds
/// a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// Level 0.
    pub const MIN: Level = Level(0);
    /// Level 10.
    pub const MAX: Level = Level(10);

    /// The level with this number.
    pub fn new(number: u8) -> Result<Level, LevelError> {
        if number <= Level::MAX.0 {
            Ok(Level(number))
        } else {
            Err(LevelError { text: number.to_string() })
        }
    }

    /// The number, from 0 to 10.
    pub const fn number(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Level, LevelError> {
        let level = text.parse().ok().and_then(|number| Level::new(number).ok());
        level.ok_or_else(|| LevelError { text: text.to_owned() })
    }
}

/// A level that does not exist.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a level: choose a number from 0 to 10")]
pub struct LevelError {
    text: String,
}

/// An opponent's stone this far from the player's own last one is easier to overlook.
const FAR: usize = 4;

/// An unbroken four is overlooked this many times less often than a broken one.
const PLAIN_FOUR_RARITY: u32 = 4;

/// The search limits and deliberate mistakes of one level from 1 to 9.
#[derive(Clone, Copy, Debug)]
pub struct Handicap {
    pub nodes: u64,
    pub depth: u32,
    /// The most fours in a row that a leaf of its search tries.
    pub fours: i32,
    /// The largest random error that is added to a move's score.
    pub noise: i32,
    /// In a hundred moves, how often it overlooks a stone that is not in an unbroken line.
    pub oversights: u32,
    /// The same for a stone of an unbroken three or a broken four, and for its own last stone.
    pub blunders: u32,
}

const fn handicap(
    nodes: u64,
    depth: u32,
    fours: i32,
    noise: i32,
    oversights: u32,
    blunders: u32,
) -> Handicap {
    Handicap { nodes, depth, fours, noise, oversights, blunders }
}

const HANDICAPS: [Handicap; 9] = [
    handicap(300, 1, 0, 600, 75, 75),
    handicap(300, 1, 0, 420, 52, 32),
    handicap(400, 1, 0, 310, 40, 0),
    handicap(600, 2, 1, 200, 17, 0),
    handicap(1_000, 3, 2, 115, 7, 0),
    handicap(2_500, 4, 3, 65, 2, 0),
    handicap(5_000, 6, 4, 50, 1, 0),
    handicap(11_000, 9, 8, 35, 0, 0),
    handicap(36_000, 30, 12, 22, 0, 0),
];

impl Handicap {
    /// `None` for level 0, which does not search, and level 10, which has no handicap.
    pub fn of(level: Level) -> Option<Handicap> {
        HANDICAPS.get(usize::from(level.number()).checked_sub(1)?).copied()
    }

    /// The stones that the player ignores on this move: perhaps the opponent's last, and for a
    /// beginner perhaps its own.
    pub fn overlooked_stones(&self, board: &Board, random: &mut Rng) -> Vec<Cell> {
        let own = board.last_moves()[1];
        let loses_track = own != Cell::NONE
            && !board.has(board.turn(), Threat::Five)
            && random.u32(0..100) < self.blunders;
        self.overlooked_threat(board, random)
            .into_iter()
            .chain(loses_track.then_some(own))
            .collect()
    }

    fn overlooked_threat(&self, board: &Board, random: &mut Rng) -> Option<Cell> {
        let [last, own] = board.last_moves();
        let has_four = |color| board.has(color, Threat::Five);
        if last == Cell::NONE || own == Cell::NONE || has_four(board.turn()) {
            return None;
        }
        let chance = match (has_four(!board.turn()), is_in_unbroken_threat(board, last)) {
            (true, true) => self.blunders / PLAIN_FOUR_RARITY,
            (false, false) => self.oversights,
            _ => self.blunders,
        };
        let is_far =
            last.column().abs_diff(own.column()).max(last.row().abs_diff(own.row())) >= FAR;
        let chance = if is_far { chance * 3 / 2 } else { chance };
        (random.u32(0..100) < chance).then_some(last)
    }
}

/// Whether the stone is in an unbroken line that threatens: a three, or a four if there is one.
fn is_in_unbroken_threat(board: &Board, stone: Cell) -> bool {
    let owner = !board.turn();
    let missing = if board.has(owner, Threat::Five) { 1 } else { 2 };
    Direction::ALL.into_iter().any(|direction| {
        let arm = |sign: i32| {
            (1..).take_while(move |&steps| {
                board.stone(stone.step(direction as usize, sign * steps)) == Some(owner)
            })
        };
        let run = arm(-1).count() + 1 + arm(1).count();
        run >= 2 && run + missing >= board.rules().connect().length(direction).into()
    })
}
