//! A proof as plain data: the winner's answer to every defence.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use wuziqi_rules::{Color, Direction, Game, Move, Point};

use crate::board::Board;
use crate::cell::Cell;
use crate::defence::is_playable;
use crate::solver::{Proof, ProvenResult, stubbornness};

/// How a proven position is won against any defence. It can be kept as text.
///
/// ```
/// use wuziqi_engine::{Engine, Limits, Mode, Native};
/// use wuziqi_rules::{Game, RuleSet};
///
/// //  8  . . X X X . .      White cannot stop both ends of an open four.
/// //     f g h i j k l
/// let game = Game::from_position(RuleSet::default(), &"h8a1i8a3j8a5k8".parse()?)?;
/// let solution = Engine::new(Native).solve(&game, Mode::Fours, &Limits::new())?;
/// let mut walk = solution.strategy().ok_or("no proof")?.walk(&game);
/// assert!(walk.play("g8".parse()?));
/// assert_eq!(walk.answer(), Some("l8".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strategy {
    /// Each comes after those that it leads to, so the last is the first to be played.
    steps: Vec<Step>,
}

/// One move of the winner's, and the step for each defence.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Step {
    /// None where the loser moves first.
    attack: Option<Point>,
    /// The most stubborn last.
    replies: Vec<(Point, usize)>,
    /// None if any other defence allows five at once.
    otherwise: Option<usize>,
}

/// A game that follows a [`Strategy`].
#[derive(Clone, Debug)]
pub struct Walk<'a> {
    strategy: &'a Strategy,
    game: Game,
    winner: Color,
    /// The step that the winner is to play, or has just played.
    step: Option<usize>,
}

/// Numbers the steps of a proof, each once however many lines lead to it.
#[derive(Default)]
struct Flattener {
    steps: Vec<Step>,
    known: HashMap<*const Proof, usize>,
}

impl Flattener {
    fn attack(&mut self, proof: &Arc<Proof>, board: &mut Board) -> usize {
        if let Some(&known) = self.known.get(&Arc::as_ptr(proof)) {
            return known;
        }
        let attack = Some(proof.attack.point());
        if proof.replies.is_empty() && proof.otherwise.is_none() {
            self.steps.push(Step { attack, replies: Vec::new(), otherwise: None });
        } else {
            board.place(proof.attack);
            self.defend(attack, &proof.replies, proof.otherwise.as_ref(), board);
            board.undo();
        }
        self.known.insert(Arc::as_ptr(proof), self.steps.len() - 1);
        self.steps.len() - 1
    }

    fn defend(
        &mut self,
        attack: Option<Point>,
        replies: &[(Cell, Arc<Proof>)],
        otherwise: Option<&Arc<Proof>>,
        board: &mut Board,
    ) {
        let mut ranked: Vec<_> = replies.iter().collect();
        ranked.sort_by_key(|reply| stubbornness(board, reply));
        let mut step = Step { attack, replies: Vec::new(), otherwise: None };
        for (cell, proof) in ranked {
            board.place(*cell);
            step.replies.push((cell.point(), self.attack(proof, board)));
            board.undo();
        }
        if let Some(proof) = otherwise {
            board.pass();
            step.otherwise = Some(self.attack(proof, board));
            board.undo();
        }
        self.steps.push(step);
    }
}

impl Strategy {
    pub(crate) fn of(result: &ProvenResult, board: &mut Board) -> Option<Strategy> {
        let mut all = Flattener::default();
        match result {
            ProvenResult::Win(proof) => drop(all.attack(proof, board)),
            ProvenResult::Loss(replies, otherwise) => {
                all.defend(None, replies, otherwise.as_ref(), board);
            }
            ProvenResult::Exact(..) => return None,
        }
        Some(Strategy { steps: all.steps })
    }

    /// Starts at the position that was solved.
    pub fn walk(&self, game: &Game) -> Walk<'_> {
        let first = self.steps.len() - 1;
        let winner = if self.steps[first].attack.is_some() { game.turn() } else { !game.turn() };
        Walk { strategy: self, game: game.clone(), winner, step: Some(first) }
    }

    /// The same strategy with its points moved, as for a board that has been turned.
    pub fn map(mut self, image: impl Fn(Point) -> Point) -> Strategy {
        for step in &mut self.steps {
            step.attack = step.attack.map(&image);
            step.replies.iter_mut().for_each(|reply| reply.0 = image(reply.0));
        }
        self
    }
}

