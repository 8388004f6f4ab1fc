//! Which moves are worth trying, given the threats on the board.

use arrayvec::ArrayVec;
use wuziqi_rules::Color;

use super::{Board, shape_in};
use crate::cell::{Cell, CellSet};
use crate::pattern::{EMPTY, Shape, Threat, stone_bits};

/// The answers to a four: the point that completes it, and in caro the point beyond its open end.
pub type Blocks = ArrayVec<Cell, 2>;

const MAX_LINKED_FOURS: usize = 24;

impl Board {
    /// A cell on which `color` makes a threat of a four or more.
    #[inline]
    pub fn find(&self, color: Color, threat: Threat) -> Option<Cell> {
        if !self.has(color, threat) {
            return None;
        }
        self.cells_with(color, threat).next()
    }

    /// Every cell on which `color` makes a threat of a four or more.
    #[inline]
    pub fn cells_with(&self, color: Color, threat: Threat) -> impl Iterator<Item = Cell> {
        self.forcing(color).iter().filter(move |&cell| self.threat(color, cell) == threat)
    }

    /// Whether `color` has no room left for a five.
    #[inline]
    pub fn cannot_win(&self, color: Color) -> bool {
        usize::from(self.counts(color)[Threat::Dead as usize]) == self.vacant_count()
    }

    /// Every legal move that stops the opponent, who has a four, from making five.
    #[inline]
    pub fn blocks(&mut self) -> Blocks {
        let attacker = !self.turn;
        if !self.rules.rule().blocked_line_wins() {
            return self.caro_blocks(attacker);
        }
        if self.counts(attacker)[Threat::Five as usize] > 1 {
            return Blocks::new();
        }
        self.find(attacker, Threat::Five).filter(|&cell| self.allows(cell)).into_iter().collect()
    }

    /// Whether the opponent's only four cannot be blocked because its point is forbidden.
    pub fn block_is_foul(&mut self) -> bool {
        let attacker = !self.turn;
        self.counts(attacker)[Threat::Five as usize] == 1
            && self.find(attacker, Threat::Five).is_some_and(|cell| !self.allows(cell))
    }

    /// The mover's promising fours. Unless `previous` is [`Cell::NONE`], all but four-threes must
    /// be in line with it.
    #[inline]
    pub fn linked_fours(&self, previous: Cell) -> ArrayVec<Cell, MAX_LINKED_FOURS> {
        let (attacker, mut fours) = (self.turn, ArrayVec::new());
        // A four with no second threat is useless, unless its block is a foul.
        let may_trap = self.may_trap();
        let promising = [Threat::FourPlus, Threat::FourThree, Threat::MaybeFoulFour];
        if !may_trap && !promising.into_iter().any(|threat| self.has(attacker, threat)) {
            return fours;
        }
        for cell in self.forcing(attacker).iter().take(MAX_LINKED_FOURS) {
            match self.threat(attacker, cell) {
                Threat::FourThree => fours.insert(0, cell),
                Threat::Four if !may_trap => {}
                _ if previous == Cell::NONE || cell.is_in_line_with(previous, self.reach()) => {
                    fours.push(cell)
                }
                _ => {}
            }
        }
        fours
    }

    /// Whether a four on this cell would make a promising four of another cell in line with it.
    #[inline]
    pub fn four_leads_on(&self, cell: Cell) -> bool {
        let (attacker, reach) = (self.turn, self.reach() as i32);
        let is_next = |next: Cell, direction| {
            let threat = self.threat(attacker, next);
            let gains_four = self.shape(attacker, next, direction) >= Shape::ClosedThree;
            self.vacant.contains(next)
                & ((threat >= Threat::MaybeFoulFour)
                    | (threat >= Threat::ClosedThreePlus) & gains_four)
        };
        let has_next = |direction| {
            (1..=reach).fold(false, |found, steps| {
                found
                    | is_next(cell.step(direction, steps), direction)
                    | is_next(cell.step(direction, -steps), direction)
            })
        };
        let is_built_on = |direction| {
            (Shape::OpenTwo..Shape::Four).contains(&self.shape(attacker, cell, direction))
        };
        self.threat(attacker, cell) != Threat::FourPlus
            || self.may_trap()
            || (0..4).any(|direction| is_built_on(direction) && has_next(direction))
    }

