//! Playing the steps of an opening rule.

mod balance;
mod decisions;
mod evaluator;
mod proposals;

use fastrand::Rng;
use wuziqi_rules::{Action, Contest, Game, Position, RuleSet, Step};

use crate::engine::{LEVEL_TABLE_BYTES_PER_NODE, TOP_LEVEL_TIME};
use crate::handicap::Handicap;
use crate::search::SearchConfig;
use crate::transposition::TranspositionTable;
use crate::{Engine, GameOver, Level, Limits};
use evaluator::OpeningEvaluator;
#[cfg(feature = "internals")]
pub use proposals::scatter;

/// A decision compares many positions, so a level gets the nodes of this many of its moves.
const MOVES_PER_DECISION: u64 = 8;
/// Level 10 adds this much noise to position scores to vary its play.
const TOP_LEVEL_NOISE: i32 = 12;
const BALANCING_NODES: u64 = 600_000;

impl Engine {
    /// What a player of this level does next, in any step of an opening or after it: one legal
    /// action, or several in a row that belong together, such as three stones or all the offers.
    /// The level, the seed and the limits work as in [`choose`](Engine::choose), but for the whole
    /// decision. Level 10 takes 2 seconds, or 4 to place several stones.
    ///
    /// ```
    /// use wuziqi_engine::{Engine, Level, Limits, Native};
    /// use wuziqi_rules::{Contest, Game, OpeningRule, RuleSet};
    ///
    /// let swap2 = Contest::new(Game::new(RuleSet::default()), OpeningRule::Swap2)?;
    /// let stones = Engine::new(Native).decide(&swap2, Level::new(5)?, 1, &Limits::new())?;
    /// assert_eq!(stones.len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn decide(
        &mut self,
        contest: &Contest,
        level: Level,
        seed: u64,
        limits: &Limits,
    ) -> Result<Vec<Action>, GameOver> {
        let game = contest.game();
        let Some(step) = contest.step() else {
            return Ok(vec![self.choose(game, level, seed, limits)?.into()]);
        };
        let started = self.platform.now();
        let board = self.board(game)?;
        let mut random = Rng::with_seed(seed ^ board.hash());
        if level == Level::MIN {
            return Ok(proposals::random_turn(contest, &mut random));
        }
        let handicap = Handicap::of(level);
        let search_config = match handicap {
            Some(_) => SearchConfig::classical(self.tuning.clone()),
            None => self.search_config(game.rules()),
        };
        let own_table;
        let (table, limits) = match handicap {
            Some(handicap) => {
                let nodes = handicap.nodes * MOVES_PER_DECISION;
                own_table = TranspositionTable::new(nodes as usize * LEVEL_TABLE_BYTES_PER_NODE);
                (&own_table, limits.cap_work(nodes, handicap.depth))
            }
            None => {
                let table = self.table.get_or_insert_with(|| TranspositionTable::new(self.memory));
                table.begin_search();
                let moves = if matches!(step, Step::Place { left: 2.., .. }) { 2 } else { 1 };
                (&*table, limits.cap_time(TOP_LEVEL_TIME * moves))
            }
        };
        let noise = handicap.map_or(TOP_LEVEL_NOISE, |handicap| handicap.noise);
        let mut evaluator =
            OpeningEvaluator::new(&*self.platform, table, search_config, &board, random, noise);
        let allowance = evaluator.allowance(&limits, started);
        Ok(evaluator.decide(contest, step, &allowance))
    }

    /// A few random set-up stones that leave the game as even as the engine can find, for
    /// [`OpeningRule::Balanced`](wuziqi_rules::OpeningRule::Balanced). It searches some 600,000
    /// nodes, unless `limits` are tighter; the seed then gives the same stones on every machine.
    pub fn balanced(&mut self, rules: RuleSet, seed: u64, limits: &Limits) -> Position {
        let started = self.platform.now();
        let Ok(board) = self.board(&Game::new(rules)) else { return Position::default() };
        let table = TranspositionTable::new(BALANCING_NODES as usize * LEVEL_TABLE_BYTES_PER_NODE);
        let random = Rng::with_seed(seed);
        let mut evaluator = OpeningEvaluator::new(
            &*self.platform,
            &table,
            self.search_config(rules),
            &board,
            random,
            0,
        );
        let allowance = evaluator.allowance(&limits.cap_work(BALANCING_NODES, u32::MAX), started);
        evaluator.even_position(rules, &allowance)
    }
}
