//! The table from the points either side of a cell to both colours' shapes there.
//!
//! A line is a word of two bits a point. Each side of a cell is first reduced to a small number,
//! which keeps the table of pairs in the processor's cache: 15 KB for freestyle.

use wuziqi_rules::{Color, Direction, RuleSet};

use super::shape::{Arm, Classifier};

/// The furthest that a stone can affect a shape: six in a row, and the point beyond.
pub const MAX_REACH: usize = 6;
const EDGE: u64 = 0;
pub const EMPTY: u64 = 3;

#[inline]
pub const fn stone_bits(color: Color) -> u64 {
    color as u64 + 1
}

const SIDES: usize = 1 << (2 * MAX_REACH);

pub struct LineTable {
    /// How many points either side decide a shape.
    pub reach: usize,
    side_mask: u64,
    /// The row of `shapes` for the bits before a cell, and the column for those after it.
    rows: Box<[u32; SIDES]>,
    columns: Box<[u16; SIDES]>,
    /// Where each direction's part of `shapes` starts. Directions of one length share a part.
    starts: [usize; 4],
    shapes: Vec<u8>,
}

impl LineTable {
    pub fn new(rules: RuleSet) -> LineTable {
        let rule = rules.rule();
        let lengths = Direction::ALL.map(|direction| rules.connect().length(direction));
        let ends_matter = !rule.blocked_line_wins() || !rule.overline_wins(Color::Black);
        let longest = usize::from(lengths.into_iter().fold(0, u8::max));
        let reach = longest - usize::from(!ends_matter);

        let (sides, columns) = distinct_sides(reach);
        let mut rows = Box::new([0; SIDES]);
        for bits in 0..1 << (2 * reach) {
            let mirrored =
                (0..reach).fold(0, |mirrored, at| mirrored << 2 | (bits >> (2 * at) & 3));
            rows[bits] = u32::from(columns[mirrored]) * sides.len() as u32;
        }

        let (mut starts, mut shapes) = ([0; 4], Vec::new());
        for (direction, &length) in lengths.iter().enumerate() {
            if let Some(earlier) = lengths[..direction].iter().position(|&other| other == length) {
                starts[direction] = starts[earlier];
                continue;
            }
            starts[direction] = shapes.len();
            let [mut black, mut white] =
                Color::ALL.map(|color| Classifier::new(rule, color, length));
            for left in &sides {
                let both = |right: &[Arm; 2]| {
                    black.shape([left[0], right[0]]) as u8
                        | (white.shape([left[1], right[1]]) as u8) << 4
                };
                shapes.extend(sides.iter().map(both));
            }
        }
        LineTable { reach, side_mask: (1 << (2 * reach)) - 1, rows, columns, starts, shapes }
    }

    /// Black's shape in the low four bits and White's in the high four, for the cell that is
    /// `reach` points up from the bottom of `window`.
    #[inline(always)]
    pub fn shapes(&self, direction: usize, window: u64) -> u8 {
        let row = self.rows[(window & self.side_mask) as usize % SIDES] as usize;
        let column = self.columns
            [(window >> (2 * self.reach + 2) & self.side_mask) as usize % SIDES]
            as usize;
        self.shapes[self.starts[direction] + row + column]
    }
}

/// The sides that differ before the edge, as each colour's arm, and every bit pattern's number
/// among them. The nearest point is in the lowest bits.
fn distinct_sides(reach: usize) -> (Vec<[Arm; 2]>, Box<[u16; SIDES]>) {
    let (mut sides, mut numbers) = (Vec::new(), Box::new([0; SIDES]));
    for bits in 0..1usize << (2 * reach) {
        let point = |at: u32| (bits >> (2 * at) & 3) as u64;
        let on_board = (0..reach as u32).take_while(|&at| point(at) != EDGE).count();
        let visible = bits & ((1 << (2 * on_board)) - 1);
        if visible != bits {
            numbers[bits] = numbers[visible];
            continue;
        }
        numbers[bits] = sides.len() as u16;
        sides.push(Color::ALL.map(|color| {
            let length = (0..on_board as u32)
                .take_while(|&at| point(at) != stone_bits(!color))
                .count() as u32;
            let stones =
                (0..length).map(|at| u32::from(point(at) == stone_bits(color)) << at).sum();
            Arm { length, stones, ends_at_enemy: length < on_board as u32 }
        }));
    }
    (sides, numbers)
}
