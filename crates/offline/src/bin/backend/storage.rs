//! Keeps the library in the browser's private file system (OPFS) or, without one, in IndexedDB.

use std::io;
use std::rc::Rc;
use std::time::Duration;

use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_vfs::sahpool::{OpfsSAHPoolCfgBuilder, install};
use tokio::sync::Mutex;
use wasm_bindgen::prelude::*;
use wuziqi_core::library::{Owner, Unsaved};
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

#[wasm_bindgen]
extern "C" {
    /// The file in IndexedDB, which `workers/blocks.js` keeps.
    pub type Blocks;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &Blocks) -> Vec<u8>;
    #[wasm_bindgen(method, catch)]
    async fn save(this: &Blocks, bytes: Vec<u8>) -> Result<(), JsValue>;
}

#[derive(Clone)]
pub struct Storage {
    pub library: Library,
    /// Where a library in memory is copied to, and how many of its changes are there.
    copy: Option<Rc<Mutex<(Blocks, u64)>>>,
}

impl Storage {
    /// A library that cannot be opened is left alone, and one in memory says why.
    pub async fn open(blocks: Option<Blocks>) -> io::Result<Storage> {
        let store = match &blocks {
            Some(blocks) => Store::from_bytes(&blocks.bytes()),
            None => mount().await.and_then(|()| Store::open_in_browser()),
        };
        Ok(match store {
            Ok(store) => Storage {
                library: Library::over(store, None)?,
                copy: blocks.map(|blocks| Rc::new(Mutex::new((blocks, 0)))),
            },
            Err(reason) => Storage { library: Library::in_memory(reason)?, copy: None },
        })
    }

    /// Returns when every change has been stored, or has failed once.
    pub async fn flush(&self) {
        self.library.flush(None).await;
        let Some(copy) = &self.copy else { return };
        let (blocks, copied) = &mut *copy.lock().await;
        let known = *copied;
        let news = self.library.read(Owner::Host, move |store| store.bytes_if_changed(known));
        let Ok(Some((bytes, changes))) = news.await else { return };
        let trouble = blocks.save(bytes).await.err().map(|error| {
            let cause = format!("{error:?}");
            let is_full = cause.contains("QuotaExceeded");
            StoreError::new(if is_full { Unsaved::DiskFull } else { Unsaved::Refused }, cause)
        });
        if trouble.is_none() {
            *copied = changes;
        }
        self.library.set_trouble(trouble);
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
