//! Whom a row belongs to.

use std::fmt;

use rusqlite::ToSql;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use sha2::{Digest, Sha256};

/// A person, as the library knows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Owner {
    /// The person at this machine's terminal, and the browsers that have their token.
    Host,
    /// Any other browser, by a digest of its secret: a copy of the file lets nobody pose as it.
    Visitor(u128),
}

impl Owner {
    pub fn visitor(secret: &str) -> Owner {
        Owner::Visitor(u128::from_be_bytes(digest(secret)))
    }
}

impl fmt::Display for Owner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Owner::Host => f.write_str("host"),
            Owner::Visitor(digest) => write!(f, "{digest:032x}"),
        }
    }
}

impl ToSql for Owner {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.to_string().into())
    }
}

impl FromSql for Owner {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Owner> {
        match value.as_str()? {
            "host" => Ok(Owner::Host),
            digest => {
                u128::from_str_radix(digest, 16).map(Owner::Visitor).map_err(FromSqlError::other)
            }
        }
    }
}

/// The first half of a text's SHA-256.
pub fn digest(text: &str) -> [u8; 16] {
    let whole = Sha256::digest(text);
    std::array::from_fn(|index| whole[index])
}
