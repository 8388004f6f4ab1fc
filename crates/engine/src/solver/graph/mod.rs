//! Best-first proof search for wins by threats and by quiet moves.
//!
//! Each position has a cost, an estimate of the work left to prove it, as in proof-number search.
//! The search follows the attacker's cheapest move and the defender's most costly reply, so that a
//! failing attack is refuted early.

mod defence;
mod node;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use super::Workspace;
use super::heuristics::{Heuristics, advised_factor};
use super::proof::Proof;
use super::simulation::{Simulator, copied_attack};
use super::vcf::VcfScope;
use crate::cell::CellSet;
pub use defence::Defence;
use node::Node;

const PROVEN: f32 = 0.0;
const REFUTED: f32 = f32::INFINITY;
/// A move is followed until it costs this many times the next best, which saves switching.
const SWITCH_FACTOR: f32 = 1.5;
/// A limit that is passed down is multiplied by this, so that rounding cannot make the call return
/// without doing any work.
const ROUNDING_SLACK: f32 = 1.001;
/// A proof that took this many nodes goes into the shared table.
const HARD_PROOF_NODES: u32 = 500;
const FIRST_MOVES: usize = 4;
/// What a node takes, with its moves, proof and place in the index.
pub const BYTES_PER_NODE: usize = 256;

/// What the attacker may play.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum AttackMoves {
    /// Moves that threaten a win by fours.
    Threats,
    /// Any move after which the attacker wins if the defender passes.
    QuietMoves,
}

type NodeId = u32;

pub enum Progress<T> {
    Proven(T),
    Refuted,
    Open,
}

pub struct Graph {
    nodes: Vec<Node>,
    index: HashMap<(u64, AttackMoves), NodeId>,
    capacity: usize,
    /// How hard a move is tested for threatening a win by fours.
    threat_test: VcfScope,
    heuristics: Heuristics,
    simulator: Simulator,
}

impl Graph {
    pub fn new(bytes: usize, threat_test: VcfScope) -> Graph {
        let simulator_bytes = bytes / 8;
        Graph {
            nodes: Vec::new(),
            index: HashMap::new(),
            capacity: (bytes - simulator_bytes) / BYTES_PER_NODE,
            threat_test,
            heuristics: Heuristics::new(),
            simulator: Simulator::new(simulator_bytes),
        }
    }

    pub fn is_full(&self) -> bool {
        self.nodes.len() >= self.capacity
    }

    /// Works on a win for the side to move until the workspace says to pause.
    pub fn prove_win(
        &mut self,
        work: &mut Workspace,
        attack_moves: AttackMoves,
    ) -> Progress<Arc<Proof>> {
        let root = self.node(work, attack_moves);
        self.attack(work, root, attack_moves, REFUTED);
        let root = &self.nodes[root as usize];
        match &root.proof {
            Some(proof) => Progress::Proven(proof.clone()),
            None if root.cost == REFUTED && !work.budget.is_spent() => Progress::Refuted,
            None => Progress::Open,
        }
    }

    /// Works on a loss for the side to move; `defence` keeps the state between calls.
    pub fn prove_loss(
        &mut self,
        work: &mut Workspace,
        defence: &mut Defence,
        attack_moves: AttackMoves,
    ) -> Progress<()> {
        match self.defend(work, defence, attack_moves, REFUTED) {
            PROVEN => Progress::Proven(()),
            REFUTED => Progress::Refuted,
            _ => Progress::Open,
        }
    }

    /// The state of the root's cheapest attack.
    pub fn best_defence(&self, work: &Workspace, attack_moves: AttackMoves) -> Option<&Defence> {
        let root = &self.nodes[*self.index.get(&(work.board.hash(), attack_moves))? as usize];
        root.attacks.iter().min_by(|a, b| a.cost.total_cmp(&b.cost))?.defence.as_deref()
    }

    /// Keeps the quarter of the nodes that took the most work, with what each of their moves costs.
    /// Hard proofs are in the shared table. Every [`Defence`] must be dropped, as it names nodes.
    pub fn collect_garbage(&mut self) {
        let mut old: Vec<_> = self.nodes.drain(..).map(Some).collect();
        let mut kept: Vec<_> = self.index.drain().collect();
        let open = |id: NodeId| old[id as usize].as_ref().filter(|node| node.proof.is_none());
        kept.retain(|&(_, id)| open(id).is_some());
        kept.sort_by_cached_key(|&(key, id)| Reverse((open(id).map(|node| node.work), key.0, id)));
        for (key, id) in kept.into_iter().take(self.capacity / 4) {
            let mut node = old[id as usize].take().expect("each node has one key");
            node.attacks.iter_mut().for_each(|attack| attack.defence = None);
            self.index.insert(key, self.nodes.len() as NodeId);
            self.nodes.push(node);
        }
    }

