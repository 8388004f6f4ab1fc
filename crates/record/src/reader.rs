//! Reads the games of a file one at a time, whatever its format.

use std::borrow::Cow;

use crate::formats;
use crate::read::{
    self, Cause, Draft, Entry, Fault, Input, Locator, Notice, Parser, Place, ReadError, ReadOptions,
};

/// The games of one file. A broken game is an error in its place, and the rest follow. There is
/// always at least one item.
pub struct Reader<'a> {
    /// Empty for a binary file.
    text: Cow<'a, str>,
    at: usize,
    parser: Parser,
    locator: Locator,
    options: ReadOptions,
    file_notices: Vec<Notice>,
    file_length: usize,
    games: usize,
}

impl<'a> Reader<'a> {
    /// The size of the largest file.
    pub const MAX_BYTES: usize = read::MAX_BYTES;
    /// The most moves in one game, with all its variations.
    pub const MAX_NODES: usize = read::MAX_NODES;

    /// Tells the format and encoding from the content.
    pub fn new(bytes: &'a [u8], options: &ReadOptions) -> Result<Reader<'a>, ReadError> {
        if bytes.len() > Reader::MAX_BYTES {
            return Err(Cause::TooLarge.into());
        }
        let (text, file_notices, parser) = match formats::detect_binary(bytes, options) {
            Some(read) => {
                let mut only = Some(read(bytes, options));
                let parser: Parser = Box::new(move |_| only.take());
                (Cow::Borrowed(""), Vec::new(), parser)
            }
            None => {
                let (text, notices) = read::decode(bytes, options);
                let parser = formats::detect_text(Input { text: &text, at: 0, options })?;
                (text, notices, parser)
            }
        };
        Ok(Reader {
            text,
            at: 0,
            parser,
            locator: Locator::default(),
            options: options.clone(),
            file_notices,
            file_length: bytes.len(),
            games: 0,
        })
    }

    /// The same reader with its own copy of the text, so that it can outlive the file's bytes.
    pub fn into_owned(self) -> Reader<'static> {
        let Reader { text, at, parser, locator, options, file_notices, file_length, games } = self;
        let text = Cow::Owned(text.into_owned());
        Reader { text, at, parser, locator, options, file_notices, file_length, games }
    }

    /// About how many bytes of the file have been read.
    pub fn progress(&self) -> u64 {
        let length = self.file_length as u64;
        (length * self.at as u64).checked_div(self.text.len() as u64).unwrap_or(length)
    }

    fn error(&mut self, Fault { offset, cause }: Fault) -> ReadError {
        let place = match &*self.text {
            "" => Place::Byte(offset),
            text => self.locator.place(text, offset),
        };
        ReadError { game: Some(self.games), place: Some(place), cause }
    }

    fn entry(&mut self, draft: Result<Draft, Fault>) -> Result<Entry, Fault> {
        let mut draft = draft?;
        let (start, bad_variations) = (draft.start, draft.bad_variations.take());
        let mut entry = read::settle(draft, &self.options).map_err(|cause| cause.at(start))?;
        entry.notices.append(&mut self.file_notices);
        if let Some((count, first)) = bad_variations {
            entry.notices.push(Notice::BadVariations(count, self.error(first)));
        }
        Ok(entry)
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut input = Input { text: &self.text, at: self.at, options: &self.options };
        let draft = (self.parser)(&mut input);
        self.at = if draft.is_some() { input.at } else { self.text.len() };
        self.games += 1;
        match draft {
            Some(draft) => Some(self.entry(draft).map_err(|fault| self.error(fault))),
            None => (self.games == 1).then(|| Err(Cause::Empty.into())),
        }
    }
}
