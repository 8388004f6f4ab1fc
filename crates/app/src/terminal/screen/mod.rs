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
mod picks;
mod picture;
pub mod puzzle;
mod raw_terminal;
mod review;
mod review_view;
mod room;
#[cfg(test)]
mod tests;
mod theme;
mod typing;
mod viewport;

use anyhow::{Context, bail};
use wuziqi_service::Service;
use wuziqi_service::play::TableHandle;

use super::Options;
use crate::signals::Signals;
use app::App;
use raw_terminal::RawTerminal;
use theme::Theme;

/// Begins with the menu if there is no table.
pub async fn run(
    service: Service,
    table: Option<TableHandle>,
    options: Options,
) -> anyhow::Result<()> {
    let mut app = App::new(service, table, options, Theme::from_environment()).await;
    let ending = show(&mut app).await;
    app.leave_table().await;
    ending
}

/// Draws only after a key, a click, a change at the table or a clock's next second.
async fn show(app: &mut App) -> anyhow::Result<()> {
    let mut signals = Signals::listen()?;
    let mut session = RawTerminal::enter().context("cannot take over the terminal")?;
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
