//! A record made ready for the tables, so that the file is locked only for the writing.

use std::sync::Arc;

use wuziqi_core::book::{Part, TreeSize, split};
use wuziqi_core::explorer::Positions;
use wuziqi_core::library::{GameId, Origin, digest, fold};
use wuziqi_core::play::TableFlags;
use wuziqi_record::{Info, NodeId, Record};
use wuziqi_rules::{Color, RuleSet};

/// A record as SGF, and what lists and searches need of it.
#[derive(Clone, Debug)]
pub struct Entry {
    pub(super) sgf: String,
    pub(super) fingerprint: [u8; 16],
    pub(super) rules: RuleSet,
    pub(super) info: Info,
    pub(super) file_name: String,
    pub(super) result: Option<String>,
    pub(super) position: String,
    pub(super) move_count: i64,
    pub(super) tree_moves: i64,
    pub(super) is_whole: bool,
    pub(super) positions: Positions,
    /// Whether its variations are too many for the index.
    pub(super) is_large: bool,
    /// The parts that `sgf` names, as far as the library lacks them.
    pub(super) parts: Arc<Vec<Part>>,
    /// The game that has its other parts.
    pub(super) parts_from: Option<GameId>,
}

/// What stands before Black's and White's name in their own script, in the text that is searched.
pub(super) const NATIVE_MARKS: [char; 2] = ['\u{1}', '\u{2}'];
/// As long as a file's name can be.
const MAX_FILE_NAME_BYTES: usize = 255;

impl Entry {
    pub fn of(record: &Record) -> Entry {
        Entry::with_sgf(record, record.to_sgf())
    }

    /// The same, in parts if it is large. A table reads its game whole, so that is never cut.
    /// `parts_from` has the parts that the record names.
    pub fn in_parts(record: &Record, origin: Origin, parts_from: Option<GameId>) -> Entry {
        let is_large = || TreeSize::below(record.tree(), NodeId::ROOT).is_large(record);
        if origin == Origin::Played || !is_large() {
            return Entry::of(record);
        }
        let (head, parts) = split(record);
        Entry { parts: parts.into(), parts_from, is_large: true, ..Entry::of(&head) }
    }

    /// All the text that it brings.
    pub(super) fn bytes(&self) -> usize {
        self.sgf.len() + self.parts.iter().map(|part| part.sgf.len()).sum::<usize>()
    }

    /// For a record whose SGF is at hand.
    pub(super) fn with_sgf(record: &Record, sgf: String) -> Entry {
        let (info, tree) = (record.info(), record.tree());
        let (rules, position) = (record.rules(), record.main_line());
        let on_the_board = || Some(record.game().outcome()?.winner());
        let winner = info.result.map(|result| result.winner).or_else(on_the_board);
        let is_timed = |node| tree.time(node).is_some();
        let (flags, size) = (TableFlags::of(info), TreeSize::below(tree, NodeId::ROOT));
        let is_large = size.is_large(record);
        // The record against each level has no place for aids, or for the tenths of a rated game.
        let is_plain = !flags.is_aided && flags.terms.is_none();
        Entry {
            fingerprint: digest(&sgf),
            sgf,
            rules,
            info: info.clone(),
            file_name: String::new(),
            result: winner.map(|winner| winner.map_or("draw".into(), |color| color.to_string())),
            position: position.to_string(),
            move_count: position.moves().len() as i64,
            tree_moves: size.moves as i64,
            positions: Positions::of(record, !is_large),
            is_large,
            parts: Arc::default(),
            parts_from: None,
            is_whole: is_plain && position.setup().is_empty() && tree.main_line().all(is_timed),
        }
    }

    /// A game is found by the name of its file, and listed under it if it has no names, title or
    /// event. That is no part of its record, so it is still known again in a file of another name.
    pub fn or_named(mut self, file_name: &str) -> Entry {
        self.file_name = file_name[..file_name.floor_char_boundary(MAX_FILE_NAME_BYTES)].to_owned();
        if self.texts().iter().all(|text| text.trim().is_empty()) {
            self.info.title.clone_from(&self.file_name);
        }
        self
    }

    /// What is searched, a line each: Black's name, White's, the title, the event, the file's name,
    /// and any names in their own script.
    pub(super) fn search(&self, file_name: &str) -> String {
        let file_name = Some(file_name).filter(|name| !name.is_empty() && *name != self.info.title);
        let lines = self.texts().into_iter().chain(file_name).map(fold);
        let native = Color::ALL.into_iter().zip(NATIVE_MARKS).filter_map(|(color, mark)| {
            let name = &self.info.players[color].native_name;
            (!name.is_empty()).then(|| format!("{mark}{}\n", fold(name)))
        });
        lines.chain(native).collect::<Vec<_>>().join("\n")
    }

    fn texts(&self) -> [&str; 4] {
        let Info { players, title, event, .. } = &self.info;
        [&players.black.name, &players.white.name, title, event]
    }
}
