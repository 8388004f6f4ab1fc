//! The one judge of a tried move, for puzzles, "Try again" and "Why not here?".
//!
//! It starts from what a review or a puzzle already knows, and only a proof makes a move right or
//! wrong. The work comes in slices of about a second, limited by nodes, so that it shares the
//! engine's threads fairly.

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use wuziqi_engine::{Engine, Limits, Mode, Stop, Verdict};
use wuziqi_rules::{Game, Move};

use super::Standing;
use crate::review::{Known, Proof, Value};

/// A slice of the solver's work, with its nodes.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Round {
    /// Threats come first, since they settle most moves at once.
    Threats(u64),
    Any(u64),
    /// Proves the answer that won against another defence, or else the search's.
    Answer(u64),
}

/// How much work a verdict is worth.
#[derive(Clone, Copy, Debug)]
pub struct Effort(&'static [Round]);

impl Effort {
    /// For a move on which a verdict is expected.
    pub const THOROUGH: Effort = Effort(&[Round::Threats(150_000), Round::Any(700_000)]);
    /// For a move of a game that simply goes on.
    pub const BRISK: Effort = Effort(&[Round::Threats(60_000), Round::Any(120_000)]);
    /// For a move that is known to lose, of which only the line is missing.
    const FOR_A_LINE: Effort = Effort(&[
        Round::Threats(150_000),
        Round::Answer(300_000),
        Round::Any(700_000),
        Round::Answer(1_000_000),
        Round::Any(1_500_000),
        Round::Answer(1_500_000),
    ]);
}

const ESTIMATE_NODES: u64 = 120_000;

/// What a trial found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    pub standing: Standing,
    /// The play that follows. After a proven move it starts with the most stubborn defence, and
    /// after a refuted one with the winner's move; both run to the winning stone.
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    pub line: Vec<Move>,
    /// The search's estimate for the side that tried the move, if the line is the search's.
    pub chance: Option<f64>,
}

/// The examination of the last move of a game that is not over.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trial {
    /// Those still to come.
    rounds: Vec<Round>,
    /// What is known of the position after the move.
    after: Known,
    /// The verdict unless the solver finds another.
    standing: Standing,
    /// The answer that is proven against another move.
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    answer: Option<Move>,
}

impl Trial {
    /// `before` and `after` are what is known on either side of the move.
    pub fn new(before: &Known, tried: Move, mut after: Known, effort: Effort) -> Trial {
        let line = before.proof.as_ref().map_or(&[][..], |proof| &proof.line);
        if let (Some(value), [first, rest @ ..]) = (before.value(), line)
            && *first == tried
            && !rest.is_empty()
        {
            after.proof = Some(Proof { value: !value, line: rest.to_vec() });
        }
        let is_lost = before.value() == Some(Value::Loss);
        let holds = before.holds.contains(&tried);
        let (standing, rounds) = match after.value() {
            Some(Value::Win) => (Standing::Refuted, Effort::FOR_A_LINE.0),
            _ if is_lost || before.others_lose && !holds => {
                (Standing::Refuted, Effort::FOR_A_LINE.0)
            }
            // The review has had its say on these, and a second opinion would only confuse.
            _ if holds => (Standing::Holds, &[][..]),
            _ if before.marked == Some(tried) => (Standing::Unproven, &[][..]),
            _ => (Standing::Unproven, effort.0),
        };
        Trial {
            rounds: rounds.to_vec(),
            after,
            standing,
            answer: line.get(1).copied().filter(|_| is_lost),
        }
    }

    /// Does one slice of work, and gives the judgement after the last.
    pub fn go_on(&mut self, game: &Game, engine: &mut Engine, stop: &Stop) -> Option<Judgement> {
        if let Some(proof) = self.after.proof.take_if(|proof| !proof.line.is_empty()) {
            return Some(Judgement::of(proof));
        }
        let Some((&round, later)) = self.rounds.split_first() else {
            let known = self.after.estimate.take().map(|known| (known.line, known.chance));
            let (line, chance) = known.unwrap_or_else(|| estimate(game, engine, stop));
            return Some(Judgement { standing: self.standing, line, chance: Some(1.0 - chance) });
        };
        self.rounds = later.to_vec();
        let (mode, nodes) = match round {
            Round::Threats(nodes) => (Mode::Threats, nodes),
            Round::Any(nodes) => (Mode::Any, nodes),
            Round::Answer(nodes) => return self.prove_answer(game, engine, nodes, stop),
        };
        let solution = engine.solve(game, mode, &limits(nodes, stop)).ok()?;
        if solution.is_exhausted() && self.standing == Standing::Unproven {
            self.standing = Standing::Holds;
        }
        Proof::of(&solution).map(Judgement::of)
    }

    fn prove_answer(
        &mut self,
        game: &Game,
        engine: &mut Engine,
        nodes: u64,
        stop: &Stop,
    ) -> Option<Judgement> {
        let known = self.answer.take().filter(|&answer| game.check(answer).is_ok());
        let answer = known.or_else(|| estimate(game, engine, stop).0.first().copied())?;
        let mut game = game.clone();
        game.play(answer).ok()?;
        let solution = engine.solve(&game, Mode::Any, &limits(nodes, stop)).ok()?;
        let line = [&[answer], solution.line()].concat();
        (solution.verdict() == Verdict::Loss)
            .then(|| Judgement::of(Proof { value: Value::Win, line }))
    }
}

impl Judgement {
    /// The proof is for the opponent, who is to move.
    fn of(Proof { value, line }: Proof) -> Judgement {
        let standing = match value {
            Value::Win => Standing::Refuted,
            Value::Draw => Standing::Drawn,
            Value::Loss => Standing::Proven,
        };
        Judgement { standing, line, chance: None }
    }
}

/// What a short look proves for the side to move.
pub fn prove(game: &Game, engine: &mut Engine, stop: &Stop) -> Option<Proof> {
    Proof::of(&engine.solve(game, Mode::Any, &limits(2 * ESTIMATE_NODES, stop)).ok()?)
}

/// The same, if it is a win.
pub fn win(game: &Game, engine: &mut Engine, stop: &Stop) -> Option<Vec<Move>> {
    prove(game, engine, stop).filter(|proof| proof.value == Value::Win).map(|proof| proof.line)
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
