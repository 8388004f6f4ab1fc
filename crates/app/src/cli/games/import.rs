//! `wuziqi games import`: adds the games of files and folders, and says what it could not.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use indexmap::{IndexMap, IndexSet};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::json;
use walkdir::{DirEntry, WalkDir};
use wuziqi_core::library::{Owner, Unsaved};
use wuziqi_core::records::Remarks;
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};
use wuziqi_service::store::{
    self, Import, ImportCounts, IncomingGame, LibraryFile, MergeScope, Store,
};

use crate::cli::files::{ReadFlags, path_name};
use crate::cli::{data, warn};

#[derive(clap::Args)]
pub struct Args {
    /// Files in any known format, backups, folders of them, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print the counts, notes and errors as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: ReadFlags,
}

/// All that there is to say at the end.
#[derive(Default)]
struct Report {
    /// Each sentence, with the first file that it is about and the number of others.
    notes: IndexMap<String, (String, usize)>,
    errors: Vec<String>,
    /// Games, and whole files, that could not be read.
    broken: usize,
}

pub fn run(store: &Store, args: &Args, text: Text) -> anyhow::Result<ExitCode> {
    let mut import = Import::new(store);
    let mut report = Report::default();
    let stored = read_all(args, text, &mut import, &mut report).and_then(|()| import.flush());
    let stopped = "the import stopped, as the library cannot be written";
    if stored.as_ref().is_err_and(|error| error.kind == Unsaved::Damaged) {
        return stored.map(|()| ExitCode::FAILURE).context(stopped);
    }

    let (ImportCounts { added, known, .. }, broken) = (import.counts, report.broken);
    let notes = report.notes(text);
    let summary = if args.json {
        let errors = &report.errors;
        json!({ "added": added, "known": known, "broken": broken, "notes": notes, "errors": errors })
            .to_string()
    } else {
        notes.iter().for_each(|note| warn(format_args!("note: {note}")));
        report.errors.iter().for_each(|error| warn(format_args!("error: {error}")));
        let counts = [("added", added), ("known", known), ("broken", broken)];
        text.with(key!("games-imported"), counts.map(|(name, count)| (name, count.into())))
    };
    let printed = writeln!(io::stdout(), "{summary}");
    stored.context(stopped)?;
    printed?;
    Ok(if report.errors.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Only a failure of the library ends it early.
fn read_all(
    args: &Args,
    text: Text,
    import: &mut Import<'_>,
    report: &mut Report,
) -> store::Result<()> {
    let paths: Vec<_> = args.paths.iter().flat_map(|path| files_in(path, report)).collect();
    let length = |path: &PathBuf| fs::metadata(path).map_or(0, |file| file.len());
    let bar = progress_bar(paths.iter().map(length).sum());
    for path in &paths {
        let start = bar.position();
        // Closing the library's own file here would drop the locks that SQLite holds on it.
        if data::is_library(path) {
            continue;
        }
        if LibraryFile::is_at(path) {
            let show =
                |done, all| bar.set_position(start + length(path) * done as u64 / all as u64);
            merge(path, import, show, report, text)?;
            continue;
        }
        let Some(file) = report.unless_failed(args.reading.open(path, text)) else { continue };
        let Some(mut games) = report.unless_failed(file.games()) else { continue };
        bar.inc_length((file.bytes.len() as u64).saturating_sub(length(path)));
        let title = path.file_name().filter(|_| path != "-").unwrap_or_default().to_string_lossy();
        let mut remarks = Remarks::default();
        while let Some(item) = games.next() {
            remarks.sift(item).map_or(Ok(()), |record| {
                import.add(IncomingGame::read(Owner::Host, record, &title))
            })?;
            bar.set_position(start + games.progress());
        }
        report.add(&file.name, &remarks, text);
    }
    Ok(())
}

/// Adds what can be read of a backup or another library.
fn merge(
    path: &Path,
    import: &mut Import<'_>,
    show_progress: impl Fn(usize, usize),
    report: &mut Report,
    text: Text,
) -> store::Result<()> {
    let name = path_name(path);
    let file = LibraryFile::open(path).with_context(|| format!("cannot read {name}"));
    let Some(file) = report.unless_failed(file) else { return Ok(()) };
    let lost = import.merge(&file, MergeScope::Everything, show_progress)?;
    report.broken += lost;
    if lost > 0 || file.is_damaged() {
        report.errors.push(format!("{name}: {}", tr!(text, "backup-damaged", count = lost)));
    }
    Ok(())
}

/// A file itself, or those anywhere in a folder by name, hidden ones aside.
fn files_in(path: &Path, report: &mut Report) -> Vec<PathBuf> {
    if path == "-" || !path.is_dir() {
        return vec![path.to_owned()];
    }
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown);
    let entries = entries.filter_map(|entry| {
        report.unless_failed(entry.map_err(|error| {
            let name = path_name(error.path().unwrap_or(path));
            anyhow::Error::from(io::Error::from(error)).context(format!("cannot read {name}"))
        }))
    });
    entries.map(DirEntry::into_path).filter(|path| path.is_file() && !is_journal(path)).collect()
}

/// The files that SQLite keeps beside a library are read with it.
fn is_journal(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "sqlite-wal" || ending == "sqlite-shm")
}

/// It is drawn only on a terminal.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}% {eta}");
    let bar = ProgressBar::new(length).with_finish(ProgressFinish::AndClear);
    bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

impl Report {
    fn unless_failed<T>(&mut self, attempt: anyhow::Result<T>) -> Option<T> {
        self.broken += usize::from(attempt.is_err());
        attempt.inspect_err(|error| self.errors.push(format!("{error:#}"))).ok()
    }

    fn add(&mut self, name: &str, remarks: &Remarks, text: Text) {
        for note in IndexSet::<_>::from_iter(remarks.notes(text)) {
            let known = self.notes.entry(note).and_modify(|(_, others)| *others += 1);
            known.or_insert_with(|| (name.to_owned(), 0));
        }
        self.errors.extend(remarks.errors(text).iter().map(|error| format!("{name}: {error}")));
        self.broken += remarks.broken;
    }

    fn notes(&self, text: Text) -> Vec<String> {
        let line = |(note, (name, others)): (&String, &(String, usize))| {
            let files = [("name", name.as_str().into()), ("others", (*others).into())];
            format!("{}: {note}", text.with(key!("games-files"), files))
        };
        self.notes.iter().map(line).collect()
    }
}
