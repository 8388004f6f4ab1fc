//! `wuziqi games export`: games of the library as one file.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::anyhow;
use wuziqi_record::Format;

use super::filter::{self, FilterFlags};
use super::library::Reading;
use crate::api::GameId;
use crate::cli::export::Export;
use crate::cli::overwrite::Overwrite;
use crate::cli::warn;
use crate::store::Owner;
use crate::store::shelf::Outgoing;
use crate::text::Text;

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
    #[command(flatten)]
    filter: FilterFlags,
}

pub fn run(args: &Args, text: Text) -> anyhow::Result<ExitCode> {
    let library = Reading::open()?;
    library.read(|store| filter::missing(store, &args.games, false))?.map_or(Ok(()), Err)?;
    let filter = args.filter.among(&args.games);
    let mut export = Export::begin(args.output.as_deref(), args.to)?;
    for game in
        Outgoing::all(|after| library.read(|store| store.export(Owner::Host, &filter, after)))
    {
        export.write(&game?.record(export.format)?)?;
    }
    let (written, unfit) = (export.written, export.unfit);
    // An export is made again and again to one file, often by a timer that nobody watches. What
    // is left of a damaged library must not take the place of a whole one.
    let force = !library.is_damaged();
    let finished = export.finish(Overwrite { input: None, game: None, force }, text);
    let code = library.finish(if unfit == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }, text);
    finished.map_err(|error| if force { error } else { anyhow!(text.get("games-export-kept")) })?;
    if written + unfit == 0 {
        warn(text.get("games-nothing-exported"));
    }
    Ok(code)
}
