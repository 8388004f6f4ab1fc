//! A game between two people, led through the steps of its opening rule.

use std::ops::Not;

use super::stages::{Stage, Task};
use super::{Action, IllegalAction, OpeningRule, Step, UnfitOpening};
use crate::{Color, Game, Move, Point};

/// One of the two players, whichever colour they hold. `!side` is the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Holds Black at first.
    Opener,
    /// Holds White at first.
    Second,
}

impl Not for Side {
    type Output = Side;

    fn not(self) -> Side {
        if self == Side::Opener { Side::Second } else { Side::Opener }
    }
}

/// A [`Game`], its opening rule, and who holds which colour. After the opening's last step it goes
/// on with plain moves.
///
/// ```
/// use wuziqi_rules::{Color, Contest, Game, OpeningRule, RuleSet, Side, Step};
///
/// let mut contest = Contest::new(Game::new(RuleSet::default()), OpeningRule::Swap2)?;
/// for stone in ["h8", "i9", "j8"] {
///     contest.act(stone.parse()?)?;
/// }
/// assert_eq!((contest.actor(), contest.step()), (Side::Second, Some(Step::Choose)));
///
/// contest.act("black".parse()?)?;
/// assert_eq!(contest.color_of(Side::Opener), Color::White);
/// assert_eq!((contest.actor(), contest.step()), (Side::Opener, None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    game: Game,
    rule: OpeningRule,
    progress: Progress,
    /// Each action, with how things stood before it.
    history: Vec<(Progress, Action)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Progress {
    /// Those still to come.
    stages: &'static [Stage],
    black: Side,
    offer_count: Option<u8>,
}

impl Progress {
    fn holder(self, color: Color) -> Side {
        if color == Color::Black { self.black } else { !self.black }
    }
}

impl Contest {
    /// Starts from a game, which must be empty if the rule has steps. The moves that it has
    /// already cannot be undone.
    pub fn new(game: Game, rule: OpeningRule) -> Result<Contest, UnfitOpening> {
        rule.check(game.rules())?;
        let stages = rule.stages();
        if !stages.is_empty() && game != Game::new(game.rules()) {
            return Err(UnfitOpening::NeedsEmptyBoard(rule));
        }
        let progress = Progress { stages, black: Side::Opener, offer_count: rule.fixed_offers() };
        Ok(Contest { game, rule, progress, history: Vec::new() })
    }

    /// The stones and moves so far. An offer is no stone until it is kept.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The opening rule.
    pub fn rule(&self) -> OpeningRule {
        self.rule
    }

    /// Who acts next, or would if the game were not over.
    pub fn actor(&self) -> Side {
        self.holder(self.progress.stages.first().map_or(self.game.turn(), |stage| stage.0))
    }

    /// Who holds a colour for now.
    pub fn holder(&self, color: Color) -> Side {
        self.progress.holder(color)
    }

    /// The colour that a player holds for now.
    pub fn color_of(&self, side: Side) -> Color {
        if side == self.progress.black { Color::Black } else { Color::White }
    }

    /// What the opening asks for next, or `None` once it is over.
    pub fn step(&self) -> Option<Step> {
        let (&(by, task), later) = self.progress.stages.split_first()?;
        Some(match task {
            Task::Place(area) => {
                let reply = later.iter().find(|stage| stage.0 != by);
                let is_own_stone =
                    |stage: &&Stage| matches!(stage, (also, Task::Place(_)) if *also == by);
                Step::Place {
                    area,
                    left: 1 + later.iter().take_while(is_own_stone).count() as u8,
                    is_proposal: matches!(reply, Some((_, Task::Swap | Task::SwapOr(..)))),
                }
            }
            Task::Swap | Task::SwapOr(..) => Step::Choose,
            Task::Count(_) => Step::Count,
            Task::Offer => Step::Offer,
            Task::Keep => Step::Keep,
        })
    }

    /// The legal actions of a step that asks for no point; otherwise none.
    pub fn choices(&self) -> Vec<Action> {
        let [black, white] = Color::ALL.map(Action::Take);
        match self.task() {
            Some(Task::Swap) => vec![black, white],
            Some(Task::SwapOr(other, _)) => vec![black, white, other],
            Some(Task::Count(most)) => (1..=most).map(Action::Count).collect(),
            _ => Vec::new(),
        }
    }

