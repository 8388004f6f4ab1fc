//! What all commands that take positions share: where those come from, and how answers and errors
//! are printed.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::Context;
use clap::error::ErrorKind;
use serde_json::{Value, json};
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_rules::{Game, Move, Position, RuleSet};

use super::game_flags::GameFlags;
use super::source::SourceFlags;
use super::warn;
use crate::language::system_language;
use crate::terminal::{BadLine, Line, Lines};

#[derive(clap::Args)]
pub struct Positions {
    /// Moves such as h8i9j10, or a set-up such as black:h8i9/white:j10/turn:white. With none, one
    /// is read from each line of standard input
    #[arg(value_name = "POSITION")]
    positions: Vec<OsString>,
    /// Print one JSON object for each position, one to a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    game: GameFlags,
}

/// What a command has found out about a position.
pub trait Report {
    fn to_json(&self) -> Value;

    /// Lines for people, without a line break at the end.
    fn to_text(&self, text: Text) -> String;
}

/// Moves as they are written.
pub fn names(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}

impl Positions {
    /// Prints a report on each position. A bad one gets an error in its place, the rest go on, and
    /// the exit code is 1.
    pub fn report_each<R: Report>(
        &self,
        examine: impl FnMut(Game) -> anyhow::Result<R>,
    ) -> anyhow::Result<ExitCode> {
        self.report(None, examine)
    }

    /// The same, or on the position of a record if the flags name one.
    pub fn report_from<R: Report>(
        &self,
        record: &SourceFlags,
        examine: impl FnMut(Game) -> anyhow::Result<R>,
    ) -> anyhow::Result<ExitCode> {
        let game = record.unfinished(&self.game, Text::new(system_language()))?;
        if game.is_some() && !self.positions.is_empty() {
            let message = "give either positions, or --file or --game\n";
            return Err(clap::Error::raw(ErrorKind::ArgumentConflict, message).into());
        }
        self.report(game, examine)
    }

    fn report<R: Report>(
        &self,
        only: Option<Game>,
        mut examine: impl FnMut(Game) -> anyhow::Result<R>,
    ) -> anyhow::Result<ExitCode> {
        let text = Text::new(system_language());
        let (unit, games): (_, Box<dyn Iterator<Item = _>>) = match only {
            Some(game) => ("position", Box::new([Ok(Ok(game))].into_iter())),
            None => {
                let (rules, (unit, lines)) = (self.game.rules()?, self.source(text)?);
                (unit, Box::new(lines.map(move |line| line.map(|line| replay(line, rules)))))
            }
        };
        let mut out = io::stdout().lock();
        let (mut exit_code, mut gap) = (ExitCode::SUCCESS, "");
        for (game, number) in games.zip(1_u64..) {
            let report = game.context("cannot read standard input")?.and_then(&mut examine);
            if report.is_err() {
                exit_code = ExitCode::FAILURE;
            }
            match report {
                Ok(report) if self.json => writeln!(out, "{}", report.to_json())?,
                Ok(report) => {
                    writeln!(out, "{gap}{}", report.to_text(text))?;
                    gap = "\n";
                }
                Err(error) if self.json => {
                    writeln!(out, "{}", json!({ "error": format!("{error:#}") }))?;
                }
                Err(error) => warn(format_args!("error: {unit} {number}: {error:#}")),
            }
        }
        Ok(exit_code)
    }

    /// The positions as text, and what to call one of them in an error.
    fn source(&self, text: Text) -> anyhow::Result<(&'static str, Source<'_>)> {
        if !self.positions.is_empty() {
            let as_line = |argument: &OsString| {
                Ok(argument.to_str().map(str::to_owned).ok_or(BadLine::NotText))
            };
            return Ok(("position", Box::new(self.positions.iter().map(as_line))));
        }
        if io::stdin().is_terminal() {
            warn(tr!(text, "positions-from-keyboard"));
        }
        Ok(("line", Box::new(Lines::of_stdin().context("cannot read standard input")?)))
    }
}

type Source<'a> = Box<dyn Iterator<Item = io::Result<Line>> + 'a>;

fn replay(line: Line, rules: RuleSet) -> anyhow::Result<Game> {
    let position: Position = line?.parse()?;
    Ok(Game::from_position(rules, &position)?)
}
