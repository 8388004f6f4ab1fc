//! `wuziqi analyze`: the best moves of a position, with winning chances and lines.

use std::process::ExitCode;

use anyhow::{Context, bail, ensure};
use serde_json::{Value, json};
use wuziqi_core::board::BoardStyle;
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};
use wuziqi_engine::{Analysis, Line, Score};
use wuziqi_rules::{Game, Move, Point, Position};

use super::effort::Effort;
use super::positions::{Positions, Report, names};
use super::source::SourceFlags;
use crate::terminal::TextBoard;

/// The moves of a line that are shown to people; JSON has them all.
const MOVES_SHOWN: usize = 12;
/// A point has room for two digits.
pub(super) const MOVES_MARKED: usize = 99;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    positions: Positions,
    #[command(flatten)]
    effort: Effort,
    /// How many of the best moves to show
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=676))]
    lines: u16,
    /// Moves that are not to be chosen, such as h8,i9
    #[arg(long, value_name = "POINTS")]
    exclude: Vec<Position>,
    /// Find the 1 or 2 stones that leave the position most even, in place of the best move
    #[arg(long, value_name = "STONES", conflicts_with = "lines", value_parser = clap::value_parser!(u8).range(1..=2))]
    balance: Option<u8>,
    #[command(flatten)]
    record: SourceFlags,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut engine = args.effort.engine()?;
    let limits = args.effort.limits().lines(args.lines.into());
    let excluded =
        args.exclude.iter().flat_map(Position::moves).filter_map(|played| played.point());
    let excluded: Vec<Point> = excluded.collect();
    let limits = limits.exclude(excluded.clone());
    let check = |game: &Game| match excluded.iter().find(|&&it| !game.rules().size().contains(it)) {
        Some(point) => bail!("{point} cannot be excluded: it is not on the board"),
        None => Ok(()),
    };
    // The engine forgets, so that an answer does not depend on the positions before it.
    match args.balance {
        Some(stones) => args.positions.report_from(&args.record, |game| {
            check(&game).map(|()| engine.forget())?;
            let line = engine.balance(&game, stones == 2, 0, &limits)?;
            Ok(Balance { line: line.context("every move is excluded or ends the game")?, game })
        }),
        None => args.positions.report_from(&args.record, |game| {
            check(&game).map(|()| engine.forget())?;
            let analysis = engine.analyze(&game, &limits, |_| ())?;
            ensure!(analysis.best() != Move::Pass || excluded.is_empty(), "every move is excluded");
            Ok(Opinion { analysis, game })
        }),
    }
}

struct Balance {
    game: Game,
    line: Line,
}

impl Report for Balance {
    fn to_json(&self) -> Value {
        let moves = names(self.line.moves());
        json!({ "best": moves[0], "moves": moves, "chance": chance(&self.line) })
    }

    fn to_text(&self, text: Text) -> String {
        let (game, moves) = (&self.game, self.line.moves());
        let (named, color) =
            (names(moves).join(" "), text.color(game.turn(), BoardStyle::of(game.rules())));
        let chance = format!("{:.0}%", 100.0 * chance(&self.line));
        let words = tr!(text, "bench-even", moves = named, color = color, chance = chance);
        [TextBoard::of_game(game).numbering(moves).to_string(), text.rules(game.rules()), words]
            .join("\n")
    }
}

fn chance(line: &Line) -> f64 {
    (line.score().chance() * 1000.0).round() / 1000.0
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
                "chance": chance(line),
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
        let ranked: Vec<_> =
            analysis.lines().iter().take(MOVES_MARKED).map(|it| it.moves()[0]).collect();
        let board = TextBoard::of_game(game).numbering(&ranked);
        let mut lines = vec![board.to_string(), text.rules(game.rules()), heading];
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
