//! Writes a review into its record, as marks, comments and variations.

use wuziqi_record::{NodeId, Record, Tree};

use super::marks::Mark;
use super::{Commentator, Reason};
use crate::tr;

/// Starts each line that a review adds to a comment, so that a later review can replace it.
const SIGNATURE: &str = "wuziqi: ";

impl Commentator<'_> {
    /// Adds to the record that was reviewed. Its own comments and marks stay.
    pub fn annotate(self, record: &mut Record) {
        let tree = record.tree_mut();
        let unfinished = (!self.review.is_final()).then(|| tr!(self.text, "review-unfinished"));
        sign(tree, NodeId::ROOT, unfinished);
        let nodes: Vec<_> = tree.main_line().take(self.review.moves().len()).collect();
        for (ply, &node) in nodes.iter().enumerate() {
            let mark = self.review.mark(ply);
            tree.set_mark(node, tree.mark(node).or(mark.map(record_mark)));
            sign(tree, node, self.remarks(ply));
            if mark.is_some() {
                self.add_better_play(tree, tree.parent(node).unwrap_or(NodeId::ROOT), ply);
            }
        }
    }

    /// The chances after a move and, if it is marked, the explanation.
    fn remarks(self, ply: usize) -> Vec<String> {
        let mut remarks = Vec::from_iter(self.chances_after(ply));
        if self.review.mark(ply).is_some() {
            remarks.push(self.headline(ply));
            remarks.extend(self.explanation(ply));
        }
        remarks
    }

    fn add_better_play(self, tree: &mut Tree, parent: NodeId, ply: usize) {
        for reason in self.review.reasons(ply) {
            let lines = match reason {
                Reason::HadWin(win) => vec![win.line],
                Reason::Prefers { line, .. } => vec![line],
                Reason::LastDefence { holds, .. } => holds.iter().map(|&hold| vec![hold]).collect(),
                _ => continue,
            };
            for line in lines {
                line.into_iter().fold(parent, |node, played| tree.add(node, played));
            }
        }
    }
}

/// Puts these lines in a comment, in place of those from an earlier review.
fn sign(tree: &mut Tree, node: NodeId, remarks: impl IntoIterator<Item = String>) {
    let own = tree.comment(node).split('\n').filter(|line| !line.starts_with(SIGNATURE));
    let own = own.filter(|_| !tree.comment(node).is_empty()).map(str::to_owned);
    let lines: Vec<_> =
        own.chain(remarks.into_iter().map(|line| format!("{SIGNATURE}{line}"))).collect();
    tree.set_comment(node, &lines.join("\n"));
}

fn record_mark(mark: Mark) -> wuziqi_record::Mark {
    match mark {
        Mark::Inaccuracy => wuziqi_record::Mark::Doubtful,
        Mark::Mistake => wuziqi_record::Mark::Bad,
        Mark::Blunder | Mark::MissedWin => wuziqi_record::Mark::VeryBad,
    }
}
