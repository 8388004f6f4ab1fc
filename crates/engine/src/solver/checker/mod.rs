//! Checks the solver's proofs by the plain rules, sharing none of its boards, patterns or zones.
//!
//! A proof only suggests the attacker's moves. Every defence is either played out, or skipped by
//! this argument. Checking a win yields two *zones*, the second holding the first, such that the win
//! still holds if the defender is given a stone outside the first and another outside the second.
//! Both hold the points that the attacker needs. The first holds the windows that the defender could
//! fill with one such stone and a move, and the second those that take both stones and a move.
//!
//! So at the defender's turn it is enough to check a pass, and then each move inside the first zone
//! of the win against it. A move outside is that win's first extra stone, which leaves room for only
//! one more: its second zone joins the first zone here, and the second here is the whole board.
//! Where a foul matters and a distant stone could change it, both are the whole board.

mod grid;
mod minimax;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::Arc;

use wuziqi_rules::{Color, Direction, Game, Move, Point};

use super::ProvenResult;
use super::proof::Proof;
use crate::Verdict;
use crate::cell::Cell;
use grid::{Grid, Points};

/// A won position is remembered if its check took this many attacks.
const REMEMBERED_WORK: u64 = 8;
/// Of those, between this many and twice as many of the latest are kept, in 1.1 GB at most.
const REMEMBERED_POSITIONS: usize = 1_800_000;

/// The proofs against some defences, and the one against all others.
type Answers<'a> = (&'a [(Cell, Arc<Proof>)], Option<&'a Proof>);

/// Whether a result holds, and `line` follows its proof and ends in the win.
pub fn check(game: &Game, result: &ProvenResult, line: &[Move]) -> bool {
    let checker = |attacker| Checker::new(game, attacker);
    let (holds, winner) = match result {
        ProvenResult::Win(proof) => {
            let holds = checker(game.turn()).attack(proof).is_some();
            (holds && follows(proof, line), game.turn())
        }
        ProvenResult::Loss(replies, otherwise) => {
            let answers = (&replies[..], otherwise.as_deref());
            let can_draw = game.moves().last() == Some(&Move::Pass);
            let holds = !can_draw && checker(!game.turn()).defend(answers).is_some();
            (holds && follows_defence(answers, line), !game.turn())
        }
        ProvenResult::Exact(Verdict::Draw, _) => return minimax::check(game, None, line),
        ProvenResult::Exact(verdict, _) => {
            let winner = if *verdict == Verdict::Win { game.turn() } else { !game.turn() };
            (minimax::check(game, Some(winner), line), winner)
        }
    };
    let mut end = game.clone();
    holds
        && line.iter().all(|&played| end.play(played).is_ok())
        && end.outcome().is_some_and(|outcome| outcome.winner() == Some(winner))
}

fn follows(proof: &Proof, line: &[Move]) -> bool {
    line.first() == Some(&proof.attack.point().into())
        && follows_defence((&proof.replies, proof.otherwise.as_deref()), &line[1..])
}

fn follows_defence(answers: Answers, line: &[Move]) -> bool {
    // The last two moves are checked by their winning the game.
    line.len() <= 2
        || answer(answers, line[0].point()).is_some_and(|proof| follows(proof, &line[1..]))
}

fn answer<'a>((replies, otherwise): Answers<'a>, defence: Option<Point>) -> Option<&'a Proof> {
    let planned = replies.iter().find(|reply| Some(reply.0.point()) == defence);
    planned.map(|reply| &*reply.1).or(otherwise)
}

/// Where a first and a second extra stone of the defender's may matter.
#[derive(Clone, Copy, Default)]
struct Zones {
    first: Points,
    second: Points,
}

impl Zones {
    const ALL: Zones = Zones { first: Points::ALL, second: Points::ALL };

    fn insert(&mut self, point: Point) {
        self.first.insert(point);
        self.second.insert(point);
    }

    fn add(&mut self, other: &Zones) {
        self.first.add(&other.first);
        self.second.add(&other.second);
    }
}

struct Checker {
    grid: Grid,
    attacker: Color,
    /// The zones of positions already won, by their stones: the latest, and those before.
    checked: [HashMap<u128, Zones>; 2],
    attacks: u64,
}

impl Checker {
    fn new(game: &Game, attacker: Color) -> Checker {
        Checker { grid: Grid::new(game), attacker, checked: Default::default(), attacks: 0 }
    }

    /// The attacker's turn. Like the next two, it returns the zones, or `None` if the proof fails.
    fn attack(&mut self, proof: &Proof) -> Option<Zones> {
        let known = || self.checked.iter().find_map(|won| won.get(&self.grid.key)).copied();
        if let Some(zones) = self.five().or_else(known) {
            return Some(zones);
        }
        let (point, attacker, before) = (proof.attack.point(), self.attacker, self.attacks);
        if !self.grid.is_vacant(point) || self.grid.is_foul(point, attacker) {
            return None;
        }
        self.attacks += 1;
        let is_fragile = self.grid.may_become_foul(point, attacker);
        self.grid.put(point, attacker);
        let zones = self.defend((&proof.replies, proof.otherwise.as_deref()));
        self.grid.take(point, attacker);
        let mut zones = zones.map(|zones| if is_fragile { Zones::ALL } else { zones })?;
        zones.insert(point);
        if self.attacks - before >= REMEMBERED_WORK {
            self.remember(zones);
        }
        Some(zones)
    }

    /// The attacker's turn, if one move wins. That holds against any number of stones elsewhere.
    fn five(&self) -> Option<Zones> {
        let (point, direction) = self.grid.winning_point(self.attacker)?;
        let mut zones = Zones::default();
        let reach = self.reach(direction);
        (-reach..=reach)
            .filter_map(|steps| point.step(direction, steps))
            .for_each(|at| zones.insert(at));
        Some(zones)
    }

    fn defend(&mut self, answers: Answers) -> Option<Zones> {
        let defender = !self.attacker;
        if self.grid.winning_point(defender).is_some() {
            return None;
        }
        let (defences, mut zones) = match self.five() {
            Some(zones) => (zones.first, zones),
            None => {
                let after_pass = self.attack(answers.1?)?;
                (after_pass.first, Zones { first: after_pass.second, second: Points::ALL })
            }
        };
        self.grid.gaps(defender, 2).for_each(|(point, _)| zones.first.insert(point));
        self.grid.gaps(defender, 3).for_each(|(point, _)| zones.second.insert(point));
        for defence in defences.iter() {
            if !self.grid.is_vacant(defence) {
                continue;
            }
            self.grid.put(defence, defender);
            let beaten = match answer(answers, Some(defence)) {
                Some(proof) => self.attack(proof),
                None => self.five(),
            };
            self.grid.take(defence, defender);
            zones.add(
                &beaten.or_else(|| self.grid.is_foul(defence, defender).then_some(Zones::ALL))?,
            );
        }
        Some(zones)
    }

    fn remember(&mut self, zones: Zones) {
        if self.checked[0].len() >= REMEMBERED_POSITIONS {
            self.checked.swap(0, 1);
            self.checked[0].clear();
        }
        self.checked[0].insert(self.grid.key, zones);
    }

    /// How far from its last point a five can be spoiled: in caro, from beyond its ends.
    fn reach(&self, direction: Direction) -> i8 {
        let rules = self.grid.rules;
        if rules.rule().blocked_line_wins() { 0 } else { rules.connect().length(direction) as i8 }
    }
}
