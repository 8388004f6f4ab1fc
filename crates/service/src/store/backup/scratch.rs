//! A library file on its way to or from a page: a temporary file, or bytes in a browser's memory.

use std::io::{self, Read, Write};

use super::LibraryFile;
use crate::store::{Result, Store};

pub struct ScratchFile(Contents);

#[cfg(not(target_family = "wasm"))]
type Contents = tempfile::NamedTempFile;
#[cfg(target_family = "wasm")]
type Contents = io::Cursor<Vec<u8>>;

#[cfg(not(target_family = "wasm"))]
impl ScratchFile {
    pub fn new() -> io::Result<ScratchFile> {
        Contents::new().map(ScratchFile)
    }

    /// A new library that `fill` has written to.
    pub fn of_library(fill: impl FnOnce(&Store) -> Result<()>) -> Result<ScratchFile> {
        let file = ScratchFile::new()?;
        fill(&Store::create(file.0.path())?)?;
        Ok(file)
    }

    /// It can be read for as long as this lasts.
    pub fn open(&mut self) -> Result<LibraryFile> {
        LibraryFile::open(self.0.path())
    }
}

#[cfg(target_family = "wasm")]
impl ScratchFile {
    pub fn new() -> io::Result<ScratchFile> {
        Ok(ScratchFile(Contents::default()))
    }

    pub fn of_library(fill: impl FnOnce(&Store) -> Result<()>) -> Result<ScratchFile> {
        let mut store = Store::in_memory()?;
        fill(&store)?;
        Ok(ScratchFile(Contents::new(store.connection.serialize(rusqlite::MAIN_DB)?.to_vec())))
    }

    pub fn open(&mut self) -> Result<LibraryFile> {
        let mut bytes = std::mem::take(self.0.get_mut());
        // The header may ask for a WAL, which a file in memory cannot have.
        bytes.get_mut(18..20).into_iter().for_each(|versions| versions.fill(1));
        let mut connection = rusqlite::Connection::open_in_memory()?;
        connection.deserialize_read_exact(rusqlite::MAIN_DB, &bytes[..], bytes.len(), true)?;
        LibraryFile::over(Store::over(connection)?, bytes.len() as u64)
    }
}

impl Read for ScratchFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl Write for ScratchFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
