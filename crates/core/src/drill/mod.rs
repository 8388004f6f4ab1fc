//! One position to work on against the engine, as a state machine with no I/O.
//!
//! Commands take effect at once. While the drill [is thinking](Drill::is_thinking), whoever runs it
//! calls [`think`](Drill::think) on an engine thread, one short slice at a time.

mod messages;
#[cfg(test)]
mod review_tests;
mod snapshot;
mod start;
#[cfg(test)]
pub mod tests;
mod trial;
mod words;
mod work;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use wuziqi_rules::{Color, Game, Move};

use crate::board::GameText;
use crate::play::Refusal;
use crate::review::{Goal, Known, Proof, Review, Value};
pub use messages::{
    DrillActions, DrillCommand, DrillMessage, DrillSnapshot, PuzzleScore, Standing,
};
pub use snapshot::{DrillReport, ghosts};
pub use start::DrillStart;
use trial::{Effort, Trial};
use work::{Comparison, Work};

/// What a drill is about.
#[derive(Clone, Debug)]
pub struct DrillTask {
    /// The learner has the side to move.
    pub game: Game,
    pub goal: Goal,
    /// If known: the proven line for [`Goal::Win`], each move that holds for [`Goal::Defend`], and
    /// otherwise the best move.
    pub answer: Vec<Move>,
    /// The review that the position comes from.
    pub review: Option<Arc<Review>>,
}

impl DrillTask {
    /// A task of which nothing more is known than its answer.
    pub fn new(game: Game, goal: Goal, answer: Vec<Move>) -> DrillTask {
        DrillTask { game, goal, answer, review: None }
    }
}

/// How much the learner has been shown at this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Help {
    None,
    Nudge,
    Point,
    Solution,
}

/// How an attempt has gone, from the best to the worst. Retrying does not wipe it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Performance {
    Clean,
    /// With a hint, or a move taken back.
    Helped,
    /// A move was refuted, or the solution shown.
    Failed,
}

impl Performance {
    /// As the result of a game against the puzzle.
    pub fn score(self) -> f64 {
        [1.0, 0.5, 0.0][self as usize]
    }
}

/// The drill when the learner is to move, or has finished.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Turn {
    #[serde(with = "As::<GameText>")]
    game: Game,
    standing: Standing,
    is_solved: bool,
    /// The proven play from here on, whoever wins it.
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    proof: Vec<Move>,
    /// The estimate of the learner's chances, where nothing is forced.
    chance: Option<f64>,
    /// How an unproven first move stands beside the best.
    comparison: Option<Comparison>,
    /// The best moves where there is no proof: all that are known to hold, or the search's choice.
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    advice: Vec<Move>,
    /// How the opponent would win if it were their turn.
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    danger: Vec<Move>,
}

