//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, Stdout};
use std::mem::ManuallyDrop;
use std::{panic, thread};

use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, MouseEventKind,
};
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};
use tokio::sync::mpsc;

const QUEUED_EVENTS: usize = 64;

/// The terminal in full-screen mode, until this is dropped.
pub struct RawTerminal {
    /// Never dropped, because that panics once the terminal has hung up.
    pub terminal: ManuallyDrop<Terminal<CrosstermBackend<Stdout>>>,
    events: mpsc::Receiver<io::Result<Event>>,
}

impl RawTerminal {
    pub fn enter() -> io::Result<RawTerminal> {
        restore_on_panic();
        let (sender, events) = mpsc::channel(QUEUED_EVENTS);
        let terminal = ManuallyDrop::new(Terminal::new(CrosstermBackend::new(io::stdout()))?);
        let session = RawTerminal { terminal, events };
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        execute!(io::stdout(), terminal::Clear(terminal::ClearType::All))?;
        let forward = move || while sender.blocking_send(event::read()).is_ok() {};
        thread::Builder::new().name("input".into()).spawn(forward)?;
        Ok(session)
    }

    /// The next key, click or resize. Safe to cancel in `select!`.
    pub async fn next_event(&mut self) -> io::Result<Event> {
        loop {
            let event = self.events.recv().await.ok_or(io::ErrorKind::UnexpectedEof)??;
            // Drawing every step of a moving pointer would lag behind it.
            let is_hover =
                matches!(event, Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved);
            if !is_hover || self.events.is_empty() {
                return Ok(event);
            }
        }
    }
}

impl Drop for RawTerminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Failures are ignored: they mean that there is no terminal left to restore.
fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

/// Restores before the message is printed, so that it can be read. A search that panics on its own
/// thread does not end the game.
fn restore_on_panic() {
    let (screen_thread, report) = (thread::current().id(), panic::take_hook());
    panic::set_hook(Box::new(move |panic| {
        if thread::current().id() == screen_thread {
            restore();
        }
        report(panic);
    }));
}
