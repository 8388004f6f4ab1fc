//! `wuziqi solve`: proves a win, a loss or a draw for the side to move.

use std::process::ExitCode;

use serde_json::{Value, json};
use wuziqi_core::board::BoardStyle;
use wuziqi_core::key;
use wuziqi_core::text::{Key, Text};
use wuziqi_engine::{Solution, Verdict};
use wuziqi_rules::Game;

use super::effort::Effort;
use super::positions::{Positions, Report, names};
use crate::terminal::TextBoard;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    positions: Positions,
    #[command(flatten)]
    effort: Effort,
    /// Which wins to look for
    #[arg(long, value_enum, default_value_t = Mode::Any)]
    mode: Mode,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Mode {
    /// By continuous fours (VCF)
    Fours,
    /// By continuous threats (VCT)
    Threats,
    /// With quiet moves too, and exact values on small boards
    Any,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let (mut engine, limits) = (args.effort.engine()?, args.effort.limits());
    let (mode, no_win) = match args.mode {
        Mode::Fours => (wuziqi_engine::Mode::Fours, key!("solve-no-fours")),
        Mode::Threats => (wuziqi_engine::Mode::Threats, key!("solve-no-threats")),
        Mode::Any => (wuziqi_engine::Mode::Any, key!("solve-no-win")),
    };
    args.positions.report_each(|game| {
        engine.forget();
        Ok(Answer { solution: engine.solve(&game, mode, &limits)?, game, no_win })
    })
}

struct Answer {
    game: Game,
    solution: Solution,
    /// The message that says that the mode has no win.
    no_win: Key,
}

impl Answer {
    fn result(&self) -> &'static str {
        match self.solution.verdict() {
            Verdict::Win => "win",
            Verdict::Loss => "loss",
            Verdict::Draw => "draw",
            _ => "unknown",
        }
    }
}

impl Report for Answer {
    fn to_json(&self) -> Value {
        json!({
            "result": self.result(),
            "line": names(self.solution.line()),
            "exhausted": self.solution.is_exhausted(),
            "nodes": self.solution.nodes(),
        })
    }

    fn to_text(&self, text: Text) -> String {
        let (game, solution) = (&self.game, &self.solution);
        let key = match solution.verdict() {
            Verdict::Unknown if solution.is_exhausted() => self.no_win,
            Verdict::Win => key!("solve-win"),
            Verdict::Loss => key!("solve-loss"),
            Verdict::Draw => key!("solve-draw"),
            _ => key!("solve-unknown"),
        };
        let color = text.color(game.turn(), BoardStyle::of(game.rules()));
        let verdict = text.with(
            key,
            [("color", color.into()), ("line", text.line(game, solution.line()).join(" ").into())],
        );
        [TextBoard::of_game(game).to_string(), text.rules(game.rules()), verdict].join("\n")
    }
}
