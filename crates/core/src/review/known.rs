//! What a review knows of any position, for the judge of a tried move.

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use wuziqi_rules::{Game, Move};

use super::notes::Estimate;
use super::{Proof, Review, Value};

/// What is known of a position, for the side to move.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Known {
    /// Its line is empty where the value follows from another proof.
    pub proof: Option<Proof>,
    /// The moves that have withstood the solver.
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    pub holds: Vec<Move>,
    /// Whether every other move is proven to lose.
    pub others_lose: bool,
    /// The move of the game, if the review found fault with it.
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    pub marked: Option<Move>,
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    pub best: Option<Move>,
    pub estimate: Option<Estimate>,
}

impl Known {
    pub fn value(&self) -> Option<Value> {
        self.proof.as_ref().map(|proof| proof.value)
    }
}

impl Review {
    /// What is known of a position of the game or of a proven line, however it was reached.
    pub fn known(&self, game: &Game) -> Known {
        let plies = || 0..self.positions.len();
        let of_game = plies().find(|&ply| is_same(self.position(ply), game));
        let mut known = of_game.map(|ply| self.known_at(ply)).unwrap_or_default();
        if known.proof.as_ref().is_none_or(|proof| proof.line.is_empty()) {
            known.proof = plies().find_map(|ply| self.along_proof(ply, game)).or(known.proof);
        }
        known
    }

    fn known_at(&self, ply: usize) -> Known {
        let finding = self.finding(ply);
        let implied = || Some(Proof { value: self.value(ply)?, line: Vec::new() });
        let estimate = finding.estimate.clone().zip(self.own_chance(ply));
        let mut known = Known {
            proof: finding.proof.clone().or_else(implied),
            estimate: estimate.map(|(estimate, chance)| Estimate { chance, ..estimate }),
            ..Known::default()
        };
        if let Some(&played) = self.moves().get(ply).filter(|_| known.value() != Some(Value::Loss))
        {
            known.holds = self.holds(ply);
            known.others_lose = finding.defences.as_ref().is_some_and(|all| all.is_complete())
                && !known.holds.is_empty();
            (known.marked, known.best) = (self.mark(ply).map(|_| played), self.best(ply));
        }
        known
    }

    /// The rest of the proven line that starts at `ply`, if it passes through this position.
    fn along_proof(&self, ply: usize, game: &Game) -> Option<Proof> {
        let Proof { value, line } = self.finding(ply).proof.as_ref()?;
        let (mut along, mut value) = (self.position(ply).clone(), *value);
        for (at, &next) in line.iter().enumerate() {
            if is_same(&along, game) {
                return Some(Proof { value, line: line[at..].to_vec() });
            }
            along.replay(next).ok()?;
            value = !value;
        }
        None
    }
}

fn is_same(one: &Game, other: &Game) -> bool {
    (one.turn(), one.rules()) == (other.turn(), other.rules()) && one.board() == other.board()
}
