//! What the engine has found in one position, always for the side to move.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use wuziqi_engine::{Line, Solution, Verdict};
use wuziqi_rules::{Game, Move};

/// No estimate goes lower than this, or nearer to 1: certainty is for proofs.
pub const HOPELESS: f64 = 0.01;
/// How much of the search's line is worth showing.
const ESTIMATED_MOVES: usize = 5;

type Moves = As<Vec<DisplayFromStr>>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PositionNotes {
    /// How many of the ever deeper looks it has had.
    pub looks: usize,
    /// Whether those were a quicker review's, so that the first is to be taken again.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_shallow: bool,
    pub estimate: Option<Estimate>,
    pub proof: Option<Proof>,
    /// Sought where the move that was played loses by force.
    pub defences: Option<Defences>,
}

/// The search's opinion of a move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    pub chance: f64,
    /// The move and what is expected to follow; never empty.
    #[serde(with = "Moves")]
    pub line: Vec<Move>,
}

/// The solver's result, with its line: for a win or a loss, the play up to the winning stone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proof {
    pub value: Value,
    #[serde(with = "Moves")]
    pub line: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Value {
    Win,
    Draw,
    Loss,
}

/// The moves that have withstood the solver.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Defences {
    /// The best first.
    pub holds: Vec<Estimate>,
    /// The moves that the solver has yet to refute.
    #[serde(with = "Moves")]
    pub untried: Vec<Move>,
    /// Whether a move that is not among the holds could not be refuted either, or was never tried.
    pub has_doubt: bool,
    /// The slices of work that they have had.
    pub slices: usize,
}

impl PositionNotes {
    /// Nothing, unless the game is over and so needs no engine.
    pub fn new(game: &Game) -> PositionNotes {
        let Some(outcome) = game.outcome() else { return PositionNotes::default() };
        let value = match outcome.winner() {
            Some(winner) if winner == game.turn() => Value::Win,
            Some(_) => Value::Loss,
            None => Value::Draw,
        };
        PositionNotes {
            looks: 1,
            proof: Some(Proof { value, line: Vec::new() }),
            ..PositionNotes::default()
        }
    }

    /// The engine's choice, passing over moves that have been refuted, as `played` may have been.
    pub fn choice(&self, played: Move, is_refuted: bool) -> Option<Estimate> {
        if let Some(Proof { value: Value::Draw, line }) = &self.proof {
            return Some(Estimate { chance: Value::Draw.chance(), line: line.clone() });
        }
        let estimate = self.estimate.as_ref()?;
        let Some(Defences { holds, .. }) = &self.defences else {
            return (!is_refuted || estimate.line[0] != played).then(|| estimate.clone());
        };
        if holds.iter().any(|hold| hold.line[0] == estimate.line[0]) {
            return Some(estimate.clone());
        }
        let hold = holds.first()?;
        Some(Estimate { chance: hold.chance.min(estimate.chance), line: hold.line.clone() })
    }
}

impl Estimate {
    pub fn of(line: &Line) -> Estimate {
        let chance = (line.score().chance() * 1000.0).round() / 1000.0;
        let line = line.moves().iter().take(ESTIMATED_MOVES).copied().collect();
        Estimate { chance: chance.clamp(HOPELESS, 1.0 - HOPELESS), line }
    }
}

impl Proof {
    pub fn of(solution: &Solution) -> Option<Proof> {
        let value = match solution.verdict() {
            Verdict::Win => Value::Win,
            Verdict::Draw => Value::Draw,
            Verdict::Loss => Value::Loss,
            _ => return None,
        };
        Some(Proof { value, line: solution.line().to_vec() })
    }
}

impl Value {
    pub fn chance(self) -> f64 {
        match self {
            Value::Win => 1.0,
            Value::Draw => 0.5,
            Value::Loss => 0.0,
        }
    }
}

/// The value for the opponent.
impl Not for Value {
    type Output = Value;

    fn not(self) -> Value {
        match self {
            Value::Win => Value::Loss,
            Value::Draw => Value::Draw,
            Value::Loss => Value::Win,
        }
    }
}

impl Defences {
    /// Whether every move but the holds is proven to lose.
    pub fn is_complete(&self) -> bool {
        self.untried.is_empty() && !self.has_doubt
    }
}
