//! `wuziqi analyze`: the best moves of a position, with winning chances and lines.

use std::process::ExitCode;

use serde_json::{Value, json};
use wuziqi_core::board::BoardStyle;
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};
use wuziqi_engine::{Analysis, Limits, Line, Score};
use wuziqi_rules::Game;

use super::effort::Effort;
use super::positions::{Positions, Report, names};
use crate::terminal::TextBoard;

/// The moves of a line that are shown to people; JSON has them all.
const MOVES_SHOWN: usize = 12;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    positions: Positions,
    #[command(flatten)]
    effort: Effort,
    /// How many of the best moves to show
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=676))]
    lines: u16,
    /// How many threads search
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=Limits::MAX_THREADS as i64))]
    threads: u16,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut engine = args.effort.engine()?;
    let limits = args.effort.limits().lines(args.lines.into()).threads(args.threads.into());
    args.positions.report_each(|game| {
        // So that an answer does not depend on the positions before it.
        engine.forget();
        Ok(Opinion { analysis: engine.analyze(&game, &limits, |_| ())?, game })
    })
}

struct Opinion {
    game: Game,
    analysis: Analysis,
}

/// The moves to the end: positive for a win, negative for a loss.
fn decided_in(line: &Line) -> Option<i64> {
    match line.score() {
        Score::WinIn(moves) => Some(moves.into()),
        Score::LossIn(moves) => Some(-i64::from(moves)),
        _ => None,
    }
}

impl Report for Opinion {
    fn to_json(&self) -> Value {
        let analysis = &self.analysis;
        let describe = |line: &Line| {
            json!({
                "move": line.moves()[0].to_string(),
                "chance": (line.score().chance() * 1000.0).round() / 1000.0,
                "mate": decided_in(line),
                "line": names(line.moves()),
            })
        };
        json!({
            "best": analysis.best().to_string(),
            "lines": analysis.lines().iter().map(describe).collect::<Vec<_>>(),
            "nodes": analysis.nodes(),
            "depth": analysis.depth(),
        })
    }

    fn to_text(&self, text: Text) -> String {
        let (game, analysis) = (&self.game, &self.analysis);
        let color = text.color(game.turn(), BoardStyle::of(game.rules()));
        let heading = tr!(text, "analysis-heading", color = color);
        let mut lines =
            vec![TextBoard::of_game(game).to_string(), text.rules(game.rules()), heading];
        for line in analysis.lines() {
            let (first, rest) =
                (line.moves()[0], &line.moves()[1..line.moves().len().min(MOVES_SHOWN)]);
            let ending = decided_in(line).map(|moves| {
                text.with(
                    if moves > 0 { key!("analysis-win") } else { key!("analysis-loss") },
                    [("moves", moves.abs().into())],
                )
            });
            let rest: Vec<_> = names(rest).into_iter().chain(ending).collect();
            let row =
                format!("  {first:<4} {:>3.0}%  {}", 100.0 * line.score().chance(), rest.join(" "));
            lines.push(row.trim_end().to_owned());
        }
        lines.push(tr!(
            text,
            "analysis-effort",
            depth = analysis.depth(),
            nodes = analysis.nodes()
        ));
        lines.join("\n")
    }
}
