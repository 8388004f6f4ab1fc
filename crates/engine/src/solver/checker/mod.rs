//! Checks the solver's proofs by the plain rules, sharing none of its boards, patterns or zones.
//!
//! A proof only suggests the attacker's moves. Every defence is either played out, or skipped by
//! this argument. Checking a win with `spare` stones yields a *zone* such that the win still holds
//! if the defender is given up to `spare` more stones outside it. The zone holds the points that
//! the attacker needs, and the windows that the defender could fill with those stones and one move.
//! So at the defender's turn it is enough to check a pass with one more spare stone, and then each
//! move inside that zone. Where a foul matters and a distant stone could change it, the zone is the
//! whole board.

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

/// The proofs against some defences, and the one against all others.
type Answers<'a> = (&'a [(Cell, Arc<Proof>)], Option<&'a Proof>);

/// Whether a result holds, and `line` follows its proof and ends in the win.
pub fn check(game: &Game, result: &ProvenResult, line: &[Move]) -> bool {
    let checker = |attacker| Checker { grid: Grid::new(game), attacker, checked: HashMap::new() };
    let (holds, winner) = match result {
        ProvenResult::Win(proof) => {
            let holds = checker(game.turn()).attack(proof, 0).is_some();
            (holds && follows(proof, line), game.turn())
        }
        ProvenResult::Loss(replies, otherwise) => {
            let answers = (&replies[..], otherwise.as_deref());
            let can_draw = game.moves().last() == Some(&Move::Pass);
            let holds = !can_draw && checker(!game.turn()).defend(answers, 0).is_some();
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

struct Checker {
    grid: Grid,
    attacker: Color,
    /// The zones of the positions already won, by their stones and the spare ones.
    checked: HashMap<(u128, usize), Points>,
}

impl Checker {
    /// The attacker's turn. Like the next two, it returns the zone, or `None` if the proof fails.
    fn attack(&mut self, proof: &Proof, spare: usize) -> Option<Points> {
        let key = (self.grid.key, spare);
        if let Some(zone) = self.checked.get(&key).copied().or_else(|| self.five()) {
            return Some(zone);
        }
        let (point, attacker) = (proof.attack.point(), self.attacker);
        if !self.grid.is_vacant(point) || self.grid.is_foul(point, attacker) {
            return None;
        }
        let is_fragile = self.grid.may_become_foul(point, attacker);
        self.grid.put(point, attacker);
        let zone = self.defend((&proof.replies, proof.otherwise.as_deref()), spare);
        self.grid.take(point, attacker);
        let mut zone = zone.map(|zone| if is_fragile { Points::ALL } else { zone })?;
        zone.insert(point);
        self.checked.insert(key, zone);
        Some(zone)
    }

    /// The attacker's turn, if one move wins.
    fn five(&self) -> Option<Points> {
        let (point, direction) = self.grid.winning_point(self.attacker)?;
        let mut zone = Points::default();
        let reach = self.reach(direction);
        (-reach..=reach)
            .filter_map(|steps| point.step(direction, steps))
            .for_each(|at| zone.insert(at));
        Some(zone)
    }

    fn defend(&mut self, answers: Answers, spare: usize) -> Option<Points> {
        let defender = !self.attacker;
        if self.grid.winning_point(defender).is_some() {
            return None;
        }
        let after_pass = self.five().or_else(|| self.attack(answers.1?, spare + 1))?;
        let mut zone = after_pass;
        self.grid.gaps(defender, spare + 1).for_each(|(point, _)| zone.insert(point));
        for defence in self.grid.vacant_points() {
            if !after_pass.contains(defence) {
                continue;
            }
            self.grid.put(defence, defender);
            let beaten =
                self.five().or_else(|| self.attack(answer(answers, Some(defence))?, spare));
            self.grid.take(defence, defender);
            zone.add(
                &beaten.or_else(|| self.grid.is_foul(defence, defender).then_some(Points::ALL))?,
            );
        }
        Some(zone)
    }

    /// How far from its last point a five can be spoiled: in caro, from beyond its ends.
    fn reach(&self, direction: Direction) -> i8 {
        let rules = self.grid.rules;
        if rules.rule().blocked_line_wins() { 0 } else { rules.connect().length(direction) as i8 }
    }
}