    /// The node for the board's position, made if it is new.
    fn node(&mut self, work: &mut Workspace, attack_moves: AttackMoves) -> NodeId {
        let key = (work.board.hash(), attack_moves);
        *self.index.entry(key).or_insert_with(|| {
            let proof = work.win_by_fours(VcfScope::QUICK).or_else(|| work.proofs.get(key));
            let initial_cost = if proof.is_some() { PROVEN } else { self.heuristics.cost(work) };
            self.nodes.push(Node::new(proof, initial_cost));
            (self.nodes.len() - 1) as NodeId
        })
    }

    fn must_pause(&self, work: &mut Workspace) -> bool {
        work.must_pause() || self.is_full()
    }

    /// Works on a node until it is decided or costs more than `limit`.
    fn attack(&mut self, work: &mut Workspace, id: NodeId, attack_moves: AttackMoves, limit: f32) {
        let (key, node) = ((work.board.hash(), attack_moves), &mut self.nodes[id as usize]);
        if node.proof.is_some() {
            return;
        }
        // Another thread may have proven it meanwhile.
        if let Some(proof) = work.proofs.get(key) {
            return node.prove(proof);
        }
        self.try_attacks(work, id, attack_moves, limit);
        let node = &self.nodes[id as usize];
        if let Some(proof) = &node.proof
            && node.work >= HARD_PROOF_NODES
            && !work.proofs.is_full()
        {
            work.proofs.insert(key, proof);
        }
    }

    fn try_attacks(
        &mut self,
        work: &mut Workspace,
        id: NodeId,
        attack_moves: AttackMoves,
        limit: f32,
    ) {
        while self.nodes[id as usize].proof.is_none() {
            let (node, before) = (&mut self.nodes[id as usize], work.board.nodes());
            if attack_moves == AttackMoves::QuietMoves
                && let Some(nodes) = node.take_advice_nodes()
                && let Some((cell, score)) = work.searched_move(nodes)
            {
                node.advise(cell, advised_factor(score));
            }
            let (cheapest, costs) = node.cheapest_attack();
            node.cost = costs[0];
            if costs[0] == REFUTED || costs[0] > limit || self.must_pause(work) {
                return;
            }
            match cheapest {
                Some(at) => {
                    self.follow(work, id, at, attack_moves, limit.min(costs[1] * SWITCH_FACTOR))
                }
                None => self.list_more_attacks(work, id, attack_moves),
            }
            self.nodes[id as usize].add_work(work.board.nodes() - before);
        }
    }

    /// Tries to prove a new node as `model` is proven, and otherwise keeps that as a hint.
    fn simulate(
        &mut self,
        work: &mut Workspace,
        id: NodeId,
        model: Arc<Proof>,
        attack_moves: AttackMoves,
    ) {
        let (node, before) = (&mut self.nodes[id as usize], work.board.nodes());
        match self.simulator.simulate(work, &model, attack_moves) {
            Some(proof) => node.prove(proof),
            None => node.model = Some(model),
        }
        node.add_work(work.board.nodes() - before);
    }

    fn follow(
        &mut self,
        work: &mut Workspace,
        id: NodeId,
        at: usize,
        attack_moves: AttackMoves,
        limit: f32,
    ) {
        let attack = &mut self.nodes[id as usize].attacks[at];
        let (cell, cost_factor, mut defence) =
            (attack.cell, attack.cost_factor, attack.defence.take().unwrap_or_default());
        let model = self.nodes[id as usize].model.clone();
        defence.model = model.filter(|model| copied_attack(&mut work.board, model) == Some(cell));
        work.board.place(cell);
        let cost =
            self.defend(work, &mut defence, attack_moves, limit / cost_factor * ROUNDING_SLACK);
        work.board.undo();
        let node = &mut self.nodes[id as usize];
        if cost == PROVEN {
            let Defence { proven_replies, otherwise, relies_on_foul, .. } = *defence;
            node.prove(work.steps.step(cell, proven_replies, otherwise, relies_on_foul));
            self.heuristics.record_killer(&work.board, cell);
        } else {
            node.attacks[at].update(cost, defence);
        }
    }

    fn list_more_attacks(&mut self, work: &mut Workspace, id: NodeId, attack_moves: AttackMoves) {
        let node = &mut self.nodes[id as usize];
        let listed: CellSet = node.attacks.iter().map(|attack| attack.cell).collect();
        let wanted = node.attacks.len().max(FIRST_MOVES);
        let copied = node.model.as_ref().map(|model| model.attack);
        node.list(self.heuristics.attacks(work, attack_moves, &listed, wanted + 1, copied), wanted);
    }
}
