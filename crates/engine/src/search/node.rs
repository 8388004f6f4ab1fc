//! One node of the principal-variation search.

use arrayvec::ArrayVec;

use super::{FourSearch, MAX_HEIGHT, PLY, Searcher};
use crate::cell::Cell;
use crate::pattern::Threat;
use crate::score::{DECISIVE, DOOMED, DRAW, INFINITE, is_decisive, win_at};
use crate::table::{Bound, Entry};
use crate::weights::Pressure;

/// Below this depth, a win by fours is taken without looking for a quicker one.
const SHALLOW: i32 = 4 * PLY;
/// Above this depth, a node that the table knows no move for is searched less deeply.
const UNKNOWN_DEPTH: i32 = 3 * PLY;
/// A stored move may be singular if its search was at most this much shallower than the node's.
const TRUSTED_SHORTFALL: i32 = 3 * PLY;

/// What a node is asked to find out.
#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    /// Plies from the root.
    pub height: usize,
    /// Whether a cut-off is expected here.
    pub expects_cut: bool,
}

impl Node {
    #[inline]
    pub fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    #[inline]
    fn child(self, depth: i32) -> Node {
        let expects_cut = !self.is_principal() && !self.expects_cut;
        Node { alpha: -self.beta, beta: -self.alpha, depth, height: self.height + 1, expects_cut }
    }

    /// A child that is asked only whether its move beats alpha.
    #[inline]
    fn scout(self, depth: i32, expects_cut: bool) -> Node {
        Node {
            alpha: -self.alpha - 1,
            beta: -self.alpha,
            depth,
            height: self.height + 1,
            expects_cut,
        }
    }
}

/// The move from the table, and how the move loop is to treat it.
#[derive(Clone, Copy)]
enum Lead {
    Try { cell: Cell, extension: i32 },
    Skip(Cell),
}