impl Turn {
    fn new(game: Game, standing: Standing) -> Turn {
        let (proof, advice, danger) = Default::default();
        Turn {
            game,
            standing,
            is_solved: false,
            proof,
            chance: None,
            comparison: None,
            advice,
            danger,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Drill {
    goal: Goal,
    /// The first moves that the task says hold.
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    holds: Vec<Move>,
    review: Option<Arc<Review>>,
    now: Turn,
    /// The learner's earlier turns, from the start.
    earlier: Vec<Turn>,
    work: Option<Work>,
    help: Help,
    performance: Performance,
    /// Whether the right point is always marked, as in an example.
    is_guided: bool,
}

impl Drill {
    /// Refuses a game that is over. An answer that cannot be played is ignored.
    pub fn new(DrillTask { game, goal, mut answer, review }: DrillTask) -> Result<Drill, Refusal> {
        if game.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        let mut now = Turn::new(game, Standing::Untried);
        if goal != Goal::Win {
            answer.truncate(if goal == Goal::Defend { answer.len() } else { 1 });
            answer.retain(|&known| Refusal::check(&now.game, known).is_ok());
            now.advice = answer;
        } else if ends_in_a_win(&now.game, &answer) {
            now.proof = answer;
        }
        let holds = if goal == Goal::Defend { now.advice.clone() } else { Vec::new() };
        let (help, performance) = (Help::None, Performance::Clean);
        Ok(Drill {
            goal,
            holds,
            review,
            now,
            earlier: Vec::new(),
            work: None,
            help,
            performance,
            is_guided: false,
        })
    }

    pub fn guided(self) -> Drill {
        Drill { is_guided: true, ..self }
    }

    pub fn is_solved(&self) -> bool {
        self.now.is_solved
    }

    /// A refused command changes nothing. Going back is allowed while the drill thinks.
    pub fn apply(&mut self, command: DrillCommand) -> Result<(), Refusal> {
        self.check(command)?;
        match command {
            DrillCommand::Place { point } => return self.play(point.into()),
            DrillCommand::Undo => self.go_back_to(self.earlier.len() - 1),
            DrillCommand::Retry => self.go_back_to(0),
            DrillCommand::Hint if self.help == Help::None => self.show(Help::Nudge),
            DrillCommand::Hint => self.show(self.help.max(Help::Point)),
            DrillCommand::Solution => {
                let is_on_course = |turn: &Turn| turn.standing == Standing::Proven;
                if !self.earlier.is_empty() && (!is_on_course(&self.now) || self.is_over()) {
                    let last_good = self.earlier.iter().rposition(is_on_course);
                    self.go_back_to(last_good.filter(|_| !self.now.is_solved).unwrap_or(0));
                }
                self.show(Help::Solution);
            }
        }
        Ok(())
    }

    /// Makes the learner's move, and sets about judging it.
    pub fn play(&mut self, tried: Move) -> Result<(), Refusal> {
        self.check_turn()?;
        Refusal::check(&self.now.game, tried)?;
        let mut game = self.now.game.clone();
        game.play(tried).map_err(|_| Refusal::GameOver)?;
        let effort = if self.now.chance.is_some() { Effort::BRISK } else { Effort::THOROUGH };
        self.earlier.push(std::mem::replace(&mut self.now, Turn::new(game, Standing::Unproven)));
        self.help = Help::None;
        if self.now.game.outcome().is_some() {
            self.finish();
        } else {
            let before = self.known(self.earlier.len() - 1);
            self.work = Some(Work::Judge(Trial::new(
                &before,
                tried,
                self.reviewed(&self.now.game),
                effort,
            )));
        }
        Ok(())
    }

    pub fn is_thinking(&self) -> bool {
        self.work.is_some()
    }

    /// Whether the learner has had a hint or taken a move back, or worse.
    pub fn has_had_help(&self) -> bool {
        self.performance > Performance::Clean
    }

    pub fn is_showing_help(&self) -> bool {
        self.help > Help::None
    }

    /// The moves from the start up to the learner's first that has been judged, and is not proven
    /// to win.
    pub fn miss(&self) -> Option<&[Move]> {
        let is_judged = !matches!(self.work, Some(Work::Judge(_) | Work::Compare(_)));
        let mut turns = self.earlier.iter().chain(is_judged.then_some(&self.now)).skip(1);
        let right = turns.position(|turn| turn.standing != Standing::Proven)?;
        self.now.game.moves().get(self.start().game.moves().len()..)?.get(..=2 * right)
    }

    /// How the attempt went, once that is settled: by solving it, or by failing.
    pub fn performance(&self) -> Option<Performance> {
        (self.now.is_solved || self.performance == Performance::Failed).then_some(self.performance)
    }

    fn check(&self, command: DrillCommand) -> Result<(), Refusal> {
        match command {
            DrillCommand::Undo if self.earlier.is_empty() => Err(Refusal::NothingToUndo),
            DrillCommand::Undo | DrillCommand::Retry | DrillCommand::Solution => Ok(()),
            DrillCommand::Place { .. } | DrillCommand::Hint => self.check_turn(),
        }
    }

    fn check_turn(&self) -> Result<(), Refusal> {
        match self.work {
            _ if self.is_over() => Err(Refusal::GameOver),
            Some(Work::Judge(_) | Work::Compare(_)) => Err(Refusal::NotYourTurn),
            _ => Ok(()),
        }
    }

    fn is_over(&self) -> bool {
        self.now.game.outcome().is_some() || (self.goal == Goal::Defend && self.now.is_solved)
    }

    fn start(&self) -> &Turn {
        self.earlier.first().unwrap_or(&self.now)
    }

    fn reviewed(&self, game: &Game) -> Known {
        self.review.as_ref().map(|review| review.known(game)).unwrap_or_default()
    }

    /// What the review, the task and the drill itself know at one of the learner's earlier turns.
    fn known(&self, number: usize) -> Known {
        let turn = &self.earlier[number];
        let mut known = self.reviewed(&turn.game);
        if !turn.proof.is_empty() {
            let value = if turn.standing == Standing::Refuted { Value::Loss } else { Value::Win };
            known.proof = Some(Proof { value, line: turn.proof.clone() });
        }
        if number == 0 && known.holds.is_empty() && known.value() != Some(Value::Loss) {
            known.holds.clone_from(&self.holds);
        }
        known
    }

    fn learner(&self) -> Color {
        self.start().game.turn()
    }

    fn go_back_to(&mut self, turn: usize) {
        if let Some(earlier) = self.earlier.drain(turn..).next() {
            self.now = earlier;
            self.performance = self.performance.max(Performance::Helped);
        }
        (self.work, self.help) = (None, Help::None);
    }

    fn show(&mut self, help: Help) {
        let cost = if help == Help::Solution { Performance::Failed } else { Performance::Helped };
        (self.help, self.performance) = (help, self.performance.max(cost));
        let lacks_danger = self.goal == Goal::Defend && self.now.danger.is_empty();
        if self.now.proof.is_empty() && (self.now.advice.is_empty() || lacks_danger) {
            self.work = Some(Work::Advise);
        }
    }

    /// Gives the verdict of a game that has ended on the board.
    fn finish(&mut self) {
        let winner = self.now.game.outcome().and_then(|outcome| outcome.winner());
        self.settle(match winner {
            Some(winner) if winner == self.learner() => Standing::Proven,
            Some(_) => Standing::Refuted,
            None => Standing::Drawn,
        });
        self.now.is_solved = match self.now.standing {
            Standing::Drawn => self.goal == Goal::Defend,
            standing => standing == Standing::Proven,
        };
    }

    fn settle(&mut self, standing: Standing) {
        self.now.standing = standing;
        if standing == Standing::Refuted || (standing, self.goal) == (Standing::Drawn, Goal::Win) {
            self.performance = Performance::Failed;
        }
    }
}

fn ends_in_a_win(start: &Game, line: &[Move]) -> bool {
    let mut game = start.clone();
    line.iter().all(|&played| game.play(played).is_ok())
        && game.outcome().and_then(|outcome| outcome.winner()) == Some(start.turn())
}
