//! `wuziqi games`: the library, from the command line.

mod backup;
mod bin;
pub(super) mod columns;
mod export;
pub(super) mod filter;
pub(super) mod import;
pub(super) mod library;
pub(super) mod list;
mod merge;
mod review;
mod show;
mod stats;
mod visitors;

use std::process::ExitCode;

use clap::Subcommand;
use wuziqi_core::text::Text;

use crate::language::system_language;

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
    /// Add the games of files or folders in any known format, or merge a backup
    Import(import::Args),
    /// Write games in one file: all of them, those named, or those that match
    Export(export::Args),
    /// Make one book of games and trees: those named, or those that match
    Merge(merge::Args),
    /// Write everything in the library to one file, even while it is in use
    Backup(backup::Args),
    /// Delete games. For 30 days, `restore` brings them back
    Delete(bin::Delete),
    /// Undo the last delete, or bring back the games named
    Restore(bin::Restore),
    /// Review the games that match, and store the reviews. It goes on where it was stopped
    Review(review::Args),
    /// Show your record against each level
    Stats(stats::Args),
    /// List what the visitors of your server have stored, or remove it
    Visitors(visitors::Args),
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let text = Text::new(system_language());
    match &args.command {
        Command::List(args) => list::run(args, text),
        Command::Show(args) => show::run(args, text),
        Command::Import(args) => library::write(text, |store| import::run(store, args, text)),
        Command::Export(args) => export::run(args, text),
        Command::Merge(args) => merge::run(args, text),
        Command::Backup(args) => backup::run(args, text),
        Command::Visitors(args) => visitors::run(args, text),
        Command::Delete(args) => library::write(text, |store| bin::delete(store, args, text)),
        Command::Restore(args) => library::write(text, |store| bin::restore(store, args, text)),
        Command::Review(args) => review::run(args, text),
        Command::Stats(args) => stats::run(args, text),
    }
}
