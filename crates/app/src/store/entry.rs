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

impl Entry {
    pub fn of(record: &Record) -> Entry {
        let (sgf, info, tree) = (record.to_sgf(), record.info(), record.tree());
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
}

/// Text as searches compare it: on one line, whatever its case and width.
pub(super) fn fold(text: &str) -> String {
    text.nfkc().flat_map(char::to_lowercase).filter(|letter| !letter.is_control()).collect()
}
