//! Gives a large study the parts that a window is about to show.

use std::collections::HashMap;
use std::iter::successors;
use std::sync::Arc;

use wuziqi_record::NodeId;

use super::view::{MOVES_OF_A_VARIATION, VARIATIONS_LISTED};
use super::{Place, Study};
use crate::book::{Digest, attach, digest_of};

impl Study {
    /// The parts that are missing from the main line, and from a place's line and its listed variations.
    pub fn wanted_parts(&self, place: &Place) -> Vec<Digest> {
        self.absent(place).into_iter().map(|(_, digest)| digest).collect()
    }

    /// Adds those of them that are at hand, which is no edit. False if one is damaged.
    pub fn add_parts(&mut self, place: &Place, parts: &HashMap<Digest, String>) -> bool {
        self.absent(place).into_iter().all(|(node, digest)| {
            let sgf = parts.get(&digest);
            sgf.is_none_or(|sgf| attach(Arc::make_mut(&mut self.record).tree_mut(), node, sgf))
        })
    }

    fn absent(&self, place: &Place) -> Vec<(NodeId, Digest)> {
        let (cursor, tree) = (self.at(place), self.record.tree());
        let others =
            cursor.line().iter().flat_map(|&node| tree.children(node).take(VARIATIONS_LISTED + 1));
        let onward = |first| successors(Some(first), |&node| tree.children(node).next());
        let listed = others.flat_map(|first| onward(first).take(MOVES_OF_A_VARIATION - 1));
        let shown = listed.chain(cursor.line().last().copied()).chain(self.main_end());
        let mut absent: Vec<_> =
            shown.filter_map(|it| Some((it, digest_of(tree.absent_part(it)?)))).collect();
        absent.sort_by_key(|(_, digest)| *digest);
        absent.dedup();
        absent
    }
}
