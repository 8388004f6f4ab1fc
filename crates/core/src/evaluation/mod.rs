//! What the engine has found in a position. Findings only ever add up, so they can come from any
//! search, in any order.

mod advice;
mod proof_tree;
mod recall;
mod task;
#[cfg(test)]
mod tests;
mod words;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr, Same};
use wuziqi_engine::{Defence, DefenceMap, Strategy};
use wuziqi_rules::{Game, Move, Point, Size, Symmetry};

use crate::review::{Proof, Value};
pub use advice::{Advice, BestLine};
pub use proof_tree::proof_tree;
pub use recall::{Recall, Recalled};
pub use task::{EngineSettings, EvaluationTask, Work};
pub use words::{AdvisedLine, DefendedPoint, EngineMessage, WinVerdict};

/// All of it is for the side to move.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Evaluation {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advice: Option<Advice>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proof: Option<Proof>,
    #[serde(with = "As::<Option<DisplayFromStr>>", skip_serializing_if = "Option::is_none")]
    pub strategy: Option<Strategy>,
    pub ruled_out: RuledOut,
    /// For a move that loses, how many moves of both sides that takes; 0 for one that holds.
    #[serde(
        with = "As::<BTreeMap<DisplayFromStr, Same>>",
        skip_serializing_if = "BTreeMap::is_empty"
    )]
    defences: BTreeMap<Point, u32>,
    /// Whether the analysis of a book has been here.
    pub is_surveyed: bool,
}

/// Which wins the side to move is proven not to have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RuledOut {
    #[default]
    Nothing,
    Threats,
    Any,
}

impl Evaluation {
    pub fn of_advice(advice: Advice) -> Evaluation {
        Evaluation { advice: Some(advice), ..Evaluation::default() }
    }

    pub fn of_proof(proof: Proof) -> Evaluation {
        Evaluation { proof: Some(proof), ..Evaluation::default() }
    }

    pub fn without_strategy(&self) -> Evaluation {
        Evaluation { strategy: None, ..self.clone() }
    }

    fn of_map(map: &DefenceMap) -> Evaluation {
        let known = map.points().iter().filter_map(|&(point, defence)| match defence {
            Defence::Holds => Some((point, 0)),
            Defence::Loses(moves) => Some((point, moves)),
            _ => None,
        });
        Evaluation { defences: known.collect(), ..Evaluation::default() }
    }

    pub fn value(&self) -> Option<Value> {
        self.proof.as_ref().map(|proof| proof.value)
    }

    pub fn defence_map(&self, game: &Game) -> DefenceMap {
        let mut map = DefenceMap::new(game);
        for (&point, &moves) in &self.defences {
            map.set(point, if moves == 0 { Defence::Holds } else { Defence::Loses(moves) });
        }
        map
    }

    /// Whether a move is proven to lose.
    pub fn loses(&self, played: Move) -> bool {
        let moves = played.point().and_then(|point| self.defences.get(&point));
        self.value() == Some(Value::Loss) || moves.is_some_and(|&moves| moves > 0)
    }

    /// Takes what is new in another, and says whether anything was.
    pub fn merge(&mut self, found: Evaluation) -> bool {
        let before = self.clone();
        if let Some(advice) = found.advice {
            self.advice.get_or_insert_default().merge(advice);
        }
        if self.proof.is_none() || self.strategy.is_none() && found.strategy.is_some() {
            (self.proof, self.strategy) = (found.proof, found.strategy);
        }
        for (point, moves) in found.defences {
            // A move that holds against threats may yet lose to a quiet one.
            let known = self.defences.entry(point).or_insert(moves);
            *known = if *known == 0 { moves } else { *known };
        }
        self.ruled_out = self.ruled_out.max(found.ruled_out);
        self.is_surveyed |= found.is_surveyed;
        *self != before
    }

    /// What the proof of the position after a move shows here. A pass shows nothing, since few
    /// rules allow one.
    pub fn before(played: Move, after: &Proof) -> Evaluation {
        let mut found = Evaluation::default();
        match (played.point(), after.value) {
            (Some(_), Value::Loss) => {
                let line = [&[played], &after.line[..]].concat();
                found.proof = Some(Proof { value: Value::Win, line });
            }
            (Some(point), Value::Win) => {
                found.defences.insert(point, after.line.len() as u32 + 1);
            }
            _ => {}
        }
        found
    }

    pub fn turned(mut self, symmetry: Symmetry, size: Size) -> Evaluation {
        let image = |point| symmetry.point(size, point);
        let advised = self.advice.iter_mut().flat_map(|it| &mut it.lines).map(|it| &mut it.moves);
        let lines = advised.chain(self.proof.as_mut().map(|proof| &mut proof.line));
        lines.flatten().for_each(|played| *played = symmetry.played(size, *played));
        self.strategy = self.strategy.map(|strategy| strategy.map(image));
        self.defences = self.defences.into_iter().map(|(at, moves)| (image(at), moves)).collect();
        self
    }
}
