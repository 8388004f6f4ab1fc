//! Line-by-line play, for pipes, screen readers and simple terminals.

mod console;
mod entry;
mod game;
mod menu;
mod narrator;

use super::Options;
use super::lines::{BadLine, Line};
use crate::host::Host;
use crate::text::Text;
use console::{Console, Hangup};
use entry::Entry;

pub async fn run(host: &Host, options: Options) -> anyhow::Result<()> {
    let mut console = Console::open()?;
    match converse(&mut console, host, options).await {
        Ok(()) | Err(Hangup::Left) => Ok(console.end_line()?),
        Err(Hangup::Failed(error)) => Err(error.into()),
    }
}

async fn converse(console: &mut Console, host: &Host, options: Options) -> Result<(), Hangup> {
    let Options { mut settings, mut text, .. } = options;
    if options.menu {
        settings = menu::ask(console, &mut text, settings).await?;
    }
    game::play(console, text, host.open(settings, options.seed)).await
}

fn entry_of(line: &Line) -> Entry {
    line.as_deref().map_or(Entry::Unknown, Entry::parse)
}

/// Why a line was not understood. It is quoted short and escaped, so that it stays text.
fn not_understood(line: &Line, text: Text) -> String {
    const QUOTED_CHARACTERS: usize = 24;
    match line.as_deref().map(str::trim) {
        Ok("") => text.get("plain-empty"),
        Ok(typed) => {
            let start: String = typed.chars().take(QUOTED_CHARACTERS).collect();
            let rest = if start.len() < typed.len() { "…" } else { "" };
            let typed = format!("{}{rest}", start.escape_debug());
            text.with("plain-unknown", [("typed", typed.into())])
        }
        Err(BadLine::TooLong) => text.get("plain-too-long"),
        Err(BadLine::NotText) => text.get("plain-not-text"),
    }
}
