//! The shape that a stone makes along one line, worked out from the rule alone.

use bytemuck::Contiguous;
use wuziqi_rules::{Color, Rule};

use super::Fouls;

/// What a stone makes in one direction, weakest first. Wider shapes have more ways to grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Contiguous)]
#[repr(u8)]
pub enum Shape {
    /// No five can ever pass through the stone.
    Dead,
    /// Too long for Black in renju.
    Overline,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    OpenTwo,
    WideOpenTwo,
    WidestOpenTwo,
    ClosedThree,
    WideClosedThree,
    OpenThree,
    WideOpenThree,
    Four,
    /// Two fours on one line, for Black in renju.
    DoubleFour,
    OpenFour,
    Five,
}

impl Shape {
    /// The shape in the lowest four bits.
    #[inline]
    pub fn from_bits(bits: u16) -> Shape {
        Shape::from_integer(bits as u8 & 15).expect("there are 16 shapes")
    }

    pub fn is_open_two(self) -> bool {
        (Shape::OpenTwo..=Shape::WidestOpenTwo).contains(&self)
    }

    pub fn is_closed_three(self) -> bool {
        matches!(self, Shape::ClosedThree | Shape::WideClosedThree)
    }

    pub fn is_open_three(self) -> bool {
        matches!(self, Shape::OpenThree | Shape::WideOpenThree)
    }
}

/// One side of a point as one colour sees it: as far as the first enemy stone or the edge.
#[derive(Clone, Copy)]
pub struct Arm {
    pub length: u32,
    /// A bit for each own stone, nearest first.
    pub stones: u32,
    pub ends_at_enemy: bool,
}

impl Arm {
    const IDS: usize = 256;

    fn id(self) -> usize {
        (u32::from(self.ends_at_enemy) << 7 | 1 << self.length | self.stones) as usize
    }

    fn run(self) -> u32 {
        self.stones.trailing_ones()
    }

    fn run_is_blocked(self) -> bool {
        self.ends_at_enemy && self.run() == self.length
    }

    fn gaps(self) -> impl Iterator<Item = u32> {
        (0..self.length).filter(move |at| self.stones >> at & 1 == 0)
    }

    fn with_own(self, at: u32) -> Arm {
        Arm { stones: self.stones | 1 << at, ..self }
    }

    fn with_enemy(self, at: u32) -> Arm {
        Arm { length: at, stones: self.stones & ((1 << at) - 1), ends_at_enemy: true }
    }
}

/// Every pair of arms that one more stone can give.
fn successors([left, right]: [Arm; 2], add: fn(Arm, u32) -> Arm) -> impl Iterator<Item = [Arm; 2]> {
    left.gaps()
        .map(move |at| [add(left, at), right])
        .chain(right.gaps().map(move |at| [left, add(right, at)]))
}

/// Names shapes for one colour and one winning length.
pub struct Classifier {
    rule: Rule,
    color: Color,
    needed: u32,
    known: Vec<Option<Shape>>,
}

impl Classifier {
    pub fn new(rule: Rule, color: Color, needed: u8) -> Classifier {
        Classifier { rule, color, needed: needed.into(), known: vec![None; Arm::IDS * Arm::IDS] }
    }

    /// The shape of a stone between two arms.
    #[inline]
    pub fn shape(&mut self, arms: [Arm; 2]) -> Shape {
        let id = arms[0].id() * Arm::IDS + arms[1].id();
        self.known[id].unwrap_or_else(|| {
            let shape = self.classify(arms);
            self.known[id] = Some(shape);
            shape
        })
    }

    fn wins(&self, arms: [Arm; 2]) -> bool {
        let run = run_length(arms);
        let blocked = !self.rule.blocked_line_wins() && arms.iter().all(|arm| arm.run_is_blocked());
        (run == self.needed && !blocked)
            || (run > self.needed && self.rule.overline_wins(self.color))
    }

    fn can_win(&self, arms: [Arm; 2]) -> bool {
        successors(arms, Arm::with_own).any(|next| self.wins(next))
    }

    fn classify(&mut self, arms: [Arm; 2]) -> Shape {
        let restricted = Fouls::of(self.rule, self.color) == Fouls::All;
        if self.wins(arms) {
            Shape::Five
        } else if restricted && run_length(arms) > self.needed {
            Shape::Overline
        } else if !self.can_win(arms) {
            self.classify_by_growth(arms)
        } else if successors(arms, Arm::with_enemy).any(|next| !self.can_win(next)) {
            Shape::Four
        } else if restricted && run_length(arms) != self.needed - 1 {
            Shape::DoubleFour
        } else {
            Shape::OpenFour
        }
    }

    fn classify_by_growth(&mut self, arms: [Arm; 2]) -> Shape {
        let grown: Vec<Shape> =
            successors(arms, Arm::with_own).map(|next| self.shape(next)).collect();
        let ways = |kind: fn(Shape) -> bool| grown.iter().filter(|&&shape| kind(shape)).count();
        let growth = (
            ways(|shape| shape == Shape::OpenFour),
            ways(|shape| shape >= Shape::Four),
            ways(Shape::is_open_three),
        );
        match growth {
            (2.., _, _) => Shape::WideOpenThree,
            (1, _, _) => Shape::OpenThree,
            (_, 3.., _) => Shape::WideClosedThree,
            (_, 1.., _) => Shape::ClosedThree,
            (_, _, 4..) => Shape::WidestOpenTwo,
            (_, _, 3) => Shape::WideOpenTwo,
            (_, _, 1..) => Shape::OpenTwo,
            _ if ways(Shape::is_closed_three) > 0 => Shape::ClosedTwo,
            _ if ways(Shape::is_open_two) > 0 => Shape::OpenOne,
            _ if ways(|shape| shape >= Shape::ClosedOne) > 0 => Shape::ClosedOne,
            _ => Shape::Dead,
        }
    }
}

fn run_length([left, right]: [Arm; 2]) -> u32 {
    left.run() + 1 + right.run()
}
