//! What another engine is called. Only the owner's list says which program a name stands for.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayString;

/// In bytes.
const LONGEST: usize = 32;

/// Letters, digits, `-`, `_` and `.`, so that it can never be taken for a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EngineName(ArrayString<LONGEST>);

impl EngineName {
    /// What stands before the name where a player is written.
    pub const PREFIX: &str = "engine:";

    /// The name of a program's file, without the `pbrain-` that all have.
    pub fn of_file(stem: &str) -> Result<EngineName, EngineNameError> {
        let mut name = ArrayString::<LONGEST>::new();
        let letters = stem.strip_prefix("pbrain-").unwrap_or(stem).chars();
        let _ = letters
            .map(|it| if is_allowed(it) { it } else { '-' })
            .try_for_each(|it| name.try_push(it));
        name.parse()
    }
}

fn is_allowed(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '-' | '_' | '.')
}

impl fmt::Display for EngineName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl FromStr for EngineName {
    type Err = EngineNameError;

    fn from_str(text: &str) -> Result<EngineName, EngineNameError> {
        let is_plain = !text.is_empty() && text.chars().all(is_allowed);
        let name = ArrayString::from(text).ok().filter(|_| is_plain);
        name.map(EngineName).ok_or_else(|| EngineNameError(text.to_owned()))
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a name for an engine: use up to 32 letters, digits, dots and hyphens")]
pub struct EngineNameError(String);
