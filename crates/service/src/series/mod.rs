//! Runs a series of drills for one window, and keeps what it earns.

mod homework;
#[cfg(test)]
mod tests;

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use web_time::Instant;
use wuziqi_core::drill::{Drill, DrillCommand, DrillMessage};
use wuziqi_core::learn::{Exercise, Quiz};
use wuziqi_core::library::Owner;
use wuziqi_core::play::Refusal;
use wuziqi_core::series::{Item, Series, SeriesCommand, SeriesMessage};
use wuziqi_core::text::Text;

use crate::Service;
use crate::drill::RunningDrill;
use crate::library::{Autosave, SaveEvents};
use crate::runtime::{now, sleep_until};
use crate::session::{Closed, Session, to_json};
use crate::store::Store;
pub use homework::Homework;

/// How long a rush shows a position that is settled, before the next comes.
const RUSH_PAUSE: Duration = Duration::from_millis(600);

pub struct SeriesSession {
    series: Series,
    board: Board,
    service: Service,
    owner: Owner,
    text: Text,
    autosave: Autosave<()>,
    saves: SaveEvents,
    /// When a rush goes on by itself.
    goes_on_at: Option<Instant>,
    /// Whether the page has been told that the series is over.
    has_told_end: bool,
    homework: Option<Homework>,
}

enum Board {
    Drill(Box<RunningDrill>),
    Quiz(Box<Exercise>, Quiz),
}

/// The board in a checkpoint.
#[derive(Serialize, Deserialize)]
enum SavedBoard {
    Drill(Box<Drill>),
    Quiz(Quiz),
}

impl SeriesSession {
    pub fn new(
        service: &Service,
        owner: Owner,
        series: Series,
        text: Text,
    ) -> Result<Self, Refusal> {
        let (service, autosave) = (service.of(owner), Autosave::new(service.library(), owner, ()));
        let (board, saves) = (Board::of(&series, &service)?, autosave.events());
        let (goes_on_at, has_told_end) = (None, false);
        Ok(SeriesSession {
            series,
            board,
            service,
            owner,
            text,
            autosave,
            saves,
            goes_on_at,
            has_told_end,
            homework: None,
        })
    }

    /// For the series of a set.
    pub fn keeping(self, homework: Option<Homework>) -> SeriesSession {
        SeriesSession { homework, ..self }
    }

    fn apply(&mut self, command: DrillCommand) -> Result<(), Refusal> {
        let (series, now) = (&mut self.series, Timestamp::now());
        let is_help = matches!(command, DrillCommand::Hint | DrillCommand::Solution);
        let has_ended = series.is_rush() && (series.is_over(now) || series.is_settled());
        let is_allowed = if is_help { series.allows_help(now) } else { !has_ended };
        if !is_allowed {
            return Err(Refusal::GameOver);
        }
        match &mut self.board {
            Board::Drill(running) => running.apply(command)?,
            Board::Quiz(exercise, quiz) => quiz.apply(exercise, command)?,
        }
        series.start_clock(now);
        self.keep_score();
        Ok(())
    }

    fn go_on(&mut self) {
        self.goes_on_at = None;
        if self.series.go_on(Timestamp::now())
            && let Ok(board) = Board::of(&self.series, &self.service)
        {
            self.board = board;
        }
    }

    fn keep_score(&mut self) {
        let (was_settled, series) = (self.series.is_settled(), &mut self.series);
        let (performance, is_solved) = match &self.board {
            Board::Drill(running) => (running.drill().performance(), running.drill().is_solved()),
            Board::Quiz(exercise, quiz) => (quiz.performance(exercise), quiz.is_solved(exercise)),
        };
        series.note(performance, is_solved, Timestamp::now());
        if let (Some(homework), Some(number), Board::Drill(running)) =
            (&mut self.homework, series.number_in_set(), &self.board)
        {
            return homework.follow(number, running.drill(), &self.autosave);
        }
        if was_settled || !series.is_settled() {
            return;
        }
        self.goes_on_at = series.is_rush().then(|| now() + RUSH_PAUSE);
        let (owner, earned) = (self.owner, series.earned());
        if series.is_practice() {
            self.autosave.put(move |store: &Store, (): &()| {
                earned
                    .iter()
                    .try_for_each(|(name, value)| store.raise_best(owner, name, *value))?;
                store.practise(owner)
            });
        }
    }

