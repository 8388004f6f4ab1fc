//! The engine's side of a solve: its threads, and what is kept for the next one.

use std::sync::OnceLock;
use std::time::Duration;

use wuziqi_rules::{Game, Move};

use crate::board::Board;
use crate::budget::Budget;
use crate::search::SearchConfig;
use crate::solver::{
    CheckpointError, ProofTable, ProvenResult, Reporter, SolveProgress, Solver, checkpoint,
};
use crate::transposition::TranspositionTable;
use crate::{Engine, GameOver, Limits, Mode, Solution, Strategy, Verdict};

impl Engine {
    /// Looks for a proof of the result. Beside the hash table it may use up to five times as
    /// much memory again. Asked about the same position again, it goes on from what it has proven.
    ///
    /// ```
    /// use wuziqi_engine::{Engine, Limits, Mode, Native, Verdict};
    /// use wuziqi_rules::{Game, Rule, RuleSet};
    ///
    /// let tic_tac_toe = Game::new(RuleSet::new("3".parse()?, Rule::Freestyle, "3".parse()?)?);
    /// let solution = Engine::new(Native).solve(&tic_tac_toe, Mode::Any, &Limits::new())?;
    /// assert_eq!(solution.verdict(), Verdict::Draw);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(
        &mut self,
        game: &Game,
        mode: Mode,
        limits: &Limits,
    ) -> Result<Solution, GameOver> {
        self.solve_with_progress(game, mode, limits, |_| ())
    }

    /// The same, calling `progress` every few seconds at most, except in [`Mode::Fours`].
    pub fn solve_with_progress(
        &mut self,
        game: &Game,
        mode: Mode,
        limits: &Limits,
        mut progress: impl FnMut(&SolveProgress),
    ) -> Result<Solution, GameOver> {
        let started = self.platform.now();
        let board = self.board(game)?;
        let can_draw_by_pass = game.moves().last() == Some(&Move::Pass);
        let (solution, _result) =
            self.prove(board, can_draw_by_pass, mode, limits, started, &mut progress);
        #[cfg(feature = "internals")]
        if let Some((audits, result)) = self.audits.as_mut().zip(_result) {
            audits.push(crate::internals::Audit::new(game, &result, &solution));
        }
        Ok(solution)
    }

    /// What the last solve has proven on its way, for [`resume`](Engine::resume).
    pub fn checkpoint(&self) -> Option<Vec<u8>> {
        self.proofs.as_deref().map(checkpoint::write)
    }

    /// Lets the next solve of this game go on from a checkpoint. Its proofs are taken on trust.
    pub fn resume(&mut self, game: &Game, checkpoint: &[u8]) -> Result<(), CheckpointError> {
        let board = self.board(game).map_err(|GameOver| CheckpointError::OtherPosition)?;
        let proofs = self.new_proof_table(&board);
        checkpoint::read(checkpoint, &proofs)?;
        self.proofs = Some(proofs);
        Ok(())
    }

    fn new_proof_table(&self, board: &Board) -> Box<ProofTable> {
        Box::new(ProofTable::new(board.hash(), self.solver_memory / 2 * 3))
    }

    pub(crate) fn prove(
        &mut self,
        mut board: Board,
        can_draw_by_pass: bool,
        mode: Mode,
        limits: &Limits,
        started: Duration,
        progress: Reporter,
    ) -> (Solution, Option<ProvenResult>) {
        let kept = self.proofs.take().filter(|proofs| proofs.root == board.hash());
        let proofs = kept.unwrap_or_else(|| self.new_proof_table(&board));
        // The other modes also have to rule wins out, and the classical evaluation is far quicker to
        // find the defence that ends all threats.
        let config = match mode {
            Mode::Any => self.search_config(board.rules()),
            Mode::Fours | Mode::Threats => SearchConfig::classical(self.tuning.clone()),
        };
        let table = self.table.get_or_insert_with(|| TranspositionTable::new(self.memory));
        table.begin_search();
        let budget = Budget::new(&*self.platform, limits, started);
        let threads = if mode == Mode::Fours { 1 } else { limits.threads };
        let (context, memory) = (config.context(table, &budget), self.solver_memory / threads);
        let result = OnceLock::new();
        // Each thread has graphs of its own, and avoids the defences that another is working on.
        let run = |progress: Reporter| {
            let mut solver = Solver::new(context, &proofs, board.clone(), memory, can_draw_by_pass);
            if let Some(found) = solver.solve(mode, progress) {
                result.get_or_init(|| found);
                budget.finish();
            }
            solver.is_exhausted
        };
        let helpers = (1..threads).map(|_| Box::new(|| _ = run(&mut |_| ())) as Box<_>);
        let mut is_exhausted = false;
        let mut main = || {
            is_exhausted = run(progress);
            budget.finish();
        };
        self.platform.run(&mut main, helpers.collect());
        let (result, nodes) = (result.into_inner(), budget.nodes());
        if let Some(result) = &result {
            proofs.keep_result(mode, result);
        }
        self.proofs = Some(proofs);
        let described = result.as_ref().map(|result| result.describe(&mut board));
        let (verdict, line) = described.unwrap_or((Verdict::Unknown, Vec::new()));
        let strategy = result.as_ref().and_then(|result| Strategy::of(result, &mut board));
        let is_exhausted = verdict != Verdict::Win && (verdict != Verdict::Unknown || is_exhausted);
        (Solution { verdict, line, strategy, is_exhausted, nodes }, result)
    }
}
