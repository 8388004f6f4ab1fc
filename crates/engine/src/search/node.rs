//! One node of the principal-variation search.

use arrayvec::ArrayVec;

use super::{MAX_PLY, ONE_PLY, Searcher, VcfSearch};
use crate::cell::Cell;
use crate::classical::Pressure;
use crate::pattern::Threat;
use crate::score::{DECISIVE, DRAW, INFINITE, LIKELY_LOSS, is_decisive, win_at};
use crate::transposition::{Bound, Entry};

/// Below this depth, a win by fours is taken without looking for a quicker one.
const VCF_CUTOFF_DEPTH: i32 = 4 * ONE_PLY;
/// Internal iterative reduction: above this depth, a node with no hash move is searched less
/// deeply.
const IIR_DEPTH: i32 = 3 * ONE_PLY;
/// A stored move may be singular if its search was at most this much shallower than the node's.
const SINGULAR_DEPTH_MARGIN: i32 = 3 * ONE_PLY;

/// A node's window, depth and place in the tree.
#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    /// Plies from the root.
    pub ply: usize,
    /// Whether a cut-off is expected here.
    pub is_cut_node: bool,
}

impl Node {
    #[inline]
    pub fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    #[inline]
    fn child(self, depth: i32) -> Node {
        let is_cut_node = !self.is_pv() && !self.is_cut_node;
        Node { alpha: -self.beta, beta: -self.alpha, depth, ply: self.ply + 1, is_cut_node }
    }

    /// A null-window child, which only tests whether its move beats alpha.
    #[inline]
    fn null_window(self, depth: i32, is_cut_node: bool) -> Node {
        Node { alpha: -self.alpha - 1, beta: -self.alpha, depth, ply: self.ply + 1, is_cut_node }
    }
}

/// The transposition table's move, and whether the move loop tries it first or excludes it.
#[derive(Clone, Copy)]
enum HashMove {
    Try { cell: Cell, extension: i32 },
    Skip(Cell),
}

