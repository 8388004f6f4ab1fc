//! A record on the analysis board, and the edits that its windows make. It does no I/O.

mod address;
mod cursor;
mod history;
mod loading;
mod messages;
mod paste;
#[cfg(test)]
mod tests;
mod view;
mod words;

use std::sync::Arc;

use wuziqi_record::{Mark, NodeId, Record};
use wuziqi_rules::{Move, Point};

use crate::book::{Transform, TreeSize, touch};
use crate::play::Refusal;
pub use address::{Address, RulesForm, address_at, address_of, record_of};
pub use cursor::{Cursor, Place};
use history::{Change, Edit, History};
pub use messages::{StudyCommand, StudyMessage, StudyOccasion, StudyVersion};
pub use paste::read_pasted;
pub use view::{SaveState, StudyView};
pub use words::title_of_copy;

/// A record with its undo and redo. What changes nothing is not an edit.
pub struct Study {
    /// Shared with a save in progress, and copied only if an edit comes before that ends.
    record: Arc<Record>,
    /// Whether the main line is a game as it was played, which takes notes and is never changed.
    is_game: bool,
    history: History,
    edits: u64,
    steps: u64,
}

impl Study {
    pub fn new(record: Record, is_game: bool) -> Study {
        Study { record: record.into(), is_game, history: History::default(), edits: 0, steps: 0 }
    }

    pub fn record(&self) -> &Arc<Record> {
        &self.record
    }

    pub fn is_game(&self) -> bool {
        self.is_game
    }

    /// Rises with every change to the record.
    pub fn edits(&self) -> u64 {
        self.edits
    }

