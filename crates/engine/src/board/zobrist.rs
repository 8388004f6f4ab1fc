//! Zobrist keys: a position's key is the exclusive or of a random number for each of its parts.

use wuziqi_rules::{Color, Direction, RuleSet};

use crate::cell::{CELLS, Cell};

pub const TURN_KEY: u64 = splitmix64(u64::MAX);

static STONE_KEYS: [u64; 2 * CELLS] = {
    let mut keys = [0; 2 * CELLS];
    let mut at = 0;
    while at < keys.len() {
        keys[at] = splitmix64(at as u64);
        at += 1;
    }
    keys
};

#[inline]
pub fn stone_key(color: Color, cell: Cell) -> u64 {
    STONE_KEYS[2 * cell.index() + color as usize]
}

/// The rules are part of the key, so that one table can serve games of any kind.
pub fn empty_board_key(rules: RuleSet, turn: Color) -> u64 {
    let lengths = Direction::ALL.map(|direction| rules.connect().length(direction));
    let parts = [rules.size().width(), rules.size().height(), rules.rule() as u8]
        .into_iter()
        .chain(lengths);
    splitmix64(parts.fold(0, |bits, part| bits << 8 | u64::from(part)))
        ^ if turn == Color::White { TURN_KEY } else { 0 }
}

/// SplitMix64, written out because the keys are made at compile time.
const fn splitmix64(number: u64) -> u64 {
    let mut bits = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31 ^ 0x5555_5555_5555_5555
}
