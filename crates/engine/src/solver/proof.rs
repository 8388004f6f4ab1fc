//! A proof tree for a win by the side to move, and its relevance zone.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use wuziqi_rules::Move;

use crate::board::Board;
use crate::cell::{Cell, CellSet};
use crate::pattern::{Shape, Threat};

/// A step with its zone, its reference counts and the allocator's overhead.
const STEP_BYTES: usize = size_of::<Proof>() + size_of::<CellSet>() + 64;

/// The attacker's move, and what to do about every defence.
#[derive(Debug)]
pub struct Proof {
    pub attack: Cell,
    /// The defences that need a proof of their own.
    pub replies: Vec<(Cell, Arc<Proof>)>,
    /// The proof against every other defence. `None` if the attacker can then make five at once.
    pub otherwise: Option<Arc<Proof>>,
    /// Whether a defence is missing from `replies` because it is a foul.
    pub relies_on_foul: bool,
    /// Moves in the longest line, with the winning stone.
    length: usize,
    zone: OnceLock<Box<CellSet>>,
    is_counted: AtomicBool,
}

impl Proof {
    pub fn new(
        attack: Cell,
        replies: Vec<(Cell, Arc<Proof>)>,
        otherwise: Option<Arc<Proof>>,
        relies_on_foul: bool,
    ) -> Arc<Proof> {
        let rest = branches(&replies, &otherwise).map(|proof| proof.length).max();
        Arc::new(Proof {
            attack,
            replies,
            otherwise,
            relies_on_foul,
            length: 2 + rest.unwrap_or(1),
            zone: OnceLock::new(),
            is_counted: AtomicBool::new(false),
        })
    }

    /// A five, or a four that cannot be stopped.
    pub fn immediate(attack: Cell) -> Arc<Proof> {
        Proof::new(attack, Vec::new(), None, false)
    }

    /// The memory of the steps that no earlier call has counted, since proofs share steps.
    pub fn count_bytes(&self) -> usize {
        if self.is_counted.swap(true, Relaxed) {
            return 0;
        }
        let rest = branches(&self.replies, &self.otherwise).map(|proof| proof.count_bytes());
        STEP_BYTES + size_of_val(&*self.replies) + rest.sum::<usize>()
    }

    /// The line against the longest defence, up to the winning stone.
    pub fn line(&self, board: &mut Board) -> Vec<Move> {
        let attacker = board.turn();
        let mut line = vec![self.attack.point().into()];
        if board.threat(attacker, self.attack) == Threat::Five {
            return line;
        }
        board.place(self.attack);
        line.extend(longest_defence(board, &self.replies, self.otherwise.as_deref()));
        board.undo();
        line
    }

    /// The relevance zone: the proof still holds if the defender gets one extra stone outside it.
    /// So when this proof wins against a pass, only the defences in its zone need looking at.
    pub fn zone(&self, board: &mut Board) -> CellSet {
        **self.zone.get_or_init(|| Box::new(self.find_zone(board, false)))
    }

    /// With `two_stones`, the zone for an extra stone when a second may come outside the plain zone.
    fn find_zone(&self, board: &mut Board, two_stones: bool) -> CellSet {
        let attacker = board.turn();
        // A stone anywhere can decide whether a point is forbidden.
        if self.relies_on_foul
            || board.threat(attacker, self.attack).may_be_foul()
            || (two_stones && self.otherwise.is_some())
        {
            return *board.vacant();
        }
        let mut zone = room_for_fives(board, attacker);
        if board.threat(attacker, self.attack) == Threat::Five {
            return zone;
        }
        zone.insert(self.attack);
        board.place(self.attack);
        zone |= &room_for_fives(board, attacker);
        // Extra stones can also matter by giving the defender a five, whose turn it now is.
        zone |= board.forcing(!attacker);
        if two_stones {
            zone.extend(board.vacant().iter().filter(|&cell| board.makes_three(!attacker, cell)));
        }
        for (reply, proof) in &self.replies {
            zone.insert(*reply);
            board.place(*reply);
            zone |= &if two_stones { proof.find_zone(board, true) } else { proof.zone(board) };
            board.undo();
        }
        if let Some(proof) = &self.otherwise {
            board.pass();
            zone |= &proof.find_zone(board, true);
            board.undo();
        }
        board.undo();
        zone
    }
}

fn branches<'a>(
    replies: &'a [(Cell, Arc<Proof>)],
    otherwise: &'a Option<Arc<Proof>>,
) -> impl Iterator<Item = &'a Arc<Proof>> {
    replies.iter().map(|reply| &reply.1).chain(otherwise)
}

/// The cells that complete a five, and in caro the rest of their lines, where it can be blocked.
fn room_for_fives(board: &Board, attacker: wuziqi_rules::Color) -> CellSet {
    let mut room = CellSet::default();
    for cell in board.cells_with(attacker, Threat::Five) {
        room.insert(cell);
        if !board.rules().rule().blocked_line_wins() {
            let reach = board.reach() as i32;
            for direction in
                (0..4).filter(|&direction| board.shape(attacker, cell, direction) == Shape::Five)
            {
                let line = (-reach..=reach).map(|steps| cell.step(direction, steps));
                room.extend(line.filter(|&cell| board.vacant().contains(cell)));
            }
        }
    }
    room
}

/// Orders the replies of the side to move. A counter-four only puts off the end, so a real defence
/// comes above it.
pub fn stubbornness(board: &Board, (cell, proof): &(Cell, Arc<Proof>)) -> (bool, usize) {
    (!board.combo(board.turn(), *cell).is_forcing(), proof.length)
}

/// The rest of a proof's line, from the defender's turn.
pub fn longest_defence(
    board: &mut Board,
    replies: &[(Cell, Arc<Proof>)],
    otherwise: Option<&Proof>,
) -> Vec<Move> {
    let attacker = !board.turn();
    let rank = |reply: &&(Cell, Arc<Proof>)| stubbornness(board, reply);
    let (defence, rest) = match (replies.iter().max_by_key(rank), otherwise) {
        (Some((cell, proof)), _) => (Some(*cell), Some(&**proof)),
        // Every defence that matters is a foul.
        (None, Some(proof)) => (None, Some(proof)),
        (None, None) => (
            board
                .cells_with(attacker, Threat::Five)
                .collect::<Vec<_>>()
                .into_iter()
                .find(|&cell| board.allows(cell)),
            None,
        ),
    };
    let defence = defence.or_else(|| board.waiting_move());
    let mut line = vec![defence.map_or(Move::Pass, |cell| cell.point().into())];
    match defence {
        Some(cell) => board.place(cell),
        None => board.pass(),
    }
    match rest {
        Some(proof) => line.extend(proof.line(board)),
        None => {
            line.extend(board.find(attacker, Threat::Five).map(|cell| Move::from(cell.point())))
        }
    }
    board.undo();
    line
}
