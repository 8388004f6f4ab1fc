//! How each level plays: how far it looks, and which human mistakes it makes.

use fastrand::Rng;

use crate::Level;
use crate::board::Board;
use crate::cell::Cell;
use crate::pattern::Threat;
use wuziqi_rules::Direction;

/// An opponent's stone this far from the player's own last one is easier to overlook.
const FAR: usize = 4;

/// The habits of one level from 1 to 9.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub nodes: u64,
    pub depth: u32,
    /// The most fours in a row that it sees at a glance.
    pub fours: i32,
    /// The most by which it misjudges a move, on the scale of scores.
    pub misjudgement: i32,
    /// In a hundred moves, how often it overlooks a stone that is not in an unbroken line.
    pub oversights: u32,
    /// Whether that can be a stone of a four.
    pub overlooks_fours: bool,
}

const fn style(
    nodes: u64,
    depth: u32,
    fours: i32,
    misjudgement: i32,
    oversights: u32,
    overlooks_fours: bool,
) -> Style {
    Style { nodes, depth, fours, misjudgement, oversights, overlooks_fours }
}

const STYLES: [Style; 9] = [
    style(300, 1, 0, 400, 60, true),
    style(300, 1, 0, 300, 35, true),
    style(400, 1, 0, 220, 20, false),
    style(600, 2, 1, 160, 12, false),
    style(1_000, 3, 2, 110, 7, false),
    style(2_500, 4, 3, 70, 3, false),
    style(8_000, 7, 6, 45, 1, false),
    style(40_000, 12, 12, 25, 0, false),
    style(300_000, 30, 12, 15, 0, false),
];

impl Style {
    /// `None` for level 0, which does not search, and level 10, which has no handicap.
    pub fn of(level: Level) -> Option<Style> {
        STYLES.get(usize::from(level.number()).checked_sub(1)?).copied()
    }

    /// The opponent's last stone, if the player fails to take it in this time.
    pub fn overlooked_stone(&self, board: &Board, random: &mut Rng) -> Option<Cell> {
        let [last, own] = board.recent();
        let has_four = |color| board.has(color, Threat::Five);
        if last == Cell::NONE
            || own == Cell::NONE
            || has_four(board.turn())
            || is_plain_to_see(board, last)
        {
            return None;
        }
        if has_four(!board.turn()) && !self.overlooks_fours {
            return None;
        }
        let is_far =
            last.column().abs_diff(own.column()).max(last.row().abs_diff(own.row())) >= FAR;
        let chance = if is_far { self.oversights * 3 / 2 } else { self.oversights };
        (random.u32(0..100) < chance).then_some(last)
    }
}

/// Whether the stone is in an unbroken line that threatens: a three, or a four if there is one.
fn is_plain_to_see(board: &Board, stone: Cell) -> bool {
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
