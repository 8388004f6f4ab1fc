//! `wuziqi games`: the library, from the command line.

mod bin;
mod columns;
mod export;
mod filter;
mod import;
mod list;
mod show;
mod stats;

use std::process::ExitCode;

use anyhow::Context;
use clap::Subcommand;

use super::data;
use super::files::path_name;
use crate::api::Unsaved;
use crate::store::Store;
use crate::text::{Language, Text};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List or search your games, the latest first
    List(list::Args),
    /// Show games with their boards and moves
    Show(show::Args),
    /// Add the games of files or folders in any known format
    Import(import::Args),
    /// Write games in one file: all of them, those named, or those that match
    Export(export::Args),
    /// Delete games. For 30 days, `restore` brings them back
    Delete(bin::Delete),
    /// Undo the last delete, or bring back the games named
    Restore(bin::Restore),
    /// Show your record against each level
    Stats(stats::Args),
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let text = Text::new(Language::of_system());
    match &args.command {
        Command::List(args) => list::run(args, text),
        Command::Show(args) => show::run(args, text),
        Command::Import(args) => import::run(args, text),
        Command::Export(args) => export::run(args, text),
        Command::Delete(args) => bin::delete(args, text),
        Command::Restore(args) => bin::restore(args, text),
        Command::Stats(args) => stats::run(args, text),
    }
}

fn open_to_write() -> anyhow::Result<Store> {
    let path = data::library_path()?;
    Store::open(&path).with_context(|| format!("cannot use {}", path_name(&path)))
}

/// Looking at a library does not create one, and needs no right to write.
fn open_to_read() -> anyhow::Result<Store> {
    let path = data::library_path()?;
    let store = match path.try_exists() {
        Ok(false) => Store::in_memory(),
        _ => Store::open(&path).or_else(|error| match error.kind {
            Unsaved::ReadOnly | Unsaved::DiskFull => Store::copy_of(&path),
            _ => Err(error),
        }),
    };
    store.with_context(|| format!("cannot use {}", path_name(&path)))
}