    /// Whether the block of one of the mover's fours could be a foul.
    #[inline]
    fn may_trap(&self) -> bool {
        self.has(!self.turn, Threat::MaybeFoul) || self.has(!self.turn, Threat::MaybeFoulFour)
    }

    /// Whether a stone on the cell makes a three, open or closed, or more.
    #[inline]
    pub fn makes_three(&self, color: Color, cell: Cell) -> bool {
        (0..4).any(|direction| self.shape(color, cell, direction) >= Shape::ClosedThree)
    }

    /// Whether the rules allow the side to move to pass.
    pub fn may_pass(&self) -> bool {
        self.is_renju() && self.stone_count >= 3
    }

    /// What a defender plays when every defence is a foul: `None` for a pass where that is
    /// allowed, and otherwise the likeliest legal move. Omok always has one, since the first
    /// vacant point of the board can be in no open three.
    pub fn waiting_move(&mut self) -> Option<Cell> {
        if self.may_pass() {
            return None;
        }
        let legal: CellSet = self.vacant.clone().iter().filter(|&cell| self.allows(cell)).collect();
        legal.iter().max_by_key(|&cell| self.priority(self.pressure(), cell))
    }

    /// In caro a five can also be spoiled from beyond its end, so one stone may stop two.
    fn caro_blocks(&self, attacker: Color) -> Blocks {
        let mut common = self.vacant;
        for cell in self.cells_with(attacker, Threat::Five) {
            for direction in
                (0..4).filter(|&direction| self.shape(attacker, cell, direction) == Shape::Five)
            {
                common &= &self.defences_along(attacker, cell, direction).collect();
            }
        }
        common.iter().collect()
    }

    /// The moves that may stop an opponent who is about to make an open four: the cells that spoil
    /// every such four, and the mover's own fours. Fouls are among them.
    pub fn defences(&self) -> CellSet {
        let mut defences = self.vacant;
        for cell in self.cells_with(!self.turn, Threat::OpenFour) {
            defences &= &self.defences_against(!self.turn, cell);
        }
        defences |= self.forcing(self.turn);
        defences
    }

    /// The moves that a selective search considers when there is no four to block.
    pub fn candidates(&self) -> CellSet {
        if self.has(!self.turn, Threat::OpenFour) { self.defences() } else { self.neighborhood() }
    }

    /// The vacant cells near a stone; on an empty board, the centre.
    pub fn neighborhood(&self) -> CellSet {
        let mut near = self.stones.surroundings();
        near &= &self.vacant;
        if self.stone_count == 0 {
            near.insert(self.rules.size().center().into());
        }
        near
    }

    /// The cells on which a defender's stone weakens a four or five that the attacker could make
    /// on `cell`, which is one of them.
    pub fn defences_against(&self, attacker: Color, cell: Cell) -> CellSet {
        let mut defences_against = CellSet::default();
        for direction in
            (0..4).filter(|&direction| self.shape(attacker, cell, direction) >= Shape::Four)
        {
            defences_against.extend(self.defences_along(attacker, cell, direction));
        }
        defences_against
    }

    fn defences_along(
        &self,
        attacker: Color,
        cell: Cell,
        direction: usize,
    ) -> impl Iterator<Item = Cell> {
        let (reach, window) = (self.reach(), self.window(cell, direction));
        let shape = self.shape(attacker, cell, direction);
        let defends = move |at: usize| {
            let blocked = window ^ (EMPTY ^ stone_bits(!attacker)) << (2 * at);
            at == reach || shape_in(self.look_up(direction, blocked), attacker) < shape
        };
        (0..=2 * reach)
            .filter(move |&at| window >> (2 * at) & 3 == EMPTY && defends(at))
            .map(move |at| cell.step(direction, at as i32 - reach as i32))
    }
}
