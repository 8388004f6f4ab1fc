//! A proof of a win by the side to move. Its steps name moves and not positions, so one step can
//! serve many positions.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use wuziqi_rules::{Color, Move};

use crate::board::{Board, stone_key};
use crate::cell::Cell;
use crate::pattern::Threat;

/// A step with its reference counts and the allocator's overhead.
const STEP_BYTES: usize = size_of::<Proof>() + 40;

/// The attacker's move, and what to do about every defence.
#[derive(Debug)]
pub struct Proof {
    pub attack: Cell,
    /// The defences that need a proof of their own.
    pub replies: Box<[(Cell, Arc<Proof>)]>,
    /// The proof against every other defence. `None` if the attacker can then make five at once.
    pub otherwise: Option<Arc<Proof>>,
    /// Whether a defence is missing from `replies` because it is a foul.
    pub relies_on_foul: bool,
    /// A hash of all the moves from here on.
    pub fingerprint: u32,
    /// Moves in the longest line, with the winning stone.
    length: u16,
    is_counted: AtomicBool,
}

impl Proof {
    pub fn new(
        attack: Cell,
        replies: Vec<(Cell, Arc<Proof>)>,
        otherwise: Option<Arc<Proof>>,
        relies_on_foul: bool,
    ) -> Proof {
        let rest = branches(&replies, &otherwise).map(|proof| proof.length).max();
        let answers = replies.iter().map(|(cell, proof)| (*cell, proof));
        let answers = answers.chain(otherwise.iter().map(|proof| (Cell::NONE, proof)));
        let hash = answers.fold(stone_key(Color::Black, attack), |hash, (cell, proof)| {
            let odd_key = stone_key(Color::White, cell) | 1;
            (hash ^ u64::from(proof.fingerprint)).wrapping_mul(odd_key)
        });
        Proof {
            attack,
            replies: replies.into(),
            otherwise,
            relies_on_foul,
            fingerprint: (hash >> 32) as u32,
            length: rest.unwrap_or(1).saturating_add(2),
            is_counted: AtomicBool::new(false),
        }
    }

    /// The proof against a defence, if it has one of its own.
    pub fn reply(&self, defence: Cell) -> Option<&Arc<Proof>> {
        self.replies.iter().find(|reply| reply.0 == defence).map(|reply| &reply.1)
    }

    /// Whether its first or second attack is not a four.
    pub fn has_early_threat(&self) -> bool {
        self.otherwise.is_some() || self.replies.iter().any(|reply| reply.1.otherwise.is_some())
    }

    /// Whether both have the same moves, and lead to the same stored steps.
    pub fn is_same_step(&self, other: &Proof) -> bool {
        let head = |step: &Proof| {
            (step.attack, step.relies_on_foul, step.otherwise.as_ref().map(Arc::as_ptr))
        };
        let link = |(cell, next): &(Cell, Arc<Proof>)| (*cell, Arc::as_ptr(next));
        head(self) == head(other)
            && self.replies.iter().map(link).eq(other.replies.iter().map(link))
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
}

fn branches<'a>(
    replies: &'a [(Cell, Arc<Proof>)],
    otherwise: &'a Option<Arc<Proof>>,
) -> impl Iterator<Item = &'a Arc<Proof>> {
    replies.iter().map(|reply| &reply.1).chain(otherwise)
}

/// Orders the replies of the side to move. A counter-four only puts off the end, so a real defence
/// comes above it.
pub fn stubbornness(board: &Board, (cell, proof): &(Cell, Arc<Proof>)) -> (bool, u16) {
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
