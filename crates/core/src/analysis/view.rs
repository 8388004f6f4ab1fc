//! What an analysis board draws: the position, and of the tree only the line through it and the
//! first moves of its variations. Its size does not depend on the size of the tree.

use std::iter::successors;

use serde::Serialize;
use ts_rs::TS;
use wuziqi_record::{Mark, NodeId, Tree};
use wuziqi_rules::{Move, Position, Rule};

use super::address::RulesForm;
use super::words::StudyWords;
use super::{Cursor, Study, address_of};
use crate::board::{Diagram, PlayedMove};
use crate::library::{GameId, Origin, Unsaved};
use crate::text::Text;

/// The variations listed at a move. The board shows them all, one move earlier.
pub(super) const VARIATIONS_LISTED: usize = 3;
pub(super) const MOVES_OF_A_VARIATION: usize = 6;

/// How a study stands with the library.
pub struct SaveState<'a> {
    /// Its number, and how it came into the library.
    pub stored: Option<(GameId, Origin)>,
    /// Names it among the library's unsaved games.
    pub key: u64,
    /// Whether it has a change that is not in the library yet.
    pub is_behind: bool,
    /// Why changes would not outlast the program, if they would not.
    pub trouble: Option<Unsaved>,
    /// What it is listed under, if its record has no name.
    pub file_name: &'a str,
    /// Whether the library has a version for undo to go back to.
    pub has_earlier: bool,
}

/// An analysis board at one moment.
#[derive(Serialize, TS)]
pub struct StudyView {
    /// Where the page is found again.
    address: String,
    /// Its number in the library, if it is there.
    id: Option<GameId>,
    /// Where it is downloaded, saved or not.
    export: String,
    rules: RulesForm,
    /// What is on the board, as the command line writes it.
    position: String,
    diagram: Diagram,
    /// The colour that moves next, or would if the game were not over.
    #[ts(type = "'black' | 'white'")]
    turn: String,
    /// The line that is being followed, from the first move to its end.
    line: Vec<LineMove>,
    /// How many of its moves are on the board.
    depth: usize,
    /// How many of its moves are those of the main line.
    main_moves: usize,
    /// Every move that the tree has next, the main one first.
    next: Vec<String>,
    comment: String,
    labels: Vec<PointLabel>,
    title: String,
    can: StudyActions,
    words: StudyWords,
}

/// A move of the line, and the others that the tree has in its place.
#[derive(Serialize, TS)]
struct LineMove {
    #[serde(flatten)]
    played: PlayedMove,
    /// `!`, `?!` and so on, or nothing.
    mark: &'static str,
    has_comment: bool,
    /// The first moves of the first few others.
    variations: Vec<Vec<String>>,
    /// How many others are not listed.
    unlisted: usize,
}

/// A short text that the record puts on a point.
#[derive(Serialize, TS)]
struct PointLabel {
    point: String,
    text: String,
}

/// What can be done on an analysis board now.
#[derive(Default, Serialize, TS)]
struct StudyActions {
    /// The game on the board can go on, so the engine has something to say.
    play: bool,
    pass: bool,
    promote: bool,
    delete: bool,
    /// An edit can be undone.
    restore: bool,
    redo: bool,
    /// It can become a study: it is not in the library, or is there as a game.
    save: bool,
    /// It is an unfinished game that was played here.
    resume: bool,
}

impl StudyView {
    pub fn of(
        study: &Study,
        cursor: &Cursor,
        saved: &SaveState,
        notice: Option<String>,
        text: Text,
    ) -> StudyView {
        let ((id, origin), mut words) =
            (saved.stored.unzip(), StudyWords::of(cursor, notice, text));
        let is_kept = id.is_some() || saved.is_behind;
        if is_kept {
            words.tell_saving(saved.trouble, saved.is_behind, text);
        }
        let (record, tree, node) = (cursor.record(), cursor.tree(), cursor.node());
        let (game, flaw) = cursor.game();
        let play = flaw.is_none() && game.outcome().is_none();
        let is_unfinished = || record.info().result.is_none() && record.game().outcome().is_none();
        let label = |(point, text): (_, &str)| PointLabel {
            point: Move::Place(point).to_string(),
            text: text.to_owned(),
        };
        StudyView {
            address: address_of(cursor, id),
            id,
            export: match id {
                Some(id) => format!("/games/{id}/export"),
                None if is_kept => format!("/games/unsaved/export?key={}", saved.key),
                None => {
                    let rules = RulesForm::of(record.rules()).query_with(&Position::default());
                    format!("/analyse/export?line={}&{rules}", cursor.whole_line())
                }
            },
            rules: RulesForm::of(record.rules()),
            position: game.position().to_string(),
            diagram: Diagram::of(&game),
            turn: game.turn().to_string(),
            line: LineMove::all_of(cursor),
            depth: cursor.depth(),
            main_moves: cursor.main_moves(),
            next: names(tree, tree.children(node)),
            comment: tree.comment(node).to_owned(),
            labels: tree.labels(node).map(label).collect(),
            title: match record.info().title.as_str() {
                "" => saved.file_name.to_owned(),
                title => title.to_owned(),
            },
            can: StudyActions {
                play,
                pass: play && record.rules().rule() == Rule::Renju,
                promote: study.can_promote(cursor),
                delete: study.can_delete(cursor),
                restore: study.can_undo() || saved.has_earlier,
                redo: study.can_redo(),
                save: !is_kept || study.is_game(),
                resume: origin == Some(Origin::Played) && is_unfinished(),
            },
            words,
        }
    }

    /// A study that is read at a path of its own, and cannot be changed or downloaded.
    pub fn read_only(study: &Study, cursor: &Cursor, path: &str, text: Text) -> StudyView {
        let saved = SaveState {
            stored: None,
            key: 0,
            is_behind: false,
            trouble: None,
            file_name: "",
            has_earlier: false,
        };
        StudyView {
            address: format!("{path}?position={}&move={}", cursor.whole_line(), cursor.depth()),
            export: String::new(),
            can: StudyActions::default(),
            ..StudyView::of(study, cursor, &saved, None, text)
        }
    }
}

impl LineMove {
    fn all_of(cursor: &Cursor) -> Vec<LineMove> {
        let (tree, line) = (cursor.tree(), cursor.whole_line());
        let moves = PlayedMove::alternate(line.first_turn(), line.moves());
        let steps = cursor.line().windows(2).zip(moves);
        steps.map(|(pair, played)| LineMove::of(tree, pair[0], pair[1], played)).collect()
    }

    fn of(tree: &Tree, parent: NodeId, node: NodeId, played: PlayedMove) -> LineMove {
        let mut others = tree.children(parent).filter(|&other| other != node);
        let opening = |first| {
            let nodes = successors(Some(first), |&node| tree.children(node).next());
            names(tree, nodes.take(MOVES_OF_A_VARIATION))
        };
        LineMove {
            played,
            mark: tree.mark(node).and_then(Mark::signs).unwrap_or_default(),
            has_comment: !tree.comment(node).is_empty(),
            variations: others.by_ref().take(VARIATIONS_LISTED).map(opening).collect(),
            unlisted: others.count(),
        }
    }
}

fn names(tree: &Tree, nodes: impl Iterator<Item = NodeId>) -> Vec<String> {
    nodes.filter_map(|node| Some(tree.played(node)?.to_string())).collect()
}
