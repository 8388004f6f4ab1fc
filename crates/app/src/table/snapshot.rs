//! Describes a table to its views.

use std::time::Instant;

use wuziqi_rules::{Action, Color};

use super::{SeatId, Table};
use crate::api::{
    Actions, Command, Forbidden, Grid, NearWin, OpeningState, PlayedMove, Seat, Snapshot, Stone,
};

impl Table {
    pub fn snapshot(&self, now: Instant) -> Snapshot {
        let game = self.game();
        Snapshot {
            settings: self.settings,
            grid: Grid::of(game.rules()),
            stones: Stone::all_of(game),
            moves: PlayedMove::all_of(game),
            turn: (!self.is_over()).then(|| self.color_of(self.mover())),
            opening: OpeningState::of(&self.contest, self.is_over(), self.hint),
            seats: Color::ALL.map(|color| self.describe_seat(color, now)),
            actions: self.actions(),
            forbidden: if self.is_over() { Vec::new() } else { Forbidden::all_of(game) },
            near_win: NearWin::of(game),
            hint: self.hint.and_then(|hint| match hint {
                Action::Play(played) => Some(played),
                _ => hint.point().map(Into::into),
            }),
            hint_reason: self.hint_reason.clone(),
            threats: self.threats(),
            suggestion: None,
            thinking: self.request.map(|request| request.purpose),
            draw_offer: self.draw_offer.map(|seat| self.color_of(seat)),
            notice: self.notice,
            result: self.result(),
            game: None,
            unsaved: None,
            room: None,
        }
    }

    fn describe_seat(&self, color: Color, now: Instant) -> Seat {
        let seat = self.seat_of(color);
        Seat {
            color,
            player: self.player(seat),
            opens: seat == SeatId::First,
            used_ms: self.clocks.used(seat, now).as_millis() as u64,
            left_ms: self.clocks.left(seat, now).map(|left| left.as_millis() as u64),
            running: self.clocks.is_running(seat),
        }
    }

    fn actions(&self) -> Actions {
        let is_due = self.player(self.mover()).is_human();
        let actions = self.actions_by(is_due, |command| self.check(command).is_ok());
        Actions { play_again: self.is_over() || self.has_moves(), ..actions }
    }

    /// The actions of somebody who is or is not due to act, and may give these commands.
    pub fn actions_by(&self, is_due: bool, allows: impl Fn(Command) -> bool) -> Actions {
        let may_act = is_due && !self.is_over() && !self.awaits_stones();
        let has_choices = !self.contest.choices().is_empty();
        Actions {
            place: may_act && !has_choices,
            choose: may_act && has_choices,
            pass: allows(Command::Pass),
            undo: allows(Command::Undo),
            redo: allows(Command::Redo),
            hint: allows(Command::Hint),
            move_now: allows(Command::MoveNow),
            resign: allows(Command::Resign),
            offer_draw: allows(Command::OfferDraw),
            answer_draw: allows(Command::AcceptDraw),
            play_again: allows(Command::PlayAgain),
        }
    }
}