impl Searcher<'_> {
    /// The position's score. Once the budget is spent it means nothing.
    pub(super) fn search(&mut self, mut node: Node) -> i32 {
        self.lines[node.height].clear();
        if let Some(score) = self.settled_score(node) {
            return score;
        }
        if self.board.has(!self.board.turn(), Threat::Five) {
            return self.answer_four(node);
        }
        if node.depth <= 0 {
            let estimate = self.evaluate();
            return if estimate >= node.beta {
                estimate
            } else {
                self.win_by_fours().map_or(estimate, |win| win.0)
            };
        }
        let entry = self.table.get(self.board.hash());
        if let Some(score) = entry.and_then(|entry| stored_answer(entry, node)) {
            return score;
        }
        let is_selective = !self.is_exact && !node.is_principal() && !is_decisive(node.beta);
        let estimate = self.evaluate();
        let estimate = entry.map_or(estimate, |entry| refine(estimate, entry));
        if is_selective && estimate - self.futility_margin(node.depth) >= node.beta {
            return estimate;
        }
        if entry.is_none()
            && let Some((score, best)) = self.win_by_fours()
            && (score >= node.beta || node.depth < SHALLOW)
        {
            self.store(Entry { best, score, depth: node.depth, bound: Bound::AtLeast });
            self.lines[node.height].push(best);
            return score;
        }
        if is_selective && estimate + self.razor_margin(node.depth) <= node.alpha {
            return estimate;
        }
        let cell = entry.map_or(Cell::NONE, |entry| entry.best);
        if cell == Cell::NONE && node.depth > UNKNOWN_DEPTH && !self.is_exact {
            node.depth -= self.tuning.reduction_unknown;
        }
        let extension = entry.map_or(0, |entry| self.singular_extension(node, entry));
        let result = self.search_moves(node, Lead::Try { cell, extension });
        self.store(result);
        result.score
    }

    /// The score of a node that needs no search, or may have none.
    #[inline]
    fn settled_score(&mut self, node: Node) -> Option<i32> {
        let (board, mover) = (&self.board, self.board.turn());
        let stones = board.stone_count();
        if board.has(mover, Threat::Five) {
            Some(win_at(stones + 1))
        } else if board.has(mover, Threat::OpenFour) && !board.has(!mover, Threat::Five) {
            Some(win_at(stones + 3))
        } else if self.meter.check(board.placed())
            || (board.cannot_win(mover) && board.cannot_win(!mover))
        {
            Some(DRAW)
        } else if node.height >= MAX_HEIGHT {
            Some(board.evaluate())
        } else if win_at(stones + 3) <= node.alpha {
            // A quicker win is known than any that can start here.
            Some(node.alpha)
        } else {
            None
        }
    }

    #[inline]
    fn win_by_fours(&mut self) -> Option<(i32, Cell)> {
        FourSearch::new(&mut self.board, &mut self.meter).win(self.tuning.leaf_fours)
    }

    /// A forced reply costs no depth.
    fn answer_four(&mut self, mut node: Node) -> i32 {
        let mut best = -win_at(self.board.stone_count() + 2);
        for block in self.board.blocks() {
            self.table.prefetch(self.board.hash_after(block));
            self.board.place(block);
            let score = -self.search(node.child(node.depth));
            self.board.undo();
            if score > best {
                best = score;
                self.extend_line(node, block);
            }
            if best >= node.beta {
                break;
            }
            node.alpha = node.alpha.max(best);
        }
        best
    }

    /// More depth for the table's move if a shallow search finds every other clearly worse.
    fn singular_extension(&mut self, node: Node, entry: Entry) -> i32 {
        let is_trusted = entry.bound != Bound::AtMost
            && entry.depth >= node.depth - TRUSTED_SHORTFALL
            && !is_decisive(entry.score);
        if node.depth < self.tuning.singular_depth || !is_trusted || self.is_exact {
            return 0;
        }
        let beta = entry.score - self.tuning.singular_margin * node.depth / PLY;
        let others = self.search_moves(
            Node { alpha: beta - 1, beta, depth: node.depth / 2, ..node },
            Lead::Skip(entry.best),
        );
        if others.score < beta {
            self.tuning.singular_extension.min(self.move_cost(entry.best) - 1)
        } else {
            0
        }
    }

    fn search_moves(&mut self, mut node: Node, lead: Lead) -> Entry {
        let (Lead::Try { cell: first, .. } | Lead::Skip(first)) = lead;
        let mut result =
            Entry { best: Cell::NONE, score: -INFINITE, depth: node.depth, bound: Bound::AtMost };
        let mut picker = self.picker(first, self.board.pressure());
        let (mut failures, mut tried) = (ArrayVec::<Cell, 16>::new(), 0);
        while let Some((cell, gap)) = self.pick(&mut picker) {
            let extension = match lead {
                Lead::Skip(skipped) if cell == skipped => continue,
                Lead::Try { cell: favorite, extension } if cell == favorite => extension,
                _ => 0,
            };
            if tried > 0 && self.has_tried_enough(node, tried, gap, result.score) {
                result.score = result.score.max(DOOMED);
                break;
            }
            if !self.board.allows(cell) {
                continue;
            }
            let score = self.search_move(node, cell, extension, tried, gap);
            tried += 1;
            result.score = result.score.max(score);
            if score > node.alpha {
                (result.best, result.bound) = (cell, Bound::Exact);
                self.extend_line(node, cell);
                if score >= node.beta {
                    result.bound = Bound::AtLeast;
                    self.history.learn(&self.board, cell, &failures, node.depth);
                    break;
                }
                node.alpha = score;
            }
            if self.meter.is_spent() {
                break;
            }
            let _ = failures.try_push(cell);
        }
        self.drop_picker(picker);
        if tried == 0 {
            let is_lost =
                self.board.pressure() == Pressure::OpenThree || matches!(lead, Lead::Skip(_));
            let end = (self.board.stone_count() + 4).min(self.board.rules().size().area());
            result.score = if is_lost { -win_at(end) } else { DRAW };
        }
        result
    }

    /// Plays a move and searches it: the first in full, a later one in full only if a reduced
    /// search shows that it may be better.
    #[inline]
    pub(super) fn search_move(
        &mut self,
        node: Node,
        cell: Cell,
        extension: i32,
        tried: i32,
        gap: i32,
    ) -> i32 {
        let depth = node.depth - self.move_cost(cell) + extension;
        let reduction =
            if tried == 0 { 0 } else { self.reduction(node, cell, tried, gap).min(depth - 1) };
        if depth > 0 {
            self.table.prefetch(self.board.hash_after(cell));
        }
        self.board.place(cell);
        let mut score = INFINITE;
        if reduction > 0 {
            score = -self.search(node.scout(depth - reduction, true));
        }
        if tried > 0 && score > node.alpha {
            score = -self.search(node.scout(depth, !node.expects_cut));
        }
        if tried == 0 || (score > node.alpha && node.is_principal()) {
            score = -self.search(node.child(depth));
        }
        self.board.undo();
        score
    }

    /// Makes `cell`, followed by the line of the child just searched, this node's line.
    #[inline]
    fn extend_line(&mut self, node: Node, cell: Cell) {
        if node.is_principal()
            && let [line, rest, ..] = &mut self.lines[node.height..]
        {
            line.clear();
            line.push(cell);
            line.extend_from_slice(rest);
        }
    }

    #[inline]
    fn store(&self, entry: Entry) {
        if !self.meter.is_spent() {
            self.table.put(self.board.hash(), entry);
        }
    }
}

/// The stored score, if it answers the node's question. A win or loss does at any depth.
#[inline]
fn stored_answer(entry: Entry, node: Node) -> Option<i32> {
    let (is_high, is_low) = (entry.score >= node.beta, entry.score <= node.alpha);
    let is_deep = entry.depth >= node.depth;
    let answers = (is_high && entry.bound != Bound::AtMost && (is_deep || entry.score > DECISIVE))
        || (is_low && entry.bound != Bound::AtLeast && (is_deep || entry.score < -DECISIVE));
    (answers && !node.is_principal()).then_some(entry.score)
}

/// A stored bound is a better guess than the evaluation that it contradicts.
#[inline]
fn refine(estimate: i32, entry: Entry) -> i32 {
    match entry.bound {
        _ if is_decisive(entry.score) => estimate,
        Bound::AtLeast => estimate.max(entry.score),
        Bound::AtMost => estimate.min(entry.score),
        Bound::Exact => entry.score,
    }
}
