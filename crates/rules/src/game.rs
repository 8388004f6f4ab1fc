//! A game in progress: the referee.

use crate::line::{Run, winning_run};
use crate::{
    Board, Color, Direction, Foul, Move, NearWin, Outcome, Point, Position, Rule, RuleSet, foul,
};

/// Renju allows no pass until this many stones are on the board.
const STONES_BEFORE_A_PASS: usize = 3;

/// A legal position, with the moves that led to it.
///
/// ```
/// use wuziqi_rules::{Game, Move, RuleSet};
///
/// let mut game = Game::new(RuleSet::default());
/// let center: Move = "h8".parse()?;
/// game.play(center)?;
/// assert!(game.play(center).is_err());
/// assert_eq!(game.undo(), Some(center));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: RuleSet,
    position: Position,
    board: Board,
    turn: Color,
    outcome: Option<Outcome>,
}

impl Game {
    /// An empty board with Black to move.
    pub fn new(rules: RuleSet) -> Game {
        let board = Board::new(rules.size());
        Game { rules, position: Position::default(), board, turn: Color::Black, outcome: None }
    }

    /// Places the set-up stones and replays the moves. Set-up stones that hold a winning line make
    /// a game that is already over.
    pub fn from_position(rules: RuleSet, position: &Position) -> Result<Game, IllegalPosition> {
        Game::build(rules, position, Game::play)
    }

    /// The same for moves that are already history, which are [replayed](Game::replay).
    pub fn from_history(rules: RuleSet, position: &Position) -> Result<Game, IllegalPosition> {
        Game::build(rules, position, Game::replay)
    }

    fn build(
        rules: RuleSet,
        position: &Position,
        play: fn(&mut Game, Move) -> Result<(), IllegalMove>,
    ) -> Result<Game, IllegalPosition> {
        let mut game = Game::new(rules);
        game.turn = position.first_turn();
        game.position = Position::new(position.setup().to_vec(), game.turn, Vec::new());
        for &(point, color) in position.setup() {
            game.check_vacant(point).map_err(|cause| IllegalPosition::Stone { point, cause })?;
            game.board.set(point, Some(color));
        }
        game.outcome = game.setup_outcome()?;
        for (&played, number) in position.moves().iter().zip(1..) {
            play(&mut game, played).map_err(|cause| IllegalPosition::Move {
                number,
                played,
                cause,
            })?;
        }
        Ok(game)
    }

    /// The rules in force.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The stones.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The set-up stones and the moves, which display as the game's text form.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves, in order.
    pub fn moves(&self) -> &[Move] {
        self.position.moves()
    }

    /// The colour to move, or the one that would be if the game were not over.
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Whether [`play`](Game::play) would accept the move.
    pub fn check(&self, candidate: Move) -> Result<(), IllegalMove> {
        match candidate {
            _ if self.outcome.is_some() => Err(IllegalMove::GameOver),
            Move::Place(point) => self.check_vacant(point),
            Move::Pass if self.rules.rule() != Rule::Renju => Err(IllegalMove::PassNotAllowed),
            Move::Pass if self.board.stone_count() < STONES_BEFORE_A_PASS => {
                Err(IllegalMove::PassTooEarly)
            }
            Move::Pass => Ok(()),
        }
    }

