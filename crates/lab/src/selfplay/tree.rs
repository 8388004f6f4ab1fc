//! A Monte Carlo search tree that stops at each new position until the network has evaluated it.
//!
//! Fours decide what they can without the network, and those results are passed up as in minimax.

use wuziqi_engine::internals::network::Cell;
use wuziqi_engine::internals::{Evaluation, TacticalBoard, Tactics};
use wuziqi_rules::Color;

use crate::logits::logistic;

/// A node keeps this many moves, and is lost if they all are.
const MAX_EDGES: usize = 20;
/// PUCT's weight on a move's prior.
const EXPLORATION: f32 = 0.6;
/// An unvisited move is taken to be this much worse than its node.
const FIRST_PLAY_PENALTY: f32 = 0.05;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Unvisited,
    Expanded(u32),
    Won,
    Lost,
    Drawn,
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub cell: Cell,
    pub state: State,
    pub visits: u16,
    /// The logarithm of the move's prior, less that of the likeliest move.
    pub logit: f32,
    pub prior: f32,
    /// The chance of winning for the side that makes the move.
    pub chance: f32,
}

struct Node {
    mover: Color,
    edges: std::ops::Range<usize>,
    /// The network's own chance for the mover.
    estimate: f32,
    chance: f32,
    visits: u16,
}

#[derive(Default)]
pub struct Tree {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// The nodes and edges that lead to the board's position.
    path: Vec<(usize, usize)>,
    /// The board's ply at the root.
    root_ply: usize,
}

impl Tree {
    /// Starts again, with the board's position waiting to be evaluated.
    pub fn reset(&mut self, board: &TacticalBoard) {
        self.nodes.clear();
        self.edges.clear();
        self.path.clear();
        self.root_ply = board.ply();
    }

    pub fn root_edges(&self) -> &[Edge] {
        &self.edges[self.nodes[0].edges.clone()]
    }

    pub fn root_visits(&self) -> u16 {
        self.nodes[0].visits
    }

    /// Adds the position that was waiting, and takes the board back to the root.
    pub fn expand(&mut self, board: &mut TacticalBoard, evaluation: Evaluation) {
        let (chance, mut moves) = (logistic(evaluation.log_odds), evaluation.moves);
        if moves.len() > MAX_EDGES {
            moves.select_nth_unstable_by(MAX_EDGES, |a, b| b.1.total_cmp(&a.1));
            moves.truncate(MAX_EDGES);
        }
        let top = moves.iter().map(|it| it.1).fold(f32::MIN, f32::max);
        let start = self.edges.len();
        self.edges.extend(moves.iter().map(|&(cell, logit)| {
            let (logit, state) = (logit - top, State::Unvisited);
            Edge { cell, state, visits: 0, logit, prior: logit.exp(), chance: 0.0 }
        }));
        let total: f32 = self.edges[start..].iter().map(|edge| edge.prior).sum();
        self.edges[start..].iter_mut().for_each(|edge| edge.prior /= total);
        let (mover, edges) = (board.turn(), start..self.edges.len());
        let expanded = (State::Expanded(self.nodes.len() as u32), chance);
        let (state, chance) = if moves.is_empty() { (State::Lost, 0.0) } else { expanded };
        self.nodes.push(Node { mover, edges, estimate: chance, chance, visits: 0 });
        self.back_up(board, state, chance);
    }

    /// Goes down one of the root's edges. Returns whether the board is left at a position that
    /// needs the network; otherwise the tree has learnt a result, and the board is at the root.
    pub fn descend(&mut self, board: &mut TacticalBoard, root_edge: usize) -> bool {
        let (mut node, mut edge) = (0, root_edge);
        loop {
            self.path.push((node, edge));
            board.play(self.edges[edge].cell);
            let State::Expanded(child) = self.edges[edge].state else { break };
            while let Some(block) = board.forced_move() {
                board.play(block);
            }
            node = child as usize;
            edge = self.select(&self.nodes[node]);
        }
        let (state, chance) = loop {
            match board.tactics() {
                Tactics::Forced(block) => board.play(block),
                Tactics::Quiet | Tactics::TwoBlocks => return true,
                Tactics::Won => break (State::Won, 1.0),
                Tactics::Lost => break (State::Lost, 0.0),
                Tactics::Drawn => break (State::Drawn, 0.5),
            }
        };
        self.back_up(board, state, chance);
        false
    }

    /// PUCT, among the moves that are not lost. A node that is not decided has one.
    fn select(&self, node: &Node) -> usize {
        let edges = &self.edges[node.edges.clone()];
        let open = || edges.iter().enumerate().filter(|it| it.1.state != State::Lost);
        let mass: f32 = open().map(|it| it.1.prior).sum();
        let urge = EXPLORATION * f32::from(node.visits + 1).sqrt() / mass.max(f32::EPSILON);
        let score = |edge: &Edge| {
            let chance =
                if edge.visits == 0 { node.chance - FIRST_PLAY_PENALTY } else { edge.chance };
            chance + urge * edge.prior / f32::from(edge.visits + 1)
        };
        let best = open().map(|(at, edge)| (at, score(edge))).max_by(|a, b| a.1.total_cmp(&b.1));
        node.edges.start + best.map_or(0, |best| best.0)
    }

    /// Passes up the state and chance of the side to move. A lost move does not count as a visit,
    /// so it costs the search nothing and leaves no trace in the means.
    fn back_up(&mut self, board: &mut TacticalBoard, mut state: State, mut chance: f32) {
        let mut mover = board.turn();
        let is_visit = matches!(state, State::Expanded(_) | State::Drawn);
        while let Some((at, edge)) = self.path.pop() {
            let node = &mut self.nodes[at];
            if node.mover != mover {
                chance = 1.0 - chance;
                state = match state {
                    State::Won => State::Lost,
                    State::Lost => State::Won,
                    other => other,
                };
            }
            let edge = &mut self.edges[edge];
            (edge.state, edge.chance) = (state, chance);
            edge.visits += u16::from(is_visit || edge.visits == 0);
            node.visits += u16::from(is_visit);
            let edges = &self.edges[node.edges.clone()];
            let open = || edges.iter().filter(|edge| edge.state != State::Lost);
            (state, chance) = if state == State::Won {
                (State::Won, 1.0)
            } else if open().next().is_none() {
                (State::Lost, 0.0)
            } else {
                // The estimate may have counted on moves that have since lost.
                let own = node.estimate * open().map(|edge| edge.prior).sum::<f32>();
                let sum: f32 = open().map(|edge| f32::from(edge.visits) * edge.chance).sum();
                let visits: u16 = open().map(|edge| edge.visits).sum();
                (State::Expanded(at as u32), (own + sum) / f32::from(visits + 1))
            };
            (node.chance, mover) = (chance, node.mover);
        }
        board.undo_to(self.root_ply);
    }
}
