//! The command line, with one file for each subcommand.

mod analyze;
mod completions;
mod convert;
mod data;
mod effort;
mod engines;
mod explore;
mod export;
mod files;
mod game_flags;
mod games;
mod given_flags;
mod insights;
mod instance;
mod join;
mod judge;
mod log;
mod overwrite;
mod play;
mod positions;
mod puzzle;
mod rank;
mod review;
mod serve;
mod solve;
mod source;

use std::io;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// Five-in-a-row in the browser and the terminal: gomoku, renju, caro, omok and tic-tac-toe.
///
/// With no command, opens the game in your browser, or in the terminal if there is no desktop.
#[derive(Parser)]
#[command(name = "wuziqi", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play in the terminal
    Play(play::Args),
    /// Sit down or watch in an online room
    Join(join::Args),
    /// Solve puzzles at your grade, and from your own games
    Puzzle(puzzle::Args),
    /// Show your rank under each rule
    Rank(rank::Args),
    /// Say what costs you, or another player, most across many games
    Insights(insights::Args),
    /// Replay moves, and show the board and the verdict
    Judge(judge::Args),
    /// Show the best moves, with winning chances and lines
    Analyze(analyze::Args),
    /// Prove a win, a loss or a draw
    Solve(solve::Args),
    /// Show what your library knows of a position: moves, results, games and books
    Explore(explore::Args),
    /// List, add or remove other Gomocup engines
    Engines(engines::Args),
    /// Rewrite a file of games in another format, or as a picture
    Convert(convert::Args),
    /// List, show, import, export or delete the games of your library
    Games(games::Args),
    /// Find where a game was decided, and say why
    Review(review::Args),
    /// Serve the browser game and print its address
    Serve(serve::Args),
    /// Print a completion script for your shell
    Completions(completions::Args),
}

/// Runs the command line. The exit code is 0, 1 for bad input or a failure, or 2 for bad usage.
pub fn run() -> ExitCode {
    let result = match parse().command {
        Some(Command::Play(args)) => play::run(&args),
        Some(Command::Join(args)) => join::run(&args),
        Some(Command::Puzzle(args)) => puzzle::run(&args),
        Some(Command::Rank(args)) => rank::run(&args),
        Some(Command::Insights(args)) => insights::run(&args),
        Some(Command::Judge(args)) => judge::run(&args),
        Some(Command::Analyze(args)) => analyze::run(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Explore(args)) => explore::run(&args),
        Some(Command::Engines(args)) => engines::run(&args),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Review(args)) => review::run(&args),
        Some(Command::Games(args)) => games::run(&args),
        Some(Command::Serve(args)) => serve::run(&args),
        Some(Command::Completions(args)) => completions::run(&args, Cli::command()),
        None if serve::has_desktop() => serve::run_and_open(),
        None => play::run_without_desktop(),
    };
    result.unwrap_or_else(|error| report(&error))
}

/// Clap quotes a bad argument as it is, so it complains about a copy without control characters.
fn parse() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        let harmless = std::env::args_os()
            .map(|argument| argument.to_string_lossy().replace(char::is_control, "\u{fffd}"));
        Cli::try_parse_from(harmless).err().unwrap_or(error).exit()
    })
}

fn report(error: &anyhow::Error) -> ExitCode {
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        usage.exit();
    }
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    if causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    warn(format_args!("error: {error:#}"));
    ExitCode::FAILURE
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
fn warn(message: impl std::fmt::Display) {
    let _ = io::Write::write_fmt(&mut io::stderr(), format_args!("{message}\n"));
}
