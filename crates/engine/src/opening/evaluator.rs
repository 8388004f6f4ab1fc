//! Scores many opening positions within one set of limits.

use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;
use wuziqi_rules::{Color, Game, Point, Rule};

use crate::board::Board;
use crate::budget::Budget;
use crate::engine::random_noise;
use crate::lookup_tables::LookupTables;
use crate::score::MAX_ESTIMATE;
use crate::search::{self, RootMove, SearchConfig};
use crate::transposition::TranspositionTable;
use crate::{Limits, Platform};

/// A search considers this many moves, and as many more as it is to rank.
const MOVES_CONSIDERED: usize = 40;
/// How many of White's best fourth moves are tried against Black's offers.
const FOURTH_MOVES_TRIED: usize = 3;
/// In gomoku, Black wins from three stones more often than the classical evaluation predicts. In
/// standard Swap2, Black scores about 62% with no bonus and 38% with twice this.
const THREE_STONE_BONUS: i32 = 35;
/// Each round of a selection keeps one candidate in this many.
const ELIMINATION_FACTOR: usize = 4;

/// The time and the node count at which a piece of work must be done.
pub struct Allowance {
    limits: Limits,
    deadline: Option<Duration>,
    last_node: Option<u64>,
}

/// Gives scores for Black, whoever is to move.
pub struct OpeningEvaluator<'a> {
    platform: &'a dyn Platform,
    table: &'a TranspositionTable,
    search_config: SearchConfig,
    tables: Arc<LookupTables>,
    nodes: u64,
    /// The largest random error that is added to a score.
    noise: i32,
    pub random: Rng,
}

