//! `wuziqi games stats`: your record against each level.

use std::io::{self, Write};
use std::process::ExitCode;

use serde_json::json;
use wuziqi_core::library::Owner;
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};
use wuziqi_service::store::Score;

use super::columns;
use super::library::Reading;
use crate::cli::warn;

#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object for each kind of game and level, one to a line
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, text: Text) -> anyhow::Result<ExitCode> {
    let library = Reading::open()?;
    let scores = library.read(|store| store.scores(Owner::Host))?;
    if args.json {
        for Score { rules, level, won, lost, drawn } in scores {
            let (size, connect) = (rules.size().to_string(), rules.connect().to_string());
            let line = json!({
                "size": size, "rule": rules.rule().name(), "connect": connect,
                "level": level, "won": won, "lost": lost, "drawn": drawn,
            });
            writeln!(io::stdout(), "{line}")?;
        }
    } else if scores.is_empty() {
        warn(tr!(text, "games-no-scores"));
    } else {
        let row = |Score { rules, level, won, lost, drawn }| {
            let [level, won, lost, drawn] = [level.into(), won, lost, drawn].map(|n| n.to_string());
            [text.game_name(rules), level, won, lost, drawn]
        };
        let heading = [
            key!("games-column-game"),
            key!("games-column-level"),
            key!("games-column-won"),
            key!("games-column-lost"),
            key!("games-column-drawn"),
        ];
        columns::print(text, heading, scores.into_iter().map(row))?;
    }
    Ok(library.finish(ExitCode::SUCCESS, text))
}
