//! `wuziqi games show`: games with their last position and their moves.

use std::io::{self, Write};
use std::process::ExitCode;

use serde_json::json;
use wuziqi_core::library::{GameId, Listed};
use wuziqi_core::text::{Text, printable};
use wuziqi_core::tr;
use wuziqi_rules::Color;

use super::filter::{self, NoGame};
use super::library::Reading;
use super::list;
use crate::cli::positions::names;
use crate::cli::warn;
use crate::terminal::TextBoard;

const LINE_WIDTH: usize = 78;

#[derive(clap::Args)]
pub struct Args {
    /// Numbers from `wuziqi games list`
    #[arg(required = true, value_name = "GAME")]
    games: Vec<GameId>,
    /// Print one JSON object for each game, one to a line
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, text: Text) -> anyhow::Result<ExitCode> {
    let library = Reading::open()?;
    let mut out = io::stdout().lock();
    let (mut exit_code, mut gap) = (ExitCode::SUCCESS, "");
    for &id in &args.games {
        let found = library.read(|store| filter::find(store, id, false))?;
        let found = found.ok_or(NoGame { id, is_deleted: false });
        if found.is_err() {
            exit_code = ExitCode::FAILURE;
        }
        match found {
            Ok(game) if args.json => writeln!(out, "{}", list::to_json(&game))?,
            Ok(game) => {
                writeln!(out, "{gap}{}", describe(&game, text))?;
                gap = "\n";
            }
            Err(error) if args.json => writeln!(out, "{}", json!({ "error": error.to_string() }))?,
            Err(error) => warn(format_args!("error: {error:#}")),
        }
    }
    Ok(library.finish(exit_code, text))
}

fn describe(game: &Listed, text: Text) -> String {
    let [black, white] = Color::ALL.map(|color| list::player(game, color, text));
    let pairing = tr!(text, "saving-pairing", black = black, white = white);
    let heading = [pairing, printable(&game.date), text.listed_title(game)];
    let heading: Vec<_> = heading.into_iter().filter(|part| !part.is_empty()).collect();
    let moves = names(game.position.moves()).join(" ");
    let lines = [
        heading.join(" · "),
        TextBoard::of_game(&game.game()).to_string(),
        text.rules(game.rules),
        text.listed_result(game),
        textwrap::fill(&moves, LINE_WIDTH),
    ];
    lines.join("\n").trim_end().to_owned()
}
