//! Why the library could not be read or written.

use std::{fmt, io};

use rusqlite::ErrorCode;
use wuziqi_core::club::ClubRefusal;
use wuziqi_core::library::Unsaved;
use wuziqi_core::text::Text;
use wuziqi_core::tr;

pub type Result<T> = std::result::Result<T, StoreError>;

/// A failure, as a kind that players can be told and as SQLite's or the system's own words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct StoreError {
    pub kind: Unsaved,
    detail: String,
}

impl StoreError {
    pub fn new(kind: Unsaved, detail: impl fmt::Display) -> StoreError {
        StoreError { kind, detail: detail.to_string() }
    }

    /// What a page says of it.
    pub fn words(&self, text: Text) -> String {
        match self.kind.is_limit() {
            true => text.unsaved(Some(self.kind)).unwrap_or_default(),
            false => tr!(text, "games-library-failed", cause = &self.detail),
        }
    }
}

impl From<StoreError> for ClubRefusal {
    fn from(error: StoreError) -> ClubRefusal {
        ClubRefusal::Unsaved(error.kind)
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        let cannot_grow = |error: &rusqlite::ffi::Error| match error.extended_code {
            rusqlite::ffi::SQLITE_IOERR_SHMSIZE => true,
            // Chromium can report a full quota as a write of the wrong length.
            rusqlite::ffi::SQLITE_IOERR_WRITE => cfg!(target_family = "wasm"),
            _ => false,
        };
        let kind = match error.sqlite_error_code() {
            _ if error.sqlite_error().is_some_and(cannot_grow) => Unsaved::DiskFull,
            Some(ErrorCode::DiskFull) => Unsaved::DiskFull,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Unsaved::Locked,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Unsaved::Damaged,
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied | ErrorCode::CannotOpen) => {
                Unsaved::ReadOnly
            }
            _ => Unsaved::Failed,
        };
        StoreError::new(kind, error)
    }
}

impl From<rusqlite_migration::Error> for StoreError {
    fn from(error: rusqlite_migration::Error) -> StoreError {
        match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => StoreError::new(Unsaved::Failed, other),
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> StoreError {
        let kind = match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Unsaved::DiskFull,
            _ => Unsaved::ReadOnly,
        };
        StoreError::new(kind, error)
    }
}
