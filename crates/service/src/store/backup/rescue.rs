//! Carries what is readable of a damaged library over to a new one.

use std::fs::{self, File};
use std::path::Path;

use wuziqi_core::library::{Rescue, Unsaved};

use super::{LibraryFile, MergeScope};
use crate::store::Store;
use crate::store::error::Result;
use crate::store::file::beside;
use crate::store::queries::Import;

impl Store {
    /// Puts a new library with all that can be read in a damaged one's place, and sets that aside.
    /// This process must not have it open.
    pub fn replace_damaged(path: &Path) -> Result<Rescue> {
        let folder = path.parent().unwrap_or(Path::new("."));
        let new = tempfile::Builder::new().prefix(".rescue-").tempfile_in(folder)?.into_temp_path();
        let (store, rescue) = Store::rescue_into(path, &new)?;
        drop(store);
        File::options().write(true).open(&new)?.sync_all()?;

        let moment = jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S").to_string();
        let names =
            (1..).map(|count| path.with_extension(format!("damaged-{moment}-{count}.sqlite")));
        let damaged = names.into_iter().find(|name| !name.exists()).unwrap_or_default();
        fs::rename(path, &damaged)?;
        for suffix in ["-wal", "-shm"].into_iter().filter(|suffix| beside(path, suffix).exists()) {
            fs::rename(beside(path, suffix), beside(&damaged, suffix))?;
        }
        new.persist_noclobber(path).map_err(|failure| failure.error)?;
        Ok(Rescue { damaged, ..rescue })
    }

    /// The same new library, in an empty file or with an empty path in a temporary one. The damaged
    /// one stays where it is.
    pub fn rescue_into(path: &Path, target: &Path) -> Result<(Store, Rescue)> {
        let store = Store::create(target)?;
        let mut rescue = Rescue { damaged: path.to_owned(), rescued: 0, lost: 0 };
        match LibraryFile::open(path) {
            Ok(file) => {
                let mut import = Import::new(&store);
                rescue.lost = import.merge(&file, MergeScope::Everything, |_, _| ())?;
                rescue.rescued = import.counts.added;
                // The number of a game that is lost is not given to another.
                let last_id = store.last_id()?.max(file.last_id().min(u32::MAX.into()));
                store.connection.execute("DELETE FROM sqlite_sequence", [])?;
                store
                    .connection
                    .execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", [last_id])?;
            }
            Err(error) if error.kind == Unsaved::Damaged => {}
            Err(error) => return Err(error),
        }
        Ok((store, rescue))
    }
}
