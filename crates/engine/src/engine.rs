//! The facade through which every caller uses the engine.

use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;
use wuziqi_rules::{Connect, Game, Move, Rule, RuleSet};

use crate::board::Board;
use crate::budget::Budget;
use crate::handicap::{Handicap, aimless_move};
use crate::lookup_tables::LookupTables;
use crate::memory::{OutOfMemory, solver_memory_for};
use crate::network::Network;
use crate::search::{self, Report, RootMove, SearchConfig, SearchMemory, Tuning};
use crate::solver::ProofTable;
use crate::transposition::TranspositionTable;
use crate::{Analysis, Level, Limits, Platform};

const DEFAULT_MEMORY: usize = 16 << 20;
pub(crate) const TOP_LEVEL_TIME: Duration = Duration::from_secs(2);
/// Level 10 adds this much noise to move scores to vary its play, and more in the first few moves.
const TOP_LEVEL_NOISE: i32 = 6;
const OPENING_NOISE: i32 = 30;
const OPENING_STONES: usize = 6;
pub(crate) const LEVEL_TABLE_BYTES_PER_NODE: usize = 8;

/// A computer player. Keep one for each thread that searches; it serves any game, and what it has
/// learned in one search speeds up the next.
pub struct Engine {
    pub(crate) platform: Box<dyn Platform>,
    pub(crate) memory: usize,
    /// The solver sizes its graphs and caches in proportion to this many bytes.
    pub(crate) solver_memory: usize,
    /// What the last solve has proven on its way.
    pub(crate) proofs: Option<Box<ProofTable>>,
    /// Made at the first search that needs it.
    pub(crate) table: Option<TranspositionTable>,
    search_memory: Option<SearchMemory>,
    pub(crate) tables: Option<(Rule, Connect, Arc<LookupTables>)>,
    pub(crate) tuning: Tuning,
    pub(crate) network_tuning: Tuning,
    /// The lab's choice of another network, or of none, in place of the one that is built in.
    pub(crate) network: Option<Option<Arc<Network>>>,
    pub(crate) simd_level: fearless_simd::Level,
    /// While this is `Some`, every proof is checked and the result is added to it.
    #[cfg(feature = "internals")]
    pub(crate) audits: Option<Vec<crate::internals::Audit>>,
}

impl Engine {
    /// An engine that takes its clock and threads from `platform`, with 16 MB for its hash table.
    pub fn new(platform: impl Platform + 'static) -> Engine {
        Engine {
            platform: Box::new(platform),
            memory: DEFAULT_MEMORY,
            solver_memory: DEFAULT_MEMORY,
            proofs: None,
            table: None,
            search_memory: None,
            tables: None,
            tuning: Tuning::CLASSICAL,
            network_tuning: Tuning::NETWORK,
            network: None,
            simd_level: fearless_simd::Level::new(),
            #[cfg(feature = "internals")]
            audits: None,
        }
    }

    /// Sets the size of the hash table in bytes, which empties it if the size changes. The rest of
    /// the engine takes about 6 MB.
    pub fn set_memory(&mut self, bytes: usize) {
        if bytes != self.memory {
            (self.memory, self.solver_memory) = (bytes, bytes);
            self.forget();
        }
    }

    /// Like [`set_memory`](Engine::set_memory), but first asks whether the system will give that
    /// much, and keeps the old size if not. If there is room for the table and not for all that the
    /// solver may add, the solver makes do with less.
    pub fn try_set_memory(&mut self, bytes: usize) -> Result<(), OutOfMemory> {
        if bytes != self.memory {
            self.forget();
            (self.memory, self.solver_memory) = (bytes, solver_memory_for(bytes)?);
        }
        Ok(())
    }

    /// Empties the hash table, so that the next search is that of a new engine.
    pub fn forget(&mut self) {
        (self.table, self.search_memory, self.proofs) = (None, None, None);
    }

    /// Searches at full strength, calling `progress` after each iteration. However soon it is
    /// stopped, there is a best move.
    pub fn analyze(
        &mut self,
        game: &Game,
        limits: &Limits,
        mut progress: impl FnMut(&Analysis),
    ) -> Result<Analysis, GameOver> {
        let started = self.platform.now();
        let mut board = self.board(game)?;
        let moves = search::root_moves_except(&mut board, limits.lines, &limits.excluded);
        Ok(self.search(&board, moves, limits, started, &mut progress))
    }

