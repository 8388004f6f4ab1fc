//! `wuziqi puzzle`: puzzles in the terminal.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use serde_json::json;
use wuziqi_core::puzzles::{GRADES, Puzzle, PuzzleFilter, PuzzleId, Theme, Topic};
use wuziqi_core::tr;
use wuziqi_rules::Rule;
use wuziqi_service::runtime::day;

use super::data::{self, SaveFlag};
use super::play::ViewFlags;
use crate::terminal::{self, PuzzleRun};

#[derive(clap::Args)]
pub struct Args {
    /// The puzzle to begin with: a number, or g12-25 for move 25 of your game 12
    #[arg(value_name = "PUZZLE")]
    first: Option<PuzzleId>,
    /// From 1, a win in two, to 5 [default: your own grade]
    #[arg(long, value_parser = grade)]
    grade: Option<u8>,
    /// fours, threats, defence, or mine for those from your reviewed games [default: any]
    #[arg(long)]
    kind: Option<Topic>,
    /// open-four, four-three, double-three, double-four, race, continuous-fours, continuous-threats,
    /// counter-four, forced-foul, quiet-move, block-three, right-end or hidden-threat [default: any]
    #[arg(long)]
    theme: Option<Theme>,
    /// freestyle, standard, renju, caro or omok [default: the one that you play]
    #[arg(long)]
    rule: Option<Rule>,
    /// Begins with today's puzzle, which is the same for everyone
    #[arg(long, conflicts_with = "first")]
    daily: bool,
    /// Prints the puzzles that come with the program and match, and sets none
    #[arg(long)]
    list: bool,
    /// With --list, one JSON object for each, one to a line
    #[arg(long, requires = "list")]
    json: bool,
    /// Makes the choice of puzzles repeatable
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,
    #[command(flatten)]
    view: ViewFlags,
    #[command(flatten)]
    save: SaveFlag,
}

fn grade(text: &str) -> Result<u8, String> {
    let grade = text.parse().ok().filter(|grade| GRADES.contains(grade));
    grade.ok_or_else(|| format!("choose a grade from {} to {}", GRADES.start(), GRADES.end()))
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let filter =
        PuzzleFilter { grade: args.grade, topic: args.kind, theme: args.theme, rule: args.rule };
    let first = if args.daily { Some(Puzzle::daily(day().date).id) } else { args.first };
    if args.list {
        return list(args, filter, first);
    }
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..));
    let (service, text) = (args.view.service(&args.save)?, args.view.text());
    let puzzles = PuzzleRun::new(service.clone(), filter, seed, args.view.is_plain());
    data::losing_nothing(service.library(), text, || terminal::solve(puzzles, first, text))
}

fn list(args: &Args, filter: PuzzleFilter, only: Option<PuzzleId>) -> anyhow::Result<ExitCode> {
    let text = args.view.text();
    anyhow::ensure!(only.is_none_or(|id| id.in_set().is_some()), tr!(text, "puzzle-no-such"));
    let mut out = BufWriter::new(io::stdout().lock());
    let numbered = Puzzle::set().iter().zip(1..);
    for (puzzle, id) in
        numbered.filter(|(it, _)| filter.allows(it) && only.is_none_or(|id| id == it.id))
    {
        let (rule, kind, rating) = (puzzle.rules.rule().name(), puzzle.kind.name(), puzzle.rating);
        let themes: Vec<_> = puzzle.themes.iter().map(|theme| theme.name()).collect();
        if args.json {
            let (grade, position) = (puzzle.grade(), puzzle.task().game.position().to_string());
            let line = json!({
                "id": id, "rule": rule, "kind": kind, "themes": themes, "rating": rating, "grade": grade,
                "position": position,
            });
            writeln!(out, "{line}")?;
        } else {
            writeln!(out, "{id:>4}  {rule:9}  {kind:7}  {rating:>4}  {}", themes.join(", "))?;
        }
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