    /// What pointing at the board means now: an offer, or else a move.
    pub fn action_at(&self, point: Point) -> Action {
        if self.task() == Some(Task::Offer) { Action::Offer(point) } else { point.into() }
    }

    /// How many fifth moves Black has to offer, from when that is settled until one is kept.
    pub fn offer_count(&self) -> Option<u8> {
        self.task().and(self.progress.offer_count)
    }

    /// The fifth moves that are on offer, in order.
    pub fn offers(&self) -> Vec<Point> {
        let offered = |(_, action)| match action {
            Action::Offer(point) => self.task().and(Some(point)),
            _ => None,
        };
        self.opening().filter_map(offered).collect()
    }

    /// What was done in the opening's steps, and by whom.
    pub fn opening(&self) -> impl Iterator<Item = (Side, Action)> + '_ {
        let done = self.history.iter();
        done.map_while(|(before, action)| Some((before.holder(before.stages.first()?.0), *action)))
    }

    /// Whether [`act`](Contest::act) would accept the action.
    pub fn check(&self, action: Action) -> Result<(), IllegalAction> {
        let require = |holds: bool, cause| holds.then_some(()).ok_or(cause);
        match (self.task(), action) {
            (None, Action::Play(played)) => Ok(self.game.check(played)?),
            (Some(Task::Place(area)), Action::Play(Move::Place(point))) => {
                self.game.check(point.into())?;
                let size = self.game.rules().size();
                require(area.contains(size, point), IllegalAction::NotInArea(area))
            }
            (Some(Task::Offer), Action::Offer(point)) => self.check_offer(point),
            (Some(Task::Keep), Action::Play(Move::Place(point))) => {
                require(self.offers().contains(&point), IllegalAction::NotOffered)
            }
            _ => require(self.choices().contains(&action), IllegalAction::NotDue),
        }
    }

    /// Takes an action for the [`actor`](Contest::actor). An error leaves everything as it was.
    /// As in [`Game::play`], a forbidden move is accepted and loses.
    pub fn act(&mut self, action: Action) -> Result<(), IllegalAction> {
        self.check(action)?;
        let (before, actor) = (self.progress, self.actor());
        match action {
            Action::Play(played) => self.game.play(played)?,
            Action::Take(Color::Black) => self.progress.black = actor,
            Action::Take(Color::White) => self.progress.black = !actor,
            Action::Count(count) => self.progress.offer_count = Some(count),
            Action::OfferTen => self.progress.offer_count = Some(10),
            Action::AddTwo | Action::Offer(_) => {}
        }
        self.history.push((before, action));
        let offered = Some(self.offers().len() as u8);
        self.progress.stages = match before.stages {
            [(_, Task::SwapOr(other, branch)), ..] if action == *other => branch,
            [(_, Task::Offer), ..] if offered < before.offer_count => before.stages,
            [_, later @ ..] => later,
            [] => &[],
        };
        Ok(())
    }

    /// Takes back the last action and returns it, if there is one.
    pub fn undo(&mut self) -> Option<Action> {
        let (before, action) = self.history.pop()?;
        self.progress = before;
        if let Action::Play(_) = action {
            self.game.undo();
        }
        Some(action)
    }

    fn task(&self) -> Option<Task> {
        self.progress.stages.first().map(|stage| stage.1)
    }

    fn check_offer(&self, point: Point) -> Result<(), IllegalAction> {
        self.game.check(point.into())?;
        let twins = self.game.board().symmetric_points(point);
        match self.offers().into_iter().find(|earlier| twins.contains(earlier)) {
            Some(earlier) if earlier == point => Err(IllegalAction::AlreadyOffered),
            Some(earlier) => Err(IllegalAction::Symmetric(earlier)),
            None => Ok(()),
        }
    }
}

impl From<Game> for Contest {
    /// Goes on with a game that has no opening rule.
    fn from(game: Game) -> Contest {
        Contest::new(game, OpeningRule::Free).expect("a free opening fits every game")
    }
}
