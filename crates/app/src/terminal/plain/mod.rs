//! Line-by-line play, for pipes, screen readers and simple terminals.

mod console;
mod entry;
mod game;
mod menu;
mod narrator;
mod opening;
pub mod puzzle;
mod review;
mod room;

use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_service::Service;
use wuziqi_service::play::{TableHandle, TableOptions};

use super::{BadLine, Line, Options, latest_unfinished};
use console::{Console, Hangup};
use entry::Entry;
use menu::Choice;

pub async fn run(
    service: &Service,
    table: Option<TableHandle>,
    options: Options,
) -> anyhow::Result<()> {
    let mut console = Console::open()?;
    match converse(&mut console, service, table, options).await {
        Ok(()) | Err(Hangup::Left) => Ok(console.end_line()?),
        Err(Hangup::Failed(error)) => Err(error.into()),
    }
}

async fn converse(
    console: &mut Console,
    service: &Service,
    table: Option<TableHandle>,
    options: Options,
) -> Result<(), Hangup> {
    let (Options { settings, mut text, .. }, options) =
        (options, TableOptions::local(options.seed));
    let table = match table {
        Some(table) => table,
        None => match menu::ask(console, &mut text, settings, latest_unfinished(service).await)
            .await?
        {
            Choice::New(settings) => service.open(settings, options),
            Choice::Rated(settings) => service.open_local(settings, true, options.seed).await,
            Choice::Continue(saved) => service.resume(saved.game, options).ok_or(Hangup::Left)?,
        },
    };
    let ending = game::play(console, service, text, table.clone()).await;
    table.put_away().await;
    ending
}

fn entry_of(line: &Line) -> Entry {
    line.as_deref().map_or(Entry::Unknown, Entry::parse)
}

/// Why a line was not understood. It is quoted short and escaped, so that it stays text.
fn not_understood(line: &Line, text: Text) -> String {
    const QUOTED_CHARACTERS: usize = 24;
    match line.as_deref().map(str::trim) {
        Ok("") => tr!(text, "plain-empty"),
        Ok(typed) => {
            let start: String = typed.chars().take(QUOTED_CHARACTERS).collect();
            let rest = if start.len() < typed.len() { "…" } else { "" };
            let typed = format!("{}{rest}", start.escape_debug());
            tr!(text, "plain-unknown", typed = typed)
        }
        Err(BadLine::TooLong) => tr!(text, "plain-too-long"),
        Err(BadLine::NotText) => tr!(text, "plain-not-text"),
    }
}
