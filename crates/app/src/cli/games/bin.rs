//! `wuziqi games delete` and `wuziqi games restore`.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
use serde_json::json;
use wuziqi_core::library::{Filter, GameId, Owner};
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_service::store::{DAYS_KEPT, Store};

use super::filter::{self, FilterFlags};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("which").args(["games", "all"]).required(true))]
pub struct Delete {
    /// Numbers from `wuziqi games list`
    #[arg(value_name = "GAME")]
    games: Vec<GameId>,
    /// Every game, or every one that the filters match
    #[arg(long)]
    all: bool,
    /// Print the number of games as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    filter: FilterFlags,
}

#[derive(clap::Args)]
pub struct Restore {
    /// Numbers from `wuziqi games list --deleted` [default: the games of the last delete]
    #[arg(value_name = "GAME")]
    games: Vec<GameId>,
    /// Every deleted game
    #[arg(long, conflicts_with = "games")]
    all: bool,
    /// Print the number of games as JSON
    #[arg(long)]
    json: bool,
}

pub fn delete(store: &Store, args: &Delete, text: Text) -> anyhow::Result<ExitCode> {
    filter::missing(store, &args.games, false)?.map_or(Ok(()), Err)?;
    let (_, count) = store.delete(Owner::Host, &args.filter.among(&args.games))?;
    let line = match count {
        _ if args.json => json!({ "deleted": count }).to_string(),
        0 => tr!(text, "games-no-match"),
        _ => tr!(text, "games-deleted-cli", count = count, days = DAYS_KEPT),
    };
    writeln!(io::stdout(), "{line}")?;
    Ok(ExitCode::SUCCESS)
}

pub fn restore(store: &Store, args: &Restore, text: Text) -> anyhow::Result<ExitCode> {
    filter::missing(store, &args.games, true)?.map_or(Ok(()), Err)?;
    let count = if args.games.is_empty() && !args.all {
        let last = store.last_deletion(Owner::Host)?.context("there is no delete to undo")?;
        store.undo(Owner::Host, last)?
    } else {
        store.restore(Owner::Host, &Filter { games: args.games.clone(), ..Filter::default() })?
    };
    let line = match args.json {
        true => json!({ "restored": count }).to_string(),
        false => tr!(text, "games-restored", count = count),
    };
    writeln!(io::stdout(), "{line}")?;
    Ok(ExitCode::SUCCESS)
}
