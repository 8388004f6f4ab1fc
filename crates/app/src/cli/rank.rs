//! `wuziqi rank`: your rank under each rule.

use std::io::{self, Write};
use std::process::ExitCode;

use serde_json::json;
use wuziqi_core::library::Owner;
use wuziqi_core::rank::{PLACEMENT_GAMES, Rank};
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_service::rank::RankHistory;

use super::games::library::Reading;
use super::warn;
use crate::language::system_language;

#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object for each rule, one to a line
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let (text, library) = (Text::new(system_language()), Reading::open()?);
    let ranks = library.read(|store| RankHistory::all(store, Owner::Host))?;
    for rank in &ranks {
        let (points, games) = (rank.points(), rank.ratings.len());
        if args.json {
            let name = (games >= PLACEMENT_GAMES).then(|| match Rank::of(points) {
                Rank::Kyu(number) => format!("{number}k"),
                Rank::Dan(number) => format!("{number}d"),
            });
            let history: Vec<_> = rank.ratings.iter().map(|(_, rating)| rating.points()).collect();
            let line = json!({ "rule": rank.rule.name(), "games": games, "rating": points, "rank": name, "history": history });
            writeln!(io::stdout(), "{line}")?;
        } else {
            writeln!(
                io::stdout(),
                "{}: {}",
                text.rule_name(rank.rule),
                text.standing(points, games)
            )?;
        }
    }
    match ranks.is_empty() {
        _ if args.json => {}
        true => warn(format_args!("{} (wuziqi play --rated)", tr!(text, "rank-none"))),
        false => warn(tr!(text, "rank-own-scale")),
    }
    Ok(library.finish(ExitCode::SUCCESS, text))
}
