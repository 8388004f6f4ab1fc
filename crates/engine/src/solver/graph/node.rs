//! A position with the attacker to move, and what each of its attacks costs.

use std::sync::Arc;

use super::{Defence, PROVEN, REFUTED};
use crate::cell::Cell;
use crate::solver::heuristics::UNADVISED_FACTOR;
use crate::solver::proof::Proof;

/// Costs stay below this, so that a hard position is never taken for a refuted one.
const MAX_COST: f32 = 1e30;
/// The work at which the alpha-beta search is first asked for advice, and the factor by which it
/// grows before each later time.
const FIRST_ADVICE_WORK: u32 = 100_000;
const ADVICE_GROWTH: u32 = 4;
/// That search's nodes, as a share of the work and at most. It cannot pause.
const ADVICE_SHARE: f32 = 0.4;
const MAX_ADVICE_NODES: u64 = 20_000_000;

pub struct Node {
    pub cost: f32,
    pub proof: Option<Arc<Proof>>,
    /// The moves listed so far; more are added when `cost_of_unlisted` is the least.
    pub attacks: Vec<Attack>,
    cost_of_unlisted: f32,
    /// The first guess at the cost, which untried moves start from.
    pub initial_cost: f32,
    /// The stones placed in work on it, those below it included.
    pub work: u32,
    /// The proof of a similar position, once simulation has failed with it.
    pub model: Option<Arc<Proof>>,
    /// The alpha-beta search's best move, and the work after which it is asked again.
    advised: Cell,
    next_advice: u32,
}

pub struct Attack {
    pub cell: Cell,
    /// The factor on the move's cost, which is higher for an unlikely move.
    pub cost_factor: f32,
    pub cost: f32,
    pub defence: Option<Box<Defence>>,
}

impl Attack {
    fn new(cell: Cell, cost_factor: f32, initial_cost: f32) -> Attack {
        Attack { cell, cost_factor, cost: scaled(initial_cost, cost_factor), defence: None }
    }

    /// Takes the state and the cost of the defender's turn after this move.
    pub fn update(&mut self, cost: f32, defence: Box<Defence>) {
        self.cost = scaled(cost, self.cost_factor);
        self.defence = (cost != REFUTED).then_some(defence);
    }

    fn scale(&mut self, factor: f32) {
        (self.cost, self.cost_factor) = (scaled(self.cost, factor), self.cost_factor * factor);
    }
}

impl Node {
    pub fn new(proof: Option<Arc<Proof>>, initial_cost: f32) -> Node {
        Node {
            cost: initial_cost,
            proof,
            attacks: Vec::new(),
            cost_of_unlisted: initial_cost,
            initial_cost,
            work: 0,
            model: None,
            advised: Cell::NONE,
            next_advice: FIRST_ADVICE_WORK,
        }
    }

    /// Whether it is open and nothing has been tried.
    pub fn is_new(&self) -> bool {
        self.proof.is_none() && self.attacks.is_empty() && self.model.is_none()
    }

    pub fn prove(&mut self, proof: Arc<Proof>) {
        (self.cost, self.proof, self.attacks, self.model) = (PROVEN, Some(proof), Vec::new(), None);
    }

    pub fn add_work(&mut self, nodes: u64) {
        self.work = self.work.saturating_add(nodes.try_into().unwrap_or(u32::MAX));
    }

    /// Adds the first `wanted` moves with their cost factors. The next stands for all the rest.
    pub fn list(&mut self, moves: Vec<(Cell, f32)>, wanted: usize) {
        let penalty = if self.advised == Cell::NONE { 1.0 } else { UNADVISED_FACTOR };
        let attack =
            |(cell, factor): (Cell, f32)| Attack::new(cell, factor * penalty, self.initial_cost);
        let mut attacks = moves.into_iter().map(attack);
        self.attacks.extend(attacks.by_ref().take(wanted));
        self.cost_of_unlisted = attacks.next().map_or(REFUTED, |attack| attack.cost);
    }

    /// The place of the cheapest attack, or `None` if it is unlisted; and the two least costs.
    pub fn cheapest_attack(&self) -> (Option<usize>, [f32; 2]) {
        let (mut cheapest, mut costs) = (None, [self.cost_of_unlisted, REFUTED]);
        for (at, attack) in self.attacks.iter().enumerate() {
            if attack.cost <= costs[0] {
                (cheapest, costs) = (Some(at), [attack.cost, costs[0]]);
            } else {
                costs[1] = costs[1].min(attack.cost);
            }
        }
        (cheapest, costs)
    }

    /// The nodes to spend on advice, if that is due.
    pub fn take_advice_nodes(&mut self) -> Option<u64> {
        (self.work > self.next_advice && self.attacks.len() > 1).then(|| {
            self.next_advice = self.work.saturating_mul(ADVICE_GROWTH);
            MAX_ADVICE_NODES.min((self.work as f32 * ADVICE_SHARE) as u64)
        })
    }

    /// Puts nearly all further work into one move. Costs alone spread it over every likely move,
    /// at every turn, and most of what is proven that way is never used.
    pub fn advise(&mut self, cell: Cell, cost_factor: f32) {
        let earlier = std::mem::replace(&mut self.advised, cell);
        let has_no_penalty = |attack: &&mut Attack| [Cell::NONE, attack.cell].contains(&earlier);
        self.attacks.iter_mut().filter(has_no_penalty).for_each(|it| it.scale(UNADVISED_FACTOR));
        if earlier == Cell::NONE {
            self.cost_of_unlisted = scaled(self.cost_of_unlisted, UNADVISED_FACTOR);
        }
        match self.attacks.iter_mut().find(|attack| attack.cell == cell) {
            Some(attack) => attack.scale(cost_factor / attack.cost_factor),
            None => self.attacks.push(Attack::new(cell, cost_factor, self.initial_cost)),
        }
    }
}

fn scaled(cost: f32, factor: f32) -> f32 {
    if cost == REFUTED { REFUTED } else { (cost * factor).min(MAX_COST) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn advice_picks_the_attack_until_it_is_refuted_or_changed() {
        let [likely, other, unlisted] = [1, 2, 3].map(Cell::from_index);
        let mut node = Node::new(None, 1.0);
        node.list(vec![(likely, 1.0), (other, 3.0), (unlisted, 9.0)], 2);
        let cheapest = |node: &Node| node.cheapest_attack().0.map(|at| node.attacks[at].cell);
        assert_eq!(cheapest(&node), Some(likely));
        for advised in [unlisted, other] {
            node.advise(advised, 2.0);
            assert_eq!(cheapest(&node), Some(advised));
        }
        node.attacks[1].update(REFUTED, Box::default());
        node.advise(other, 2.0);
        assert_eq!((cheapest(&node), node.attacks[1].cost), (Some(likely), REFUTED));
    }
}
