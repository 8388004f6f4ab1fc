//! A proof as a record, with a variation for every defence.

use std::collections::VecDeque;

use wuziqi_engine::Solution;
use wuziqi_record::{NodeId, Record};
use wuziqi_rules::{Game, Move};

use crate::text::Text;
use crate::tr;

/// Lines that a proof shares are written out each time, and so can be far more than its steps.
const MOST_MOVES: usize = 500_000;

/// The game's moves and then the proof, and whether that is all of it. A pass stands for every
/// defence that has no variation. Without a strategy there is only the solution's line.
pub fn proof_tree(game: &Game, solution: &Solution, text: Text) -> (Record, bool) {
    let mut record = Record::from_position(game.rules(), game.position());
    let tree = record.tree_mut();
    let start = tree.main_line().last().unwrap_or(NodeId::ROOT);
    solution.line().iter().fold(start, |node, &played| tree.add(node, played));
    let Some(strategy) = solution.strategy() else { return (record, false) };
    let (other, mut left) = (tr!(text, "solve-any-other"), MOST_MOVES);
    // Breadth first, so that a proof that does not fit loses only its far ends.
    let mut waiting = VecDeque::from([start]);
    let first = strategy.walk(game);
    while let Some(node) = waiting.pop_front() {
        let mut walk = first.clone();
        tree.moves_to(node)[game.moves().len()..].iter().for_each(|&played| _ = walk.play(played));
        for played in walk.answer().map(Move::from).into_iter().chain(walk.defences()) {
            let Some(fewer) = left.checked_sub(1) else { return (record, false) };
            let child = tree.add(node, played);
            tree.set_comment(child, if played == Move::Pass { &other } else { "" });
            waiting.extend(walk.clone().play(played).then_some(child));
            left = fewer;
        }
    }
    (record, true)
}
