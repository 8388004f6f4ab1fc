//! `wuziqi solve`: proves a win, a loss or a draw for the side to move.

mod long_proof;

use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::{Value, json};
use wuziqi_core::board::BoardStyle;
use wuziqi_core::evaluation::proof_tree;
use wuziqi_core::text::{Key, Text};
use wuziqi_core::{key, tr};
use wuziqi_engine::{Defence, DefenceMap, Solution, Verdict};
use wuziqi_record::Format;
use wuziqi_rules::{Game, Point};

use super::analyze::MOVES_MARKED;
use super::effort::Effort;
use super::export::Export;
use super::overwrite::Overwrite;
use super::positions::{Positions, Report, names};
use super::source::SourceFlags;
use super::warn;
use crate::language::system_language;
use crate::terminal::TextBoard;
use long_proof::Checkpoint;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    positions: Positions,
    #[command(flatten)]
    effort: Effort,
    /// Which wins to look for
    #[arg(long, value_enum, default_value_t = Mode::Any)]
    mode: Mode,
    /// Also say of every point whether it holds, loses or is unknown. That gets the same effort again
    #[arg(long)]
    defences: bool,
    /// Write each proof as SGF, with a variation for every defence
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,
    /// Replaces that file even if it holds games
    #[arg(long, requires = "tree")]
    force: bool,
    /// Keep what is proven in this file, and go on from it if it is there. Ctrl-C saves it too
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    #[command(flatten)]
    record: SourceFlags,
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
    let (text, overwrite) =
        (Text::new(system_language()), Overwrite { input: None, game: None, force: args.force });
    let mut trees = args
        .tree
        .as_deref()
        .map(|path| Export::begin(Some(path), Some(Format::Sgf)))
        .transpose()?;
    trees.iter().try_for_each(|file| file.check(overwrite, text))?;
    let limits =
        if args.checkpoint.is_some() { limits.stop(long_proof::stop_on_signal()?) } else { limits };
    let exit_code = args.positions.report_from(&args.record, |game| {
        engine.forget();
        let open = |path| Checkpoint::open(path, &mut engine, &game);
        let checkpoint = args.checkpoint.as_deref().map(open).transpose()?;
        let solution = long_proof::solve(&mut engine, &game, mode, &limits, checkpoint, text)?;
        let mut defences = args.defences.then(|| DefenceMap::new(&game));
        if let Some(map) = &mut defences {
            engine.defend(&game, mode, map, &limits, |_| ())?;
        }
        trees.iter_mut().try_for_each(|file| write_tree(file, &game, &solution, text))?;
        Ok(Answer { game, solution, defences, no_win })
    })?;
    trees.map_or(Ok(()), |file| file.finish(overwrite, text)).map(|()| exit_code)
}

fn write_tree(
    file: &mut Export,
    game: &Game,
    solution: &Solution,
    text: Text,
) -> anyhow::Result<()> {
    if solution.verdict() == Verdict::Unknown {
        warn(format_args!("note: {}", tr!(text, "solve-no-tree")));
        return Ok(());
    }
    let (tree, is_whole) = proof_tree(game, solution, text);
    if !is_whole {
        warn(format_args!("note: {}", tr!(text, "solve-part-of-tree")));
    }
    file.write(&tree)
}

struct Answer {
    game: Game,
    solution: Solution,
    defences: Option<DefenceMap>,
    /// The message that says that the mode has no win.
    no_win: Key,
}

impl Answer {
    /// The points that hold, those that lose and the unknown ones, if they were asked for.
    fn defences(&self) -> Option<[Vec<Point>; 3]> {
        let mut lists = [const { Vec::new() }; 3];
        for &(point, defence) in self.defences.as_ref()?.points() {
            lists[match defence {
                _ if self.solution.verdict() == Verdict::Loss => 1,
                Defence::Holds => 0,
                Defence::Loses(_) => 1,
                _ if self.solution.line().first() == Some(&point.into()) => 0,
                _ => 2,
            }]
            .push(point);
        }
        Some(lists)
    }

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
        let mut answer = json!({
            "result": self.result(),
            "line": names(self.solution.line()),
            "exhausted": self.solution.is_exhausted(),
            "nodes": self.solution.nodes(),
        });
        for (name, points) in
            ["holds", "loses", "unknown"].into_iter().zip(self.defences().into_iter().flatten())
        {
            answer[name] = points.iter().map(Point::to_string).collect();
        }
        answer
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
        let (board, rules) = (TextBoard::of_game(game), text.rules(game.rules()));
        let Some([holds, loses, unknown]) = self.defences() else {
            let line = &solution.line()[..solution.line().len().min(MOVES_MARKED)];
            return [board.numbering(line).to_string(), rules, verdict].join("\n");
        };
        let counts = tr!(
            text,
            "bench-defences",
            holds = holds.len(),
            loses = loses.len(),
            unknown = unknown.len()
        );
        let signs = [(holds, '='), (loses, '-'), (unknown, '?')].into_iter();
        let signs =
            signs.flat_map(|(points, sign)| points.into_iter().map(move |point| (point, sign)));
        let board = board.signing(signs.collect());
        [board.to_string(), rules, verdict, counts, tr!(text, "solve-legend")].join("\n")
    }
}
