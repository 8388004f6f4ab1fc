//! `wuziqi convert`: rewrites a file of games in another format.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use wuziqi_core::records::Remarks;
use wuziqi_core::text::Text;
use wuziqi_record::Format;

use super::export::Export;
use super::files::ReadFlags;
use super::overwrite::Overwrite;
use crate::language::system_language;

#[derive(clap::Args)]
pub struct Args {
    /// A file in any known format, or - for standard input
    input: PathBuf,
    /// The file to write [default: standard output]
    output: Option<PathBuf>,
    /// sgf, psq, moves, lib, svg, png or gif [default: by the extension of OUTPUT, or sgf]
    #[arg(long, value_name = "FORMAT")]
    to: Option<Format>,
    /// Only this game of the file, counted from 1
    #[arg(long, value_name = "NUMBER")]
    game: Option<NonZeroUsize>,
    /// Replaces the output file even if it holds other games
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    reading: ReadFlags,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let text = Text::new(system_language());
    let mut export = Export::begin(args.output.as_deref(), args.to)?;
    let file = args.reading.open(&args.input, text)?;
    let (mut games, mut remarks) = (file.games()?, Remarks::default());
    let mut convert = |item| remarks.sift(item).map_or(Ok(()), |record| export.write(&record));
    match args.game {
        Some(number) => {
            let missing = || format!("{} has no game {number}", file.name);
            convert(games.nth(number.get() - 1).with_context(missing)?)?;
        }
        None => games.try_for_each(convert)?,
    }
    file.report(&remarks);
    let is_whole = remarks.broken == 0 && export.unfit == 0;
    export.finish(Overwrite { input: Some(&file), game: args.game, force: args.force }, text)?;
    Ok(if is_whole { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
