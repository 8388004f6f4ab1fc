//! Weighing many opening positions within one set of limits.

use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;
use wuziqi_rules::{Color, Game, Point, Rule};

use crate::board::Board;
use crate::budget::Budget;
use crate::engine::misjudgement;
use crate::model::Model;
use crate::score::MAX_ESTIMATE;
use crate::search::{self, Judgement, RootMove};
use crate::table::Table;
use crate::{Limits, Platform};

/// A search considers this many moves, and as many more as it is to rank.
const MOVES_CONSIDERED: usize = 40;
/// How many of White's best fourth moves are tried against Black's offers.
const FOURTHS_TRIED: usize = 3;
/// In gomoku, Black wins from three stones more often than the tables say: in standard Swap2, about
/// 62% from proposals with no allowance, and 38% with twice this.
const THREE_STONE_EDGE: i32 = 35;
/// Each round of a selection keeps one candidate in this many.
const THINNING: usize = 4;

/// The time and the node count at which a piece of work must be done.
pub struct Purse {
    limits: Limits,
    deadline: Option<Duration>,
    last_node: Option<u64>,
}

/// Gives scores for Black, whoever is to move.
pub struct Judge<'a> {
    platform: &'a dyn Platform,
    table: &'a Table,
    judgement: Judgement,
    model: Arc<Model>,
    nodes: u64,
    /// The most by which it misjudges a position.
    doubt: i32,
    pub random: Rng,
}

impl<'a> Judge<'a> {
    pub fn new(
        platform: &'a dyn Platform,
        table: &'a Table,
        judgement: Judgement,
        board: &Board,
        random: Rng,
        doubt: i32,
    ) -> Judge<'a> {
        Judge { platform, table, judgement, model: board.shared_model(), nodes: 0, doubt, random }
    }

    /// All that the limits allow.
    pub fn purse(&self, limits: &Limits, started: Duration) -> Purse {
        let time = Budget::new(self.platform, limits, started).allowance();
        Purse {
            limits: Limits { clock: None, ..limits.clone() },
            deadline: time.map(|time| started.saturating_add(time)),
            last_node: limits.nodes,
        }
    }

    /// One of so many equal parts of what is left in a purse.
    pub fn part(&self, purse: &Purse, parts: usize) -> Purse {
        let now = self.platform.now();
        Purse {
            limits: purse.limits.clone(),
            deadline: purse.deadline.map(|end| now + end.saturating_sub(now) / parts as u32),
            last_node: (purse.last_node)
                .map(|end| self.nodes + end.saturating_sub(self.nodes) / parts as u64),
        }
    }

    /// A random error of the size that this player makes.
    pub fn error(&mut self) -> i32 {
        misjudgement(self.doubt, &mut self.random)
    }

    /// The mover's `count` best moves among those allowed, best first, no two alike by symmetry.
    /// With `errs`, they are picked as this player sees them.
    pub fn rank(
        &mut self,
        game: &Game,
        count: usize,
        errs: bool,
        allows: impl Fn(Point) -> bool,
        purse: &Purse,
    ) -> Vec<(Point, i32)> {
        let started = self.platform.now();
        let mut board = Board::new(self.model.clone(), game);
        let mut moves = distinct_moves(&mut board, game, MOVES_CONSIDERED + count, allows);
        if errs {
            moves.iter_mut().for_each(|root| root.bias = self.error());
        }
        let limits = Limits {
            time: purse.deadline.map(|end| end.saturating_sub(started)),
            nodes: purse.last_node.map(|end| end.saturating_sub(self.nodes)),
            ..purse.limits.clone().lines(count)
        };
        let budget = Budget::exact(self.platform, &limits, started);
        let job = self.judgement.job(self.table, &budget);
        let report = search::search(job, &board, moves, &mut |_| ());
        self.nodes += budget.nodes();
        let sign = if game.turn() == Color::Black { 1 } else { -1 };
        let scored = |root: &RootMove| {
            (root.line[0].point(), sign * root.score.clamp(-MAX_ESTIMATE, MAX_ESTIMATE))
        };
        report.moves.iter().take(count).map(scored).collect()
    }

    /// The score with best play and no further steps.
    pub fn score(&mut self, game: &Game, purse: &Purse) -> i32 {
        self.scores_by_offers(game, 1, purse)[0]
    }

    /// The score if Black has to offer one fifth move, or two, and so on up to `most`. White keeps
    /// the worst, so with `n` offers Black gets the `n`th best move.
    pub fn scores_by_offers(&mut self, game: &Game, most: usize, purse: &Purse) -> Vec<i32> {
        if most == 1 || game.turn() == Color::Black {
            let ranked = self.rank(game, most, false, |_| true, purse);
            let has_edge = game.board().stone_count() == 3
                && game.rules().rule() != Rule::Renju
                && self.judgement.network.is_none();
            let edge = if has_edge { THREE_STONE_EDGE } else { 0 };
            return (0..most)
                .map(|at| ranked.get(at).map_or(-MAX_ESTIMATE, |it| it.1 + edge))
                .collect();
        }
        let mut worst = vec![MAX_ESTIMATE; most];
        for (_, scores) in self.fourths(game, most, purse) {
            worst.iter_mut().zip(scores).for_each(|(worst, score)| *worst = score.min(*worst));
        }
        worst
    }

    /// White's likeliest fourth moves, each with its [scores](Judge::scores_by_offers).
    pub fn fourths(&mut self, game: &Game, most: usize, purse: &Purse) -> Vec<(Point, Vec<i32>)> {
        let likely = self.rank(game, FOURTHS_TRIED, false, |_| true, &self.part(purse, 3));
        let left = (1..=likely.len()).rev();
        let scored = likely.into_iter().zip(left).map(|((point, _), left)| {
            (point, self.scores_by_offers(&after(game, point), most, &self.part(purse, left)))
        });
        scored.collect()
    }

    /// The candidate of least cost. All get a glance, and ever fewer a longer look. `cost` may
    /// note what it found in the candidate.
    pub fn select<T>(
        &mut self,
        candidates: Vec<T>,
        purse: &Purse,
        cost: impl Fn(&mut Self, &mut T, &Purse) -> i32,
    ) -> Option<T> {
        let mut field: Vec<_> = candidates.into_iter().map(|it| (0, self.error(), it)).collect();
        let rounds = (field.len().max(2) - 1).ilog(THINNING) as usize + 1;
        for rounds_left in (1..=rounds).rev() {
            let (round, count) = (self.part(purse, rounds_left), field.len());
            for (done, (total, _, candidate)) in field.iter_mut().enumerate() {
                let part = self.part(&round, count - done);
                // Earlier looks still count a little, since a score that is steady is likelier true.
                *total = (*total + 3 * cost(self, candidate, &part)) / 4;
            }
            field.sort_by_key(|(total, error, _)| total + error);
            field.truncate(count.div_ceil(THINNING));
        }
        field.into_iter().next().map(|(.., candidate)| candidate)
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
    let mut twins = Vec::new();
    while let Some(root) = all.next().filter(|_| kept.len() < most) {
        let point = root.line[0].point();
        if allows(point) && !twins.contains(&point) {
            twins.extend(game.board().symmetric_points(point));
            kept.push(root);
        }
    }
    kept
}
