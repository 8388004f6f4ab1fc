//! Switches between the menu and a game, and carries out what they ask for.

use std::future;
use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Context;
use ratatui::Frame;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Size};
use ratatui::style::Style;
use wuziqi_core::play::{Command, Snapshot};
use wuziqi_core::room::RoomCommand;
use wuziqi_core::settings::Settings;
use wuziqi_core::text::{Language, Text};
use wuziqi_core::tr;
use wuziqi_service::Service;
use wuziqi_service::play::{TableHandle, TableOptions};

use super::canvas::{Canvas, Hotspots};
use super::game::GameScreen;
use super::menu::Menu;
use super::review::ReviewScreen;
use super::theme::Theme;
use crate::terminal::{Options, latest_unfinished};

pub const SMALLEST_WINDOW: Size = Size::new(24, 10);

/// A key or a mouse action. A click on a button arrives as its key.
#[derive(Clone, Copy, Debug)]
pub enum Input {
    Key(KeyCode),
    Click(Position),
    Hover(Position),
    /// Steps to the right and downwards.
    Wheel(i16, i16),
}

/// What a screen asks for in return.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Start(Settings),
    StartRated(Settings),
    Continue,
    Send(Command),
    /// Gives up the game's rating, for this aid or else for the threats to be shown.
    Unrate(Option<Command>),
    AnswerUndo(bool),
    DeclineRematch,
    WithdrawRematch,
    Claim,
    /// Opens the review of a finished game, or closes it.
    Review,
    Speak(Language),
    Menu,
    Quit,
}

pub struct App {
    service: Service,
    seed: Option<u64>,
    text: Text,
    theme: Theme,
    menu: Menu,
    game: Option<(TableHandle, GameScreen)>,
    /// Lies over its game.
    review: Option<ReviewScreen>,
    hotspots: Hotspots<KeyCode>,
}

impl App {
    pub async fn new(
        service: Service,
        table: Option<TableHandle>,
        options: Options,
        theme: Theme,
    ) -> App {
        let Options { settings, seed, text, .. } = options;
        let (menu, hotspots) = (Menu::new(settings), Hotspots::new());
        let mut app = App { service, seed, text, theme, menu, game: None, review: None, hotspots };
        match table {
            Some(table) => app.sit(table),
            None => app.show_menu().await,
        }
        app
    }

    pub fn draw(&mut self, frame: &mut Frame<'_>) {
        let mut area = frame.area();
        self.hotspots = Hotspots::new();
        let (theme, text, hotspots) = (self.theme, self.text, &mut self.hotspots);
        let mut canvas = Canvas { buffer: frame.buffer_mut(), theme, text, hotspots };
        if area.width < SMALLEST_WINDOW.width || area.height < SMALLEST_WINDOW.height {
            canvas.paragraph(&mut area, &tr!(text, "screen-too-small"), Style::new());
        } else if let Some(review) = &mut self.review {
            review.draw(&mut canvas, area);
        } else if let Some((_, game)) = &mut self.game {
            game.draw(&mut canvas, area);
        } else {
            self.menu.draw(&mut canvas, area);
        }
    }

    /// Breaks when the player quits.
    pub async fn handle(&mut self, event: &Event) -> ControlFlow<()> {
        if self.type_message(event).await {
            return ControlFlow::Continue(());
        }
        let language = self.text.language();
        let intent = match (translate(event, &self.hotspots)?, &mut self.game) {
            (None, _) => None,
            (Some(input), Some((_, game))) if game.typed.is_some() => game.handle(input),
            (Some(Input::Key(KeyCode::Char('l'))), _) => Some(Intent::Speak(language.next())),
            (Some(input), _) if let Some(review) = &mut self.review => review.handle(input),
            (Some(input), Some((_, game))) => game.handle(input),
            (Some(input), None) => self.menu.handle(input, self.text),
        };
        match intent {
            Some(Intent::Start(settings)) => {
                self.sit(self.service.open(settings, TableOptions::local(self.seed)))
            }
            Some(Intent::StartRated(settings)) => {
                self.sit(self.service.open_local(settings, true, self.seed).await)
            }
            Some(Intent::Unrate(aid)) => {
                for command in [Command::Unrate].into_iter().chain(aid) {
                    self.send(command.into()).await;
                }
            }
            Some(Intent::Continue) => self.resume().await,
            Some(Intent::Send(command)) => self.send(command.into()).await,
            Some(Intent::AnswerUndo(true)) => self.send(RoomCommand::AcceptUndo).await,
            Some(Intent::AnswerUndo(false)) => self.send(RoomCommand::DeclineUndo).await,
            Some(Intent::DeclineRematch) => self.send(RoomCommand::DeclineRematch).await,
            Some(Intent::WithdrawRematch) => self.send(RoomCommand::WithdrawRematch).await,
            Some(Intent::Claim) => self.send(RoomCommand::Claim).await,
            Some(Intent::Review) => self.toggle_review().await,
            Some(Intent::Speak(language)) => self.text = Text::new(language),
            Some(Intent::Menu) => self.show_menu().await,
            Some(Intent::Quit) => return ControlFlow::Break(()),
            None => {}
        }
        ControlFlow::Continue(())
    }