    /// Makes a move for the side to move. An error leaves the game as it was.
    ///
    /// A forbidden move is accepted and loses; ask [`foul`](Game::foul) first to refuse it instead.
    pub fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        self.check(played)?;
        self.outcome = match played {
            Move::Place(point) => self.place(point),
            Move::Pass => (self.moves().last() == Some(&Move::Pass)).then_some(Outcome::BothPassed),
        };
        self.hand_over(played);
        Ok(())
    }

    /// Like [`play`](Game::play), but takes a pass that the rule has not: other sites allow one.
    pub fn replay(&mut self, played: Move) -> Result<(), IllegalMove> {
        match self.play(played) {
            Err(IllegalMove::PassNotAllowed | IllegalMove::PassTooEarly) => {
                self.hand_over(played);
                Ok(())
            }
            other => other,
        }
    }

    fn hand_over(&mut self, played: Move) {
        self.position.moves_mut().push(played);
        self.turn = !self.turn;
    }

    /// Takes back the last move and returns it, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.position.moves_mut().pop()?;
        if let Move::Place(point) = last {
            self.board.set(point, None);
        }
        self.turn = !self.turn;
        self.outcome = None;
        Some(last)
    }

    /// The foul that the side to move would commit on a point.
    ///
    /// ```
    /// use wuziqi_rules::{FoulKind, Game, Rule, RuleSet};
    ///
    /// //  8  X X *
    /// //  7  . . X
    /// //  6  . . X
    /// //     f g h
    /// let renju = RuleSet::new("15".parse()?, Rule::Renju, "5".parse()?)?;
    /// let game = Game::from_position(renju, &"black:f8g8h6h7/turn:black".parse()?)?;
    /// assert_eq!(game.foul("h8".parse()?).map(|foul| foul.kind()), Some(FoulKind::DoubleThree));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn foul(&self, point: Point) -> Option<Foul> {
        let applies = self.mover_is_restricted() && self.board.is_vacant(point);
        applies.then(|| foul::foul(&mut self.board.clone(), self.rules.rule(), self.turn, point))?
    }

    /// Every point that is forbidden to the side to move, row by row from `a1`. There are none
    /// once a move has ended the game.
    pub fn forbidden_points(&self) -> Vec<(Point, Foul)> {
        if !self.mover_is_restricted() {
            return Vec::new();
        }
        let (mut scratch, rule) = (self.board.clone(), self.rules.rule());
        self.board
            .vacant_points()
            .filter_map(|point| Some((point, foul::foul(&mut scratch, rule, self.turn, point)?)))
            .collect()
    }

    /// The line that the last move made, if it is long enough and yet did not decide the game.
    pub fn near_win(&self) -> Option<NearWin> {
        if self.outcome().and_then(Outcome::winner).is_some() {
            return None;
        }
        let point = self.moves().last()?.point()?;
        Direction::ALL.into_iter().find_map(|direction| {
            Run::through(&self.board, point, direction, !self.turn)
                .near_win(&self.board, self.rules)
        })
    }

    fn mover_is_restricted(&self) -> bool {
        // A diagram may use long rows of stones as walls, and its fouls still deserve an answer.
        let is_open = self.outcome.is_none() || self.moves().is_empty();
        self.rules.rule().has_fouls(self.turn) && is_open
    }

    fn check_vacant(&self, point: Point) -> Result<(), IllegalMove> {
        if !self.rules.size().contains(point) {
            Err(IllegalMove::OffBoard)
        } else if self.board.get(point).is_some() {
            Err(IllegalMove::Occupied)
        } else {
            Ok(())
        }
    }

    fn place(&mut self, point: Point) -> Option<Outcome> {
        let foul = self.foul(point);
        self.board.set(point, Some(self.turn));
        foul.map(|foul| Outcome::Foul { loser: self.turn, foul })
            .or_else(|| self.line_through(point, self.turn))
            .or_else(|| self.board.is_full().then_some(Outcome::BoardFull))
    }

    fn line_through(&self, point: Point, color: Color) -> Option<Outcome> {
        winning_run(&self.board, self.rules, point, color)
            .map(|run| Outcome::Line { winner: color, points: run.points() })
    }

    fn setup_outcome(&self) -> Result<Option<Outcome>, IllegalPosition> {
        let mut lines =
            self.board.stones().filter_map(|(point, color)| self.line_through(point, color));
        match lines.next() {
            Some(first) if lines.any(|other| other.winner() != first.winner()) => {
                Err(IllegalPosition::TwoWinners)
            }
            first => Ok(first.or_else(|| self.board.is_full().then_some(Outcome::BoardFull))),
        }
    }
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
    /// The board has no such point.
    #[error("the point is off the board")]
    OffBoard,
    /// A stone is there.
    #[error("the point is already taken")]
    Occupied,
    /// The rule has no passing.
    #[error("only renju allows a pass")]
    PassNotAllowed,
    /// Renju allows no pass in the first three moves.
    #[error("no pass is allowed in the first three moves")]
    PassTooEarly,
}

/// Why a [`Position`] cannot arise under a rule set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalPosition {
    /// A move cannot be made.
    #[error("move {number} ({played}): {cause}")]
    #[non_exhaustive]
    Move {
        /// Which move, counted from 1.
        number: usize,
        /// The move.
        played: Move,
        /// What is wrong with it.
        cause: IllegalMove,
    },
    /// A set-up stone cannot be placed.
    #[error("set-up stone {point}: {cause}")]
    #[non_exhaustive]
    Stone {
        /// Where it was to go.
        point: Point,
        /// What is wrong with that.
        cause: IllegalMove,
    },
    /// The set-up stones give both colours a winning line.
    #[error("the set-up stones give both colours a winning line")]
    TwoWinners,
}
