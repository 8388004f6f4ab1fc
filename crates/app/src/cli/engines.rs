//! `wuziqi engines`: the other engines that can take a seat or analyse. Nothing else adds one.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::Subcommand;
use serde_json::json;
use wuziqi_core::settings::{EngineName, Player};
use wuziqi_core::text::Text;
use wuziqi_core::tr;
use wuziqi_manager::ProtocolEngine;
use wuziqi_rules::RuleSet;
use wuziqi_service::engine::OtherEngines;

use super::files::path_name;
use super::{data, warn};
use crate::language::system_language;

const GRACE: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// List them, which is the default
    List {
        /// Print one JSON object for each engine, one to a line
        #[arg(long)]
        json: bool,
    },
    /// Add a program that speaks the Gomocup protocol. It is started once, to see that it does
    Add {
        path: PathBuf,
        /// What to call it [default: its file's name, without pbrain-]
        #[arg(long)]
        name: Option<EngineName>,
    },
    /// Take one off the list. Its files stay
    Remove { name: EngineName },
}

/// A player on the command line, where an engine may also be given by its path.
#[derive(Clone)]
pub enum Seat {
    Player(Player),
    Program(PathBuf),
}

impl FromStr for Seat {
    type Err = <Player as FromStr>::Err;

    fn from_str(text: &str) -> Result<Seat, Self::Err> {
        match text.strip_prefix(EngineName::PREFIX).filter(|path| !path.is_empty()) {
            Some(path) => Ok(Seat::Program(path.into())),
            None => text.parse().map(Seat::Player),
        }
    }
}

impl Seat {
    /// A name on the list comes before a file of that name. A file is added to `given`.
    pub fn player(&self, given: &mut BTreeMap<EngineName, PathBuf>) -> anyhow::Result<Player> {
        let path = match self {
            Seat::Player(player) => return Ok(*player),
            Seat::Program(path) => path,
        };
        let listed = others(BTreeMap::new()).listed().unwrap_or_default();
        if let Some(name) =
            path.to_str().and_then(|it| it.parse().ok()).filter(|it| listed.contains_key(it))
        {
            return Ok(Player::Engine(name));
        }
        let (path, mut name) = (program(path)?, name_of(path)?);
        // Two builds of one engine have the same file name, and may play each other.
        if [&listed, &*given]
            .iter()
            .any(|known| known.get(&name).is_some_and(|other| *other != path))
        {
            name = EngineName::of_file(&format!("{}-{name}", given.len() + 2))?;
        }
        given.insert(name, path);
        Ok(Player::Engine(name))
    }
}

/// The list, and these besides.
pub fn others(given: BTreeMap<EngineName, PathBuf>) -> OtherEngines {
    OtherEngines::new(list_path().ok(), given)
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let (text, file) = (Text::new(system_language()), list_path()?);
    let listed = others(BTreeMap::new()).listed();
    let mut listed = listed.with_context(|| format!("cannot read {}", path_name(&file)))?;
    match args.command.as_ref().unwrap_or(&Command::List { json: false }) {
        Command::List { json } => {
            for (name, path) in &listed {
                match json {
                    true => writeln!(
                        io::stdout(),
                        "{}",
                        json!({ "name": name.to_string(), "path": path })
                    )?,
                    false => writeln!(io::stdout(), "{name:<16} {}", path_name(path))?,
                }
            }
            if listed.is_empty() && !json {
                warn(tr!(text, "engines-none"));
            }
            return Ok(ExitCode::SUCCESS);
        }
        Command::Add { path, name } => {
            let (name, path) = (name.map_or_else(|| name_of(path), Ok)?, program(path)?);
            let is_taken = listed.get(&name).is_some_and(|other| *other != path);
            ensure!(
                !is_taken,
                "another engine is called {name}: remove it, or give this one a --name"
            );
            let started = ProtocolEngine::launch(&path, RuleSet::default(), &[], GRACE)
                .and_then(|mut it| it.begin());
            started.with_context(|| {
                format!("{} does not answer as a Gomocup engine", path_name(&path))
            })?;
            listed.insert(name, path);
            warn(tr!(text, "engines-added", name = name.to_string()));
        }
        Command::Remove { name } => {
            drop(listed.remove(name).with_context(|| format!("no engine is called {name}"))?)
        }
    }
    save(&file, &listed).with_context(|| format!("cannot write {}", path_name(&file)))?;
    Ok(ExitCode::SUCCESS)
}

fn save(file: &Path, listed: &BTreeMap<EngineName, PathBuf>) -> anyhow::Result<()> {
    let folder = file.parent().unwrap_or(file);
    std::fs::create_dir_all(folder)?;
    let new = tempfile::NamedTempFile::new_in(folder)?;
    let paths: BTreeMap<_, _> =
        listed.iter().map(|(name, path)| (name.to_string(), path)).collect();
    serde_json::to_writer_pretty(&new, &paths)?;
    new.as_file().sync_all()?;
    new.persist(file)?;
    Ok(())
}

fn program(path: &Path) -> anyhow::Result<PathBuf> {
    ensure!(path.is_file(), "{} is neither a file nor one of `wuziqi engines`", path_name(path));
    Ok(std::path::absolute(path)?)
}

fn name_of(path: &Path) -> anyhow::Result<EngineName> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Ok(EngineName::of_file(name.strip_suffix(".exe").unwrap_or(&name))?)
}

fn list_path() -> anyhow::Result<PathBuf> {
    Ok(data::folder()?.join(OtherEngines::FILE_NAME))
}