impl<'a> OpeningEvaluator<'a> {
    pub fn new(
        platform: &'a dyn Platform,
        table: &'a TranspositionTable,
        search_config: SearchConfig,
        board: &Board,
        random: Rng,
        noise: i32,
    ) -> OpeningEvaluator<'a> {
        OpeningEvaluator {
            platform,
            table,
            search_config,
            tables: board.shared_tables(),
            nodes: 0,
            noise,
            random,
        }
    }

    /// The whole allowance that the limits give.
    pub fn allowance(&self, limits: &Limits, started: Duration) -> Allowance {
        let time = Budget::new(self.platform, limits, started).allowance();
        Allowance {
            limits: Limits { clock: None, ..limits.clone() },
            deadline: time.map(|time| started.saturating_add(time)),
            last_node: limits.nodes,
        }
    }

    /// What is left of an allowance, divided by `parts`.
    pub fn part(&self, allowance: &Allowance, parts: usize) -> Allowance {
        let now = self.platform.now();
        Allowance {
            limits: allowance.limits.clone(),
            deadline: allowance.deadline.map(|end| now + end.saturating_sub(now) / parts as u32),
            last_node: (allowance.last_node)
                .map(|end| self.nodes + end.saturating_sub(self.nodes) / parts as u64),
        }
    }

    /// At most so many nodes of an allowance.
    pub fn some(&self, allowance: &Allowance, nodes: u64) -> Allowance {
        let last_node =
            allowance.last_node.unwrap_or(u64::MAX).min(self.nodes.saturating_add(nodes));
        Allowance { limits: allowance.limits.clone(), last_node: Some(last_node), ..*allowance }
    }

    pub fn is_spent(&self, allowance: &Allowance) -> bool {
        allowance.limits.stop.is_stopped()
            || allowance.last_node.is_some_and(|last| self.nodes >= last)
            || allowance.deadline.is_some_and(|end| self.platform.now() >= end)
    }

    /// A random error of the size that this player makes.
    pub fn error(&mut self) -> i32 {
        random_noise(self.noise, &mut self.random)
    }

    /// The mover's `count` best moves among those allowed, best first, no two alike by symmetry.
    /// `with_noise` adds this player's random errors before they are compared.
    pub fn rank(
        &mut self,
        game: &Game,
        count: usize,
        with_noise: bool,
        allows: impl Fn(Point) -> bool,
        allowance: &Allowance,
    ) -> Vec<(Point, i32)> {
        let started = self.platform.now();
        let mut board = Board::new(self.tables.clone(), game);
        let mut moves = distinct_moves(&mut board, game, MOVES_CONSIDERED + count, allows);
        if with_noise {
            moves.iter_mut().for_each(|root| root.bias = self.error());
        }
        let limits = Limits {
            time: allowance.deadline.map(|end| end.saturating_sub(started)),
            nodes: allowance.last_node.map(|end| end.saturating_sub(self.nodes)),
            ..allowance.limits.clone().lines(count)
        };
        let budget = Budget::exact(self.platform, &limits, started);
        let context = self.search_config.context(self.table, &budget);
        let report = search::search(context, &board, moves, &mut None, &mut |_| ());
        self.nodes += budget.nodes();
        let sign = if game.turn() == Color::Black { 1 } else { -1 };
        let scored = |root: &RootMove| {
            (root.line[0].point(), sign * root.score.clamp(-MAX_ESTIMATE, MAX_ESTIMATE))
        };
        report.moves.iter().take(count).map(scored).collect()
    }

    /// The score with best play and no further steps.
    pub fn score(&mut self, game: &Game, allowance: &Allowance) -> i32 {
        self.scores_by_offers(game, 1, allowance)[0]
    }

    /// The score if Black has to offer one fifth move, or two, and so on up to `most`. White keeps
    /// the worst, so with `n` offers Black gets the `n`th best move.
    pub fn scores_by_offers(
        &mut self,
        game: &Game,
        most: usize,
        allowance: &Allowance,
    ) -> Vec<i32> {
        if most == 1 || game.turn() == Color::Black {
            let ranked = self.rank(game, most, false, |_| true, allowance);
            let has_bonus = game.board().stone_count() == 3
                && game.rules().rule() != Rule::Renju
                && self.search_config.network.is_none();
            let bonus = if has_bonus { THREE_STONE_BONUS } else { 0 };
            return (0..most)
                .map(|at| ranked.get(at).map_or(-MAX_ESTIMATE, |it| it.1 + bonus))
                .collect();
        }
        let mut worst = vec![MAX_ESTIMATE; most];
        for (_, scores) in self.fourth_moves(game, most, allowance) {
            worst.iter_mut().zip(scores).for_each(|(worst, score)| *worst = score.min(*worst));
        }
        worst
    }

    /// White's likeliest fourth moves, each with its [scores](OpeningEvaluator::scores_by_offers).
    pub fn fourth_moves(
        &mut self,
        game: &Game,
        most: usize,
        allowance: &Allowance,
    ) -> Vec<(Point, Vec<i32>)> {
        let likely = self.rank(game, FOURTH_MOVES_TRIED, false, |_| true, &self.part(allowance, 3));
        let left = (1..=likely.len()).rev();
        let scored = likely.into_iter().zip(left).map(|((point, _), left)| {
            (point, self.scores_by_offers(&after(game, point), most, &self.part(allowance, left)))
        });
        scored.collect()
    }

    /// The candidate of least cost, by successive elimination: each round searches fewer candidates
    /// for longer. `cost` may store what it found in the candidate.
    pub fn select<T>(
        &mut self,
        candidates: Vec<T>,
        allowance: &Allowance,
        cost: impl Fn(&mut Self, &mut T, &Allowance) -> i32,
    ) -> Option<T> {
        let mut remaining: Vec<_> =
            candidates.into_iter().map(|it| (0, self.error(), it)).collect();
        let rounds = (remaining.len().max(2) - 1).ilog(ELIMINATION_FACTOR) as usize + 1;
        for rounds_left in (1..=rounds).rev() {
            let (round, count) = (self.part(allowance, rounds_left), remaining.len());
            for (done, (total, _, candidate)) in remaining.iter_mut().enumerate() {
                let part = self.part(&round, count - done);
                // Earlier rounds keep some weight, because a stable score is more reliable.
                *total = (*total + 3 * cost(self, candidate, &part)) / 4;
            }
            remaining.sort_by_key(|(total, error, _)| total + error);
            remaining.truncate(count.div_ceil(ELIMINATION_FACTOR));
        }
        remaining.into_iter().next().map(|(.., candidate)| candidate)
    }
}

/// The game after a move that is known to be legal.
pub fn after(game: &Game, point: Point) -> Game {
    let mut next = game.clone();
    next.play(point.into()).expect("the point is vacant");
    next
}

/// The most promising moves that are allowed, without those that mirror a better one.
fn distinct_moves(
    board: &mut Board,
    game: &Game,
    most: usize,
    allows: impl Fn(Point) -> bool,
) -> Vec<RootMove> {
    let mut kept: Vec<RootMove> = Vec::new();
    let mut all = search::root_moves(board, usize::MAX).into_iter();
    let mut mirrored = Vec::new();
    while let Some(root) = all.next().filter(|_| kept.len() < most) {
        let point = root.line[0].point();
        if allows(point) && !mirrored.contains(&point) {
            mirrored.extend(game.board().symmetric_points(point));
            kept.push(root);
        }
    }
    kept
}
