//! Best-first proof search for wins by threats and by quiet moves.
//!
//! Each position has a cost, an estimate of the work left to prove it, as in proof-number search.
//! The search follows the attacker's cheapest move and the defender's dearest reply, so that a
//! failing attack is found out early.

mod defence;

use std::collections::HashMap;
use std::rc::Rc;

use super::Workspace;
use super::fours::Breadth;
use super::guess::Guesser;
use super::proof::Proof;
use crate::cell::{Cell, CellSet};
pub use defence::Defence;

const PROVEN: f32 = 0.0;
const REFUTED: f32 = f32::INFINITY;
/// Costs stay below this, so that a hard position is never taken for a refuted one.
const DEAREST: f32 = 1e30;
/// A move is followed until it costs this many times the next best, which saves switching.
const PATIENCE: f32 = 1.5;
/// Added to a limit that is passed down, so that rounding never makes a call return unused.
const SLACK: f32 = 1.001;
const FIRST_MOVES: usize = 4;
/// What a node takes, with its moves, proof and place in the index.
pub const BYTES_PER_NODE: usize = 256;

/// What the attacker may play.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Repertoire {
    /// Moves that threaten a win by fours.
    Threats,
    /// Those, and moves that threaten a win by threats.
    QuietMoves,
}

type NodeId = u32;

/// A position with the attacker to move.
struct Node {
    cost: f32,
    proof: Option<Rc<Proof>>,
    /// The moves listed so far; more are added when `cost_of_unlisted` is the least.
    attacks: Vec<Attack>,
    cost_of_unlisted: f32,
    /// The first guess at the cost, which untried moves start from.
    guess: f32,
}

struct Attack {
    cell: Cell,
    /// How many times dearer the move is made for being unlikely.
    handicap: f32,
    cost: f32,
    defence: Option<Box<Defence>>,
}

pub enum Progress<T> {
    Proven(T),
    Refuted,
    Open,
}

pub struct Graph {
    nodes: Vec<Node>,
    index: HashMap<(u64, Repertoire), NodeId>,
    capacity: usize,
    /// How hard a move is tested for threatening a win by fours.
    threat_test: Breadth,
    guesser: Guesser,
}

impl Graph {
    pub fn new(bytes: usize, threat_test: Breadth) -> Graph {
        Graph {
            nodes: Vec::new(),
            index: HashMap::new(),
            capacity: bytes / BYTES_PER_NODE,
            threat_test,
            guesser: Guesser::new(),
        }
    }

    pub fn is_full(&self) -> bool {
        self.nodes.len() >= self.capacity
    }

    /// Works on a win for the side to move until the workspace says to pause.
    pub fn prove_win(
        &mut self,
        work: &mut Workspace,
        repertoire: Repertoire,
    ) -> Progress<Rc<Proof>> {
        let root = self.node(work, repertoire);
        self.attack(work, root, repertoire, REFUTED);
        let root = &self.nodes[root as usize];
        match &root.proof {
            Some(proof) => Progress::Proven(proof.clone()),
            None if root.cost == REFUTED && !work.meter.is_spent() => Progress::Refuted,
            None => Progress::Open,
        }
    }

    /// Works on a loss for the side to move; `defence` keeps the state between calls.
    pub fn prove_loss(
        &mut self,
        work: &mut Workspace,
        defence: &mut Defence,
        repertoire: Repertoire,
    ) -> Progress<()> {
        match self.defend(work, defence, repertoire, REFUTED) {
            PROVEN => Progress::Proven(()),
            REFUTED => Progress::Refuted,
            _ => Progress::Open,
        }
    }

    /// The node for the board's position, made if it is new.
    fn node(&mut self, work: &mut Workspace, repertoire: Repertoire) -> NodeId {
        *self.index.entry((work.board.hash(), repertoire)).or_insert_with(|| {
            let proof = work.win_by_fours(Breadth::QUICK);
            let guess = if proof.is_some() { PROVEN } else { self.guesser.cost(work) };
            self.nodes.push(Node {
                cost: guess,
                proof,
                attacks: Vec::new(),
                cost_of_unlisted: guess,
                guess,
            });
            (self.nodes.len() - 1) as NodeId
        })
    }

    fn must_pause(&self, work: &mut Workspace) -> bool {
        work.must_pause() || self.is_full()
    }

    /// Works on a node until it is decided or costs more than `limit`.
    fn attack(&mut self, work: &mut Workspace, id: NodeId, repertoire: Repertoire, limit: f32) {
        loop {
            let node = &mut self.nodes[id as usize];
            if node.proof.is_some() {
                return;
            }
            let (mut cheapest, mut costs) = (None, [node.cost_of_unlisted, REFUTED]);
            for (at, attack) in node.attacks.iter().enumerate() {
                if attack.cost <= costs[0] {
                    (cheapest, costs) = (Some(at), [attack.cost, costs[0]]);
                } else {
                    costs[1] = costs[1].min(attack.cost);
                }
            }
            node.cost = costs[0];
            if costs[0] == REFUTED || costs[0] > limit || self.must_pause(work) {
                return;
            }
            match cheapest {
                Some(at) => self.follow(work, id, at, repertoire, limit.min(costs[1] * PATIENCE)),
                None => self.list_more_attacks(work, id, repertoire),
            }
        }
    }

    fn follow(
        &mut self,
        work: &mut Workspace,
        id: NodeId,
        at: usize,
        repertoire: Repertoire,
        limit: f32,
    ) {
        let attack = &mut self.nodes[id as usize].attacks[at];
        let (cell, handicap, mut defence) =
            (attack.cell, attack.handicap, attack.defence.take().unwrap_or_default());
        work.board.place(cell);
        let cost = self.defend(work, &mut defence, repertoire, limit / handicap * SLACK);
        work.board.undo();
        let node = &mut self.nodes[id as usize];
        if cost == PROVEN {
            let proof = Proof::new(cell, defence.beaten, defence.otherwise, defence.relies_on_foul);
            (node.cost, node.proof, node.attacks) = (PROVEN, Some(proof), Vec::new());
            self.guesser.note_win(&work.board, cell);
        } else if cost == REFUTED {
            node.attacks[at].cost = REFUTED;
        } else {
            node.attacks[at] = Attack {
                cell,
                handicap,
                cost: (cost * handicap).min(DEAREST),
                defence: Some(defence),
            };
        }
    }

    fn list_more_attacks(&mut self, work: &mut Workspace, id: NodeId, repertoire: Repertoire) {
        let node = &mut self.nodes[id as usize];
        let listed: CellSet = node.attacks.iter().map(|attack| attack.cell).collect();
        let wanted = node.attacks.len().max(FIRST_MOVES);
        let mut moves = self.guesser.attacks(work, repertoire, &listed, wanted + 1).into_iter();
        let cost = |handicap: f32| (node.guess * handicap).min(DEAREST);
        let fresh = moves.by_ref().take(wanted).map(|(cell, handicap)| Attack {
            cell,
            handicap,
            cost: cost(handicap),
            defence: None,
        });
        node.attacks.extend(fresh);
        node.cost_of_unlisted = moves.next().map_or(REFUTED, |(_, handicap)| cost(handicap));
    }
}
