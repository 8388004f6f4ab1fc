//! The review of a game: what the engine has found in each position, and what that says of the moves.
//!
//! A position's *ply* is the number of moves before it, and a move has the ply of the position in
//! which it was made. A [`Plan`] hands out [`ReviewTask`]s, and their answers fill in the [`Review`].
//! Only findings are kept: marks, moments and explanations are derived from them when asked for.

mod annotate;
mod known;
mod marks;
mod messages;
mod notes;
mod plan;
mod reasons;
mod scene;
mod task;
#[cfg(test)]
mod tests;
mod win;
mod words;

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use wuziqi_record::Record;
use wuziqi_rules::{Action, Color, Game, Move};

use crate::board::GameText;
pub use known::Known;
pub use marks::{LessonKind, Mark};
pub use messages::{Goal, ReviewMessage};
use notes::{HOPELESS, PositionNotes};
pub use notes::{Proof, Value};
pub use plan::Plan;
pub use reasons::Reason;
pub use scene::Scene;
pub use task::{ReviewTask, TaskResult};
pub use win::Win;
pub use words::Commentator;

/// A game's main line, and what is known of it so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// The position before each move, and the last one.
    #[serde(with = "LastPosition")]
    positions: Arc<[Game]>,
    /// How many of the first moves belong to an opening protocol, and are not meant to be the best.
    opening: usize,
    notes: Notes,
}

/// The part of a review that is worth storing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notes {
    /// The rules and the moves, by which notes on a game that has since changed are told apart.
    subject: String,
    findings: Vec<PositionNotes>,
    is_final: bool,
    /// The effort of its [`Plan`].
    #[serde(default = "usual_unit")]
    unit: u64,
}

fn usual_unit() -> u64 {
    Plan::UNIT
}

impl Review {
    /// A review of the main line, as far as that is legal, in which nothing has been looked at yet.
    pub fn new(record: &Record) -> Review {
        let game = record.game();
        let rules = game.rules();
        let subject =
            format!("{} {} {} {}", rules.rule(), rules.size(), rules.connect(), game.position());
        let positions = positions_of(game);
        let steps = record.contest().map(|contest| contest.opening().collect()).unwrap_or(vec![]);
        let opening = steps.iter().filter(|step| matches!(step.1, Action::Play(_))).count();
        let findings = positions.iter().map(PositionNotes::new).collect();
        Review { positions, opening, notes: Notes { subject, findings, is_final: false, unit: 0 } }
    }

    /// Takes up stored notes, unless they are about other moves.
    pub fn resume(&mut self, notes: Notes) {
        if notes.subject == self.notes.subject && notes.findings.len() == self.positions.len() {
            self.notes = notes;
        }
    }

    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// The game at its end.
    pub fn game(&self) -> &Game {
        self.position(self.positions.len() - 1)
    }

    pub fn position(&self, ply: usize) -> &Game {
        &self.positions[ply]
    }

    pub fn moves(&self) -> &[Move] {
        self.game().moves()
    }

    /// Whether a move is a step of the opening protocol, which may have been the other player's.
    pub fn is_opening(&self, ply: usize) -> bool {
        ply < self.opening
    }

    /// Whether every position has had its first look.
    pub fn is_complete(&self) -> bool {
        self.notes.findings.iter().all(|finding| finding.looks > 0)
    }

    /// Whether the critical moments have been deepened too.
    pub fn is_final(&self) -> bool {
        self.notes.is_final
    }

    /// Black's chance of winning in a position, a draw counting as half. It is 0 or 1 only by proof.
    pub fn chance(&self, ply: usize) -> Option<f64> {
        let chance = self.own_chance(ply)?;
        Some(if self.position(ply).turn() == Color::Black { chance } else { 1.0 - chance })
    }

    /// Whether the solver, or the game's end, has settled a position's result.
    pub fn is_proven(&self, ply: usize) -> bool {
        self.value(ply).is_some()
    }

