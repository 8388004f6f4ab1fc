//! SGF, the one format that holds all of a record.

mod collection;
mod header;
mod lexer;
mod node;
mod read;
mod write;

use wuziqi_rules::RuleSet;

pub(crate) use collection::parser;
pub(crate) use read::find_tree;
use read::next_game;
pub(crate) use write::to_file;

use crate::read::{Cause, Fault, Input, Locator, ReadError, ReadOptions};
use crate::{Mark, Record};

/// Each mark's property and value.
const MARKS: [(Mark, &str, &str); 7] = [
    (Mark::Good, "TE", "1"),
    (Mark::VeryGood, "TE", "2"),
    (Mark::Interesting, "IT", ""),
    (Mark::Doubtful, "DO", ""),
    (Mark::Bad, "BM", "1"),
    (Mark::VeryBad, "BM", "2"),
    (Mark::Highlighted, "HO", "1"),
];

impl Record {
    /// The record as SGF, from which [`from_sgf`](Record::from_sgf) gives an equal one. Only
    /// control characters other than the line feed and the tab are left out.
    ///
    /// ```
    /// use wuziqi_record::Record;
    /// use wuziqi_rules::RuleSet;
    ///
    /// let record = Record::from_position(RuleSet::default(), &"h8i9".parse()?);
    /// assert!(record.to_sgf().ends_with(";B[hh];W[ig])\n"));
    /// assert_eq!(Record::from_sgf(&record.to_sgf())?, record);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_sgf(&self) -> String {
        write::write(self, "")
    }

    /// The first game of some SGF, just as it is written. For other people's files use a
    /// [`Reader`](crate::Reader), which also says what it assumes and leaves out.
    pub fn from_sgf(text: &str) -> Result<Record, ReadError> {
        let options = ReadOptions { reads_parts: true, ..ReadOptions::default() };
        let located = |Fault { offset, cause }| ReadError {
            game: None,
            place: Some(Locator::default().place(text, offset)),
            cause,
        };
        let draft = next_game(&mut Input { text, at: 0, options: &options });
        let mut draft = draft.ok_or(Cause::Empty)?.map_err(located)?;
        if let Some((_, fault)) = draft.bad_variations.take() {
            return Err(located(fault));
        }
        let rules = RuleSet::new(draft.size, draft.likely_rule(&options).0, draft.connect);
        Ok(draft.into_record(rules.map_err(Cause::Rules)?))
    }
}
