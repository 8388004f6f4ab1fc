//! `wuziqi games export`: games of the library as one file.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::anyhow;
use wuziqi_core::library::{GameId, Owner};
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_record::{Format, ReadOptions, Reader};
use wuziqi_service::store::{OutgoingGame, SOURCE_TAG};

use super::filter::{self, FilterFlags};
use super::library::Reading;
use crate::cli::export::Export;
use crate::cli::files::read_file;
use crate::cli::overwrite::Overwrite;
use crate::cli::warn;

#[derive(clap::Args)]
pub struct Args {
    /// Numbers from `wuziqi games list` [default: every game that matches]
    #[arg(value_name = "GAME")]
    games: Vec<GameId>,
    /// sgf, psq, moves, lib, svg, png or gif [default: by the extension of --output, or sgf]
    #[arg(long, value_name = "FORMAT")]
    to: Option<Format>,
    /// The file to write [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace a file of games that is not an earlier export in SGF
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    filter: FilterFlags,
}

pub fn run(args: &Args, text: Text) -> anyhow::Result<ExitCode> {
    let library = Reading::open()?;
    library.read(|store| filter::missing(store, &args.games, false))?.map_or(Ok(()), Err)?;
    let filter = args.filter.among(&args.games);
    let mut export = Export::begin(args.output.as_deref(), args.to)?;
    for game in
        OutgoingGame::all(|after| library.read(|store| store.export(Owner::Host, &filter, after)))
    {
        export.write(&game?.record(export.format)?)?;
    }
    let (written, unfit) = (export.written, export.unfit);
    // An export is made again and again to one file, often by a timer that nobody watches. What
    // is left of a damaged library must not take the place of a whole one.
    let is_repeat = args.output.as_deref().is_some_and(is_export);
    let is_kept = is_repeat && library.is_damaged() && !args.force;
    let force = args.force || is_repeat && !is_kept;
    let finished = export.finish(Overwrite { input: None, game: None, force }, text);
    let code = library.finish(if unfit == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }, text);
    finished
        .map_err(|error| if is_kept { anyhow!(tr!(text, "games-export-kept")) } else { error })?;
    if written + unfit == 0 {
        warn(tr!(text, "games-nothing-exported"));
    }
    Ok(code)
}

/// Whether every game in the file was exported from a library, which has the originals.
fn is_export(path: &Path) -> bool {
    let Some(Ok(Some(bytes))) = path.is_file().then(|| read_file(path)) else { return false };
    Reader::new(&bytes, &ReadOptions::default()).is_ok_and(|mut games| {
        games.all(|game| {
            game.is_ok_and(|game| game.record.info().tags().any(|(name, _)| name == SOURCE_TAG))
        })
    })
}
