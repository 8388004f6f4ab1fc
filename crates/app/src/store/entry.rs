//! A record made ready for the tables, so that the file is locked only for the writing.

use unicode_normalization::UnicodeNormalization;
use wuziqi_record::{Info, Record};
use wuziqi_rules::RuleSet;

use super::owner::digest;

/// A record as SGF, and what lists and searches need of it.
#[derive(Clone, Debug)]
pub struct Entry {
    pub(super) sgf: String,
    pub(super) fingerprint: [u8; 16],
    pub(super) rules: RuleSet,
    pub(super) info: Info,
    pub(super) search: String,
    pub(super) result: Option<String>,
    pub(super) position: String,
    pub(super) move_count: i64,
    pub(super) is_whole: bool,
}

/// As long as a file's name can be.
const MAX_FILE_NAME_BYTES: usize = 255;

impl Entry {
    pub fn of(record: &Record) -> Entry {
        Entry::with_sgf(record, record.to_sgf())
    }

    /// For a record whose SGF is at hand.
    pub(super) fn with_sgf(record: &Record, sgf: String) -> Entry {
        let (info, tree) = (record.info(), record.tree());
        let (rules, position) = (record.rules(), record.main_line());
        let on_the_board = || Some(record.game().outcome()?.winner());
        let winner = info.result.map(|result| result.winner).or_else(on_the_board);
        let texts = [&info.players.black.name, &info.players.white.name, &info.title, &info.event];
        let is_timed = |node| tree.time(node).is_some();
        Entry {
            fingerprint: digest(&sgf),
            sgf,
            rules,
            info: info.clone(),
            search: texts.map(|text| fold(text)).join("\n"),
            result: winner.map(|winner| winner.map_or("draw".into(), |color| color.to_string())),
            position: position.to_string(),
            move_count: position.moves().len() as i64,
            is_whole: position.setup().is_empty() && tree.main_line().all(is_timed),
        }
    }

    /// A game with no names, title or event is listed under the name of its file. That is no part
    /// of its record, so it is still known again in a file of another name.
    pub fn or_named(mut self, file_name: &str) -> Entry {
        if self.search.trim().is_empty() {
            let file_name = &file_name[..file_name.floor_char_boundary(MAX_FILE_NAME_BYTES)];
            self.search = format!("\n\n{}\n", fold(file_name));
            self.info.title = file_name.to_owned();
        }
        self
    }
}

/// Text as searches compare it: on one line, whatever its case and width.
pub(super) fn fold(text: &str) -> String {
    text.nfkc().flat_map(char::to_lowercase).filter(|letter| !letter.is_control()).collect()
}
