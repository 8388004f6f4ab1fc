//! Everything that a view needs to draw a table, so that no view has to know a rule.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use ts_rs::TS;
use web_time::Instant;
use wuziqi_rules::{Action, Color, Move, Point};

use super::aids::StandingThreat;
use super::opening::OpeningState;
use super::{Command, LiveGame, RatedView, RoomView, SeatId, Suggestion};
use crate::board::{Forbidden, GameResult, Grid, NearWin, PlayedMove, Stone};
use crate::hint::HintReason;
use crate::library::{GameId, Unsaved};
use crate::settings::{Player, Settings, SettingsForm};

type Word = As<DisplayFromStr>;
type MaybeWord = As<Option<DisplayFromStr>>;

/// A table at one moment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Snapshot {
    #[ts(as = "SettingsForm")]
    pub settings: Settings,
    pub grid: Grid,
    pub stones: Vec<Stone>,
    pub moves: Vec<PlayedMove>,
    /// The colour that is held by the seat that acts next; none once the game is over.
    #[serde(with = "MaybeWord")]
    #[ts(type = "'black' | 'white' | null")]
    pub turn: Option<Color>,
    pub opening: OpeningState,
    /// Black's seat, then White's, as the colours are held now.
    pub seats: [Seat; 2],
    pub actions: Actions,
    /// The points that the side to move may not play.
    pub forbidden: Vec<Forbidden>,
    /// The line that the last move made, if it is long enough and yet did not win.
    pub near_win: Option<NearWin>,
    /// The move that was suggested to the side to move.
    #[serde(with = "MaybeWord")]
    #[ts(type = "string | null")]
    pub hint: Option<Move>,
    /// None for a hint in an opening's step.
    pub hint_reason: Option<HintReason>,
    /// The threats on the board; none unless a person plays the computer.
    pub threats: Option<Vec<StandingThreat>>,
    /// Only once the game is over.
    pub suggestion: Option<Suggestion>,
    /// Only for a game at the player's rank.
    pub rated: Option<RatedView>,
    pub thinking: Option<Thinking>,
    /// The colour whose offer of a draw awaits an answer.
    #[serde(with = "MaybeWord")]
    #[ts(type = "'black' | 'white' | null")]
    pub draw_offer: Option<Color>,
    pub notice: Option<Notice>,
    pub result: Option<GameResult>,
    /// The game in the library, if that has every move.
    pub game: Option<GameId>,
    /// Why the game will not outlast the program.
    pub unsaved: Option<Unsaved>,
    /// Only in an online room.
    pub room: Option<Box<RoomView>>,
}

impl Snapshot {
    pub fn seat(&self, color: Color) -> &Seat {
        &self.seats[usize::from(color == Color::White)]
    }

    /// Whether a person has moved, and the game is not over.
    pub fn is_under_way(&self) -> bool {
        self.actions.resign && self.actions.undo
    }

    /// Whether an aid would cost the game its rating.
    pub fn is_rated(&self) -> bool {
        self.result.is_none() && self.rated.is_some_and(|it| it.is_rated && it.after.is_none())
    }

    /// Whether a command is an aid that has to wait for [`Command::Unrate`].
    pub fn would_unrate(&self, command: Command) -> bool {
        let is_aid = match command {
            Command::Hint => self.actions.hint,
            Command::Undo => self.actions.undo,
            Command::MoveNow => self.thinking == Some(Thinking::Move),
            _ => false,
        };
        is_aid && self.result.is_none() && self.rated.is_some_and(|rated| rated.is_rated)
    }

    /// Whether leaving the game for another would count as a loss.
    pub fn is_at_stake(&self) -> bool {
        self.rated.is_some_and(|rated| rated.is_at_stake)
    }

    /// Whether anybody has moved or chosen.
    pub fn has_begun(&self) -> bool {
        !self.moves.is_empty() || !self.opening.log.is_empty()
    }

    /// Whether a snapshot from another program is safe to draw.
    pub fn is_sound(&self) -> bool {
        let (rules, acts) = (self.settings.rules, self.opening.log.iter());
        let moves = self.moves.iter().filter_map(|played| played.played.point());
        let mut points = self
            .stones
            .iter()
            .map(|stone| stone.point)
            .chain(moves)
            .chain(self.hint.and_then(Move::point));
        self.grid == Grid::of(rules)
            && points.all(|point| rules.size().contains(point))
            && acts.filter(|act| matches!(act.action, Action::Play(_))).count() <= self.moves.len()
    }

    /// Whether the opening's step rules out a point that is empty.
    pub fn excludes(&self, point: Point) -> bool {
        let allowed = self.opening.step.as_ref().and_then(|step| step.allowed.as_ref());
        allowed.is_some_and(|allowed| !allowed.contains(&point))
            && self.stones.iter().all(|stone| stone.point != point)
    }

    /// The point of the last move, unless that was a pass.
    pub fn last_point(&self) -> Option<Point> {
        self.moves.last()?.played.point()
    }

    /// Moves the running clock on.
    pub fn advance(&mut self, time: Duration) {
        let millis = time.as_millis() as u64;
        for seat in self.seats.iter_mut().filter(|seat| seat.running) {
            seat.used_ms += millis;
            seat.left_ms = seat.left_ms.map(|left| left.saturating_sub(millis));
        }
    }
}

/// A player and their clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Seat {
    #[serde(with = "Word")]
    #[ts(type = "'black' | 'white'")]
    pub color: Color,
    /// `human`, the computer's level, or `engine:NAME`.
    #[serde(with = "Word")]
    #[ts(type = "string")]
    pub player: Player,
    /// Whether this is the player who began as Black, and so opens.
    pub opens: bool,
    /// The total thinking time.
    #[ts(type = "number")]
    pub used_ms: u64,
    /// The time that remains, under a time control.
    #[ts(type = "number | null")]
    pub left_ms: Option<u64>,
    /// Whether the clock runs. Views count on by themselves; ticks bring no snapshot.
    pub running: bool,
}

/// The commands that make sense now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, Default)]
pub struct Actions {
    pub place: bool,
    /// Making one of the choices of an opening's step.
    pub choose: bool,
    pub pass: bool,
    pub undo: bool,
    pub redo: bool,
    pub hint: bool,
    pub move_now: bool,
    pub resign: bool,
    pub offer_draw: bool,
    /// Accepting or declining a draw.
    pub answer_draw: bool,
    pub play_again: bool,
}

/// What the computer is working on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Thinking {
    Move,
    Hint,
    /// The stones of a balanced start.
    Stones,
}

/// Something that has just happened and does not show on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Notice {
    DrawDeclined,
    UndoDeclined,
    RematchDeclined,
    /// A search gave no usable answer.
    SearchFailed,
    /// Another engine, which is to move, has been stopped.
    #[serde(untagged)]
    Engine(EngineFault),
}

/// How another engine has failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub enum EngineFault {
    /// The owner has not added it, or has removed it.
    #[serde(rename = "engine-unknown")]
    Unknown,
    #[serde(rename = "engine-hung")]
    Hung,
    #[serde(rename = "engine-crashed")]
    Crashed,
    /// It made an illegal move, or a foul.
    #[serde(rename = "engine-cheated")]
    Cheated,
}

impl LiveGame {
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
            rated: self.rated_view(),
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
