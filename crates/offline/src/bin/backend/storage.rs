//! Opens the library in the browser's private file system (OPFS).

use std::io;
use std::time::Duration;

use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_vfs::sahpool::{OpfsSAHPoolCfgBuilder, install};
use wuziqi_core::library::Unsaved;
use wuziqi_service::library::Library;
use wuziqi_service::runtime::{now, sleep};
use wuziqi_service::store::{Store, StoreError};

/// Stored libraries are found by this name.
const DIRECTORY: &str = "wuziqi";
/// The library and its journal. Opening each file takes time at every start.
const FILES: usize = 2;
/// The worker of a page that has just been left holds the files for a moment.
const RELEASE_TIME: Duration = Duration::from_secs(10);
const RETRY: Duration = Duration::from_millis(15);

/// One that cannot be opened is left alone, and a library in memory says why.
pub async fn open_library() -> io::Result<Library> {
    match mount().await.and_then(|()| Store::open_in_browser()) {
        Ok(store) => Library::over(store, None),
        Err(reason) => Library::in_memory(reason),
    }
}

async fn mount() -> Result<(), StoreError> {
    let options = OpfsSAHPoolCfgBuilder::new().directory(DIRECTORY).initial_capacity(FILES).build();
    let deadline = now() + RELEASE_TIME;
    loop {
        let Err(error) = install::<WasmOsCallback>(&options, true).await else { return Ok(()) };
        // Safari has a name of its own for a file that is held.
        let cause = format!("{error:?}");
        let kind = match ["NoModificationAllowed", "InvalidState"].map(|name| cause.contains(name))
        {
            [false, false] if cause.contains("QuotaExceeded") => Unsaved::DiskFull,
            [false, false] => Unsaved::Refused,
            _ => Unsaved::Locked,
        };
        if kind != Unsaved::Locked || now() >= deadline {
            return Err(StoreError::new(kind, error));
        }
        sleep(RETRY).await;
    }
}
