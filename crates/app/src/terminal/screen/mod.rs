//! The full-screen game, by keys and mouse.

mod app;
mod board;
mod canvas;
mod game;
mod game_layout;
mod geometry;
mod menu;
mod menu_view;
mod panel;
mod session;
#[cfg(test)]
mod tests;
mod theme;

use anyhow::{Context, bail};

use super::Options;
use crate::host::Host;
use app::App;
use session::Session;
use theme::Theme;

/// Draws only after a key, a click, a change at the table or a clock's next second.
pub async fn run(host: Host, options: Options) -> anyhow::Result<()> {
    let mut signals = session::Signals::listen()?;
    let mut session = Session::enter().context("cannot take over the terminal")?;
    let mut app = App::new(host, options, Theme::from_environment());
    loop {
        session.terminal.draw(|frame| app.draw(frame))?;
        tokio::select! {
            event = session.next_event() => {
                let event = event.context("cannot read from the terminal")?;
                if app.handle(&event).await.is_break() {
                    return Ok(());
                }
            }
            changed = app.changed() => changed?,
            () = signals.received() => bail!("stopped by a signal"),
        }
    }
}
