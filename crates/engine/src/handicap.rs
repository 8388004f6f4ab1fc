//! The limits and deliberate mistakes that weaken the levels between 0 and 10.

use fastrand::Rng;
use wuziqi_rules::{Color, Direction};

use crate::Level;
use crate::board::Board;
use crate::cell::Cell;
use crate::engine::pick_random;
use crate::pattern::Threat;

/// An opponent's stone this far from the player's own last one is easier to overlook.
const FAR: usize = 4;

/// Where lines are short, an unbroken four is overlooked this many times less often than a broken
/// one. Otherwise nobody could beat a beginner at tic-tac-toe.
const PLAIN_FOUR_RARITY: u32 = 4;
/// An aimless move is at most this far from the opponent's last.
const NEAR: usize = 2;
/// The nodes of levels 9.1 to 9.9 with the network, which beats level 9 on far fewer.
const NETWORK_NODES: [u64; 9] =
    [3_000, 6_000, 12_000, 28_000, 65_000, 150_000, 270_000, 490_000, 880_000];

/// The search limits and deliberate mistakes of a level.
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
    pub has_network: bool,
}

const fn handicap(
    nodes: u64,
    depth: u32,
    fours: i32,
    noise: i32,
    oversights: u32,
    blunders: u32,
) -> Handicap {
    Handicap { nodes, depth, fours, noise, oversights, blunders, has_network: false }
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
        let is_between = Level::MIN < level && level < Level::MAX;
        is_between.then(|| HANDICAPS[usize::from(level.number().max(1)) - 1])
    }

    /// The handicap of one move. A level such as 4.3 makes three moves in ten as level 5 would, and
    /// above 9 each tenth has more nodes.
    pub fn for_move(level: Level, has_network: bool, random: &mut Rng) -> Option<Handicap> {
        let (lower, tenth) = (Handicap::of(level)?, level.tenths() % 10);
        Some(match HANDICAPS.get(usize::from(level.number())) {
            _ if tenth == 0 => lower,
            Some(&upper) if random.u8(0..10) < tenth => upper,
            Some(_) => lower,
            None => Handicap {
                nodes: NETWORK_NODES[usize::from(tenth) - 1]
                    + if has_network { 0 } else { lower.nodes },
                noise: lower.noise - 2 * i32::from(tenth - 1),
                has_network,
                ..lower
            },
        })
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
        let is_far = distance(last, own) >= FAR;
        let is_five = board.rules().connect().uniform() >= Some(5);
        let chance = match (has_four(!board.turn()), is_in_unbroken_threat(board, last)) {
            (true, is_unbroken) if is_five && (is_unbroken || !is_far) => 0,
            (true, true) => self.blunders / PLAIN_FOUR_RARITY,
            (false, false) => self.oversights,
            _ => self.blunders,
        };
        let chance = if is_far { chance * 3 / 2 } else { chance };
        (random.u32(0..100) < chance).then_some(last)
    }
}

/// Below level 1 some moves have no purpose: 0.3 makes seven in ten so, unless there is a four.
pub fn aimless_move(level: Level, board: &mut Board, random: &mut Rng) -> Option<Cell> {
    let has_four = Color::ALL.into_iter().any(|color| board.has(color, Threat::Five));
    let last = board.last_moves()[0];
    if level.number() > 0 || has_four || last == Cell::NONE || random.u8(0..10) < level.tenths() {
        return None;
    }
    let vacant = *board.vacant();
    let near = vacant.iter().filter(|&cell| distance(cell, last) <= NEAR && board.allows(cell));
    pick_random(&near.collect::<Vec<_>>(), random)
}

fn distance(one: Cell, other: Cell) -> usize {
    one.column().abs_diff(other.column()).max(one.row().abs_diff(other.row()))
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
