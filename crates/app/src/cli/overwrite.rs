//! Decides whether an export may take the place of a file that is already there.

use std::fs;
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::bail;
use same_file::Handle;
use wuziqi_core::key;
use wuziqi_core::text::{Key, Text};
use wuziqi_record::{Cause, Notice, ReadOptions, Reader};
use wuziqi_service::store::LibraryFile;

use super::data;
use super::files::{RecordFile, path_name, read_file};

/// What a command may replace.
#[derive(Clone, Copy)]
pub struct Overwrite<'a> {
    /// The file that the games come from. It is replaced only if nothing in it is lost.
    pub input: Option<&'a RecordFile>,
    /// The one game of the input that is written, if not all are.
    pub game: Option<NonZeroUsize>,
    /// Whether another file of games may be replaced.
    pub force: bool,
}

impl Overwrite<'_> {
    /// Refuses if `target` must stay. `holds_all` says whether the new file holds all that was
    /// written to it.
    pub fn check(self, target: &Path, holds_all: bool, text: Text) -> anyhow::Result<()> {
        let refusal = match self.input {
            _ if !target.is_file() => None,
            _ if data::is_library(target) || LibraryFile::is_at(target) => {
                Some(key!("overwrite-library"))
            }
            Some(input) if is_same_file(&input.path, target) => {
                self.loss_in_place(input, target, holds_all)?
            }
            _ => (!self.force && may_hold_games(target)).then_some(key!("overwrite-needs-force")),
        };
        match refusal {
            Some(key) => bail!(text.with(key, [("file", path_name(target).into())])),
            None => Ok(()),
        }
    }

    /// The key of the message that says what the input would lose.
    fn loss_in_place(
        self,
        input: &RecordFile,
        target: &Path,
        holds_all: bool,
    ) -> anyhow::Result<Option<Key>> {
        // A review takes long enough for somebody to save the file meanwhile.
        if fs::read(target)? != input.bytes {
            return Ok(Some(key!("overwrite-changed")));
        }
        for (item, number) in input.games()?.zip(1..) {
            match item {
                _ if self.game.is_some_and(|game| game.get() != number) => {
                    return Ok(Some(key!("overwrite-other-games")));
                }
                Err(_) => return Ok(Some(key!("overwrite-broken-games"))),
                Ok(entry) if !entry.notices.iter().all(loses_nothing) => {
                    return Ok(Some(key!("overwrite-unread-parts")));
                }
                Ok(_) => {}
            }
        }
        // A RenjuNet database has tables of players and tournaments, of which a record takes little.
        if markup(&input.bytes).is_some() {
            return Ok(Some(key!("overwrite-unread-parts")));
        }
        Ok((!holds_all).then_some(key!("overwrite-unheld-parts")))
    }
}

/// The harmless notices are the ones listed, so that a new kind counts as a loss.
fn loses_nothing(notice: &Notice) -> bool {
    use Notice::*;
    matches!(
        notice,
        Rule(..) | Size(..) | Encoding(_) | Title(_) | OneGame | PassAdded | Illegal(..)
    )
}

/// Sees through links of both kinds, and through standard input that is redirected from a file.
fn is_same_file(input: &Path, target: &Path) -> bool {
    let input = match input {
        _ if input == "-" => Handle::stdin(),
        _ if input.is_file() => Handle::from_path(input),
        // Opening a named pipe again would wait for a writer.
        _ => return false,
    };
    input.is_ok_and(|input| Handle::from_path(target).is_ok_and(|target| input == target))
}

/// Broken games count, and so does a file that cannot be read to find out.
fn may_hold_games(path: &Path) -> bool {
    let Ok(Some(bytes)) = read_file(path) else { return true };
    // The outlines in a diagram, such as `M0 0H14`, could pass for broken moves.
    if markup(&bytes).is_some_and(|tag| tag.starts_with(b"svg")) {
        return false;
    }
    let refusal = Reader::new(&bytes, &ReadOptions::default()).err();
    refusal.is_none_or(|error| !matches!(error.cause, Cause::Empty | Cause::UnknownFormat))
}

/// What follows the first `<`, if the file begins like XML.
fn markup(bytes: &[u8]) -> Option<&[u8]> {
    let is_lead_in = |byte: &u8| !byte.is_ascii_graphic();
    bytes[bytes.iter().take_while(|byte| is_lead_in(byte)).count()..].strip_prefix(b"<")
}
