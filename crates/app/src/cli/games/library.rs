//! Opens the library for a command, and goes round damage in it.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use wuziqi_core::library::{Rescue, Unsaved};
use wuziqi_core::text::Text;
use wuziqi_service::store::{self, Store, StoreError};

use crate::cli::files::path_name;
use crate::cli::{data, warn};

/// The library, to be read. That does not create one, and needs no right to write.
pub struct Reading {
    path: PathBuf,
    store: store::Result<Store>,
    /// All that can be read of a damaged file, from the moment that damage is met.
    rescued: OnceCell<(Store, Rescue)>,
}

impl Reading {
    pub fn open() -> anyhow::Result<Reading> {
        let path = data::library_path()?;
        let store = match path.try_exists() {
            Ok(false) => Store::in_memory(),
            _ => Store::open(&path).or_else(|error| match error.kind {
                Unsaved::ReadOnly | Unsaved::DiskFull => Store::copy_of(&path),
                _ => Err(error),
            }),
        };
        Ok(Reading { path, store, rescued: OnceCell::new() })
    }

    pub fn read<T>(&self, query: impl Fn(&Store) -> store::Result<T>) -> store::Result<T> {
        if let Some((copy, _)) = self.rescued.get() {
            return query(copy);
        }
        let named = |error: StoreError| {
            StoreError::new(error.kind, format!("{}: {error}", cannot_use(&self.path)))
        };
        match self.store.as_ref().map_err(Clone::clone).and_then(&query) {
            Err(error) if error.kind == Unsaved::Damaged => {
                match Store::rescue_into(&self.path, Path::new(""))? {
                    (_, Rescue { rescued: 0, .. }) => Err(named(error)),
                    rescued => query(&self.rescued.get_or_init(|| rescued).0),
                }
            }
            answer => answer.map_err(named),
        }
    }

    pub fn is_damaged(&self) -> bool {
        self.rescued.get().is_some()
    }

    /// Says what damage has cost. Any makes the command fail.
    pub fn finish(self, code: ExitCode, text: Text) -> ExitCode {
        let Some((_, rescue)) = self.rescued.get() else { return code };
        warn(format_args!("error: {}", text.damage(rescue)));
        ExitCode::FAILURE
    }
}

/// Runs a command that writes. If it meets damage, the file is set aside, and the command runs again
/// on what could be carried over.
pub fn write(
    text: Text,
    command: impl Fn(&Store) -> anyhow::Result<ExitCode>,
) -> anyhow::Result<ExitCode> {
    let path = data::library_path()?;
    let attempt = || command(&Store::open(&path).with_context(|| cannot_use(&path))?);
    match attempt() {
        Err(error) if is_damage(&error) => {
            let rescue = Store::replace_damaged(&path).with_context(|| cannot_use(&path))?;
            warn(format_args!("error: {}", text.rescue(&rescue)));
            attempt().map(|_| ExitCode::FAILURE)
        }
        ending => ending,
    }
}

fn is_damage(error: &anyhow::Error) -> bool {
    error.downcast_ref::<StoreError>().is_some_and(|error| error.kind == Unsaved::Damaged)
}

pub fn cannot_use(path: &Path) -> String {
    format!("cannot use {}", path_name(path))
}
