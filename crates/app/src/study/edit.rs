//! Changes to a study's record. What changes nothing is not an edit, so that only looking through a
//! played game never makes a copy of it.

use std::sync::Arc;

use wuziqi_record::{NodeId, Record};
use wuziqi_rules::Move;

use super::Study;
use crate::api::Refusal;

impl Study {
    /// Makes a move: one that the tree has is followed, and any other starts a variation.
    pub fn play(&mut self, played: Move) -> Result<(), Refusal> {
        let parent = self.node();
        if let Some(known) = self.tree().child(parent, played) {
            self.go(known);
            return Ok(());
        }
        let (game, None) = self.game() else { return Err(Refusal::GameOver) };
        Refusal::check(&game, played)?;
        let node = self.edit().tree_mut().add(parent, played);
        self.follow(node);
        Ok(())
    }

    /// Adds moves after this one, as far as they are legal, and makes them the way forward.
    pub fn add_line(&mut self, moves: &[Move]) {
        let depth = self.depth;
        let _ = moves.iter().try_for_each(|&played| self.play(played));
        self.depth = depth;
    }

    /// Replaces the comment after these moves, which need not be the ones on the board.
    pub fn comment(&mut self, moves: &[Move], text: &str) {
        let node = self.walk(moves).nth(moves.len());
        if let Some(node) = node.filter(|&node| self.tree().comment(node) != text) {
            self.edit().tree_mut().set_comment(node, text);
        }
    }

    pub fn rename(&mut self, title: &str) {
        if self.record.info().title != title {
            self.edit().info_mut().title = title.to_owned();
        }
    }

    pub fn can_promote(&self) -> bool {
        self.main_moves() < self.depth
    }

    /// Makes the moves on the board the start of the main line.
    pub fn promote(&mut self) {
        if self.can_promote() {
            let node = self.node();
            self.edit().tree_mut().promote(node);
        }
    }

    /// Removes the last move on the board, and all that follows it.
    pub fn delete(&mut self) {
        let node = self.node();
        if node == NodeId::ROOT {
            return;
        }
        let before = Study { before_deletion: None, ..self.clone() };
        self.edit().tree_mut().remove(node);
        self.follow(self.line[self.depth - 1]);
        self.before_deletion = Some(Box::new(before));
    }

    /// Whether the last edit was a deletion.
    pub fn can_restore(&self) -> bool {
        self.before_deletion.is_some()
    }

    /// Brings back what the last edit deleted.
    pub fn restore(&mut self) {
        if let Some(before) = self.before_deletion.take() {
            *self = Study { edits: self.edits + 1, ..*before };
        }
    }

    fn edit(&mut self) -> &mut Record {
        self.edits += 1;
        self.before_deletion = None;
        Arc::make_mut(&mut self.record)
    }
}
