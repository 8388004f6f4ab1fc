//! Unguessable names, and the file that keeps the owner's.

use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::{fmt, fs};

use subtle::ConstantTimeEq;
use tempfile::NamedTempFile;
use wuziqi_core::library::digest;

const FILE_NAME: &str = "owner-token";

/// 128 random bits, written as 32 hexadecimal digits. It has no `Debug`, to stay out of logs.
#[derive(Clone, Copy, Eq)]
pub struct Token(u128);

impl Token {
    /// A new token from the operating system's randomness.
    pub fn random() -> Token {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).expect("the operating system provides random numbers");
        Token(u128::from_le_bytes(bytes))
    }

    /// A token for one purpose, from which the secret cannot be worked out.
    pub fn derived(secret: Token, purpose: &str) -> Token {
        Token(u128::from_be_bytes(digest(&format!("{purpose} {secret}"))))
    }

    /// Reads a token in the one form in which it is written.
    pub fn parse(text: &str) -> Option<Token> {
        let well_formed = text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        u128::from_str_radix(text, 16).ok().filter(|_| well_formed).map(Token)
    }

    /// The owner's token from the data folder. A missing or damaged one is made anew.
    pub fn of_owner(folder: &Path) -> io::Result<Token> {
        Token::random().keep_as_owners(folder)
    }

    /// Stores this as the owner's token unless the folder has one, and returns the one that it has.
    pub fn keep_as_owners(self, folder: &Path) -> io::Result<Token> {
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
        writeln!(file, "{self}")?;
        file.as_file().sync_all()?;
        let kept = if damaged { file.persist(&path) } else { file.persist_noclobber(&path) };
        match kept {
            Ok(_) => Ok(self),
            // Another server may have started at the same moment and got there first.
            Err(failure) => stored().ok().flatten().ok_or(failure.error),
        }
    }
}

impl PartialEq for Token {
    fn eq(&self, other: &Token) -> bool {
        self.0.to_le_bytes().ct_eq(&other.0.to_le_bytes()).into()
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}
