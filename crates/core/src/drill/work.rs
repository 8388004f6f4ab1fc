//! The part of a drill that needs the engine: judging a move, answering it, and finding hints.

use serde::{Deserialize, Serialize};
use wuziqi_engine::{Engine, Stop};

use super::trial::{self, Effort, Judgement, Trial};
use super::{Drill, Standing, Turn};
use crate::review::{Goal, Known, Value};
use crate::threats::{self, after_pass};

/// A move is as good as the search's own if its estimate is no further below.
const AS_GOOD: f64 = 0.05;
/// With a lower estimate no move is praised, even the best.
const BLEAK: f64 = 0.2;
/// With an estimate this low the search sees a loss, though the solver has yet to prove it.
const LOST: f64 = 0.03;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Work {
    Judge(Trial),
    /// Weighs an unproven first move against the best.
    Compare(Judgement),
    Advise,
}

/// How a move of which nothing is proven stands beside the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Comparison {
    Good,
    /// As good as any, in a position that looks bad.
    Bleak,
    Worse,
}

impl Drill {
    /// Does one slice of the work that is due. If it was stopped, the drill is to be thrown away.
    pub fn think(&mut self, engine: &mut Engine, stop: &Stop) {
        match self.work.take() {
            Some(Work::Judge(_)) if self.has_found_a_defence() => {
                self.settle(Standing::Holds);
                self.now.is_solved = true;
            }
            Some(Work::Judge(mut trial)) => match trial.go_on(&self.now.game, engine, stop) {
                None => self.work = Some(Work::Judge(trial)),
                Some(judgement) if self.wants_comparing(&judgement) => {
                    self.work = Some(Work::Compare(judgement))
                }
                Some(judgement) => self.answer(judgement),
            },
            Some(Work::Compare(judgement)) => self.compare(judgement, engine, stop),
            Some(Work::Advise) => self.advise(engine, stop),
            None => {}
        }
    }

    /// Whether the first move is one of the task's own defences, and the review has not refuted it.
    fn has_found_a_defence(&self) -> bool {
        let is_known = |tried| self.holds.contains(tried) && self.known(0).holds.contains(tried);
        self.earlier.len() == 1 && self.now.game.moves().last().is_some_and(is_known)
    }

    fn compare(&mut self, judgement: Judgement, engine: &mut Engine, stop: &Stop) {
        let (mut before, start) = (self.known(0), self.start());
        let Some(&tried) = self.now.game.moves().last() else { return };
        let known = before.estimate.take().map(|known| (Vec::from_iter(before.best), known.chance));
        let (best, best_chance) =
            known.unwrap_or_else(|| trial::estimate(&start.game, engine, stop));
        let chance = judgement.chance.unwrap_or_default();
        let is_best = [&best, &start.advice].iter().any(|moves| moves.first() == Some(&tried));
        let is_equal = before.marked != Some(tried) && (is_best || chance >= best_chance - AS_GOOD);
        // Praise must not rest on an estimate of a position that can be proven.
        if is_equal && before.proof.is_none() && before.holds.is_empty() {
            before.proof = trial::prove(&start.game, engine, stop);
            if before.proof.as_ref().is_some_and(|proof| {
                proof.value == Value::Loss || proof.line.first() == Some(&tried)
            }) {
                let trial = Trial::new(&before, tried, Known::default(), Effort::BRISK);
                self.work = Some(Work::Judge(trial));
                return;
            }
        }
        let comparison = match is_equal && before.value() != Some(Value::Win) {
            true if chance < BLEAK => Comparison::Bleak,
            true => Comparison::Good,
            false => Comparison::Worse,
        };
        (self.now.comparison, self.now.is_solved) =
            (Some(comparison), comparison == Comparison::Good);
        self.answer(judgement);
    }

    fn wants_comparing(&self, judgement: &Judgement) -> bool {
        matches!(self.goal, Goal::Improve | Goal::Refute)
            && self.earlier.len() == 1
            && matches!(judgement.standing, Standing::Unproven | Standing::Holds)
    }

    /// Records the verdict and, unless that ends the drill, plays the opponent's move.
    fn answer(&mut self, Judgement { standing, line, chance }: Judgement) {
        // A defence that the search sees lose has not held, whatever the solver has yet to find.
        let looks_lost = standing == Standing::Holds && chance.is_some_and(|chance| chance <= LOST);
        let standing = if looks_lost { Standing::Unproven } else { standing };
        self.settle(standing);
        self.now.chance = chance;
        let is_safe = matches!(standing, Standing::Proven | Standing::Drawn | Standing::Holds);
        // A four only puts the question off, so the defence is still to be shown.
        if self.goal == Goal::Defend && is_safe && (line.is_empty() || !self.has_a_four()) {
            self.now.is_solved = true;
            return;
        }
        let Some((&reply, rest)) = line.split_first() else { return };
        if self.now.game.play(reply).is_ok() && self.now.game.outcome().is_some() {
            self.finish();
        } else if chance.is_none() && standing != Standing::Drawn {
            self.now.proof = rest.to_vec();
        }
    }

    fn has_a_four(&self) -> bool {
        let threats = threats::standing(&self.now.game, self.learner());
        threats.iter().any(|threat| threat.kind.has_four())
    }

    fn advise(&mut self, engine: &mut Engine, stop: &Stop) {
        let known = self.reviewed(&self.now.game);
        let Turn { game, proof, advice, danger, standing, .. } = &mut self.now;
        if self.goal == Goal::Defend {
            let threat = after_pass(game).and_then(|game| trial::win(&game, engine, stop));
            *danger = threat.unwrap_or_default();
        }
        if advice.is_empty() {
            let won =
                known.proof.filter(|known| known.value == Value::Win && !known.line.is_empty());
            let won = won.map(|won| won.line).or_else(|| trial::win(game, engine, stop));
            match won.filter(|_| *standing != Standing::Refuted) {
                Some(line) => *proof = line,
                None => advice.extend(
                    known.best.or_else(|| trial::estimate(game, engine, stop).0.first().copied()),
                ),
            }
        }
    }
}
