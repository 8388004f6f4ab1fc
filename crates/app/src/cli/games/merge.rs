//! `wuziqi games merge`: makes one book of games and trees, which stay as they are.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, bail};
use serde_json::json;
use wuziqi_core::library::{GameId, Owner};
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_service::explorer::MadeBook;

use super::filter::{self, FilterFlags};
use crate::cli::{data, warn};

#[derive(clap::Args)]
pub struct Args {
    /// Numbers from `wuziqi games list` [default: all that match]
    #[arg(value_name = "GAME")]
    games: Vec<GameId>,
    /// The book's name
    #[arg(long, default_value = "", hide_default_value = true)]
    title: String,
    /// Take only so many moves of each line
    #[arg(long, value_name = "NUMBER")]
    moves: Option<usize>,
    /// Print the book's number and the counts as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    filter: FilterFlags,
}

pub fn run(args: &Args, text: Text) -> anyhow::Result<ExitCode> {
    let MadeBook { id, merged, left_out } = data::with_service(1, async |service| {
        let games = args.games.clone();
        let missing =
            service.library().read(Owner::Host, move |store| filter::missing(store, &games, false));
        if let Some(missing) = missing.await? {
            bail!(missing);
        }
        let made = service.make_book(
            Owner::Host,
            args.filter.among(&args.games),
            args.title.clone(),
            args.moves,
            text,
        );
        made.await?.with_context(|| tr!(text, "games-no-match"))
    })?;
    if args.json {
        writeln!(io::stdout(), "{}", json!({ "id": id, "merged": merged, "left_out": left_out }))?;
        return Ok(ExitCode::SUCCESS);
    }
    if left_out > 0 {
        warn(format_args!("note: {}", tr!(text, "book-left-out", count = left_out)));
    }
    writeln!(io::stdout(), "{}", tr!(text, "book-made", count = merged, id = id.to_string()))?;
    Ok(ExitCode::SUCCESS)
}