    /// Rises with every change but one that goes on typing a comment.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub fn at(&self, place: &Place) -> Cursor<'_> {
        Cursor::at(&self.record, place)
    }

    /// Whether a move made here would lengthen a game, and so needs a board of its own.
    pub fn would_lengthen_game(&self, place: &Place) -> bool {
        self.is_game && self.at(place).is_at_main_end()
    }

    /// Makes a move: one that the tree has is followed, and any other starts a variation.
    pub fn play(&mut self, place: &mut Place, played: Move) -> Result<(), Refusal> {
        let (before, end, mut undo) = (place.clone(), self.main_end(), Vec::new());
        self.follow_or_add(place, played, &mut undo)?;
        self.note_moves(undo, end, before, place);
        Ok(())
    }

    /// Adds moves after this one, as far as they are legal, and makes them the way forward.
    pub fn add_line(&mut self, place: &mut Place, moves: &[Move]) {
        let (before, depth, mut undo) = (place.clone(), self.at(place).depth(), Vec::new());
        let end = self.main_end();
        let _ = moves.iter().try_for_each(|&played| self.follow_or_add(place, played, &mut undo));
        self.go(place, |cursor| cursor.go_to_move(depth));
        self.note_moves(undo, end, before, place);
    }

    /// Replaces the comment after these moves, which need not be the ones on the board.
    pub fn comment(&mut self, moves: &[Move], text: &str) {
        let mut cursor = self.at(&Place::default());
        let node = cursor.walk(moves).nth(moves.len());
        let Some(node) = node.filter(|&node| cursor.tree().comment(node) != text) else { return };
        cursor.go(node);
        let (place, old) = (cursor.place(), cursor.tree().comment(node));
        let goes_on = self.history.goes_on_typing(node, old, text);
        let undo = Edit::Comment { node, text: text.to_owned() }.apply(&mut self.record);
        match goes_on {
            true => self.edits += 1,
            false => self.note(vec![undo], place.clone(), &place),
        }
        self.history.is_typing = true;
    }

    pub fn label(&mut self, place: &Place, point: Point, text: &str) {
        let (node, tree) = (self.at(place).node(), self.record.tree());
        let old = tree.labels(node).find(|label| label.0 == point).map_or("", |label| label.1);
        if old != text && self.record.rules().size().contains(point) {
            self.apply(place, Edit::Label { node, point, text: text.to_owned() });
        }
    }

    /// Marks the last move on the board. Signs that are no mark remove it.
    pub fn mark(&mut self, place: &Place, signs: &str) {
        let (node, mark) = (self.at(place).node(), Mark::of_signs(signs));
        if node != NodeId::ROOT && self.record.tree().mark(node) != mark {
            self.apply(place, Edit::Mark { node, mark });
        }
    }

    /// Takes the record as a transform has left it, and stays at the same move.
    pub fn transform(&mut self, place: &mut Place, how: Transform, moved: Record) {
        let (before, rules) = (place.clone(), moved.rules());
        *place = place.moved(|played| how.played(rules, played));
        if *self.record != moved {
            let undo = Edit::Record(moved.into()).apply(&mut self.record);
            self.note(vec![undo], before, place);
        }
    }

    pub fn rename(&mut self, place: &Place, title: &str) {
        if self.record.info().title != title {
            self.apply(place, Edit::Title(title.to_owned()));
        }
    }

    pub fn can_promote(&self, cursor: &Cursor) -> bool {
        !self.is_game && cursor.main_moves() < cursor.depth()
    }

    /// Makes the moves on the board the start of the main line.
    pub fn promote(&mut self, place: &Place) {
        let cursor = self.at(place);
        if self.can_promote(&cursor) {
            let (nodes, end) = (cursor.line()[1..=cursor.depth()].to_vec(), self.main_end());
            let first = |node| Edit::Place { node, index: Some(0) }.apply(&mut self.record);
            let undo = nodes.into_iter().map(first).collect();
            self.note_moves(undo, end, place.clone(), place);
        }
    }

    pub fn can_delete(&self, cursor: &Cursor) -> bool {
        cursor.depth() > if self.is_game { cursor.main_moves() } else { 0 }
    }

    /// Removes the last move on the board and all that follows it, and says how many moves that is.
    pub fn delete(&mut self, place: &mut Place) -> usize {
        let cursor = self.at(place);
        if !self.can_delete(&cursor) {
            return 0;
        }
        let (node, before) = (cursor.node(), place.clone());
        let (count, end) =
            (1 + TreeSize::below(cursor.tree(), node).moves as usize, self.main_end());
        let undo = Edit::Place { node, index: None }.apply(&mut self.record);
        self.go(place, |_| {});
        self.note_moves(vec![undo], end, before, place);
        count
    }

    /// Puts another record in this one's place, as an edit.
    pub fn replace(&mut self, place: &Place, record: Record) {
        if *self.record != record {
            self.apply(place, Edit::Record(record.into()));
        }
    }

    /// Takes a record that was changed elsewhere. The edits made here can no longer be undone.
    pub fn reload(&mut self, record: Record) {
        (self.record, self.history) = (record.into(), History::default());
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Takes back the last edit, and goes to where it was made.
    pub fn undo(&mut self, place: &mut Place) {
        let undone = self.history.undo(&mut self.record);
        self.arrive(place, undone);
    }

    /// Goes back to a record from before the first edit that is remembered.
    pub fn undo_to(&mut self, place: &mut Place, record: Record) {
        let edits = vec![Edit::Record(record.into())];
        self.history.add_oldest(Change::new(edits, place.clone(), place.clone()));
        self.undo(place);
    }

    pub fn redo(&mut self, place: &mut Place) {
        let redone = self.history.redo(&mut self.record);
        self.arrive(place, redone);
    }

    /// Moves a window's place.
    pub fn go(&self, place: &mut Place, way: impl FnOnce(&mut Cursor)) {
        let mut cursor = self.at(place);
        way(&mut cursor);
        *place = cursor.place();
    }

    fn follow_or_add(
        &mut self,
        place: &mut Place,
        played: Move,
        undo: &mut Vec<Edit>,
    ) -> Result<(), Refusal> {
        let cursor = self.at(place);
        let parent = cursor.node();
        let node = match cursor.tree().child(parent, played) {
            Some(known) => known,
            None => {
                let (game, None) = cursor.game() else { return Err(Refusal::GameOver) };
                Refusal::check(&game, played)?;
                // A move beside those of an absent part would take their place.
                if self.would_lengthen_game(place) || cursor.tree().absent_part(parent).is_some() {
                    return Err(Refusal::GameOver);
                }
                let tree = Arc::make_mut(&mut self.record).tree_mut();
                touch(tree, parent);
                let node = tree.add(parent, played);
                undo.push(Edit::Place { node, index: None });
                node
            }
        };
        self.go(place, |cursor| cursor.go(node));
        Ok(())
    }

    fn apply(&mut self, place: &Place, edit: Edit) {
        let undo = edit.apply(&mut self.record);
        self.note(vec![undo], place.clone(), place);
    }

    fn main_end(&self) -> Option<NodeId> {
        self.record.tree().main_line().last()
    }

    /// Notes an edit of moves. The record's result was that of the main line that ended at `end`.
    fn note_moves(
        &mut self,
        mut undo: Vec<Edit>,
        end: Option<NodeId>,
        before: Place,
        after: &Place,
    ) {
        if self.record.info().result.is_some() && self.main_end() != end {
            undo.push(Edit::Result(None).apply(&mut self.record));
        }
        self.note(undo, before, after);
    }

    fn note(&mut self, undo: Vec<Edit>, before: Place, after: &Place) {
        if !undo.is_empty() {
            self.history.add(Change::new(undo, before, after.clone()));
            (self.edits, self.steps) = (self.edits + 1, self.steps + 1);
        }
    }

    fn arrive(&mut self, place: &mut Place, at: Option<Place>) {
        if let Some(at) = at {
            (*place, self.edits, self.steps) = (at, self.edits + 1, self.steps + 1);
        }
    }
}
