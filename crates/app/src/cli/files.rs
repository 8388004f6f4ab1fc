//! What all commands that read record files share: the flags, the size limit, and the remarks.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use wuziqi_core::records::Remarks;
use wuziqi_core::text::{Text, printable};
use wuziqi_record::{Cause, Encoding, ReadOptions, Reader};
use wuziqi_rules::{Connect, Rule, Size};

use super::game_flags::GameFlags;
use super::warn;

#[derive(clap::Args)]
#[command(next_help_heading = "Reading")]
pub struct ReadFlags {
    /// The rule, whatever the file says: freestyle, standard, renju, caro, caro-overline or omok
    #[arg(long)]
    rule: Option<Rule>,
    /// The board, for a file that does not state it: 15, or width x height such as 12x9
    #[arg(long)]
    size: Option<Size>,
    /// How many in a row win, whatever the file says
    #[arg(long, value_name = "LENGTH")]
    connect: Option<Connect>,
    /// The encoding of the text in place of a guess, such as gbk, big5, shift-jis or utf-16
    #[arg(long)]
    encoding: Option<Encoding>,
}

/// A file, or standard input, that has been read into memory.
pub struct RecordFile {
    /// What to call it in a message.
    pub name: String,
    /// `-` for standard input.
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    options: ReadOptions,
    text: Text,
}

impl ReadFlags {
    pub fn of(&GameFlags { size, rule, connect }: &GameFlags) -> ReadFlags {
        ReadFlags { rule, size, connect, encoding: None }
    }

    /// Reads a file, or standard input for `-`. Errors name the file.
    pub fn open(&self, path: &Path, text: Text) -> anyhow::Result<RecordFile> {
        let is_stdin = path == "-";
        let name = if is_stdin { "standard input".into() } else { path_name(path) };
        let bytes = if is_stdin { read_limited(io::stdin().lock(), 0) } else { read_file(path) };
        let bytes = bytes.with_context(|| format!("cannot read {name}"))?;
        let too_large = || anyhow!("{name}: {}", text.read_error(&Cause::TooLarge.into()));
        let bytes = bytes.ok_or_else(too_large)?;
        let options = ReadOptions::default().name(&path.to_string_lossy());
        let options = options.rule(self.rule).size(self.size).connect(self.connect);
        let language = sys_locale::get_locale().unwrap_or_default();
        let options = options.encoding(self.encoding).language(&language);
        Ok(RecordFile { name, path: path.to_owned(), bytes, options, text })
    }
}

pub fn path_name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// `None` if the file is too large.
pub fn read_file(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let file = File::open(path)?;
    match usize::try_from(file.metadata()?.len()) {
        Ok(length @ ..=Reader::MAX_BYTES) => read_limited(file, length),
        _ => Ok(None),
    }
}

fn read_limited(source: impl Read, expected: usize) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::with_capacity(expected);
    source.take(Reader::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= Reader::MAX_BYTES).then_some(bytes))
}

impl RecordFile {
    /// The games, unless the whole file is refused.
    pub fn games(&self) -> anyhow::Result<Reader<'_>> {
        let named = |error| anyhow!("{}: {}", self.name, self.text.read_error(&error));
        Reader::new(&self.bytes, &self.options).map_err(named)
    }

    /// Says on standard error what was assumed, and then which games are broken.
    pub fn report(&self, remarks: &Remarks) {
        let (name, text) = (&self.name, self.text);
        remarks.notes(text).iter().for_each(|line| warn(format_args!("note: {name}: {line}")));
        remarks.errors(text).iter().for_each(|line| warn(format_args!("error: {name}: {line}")));
    }
}
