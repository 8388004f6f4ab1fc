//! Judges moves, and picks those that decided the game.

use serde::Serialize;
use ts_rs::TS;
use wuziqi_rules::{Color, Move};

use super::notes::HOPELESS;
use super::{Proof, Review, Value};

/// The least loss of chance for each mark, the worst first.
const LOSSES: [(f64, Mark); 3] =
    [(0.3, Mark::Blunder), (0.18, Mark::Mistake), (0.1, Mark::Inaccuracy)];
/// A fall to this chance loses the game, and so counts for more than its size.
const LOST: f64 = 0.03;
const COLLAPSE: f64 = 0.1;
/// The moves of a win by one four-three. To allow that is a blunder, however bad things were.
const QUICK_WIN: usize = 5;
const MOST_MOMENTS: usize = 3;
/// Errors this many moves apart count as one if the same move was best.
const REPEAT_SPAN: usize = 6;
/// In choosing moments: what a proof adds to a move's loss, and how much more the learner's count.
const PROOF_WEIGHT: f64 = 0.25;
const LEARNER_WEIGHT: f64 = 1.6;

/// What was wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "ReviewMark")]
pub enum Mark {
    Inaccuracy,
    Mistake,
    Blunder,
    /// A win was proven before the move, and after it neither the solver nor the search sees one.
    MissedWin,
}

impl Mark {
    /// The name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Mark::Inaccuracy => "inaccuracy",
            Mark::Mistake => "mistake",
            Mark::Blunder => "blunder",
            Mark::MissedWin => "missed-win",
        }
    }
}

/// A position in which a player went wrong and the solver has the answer.
pub struct Lesson {
    pub ply: usize,
    pub color: Color,
    pub kind: LessonKind,
}

pub enum LessonKind {
    /// The proven line, up to the winning stone.
    MissedWin { line: Vec<Move> },
    /// The played move loses by force and these were not refuted. If complete, all others were.
    LastDefence { holds: Vec<Move>, is_complete: bool },
}

impl Review {
    pub fn mark(&self, ply: usize) -> Option<Mark> {
        if self.is_opening(ply) || self.best(ply)? == self.moves()[ply] {
            return None;
        }
        let loss = self.loss(ply)?;
        let is_collapse = self.achieved(ply)? <= LOST && loss > LOST;
        let loss = loss + if is_collapse { COLLAPSE } else { 0.0 };
        let by_loss = LOSSES.iter().find(|grade| loss >= grade.0).map(|grade| grade.1);
        match (self.value(ply), self.value(ply + 1)) {
            (Some(Value::Loss), _) | (_, Some(Value::Loss)) => None,
            (Some(Value::Win), _) => self.has_let_go(ply).then_some(Mark::MissedWin),
            _ if self.loses_quickly(ply) && !self.holds(ply).is_empty() => Some(Mark::Blunder),
            (_, Some(Value::Win)) if by_loss == Some(Mark::Inaccuracy) => Some(Mark::Mistake),
            _ => by_loss,
        }
    }

    /// The two or three moves that did most to decide the game, in the order of play. Those of the
    /// learner are preferred.
    pub fn moments(&self, learner: Option<Color>) -> Vec<usize> {
        let is_learners = |ply: usize| Some(self.position(ply).turn()) == learner;
        let weight = |ply: usize| {
            let is_proven = self.value(ply).or(self.value(ply + 1)).is_some();
            let weight = self.loss(ply).unwrap_or(0.0) + if is_proven { PROOF_WEIGHT } else { 0.0 };
            weight * if is_learners(ply) { LEARNER_WEIGHT } else { 1.0 }
        };
        let mut marked: Vec<_> =
            (0..self.moves().len()).rev().filter(|&ply| self.mark(ply).is_some()).collect();
        let mut moments = Vec::from_iter(self.fatal_move(&marked));
        marked.sort_by(|&a, &b| weight(b).total_cmp(&weight(a)));
        for ply in marked {
            // One oversight is often repeated for several moves, and answered by the opponent's.
            let is_repeat = |&other: &usize| {
                let gap = ply.abs_diff(other);
                (gap == 1 || (gap <= REPEAT_SPAN && self.best(ply) == self.best(other)))
                    && (is_learners(other) || !is_learners(ply))
            };
            let is_slight = self.mark(ply) == Some(Mark::Inaccuracy) && moments.len() >= 2;
            if moments.len() < MOST_MOMENTS && !is_slight && !moments.iter().any(is_repeat) {
                moments.push(ply);
            }
        }
        moments.sort_unstable();
        moments
    }

