//! `wuziqi review`: finds where the games of a file were decided.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::error::ErrorKind;
use serde_json::{Value, json};
use wuziqi_core::records::Remarks;
use wuziqi_core::review::{Commentator, Plan, Review, learner};
use wuziqi_core::text::{Text, printable};
use wuziqi_core::{key, tr};
use wuziqi_record::{Format, Record};
use wuziqi_rules::Color;
use wuziqi_service::engine::Pool;
use wuziqi_service::review::{REVIEW_THREADS, Reviewer};

use super::export::Export;
use super::files::ReadFlags;
use super::overwrite::Overwrite;
use super::warn;
use crate::language::system_language;
use crate::terminal::{review_lines, review_with_progress};

#[derive(clap::Args)]
pub struct Args {
    /// A file in any known format, or - for standard input
    file: PathBuf,
    /// Print one JSON object for each game, one to a line
    #[arg(long)]
    json: bool,
    /// Also write the games as SGF, with the review's marks, comments and better moves
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Only this game of the file, counted from 1
    #[arg(long, value_name = "NUMBER")]
    game: Option<NonZeroUsize>,
    /// How long the critical moments may deepen after the first pass; 0s for none [default: 20s, or
    /// no limit with --nodes]
    #[arg(long, value_parser = humantime::parse_duration)]
    time: Option<Duration>,
    /// The nodes of each position's first search. All other effort is in proportion [default: 50000]
    #[arg(long, value_parser = clap::value_parser!(u64).range(100..=2_000_000))]
    nodes: Option<u64>,
    /// Replaces the output file even if it holds other games
    #[arg(long, requires = "output")]
    force: bool,
    #[command(flatten)]
    reading: ReadFlags,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let text = Text::new(system_language());
    let output = args.output.as_deref();
    if args.json && output.is_some_and(|path| path == "-") {
        let message = "--json and --output - cannot both use standard output\n";
        return Err(clap::Error::raw(ErrorKind::ArgumentConflict, message).into());
    }
    let mut export = output.map(|path| Export::begin(Some(path), Some(Format::Sgf))).transpose()?;
    let file = args.reading.open(&args.file, text)?;
    let pool = Pool::new(REVIEW_THREADS).context("cannot start the engine's threads")?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;

    let skipped = args.game.map_or(0, |number| number.get() - 1);
    let games = file.games()?.zip(1..).skip(skipped);
    let mut games = games.take(args.game.map_or(usize::MAX, |_| 1)).peekable();
    ensure!(games.peek().is_some(), "{} has no game {}", file.name, skipped + 1);
    let overwrite = Overwrite { input: Some(&file), game: args.game, force: args.force };
    export.iter().try_for_each(|export| export.check(overwrite, text))?;
    let (mut remarks, mut is_first) = (Remarks::default(), true);
    while let Some((item, number)) = games.next() {
        if std::mem::take(&mut is_first) && games.peek().is_some() {
            warn(format_args!("note: {}: {}", file.name, tr!(text, "review-more-games")));
        }
        if let (Err(error), true) = (&item, args.json) {
            writeln!(io::stdout(), "{}", json!({ "error": text.read_error(error) }))?;
        }
        let Some(mut record) = remarks.sift(item) else { continue };
        let plan = Plan::new(Review::new(&record), args.nodes.unwrap_or(Plan::UNIT));
        let time = args.time.or(args.nodes.is_none().then_some(Reviewer::DEEPENING));
        let mut reviewer = Reviewer::new(&pool, plan, time);
        runtime.block_on(review_with_progress(&mut reviewer, text))?;
        let review = reviewer.plan().review();
        let commentator = Commentator { text, review, learner: learner(&record) };
        if args.json {
            writeln!(io::stdout(), "{}", to_json(commentator))?;
        } else if output.is_none_or(|path| path != "-") {
            let heading = heading(commentator, &record, number);
            writeln!(io::stdout(), "{heading}\n\n{}\n", review_lines(commentator).join("\n\n"))?;
        }
        if let Some(export) = &mut export {
            commentator.annotate(&mut record);
            export.write(&record)?;
        }
    }
    file.report(&remarks);
    export.map(|export| export.finish(overwrite, text)).transpose()?;
    Ok(if remarks.broken == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn heading(commentator: Commentator<'_>, record: &Record, number: usize) -> String {
    let name = |color| {
        let (name, color) = (&record.info().players[color].name, commentator.color(color));
        if name.is_empty() { color } else { format!("{} ({color})", printable(name)) }
    };
    let [black, white] = Color::ALL.map(|color| name(color).into());
    let args = [("number", number.into()), ("black", black), ("white", white)];
    let text = commentator.text;
    format!("{}\n{}", text.with(key!("review-game"), args), text.rules(record.rules()))
}

fn to_json(commentator: Commentator<'_>) -> Value {
    let review = commentator.review;
    let describe = |(ply, played): (usize, &wuziqi_rules::Move)| {
        json!({
            "move": played.to_string(),
            "chance": review.chance(ply + 1).map(|chance| (chance * 1000.0).round() / 1000.0),
            "mark": review.mark(ply),
            "best": review.best(ply).map(|best| best.to_string()),
            "proven": review.is_proven(ply + 1),
            "explanation": commentator.explanation(ply),
        })
    };
    let moments = review.moments(commentator.learner).into_iter().map(|ply| ply + 1);
    json!({
        "moves": review.moves().iter().enumerate().map(describe).collect::<Vec<_>>(),
        "moments": moments.collect::<Vec<_>>(),
    })
}
