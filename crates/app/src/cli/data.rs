//! The data folder, and the library in it.

use std::path::PathBuf;
use std::{env, io};

use anyhow::Context;
use directories::ProjectDirs;

use super::warn;
use crate::api::Unsaved;
use crate::host::Library;
use crate::store::{self, StoreError};
use crate::text::Text;
use crate::web::Token;

#[derive(clap::Args, Default)]
pub struct SaveFlag {
    /// Keeps nothing, and leaves the library unopened
    #[arg(long)]
    pub no_save: bool,
}

impl SaveFlag {
    /// A library that cannot be used is no reason not to play: one in memory stands in for it.
    pub fn library(&self) -> io::Result<Library> {
        match library_path() {
            _ if self.no_save => Library::turned_off(),
            Ok(path) => Library::open(&path),
            Err(error) => Library::in_memory(StoreError::new(Unsaved::ReadOnly, error)),
        }
    }
}

/// Names the file and the cause, if the library that was wanted could not be opened.
pub fn report_trouble(library: &Library, text: Text) {
    if let Some(trouble) = library.trouble().filter(|trouble| trouble.kind != Unsaved::TurnedOff) {
        let path = library_path().unwrap_or_else(|_| store::FILE_NAME.into());
        let details = [("path", path.display().to_string()), ("cause", trouble.to_string())];
        warn(text.with("saving-unusable", details.map(|(name, value)| (name, value.into()))));
    }
}

/// A data folder that cannot be used is no reason not to play: the token is then kept later.
pub fn owner_token(save: &SaveFlag, text: Text) -> Token {
    if save.no_save {
        return Token::random();
    }
    let stored = folder()
        .and_then(|folder| Token::of_owner(&folder).with_context(|| folder.display().to_string()));
    stored.unwrap_or_else(|error| {
        warn(text.with("serve-token-not-kept", [("cause", format!("{error:#}").into())]));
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
