//! One server on a library: the lock that the first holds, and how a second start finds it.

use std::fs::{self, File, TryLockError};
use std::io;
use std::net::{SocketAddr, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;
use wuziqi_service::token::Token;

use super::given_flags::Flags;
use crate::server::keep_owner_token;

/// It stays empty, because Windows lets nobody else read a locked file, and it is never removed,
/// because two servers could then lock two files of one name.
const LOCK_FILE: &str = "server.lock";
/// Means nothing unless the lock is held.
const NOTE_FILE: &str = "server.json";
/// Long enough for a server that is starting to say where, or for one that is stopping to end.
const START_TIMEOUT: Duration = Duration::from_secs(10);
const GLANCE: Duration = Duration::from_millis(50);
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

/// What a running server tells a second start.
#[derive(Serialize, Deserialize)]
pub struct Note {
    /// Where this machine reaches it.
    pub address: SocketAddr,
    /// The owner's address, with the token.
    pub url: String,
    pub flags: Flags,
}

/// What a start finds in the data folder.
pub enum Start {
    First(Claim),
    Second(Note),
    /// Another server has the library, and has not said where it is or does not answer there.
    Unreachable,
}

/// This process's hold on a data folder. The system releases the lock however the process ends.
pub struct Claim {
    folder: PathBuf,
    /// `None` while the folder cannot be used, which is no reason not to play.
    lock: Option<File>,
}

/// Keeps the claim until it is dropped.
pub struct Held {
    stop: mpsc::Sender<()>,
    thread: Option<JoinHandle<()>>,
}

/// Claims the folder, or finds the server that has.
pub fn start(folder: PathBuf) -> Start {
    let (mut claim, deadline) = (Claim { folder, lock: None }, Instant::now() + START_TIMEOUT);
    while let Err(TryLockError::WouldBlock) = claim.lock() {
        match answering_server(&claim.folder) {
            Some(note) => return Start::Second(note),
            None if Instant::now() >= deadline => return Start::Unreachable,
            None => thread::sleep(GLANCE),
        }
    }
    Start::First(claim)
}

/// A server that is stopping still has the lock, and no longer takes connections.
fn answering_server(folder: &Path) -> Option<Note> {
    let note: Note = serde_json::from_slice(&fs::read(folder.join(NOTE_FILE)).ok()?).ok()?;
    TcpStream::connect_timeout(&note.address, RETRY_INTERVAL).is_ok().then_some(note)
}

impl Claim {
    /// Puts the owner's token and the note on the disk, now or as soon as it takes them.
    pub fn hold(mut self, owner: Token, note: Note) -> io::Result<Held> {
        let (stop, stopped) = mpsc::channel();
        let mut is_written = self.write(owner, &note).is_ok();
        let thread = thread::Builder::new().name("claim".into()).spawn(move || {
            while !is_written {
                let waited = stopped.recv_timeout(RETRY_INTERVAL);
                is_written = self.write(owner, &note).is_ok();
                if waited != Err(RecvTimeoutError::Timeout) {
                    return;
                }
            }
            let _ = stopped.recv();
        })?;
        Ok(Held { stop, thread: Some(thread) })
    }

    fn write(&mut self, owner: Token, note: &Note) -> io::Result<()> {
        let (locked, kept) = (self.lock(), keep_owner_token(owner, &self.folder));
        locked?;
        // Like the token's own file, a temporary one is private to its user.
        let file = NamedTempFile::new_in(&self.folder)?;
        serde_json::to_writer(&file, note)?;
        file.persist(self.folder.join(NOTE_FILE))?;
        kept.map(drop)
    }

    fn lock(&mut self) -> Result<(), TryLockError> {
        if self.lock.is_none() {
            let path = self.folder.join(LOCK_FILE);
            let made = fs::create_dir_all(&self.folder).and_then(|()| {
                File::options().write(true).create(true).truncate(false).open(&path)
            });
            let file = made.or_else(|_| File::open(&path)).map_err(TryLockError::Error)?;
            file.try_lock()?;
            self.lock = Some(file);
            self.remove_note();
        }
        Ok(())
    }

    fn remove_note(&self) {
        if self.lock.is_some() {
            let _ = fs::remove_file(self.folder.join(NOTE_FILE));
        }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.remove_note();
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        let _ = self.stop.send(());
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
