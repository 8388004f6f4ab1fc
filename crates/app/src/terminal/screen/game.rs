//! The game screen's state, and what keys and clicks do there.

use ratatui::crossterm::event::KeyCode;
use wuziqi_core::play::{Command, Refusal, Snapshot};

use super::app::{Input, Intent};
use super::room::Chat;
use super::typing;
use super::viewport::Viewport;

pub struct GameScreen {
    pub snapshot: Snapshot,
    pub view: Viewport,
    /// Why the last command changed nothing.
    pub refusal: Option<Refusal>,
    /// A step that would lose the game in progress, waiting for a yes.
    pub confirming: Option<Intent>,
    /// Which of the choices of an opening's step is selected.
    pub pick: Option<usize>,
    pub shows_all_keys: bool,
    pub shows_threats: bool,
    pub chat: Chat,
    /// The point that is being typed, which takes all the keys.
    pub typed: Option<String>,
}

impl GameScreen {
    pub fn new(snapshot: Snapshot) -> GameScreen {
        GameScreen {
            view: Viewport::new(snapshot.settings.rules.size().center()),
            snapshot,
            refusal: None,
            confirming: None,
            pick: None,
            shows_all_keys: false,
            shows_threats: false,
            chat: Chat::default(),
            typed: None,
        }
    }

    /// Takes a new snapshot. The cursor goes to a new hint, and to a move made out of sight.
    pub fn update(&mut self, snapshot: Snapshot) {
        let old = std::mem::replace(&mut self.snapshot, snapshot);
        let new = &self.snapshot;
        self.shows_threats &= !new.is_rated() || old.is_rated();
        let has_moved = new.moves != old.moves;
        if has_moved || new.result != old.result || new.opening != old.opening {
            let hint = new.opening.step.as_ref().and_then(|step| step.hint);
            self.pick = new.opening.choices().iter().position(|&choice| Some(choice) == hint);
            self.refusal = None;
        }
        if new.result != old.result {
            self.confirming = None;
        }
        let hint = new.hint.filter(|_| new.hint != old.hint).and_then(|hint| hint.point());
        let unseen = new
            .last_point()
            .filter(|&last| has_moved && self.view.geometry.position(last).is_none());
        if let Some(point) = hint.or(unseen) {
            self.view.go_to(point);
        }
    }

    pub fn handle(&mut self, input: Input) -> Option<Intent> {
        match input {
            Input::Key(key) if self.typed.is_some() => return self.type_point(key),
            Input::Key(KeyCode::Char(typing::KEY | ':')) if self.confirming.is_none() => {
                (self.typed, self.refusal) = (Some(String::new()), None);
            }
            Input::Key(key) => {
                self.refusal = None;
                let confirming = self.confirming.take();
                let intent = self.press(key, confirming)?;
                if confirming == Some(intent) || !self.needs_confirmation(intent) {
                    self.shows_threats |= intent == Intent::Unrate(None);
                    return Some(intent);
                }
                self.confirming = Some(intent);
            }
            Input::Click(cell) => {
                self.typed = None;
                if self.confirming.take().is_some() {
                    return None;
                }
                let Some(point) = self.view.point_at(cell) else {
                    self.refusal = Some(Refusal::OffBoard);
                    return None;
                };
                return Some(Intent::Send(Command::Place { point }));
            }
            Input::Hover(cell) => {
                self.view.point_at(cell);
            }
            Input::Wheel(right, down) => self.view.scroll(right, -down, &self.snapshot.grid),
        }
        None
    }

    fn press(&mut self, key: KeyCode, confirming: Option<Intent>) -> Option<Intent> {
        let (is_over, is_offered) =
            (self.snapshot.result.is_some(), self.snapshot.actions.answer_draw);
        let command = match key {
            KeyCode::Char('y') | KeyCode::Enter if confirming.is_some() => return confirming,
            KeyCode::Char('n' | ' ') | KeyCode::Esc if confirming.is_some() => return None,
            _ if let Some(intent) = self.press_in_room(key) => return intent,
            KeyCode::Char('v') if is_over => return Some(Intent::Review),
            KeyCode::Char('y') if is_over => Command::PlayAgain,
            KeyCode::Char('n') if is_over => return Some(Intent::Quit),
            KeyCode::Char('y') if is_offered => Command::AcceptDraw,
            KeyCode::Char('n') | KeyCode::Esc if is_offered => Command::DeclineDraw,
            _ if let Some(choice) = self.picked(key) => choice,
            KeyCode::Char(' ') | KeyCode::Enter => Command::Place { point: self.view.cursor },
            KeyCode::Char('u') | KeyCode::Backspace => Command::Undo,
            KeyCode::Char('r') => Command::Redo,
            KeyCode::Char('h') => Command::Hint,
            KeyCode::Char('p') => Command::Pass,
            KeyCode::Char('m') => Command::MoveNow,
            KeyCode::Char('d') => Command::OfferDraw,
            KeyCode::Char('x') => Command::Resign,
            KeyCode::Char('a') => Command::PlayAgain,
            KeyCode::Char('s') => Command::PlayLevel { level: self.snapshot.suggestion?.level },
            KeyCode::Char('o') if self.snapshot.is_rated() => return Some(Intent::Unrate(None)),
            KeyCode::Char('q') => return Some(Intent::Quit),
            KeyCode::Esc => return Some(Intent::Menu),
            _ => {
                self.navigate(key);
                return None;
            }
        };
        let is_aid = self.snapshot.would_unrate(command);
        Some(if is_aid { Intent::Unrate(Some(command)) } else { Intent::Send(command) })
    }

    fn navigate(&mut self, key: KeyCode) {
        if self.is_picking() {
            self.move_pick(key);
        } else {
            self.view.steer(key, &self.snapshot.grid);
        }
        self.shows_all_keys ^= key == KeyCode::Char('?');
        self.shows_threats ^= key == KeyCode::Char('o');
    }

    fn needs_confirmation(&self, intent: Intent) -> bool {
        let snapshot = &self.snapshot;
        match intent {
            Intent::Unrate(_) => true,
            Intent::Send(Command::Resign) => snapshot.actions.resign,
            Intent::Quit if snapshot.room.is_some() => {
                snapshot.actions.resign && snapshot.has_begun()
            }
            _ if snapshot.room.is_some() => false,
            Intent::Send(Command::PlayAgain) => snapshot.is_under_way(),
            Intent::Menu | Intent::Quit => snapshot.is_under_way() && snapshot.unsaved.is_some(),
            _ => false,
        }
    }
}
