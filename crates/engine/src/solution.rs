//! What the solver is asked, and what it answers.

use wuziqi_rules::Move;

use crate::Strategy;

/// Which wins the solver looks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Every attacking move makes a four (VCF).
    Fours,
    /// Every attacking move makes a four or threatens a win by fours (VCT).
    Threats,
    /// Quiet moves too, and exact values, draws included, where at most 64 points are left.
    #[default]
    Any,
}

/// The proven result for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It wins against every defence.
    Win,
    /// It loses whatever it plays.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// Nothing was proven.
    Unknown,
}

/// The solver's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(crate) verdict: Verdict,
    pub(crate) line: Vec<Move>,
    pub(crate) strategy: Option<Strategy>,
    pub(crate) is_exhausted: bool,
    pub(crate) nodes: u64,
}

impl Solution {
    /// What was proven.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// For a win or a loss, the play against a stubborn defence up to the winning stone; it need
    /// not be the shortest win. For a draw, one move that holds it. Otherwise empty.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// For a win or a loss, the winner's answer to every defence. A result that came from trying
    /// every move on a small board has none.
    pub fn strategy(&self) -> Option<&Strategy> {
        self.strategy.as_ref()
    }

    /// Whether the mode is known to have no win for the side to move. If the verdict is unknown
    /// and this is false, the solver ran out of time or memory.
    pub fn is_exhausted(&self) -> bool {
        self.is_exhausted
    }

    /// The stones placed in search.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}
