//! What a table does about its opening rule, beyond passing actions on to the rules.

mod state;
mod story;
mod words;

use web_time::Instant;
use wuziqi_rules::{Action, Contest, Game, IllegalAction, Move, OpeningRule, Position};

use super::refusal::OpeningRefusal;
use super::{LiveGame, Refusal};
pub use state::{OpeningArea, OpeningName, OpeningState, OpeningTask};

/// A position that is given has no use for an opening rule's steps.
pub(super) fn contest_at(start: &Game, rule: OpeningRule) -> Contest {
    Contest::new(start.clone(), rule).unwrap_or_else(|_| start.clone().into())
}

impl LiveGame {
    /// Whether the computer has yet to set up a balanced start.
    pub(super) fn awaits_stones(&self) -> bool {
        self.contest.rule() == OpeningRule::Balanced && self.game().board().stone_count() == 0
    }

    /// Starts the game from a balanced position, if it is one that can be played.
    pub(super) fn set_up(&mut self, position: &Position, now: Instant) -> Option<()> {
        let game = Game::from_position(self.settings.rules, position).ok()?;
        (game.board().stone_count() > 0 && game.outcome().is_none()).then(|| {
            self.contest = contest_at(&game, OpeningRule::Balanced);
            self.begin_turn(now);
        })
    }

    /// Whether the seat that is due may take an action. Unlike the rules, a table refuses a foul.
    pub(super) fn check_action(&self, action: Action) -> Result<(), Refusal> {
        let refusal = match (self.contest.check(action), action) {
            (Ok(()), Action::Play(played)) => return self.check_move(played),
            (Ok(()), _) => return Ok(()),
            (Err(IllegalAction::Move(_)), _) => {
                return self.check_move(action.point().map_or(Move::Pass, Move::Place));
            }
            (Err(IllegalAction::NotInArea(area)), _) => {
                OpeningRefusal::NotInArea { area: area.into() }
            }
            (Err(IllegalAction::AlreadyOffered), _) => OpeningRefusal::AlreadyOffered,
            (Err(IllegalAction::Symmetric(offer)), Action::Offer(point)) => {
                OpeningRefusal::Symmetric { point, offer }
            }
            (Err(IllegalAction::NotOffered), _) => OpeningRefusal::NotOffered,
            (Err(_), Action::Play(Move::Pass)) => OpeningRefusal::NoPass,
            (Err(_), Action::Play(_)) => OpeningRefusal::ChooseFirst,
            (Err(_), _) => OpeningRefusal::NoSuchChoice,
        };
        Err(Refusal::Opening(refusal))
    }

    pub(super) fn check_choice(&self, choice: Action) -> Result<(), Refusal> {
        let is_offered = self.contest.choices().contains(&choice);
        is_offered.then_some(()).ok_or(Refusal::Opening(OpeningRefusal::NoSuchChoice))
    }
}
