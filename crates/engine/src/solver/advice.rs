//! Asks the alpha-beta search for the best attack in a position that is proving hard.

use super::Workspace;
use crate::Limits;
use crate::budget::{Budget, ThreadBudget};
use crate::cell::Cell;
use crate::search::{SearchContext, root_moves, search};

impl Workspace<'_> {
    /// The best move and its score after a search of `nodes`, which count towards the solver's.
    pub fn searched_move(&mut self, nodes: u64) -> Option<(Cell, i32)> {
        let whole = self.context.budget;
        let left = whole.limits().nodes.map_or(nodes, |limit| limit.saturating_sub(whole.nodes()));
        let mut limits = Limits::new().nodes(nodes.min(left)).stop(whole.limits().stop.clone());
        limits.time = whole.allowance().map(|time| time.saturating_sub(whole.elapsed()));
        let budget = Budget::exact(whole.platform(), &limits, whole.platform().now());
        // The search counts its plies from the board's first position.
        let mut board = self.board.without(&[]);
        let moves = root_moves(&mut board, 1);
        let context = SearchContext { budget: &budget, ..self.context };
        let report = search(context, &board, moves, &mut self.search_memory, &mut |_| ());
        ThreadBudget::new(whole, 0).report(budget.nodes());
        report.moves.first().map(|best| (best.line[0], best.score))
    }
}
