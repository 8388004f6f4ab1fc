//! The one or two stones that leave a position most even, as Swap2 asks for.

use fastrand::Rng;
use wuziqi_rules::{Color, Game, Point, Symmetry};

use super::BALANCING_NODES;
use super::evaluator::{OpeningEvaluator, after};
use crate::transposition::TranspositionTable;
use crate::{Engine, GameOver, Limits, Line, Score, search};

/// Of two stones, how many first ones are tried, and how many second ones after each.
const FIRST_STONES: usize = 14;
const SECOND_STONES: usize = 20;

/// A candidate's first search, and the factor for each later one.
const FIRST_NODES: u64 = 200;
const NODES_FACTOR: u64 = 4;
const MOST_SEARCHES: u32 = 16;
/// These share the second half of the effort.
const FINALISTS: usize = 4;
/// By how much one more search is expected to change a score.
const DOUBT: i64 = 30;

struct Candidate {
    game: Game,
    score: i32,
    searches: u32,
}

impl Candidate {
    fn cost(&self, target: i32, for_each_search: i64) -> i64 {
        i64::from(self.score.abs_diff(target)) + for_each_search * i64::from(self.searches)
    }
}

impl Engine {
    /// The next one or two moves after which the score of the side now to move is nearest to
    /// `target`, with that score; 0 is even. Every single move is tried, and of pairs some 280.
    /// With no time or nodes in `limits` it searches 2.4 million nodes. There is no line if every
    /// move is excluded or ends the game.
    ///
    /// ```
    /// use wuziqi_engine::{Engine, Limits, Native};
    /// use wuziqi_rules::{Game, RuleSet};
    ///
    /// let game = Game::from_position(RuleSet::default(), &"h8h9j6".parse()?)?;
    /// let even = Engine::new(Native).balance(&game, true, 0, &Limits::new().nodes(100_000))?;
    /// assert_eq!(even.ok_or("no moves")?.moves().len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn balance(
        &mut self,
        game: &Game,
        is_pair: bool,
        target: i32,
        limits: &Limits,
    ) -> Result<Option<Line>, GameOver> {
        let started = self.platform.now();
        let board = self.board(game)?;
        let excluded = &limits.excluded;
        let firsts = self.sequels(game, excluded, if is_pair { FIRST_STONES } else { usize::MAX });
        let sequels: Vec<_> = match is_pair {
            true => {
                firsts.iter().flat_map(|it| self.sequels(it, excluded, SECOND_STONES)).collect()
            }
            false => firsts,
        };
        let is_endless = limits.time.is_none() && limits.clock.is_none() && limits.nodes.is_none();
        let limits = if is_endless { &limits.clone().nodes(4 * BALANCING_NODES) } else { limits };
        let config = self.search_config(game.rules());
        let table = self.table.get_or_insert_with(|| TranspositionTable::new(self.memory));
        table.begin_search();
        let mut evaluator =
            OpeningEvaluator::new(&*self.platform, table, config, &board, Rng::with_seed(0), 0);
        let allowance = evaluator.allowance(limits, started);
        let sign = if game.turn() == Color::Black { 1 } else { -1 };
        let mut candidates: Vec<_> =
            sequels.into_iter().map(|game| Candidate { game, score: 0, searches: 0 }).collect();
        let first_half = evaluator.part(&allowance, 2);
        // Best first: a shallow score is often far off, so no candidate is dropped yet.
        let priority = |it: &&mut Candidate| (it.searches > 0, it.cost(target, DOUBT));
        while let Some(next) =
            candidates.iter_mut().min_by_key(priority).filter(|it| it.searches < MOST_SEARCHES)
        {
            let nodes = FIRST_NODES * NODES_FACTOR.pow(next.searches);
            let score = sign * evaluator.score(&next.game, &evaluator.some(&first_half, nodes));
            if evaluator.is_spent(&first_half) {
                break;
            }
            (next.score, next.searches) = (score, next.searches + 1);
        }
        candidates.sort_by_key(|it| (it.searches == 0, it.cost(target, -DOUBT)));
        candidates.truncate(FINALISTS);
        let best = evaluator.select(candidates, &allowance, |evaluator, it, part| {
            it.score = sign * evaluator.score(&it.game, part);
            it.cost(target, 0).min(i64::from(i32::MAX / 8)) as i32
        });
        Ok(best.map(|it| {
            Line::new(it.game.moves()[game.moves().len()..].to_vec(), Score::Estimate(it.score))
        }))
    }

    /// The games one move on, no two alike by symmetry. If they are too many, half are of the most
    /// promising moves and half are spread over the rest, since a side that leads needs a weak one.
    fn sequels(&mut self, game: &Game, excluded: &[Point], most: usize) -> Vec<Game> {
        let Ok(mut board) = self.board(game) else { return Vec::new() };
        let size = game.rules().size();
        let keeps_stones = |symmetry: &Symmetry| {
            let mut stones = game.board().stones();
            stones
                .all(|(point, color)| game.board().get(symmetry.point(size, point)) == Some(color))
        };
        let symmetries: Vec<_> = Symmetry::all_for(game.rules()).filter(keeps_stones).collect();
        let mut points: Vec<Point> = Vec::new();
        for root in search::root_moves_except(&mut board, usize::MAX, excluded) {
            let point = root.line[0].point();
            if !symmetries.iter().any(|it| points.contains(&it.point(size, point))) {
                points.push(point);
            }
        }
        let (best, rest) = points.split_at(points.len().min(most / 2));
        let spread = rest.iter().step_by(rest.len().div_ceil(most / 2).max(1));
        let sequels = best.iter().chain(spread).map(|&point| after(game, point));
        sequels.filter(|sequel| sequel.outcome().is_none()).collect()
    }
}
