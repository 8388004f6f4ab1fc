//! Decides what the engine looks at next: every position once, and then the critical ones.

use super::notes::PositionNotes;
use super::task::{LOOKS, Work};
use super::{Review, ReviewTask, TaskResult, Value};

/// How many units of work the deepening may take in all.
const DEEPENING: u64 = 450;
/// The changes of chance over one move that earn the positions around it a second and a third look.
const SWINGS: [f64; 2] = [0.07, 0.15];
/// A position this near to 0 or 1 may hold a proof, and earns the last look too.
const LOPSIDED: f64 = 0.25;
/// What it adds to a move's swing that a proof begins or ends there.
const PROOF_BOUNDARY: f64 = 0.2;

/// A review that is being worked on.
pub struct Plan {
    review: Review,
    unit: u64,
    /// The positions that a task is out for.
    busy: Vec<usize>,
    deepening_nodes: u64,
    deepening_tasks: usize,
}

/// How far the first pass has got or, once the review is complete, the deepening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub done: usize,
    /// In deepening this changes, as one answer raises the next question.
    pub total: usize,
}

/// Work that would be useful, and how urgently.
struct Candidate {
    ply: usize,
    work: Work,
    urgency: f64,
}

impl Plan {
    /// The nodes of a position's first search, unless the player asks for another number.
    pub const UNIT: u64 = 50_000;

    /// The same for many games at once.
    pub const QUICK_UNIT: u64 = 5_000;

    /// All budgets are multiples of `unit`, the nodes of a position's first search. A review that
    /// was made with less keeps its proofs, and has the rest looked at again.
    pub fn new(mut review: Review, unit: u64) -> Plan {
        let notes = &mut review.notes;
        if notes.unit < unit {
            notes.is_final = false;
            for finding in notes.findings.iter_mut().filter(|it| it.looks > 0 && it.proof.is_none())
            {
                finding.is_shallow = true;
            }
        }
        if !notes.is_final {
            notes.unit = unit;
        }
        let mut plan =
            Plan { review, unit, busy: Vec::new(), deepening_nodes: 0, deepening_tasks: 0 };
        plan.finish_if_idle();
        plan
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    /// The most urgent work that is not already out, if there is any for now.
    pub fn next_task(&mut self) -> Option<ReviewTask> {
        let free =
            self.candidates().into_iter().filter(|candidate| !self.busy.contains(&candidate.ply));
        let Candidate { ply, work, .. } = free.max_by(|a, b| a.urgency.total_cmp(&b.urgency))?;
        self.busy.push(ply);
        let (game, mut finding) =
            (self.review.position(ply).clone(), self.review.finding(ply).clone());
        if std::mem::take(&mut finding.is_shallow) {
            finding.looks = 0;
            finding.defences.take_if(|defences| !defences.is_complete());
        }
        Some(ReviewTask { ply, work, game, finding, unit: self.unit })
    }

    pub fn take(&mut self, TaskResult { ply, finding, nodes }: TaskResult) {
        self.busy.retain(|&busy| busy != ply);
        if self.review.is_complete() {
            self.deepening_nodes += if self.review.finding(ply).is_shallow { 0 } else { nodes };
            self.deepening_tasks += 1;
        }
        // A neighbour's proof may have reached this position meanwhile.
        let known = &mut self.review.notes.findings[ply];
        *known = PositionNotes { proof: known.proof.take(), ..finding.clone() };
        if let Some(proof) = finding.proof {
            self.review.prove(ply, proof);
        }
        self.finish_if_idle();
    }

    /// Hands out no more deepening.
    pub fn cut_short(&mut self) {
        self.deepening_nodes = u64::MAX / 2;
        self.finish_if_idle();
    }

    pub fn progress(&self) -> Progress {
        let waiting = self.candidates().len().max(self.busy.len());
        let done = match self.review.is_complete() {
            true => self.deepening_tasks,
            false => self.review.positions.len() - waiting,
        };
        Progress { done, total: done + waiting }
    }

    fn finish_if_idle(&mut self) {
        self.review.notes.is_final = self.busy.is_empty() && self.candidates().is_empty();
    }

    fn candidates(&self) -> Vec<Candidate> {
        let review = &self.review;
        if !review.is_complete() {
            // From the end backwards, since what is proven of one position helps with the one before.
            let new = (0..review.positions.len()).filter(|&ply| review.finding(ply).looks == 0);
            return new
                .map(|ply| Candidate { ply, work: Work::Look, urgency: ply as f64 })
                .collect();
        }
        if review.is_final() || self.deepening_nodes >= DEEPENING * self.unit {
            return Vec::new();
        }
        (0..review.positions.len()).filter_map(|ply| self.candidate(ply)).collect()
    }

    fn candidate(&self, ply: usize) -> Option<Candidate> {
        let (review, finding) = (&self.review, self.review.finding(ply));
        if finding.is_shallow {
            return Some(Candidate { ply, work: Work::Look, urgency: 2.0 + ply as f64 });
        }
        let has_made_a_move = |ply: &usize| (review.opening..review.moves().len()).contains(ply);
        let adjoining = [ply.checked_sub(1), Some(ply)].into_iter().flatten();
        let swing = adjoining.filter(has_made_a_move).map(|at| self.swing(at)).reduce(f64::max)?;
        let candidate =
            |work, stage: usize| Some(Candidate { ply, work, urgency: swing / stage as f64 });

        if has_made_a_move(&ply) && self.lacks_defences(ply) {
            let slices = finding.defences.as_ref().map_or(0, |defences| defences.slices);
            return candidate(Work::Defend(review.moves()[ply]), 2 + slices.min(1));
        }
        let chance = review.own_chance(ply)?;
        let is_lopsided = chance.min(1.0 - chance) < LOPSIDED;
        let earned = match SWINGS.iter().filter(|&&least| swing >= least).count() {
            all if all == SWINGS.len() && is_lopsided => LOOKS.len(),
            some => 1 + some,
        };
        candidate(Work::Look, finding.looks)
            .filter(|_| finding.proof.is_none() && finding.looks < earned)
    }

    /// Whether a move loses by force where others may not, and they have yet to be tried. The
    /// position has its second look first, which may prove it lost.
    fn lacks_defences(&self, ply: usize) -> bool {
        let (review, finding) = (&self.review, self.review.finding(ply));
        let may_hold = review.value(ply).map_or(finding.looks > 1, |value| value == Value::Draw);
        may_hold
            && review.value(ply + 1) == Some(Value::Win)
            && finding.defences.as_ref().is_none_or(|defences| !defences.untried.is_empty())
    }

    /// How far the engine's opinion changed over a move, either way.
    fn swing(&self, ply: usize) -> f64 {
        let review = &self.review;
        let chances = review.chance_alone(ply).zip(review.chance_alone(ply + 1));
        let change = chances.map_or(0.0, |(before, after)| (before + after - 1.0).abs());
        let [before, after] = [ply, ply + 1].map(|at| review.finding(at).proof.is_some());
        change + if before == after { 0.0 } else { PROOF_BOUNDARY }
    }
}