impl Walk<'_> {
    /// The game so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The colour that the strategy wins for.
    pub fn winner(&self) -> Color {
        self.winner
    }

    /// The winner's move, if it is the winner's turn.
    pub fn answer(&self) -> Option<Point> {
        let is_due = self.game.turn() == self.winner && self.game.outcome().is_none();
        is_due.then(|| self.fives().next().or_else(|| self.current()?.attack))?
    }

    /// At the loser's turn, the defences that need answers of their own, the most stubborn first.
    /// A pass comes last, and stands for every other move if those do not lose at once.
    pub fn defences(&self) -> Vec<Move> {
        if self.game.turn() == self.winner || self.game.outcome().is_some() {
            return Vec::new();
        }
        let step = self.current();
        let planned = step.iter().flat_map(|step| step.replies.iter().rev()).map(|reply| reply.0);
        let is_legal = |&played: &Move| is_playable(&self.game, played);
        let mut moves: Vec<_> = planned.map(Move::from).filter(is_legal).collect();
        moves.extend(step.and_then(|step| step.otherwise).map(|_| Move::Pass));
        if moves.is_empty() {
            let blocks = self.fives().chain(self.game.board().vacant_points());
            moves.extend(blocks.map(Move::from).find(is_legal).or(Some(Move::Pass)));
        }
        moves
    }

    /// Plays the winner's answer or any defence, and says whether it was one of those.
    pub fn play(&mut self, played: Move) -> bool {
        if self.game.turn() == self.winner {
            return self.answer().map(Move::from) == Some(played) && self.game.play(played).is_ok();
        }
        let is_legal = played == Move::Pass || is_playable(&self.game, played);
        if !is_legal || self.game.replay(played).is_err() {
            return false;
        }
        self.step = self.current().and_then(|step| {
            let planned = step.replies.iter().find(|reply| Move::from(reply.0) == played);
            planned.map(|reply| reply.1).or(step.otherwise)
        });
        true
    }

    /// The rest of the game against the most stubborn defence.
    pub fn line(mut self) -> Vec<Move> {
        let next = move || {
            let played = self.answer().map(Move::from).or_else(|| self.stubborn_defence())?;
            self.play(played).then_some(played)
        };
        std::iter::from_fn(next).collect()
    }

    /// Where every defence that matters is a foul, any other point stands in for the pass.
    fn stubborn_defence(&self) -> Option<Move> {
        let first = *self.defences().first()?;
        let mut points = self.game.board().vacant_points().map(Move::from);
        let is_legal = |&played: &Move| is_playable(&self.game, played);
        Some(Some(first).filter(is_legal).or_else(|| points.find(is_legal)).unwrap_or(first))
    }

    fn current(&self) -> Option<&Step> {
        self.strategy.steps.get(self.step?)
    }

    /// The points at which a stone of the winner's would win, whoever is to move.
    fn fives(&self) -> impl Iterator<Item = Point> {
        let (board, rules) = (self.game.board(), self.game.rules());
        let is_long = move |point: Point, direction| {
            let is_own = |&steps: &i8| {
                point.step(direction, steps).and_then(|at| board.get(at)) == Some(self.winner)
            };
            let run = |sign: i8| (1..).map(|steps| sign * steps).take_while(is_own).count();
            run(1) + run(-1) + 1 >= rules.connect().length(direction).into()
        };
        let wins = |&point: &Point| {
            let mut game = self.game.clone();
            (game.turn() == self.winner || game.replay(Move::Pass).is_ok())
                && game.play(point.into()).is_ok()
                && game.outcome().is_some_and(|end| end.winner() == Some(self.winner))
        };
        let long = move |&point: &Point| Direction::ALL.into_iter().any(|way| is_long(point, way));
        board.vacant_points().filter(long).filter(wins)
    }
}

/// Steps are separated by `;`. Each is its attack, the step for other defences, and `POINT=STEP`
/// for each reply, with `-` for none.
impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let or_none = |text: Option<String>| text.unwrap_or_else(|| "-".to_owned());
        for (index, Step { attack, replies, otherwise }) in self.steps.iter().enumerate() {
            let attack = or_none(attack.map(|point| point.to_string()));
            let otherwise = or_none(otherwise.map(|step| step.to_string()));
            write!(f, "{}{attack} {otherwise}", if index == 0 { "" } else { ";" })?;
            replies.iter().try_for_each(|(point, step)| write!(f, " {point}={step}"))?;
        }
        Ok(())
    }
}

impl FromStr for Strategy {
    type Err = ParseStrategyError;

    fn from_str(text: &str) -> Result<Strategy, ParseStrategyError> {
        fn optional<T: FromStr>(word: &str) -> Option<Option<T>> {
            if word == "-" { Some(None) } else { word.parse().ok().map(Some) }
        }
        let step = |text: &str| {
            let mut words = text.split(' ');
            let (attack, otherwise) = (optional(words.next()?)?, optional(words.next()?)?);
            let reply = |word: &str| {
                let (point, step) = word.split_once('=')?;
                point.parse().ok().zip(step.parse().ok())
            };
            Some(Step { attack, replies: words.map(reply).collect::<Option<_>>()?, otherwise })
        };
        let steps =
            text.split(';').map(|text| step(text).ok_or_else(|| ParseStrategyError(text.into())));
        Ok(Strategy { steps: steps.collect::<Result<_, _>>()? })
    }
}

/// Text that is not a [`Strategy`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a step of a strategy")]
pub struct ParseStrategyError(String);