    /// The moment to show first: the learner's gravest, or else the game's; of equals, the last.
    pub fn main_moment(&self, learner: Option<Color>) -> Option<usize> {
        self.moments(learner).into_iter().max_by_key(|&ply| {
            let mark = self.mark(ply);
            let is_grave = matches!(mark, Some(Mark::Blunder | Mark::MissedWin));
            let is_learners = Some(self.position(ply).turn()) == learner;
            (mark != Some(Mark::Inaccuracy), is_learners, is_grave)
        })
    }

    /// The missed wins and last defences of both players, in the order of play.
    pub fn lessons(&self) -> impl Iterator<Item = Lesson> + '_ {
        (0..self.moves().len()).filter_map(|ply| self.lesson(ply))
    }

    pub fn lesson(&self, ply: usize) -> Option<Lesson> {
        let finding = self.finding(ply);
        let kind = if self.mark(ply)? == Mark::MissedWin {
            LessonKind::MissedWin { line: finding.proof.as_ref()?.line.clone() }
        } else {
            let holds = Some(self.holds(ply)).filter(|holds| !holds.is_empty())?;
            LessonKind::LastDefence { holds, is_complete: finding.defences.as_ref()?.is_complete() }
        };
        Some(Lesson { ply, color: self.position(ply).turn(), kind })
    }

    /// How much of its player's chance a move cost.
    pub fn loss(&self, ply: usize) -> Option<f64> {
        Some(self.own_chance(ply)? - self.achieved(ply)?)
    }

    fn loses_quickly(&self, ply: usize) -> bool {
        let proof = self.finding(ply + 1).proof.as_ref();
        proof.is_some_and(|proof| proof.value == Value::Win && proof.line.len() <= QUICK_WIN)
    }

    /// Whether a move left a threat standing that wins sooner than its player's own proof would have.
    pub fn has_overlooked_threat(&self, ply: usize) -> bool {
        let length = |ply: usize| self.finding(ply).proof.as_ref().map(|proof| proof.line.len());
        self.loses_quickly(ply) && length(ply) > Some(QUICK_WIN) && self.neglect(ply).is_some()
    }

    /// The defences that the solver could not refute, the best first.
    pub(super) fn holds(&self, ply: usize) -> Vec<Move> {
        let defences = self.finding(ply).defences.iter().flat_map(|defences| &defences.holds);
        let mut holds: Vec<_> = defences.map(|hold| hold.line[0]).collect();
        holds.sort_by_key(|&hold| Some(hold) != self.best(ply));
        holds
    }

    /// Whether a move gave up a proven win. One that the search still thinks wins is not blamed.
    fn has_let_go(&self, ply: usize) -> bool {
        matches!(self.finding(ply).proof, Some(Proof { value: Value::Win, .. }))
            && self.own_chance(ply + 1).is_some_and(|chance| chance > HOPELESS + f64::EPSILON)
    }

    /// The last real error of the side that ends up lost, from `marked`, which runs backwards.
    fn fatal_move(&self, marked: &[usize]) -> Option<usize> {
        let end = self.chance(self.moves().len()).filter(|chance| (chance - 0.5).abs() > 0.4)?;
        let loser = if end < 0.5 { Color::Black } else { Color::White };
        let errors = || marked.iter().copied().filter(|&ply| self.position(ply).turn() == loser);
        errors().find(|&ply| self.mark(ply) != Some(Mark::Inaccuracy)).or(errors().next())
    }
}
