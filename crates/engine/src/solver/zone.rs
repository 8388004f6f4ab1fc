//! A proof's relevance zone: the proof still holds if the defender gets one extra stone outside it.
//! So when a proof wins against a pass, only the defences in its zone need looking at.

use std::collections::HashSet;

use wuziqi_rules::Color;

use super::proof::Proof;
use crate::board::Board;
use crate::cell::CellSet;
use crate::pattern::{Shape, Threat};

impl Proof {
    /// The zone of this proof of a win for the side to move.
    pub fn zone(&self, board: &mut Board) -> CellSet {
        let mut walk = ZoneWalk::default();
        walk.visit(self, board, false);
        if walk.is_whole_board { *board.vacant() } else { walk.zone }
    }
}

#[derive(Default)]
struct ZoneWalk {
    zone: CellSet,
    is_whole_board: bool,
    /// The steps with several branches that are done, each with the position it was met in.
    visited: HashSet<(u64, *const Proof)>,
}

impl ZoneWalk {
    /// With `two_stones`, the zone for an extra stone when a second may come outside the plain zone.
    fn visit(&mut self, proof: &Proof, board: &mut Board, two_stones: bool) {
        let attacker = board.turn();
        // A stone anywhere can decide whether a point is forbidden.
        self.is_whole_board |= proof.relies_on_foul
            || board.threat(attacker, proof.attack).may_be_foul()
            || (two_stones && proof.otherwise.is_some());
        if self.is_whole_board
            || (proof.otherwise.is_some() && !self.visited.insert((board.hash(), proof)))
        {
            return;
        }
        self.add_room_for_fives(board, attacker);
        if board.threat(attacker, proof.attack) == Threat::Five {
            return;
        }
        self.zone.insert(proof.attack);
        board.place(proof.attack);
        self.add_room_for_fives(board, attacker);
        // Extra stones can also matter by giving the defender a five, whose turn it now is.
        self.zone |= board.forcing(!attacker);
        if two_stones {
            let threes = board.vacant().iter().filter(|&cell| board.makes_three(!attacker, cell));
            self.zone.extend(threes);
        }
        if let Some(after_pass) = &proof.otherwise {
            board.pass();
            self.visit(after_pass, board, true);
            board.undo();
        }
        for (reply, next) in &proof.replies {
            if self.is_whole_board {
                break;
            }
            self.zone.insert(*reply);
            board.place(*reply);
            self.visit(next, board, two_stones);
            board.undo();
        }
        board.undo();
    }

    /// The cells that complete a five, and in caro the rest of their lines, where it can be blocked.
    fn add_room_for_fives(&mut self, board: &Board, attacker: Color) {
        for cell in board.cells_with(attacker, Threat::Five) {
            self.zone.insert(cell);
            if board.rules().rule().blocked_line_wins() {
                continue;
            }
            let reach = board.reach() as i32;
            for direction in
                (0..4).filter(|&direction| board.shape(attacker, cell, direction) == Shape::Five)
            {
                let line = (-reach..=reach).map(|steps| cell.step(direction, steps));
                self.zone.extend(line.filter(|&cell| board.vacant().contains(cell)));
            }
        }
    }
}
