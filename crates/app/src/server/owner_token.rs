//! The file that keeps the owner's token.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use tempfile::NamedTempFile;
use wuziqi_service::token::Token;

const FILE_NAME: &str = "owner-token";

/// Stores a token as the owner's unless the folder has one, and returns the one that it has.
pub fn keep_owner_token(token: Token, folder: &Path) -> io::Result<Token> {
    let path = folder.join(FILE_NAME);
    let stored =
        || fs::read(&path).map(|bytes| Token::parse(String::from_utf8_lossy(&bytes).trim()));
    let damaged = match stored() {
        Ok(Some(token)) => return Ok(token),
        Ok(None) => true,
        Err(error) if error.kind() == ErrorKind::NotFound => false,
        Err(error) => return Err(error),
    };

    // A temporary file is private to its user, and appears under its real name all at once.
    fs::create_dir_all(folder)?;
    let mut file = NamedTempFile::new_in(folder)?;
    writeln!(file, "{token}")?;
    file.as_file().sync_all()?;
    let kept = if damaged { file.persist(&path) } else { file.persist_noclobber(&path) };
    match kept {
        Ok(_) => Ok(token),
        // Another server may have started at the same moment and got there first.
        Err(failure) => stored().ok().flatten().ok_or(failure.error),
    }
}
