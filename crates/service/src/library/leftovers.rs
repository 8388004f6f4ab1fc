//! Games that are still unsaved when the program ends go into a file of their own, which the next
//! start takes in.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::Library;
use crate::store::{Import, LibraryFile, MergeScope, Result, Store};

const PREFIX: &str = "unsaved-";

/// The games that the library never took.
pub struct Leftovers {
    pub games: usize,
    /// Where they are instead.
    pub file: Result<PathBuf>,
}

impl Library {
    /// Call it last, after [`flush`](Library::flush). The file is beside the library or, if that
    /// disk takes nothing, in the folder for temporary files.
    pub fn save_leftovers(&self) -> Option<Leftovers> {
        let mut games = self.unsaved(None);
        // Those would get round the quota.
        games.retain(|unsaved| !unsaved.cause.is_some_and(|cause| cause.is_limit()));
        let folder = self.0.shared.path.as_ref()?.parent().filter(|_| !games.is_empty())?;
        let library = self.0.shared.path.as_ref().and_then(|path| Store::open_to_read(path).ok());
        for game in games.iter_mut().map(|unsaved| &mut unsaved.game) {
            let whole = library.as_ref().and_then(|store| store.complete(&game.entry).ok());
            whole.into_iter().for_each(|whole| game.entry = whole);
        }
        let write = |folder: &Path| -> Result<PathBuf> {
            let file =
                tempfile::Builder::new().prefix(PREFIX).suffix(".sqlite").tempfile_in(folder)?;
            Store::add_to_backup(file.path(), games.iter().map(|unsaved| &unsaved.game))?;
            file.as_file().sync_all()?;
            Ok(file.keep().map_err(|failure| failure.error)?.1)
        };
        Some(Leftovers {
            games: games.len(),
            file: write(folder).or_else(|_| write(&env::temp_dir())),
        })
    }
}

/// A file that cannot be taken in whole stays for the next start.
pub fn take_in(store: &Store, library: &Path) {
    let files = library.parent().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten();
    for file in
        files.flatten().filter(|file| file.file_name().to_string_lossy().starts_with(PREFIX))
    {
        let merged = LibraryFile::open(&file.path())
            .and_then(|file| Import::new(store).merge(&file, MergeScope::Everything, |_, _| ()));
        if merged == Ok(0) {
            let _ = fs::remove_file(file.path());
        }
    }
}