    /// Waits until the table or a clock face changes. Safe to cancel in `select!`.
    pub async fn changed(&mut self) -> anyhow::Result<()> {
        if let Some(review) = &mut self.review {
            return Ok(review.changed().await?);
        }
        let Some((table, game)) = &mut self.game else { return future::pending().await };
        let changed = match until_next_second(&table.snapshot()) {
            Some(wait) => tokio::time::timeout(wait, table.changed()).await,
            None => Ok(table.changed().await),
        };
        let snapshot = changed.unwrap_or_else(|_| Some(table.snapshot()));
        game.update(snapshot.context("the game has been closed")?);
        Ok(())
    }

    /// Returns once the clocks have been saved.
    pub async fn leave_table(&mut self) {
        if let Some((table, _)) = self.game.take() {
            table.put_away().await;
        }
    }

    async fn show_menu(&mut self) {
        self.leave_table().await;
        self.menu.unfinished = latest_unfinished(&self.service).await.map(|saved| saved.snapshot);
    }

    /// Reads the game afresh, as another program may have played on while the menu was showing.
    async fn resume(&mut self) {
        let saved = latest_unfinished(&self.service).await;
        match saved
            .and_then(|saved| self.service.resume(saved.game, TableOptions::local(self.seed)))
        {
            Some(table) => self.sit(table),
            None => self.menu.unfinished = None,
        }
    }

    async fn toggle_review(&mut self) {
        if let (None, Some((table, _))) = (self.review.take(), &self.game) {
            let found = self.service.review_own(table.snapshot().game).await;
            self.review = found.map(|(reviewer, learner)| ReviewScreen::new(reviewer, learner));
        }
    }

    fn sit(&mut self, table: TableHandle) {
        let screen = GameScreen::new(table.snapshot());
        self.game = Some((table, screen));
    }

    /// Whether a chat message that is being written has taken the event. A refused one stays.
    async fn type_message(&mut self, event: &Event) -> bool {
        let (Some(key), Some((table, game))) = (event.as_key_press_event(), &mut self.game) else {
            return false;
        };
        if game.chat.draft.is_none() || key.modifiers.contains(KeyModifiers::CONTROL) {
            return false;
        }
        if let Some(message) = game.chat.type_key(key.code) {
            game.refusal = table.send(message).await.err();
            game.chat.draft.take_if(|_| game.refusal.is_none());
        }
        true
    }

    async fn send(&mut self, command: RoomCommand) {
        if let Some((table, game)) = &mut self.game {
            let verdict = table.send(command).await;
            game.update(table.snapshot());
            game.refusal = verdict.err();
        }
    }
}

/// Breaks on Ctrl+C, which raw mode delivers as a key.
pub fn translate(event: &Event, hotspots: &Hotspots<KeyCode>) -> ControlFlow<(), Option<Input>> {
    let input = match *event {
        Event::Key(key) if key.kind == KeyEventKind::Release => None,
        Event::Key(key) if key.modifiers.contains(KeyModifiers::CONTROL) => match key.code {
            KeyCode::Char('c' | 'd') => return ControlFlow::Break(()),
            // Some terminals send these for Backspace and Enter.
            KeyCode::Char('h') => Some(Input::Key(KeyCode::Backspace)),
            KeyCode::Char('j') => Some(Input::Key(KeyCode::Enter)),
            _ => None,
        },
        Event::Key(key) => Some(Input::Key(match key.code {
            KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
            code => code,
        })),
        Event::Mouse(mouse) => translate_mouse(mouse, hotspots),
        _ => None,
    };
    ControlFlow::Continue(input)
}

fn translate_mouse(mouse: MouseEvent, hotspots: &Hotspots<KeyCode>) -> Option<Input> {
    let position = Position::new(mouse.column, mouse.row);
    let is_sideways = mouse.modifiers.contains(KeyModifiers::SHIFT);
    Some(match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => {
            hotspots.at(position).map_or(Input::Click(position), Input::Key)
        }
        MouseEventKind::Moved => Input::Hover(position),
        MouseEventKind::ScrollUp if is_sideways => Input::Wheel(-1, 0),
        MouseEventKind::ScrollDown if is_sideways => Input::Wheel(1, 0),
        MouseEventKind::ScrollUp => Input::Wheel(0, -1),
        MouseEventKind::ScrollDown => Input::Wheel(0, 1),
        MouseEventKind::ScrollLeft => Input::Wheel(-1, 0),
        MouseEventKind::ScrollRight => Input::Wheel(1, 0),
        _ => return None,
    })
}

/// How long the running clock will go on showing the same second.
fn until_next_second(snapshot: &Snapshot) -> Option<Duration> {
    let seat = snapshot.seats.iter().find(|seat| seat.running)?;
    let millis = seat.left_ms.map_or(1000 - seat.used_ms % 1000, |left| left % 1000);
    Some(Duration::from_millis(millis + 1))
}
