//! What a search tells its caller.

use std::time::Duration;

use wuziqi_rules::Move;

use crate::board::Board;
use crate::budget::Budget;
use crate::score::{DECISIVE, SCORE_SCALE, stones_at_end};
use crate::search::Report;

/// The best moves of a position, as far as a search has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    lines: Vec<Line>,
    depth: u32,
    nodes: u64,
    elapsed: Duration,
}

impl Analysis {
    pub(crate) fn new(report: &Report, board: &Board, budget: &Budget) -> Analysis {
        let best = report.moves.iter().take(budget.limits().lines);
        let mut lines: Vec<_> = best
            .map(|root| Line {
                moves: root.line.iter().map(|cell| cell.point().into()).collect(),
                score: Score::new(root.score, board),
            })
            .collect();
        if lines.is_empty() {
            lines
                .push(Line { moves: vec![Move::Pass], score: Score::new(board.evaluate(), board) });
        }
        Analysis { lines, depth: report.depth, nodes: budget.nodes(), elapsed: budget.elapsed() }
    }

    /// The move to play: legal and never a foul. It is a pass only if every point is forbidden
    /// or excluded.
    pub fn best(&self) -> Move {
        self.lines[0].moves[0]
    }

    /// At least one line, best first. There are fewer than were asked for if fewer moves are legal,
    /// or if a four on the board leaves no choice.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The iterations completed.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The stones placed in search, on all threads.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The time taken.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }
}

/// A move, its score, and the play that is expected to follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    moves: Vec<Move>,
    score: Score,
}

impl Line {
    pub(crate) fn new(moves: Vec<Move>, score: Score) -> Line {
        Line { moves, score }
    }

    /// The move and its continuation; never empty.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The score for the side that makes the first move.
    pub fn score(&self) -> Score {
        self.score
    }
}

/// The search's opinion, for the side to move. It prunes, so only the solver's wins are proofs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Score {
    /// An advantage: 0 is even, and 200 is odds of about 2.7 to 1.
    Estimate(i32),
    /// A win within so many moves of both sides, the winning stone included.
    WinIn(u32),
    /// A loss within so many moves of both sides.
    LossIn(u32),
}

impl Score {
    fn new(score: i32, board: &Board) -> Score {
        let moves = || (stones_at_end(score) - board.stone_count()) as u32;
        match score {
            _ if score > DECISIVE => Score::WinIn(moves()),
            _ if score < -DECISIVE => Score::LossIn(moves()),
            _ => Score::Estimate(score),
        }
    }

    /// The chance of winning from 0 to 1, with a draw counted as half.
    pub fn chance(self) -> f64 {
        match self {
            Score::Estimate(score) => {
                1.0 / (1.0 + (-f64::from(score) / f64::from(SCORE_SCALE)).exp())
            }
            Score::WinIn(_) => 1.0,
            Score::LossIn(_) => 0.0,
        }
    }
}
