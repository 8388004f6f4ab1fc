//! `wuziqi games visitors`: what each visitor of a server has stored, and removing it.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, bail};
use bytesize::ByteSize;
use jiff::Timestamp;
use serde_json::json;
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};
use wuziqi_service::store::{Store, VisitorUsage};

use super::library::{self, Reading};
use super::{backup, columns};
use crate::cli::files::path_name;
use crate::cli::{data, warn};

/// So much of a visitor's name is listed, and is the least that names one.
const SHORT_NAME: usize = 8;

#[derive(clap::Args)]
pub struct Args {
    /// Erases these visitors' games, studies and puzzle marks, after writing each one's to a file
    #[arg(long, value_name = "VISITOR", num_args = 1..)]
    remove: Vec<String>,
    /// Print one JSON object for each visitor, one to a line
    #[arg(long, conflicts_with = "remove")]
    json: bool,
}

pub fn run(args: &Args, text: Text) -> anyhow::Result<ExitCode> {
    if !args.remove.is_empty() {
        return library::write(text, |store| remove(store, &args.remove, text));
    }
    let library = Reading::open()?;
    let visitors = library.read(Store::visitors)?;
    let day = |millisecond: Option<i64>| {
        let moment = Timestamp::from_millisecond(millisecond?).ok()?;
        Some(moment.strftime("%Y-%m-%d").to_string())
    };
    if args.json {
        for VisitorUsage { visitor, games, bytes, changed_at } in visitors {
            let (visitor, date) = (visitor.to_string(), day(changed_at));
            let line = json!({ "visitor": visitor, "games": games, "bytes": bytes, "date": date });
            writeln!(io::stdout(), "{line}")?;
        }
    } else if visitors.is_empty() {
        warn(tr!(text, "visitors-none"));
    } else {
        let row = |VisitorUsage { visitor, games, bytes, changed_at }| {
            let (name, date) = (visitor.to_string()[..SHORT_NAME].to_owned(), day(changed_at));
            [name, games.to_string(), ByteSize(bytes).to_string(), date.unwrap_or_default()]
        };
        let heading = [
            key!("games-column-visitor"),
            key!("games-column-games"),
            key!("games-column-storage"),
            key!("games-column-date"),
        ];
        columns::print(text, heading, visitors.into_iter().map(row))?;
    }
    Ok(library.finish(ExitCode::SUCCESS, text))
}

fn remove(store: &Store, names: &[String], text: Text) -> anyhow::Result<ExitCode> {
    let (all, mut chosen) = (store.visitors()?, indexmap::IndexSet::new());
    for name in names {
        let is_named =
            |it: &&VisitorUsage| it.visitor.to_string().starts_with(&name.to_lowercase());
        match all.iter().filter(is_named).collect::<Vec<_>>()[..] {
            [only] if name.len() >= SHORT_NAME => chosen.insert(only.visitor),
            _ => bail!(tr!(text, "visitors-unknown", name = name.as_str())),
        };
    }
    for visitor in chosen {
        let (name, now) = (&visitor.to_string()[..SHORT_NAME], Timestamp::now());
        let file = format!("removed-{name}-{}.sqlite", now.strftime("%Y-%m-%d-%H%M%S"));
        let path = data::folder()?.join(file);
        // Within one transaction, so that nothing is erased which the file lacks.
        store.atomically(|store| {
            let kept =
                backup::write_whole(&path, |file| store.back_up_person(visitor, file, visitor));
            let kept = kept.with_context(|| format!("cannot write {}", path_name(&path)));
            if kept.is_ok() {
                store.remove_visitor(visitor)?;
            }
            Ok(kept)
        })??;
        let details = [("name", name.into()), ("file", path_name(&path).into())];
        writeln!(io::stdout(), "{}", text.with(key!("visitors-removed"), details))?;
    }
    Ok(ExitCode::SUCCESS)
}
