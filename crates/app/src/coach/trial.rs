//! Judges a move that a learner has tried, and finds the answer to it.
//!
//! Only the solver's proof makes a move right or wrong. The work comes in slices of under a second,
//! limited by nodes, so that it shares the engine's threads fairly.

use wuziqi_engine::{Engine, Limits, Mode, Stop, Verdict};
use wuziqi_rules::{Game, Move};

use crate::coach::drill::Standing;

/// The solver's slices. Threats come first, since they settle most moves at once.
type Rounds = &'static [(Mode, u64)];
const THOROUGH: Rounds = &[(Mode::Threats, 150_000), (Mode::Any, 700_000)];
const BRISK: Rounds = &[(Mode::Threats, 60_000), (Mode::Any, 120_000)];
const ESTIMATE_NODES: u64 = 120_000;

/// What a trial found.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub standing: Standing,
    /// The play that follows, never empty. After a proven move it starts with the most stubborn
    /// defence, and after a refuted one with the winner's move; both run to the winning stone.
    pub line: Vec<Move>,
    /// The search's estimate for the side that tried the move, where nothing is forced.
    pub chance: Option<f64>,
}

/// The examination of the last move of a game that is not over.
#[derive(Clone, Debug)]
pub struct Trial {
    rounds: Rounds,
    /// Whether the opponent is known to have no win by threats.
    holds: bool,
}

impl Trial {
    /// For a move on which a verdict is expected.
    pub fn thorough() -> Trial {
        Trial { rounds: THOROUGH, holds: false }
    }

    /// For a move of a game that simply goes on.
    pub fn brisk() -> Trial {
        Trial { rounds: BRISK, holds: false }
    }

    /// Does one slice of work, and gives the finding after the last.
    pub fn go_on(&mut self, game: &Game, engine: &mut Engine, stop: &Stop) -> Option<Finding> {
        let Some((&(mode, nodes), later)) = self.rounds.split_first() else {
            let (line, chance) = estimate(game, engine, stop);
            let standing = if self.holds { Standing::Holds } else { Standing::Unproven };
            return Some(Finding { standing, line, chance: Some(1.0 - chance) });
        };
        self.rounds = later;
        let solution = engine.solve(game, mode, &limits(nodes, stop)).ok()?;
        self.holds |= solution.is_exhausted();
        let standing = match solution.verdict() {
            Verdict::Loss => Standing::Proven,
            Verdict::Win => Standing::Refuted,
            Verdict::Draw => Standing::Drawn,
            _ => return None,
        };
        Some(Finding { standing, line: solution.line().to_vec(), chance: None })
    }
}

/// A proven win for the side to move, if a short look finds one.
pub fn win(game: &Game, engine: &mut Engine, stop: &Stop) -> Option<Vec<Move>> {
    let solution = engine.solve(game, Mode::Any, &limits(2 * ESTIMATE_NODES, stop)).ok()?;
    (solution.verdict() == Verdict::Win).then(|| solution.line().to_vec())
}

/// The search's best line and its chance, for the side to move.
pub fn estimate(game: &Game, engine: &mut Engine, stop: &Stop) -> (Vec<Move>, f64) {
    match engine.analyze(game, &limits(ESTIMATE_NODES, stop), |_| ()) {
        Ok(analysis) => {
            let best = &analysis.lines()[0];
            (best.moves().to_vec(), best.score().chance())
        }
        Err(_) => (Vec::new(), 0.5),
    }
}

fn limits(nodes: u64, stop: &Stop) -> Limits {
    Limits::new().nodes(nodes).stop(stop.clone())
}
