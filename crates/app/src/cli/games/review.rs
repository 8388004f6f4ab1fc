//! `wuziqi games review`: reviews many games of the library, and stores what it finds.

use std::io::{self, Write};
use std::process::ExitCode;

use futures_util::{StreamExt, stream};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::json;
use wuziqi_core::library::{GameId, Listed, Owner};
use wuziqi_core::review::Plan;
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_service::insights::Batch;
use wuziqi_service::store::Store;

use super::filter::{FilterFlags, missing};
use crate::cli::data;

#[derive(clap::Args)]
pub struct Args {
    /// Only these games [default: all that match, but for studies and games still being played]
    #[arg(value_name = "GAME")]
    games: Vec<GameId>,
    /// The nodes of each position's first search. A game that has had as many is left as it is
    #[arg(long, default_value_t = Plan::QUICK_UNIT, value_parser = clap::value_parser!(u64).range(100..=2_000_000))]
    nodes: u64,
    /// Print how many were `reviewed`, and how many were `known`, as a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    filter: FilterFlags,
}

pub fn run(args: &Args, text: Text) -> anyhow::Result<ExitCode> {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let (filter, owner) = (args.filter.among(&args.games), Owner::Host);
    let is_named = !args.games.is_empty();
    let find = move |store: &Store| {
        let is_wanted = |game: &Listed| is_named || !(game.is_tree() || game.can_be_continued());
        let listed = store.list(owner, &filter, 0, usize::MAX)?.games.into_iter().filter(is_wanted);
        Ok((missing(store, &filter.games, false)?, listed.map(|game| game.id).collect::<Vec<_>>()))
    };
    let (reviewed, known) = data::with_service(threads, async |service| {
        let (missing, ids) = service.library().read(owner, find).await?;
        missing.map_or(Ok(()), Err)?;
        if let Some(trouble) = service.library().trouble().filter(|_| !ids.is_empty()) {
            return Err(trouble.into());
        }
        let style = ProgressStyle::with_template("{bar:24} {pos}/{len} · {eta}")?;
        let bar = ProgressBar::new(ids.len() as u64)
            .with_style(style)
            .with_finish(ProgressFinish::AndClear);
        let (batch, mut reviewed) = (Batch { owner, unit: args.nodes, is_spare: false }, 0);
        let mut reviews =
            stream::iter(&ids).map(|&id| batch.review(service, id)).buffer_unordered(threads);
        while let Some(was_due) = reviews.next().await {
            reviewed += usize::from(was_due?);
            bar.inc(1);
        }
        Ok((reviewed, ids.len() - reviewed))
    })?;
    match args.json {
        true => writeln!(io::stdout(), "{}", json!({ "reviewed": reviewed, "known": known }))?,
        false => writeln!(
            io::stdout(),
            "{}",
            tr!(text, "insights-batch", reviewed = reviewed, known = known)
        )?,
    }
    Ok(ExitCode::SUCCESS)
}