    /// The move that a player of this level makes: always legal, and never a foul. The level has
    /// its own limits, which `limits` can only tighten. The seed decides among similar moves; below
    /// level 10 the same seed gives the same move on every machine, if time allows.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        limits: &Limits,
    ) -> Result<Move, GameOver> {
        let started = self.platform.now();
        let mut board = self.board(game)?;
        let mut random = Rng::with_seed(seed ^ board.hash());
        let limits = limits.clone().lines(1).quick_when_forced();
        if level == Level::MIN {
            let legal: Vec<_> =
                board.vacant().clone().iter().filter(|&cell| board.allows(cell)).collect();
            let drawn = pick_random(&legal, &mut random);
            return Ok(drawn.map_or(Move::Pass, |cell| cell.point().into()));
        }
        if let Some(cell) = aimless_move(level, &mut board, &mut random) {
            return Ok(cell.point().into());
        }
        if let Some(handicap) = Handicap::for_move(level, Network::fits(game.rules()), &mut random)
        {
            return Ok(self.choose_with_handicap(board, handicap, &mut random, limits, started));
        }
        let noise =
            if board.stone_count() < OPENING_STONES { OPENING_NOISE } else { TOP_LEVEL_NOISE };
        let moves = add_noise(search::root_moves(&mut board, 1), noise, &mut random);
        let limits = limits.cap_time(TOP_LEVEL_TIME);
        Ok(self.search(&board, moves, &limits, started, &mut |_| ()).best())
    }

    fn choose_with_handicap(
        &self,
        mut board: Board,
        handicap: Handicap,
        random: &mut Rng,
        limits: Limits,
        started: Duration,
    ) -> Move {
        let mut moves = search::root_moves(&mut board, 1);
        let overlooked = handicap.overlooked_stones(&board, random);
        if !overlooked.is_empty() {
            let mut imagined = board.without(&overlooked);
            let mut imagined_moves = search::root_moves(&mut imagined, 1);
            imagined_moves
                .retain(|root| !overlooked.contains(&root.line[0]) && board.allows(root.line[0]));
            if !imagined_moves.is_empty() {
                (board, moves) = (imagined, imagined_moves);
            }
        }
        let limits = limits.cap_work(handicap.nodes, handicap.depth);
        // A table of its own keeps the move independent of earlier searches.
        let table = TranspositionTable::new(handicap.nodes as usize * LEVEL_TABLE_BYTES_PER_NODE);
        let config = match handicap.has_network {
            true => self.search_config(board.rules()),
            false => SearchConfig::classical(Tuning {
                leaf_fours: handicap.fours,
                ..self.tuning.clone()
            }),
        };
        let budget = Budget::new(&*self.platform, &limits, started);
        let context = config.context(&table, &budget);
        let report = search::search(
            context,
            &board,
            add_noise(moves, handicap.noise, random),
            &mut None,
            &mut |_| (),
        );
        Analysis::new(&report, &board, &budget).best()
    }

    fn search(
        &mut self,
        board: &Board,
        moves: Vec<RootMove>,
        limits: &Limits,
        started: Duration,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let search_config = self.search_config(board.rules());
        let table = self.table.get_or_insert_with(|| TranspositionTable::new(self.memory));
        table.begin_search();
        let budget = Budget::new(&*self.platform, limits, started);
        let analysis = |report: &Report| Analysis::new(report, board, &budget);
        let context = search_config.context(table, &budget);
        analysis(&search::search(context, board, moves, &mut self.search_memory, &mut |report| {
            progress(&analysis(report))
        }))
    }

    /// The strongest configuration for these rules: the network where there is one.
    pub(crate) fn search_config(&self, rules: RuleSet) -> SearchConfig {
        match self.network.clone().unwrap_or_else(|| Network::built_in(rules)) {
            Some(network) => SearchConfig {
                tuning: self.network_tuning.clone(),
                network: Some((network, self.simd_level)),
            },
            None => SearchConfig::classical(self.tuning.clone()),
        }
    }

    pub(crate) fn board(&mut self, game: &Game) -> Result<Board, GameOver> {
        if game.outcome().is_some() {
            return Err(GameOver);
        }
        let rules = game.rules();
        let (rule, connect) = (rules.rule(), rules.connect());
        self.tables.take_if(|cached| (cached.0, cached.1) != (rule, connect));
        let (.., tables) =
            self.tables.get_or_insert_with(|| (rule, connect, Arc::new(LookupTables::new(rules))));
        Ok(Board::new(tables.clone(), game))
    }
}

/// Picks by a random `u32`, because a `usize` would make the choice depend on the machine.
pub(crate) fn pick_random<T: Copy>(items: &[T], random: &mut Rng) -> Option<T> {
    items.get(random.u32(0..items.len().max(1) as u32) as usize).copied()
}

/// A random error of at most `most` either way, small ones being the more likely.
pub(crate) fn random_noise(most: i32, random: &mut Rng) -> i32 {
    random.i32(0..=most) - random.i32(0..=most)
}

fn add_noise(mut moves: Vec<RootMove>, most: i32, random: &mut Rng) -> Vec<RootMove> {
    for root in &mut moves {
        root.bias = random_noise(most, random);
    }
    moves
}

/// The game has ended, so there is no move to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game is already over")]
#[non_exhaustive]
pub struct GameOver;