    fn message(&mut self, mut drill: DrillMessage) -> SeriesMessage {
        let now = Timestamp::now();
        if let DrillMessage::Drill { snapshot, .. } = &mut drill {
            let (actions, allows_help) = (&mut snapshot.actions, self.series.allows_help(now));
            (actions.hint, actions.solution) =
                (actions.hint && allows_help, actions.solution && allows_help);
            if self.series.is_rush() && self.series.is_over(now) {
                (actions.place, actions.undo, actions.retry) = (false, false, false);
            }
        }
        self.has_told_end = self.series.is_over(now);
        SeriesMessage { drill, series: self.series.view(self.autosave.trouble(), self.text, now) }
    }
}

impl Board {
    fn of(series: &Series, service: &Service) -> Result<Board, Refusal> {
        Ok(match series.item() {
            Item::Drill(task) => {
                let drill = Drill::new(task)?;
                let drill = if series.is_guided() { drill.guided() } else { drill };
                let pause =
                    if series.is_rush() { RunningDrill::PAUSE / 3 } else { RunningDrill::PAUSE };
                Board::Drill(Box::new(RunningDrill::new(service, drill, pause)))
            }
            Item::Quiz(exercise) => Board::Quiz(
                Box::new(exercise),
                if series.is_guided() { Quiz::guided() } else { Quiz::default() },
            ),
        })
    }

    async fn thought(&mut self) {
        match self {
            Board::Drill(running) => running.thought().await,
            Board::Quiz(..) => std::future::pending().await,
        }
    }
}

impl Session for SeriesSession {
    type Command = SeriesCommand;
    type Message = SeriesMessage;

    const IS_RESUMABLE: bool = true;

    fn initial(&mut self) -> SeriesMessage {
        self.message(match &self.board {
            Board::Drill(running) => DrillMessage::of(running.drill().report(), None, self.text),
            Board::Quiz(exercise, quiz) => quiz.message(exercise, self.text),
        })
    }

    fn checkpoint(&self) -> Option<String> {
        let board = match &self.board {
            Board::Drill(running) => SavedBoard::Drill(Box::new(running.drill().clone())),
            Board::Quiz(_, quiz) => SavedBoard::Quiz(quiz.clone()),
        };
        Some(to_json(&(&self.series.place, board)))
    }

    fn restore(&mut self, checkpoint: &str) -> bool {
        let Ok((place, saved)) = serde_json::from_str(checkpoint) else { return false };
        if !self.series.resume(place) {
            return false;
        }
        let Ok(mut board) = Board::of(&self.series, &self.service) else { return false };
        match (&mut board, saved) {
            (Board::Drill(running), SavedBoard::Drill(drill)) => running.replace(*drill),
            (Board::Quiz(_, quiz), SavedBoard::Quiz(saved)) => *quiz = saved,
            _ => {}
        }
        self.board = board;
        self.goes_on_at = (self.series.is_rush() && self.series.is_settled()).then(now);
        true
    }

    async fn next_event(&mut self) -> Result<SeriesMessage, Closed> {
        let left = self.series.time_left(Timestamp::now()).map(|left| left.unsigned_abs());
        let has_just_ended = !self.has_told_end && self.series.is_over(Timestamp::now());
        tokio::select! {
            () = self.board.thought() => self.keep_score(),
            () = sleep_until(self.goes_on_at) => self.go_on(),
            () = sleep_until(left.or(has_just_ended.then_some(Duration::ZERO)).map(|left| now() + left)) => {}
            _ = self.saves.changed() => {}
        }
        Ok(self.initial())
    }

    async fn handle(&mut self, command: SeriesCommand) -> Option<SeriesMessage> {
        match command {
            SeriesCommand::Step(_) => self.go_on(),
            SeriesCommand::Drill(command) => {
                if let Err(refusal) = self.apply(command) {
                    return Some(self.message(DrillMessage::refused(refusal, self.text)));
                }
            }
        }
        Some(self.initial())
    }
}
