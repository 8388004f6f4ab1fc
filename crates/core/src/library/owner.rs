//! Whom a game belongs to.

use std::fmt;

use sha2::{Digest, Sha256};

/// A person, as the library knows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Owner {
    /// The person at this machine's terminal, and the browsers that have their token.
    Host,
    /// Anybody else, by the digest of their first device's secret.
    Visitor(u128),
}

#[cfg(any(test, feature = "testing"))]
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

/// The first half of a text's SHA-256.
pub fn digest(text: &str) -> [u8; 16] {
    let whole = Sha256::digest(text);
    std::array::from_fn(|index| whole[index])
}