    /// The best move known in the position before a move, which may be that move.
    pub fn best(&self, ply: usize) -> Option<Move> {
        let (finding, played) = (self.finding(ply), self.moves()[ply]);
        if let Some(Proof { value: Value::Win, line }) = &finding.proof {
            return line.first().copied();
        }
        let choice = finding.choice(played, self.value(ply + 1) == Some(Value::Win));
        let is_better = |chance: f64| self.achieved(ply).is_none_or(|achieved| chance > achieved);
        let choice = choice.filter(|choice| is_better(choice.chance));
        (finding.looks > 0).then(|| choice.map_or(played, |choice| choice.line[0]))
    }

    /// Whether a move would be described just as in an earlier state of this review.
    pub fn agrees_with(&self, earlier: &Review, ply: usize) -> bool {
        let about =
            |review: &Review| (review.chance(ply), review.chance(ply + 1), review.mark(ply));
        let findings = ply..=ply + 1;
        self.notes.findings[findings.clone()] == earlier.notes.findings[findings]
            && about(self) == about(earlier)
    }

    fn finding(&self, ply: usize) -> &PositionNotes {
        &self.notes.findings[ply]
    }

    /// What is proven for the side to move. Whatever is played in a lost position leaves a won one.
    pub fn value(&self, ply: usize) -> Option<Value> {
        let proven = |ply: usize| Some(self.finding(ply).proof.as_ref()?.value);
        proven(ply).or_else(|| (proven(ply.checked_sub(1)?)? == Value::Loss).then_some(Value::Win))
    }

    /// The chance of the side to move: that of the engine's choice, or of the played move if better.
    fn own_chance(&self, ply: usize) -> Option<f64> {
        let alone = self.chance_alone(ply)?;
        let after = (self.value(ply).is_none() && ply < self.moves().len())
            .then(|| self.chance_alone(ply + 1))
            .flatten();
        Some(after.map_or(alone, |after| alone.max(1.0 - after)))
    }

    fn chance_alone(&self, ply: usize) -> Option<f64> {
        let finding = self.finding(ply);
        let Some(&played) = self.moves().get(ply).filter(|_| self.value(ply).is_none()) else {
            let estimate = || Some(finding.estimate.as_ref()?.chance);
            return self.value(ply).map(Value::chance).or_else(estimate);
        };
        let choice = finding.choice(played, false).map(|choice| choice.chance);
        choice.or((finding.looks > 0).then_some(HOPELESS))
    }

    /// The chance that a move left its player.
    fn achieved(&self, ply: usize) -> Option<f64> {
        Some(1.0 - self.own_chance(ply + 1)?)
    }

    /// Keeps a proof, and the proofs that follow from it for the positions on either side.
    fn prove(&mut self, ply: usize, proof: Proof) {
        let known = &mut self.notes.findings[ply].proof;
        let is_shorter_win =
            |known: &Proof| proof.value == Value::Win && proof.line.len() < known.line.len();
        if !known.as_ref().is_none_or(is_shorter_win) {
            return;
        }
        *known = Some(proof.clone());
        if ply > 0 && proof.value == Value::Loss {
            let line = [&self.moves()[ply - 1..ply], &proof.line].concat();
            self.prove(ply - 1, Proof { value: Value::Win, line });
        }
        if let Some((first, rest)) = proof.line.split_first()
            && self.moves().get(ply) == Some(first)
            && proof.value != Value::Draw
        {
            self.prove(ply + 1, Proof { value: !proof.value, line: rest.to_vec() });
        }
    }
}

/// The colour of the person in a game against the computer.
pub fn learner(record: &Record) -> Option<Color> {
    let is_computer = |color: Color| record.info().players[color].level.is_some();
    Color::ALL.into_iter().find(|&color| !is_computer(color) && is_computer(!color))
}

/// A game's positions, from the first.
fn positions_of(mut game: Game) -> Arc<[Game]> {
    let mut positions = vec![game.clone()];
    while game.undo().is_some() {
        positions.push(game.clone());
    }
    positions.into_iter().rev().collect()
}

/// Serialises only the last position; the earlier ones are rebuilt from it.
struct LastPosition;

impl LastPosition {
    fn serialize<S: Serializer>(positions: &[Game], out: S) -> Result<S::Ok, S::Error> {
        GameText::serialize(&positions[positions.len() - 1], out)
    }

    fn deserialize<'de, D: Deserializer<'de>>(source: D) -> Result<Arc<[Game]>, D::Error> {
        GameText::deserialize(source).map(positions_of)
    }
}
