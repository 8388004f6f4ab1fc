//! The data folder, and the library in it.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, io};

use anyhow::Context;
use directories::ProjectDirs;
use wuziqi_core::library::Unsaved;
use wuziqi_core::text::Text;
use wuziqi_core::{key, tr};
use wuziqi_service::Service;
use wuziqi_service::engine::Pool;
use wuziqi_service::library::Library;
use wuziqi_service::store::{self, StoreError};
use wuziqi_service::token::Token;

use super::files::path_name;
use super::warn;
use crate::language::system_language;
use crate::server::keep_owner_token;

#[derive(clap::Args, Default)]
pub struct SaveFlag {
    /// Keeps nothing, and leaves the library unopened
    #[arg(long)]
    pub no_save: bool,
}

impl SaveFlag {
    /// A library that cannot be used is no reason not to play: games wait in memory until it can.
    pub fn library(&self) -> io::Result<Library> {
        match library_path() {
            _ if self.no_save => Library::turned_off(),
            Ok(path) => Library::open(&path),
            Err(error) => Library::in_memory(StoreError::new(Unsaved::ReadOnly, error)),
        }
    }
}

/// Runs work that stores what it finds, on the library and with so many engine threads.
pub fn with_service<T>(
    threads: usize,
    work: impl AsyncFnOnce(&Service) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let path = library_path()?;
    let library = if path.exists() { Library::open(&path) } else { Library::turned_off() }?;
    let service =
        Service::new(Pool::new(threads).context("cannot start the engine's threads")?, library);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let answer = runtime.block_on(work(&service));
    service.library().rescue().inspect(|rescue| warn(Text::new(system_language()).rescue(rescue)));
    answer
}

/// Names the file and the cause, if the library could not be opened or has been set aside.
fn report_trouble(library: &Library, text: Text) {
    library.rescue().inspect(|rescue| warn(text.rescue(rescue)));
    if let Some(trouble) = library.trouble().filter(|trouble| trouble.kind != Unsaved::TurnedOff) {
        let path = library_path().unwrap_or_else(|_| store::FILE_NAME.into());
        let details = [("path", path.display().to_string()), ("cause", trouble.to_string())];
        warn(text.with(key!("saving-unusable"), details.map(|(name, value)| (name, value.into()))));
    }
}

/// Runs a command that plays, and then puts the games that the library never took in a file.
pub fn losing_nothing(
    library: &Library,
    text: Text,
    command: impl FnOnce() -> anyhow::Result<()>,
) -> anyhow::Result<ExitCode> {
    report_trouble(library, text);
    let (told, ending) = (library.rescue(), command());
    library.rescue().filter(|it| Some(it) != told.as_ref()).inspect(|it| warn(text.rescue(it)));
    let Some(leftovers) = library.save_leftovers() else {
        return ending.map(|()| ExitCode::SUCCESS);
    };
    let (key, detail) = match &leftovers.file {
        Ok(file) if file.parent() == folder().ok().as_deref() => {
            (key!("saving-left"), path_name(file))
        }
        Ok(file) => (key!("saving-left-elsewhere"), path_name(file)),
        Err(error) => (key!("saving-lost"), error.to_string()),
    };
    warn(text.with(key, [("count", leftovers.games.into()), ("detail", detail.into())]));
    ending.map(|()| if leftovers.file.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Whether a path leads to the library's own file. It opens neither.
pub fn is_library(path: &Path) -> bool {
    let real = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    library_path().is_ok_and(|library| real(&library) == real(path))
}

/// A data folder that cannot be used is no reason not to play: the token is then kept later.
pub fn owner_token(save: &SaveFlag, text: Text) -> Token {
    if save.no_save {
        return Token::random();
    }
    let stored = folder().and_then(|folder| {
        keep_owner_token(Token::random(), &folder).with_context(|| folder.display().to_string())
    });
    stored.unwrap_or_else(|error| {
        warn(tr!(text, "serve-token-not-kept", cause = format!("{error:#}")));
        Token::random()
    })
}

pub fn library_path() -> anyhow::Result<PathBuf> {
    Ok(folder()?.join(store::FILE_NAME))
}

pub fn folder() -> anyhow::Result<PathBuf> {
    let chosen = env::var_os("WUZIQI_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    let usual = || Some(ProjectDirs::from("", "", "wuziqi")?.data_dir().to_owned());
    chosen.or_else(usual).context("there is no home folder, and WUZIQI_HOME is not set")
}