impl Searcher<'_> {
    /// The position's score. It is not valid once the budget is spent.
    pub(super) fn search(&mut self, mut node: Node) -> i32 {
        self.pv_lines[node.ply].clear();
        if let Some(score) = self.terminal_score(node) {
            return score;
        }
        if self.board.has(!self.board.turn(), Threat::Five) {
            return self.answer_four(node);
        }
        // Quiescence search: stand pat, or look for a win by fours.
        if node.depth <= 0 {
            let estimate = self.evaluate().score;
            return if estimate >= node.beta {
                estimate
            } else {
                self.win_by_fours().map_or(estimate, |win| win.0)
            };
        }
        let entry = self.table.probe(self.board.hash());
        if let Some(score) = entry.and_then(|entry| table_cutoff(entry, node)) {
            return score;
        }
        let may_prune = !self.is_exact && !node.is_pv() && !is_decisive(node.beta);
        let estimate = self.evaluate();
        let (score, depth_left) = self.refine_by_table(estimate.score, node.depth, entry);
        // Reverse futility pruning.
        if may_prune && score - self.futility_margin(depth_left, estimate.downside) >= node.beta {
            return score - (score - node.beta) * self.tuning.futility_blend / 16;
        }
        if entry.is_none()
            && let Some((score, best)) = self.win_by_fours()
            && (score >= node.beta || node.depth < VCF_CUTOFF_DEPTH)
        {
            self.store(Entry { best, score, depth: node.depth, bound: Bound::Lower });
            self.pv_lines[node.ply].push(best);
            return score;
        }
        // Razoring.
        if may_prune && score + self.razor_margin(depth_left, estimate.upside) <= node.alpha {
            return score;
        }
        let cell = entry.map_or(Cell::NONE, |entry| entry.best);
        // Internal iterative reduction.
        if cell == Cell::NONE && node.depth > IIR_DEPTH && !self.is_exact {
            node.depth -= self.tuning.reduction_unknown;
        }
        let discount = self.move_discount(estimate.downside);
        let extension = entry.map_or(0, |entry| self.singular_extension(node, entry, discount));
        let result = self.search_moves(node, HashMove::Try { cell, extension }, discount);
        if self.evaluator.is_some() && !self.budget.is_spent() {
            self.memory.corrections.update(&self.board, estimate.score, result);
        }
        self.store(result);
        result.score
    }

    /// The score of a node that is decided, or at which the search must stop.
    #[inline]
    fn terminal_score(&mut self, node: Node) -> Option<i32> {
        let (board, mover) = (&self.board, self.board.turn());
        let stones = board.stone_count();
        if board.has(mover, Threat::Five) {
            Some(win_at(stones + 1))
        } else if board.has(mover, Threat::OpenFour) && !board.has(!mover, Threat::Five) {
            Some(win_at(stones + 3))
        } else if self.budget.check(board.nodes())
            || (board.cannot_win(mover) && board.cannot_win(!mover))
        {
            Some(DRAW)
        } else if node.ply >= MAX_PLY {
            Some(board.evaluate())
        } else if win_at(stones + 3) <= node.alpha {
            // Mate distance pruning: no win from here can be quicker than the one already found.
            Some(node.alpha)
        } else {
            None
        }
    }

    #[inline]
    fn win_by_fours(&mut self) -> Option<(i32, Cell)> {
        let (key, cache) = (self.board.hash(), &mut self.memory.cache);
        if cache.has_no_win_by_fours(key) {
            return None;
        }
        let win = VcfSearch::new(&mut self.board, &mut self.budget, self.tuning).win();
        if win.is_none() && !self.budget.is_spent() {
            cache.note_no_win_by_fours(key);
        }
        win
    }

    /// Searches the blocks of a four. They are forced, so they cost no depth.
    fn answer_four(&mut self, mut node: Node) -> i32 {
        let mut best = -win_at(self.board.stone_count() + 2);
        for block in self.board.blocks() {
            self.prefetch(block, node.depth);
            self.board.place(block);
            let score = -self.search(node.child(node.depth));
            self.board.undo();
            if score > best {
                best = score;
                self.update_pv(node, block);
            }
            if best >= node.beta {
                break;
            }
            node.alpha = node.alpha.max(best);
        }
        best
    }

    /// Extra depth for the hash move if a shallow search finds every other move clearly worse.
    fn singular_extension(&mut self, node: Node, entry: Entry, discount: i32) -> i32 {
        let is_trusted = entry.bound != Bound::Upper
            && entry.depth >= node.depth - SINGULAR_DEPTH_MARGIN
            && !is_decisive(entry.score);
        if node.depth < self.tuning.singular_depth || !is_trusted || self.is_exact {
            return 0;
        }
        let beta = entry.score - self.tuning.singular_margin * node.depth / ONE_PLY;
        let others = self.search_moves(
            Node { alpha: beta - 1, beta, depth: node.depth / 2, ..node },
            HashMove::Skip(entry.best),
            discount,
        );
        if others.score < beta { self.tuning.singular_extension } else { 0 }
    }

    /// Every move costs `discount` less depth.
    fn search_moves(&mut self, mut node: Node, hash_move: HashMove, discount: i32) -> Entry {
        let (HashMove::Try { cell: hash_cell, .. } | HashMove::Skip(hash_cell)) = hash_move;
        let mut result =
            Entry { best: Cell::NONE, score: -INFINITE, depth: node.depth, bound: Bound::Upper };
        let mut picker = self.picker(hash_cell);
        let (mut failures, mut tried) = (ArrayVec::<Cell, 16>::new(), 0);
        while let Some((cell, policy_gap)) = self.pick(&mut picker) {
            let extension = match hash_move {
                HashMove::Skip(skipped) if cell == skipped => continue,
                HashMove::Try { cell: hash_cell, extension } if cell == hash_cell => extension,
                _ => 0,
            };
            if tried > 0 && self.late_move_pruning(node, tried, policy_gap, result.score) {
                result.score = result.score.max(LIKELY_LOSS);
                break;
            }
            if !self.board.allows(cell) {
                continue;
            }
            let score = self.search_move(node, cell, extension + discount, tried, policy_gap);
            tried += 1;
            result.score = result.score.max(score);
            if score > node.alpha {
                (result.best, result.bound) = (cell, Bound::Exact);
                self.update_pv(node, cell);
                if score >= node.beta {
                    result.bound = Bound::Lower;
                    self.memory.history.update(&self.board, cell, &failures, node.depth);
                    break;
                }
                node.alpha = score;
            }
            // Stopping here may save generating moves that would all be pruned.
            let is_done = result.score > LIKELY_LOSS
                && self.late_move_pruning(node, tried, self.least_gap_left(&picker), result.score);
            if is_done || self.budget.is_spent() {
                break;
            }
            let _ = failures.try_push(cell);
        }
        self.drop_picker(picker);
        if tried == 0 {
            let is_lost = self.board.pressure() == Pressure::OpenThree
                || matches!(hash_move, HashMove::Skip(_));
            let end = (self.board.stone_count() + 4).min(self.board.rules().size().area());
            result.score = if is_lost { -win_at(end) } else { DRAW };
        }
        result
    }

    /// Plays a move and searches it. Every move after the first gets a reduced null-window search,
    /// and is searched again in full only if that beats alpha.
    #[inline]
    pub(super) fn search_move(
        &mut self,
        node: Node,
        cell: Cell,
        extension: i32,
        tried: i32,
        policy_gap: i32,
    ) -> i32 {
        let depth = node.depth - (self.move_cost(cell) - extension).max(1);
        let reduction = if tried == 0 {
            0
        } else {
            self.late_move_reduction(node, cell, tried, policy_gap).min(depth - 1)
        };
        self.prefetch(cell, depth);
        self.board.place(cell);
        let mut score = INFINITE;
        if reduction > 0 {
            score = -self.search(node.null_window(depth - reduction, true));
        }
        if tried > 0 && score > node.alpha {
            score = -self.search(node.null_window(depth, !node.is_cut_node));
        }
        if tried == 0 || (score > node.alpha && node.is_pv()) {
            score = -self.search(node.child(depth));
        }
        self.board.undo();
        score
    }

    /// Starts fetching what is stored about a move's position while the board is being updated.
    /// A leaf never reads the table.
    #[inline]
    fn prefetch(&self, cell: Cell, depth: i32) {
        let key = self.board.hash_after(cell);
        if depth > 0 {
            self.table.prefetch(key);
        }
        self.memory.cache.prefetch(key);
    }

    /// Makes `cell`, followed by the line of the child just searched, this node's line.
    #[inline]
    fn update_pv(&mut self, node: Node, cell: Cell) {
        if node.is_pv()
            && let [line, rest, ..] = &mut self.pv_lines[node.ply..]
        {
            line.clear();
            line.push(cell);
            line.extend_from_slice(rest);
        }
    }

    #[inline]
    fn store(&self, entry: Entry) {
        if !self.budget.is_spent() {
            self.table.store(self.board.hash(), entry);
        }
    }
}

/// The stored score, if it is outside the window and deep enough. A win or loss counts at any
/// depth.
#[inline]
fn table_cutoff(entry: Entry, node: Node) -> Option<i32> {
    let (is_high, is_low) = (entry.score >= node.beta, entry.score <= node.alpha);
    let is_deep = entry.depth >= node.depth;
    let answers = (is_high && entry.bound != Bound::Upper && (is_deep || entry.score > DECISIVE))
        || (is_low && entry.bound != Bound::Lower && (is_deep || entry.score < -DECISIVE));
    (answers && !node.is_pv()).then_some(entry.score)
}
