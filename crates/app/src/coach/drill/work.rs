//! The part of a drill that needs the engine: judging a move, answering it, and finding hints.

use wuziqi_engine::{Engine, Stop};
use wuziqi_rules::{Game, Position};

use super::{Drill, Goal, Standing, Turn};
use crate::coach::shapes;
use crate::coach::trial::{self, Finding, Trial};

/// A move is as good as the search's own if its estimate is no further below.
const AS_GOOD: f64 = 0.05;

#[derive(Clone, Debug)]
pub enum Work {
    Judge(Trial),
    /// Weighs an unproven first move against the best.
    Compare(Finding),
    Advise,
}

impl Drill {
    /// Does one slice of the work that is due. If it was stopped, the drill is to be thrown away.
    pub fn think(&mut self, engine: &mut Engine, stop: &Stop) {
        match self.work.take() {
            Some(Work::Judge(mut trial)) => {
                match self.known().or_else(|| trial.go_on(&self.now.game, engine, stop)) {
                    None => self.work = Some(Work::Judge(trial)),
                    Some(finding) if self.wants_comparing(&finding) => {
                        self.work = Some(Work::Compare(finding));
                    }
                    Some(finding) => self.answer(finding),
                }
            }
            Some(Work::Compare(finding)) => {
                let (best, chance) = trial::estimate(&self.start().game, engine, stop);
                let is_best = [&best, &self.start().advice]
                    .iter()
                    .any(|moves| moves.first() == self.now.game.moves().last());
                self.now.is_solved = is_best || finding.chance >= Some(chance - AS_GOOD);
                self.answer(finding);
            }
            Some(Work::Advise) => self.advise(engine, stop),
            None => {}
        }
    }

    /// The finding for a move that an earlier proof, or the task's answer, has already covered.
    fn known(&self) -> Option<Finding> {
        let (before, tried) = (self.earlier.last()?, self.now.game.moves().last()?);
        if let [expected, line @ ..] = &before.proof[..]
            && expected == tried
            && !line.is_empty()
        {
            let is_lost = before.standing == Standing::Refuted;
            let standing = if is_lost { Standing::Refuted } else { Standing::Proven };
            return Some(Finding { standing, line: line.to_vec(), chance: None });
        }
        (self.earlier.len() == 1 && self.holds.contains(tried)).then(|| Finding {
            standing: Standing::Holds,
            line: Vec::new(),
            chance: None,
        })
    }

    fn wants_comparing(&self, finding: &Finding) -> bool {
        matches!(self.goal, Goal::Improve | Goal::Refute)
            && self.earlier.len() == 1
            && finding.chance.is_some()
    }

    /// Records the verdict and, unless that ends the drill, plays the opponent's move.
    fn answer(&mut self, Finding { standing, line, chance }: Finding) {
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
        } else if matches!(standing, Standing::Proven | Standing::Refuted) {
            self.now.proof = rest.to_vec();
        }
    }

    fn has_a_four(&self) -> bool {
        let threats = shapes::standing(&self.now.game, self.learner());
        threats.iter().any(|threat| threat.kind.has_four())
    }

    fn advise(&mut self, engine: &mut Engine, stop: &Stop) {
        let Turn { game, proof, advice, danger, .. } = &mut self.now;
        if self.goal == Goal::Defend {
            let threat = after_pass(game).and_then(|game| trial::win(&game, engine, stop));
            *danger = threat.unwrap_or_default();
        }
        if advice.is_empty() {
            match trial::win(game, engine, stop) {
                Some(line) => *proof = line,
                None => advice.extend(trial::estimate(game, engine, stop).0.first()),
            }
        }
    }
}

/// The same stones with the other side to move.
fn after_pass(game: &Game) -> Option<Game> {
    let position = Position::new(game.board().stones().collect(), !game.turn(), Vec::new());
    Game::from_position(game.rules(), &position).ok()
}
