//! `wuziqi games list`: a page of the games that match.

use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;
use std::process::ExitCode;

use serde_json::{Value, json};
use wuziqi_core::key;
use wuziqi_core::library::{Filter, Listed, Owner};
use wuziqi_core::text::{Text, printable};
use wuziqi_rules::Color;
use wuziqi_service::store::Listing;

use super::columns;
use super::filter::FilterFlags;
use super::library::Reading;
use crate::cli::warn;

#[derive(clap::Args)]
pub struct Args {
    /// How many games a page has
    #[arg(long, default_value = "50", value_name = "COUNT")]
    limit: NonZeroUsize,
    /// Which page, counted from 1
    #[arg(long, default_value = "1", value_name = "NUMBER")]
    page: NonZeroUsize,
    /// Every game that matches, not one page
    #[arg(long, conflicts_with_all = ["limit", "page"])]
    all: bool,
    /// The deleted games that can still be restored
    #[arg(long)]
    deleted: bool,
    /// Print one JSON object for each game, one to a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    filter: FilterFlags,
}

pub fn run(args: &Args, text: Text) -> anyhow::Result<ExitCode> {
    let filter = Filter { is_deleted: args.deleted, ..args.filter.among(&[]) };
    let limit = if args.all { usize::MAX } else { args.limit.get() };
    let skip = limit.saturating_mul(args.page.get() - 1);
    let library = Reading::open()?;
    let Listing { games, total } =
        library.read(|store| store.list(Owner::Host, &filter, skip, limit))?;
    if args.json {
        let mut out = BufWriter::new(io::stdout().lock());
        games.iter().try_for_each(|game| writeln!(out, "{}", to_json(game)))?;
        out.flush()?;
    } else if !games.is_empty() {
        let heading = [
            key!("games-column-id"),
            key!("games-column-date"),
            key!("games-column-black"),
            key!("games-column-white"),
            key!("games-column-result"),
            key!("games-column-moves"),
            key!("games-column-game"),
            key!("games-column-title"),
        ];
        columns::print(text, heading, games.iter().map(|game| row(game, text)))?;
    }
    if games.len() < total {
        let pages = total.div_ceil(limit);
        let args = [("page", args.page.get()), ("pages", pages), ("total", total)];
        warn(text.with(key!("games-list-page"), args.map(|(name, number)| (name, number.into()))));
    } else if total == 0 && !args.json {
        let is_empty = filter == Filter::default();
        warn(text.get(if is_empty { key!("games-list-empty") } else { key!("games-no-match") }));
    }
    Ok(library.finish(ExitCode::SUCCESS, text))
}

fn row(game: &Listed, text: Text) -> [String; 8] {
    let of_game = |cell| if game.is_tree() { String::new() } else { cell };
    [
        game.id.to_string(),
        printable(&game.date),
        of_game(player(game, Color::Black, text)),
        of_game(player(game, Color::White, text)),
        text.listed_result(game),
        game.size().to_string(),
        text.game_name(game.rules),
        text.listed_title(game),
    ]
}

pub fn player(game: &Listed, color: Color, text: Text) -> String {
    let name = text.listed_name(game, color);
    text.listed_level(game, color).map_or(name.clone(), |level| format!("{name} {level}"))
}

pub fn to_json(game: &Listed) -> Value {
    let winner = |winner: Option<Color>| winner.map_or("draw".into(), |color| color.to_string());
    json!({
        "id": game.id,
        "source": game.origin.name(),
        "date": game.date,
        "black": game.names.black,
        "white": game.names.white,
        "black_level": game.levels.black,
        "white_level": game.levels.white,
        "title": game.title,
        "event": game.event,
        "size": game.rules.size().to_string(),
        "rule": game.rules.rule().name(),
        "connect": game.rules.connect().to_string(),
        "result": game.result.map(winner),
        "position": game.position.to_string(),
        "tree_moves": game.tree_moves,
        "file": game.file_name,
    })
}
